"""Writing an export so that a file that was there stays as it was, unless it is meant to be replaced."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from chasemat.core.errors import ChaseError
from chasemat.files.disk.file_names import check_path
from chasemat.files.disk.writing import Taken, check_writable, rewrite
from chasemat.files.saves.reader import is_save


@contextmanager
def replacing(path: Path, force: bool) -> Iterator[BinaryIO]:
    """A file to write in, which becomes `path` once it is whole. Only with `force` may that exist already."""

    def check() -> None:
        check_writable(path)
        if is_save(path):
            raise ChaseError(
                f"{path} is a saved chase, and a save is never written over. Choose another name."
            )
        if path.exists() and not force:
            raise Taken(f"{path} already exists. Choose another name, or add --force to replace it.")

    def whole(_: bytes | None) -> bytes:
        check()
        return file.getvalue()

    check_path(path)
    try:
        path.parent.stat()
        check()  # before the work as well as after it, as an animation takes a while
        yield (file := BytesIO())
        rewrite(path, whole)
    except FileNotFoundError:
        raise ChaseError(f"Cannot write {path}: there is no folder {path.resolve().parent}.") from None
    except OSError as error:
        raise ChaseError(f"Cannot write {path}: {error.strerror or error}.") from None
