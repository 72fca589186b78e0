"""The process behind LiveOdds. Numbered questions come in on stdin, and numbered odds go out on stdout."""

import os
import pickle
import sys
from itertools import islice, takewhile
from queue import SimpleQueue
from random import Random
from threading import Thread

from chasemat.play.odds import CHASES, Start, count, endings

ROUGH = 200  # chases in the first answer

Questions = SimpleQueue[tuple[int, Start]]


def main() -> None:
    questions: Questions = SimpleQueue()
    Thread(target=_listen, args=(questions,), daemon=True).start()
    try:
        while True:
            _answer(*questions.get(), questions)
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


def _answer(number: int, start: Start, questions: Questions) -> None:
    """Stops as soon as a newer question waits."""
    for chases in (ROUGH, CHASES):
        last_states = islice(endings(start, Random(0)), chases)
        played = list(takewhile(lambda _: questions.empty(), last_states))
        if len(played) < chases:
            return
        sys.stdout.buffer.write(pickle.dumps((number, count(played))))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
