"""The process behind LiveOdds. Numbered questions come down a pipe, and numbered odds go back.

An error goes back the same way, since the app has no console to show it on.
"""

import signal
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice, takewhile, zip_longest
from random import Random
from typing import TYPE_CHECKING

from chasemat.core.state import State
from chasemat.play.odds.counting import CHASES, FAIR, Odds, Start, count, endings

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_FIRST, _SLOWEST = 0.25, 4.0  # seconds before an answer, however few chases it has. The wait doubles.


def serve(pipe: "Connection") -> None:
    """However the window's process ends, its end of the pipe closes, and this process goes with it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the terminal's Ctrl+C is for the window
    with suppress(OSError):
        pipe.send((0, {}))  # a greeting, which answers no question
        while True:
            try:
                _answer(pipe, *pipe.recv())
            except EOFError:
                return
            except Exception:
                pipe.send(RuntimeError(traceback.format_exc()))


def _answer(pipe: "Connection", number: int, starts: dict[str | None, Start]) -> None:
    """Stops as soon as a newer question waits."""
    runs = (
        refined(start.state, takewhile(lambda _: not pipe.poll(), endings(start, Random(0))))
        for start in starts.values()
    )
    latest: dict[str | None, Odds] = {}
    for each in zip_longest(*runs):
        latest |= {name: odds for name, odds in zip(starts, each, strict=True) if odds}
        pipe.send((number, latest))


def refined(
    first: State, last_states: Iterable[State], clock: Callable[[], float] = time.monotonic
) -> Iterator[Odds]:
    """Better and better odds, so that slow chases give rough ones early."""
    played: list[State] = []
    wait, since = _FIRST, clock()
    for state in islice(last_states, CHASES):
        played.append(state)
        if len(played) in (FAIR, CHASES) or clock() - since >= wait:
            yield count(first, played)
            wait, since = min(2 * wait, _SLOWEST), clock()
