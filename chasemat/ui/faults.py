"""Unexpected errors, on any thread: each goes to the log file, and the window tells of it."""

import logging
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from traceback import extract_tb
from typing import NamedTuple

from chasemat.core.errors import ChaseError
from chasemat.files.disk.folders import log_file
from chasemat.ui.dialogs.dialog import Picker, message
from chasemat.ui.screen import Host, Layer

_LOG = logging.getLogger("chasemat")


class Fault(NamedTuple):
    words: str
    passing: bool  # a warning, or the same error in the same place, as one in drawing is on every frame


class Faults(logging.Handler):
    """It hears whatever chasemat logs until it is closed. A mere warning is a passing notice."""

    def __init__(self, app: Host) -> None:
        super().__init__(logging.WARNING)
        self._app = app
        self.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        self._untold: deque[Fault] = deque()
        self._words: dict[object, str] = {}  # by kind and place
        self._hook, threading.excepthook = threading.excepthook, _thread_failed
        _LOG.addHandler(self)

    @contextmanager
    def guarded(self, needed_by: Layer | None = None) -> Iterator[None]:
        """No error ends the window, or stops its other parts. A dialog that cannot go on is closed."""
        try:
            yield
        except Exception as error:
            if needed_by:
                self._app.close_dialog(needed_by)
            if not isinstance(error, ChaseError):
                self.report(error)
            elif not self._on_show(str(error)):
                self._app.open_dialog(message(self._app, "That did not work", str(error)))

    def tell(self) -> None:
        """Call it on the window's thread. An error that comes again is only a passing notice."""
        app = self._app
        for _ in range(len(self._untold)):  # telling can itself go wrong, and add more
            words, passing = self._untold.popleft()
            if not passing:
                app.open_dialog(message(app, "Something went wrong", words))
            elif not self._on_show(words) and app.notes.notice != words:
                app.say(words)

    def report(self, error: Exception) -> None:
        _LOG.error("The window failed", exc_info=error)

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno < logging.ERROR:
            self._untold.append(Fault(record.getMessage(), passing=True))
            return
        kind, _, trace = record.exc_info or (None, None, None)
        place = kind, *((frame.filename, frame.lineno) for frame in extract_tb(trace)[-1:])
        again = place in self._words
        if not again:
            # The error's own text is left out: it could tell a secret to players who are watching.
            self._words[place] = (
                f"chasemat met an error of its own ({kind.__name__ if kind else record.msg}). "
                f"You can play on, or undo the last step. {self._write(record)}"
            )
        self._untold.append(Fault(self._words[place], again))

    def close(self) -> None:
        if self in _LOG.handlers:
            _LOG.removeHandler(self)
            threading.excepthook = self._hook
        super().close()

    def _on_show(self, words: str) -> bool:
        top = self._app.top
        return isinstance(top, Picker) and top.words == words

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
