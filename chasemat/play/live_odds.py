"""Odds for the window. They are worked out in another process, as a busy thread would cost frames."""

import logging
import os
import pickle
import subprocess
import sys
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import IO

from chasemat.play.driver import Waiting
from chasemat.play.history import Moment
from chasemat.play.odds import Odds
from chasemat.play.odds_start import starts_of

# What Python is given to start the worker. The app has no Python of its own name, and answers to the same.
WORKER = ("-P", "-m", "chasemat.play.odds_worker")


class LiveOdds:
    """Only `close` ever waits. Starting the process, writing to it and reading from it happen on threads."""

    def __init__(self) -> None:
        self._asked = 0  # the number of the latest question
        self._heard: tuple[int, dict[str | None, Odds]] = (0, {})  # by option; under None, on Auto
        self._questions: SimpleQueue[tuple[int, Moment, Waiting | None] | None] = SimpleQueue()
        self._sender: Thread | None = None
        self._worker: subprocess.Popen[bytes] | None = None
        self._reader: Thread | None = None

    def ask(self, moment: Moment, waiting: Waiting | None = None) -> None:
        """From now on, answers to earlier questions are dropped."""
        self._asked += 1
        self._questions.put((self._asked, moment, waiting))
        if self._sender is None:
            self._sender = Thread(target=self._send, name="odds sender", daemon=True)
            self._sender.start()

    def answer(self) -> Odds | None:
        """The best answer so far to the latest question: none, then a rough one, then the full one."""
        number, odds = self._heard
        return odds.get(None) if number == self._asked else None

    def by_option(self) -> dict[str, Odds]:
        """The same for each answer to an open question that is weighed."""
        number, odds = self._heard
        return {option: each for option, each in odds.items() if option is not None and number == self._asked}

    def close(self) -> None:
        """End the process. A later `ask` starts another."""
        if self._sender is None:
            return
        self._asked += 1
        self._questions.put(None)
        if worker := self._worker:
            worker.kill()  # the sender may be stuck on its full pipe
        self._sender.join()
        self._sender = None

    def _send(self) -> None:
        while question := self._questions.get():
            number, moment, waiting = question
            if number == self._asked:
                # If the process dies or cannot start, there are no odds until the next question.
                with suppress(OSError):
                    pipe = self._pipe()
                    pipe.write(pickle.dumps((number, starts_of(moment, waiting))))
                    pipe.flush()
        self._end_worker()

    def _pipe(self) -> IO[bytes]:
        """To a living worker."""
        if self._worker is None or self._worker.poll() is not None:
            self._end_worker()
            self._worker = _start_worker()
            self._reader = Thread(
                target=self._read, args=(self._worker.stdout,), name="odds reader", daemon=True
            )
            self._reader.start()
        assert self._worker.stdin
        return self._worker.stdin

    def _read(self, pipe: IO[bytes]) -> None:
        with suppress(EOFError, pickle.UnpicklingError):  # it has ended, perhaps in mid-answer
            while True:
                if isinstance(heard := pickle.load(pipe), Exception):
                    logging.getLogger("chasemat").error("The odds failed", exc_info=heard)
                else:
                    self._heard = heard

    def _end_worker(self) -> None:
        if self._worker and self._reader:
            with suppress(OSError), self._worker as worker:  # leaving it closes the pipes
                worker.kill()
                self._reader.join()
        self._worker = self._reader = None


def _start_worker() -> subprocess.Popen[bytes]:
    """At the lowest priority, and out of reach of the terminal's Ctrl-C."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.IDLE_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
    worker = subprocess.Popen(
        [sys.executable, *WORKER],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},  # so that it runs this very chasemat
        creationflags=flags,
        process_group=0,
    )
    if sys.platform != "win32":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, worker.pid, 19)
    return worker
