"""The odds' own process. A deadline here only ends a test that has hung."""

import os
import signal
import subprocess
import sys
import time
from multiprocessing.context import SpawnProcess
from pathlib import Path
from random import Random

import pytest

from chasemat.core.scenario import Goal
from chasemat.play.history import Moment
from chasemat.play.odds.counting import CHASES, FAIR, endings, odds_from
from chasemat.play.odds.live import LiveOdds
from chasemat.play.odds.start import start_of
from chasemat.play.odds.worker import refined
from tests.rules.game import pursuer, quarry, scenario

SHORT = Moment.opening(scenario(quarry(at=3, movement=3), pursuer(movement=3), goal=Goal(9)))
OTHER = Moment.opening(scenario(quarry("Deer", at=3), pursuer(), goal=Goal(5)))
# Hours of work: nobody ever catches up or gives up.
ENDLESS = Moment.opening(
    scenario(quarry(at=10**5, hides=False), *map(pursuer, map(str, range(63))), give_up=10**6, track_dc=0)
)
HUGE = Moment.opening(scenario(quarry("Hare" * 10**5), pursuer()))  # more than a pipe holds
posix = pytest.mark.skipif(os.name != "posix", reason="sends signals")
linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


@pytest.fixture
def live():
    live = LiveOdds()
    yield live
    live.close()


def until(found):
    deadline = time.monotonic() + 120
    while not (result := found()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return result


def full_answer(live):
    return until(lambda: (odds := live.answer()) and odds.chases == CHASES and odds)


def test_nothing_starts_before_the_first_question(live):
    assert (live.answer(), live._worker, live._sender) == (None, None, None)


def test_the_same_moment_gives_the_same_numbers(live):
    for _ in range(2):
        live.ask(SHORT)
        assert full_answer(live) == odds_from(start_of(SHORT))


@pytest.mark.parametrize(("seconds_a_chase", "first"), [(0, FAIR), (0.1, 3), (2, 1)])
def test_the_slower_the_chases_the_fewer_the_first_answer_waits_for(seconds_a_chase, first):
    played = []
    last_states = (played.append(each) or each for each in endings(start_of(SHORT), Random(0)))
    answers = refined(SHORT.state, last_states, clock=lambda: len(played) * seconds_a_chase)
    early, better = next(answers), next(answers)
    assert (early.chases, early.rough) == (first, first < FAIR)
    assert better.chases > first


def test_a_new_question_drops_the_old_answer_and_the_old_work(live):
    live.ask(SHORT)
    full_answer(live)
    worker = live._worker
    live.ask(ENDLESS)
    assert live.answer() is None
    until(live._questions.empty)
    live.ask(OTHER)
    assert until(live.answer).figures[0].name == "Deer"
    assert live._worker is worker


@posix
def test_asking_and_closing_do_not_wait_for_a_stuck_process(live):
    live.ask(SHORT)
    until(live.answer)
    worker = live._worker
    os.kill(worker.pid, signal.SIGSTOP)
    live.ask(HUGE)
    until(live._questions.empty)
    for _ in range(50):
        live.ask(ENDLESS)
        assert live.answer() is None
    live.close()
    assert worker.exitcode is not None


def test_closing_does_not_wait_for_a_process_that_is_still_starting(live):
    live.ask(HUGE)
    worker = until(lambda: live._worker)
    live.close()
    assert worker.exitcode is not None


def test_the_next_question_replaces_a_dead_process(live):
    live.ask(ENDLESS)
    worker = until(lambda: live._worker)
    worker.kill()
    worker.join(120)
    assert live.answer() is None
    live.ask(OTHER)
    assert full_answer(live).figures[0].escaped == 1


@pytest.mark.logs_errors
def test_an_error_in_the_process_is_logged_here_and_the_next_question_is_answered(live, caplog):
    live.ask(Moment.opening(scenario(quarry(at=3), pursuer(), track_dc="hard", give_up="never")))
    (record,) = until(lambda: caplog.records)
    assert (record.name, record.levelname) == ("chasemat", "ERROR")
    assert "TypeError" in caplog.text and "worker.py" in caplog.text
    live.ask(OTHER)
    assert full_answer(live).figures[0].name == "Deer"


def test_a_process_that_cannot_start_only_means_no_odds(live, monkeypatch, tmp_path):
    tried = []
    with monkeypatch.context() as patch:
        patch.setattr(SpawnProcess, "start", lambda _: tried.append(True) or (tmp_path / "gone").open())
        live.ask(SHORT)
        until(lambda: tried)
        assert live.answer() is None
    live.ask(OTHER)
    assert full_answer(live).figures[0].name == "Deer"


@linux
def test_the_process_is_humble_has_no_pygame_and_sleeps_when_done(live):
    live.ask(OTHER)
    full_answer(live)
    process = Path(f"/proc/{live._worker.pid}")
    assert os.getpriority(os.PRIO_PROCESS, live._worker.pid) == 19
    assert "pygame" not in (process / "maps").read_text()
    assert until(lambda: all("State:\tS" in each.read_text() for each in process.glob("task/*/status")))


PARENT = """
import sys
from tests.play.test_odds_live import *
live = LiveOdds()
live.ask(OTHER)
full_answer(live)
if sys.argv[1] == "busy":
    live.ask(ENDLESS)
    until(live._questions.empty)
print("ready", flush=True)
input()
"""


@pytest.mark.parametrize("doing", ["idle", "busy"])
def test_the_process_ends_with_a_killed_parent(doing):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [sys.executable, "-c", PARENT, doing], cwd=Path(__file__).parents[2], **pipes
    ) as parent:
        assert parent.stdout.readline().strip() == b"ready"
        parent.kill()
        # The odds' process shares this standard error, which therefore closes only once both have ended.
        assert parent.communicate(timeout=120) == (b"", b"")
