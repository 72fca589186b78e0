"""The process behind LiveOdds. Numbered questions come in on stdin, and numbered odds go out on stdout.

An error goes out the same way, since the app has no console to show it on.
"""

import os
import pickle
import sys
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, takewhile, zip_longest
from queue import SimpleQueue
from random import Random
from threading import Thread

from chasemat.core.state import State
from chasemat.play.odds import CHASES, FAIR, Odds, Start, count, endings

_FIRST, _SLOWEST = 0.25, 4.0  # seconds before an answer, however few chases it has. The wait doubles.

Starts = dict[str | None, Start]
Questions = SimpleQueue[tuple[int, Starts]]


def main() -> None:
    questions: Questions = SimpleQueue()
    Thread(target=_listen, args=(questions,), daemon=True).start()
    try:
        while True:
            try:
                _answer(*questions.get(), questions)
            except Exception:
                _send(RuntimeError(traceback.format_exc()))
    except OSError:  # nobody is reading
        os._exit(0)


def _listen(questions: Questions) -> None:
    """However the parent ends, its end of the pipe closes, and this process goes with it."""
    # Not sys.stdin, whose lock Python would wait for if the other thread failed.
    with open(sys.stdin.fileno(), "rb", closefd=False) as pipe:
        try:
            while True:
                questions.put(pickle.load(pipe))
        finally:
            os._exit(0)


def _answer(number: int, starts: Starts, questions: Questions) -> None:
    """Stops as soon as a newer question waits."""
    runs = (takewhile(lambda _: questions.empty(), endings(start, Random(0))) for start in starts.values())
    latest: dict[str | None, Odds] = {}
    for each in zip_longest(*map(refined, runs)):
        latest |= {name: odds for name, odds in zip(starts, each, strict=True) if odds}
        _send((number, latest))


def _send(what: object) -> None:
    sys.stdout.buffer.write(pickle.dumps(what))
    sys.stdout.buffer.flush()


def refined(last_states: Iterable[State], clock: Callable[[], float] = time.monotonic) -> Iterator[Odds]:
    """Better and better odds, so that slow chases give rough ones early."""
    played: list[State] = []
    wait, since = _FIRST, clock()
    for state in islice(last_states, CHASES):
        played.append(state)
        if len(played) in (FAIR, CHASES) or clock() - since >= wait:
            yield count(played)
            wait, since = min(2 * wait, _SLOWEST), clock()


if __name__ == "__main__":
    main()
