"""Making a file without writing over one that is there."""

import itertools
from pathlib import Path


def claim(path: Path) -> Path:
    """Make an empty file called `path`, or with a number added if that is taken, and return it.

    The system grants each name once, so two running copies never get the same file. Raises OSError.
    """
    claimed = path
    for number in itertools.count(2):
        try:
            claimed.touch(exist_ok=False)
            break
        except FileExistsError:
            claimed = path.with_stem(f"{path.stem}-{number}")
    return claimed
