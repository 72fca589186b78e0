"""Standard output and error, which may be closed, full, redirected or a terminal that obeys escapes."""

import errno
import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import TextIO

from chasemat.core.errors import ChaseError

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def harmless(text: str) -> str:
    """With each character that a terminal would obey spelled out."""
    return _CONTROL.sub(lambda found: f"\\x{ord(found[0]):02x}", text)


def warn(message: str) -> None:
    if sys.stderr:
        with suppress(OSError):  # there is nowhere left to say so
            _write(sys.stderr, f"chasemat: {message}\n")


def announce(line: str) -> None:
    """Print it at once, for somebody who is waiting while the command runs on."""
    if sys.__stdout__:
        with suppress(OSError):
            _write(sys.__stdout__, f"{line}\n")


@contextmanager
def guarded() -> Iterator[None]:
    """What a command prints is written when it ends. Raises ChaseError if standard output refuses it."""
    sys.stderr = sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a file or a pipe a code page that has no minus sign.
            keeps_its_own = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if keeps_its_own else "utf-8", errors="backslashreplace")
    printed = io.StringIO()
    try:
        with redirect_stdout(printed):
            yield
    finally:
        with suppress(OSError):
            _write(sys.stderr, "")  # argparse ignores a refusal, which would come again on exit
        if text := printed.getvalue():
            _print(text)


def _print(text: str) -> None:
    if sys.stdout is None:
        raise ChaseError("Cannot write to standard output: it is closed.")
    try:
        _write(sys.stdout, text)
    except OSError as error:
        # The reader, such as `head`, has had enough. Windows says so with EINVAL.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise ChaseError(f"Cannot write to standard output: {error.strerror}.") from None


def _write(stream: TextIO, text: str) -> None:
    try:
        stream.write(harmless(text))
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # or Python would try again on exit
        raise
