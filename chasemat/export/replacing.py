"""Writing an export so that a failure leaves the file that was there as it was."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO

from chasemat.core.errors import ChaseError
from chasemat.files.file_names import check_path
from chasemat.files.new_files import replace_whole
from chasemat.files.save_reader import is_save


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file to write in, which takes the place of `path` only once it is whole."""
    check_path(path)
    target = Path(os.path.realpath(path))  # a link stays a link
    if is_save(target):
        raise ChaseError(f"{path} is a saved chase, and a save is never written over. Choose another name.")
    try:
        if target.exists() and not target.is_file():
            raise ChaseError(f"Cannot write {path}: it is not a file.")
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, "The file is read-only")
        with TemporaryFile(dir=target.parent) as file:  # the system removes it, however the process ends
            yield file
            file.seek(0)
            replace_whole(target, file.read())
    except FileNotFoundError:
        raise ChaseError(f"Cannot write {path}: there is no folder {target.parent}.") from None
    except OSError as error:
        raise ChaseError(f"Cannot write {path}: {error.strerror or error}.") from None
