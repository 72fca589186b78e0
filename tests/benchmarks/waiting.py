"""The real loop on the real clock: what waiting costs, and how soon a click is answered."""

import random
import threading
import time
from statistics import median

import pygame

from chasemat.files.scenario.reader import read_scenario
from chasemat.play.odds.counting import CHASES
from chasemat.play.opening import new_chase
from chasemat.ui.app import App
from chasemat.ui.first_look import BareWindow
from tests.benchmarks.length import megabytes


def _watch(scenario, watcher, table=False):
    """Run the app while `watcher(app)` looks on from another thread."""
    result = {}

    def look():
        try:
            result.update(watcher(app))
        finally:
            app.quit()

    with App(BareWindow((1920, 1080))) as app:
        app.show_chase(new_chase(read_scenario(scenario).scenario, 1))
        if table:
            app.open_table()
        threading.Thread(target=look).start()
        app.run()
    return result


def _has_full_odds(app):
    return app.screen.chase.odds and app.screen.chase.odds.chases == CHASES


def idle(seconds=10):
    def watcher(app):
        time.sleep(15)  # for the way ahead to be painted
        while not _has_full_odds(app):
            time.sleep(1)
        time.sleep(2)
        frames, used = app.frames, time.process_time()
        time.sleep(seconds)
        return {"redraws": app.frames - frames, "core": (time.process_time() - used) / seconds}

    return _watch("marsh", watcher, table=True)


def table_memory(looks=600):
    """MB gained over ten minutes of looks at the displays, on a clock that runs fast."""
    now = 0.0

    def wait(seconds):
        nonlocal now
        for _ in range(seconds):
            now += 1
            app.step()
        return megabytes()

    with App(BareWindow((1920, 1080)), clock=lambda: now) as app:
        app.show_chase(new_chase(read_scenario("marsh").scenario, 1))
        app.open_table()
        while not _has_full_odds(app):
            time.sleep(0.02)
            now += 0.02
            app.step()
        return {"before": wait(looks), "after": wait(looks)}


def click(times=15):
    def watcher(app):
        desk, flips, waits = app.screen.chase, [], []
        draw = app._draw

        def timed_draw(now):
            draw(now)
            if desk.stage.playing and desk.stage.shot.camera.ground != at_rest:
                flips.append(time.perf_counter())

        at_rest, app._draw = None, timed_draw
        time.sleep(3)
        point = desk.stage.painter.layout.side.move(60, 60).topleft
        for _ in range(times):
            at_rest = desk.stage.shot.camera.ground
            pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=point, button=1))
            time.sleep(0.08 + random.random() / 60)
            flips.clear()
            clicked = time.perf_counter()
            pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=point, button=1))
            time.sleep(0.4)
            waits.append(flips[0] - clicked)
            pygame.event.post(
                pygame.Event(pygame.KEYDOWN, key=pygame.K_PAGEUP, mod=0, unicode="", scancode=0)
            )
            time.sleep(1.2)
        return {"median": median(waits), "worst": max(waits)}

    return _watch("cutpurse", watcher)
