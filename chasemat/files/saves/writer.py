"""A save that is being played into: appended to, and by one running copy only."""

import errno
import os
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from zlib import crc32

from chasemat.core.errors import ChaseError
from chasemat.core.records import Record
from chasemat.files.disk.file_names import check_path, slug
from chasemat.files.disk.folders import chases_folder
from chasemat.files.disk.writing import claim, lock_open_file, replace_whole
from chasemat.files.saves.format import FORMAT, Header, Lines, check_opens_again
from chasemat.files.saves.reader import MOST_BYTES, SUFFIX, Saved


class SaveWriter:
    """Every method raises ChaseError when the disk refuses."""

    def __init__(self, path: Path, mode: str, lines: Lines, content: bytes = b"") -> None:
        """`content` is what the file is known to hold."""
        self.path = path
        self._lines = lines
        self._size, self._crc = len(content), crc32(content)
        self._checked: int | None = None  # the file's modification time when its content was last checked
        try:
            self._file = path.open(mode)
        except OSError as error:
            raise _refusal(path, error) from None
        try:
            self._status = os.fstat(self._file.fileno())
            self._lock = lock_open_file(self._status)
        except OSError as error:
            self._file.close()
            raise _refusal(path, error) from None

    @classmethod
    def create(
        cls, path: Path, header: Header, records: Sequence[Record] = (), *, claimed: bool = False
    ) -> "SaveWriter":
        """With `claimed`, an empty file that is already there will do, such as `claim` leaves."""
        check_path(path)
        for line in (header, *records):
            check_opens_again(line)
        lines, content = _written_out(header, records)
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
    def in_data_folder(cls, header: Header, records: Sequence[Record]) -> "SaveWriter":
        path = new_save_path(header.scenario.title)
        try:
            return cls.create(path, header, records, claimed=True)
        except ChaseError:
            with suppress(OSError):
                path.unlink()
            raise

    @classmethod
    def reopen(cls, path: Path, saved: Saved) -> "SaveWriter":
        """Go on with a file that has just been read whole. One in an older format is written afresh."""
        writer = cls._holding(path, saved.lines, saved.content)
        if saved.lines.format < FORMAT:
            return writer._upgraded(saved)
        if not saved.content.endswith(b"\n"):
            writer._write(b"\n")
        return writer

    @classmethod
    def _holding(cls, path: Path, lines: Lines, content: bytes) -> "SaveWriter":
        writer = cls(path, "r+b", lines, content)
        if writer.mishap():
            writer.close()
            raise ChaseError(f"{path} was changed while it was being opened.")
        writer._file.seek(0, os.SEEK_END)
        return writer

    def _upgraded(self, saved: Saved) -> "SaveWriter":
        lines, content = _written_out(saved.header, saved.records)
        try:
            self._file.close()  # Windows replaces no open file. The lock is still held.
            replace_whole(self.path, content)
            return self._holding(self.path, lines, content)
        except OSError as error:
            raise _refusal(self.path, error) from None
        finally:
            self.close()

    def mishap(self) -> str | None:
        """What has happened to the file, or None if its path still leads to exactly what was written."""
        try:
            status = self.path.stat()
            if not os.path.samestat(status, self._status):
                return "was replaced by another file"
            # A new time alone proves nothing: backups and network drives set it too.
            if status.st_size != self._size or (
                status.st_mtime_ns != self._checked and crc32(self.path.read_bytes()) != self._crc
            ):
                return "was changed by another program"
        except FileNotFoundError:
            return "was moved or deleted"
        except OSError as error:
            return f"cannot be reached ({error.strerror})"
        self._checked = status.st_mtime_ns
        return None

    def append(self, record: Record) -> None:
        """The record must already have passed `check_opens_again`."""
        self._write(self._lines.write_record(record))

    def close(self) -> None:
        with suppress(OSError):  # only bytes whose refusal was already reported can be left to flush
            self._file.close()
        self._lock.close()

    def _write(self, data: bytes) -> None:
        try:
            if self._size + len(data) > MOST_BYTES:
                raise OSError(errno.EFBIG, f"a save can hold at most {MOST_BYTES >> 20} MB")
            self._file.write(data)
            self._file.flush()
            self._checked = os.fstat(self._file.fileno()).st_mtime_ns
            os.fsync(self._file.fileno())
        except OSError as error:
            self.close()  # nothing may follow a torn line
            raise _refusal(self.path, error) from None
        self._size, self._crc = self._size + len(data), crc32(data, self._crc)


def _written_out(header: Header, records: Sequence[Record]) -> tuple[Lines, bytes]:
    lines = Lines()
    return lines, lines.write_header(header) + b"".join(map(lines.write_record, records))


def _is_empty(path: Path) -> bool:
    with suppress(OSError):
        return path.is_file() and not path.stat().st_size
    return False


def _refusal(path: Path, error: OSError) -> ChaseError:
    if isinstance(error, TimeoutError):
        return ChaseError(f"{path} is being played in another chasemat window.")
    if isinstance(error, FileExistsError):
        return ChaseError(f"{path} already exists, and a save is never written over. Choose another name.")
    return ChaseError(f"Cannot write {path}: {error.strerror or 'it is not a file'}.")


def new_save_path(title: str) -> Path:
    """Claim a name of its own in the user's data folder."""
    folder = chases_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return claim(folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{slug(title)}{SUFFIX}")
    except OSError as error:
        raise ChaseError(f"Cannot write in the folder {folder}: {error.strerror}.") from None
