"""An old save replays as it was played, even where a rule has since been corrected.

The expected values were written by the release that made the saves. Never write them again.
"""

import json
import shutil
from pathlib import Path

import pytest

from chasemat.api import Chase
from chasemat.core import events as ev
from chasemat.play import edits, opening
from chasemat.play.commands import Next, Reply
from chasemat.rules import rules_of
from tests.chases import VIEWS, chase, events, pursuer, quarry, standing
from tests.files.test_save_fixtures import holds
from tests.make_save_fixtures import FIXTURES, course, figures

# What the log once said, and the words in which it says the same thing today.
REWORDED: dict[str, str] = {}
# The table's ghost of an unseen quarry, which the release drew behind the place where it was last seen.
GHOSTS = {
    (
        "format-2/track-4.chase",
        "table",
        "Mother Eel, running, , 15, unseen",
    ): "Mother Eel, running, , 17, unseen",
    (
        "format-2/track-at-give-up-choice.chase",
        "table",
        "Zoë 1, running, , 18, unseen",
    ): "Zoë 1, running, , 22, unseen",
    (
        "format-2/track-at-guess-choice.chase",
        "table",
        "Mother Eel, running, , 15, unseen",
    ): "Mother Eel, running, , 17, unseen",
}


def stored(file):
    return {
        f"{path.parent.name}/{name}": each
        for path in sorted(FIXTURES.glob(f"format-*/{file}"))
        for name, each in json.loads(path.read_bytes()).items()
    }


COURSES, LOGS, EXPECTED = stored("courses.json"), stored("logs.json"), stored("expected*.json")


def test_every_save_has_its_course_and_its_last_state():
    saves = {f"{path.parent.name}/{path.name}" for path in FIXTURES.glob("format-*/*.chase")}
    assert set(COURSES) == set(EXPECTED) == saves


@pytest.fixture(scope="module", params=EXPECTED)
def watched(request):
    """A save's name, and what opening it gave. Each is opened once for the tests that only read it."""
    return request.param, opening.look_at(FIXTURES / request.param)


def test_each_step_leads_to_the_state_that_it_led_to(watched):
    name, (session, _) = watched
    assert course(session) == COURSES[name]


def test_it_opens_to_the_same_last_state(watched):
    name, (session, notices) = watched
    moment, expected = session.moment, EXPECTED[name]
    assert (notices, moment.step.open) == ((), expected["open prompt"])
    assert holds(Chase(moment).state(), expected["state"])
    for view in VIEWS:
        assert figures(moment.page(view).state) == [
            GHOSTS.get((name, view, each), each) for each in expected[view]
        ]
        assert Chase(moment).story(view).startswith(session.header.scenario.title)


@pytest.mark.parametrize("name", LOGS)
def test_the_log_tells_what_it_told(name):
    log = "\n".join(LOGS[name])
    for old, new in REWORDED.items():
        log = log.replace(old, new)
    assert Chase(opening.look_at(FIXTURES / name).session.moment).story("gm").split("\n") == log.split("\n")


@pytest.mark.parametrize("name", [name for name in LOGS if not EXPECTED[name]["open prompt"]])
def test_playing_on_leaves_what_was_played_as_it_was(name, tmp_path):
    path = Path(shutil.copy(FIXTURES / name, tmp_path))
    session, notices = opening.go_on(path)
    session.do(Next())
    session.close()
    assert (course(opening.look_at(path).session)[: len(COURSES[name])], notices) == (COURSES[name], ())


@pytest.fixture
def mid_grab(tmp_path, monkeypatch):
    """A save with a note in it that waits for the second die of a grab, and the rules, one version on."""
    session = chase(quarry(at=2, dice="table"), pursuer(dice="table", movement=30), rules="increments")
    session.save_to(tmp_path / "a.chase")
    session.do(Next(whole_round=False))
    session.do(edits.note("The bell tolls."))
    for answer in ("grab", (17,)):
        while (waiting := session.waiting()) is None or waiting.prompt.purpose.lower() not in (
            "contact",
            "grab",
        ):
            session.do(Next())
        session.do(Reply(answer))
    session.close()
    rules = type(rules_of(session.header.scenario))
    monkeypatch.setattr(rules, "VERSION", rules.VERSION + 1)
    return tmp_path / "a.chase", session, rules


def test_a_half_played_turn_that_a_correction_does_not_touch_goes_on(mid_grab):
    path, old, _ = mid_grab
    session, notices = opening.go_on(path)
    session.close()
    assert old.waiting()
    assert (standing(session), notices) == (standing(old), ())


def test_one_that_it_touches_starts_again_with_its_answers_and_nothing_else_is_lost(mid_grab, monkeypatch):
    path, old, rules = mid_grab

    def never_slips(*_):
        yield from ()

    monkeypatch.setattr(rules, "slips", never_slips)
    session, [notice] = opening.go_on(path)
    assert (session.state, "turn starts again" in notice) == (old.moment.between_turns().state, True)
    assert opening.look_at(path).session.state == old.state
    session.do(Next())
    session.close()
    assert (session.state.figures[0].status, session.waiting()) == ("caught", None)
    assert [note.text for note in events(session.moment.gm, ev.Noted)] == ["The bell tolls."]
    assert standing(opening.look_at(path).session) == standing(session)
