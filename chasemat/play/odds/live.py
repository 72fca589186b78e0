"""Odds for the window. They are worked out in another process, as a busy thread would cost frames."""

import logging
import os
import sys
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING

from chasemat.play.driver import Waiting
from chasemat.play.history import Moment
from chasemat.play.odds.counting import Odds
from chasemat.play.odds.start import starts_of
from chasemat.play.odds.worker import serve

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

_IDLE_PRIORITY = 0x40  # on Windows


class LiveOdds:
    """Only `close` ever waits. Starting the process, writing to it and reading from it happen on threads."""

    def __init__(self) -> None:
        self._asked = 0  # the number of the latest question
        self._heard: tuple[int, dict[str | None, Odds]] = (0, {})  # by option; under None, on Auto
        self._questions: SimpleQueue[tuple[int, Moment, Waiting | None] | None] = SimpleQueue()
        self._sender: Thread | None = None
        self._worker: BaseProcess | None = None
        self._pipe: Connection
        self._reader: Thread | None = None
        self._closing = False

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
        self._closing = True
        self._questions.put(None)
        if worker := self._worker:
            worker.kill()  # the sender may be stuck on its full pipe
        self._sender.join()
        self._sender, self._closing = None, False

    def _send(self) -> None:
        while question := self._questions.get():
            number, moment, waiting = question
            if number == self._asked:
                # If the process dies or cannot start, there are no odds until the next question.
                with suppress(OSError):
                    if not (self._reader and self._worker and self._worker.is_alive()):
                        self._start_worker()
                    self._pipe.send((number, starts_of(moment, waiting)))
        self._end_worker()

    def _read(self) -> None:
        with suppress(EOFError, OSError):  # it has ended, perhaps in mid-answer
            while True:
                if isinstance(heard := self._pipe.recv(), Exception):
                    logging.getLogger("chasemat").error("The odds failed", exc_info=heard)
                else:
                    self._heard = heard

    def _start_worker(self) -> None:
        from multiprocessing import Pipe, connection, get_context  # slow to load, so the mat is shown first

        self._end_worker()
        self._pipe, far_end = Pipe()
        with far_end:  # each end is then open in one process only, and closes when that one dies
            worker = get_context("spawn").Process(target=serve, args=(far_end,), daemon=True)
            worker.start()
        self._worker = worker
        _lower_priority(worker)
        # On Windows, a worker that dies before its greeting leaves the pipe open, with nobody to read it.
        if self._closing or self._pipe not in connection.wait([self._pipe, worker.sentinel]):
            raise BrokenPipeError
        self._reader = Thread(target=self._read, name="odds reader", daemon=True)
        self._reader.start()

    def _end_worker(self) -> None:
        if self._worker:
            self._worker.kill()
            self._worker.join()
            if self._reader:
                self._reader.join()
            self._pipe.close()
        self._worker = self._reader = None


def _lower_priority(worker: "BaseProcess") -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(worker.sentinel), _IDLE_PRIORITY)
    elif worker.pid:
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, worker.pid, 19)
