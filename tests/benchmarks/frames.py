"""What a frame costs, in one window and in two."""

import time
from itertools import cycle, islice
from statistics import median, quantiles

from chasemat.files.pictures.maps import read_map
from chasemat.ui.app import FRAME
from tests.benchmarks.chases import Bench, along_path, endless, in_bands, with_ways
from tests.benchmarks.length import megabytes

ROUNDS = 5


def blits(*windows, count=60):
    pictures = {window: window.get_surface().copy() for window in windows}
    times = []
    for _ in range(count):
        began = time.perf_counter()
        for window, picture in pictures.items():
            window.get_surface().blit(picture)
            window.flip()
        times.append(time.perf_counter() - began)
    return times


def slides(bench, scenario):
    """Frames of the first rounds, while all 24 figures are on the mat, and the baseline between them."""
    frames, baseline = [], []
    bench.open(scenario, rounds=1)
    while bench.chase.state.played <= ROUNDS:
        frames += bench.slide()
        baseline += blits(bench.app.window)
        bench.app.refresh()
    return frames, baseline


def one_window(width, height, map_file=None):
    bench, scenario = Bench((width, height)), endless(24)
    if map_file:
        scenario = scenario.replace(land=scenario.land.replace(map=read_map(map_file)))
    with bench.app:
        frames, baseline = slides(bench, scenario)
    return {"frame": median(frames), "p99": quantiles(frames, n=100)[98], "blit": median(baseline)}


def on_roads(width, height, map_file=None):
    """With three ways side by side, or along a path over a map."""
    bench = Bench((width, height))
    with bench.app:
        frames, baseline = slides(bench, along_path(read_map(map_file)) if map_file else with_ways())
    got = {"frame": median(frames), "p99": quantiles(frames, n=100)[98], "blit": median(baseline)}
    return got | {"memory": megabytes()}


def two_windows():
    """Each at 1920x1080. The three ways take turns within the same slides, ten frames at a time."""
    bench, times = Bench((1920, 1080)), {"gm": [], "table": [], "both": []}
    with bench.app as app:
        app.open_table()
        app.table.window.size, app.table.window.position = (1920, 1080), (1920, 1080)
        bench.open(endless(24), rounds=1)
        ticks = app.screen.tick, app.table.tick
        while bench.chase.state.played <= 2 * ROUNDS:
            bench.press()
            for way in islice(cycle(times), 9 * bench.chase.stage.playing):
                app.screen.tick = ticks[0] if way != "table" else lambda now: False
                app.table.tick = ticks[1] if way != "gm" else lambda now: None
                ground = app.table.stage.shot.camera.ground, bench.chase.stage.shot.camera.ground
                took = [bench.step() for _ in range(10)]
                if ground != (app.table.stage.shot.camera.ground, bench.chase.stage.shot.camera.ground):
                    times[way] += took[1:]
            app.screen.tick, app.table.tick = ticks
            bench.chase.finish()
            bench.rest()
        times["one blit"] = blits(app.window, count=200)
        times["two blits"] = blits(app.window, app.table.window, count=200)
    return {way: median(each) for way, each in times.items()}


def scene(rules):
    """The table window alone, with 16 figures: the first frame of each beat, and all the others."""
    bench, frames, firsts, baseline = Bench((1280, 720)), [], [], []
    with bench.app as app:
        app.open_table()
        app.table.window.size, app.table.window.position = (1920, 1080), (1920, 1080)
        bench.open(endless(16) if rules == "track" else in_bands(16), rounds=1)
        while bench.chase.state.played <= ROUNDS and not bench.chase.state.over and len(frames) < 1500:
            bench.press()
            bench.chase.stage.finish()
            while app.table.stage.playing:
                bench.now += FRAME
                page, began = app.table.stage.shot.page, time.perf_counter()
                app.table.tick(bench.now)
                took = time.perf_counter() - began
                (frames if app.table.stage.shot.page is page else firsts).append(took)
            baseline += blits(app.table.window)
            bench.rest()
    p99 = quantiles(frames, n=100)[98]
    return {"frame": median(frames), "p99": p99, "blit": median(baseline), "first": median(firsts)}
