"""Making a file without harm to one that is there."""

import itertools
import os
import shutil
from contextlib import suppress
from pathlib import Path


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
