"""Writing files without losing any, even when another window writes them too or the program crashes."""

import errno
import itertools
import os
import shutil
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from tempfile import gettempdir

from chasemat.core.errors import ChaseError

_PATIENCE = 10  # seconds to wait for another window to finish writing
_JUST_MADE = 5  # seconds for which a lock's file may belong to a copy that has yet to lock it
_SWEEP = 0.3  # seconds to wait for a copy that holds an old lock only in order to remove it


def unused(path: Path) -> Path:
    """`path`, with a number added if it is taken."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(each for each in itertools.chain([path], numbered) if not os.path.lexists(each))


def claim(path: Path) -> Path:
    """Make an empty file with an unused name, and return it.

    The system grants each name once, so two running copies never get the same file. Raises OSError.
    """
    while True:
        with suppress(FileExistsError):
            (claimed := unused(path)).touch(exist_ok=False)
            return claimed


def replace_whole(path: Path, content: bytes) -> None:
    """Write a file in one step, so that a crash leaves the old one or the new. Raises OSError.

    A link stays a link, and a file that was there keeps its permissions.
    """
    target = Path(os.path.realpath(path))
    part = claim(target.with_name(".chasemat.part"))
    try:
        with part.open("wb") as file:
            if target.exists():
                with suppress(OSError):  # a memory stick has none to keep
                    shutil.copymode(target, part)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        part.replace(target)
    except BaseException:
        with suppress(OSError):
            part.unlink()
        raise


class Taken(ChaseError):
    """The file holds something that its writer has not seen, and so it was left alone."""


def rewrite(path: Path, make: Callable[[bytes | None], bytes]) -> bytes:
    """Replace the file with what `make` returns, and return that. Raises OSError.

    `make` is given what the file holds, or None if there is no file, and no other window writes to it
    meanwhile. It merges that with its own changes, or raises an error to leave the file as it is.
    """
    with closing(lock_path(path, _PATIENCE)):
        check_writable(path)
        content = make(path.read_bytes() if path.exists() else None)
        replace_whole(path, content)
    return content


def check_writable(path: Path) -> None:
    """Raises OSError. The system would let a file be renamed over a device or a read-only file."""
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "it is not a file")
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "The file is read-only")


class Lock:
    """A lock between running copies of chasemat, which a crash frees.

    Its file is in the temporary folder, to leave no litter beside a GM's files.
    """

    def __init__(self, name: str, patience: float = 0) -> None:
        """Raises TimeoutError if another window holds it for `patience` seconds, or another OSError."""
        from filelock import FileLock  # slow to import, and the first picture writes nothing

        self._file = Path(gettempdir(), name)
        self._lock = FileLock(self._file, thread_local=False, mode=0o666)
        try:
            self._lock.acquire(timeout=patience, poll_interval=0.01)
        except TimeoutError:
            raise TimeoutError(errno.EBUSY, "another window is still writing it") from None

    def close(self) -> None:
        if self._lock.is_locked:
            with suppress(OSError):  # Windows refuses while it is held, and filelock removes it there
                self._file.unlink()
            self._lock.release()


def lock_path(path: Path, patience: float = 0) -> Lock:
    import hashlib  # slow to import, and nothing is written before the first picture

    name = hashlib.sha256(os.fsencode(os.path.normcase(os.path.realpath(path)))).hexdigest()[:32]
    return Lock(f"chasemat-writing-{name}.lock", patience)


def lock_open_file(status: os.stat_result) -> Lock:
    """The lock is named for the file itself, whatever path leads to it. Those left by crashes are removed."""
    lock = Lock(f"chasemat-{status.st_dev}-{status.st_ino}.lock", _SWEEP)
    for other in Path(gettempdir()).glob("chasemat-[0-9]*-[0-9]*.lock"):
        with suppress(OSError):
            if other.is_file() and other.stat().st_mtime < time.time() - _JUST_MADE:
                Lock(other.name).close()
    return lock
