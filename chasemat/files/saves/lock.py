"""Keeping two running copies out of one save."""

import os
import time
from contextlib import suppress
from pathlib import Path
from tempfile import gettempdir

_JUST_MADE = 5  # seconds for which a lock's file may belong to a copy that has yet to lock it


class SaveLock:
    """It lives in the temporary folder, to leave no litter beside a GM's saves. A crash frees it."""

    def __init__(self, path: Path) -> None:
        """Raises TimeoutError if somebody holds it, or another OSError."""
        from filelock import FileLock  # slow to import, and the first picture does not wait for a save

        self._path = path
        self._lock = FileLock(path, timeout=0, thread_local=False, mode=0o666)
        self._lock.acquire()

    def release(self) -> None:
        if self._lock.is_locked:
            with suppress(OSError):  # Windows refuses while it is held, and filelock removes it there
                self._path.unlink()
            self._lock.release()


def lock_save(status: os.stat_result) -> SaveLock:
    """The lock is named for the file itself, whatever path leads to it. Those left by crashes are removed."""
    folder = Path(gettempdir())
    lock = SaveLock(folder / f"chasemat-{status.st_dev}-{status.st_ino}.lock")
    for other in folder.glob("chasemat-[0-9]*-[0-9]*.lock"):
        with suppress(OSError):
            if other.is_file() and other.stat().st_mtime < time.time() - _JUST_MADE:
                SaveLock(other).release()
    return lock
