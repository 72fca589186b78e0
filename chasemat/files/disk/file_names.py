"""File names made from text. To Windows, `con` is a device, and a colon begins a hidden stream."""

import sys
import unicodedata
from pathlib import Path

from chasemat.core.errors import ChaseError

STRICT = sys.platform == "win32"


def slug(title: str) -> str:
    """A title as a part of a file's name. A letter keeps its marks, which are the vowels of many scripts."""
    name = "-"
    for each in unicodedata.normalize("NFC", title.lower()):
        in_word = name[-1] != "-"
        if each.isalnum() or each == "_" or (in_word and unicodedata.category(each).startswith("M")):
            name += each
        elif in_word:
            name += "-"
    return name[1:41].rstrip("-") or "chase"


def file_stem(title: str) -> str:
    """A title as a file name without its suffix, in a form that every system allows."""
    from pathvalidate import sanitize_filename  # too slow to import at every launch

    return str(sanitize_filename(slug(title)))


def check_name(name: str) -> None:
    """Raises ChaseError, with a name that would do, if this system cannot give it to a file."""
    if not STRICT:
        return
    from pathvalidate import ErrorReason, ValidationError, sanitize_filename, validate_filename

    try:
        validate_filename(name, platform="Windows")
    except ValidationError as error:
        marks = " ".join(sorted(set(name) & set('<>:"|?*')))
        if marks or error.reason not in (
            ErrorReason.INVALID_LENGTH,
            ErrorReason.NULL_NAME,
        ):  # left to the system
            cause = f"with {marks} in it" if marks else f'such as "{name}"'
            better = sanitize_filename(name, platform="Windows") or "chase"
            raise ChaseError(f'Windows allows no file name {cause}. "{better}" would do.') from None


def check_path(path: Path) -> None:
    for name in path.parts[bool(path.anchor) :]:
        if name != "..":
            check_name(name)
