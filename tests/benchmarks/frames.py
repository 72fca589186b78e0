"""What a frame costs, in one window and in two."""

import time
from statistics import median, quantiles

import pygame

from tests.benchmarks.chases import Bench, endless

ROUNDS = 5


def blits(window, count=60):
    surface = window.get_surface()
    picture = pygame.Surface(surface.size, 0, surface)
    picture.fill((40, 60, 80))
    times = []
    for _ in range(count):
        began = time.perf_counter()
        surface.blit(picture)
        window.flip()
        times.append(time.perf_counter() - began)
    return times


def slides(bench):
    """Frames of the first rounds, while all 24 figures are on the mat, and the baseline between them."""
    frames, baseline = [], []
    bench.open(endless(24), rounds=1)
    while bench.desk.state.played <= ROUNDS:
        frames += bench.slide()
        baseline += blits(bench.app.window)
        bench.app.refresh()
    return frames, baseline


def one_window(width, height):
    bench = Bench((width, height))
    with bench.app:
        frames, baseline = slides(bench)
    return {"frame": median(frames), "p99": quantiles(frames, n=100)[98], "blit": median(baseline)}


def two_windows():
    """The GM's window at 1920x1080 with the table's at the same size."""
    bench = Bench((1920, 1080))
    with bench.app as app:
        gm = median(slides(bench)[0])
        app.open_table()
        app.table.window.size = 1920, 1080
        app.table.window.position = 1920, 1080
        both = median(slides(bench)[0])
        app._draw = lambda now: None  # the same loop, with only the table's window drawing
        table = median(slides(bench)[0])
    return {"gm": gm, "table": table, "both": both}
