"""Reading a file that may turn out to be a pipe, or a device with no end."""

import os
import select
from pathlib import Path

PIPE_WAIT = 3  # seconds for a program to open the other end


def read_at_most(path: Path, most: int) -> bytes:
    """A named pipe that no program opens in time counts as empty. Raises OSError."""
    with open(path, "rb", opener=_open_pipe if path.is_fifo() else None) as file:
        return file.read(most)


def _open_pipe(path: str, flags: int) -> int:
    descriptor = os.open(path, flags | os.O_NONBLOCK)
    select.select([descriptor], [], [], PIPE_WAIT)
    os.set_blocking(descriptor, True)
    return descriptor
