"""A save that is being played into: appended to, and by one running copy only."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from tempfile import gettempdir

from chasemat.core.errors import ChaseError
from chasemat.core.records import Record
from chasemat.files.folders import chases_folder
from chasemat.files.new_files import claim
from chasemat.files.save_format import Header, Lines
from chasemat.files.save_reader import SUFFIX, Saved


class SaveWriter:
    """Every method raises ChaseError when the disk refuses."""

    def __init__(self, path: Path, mode: str, lines: Lines) -> None:
        from filelock import FileLock  # slow to import, and the first picture does not wait for a save

        self.path = path
        self._lines = lines
        try:
            self._file = path.open(mode)
        except OSError as error:
            raise _refusal(path, error) from None
        # The lock is named for the file itself, whatever path leads to it. It lives elsewhere, to leave no
        # litter beside a GM's saves, and the system frees it on a crash.
        status = os.fstat(self._file.fileno())
        try:
            lock = Path(gettempdir(), f"chasemat-{status.st_dev}-{status.st_ino}.lock")
            self._lock = FileLock(lock, timeout=0, thread_local=False, mode=0o666)
            self._lock.acquire()
        except OSError as error:
            self._file.close()
            raise _refusal(path, error) from None

    @classmethod
    def create(
        cls, path: Path, header: Header, records: Sequence[Record] = (), *, claimed: bool = False
    ) -> "SaveWriter":
        """With `claimed`, an empty file that is already there will do, such as `claim` leaves."""
        lines = Lines()
        content = lines.write_header(header) + b"".join(map(lines.write_record, records))
        writer = cls(path, "ab" if claimed and _is_empty(path) else "xb", lines)
        if writer._file.seek(0, os.SEEK_END):  # another copy got there first
            writer.close()
            raise _refusal(path, FileExistsError())
        try:
            writer._write(content)
        except ChaseError:
            with suppress(OSError):
                path.unlink()
            raise
        return writer

    @classmethod
    def reopen(cls, path: Path, saved: Saved) -> "SaveWriter":
        """Go on with a file that has just been read whole."""
        writer = cls(path, "r+b", saved.lines)
        if writer._file.seek(0, os.SEEK_END) != saved.size:
            writer.close()
            raise ChaseError(f"{path} was changed while it was being opened.")
        writer._file.seek(-1, os.SEEK_END)
        if writer._file.read(1) != b"\n":
            writer._write(b"\n")
        return writer

    def append(self, record: Record) -> None:
        self._write(self._lines.write_record(record))

    def close(self) -> None:
        with suppress(OSError):  # only bytes whose refusal was already reported can be left to flush
            self._file.close()
        self._lock.release()

    def _write(self, data: bytes) -> None:
        try:
            self._file.write(data)
            self._file.flush()
            os.fsync(self._file.fileno())
        except OSError as error:
            self.close()  # nothing may follow a torn line
            raise _refusal(self.path, error) from None


def _is_empty(path: Path) -> bool:
    with suppress(OSError):
        return path.is_file() and not path.stat().st_size
    return False


def _refusal(path: Path, error: OSError) -> ChaseError:
    if isinstance(error, TimeoutError):
        return ChaseError(f"{path} is being played in another chasemat window.")
    if isinstance(error, FileExistsError):
        return ChaseError(f"{path} already exists, and a save is never written over. Choose another name.")
    return ChaseError(f"Cannot write {path}: {error.strerror}.")


def file_stem(title: str) -> str:
    """A title as a part of a file's name."""
    return re.sub(r"\W+", "-", title.lower())[:40].strip("-") or "chase"


def new_save_path(title: str) -> Path:
    """Claim a name of its own in the user's data folder."""
    folder = chases_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return claim(folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{file_stem(title)}{SUFFIX}")
    except OSError as error:
        raise ChaseError(f"Cannot write in the folder {folder}: {error.strerror}.") from None
