"""Unexpected errors, on any thread: each goes to the log file, and waits for the window to tell of it."""

import logging
import threading
from collections import deque
from traceback import extract_tb
from typing import NamedTuple

from chasemat.files.folders import log_file

_LOG = logging.getLogger("chasemat")


class Fault(NamedTuple):
    words: str
    again: bool  # the same error in the same place, as one in drawing is on every frame


class Faults(logging.Handler):
    """It hears whatever chasemat logs as an error, until it is closed."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        self.untold: deque[Fault] = deque()
        self._words: dict[object, str] = {}  # by kind and place
        self._hook, threading.excepthook = threading.excepthook, _thread_failed
        _LOG.addHandler(self)

    def report(self, error: Exception) -> None:
        _LOG.error("The window failed", exc_info=error)

    def emit(self, record: logging.LogRecord) -> None:
        kind, _, trace = record.exc_info or (None, None, None)
        place = kind, *((frame.filename, frame.lineno) for frame in extract_tb(trace)[-1:])
        again = place in self._words
        if not again:
            # The error's own text is left out: it could tell a secret to players who are watching.
            self._words[place] = (
                f"chasemat met an error of its own ({kind.__name__ if kind else record.msg}). "
                f"You can play on, or undo the last step. {self._write(record)}"
            )
        self.untold.append(Fault(self._words[place], again))

    def close(self) -> None:
        if self in _LOG.handlers:
            _LOG.removeHandler(self)
            threading.excepthook = self._hook
        super().close()

    def _write(self, record: logging.LogRecord) -> str:
        path = log_file()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                print(self.format(record), file=file)
        except OSError as error:
            return f"The details could not be written to {path}: {error.strerror}."
        return f"The details are in {path}"


def _thread_failed(failure: threading.ExceptHookArgs) -> None:
    _LOG.error("A thread failed", exc_info=failure.exc_value)
