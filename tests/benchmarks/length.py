"""A chase of 1,000 rounds against one of 100, in time and in memory."""

import gc
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import pygame

from chasemat.files.scenario.reader import read_scenario
from chasemat.play.commands import Next, Redo, Undo
from chasemat.play.headless import never, play_out
from chasemat.play.opening import look_at, new_chase
from chasemat.play.session import Session
from tests.benchmarks.chases import Bench, endless

# Nobody tires or gains ground, so every round is much like the last.
TIRELESS = """
rules: dash
complications: no
figures:
  - {name: A, side: fleeing, free_dashes: 99, con: +30}
  - {name: B, side: pursuing, free_dashes: 99, con: +30, count: 7}
"""


def _timed(action):
    began = time.perf_counter()
    _kept = action()  # so that freeing it is not timed
    return time.perf_counter() - began


def costs(rounds):
    bench, dice = Bench((1920, 1080)), random.Random(1)
    with bench.app as app:
        opened = new_chase(endless(4), 1)
        session, path = opened.session, opened.session.writer.path
        play_out(session, rounds)
        look_at(path)  # so that the reader's one-time set-up is not counted
        result = {"open": min(_timed(lambda: look_at(path)) for _ in range(3)), "bytes": path.stat().st_size}
        result["round"] = median(_timed(lambda: session.do(Next(), never)) for _ in range(40))
        result["undo"] = median(_timed(lambda: session.do(Undo())) for _ in range(40))
        session.do(Redo())

        app.show_chase(opened)
        bench.rest()
        result["frame"] = median(took for _ in range(4) for took in bench.slide())

        app.show_replay(look_at(path), path)
        bench.rest()
        result["seek"] = median(_timed(lambda: _seek(bench, dice.random())) for _ in range(60))
    return result


def _seek(bench, share):
    timeline = bench.app.screen.timeline.bar
    point = timeline.left + round(share * (timeline.width - 1)), timeline.centery
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.Event(kind, pos=point, button=1))
    bench.step()


def _tireless_save(rounds):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "long.yaml")).write_text(TIRELESS)
        session = new_chase(read_scenario(path).scenario, 1).session
    play_out(session, rounds)
    assert session.state.played == rounds
    save = session.writer.path
    session.close()
    return save


def recap(rounds):
    """The processor time of the whole command, at the best of three."""

    def spent():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    save, times = _tireless_save(rounds), []
    for number in range(3):
        began = spent()
        command = "-m", "chasemat", "export", save, save.with_name(f"{number}.md"), "--recap"
        subprocess.run([sys.executable, *command], check=True, capture_output=True)
        times.append(spent() - began)
    return min(times)


def recent(rounds=1000):
    """The longest turn of the window's loop while Recent chases reads a long save."""
    _tireless_save(rounds)
    gc.collect()
    bench = Bench((1920, 1080))
    with bench.app as app:
        app.show_start()
        bench.rest()
        next(each for each in app.screen.widgets() if getattr(each, "label", "") == "Recent chases").action()
        times = [bench.step()]
        while app.screen.busy:
            times.append(bench.step())
    return {"longest": max(times), "median": median(times), "whole": sum(times)}


def megabytes():
    gc.collect()
    status = Path("/proc/self/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


def history(rounds=1000):
    """What the history alone takes, with no window, and with the words that a window has it tell."""
    session = Session.start(endless(24), 1)
    play_out(session, 50)
    before = megabytes()
    play_out(session, rounds)
    _told = [page.told for page in session.moment.gm.back()]
    return {"growth": megabytes() - before}


def memory(rounds=1000, resizes=100):
    bench, dice = Bench((1920, 1080)), random.Random(1)

    def play_to(last):
        while bench.chase.state.played < last:
            bench.press()
            bench.rest(2)
            bench.chase.finish()
            bench.now += 1
            bench.rest(2)

    def resize(times):
        for size in [
            *((dice.randrange(1280, 1921), dice.randrange(720, 1081)) for _ in range(times)),
            (1920, 1080),
        ]:
            bench.app.window.size = size
            bench.rest(30)

    with bench.app:
        bench.open(endless(24))
        play_to(50)
        result = {"start": megabytes()}
        resize(30)  # until the bounded caches of pictures are full
        result["resized"] = megabytes()
        resize(resizes)
        result["after resizes"] = megabytes()
        play_to(rounds)
        result["after rounds"] = megabytes()
    return result
