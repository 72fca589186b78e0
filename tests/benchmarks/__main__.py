"""`python -m tests.benchmarks [ROW ...]` measures each row beside its baseline, under an Xvfb of its own."""

import os
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context

FRAME = 1 / 60


def measure(module, name, *arguments):
    """In a fresh process with a fresh home, so that no row warms another's caches."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["CHASEMAT_HOME"] = home
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            return pool.submit(
                getattr(import_module(f"tests.benchmarks.{module}"), name), *arguments
            ).result()


def ms(seconds):
    return f"{seconds * 1000:.2f} ms"


def frame(map_file=None):
    for size in (1920, 1080), (3840, 2160):
        got, name = measure("frames", "one_window", *size, map_file), "x".join(map(str, size))
        yield (
            f"{'With a map' if map_file else 'Frame'} at {name}",
            f"{ms(got['frame'])}; blit and flip {ms(got['blit'])}",
            got["frame"] / got["blit"],
            3,
        )
        yield "  99th percentile over median", ms(got["p99"]), got["p99"] / got["frame"], 2


def scene():
    for rules in "track", "increments":
        got = measure("frames", "scene", rules)
        words = f"{ms(got['frame'])}; blit and flip {ms(got['blit'])}"
        yield f"The table's scene: {rules}", words, got["frame"] / got["blit"], 3
        yield "  99th percentile over median", ms(got["p99"]), got["p99"] / got["frame"], 2
        yield "  a beat's first, in frames", ms(got["first"]), got["first"] / FRAME, 1


def map_frame():
    with tempfile.TemporaryDirectory() as folder:
        measure("maps", "make", path := f"{folder}/yard [32x22].png", 4480, 3080)
        yield from frame(path)


def ways_frame(map_file=None):
    for size in (1920, 1080), (3840, 2160):
        got, name = measure("frames", "on_roads", *size, map_file), "x".join(map(str, size))
        words = f"{ms(got['frame'])}; blit and flip {ms(got['blit'])}; 99th percentile {ms(got['p99'])}"
        yield (
            f"{'Along a path' if map_file else 'Three ways'} at {name}",
            words,
            got["frame"] / got["blit"],
            3,
        )
        if map_file:
            yield "  memory, MB", "", got["memory"], 300


def path_frame():
    with tempfile.TemporaryDirectory() as folder:
        measure("maps", "make", path := f"{folder}/yard [32x22].png", 4480, 3080)
        yield from ways_frame(path)


def map_memory():
    with tempfile.TemporaryDirectory() as folder:
        measure("maps", "make", path := f"{folder}/city [40x30].png", 20_000, 15_000)
        got = measure("maps", "dropped", path)
    words = f"a PNG of 20,000 by 15,000 and {got['bytes'] / 1e6:.0f} MB: {got['peak']:.0f} MB at the peak, "
    words += f"opened in {got['first']:.1f} s, longest frame {ms(got['stall'])}, again in {ms(got['again'])}"
    yield "Memory with a map, MB", words, got["memory"], 300


def windows():
    got = measure("frames", "two_windows")
    words = f"{ms(got['both'])}; alone {ms(got['gm'])} and {ms(got['table'])}"
    words += f". Bare blits: both {ms(got['two blits'])}, one {ms(got['one blit'])}"
    yield "Both windows", words, got["both"] / (got["gm"] + got["table"]), 1.3


def launch():
    got = measure("launch", "launch")
    bare = got["bare"]
    later = "; ".join(f"{stage} {ms(got[stage])}, {got[stage] / bare:.2f}" for stage in ("whole", "buttons"))
    yield "Launch", f"{ms(got['sketch'])}; bare window {ms(bare)}; {later}", got["sketch"] / bare, 2.5


def idle():
    got = measure("waiting", "idle")
    yield "Waiting: redraws", "in 10 s, in mist, with the table open", got["redraws"], 0
    yield "Waiting: % of a core", "", got["core"] * 100, 0.5


def table_memory():
    got = measure("waiting", "table_memory")
    words = f"{got['before']:.1f} MB to {got['after']:.1f} MB in ten minutes"
    yield "An idle table, MB a minute", words, (got["after"] - got["before"]) / 10, 0.02


def click():
    got = measure("waiting", "click")
    yield (
        "Click to motion, in frames",
        f"{ms(got['median'])}; worst {ms(got['worst'])}",
        got["median"] / FRAME,
        2,
    )


def odds():
    ours, randint = measure("odds", "measure")
    yield "Odds", f"{ms(ours)}; randint {ms(randint)}", ours / randint, 30


def harm():
    for rules, (plain, harmful) in measure("odds", "harm").items():
        yield f"Odds with harm: {rules}", f"{ms(harmful)}; with none {ms(plain)}", harmful / plain, 1.2


def rolls():
    costs = measure("odds", "rolls")
    points = costs.pop("points")
    for rules, cost in costs.items():
        yield f"A roll: points over {rules}", f"{points * 1e6:.0f} µs; {cost * 1e6:.0f} µs", points / cost, 1


def crowd():
    for rules, (few, many) in measure("odds", "crowds").items():
        yield f"64 figures over 8: {rules}", f"a round {ms(many)}; with 8 {ms(few)}", many / few, 16


def length():
    """The two lengths take turns and each keeps its best time, since a machine's pace drifts."""
    turns = [[measure("length", "costs", rounds) for rounds in (100, 1000)] for _ in range(3)]
    short, long = (
        {what: min(run[what] for run in runs) for what in runs[0]} for runs in zip(*turns, strict=True)
    )
    for what in "frame", "round", "undo", "seek", "open":
        words = f"{ms(long[what])}; at 100 {ms(short[what])}"
        growth = long["bytes"] / short["bytes"] if what == "open" else 1  # opening is for each megabyte
        yield f"1,000 rounds: {what}", words, long[what] / short[what] / growth, 1.5


