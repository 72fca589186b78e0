"""Opening a save: everything that is whole, and a notice for what is not."""

import json
import re
from codecs import BOM_UTF8
from pathlib import Path
from typing import Any, NamedTuple

from chasemat.core.errors import ChaseError
from chasemat.core.records import Record
from chasemat.files.endless import read_at_most
from chasemat.files.save_format import FORMAT, OPENING, Header, Lines

SUFFIX = ".chase"
MOST_BYTES = 256 * 1024 * 1024
_DAMAGE = (ValueError, KeyError, TypeError, RecursionError)


class Saved(NamedTuple):
    header: Header
    records: list[Record]
    damage: str | None  # a notice, if some of the file could not be read
    content: bytes  # as read
    format: int
    lines: Lines  # ready to write the next record


def is_save(path: Path) -> bool:
    """Whether the user means a save by this path, rather than a scenario."""
    if path.suffix.lower() == SUFFIX:
        return True
    try:
        if not path.is_file():  # a look into a pipe would use it up
            return False
        with path.open("rb") as file:
            return file.read(len(BOM_UTF8 + OPENING)).removeprefix(BOM_UTF8).startswith(OPENING)
    except OSError:
        return False


def read_save(path: Path) -> Saved:
    try:
        content = read_at_most(path, MOST_BYTES + 1)
    except OSError as error:
        raise ChaseError(f"{path}: cannot open it: {error.strerror}.") from None
    if len(content) > MOST_BYTES:
        raise ChaseError(f"{path} is larger than {MOST_BYTES >> 20} MB, so it is not a chasemat save.")
    written = content.rstrip(b"\0")  # a power cut can leave zeros where the last write should be
    split = re.split(rb"\r\n?|\n", written)
    numbered = [(number, line) for number, line in enumerate(split, 1) if line.strip()]
    if not numbered:
        raise ChaseError(f"{path} is empty, so it is not a chasemat save.")
    lines = Lines()
    header, version = _header(path, numbered[0][1], lines)

    records: list[Record] = []
    damaged = len(split) if len(written) < len(content) else None
    for number, line in numbered[1:]:
        try:
            records.append(lines.read_record(_parsed(line)))
        except _DAMAGE:
            damaged = number
            break
    notice = _notice(path, damaged, damaged >= numbered[-1][0]) if damaged else None
    return Saved(header, records, notice, content, version, lines)


def _parsed(line: bytes) -> Any:
    return json.loads(line.decode("utf-8-sig"))


def _notice(path: Path, line: int, last: bool) -> str:
    if last:
        return f"{path}, line {line}: the last line is cut short or damaged. Everything before it is here."
    return (
        f"{path}, line {line}: this line is damaged or out of place. The chase opens as it stood before it."
    )


def _header(path: Path, line: bytes, lines: Lines) -> tuple[Header, int]:
    try:
        data = _parsed(line)
        version = data["format"]
        if type(version) is int and version > FORMAT:
            raise ChaseError(
                f"{path} is in save format {version}, and this chasemat reads up to format {FORMAT}. "
                "Update chasemat to open it."
            )
        if type(version) is not int or version < 1:
            raise ValueError("no such format")
        return lines.read_header(data), version
    except _DAMAGE:
        if OPENING in line:
            raise ChaseError(
                f"{path}, line 1: the save's header is damaged, was edited, or is no longer UTF-8, "
                "so it cannot be opened."
            ) from None
        raise ChaseError(
            f"{path} is not a chasemat save. A save is the UTF-8 {SUFFIX} file that play writes; "
            "a scenario is opened with play or run."
        ) from None
