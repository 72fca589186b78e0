"""A save that is being played into: appended to, and by one running copy only."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from itertools import count
from pathlib import Path
from tempfile import gettempdir

from filelock import FileLock, Timeout

from chasemat.core.errors import ChaseError
from chasemat.core.records import Record
from chasemat.files.folders import chases_folder
from chasemat.files.save_format import Header, header_line, record_line
from chasemat.files.save_reader import SUFFIX


class SaveWriter:
    """Every method raises ChaseError when the disk refuses."""

    def __init__(self, path: Path, mode: str, records: int) -> None:
        self.path = path
        self._records = records
        # The lock lives elsewhere, to leave no litter beside a GM's saves. The system frees it on a crash.
        name = sha256(os.fsencode(path.resolve())).hexdigest()[:24]
        self._lock = FileLock(Path(gettempdir(), f"chasemat-{name}.lock"), timeout=0, thread_local=False)
        try:
            self._lock.acquire()
            self._file = path.open(mode)
        except Timeout:
            raise ChaseError(f"{path} is being played in another chasemat window.") from None
        except OSError as error:
            self._lock.release()
            raise _refusal(path, error) from None

    @classmethod
    def create(cls, path: Path, header: Header, records: Sequence[Record] = ()) -> "SaveWriter":
        writer = cls(path, "xb", len(records))
        try:
            writer._write(header_line(header) + b"".join(record_line(r, n) for n, r in enumerate(records, 1)))
        except ChaseError:
            path.unlink(missing_ok=True)
            raise
        return writer

    @classmethod
    def reopen(cls, path: Path, size: int, records: int) -> "SaveWriter":
        """Go on with a file that was `size` bytes long when it was read."""
        writer = cls(path, "r+b", records)
        if writer._file.seek(-1, os.SEEK_END) != size - 1:
            writer.close()
            raise ChaseError(f"{path} was changed while it was being opened.")
        if writer._file.read(1) != b"\n":
            writer._write(b"\n")
        return writer

    def append(self, record: Record) -> None:
        self._records += 1
        self._write(record_line(record, self._records))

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


def _refusal(path: Path, error: OSError) -> ChaseError:
    if isinstance(error, FileExistsError):
        return ChaseError(f"{path} already exists, and a save is never written over. Choose another name.")
    return ChaseError(f"Cannot write {path}: {error.strerror}.")


def file_stem(title: str) -> str:
    """A title as a part of a file's name."""
    return re.sub(r"\W+", "-", title.lower())[:40].strip("-") or "chase"


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def new_save_path(title: str) -> Path:
    """A name of its own in the user's data folder."""
    folder = chases_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ChaseError(f"Cannot make the folder {folder}: {error.strerror}.") from None
    return unused_path(folder, f"{datetime.now():%Y-%m-%d-%H%M%S}-{file_stem(title)}", SUFFIX)
