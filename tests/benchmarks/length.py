"""A chase of 1,000 rounds against one of 100, in time and in memory."""

import gc
import random
import time
from pathlib import Path
from statistics import median

import pygame

from chasemat.play.commands import Next, Redo, Undo
from chasemat.play.headless import never, play_out
from chasemat.play.opening import look_at, new_chase
from chasemat.play.session import Session
from tests.benchmarks.chases import Bench, endless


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