def recap():
    short, long = (measure("length", "recap", rounds) for rounds in (100, 1000))
    yield "1,000 rounds: export --recap", f"{ms(long)}; at 100 {ms(short)}", long / short, 15


def recent():
    got = measure("length", "recent")
    words = f"the longest frame; the median is {ms(got['median'])}, and it is read in {ms(got['whole'])}"
    yield "1,000 rounds: Recent chases, s", words, got["longest"], 0.25


def memory():
    got, history = measure("length", "memory"), measure("length", "history")["growth"]
    yield "Memory, MB", "24 figures at 1080p, round 50", got["start"], 200
    yield (
        "  after 100 more resizes",
        f"{got['resized']:.0f} MB to {got['after resizes']:.0f} MB",
        got["after resizes"] / got["resized"],
        1.1,
    )
    rest = got["after rounds"] - history
    yield (
        "  after 1,000 rounds",
        f"{rest:.0f} MB, and {history:.0f} MB of history",
        rest / got["after resizes"],
        1.1,
    )


def phones():
    for count in 4, 80:
        got = measure("phones", "taps", count)
        words = f"worst {ms(got['worst'])}, of {got['taps']} taps by {got['players']} figures"
        yield f"Tap to TV, ms: {count} phones", words, got["median"] * 1000, 150
        yield "  requests that failed", "", got["failed"], 0
    got = measure("phones", "frames")
    for way, name, most in ("phones", "with 8 phones", 1.15), ("flood", "in a flood of requests", 1.5):
        words = f"{ms(got[way]['median'])}; none {ms(got['none']['median'])}; worst {ms(got[way]['worst'])}"
        yield f"Frame {name}", words, got[way]["median"] / got["none"]["median"], most
    got = measure("phones", "memory")
    words = f"{got['before']:.1f} MB to {got['after']:.1f} MB over {got['requests']:,} more requests"
    yield "Memory with 80 phones", words, got["after"] / got["before"], 1.02


ROWS = {
    row.__name__: row
    for row in (
        frame,
        scene,
        map_frame,
        ways_frame,
        path_frame,
        map_memory,
        windows,
        launch,
        idle,
        table_memory,
        click,
        odds,
        harm,
        rolls,
        crowd,
        length,
        recap,
        recent,
        memory,
        phones,
    )
}


def main(names):
    if unknown := set(names) - set(ROWS):
        sys.exit(f"No such row: {', '.join(unknown)}. The rows are {', '.join(ROWS)}.")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "3840x2160x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            display = f":{xvfb.stdout.readline().strip()}"
            os.environ.update(
                DISPLAY=display, SDL_FRAMEBUFFER_ACCELERATION="0", PYGAME_HIDE_SUPPORT_PROMPT="1"
            )
            print(f"{'':32}{'Result':>8}{'At most':>9}")
            for name in names or ROWS:
                for what, words, result, most in ROWS[name]():
                    verdict = "holds" if result <= most else "MISSES"
                    print(f"{what:32}{result:8.2f}{most:9g}  {verdict:8}{words}", flush=True)
        finally:
            xvfb.terminate()


if __name__ == "__main__":
    main(sys.argv[1:])
