"""Opening a save: everything that is whole, and a notice for what is not."""

import json
from pathlib import Path
from typing import NamedTuple

from chasemat.core.errors import ChaseError
from chasemat.core.records import Record
from chasemat.files.save_format import FORMAT, OPENING, Header, read_header, read_record

SUFFIX = ".chase"
_DAMAGE = (ValueError, KeyError, TypeError, RecursionError)


class Saved(NamedTuple):
    header: Header
    records: list[Record]
    damage: str | None  # a notice, if some of the file could not be read
    size: int  # bytes, as read


def is_save(path: Path) -> bool:
    """Whether the user means a save by this path, rather than a scenario."""
    try:
        with path.open("rb") as file:
            return path.suffix.lower() == SUFFIX or file.read(len(OPENING)) == OPENING
    except OSError:
        return path.suffix.lower() == SUFFIX


def read_save(path: Path) -> Saved:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise ChaseError(f"{path}: cannot open it: {error.strerror}.") from None
    lines = [(number, line) for number, line in enumerate(content.split(b"\n"), 1) if line.strip()]
    header = _header(path, lines[0][1] if lines else b"")

    records: list[Record] = []
    for number, line in lines[1:]:
        try:
            records.append(read_record(json.loads(line), len(records) + 1))
        except _DAMAGE:
            if number == lines[-1][0]:
                loss = "the last line is cut short or damaged. Everything before it is here"
            else:
                loss = "this line is damaged or out of place. The chase opens as it stood before it"
            return Saved(header, records, f"{path}, line {number}: {loss}.", len(content))
    return Saved(header, records, None, len(content))


def _header(path: Path, line: bytes) -> Header:
    try:
        data = json.loads(line)
        version = data["format"]
        if type(version) is int and version > FORMAT:
            raise ChaseError(
                f"{path} is in save format {version}, and this chasemat reads up to format {FORMAT}. "
                "Update chasemat to open it."
            )
        return read_header(data)
    except _DAMAGE:
        if OPENING in line:
            raise ChaseError(
                f"{path}, line 1: the save's header is damaged, so it cannot be opened."
            ) from None
        raise ChaseError(
            f"{path} is not a chasemat save. A save is the UTF-8 {SUFFIX} file that play writes; "
            "a scenario is opened with play or run."
        ) from None
