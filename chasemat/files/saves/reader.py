"""Opening a save: everything that is whole, and a notice for what is not."""

import json
from codecs import BOM_UTF8
from pathlib import Path
from typing import Any

from chasemat.core.errors import ChaseError
from chasemat.core.frozen import Frozen
from chasemat.core.reading.words import quoted
from chasemat.core.records import Record
from chasemat.files.disk.endless import read_at_most
from chasemat.files.pictures.opening import Progress, unwatched
from chasemat.files.saves.format import FORMAT, OPENING, Header, Lines, Newer

SUFFIX = ".chase"
MOST_BYTES = 256 * 1024 * 1024
LONG = 200  # lines. A save of this length is slow enough to open that it needs a progress bar
_DAMAGE = (ValueError, KeyError, TypeError, AttributeError, RecursionError, ChaseError)


class Saved(Frozen):
    header: Header
    records: list[Record]
    numbers: list[int]  # the line of each record
    damage: str | None  # a notice, if some of the file could not be read
    content: bytes  # as read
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


def read_save(path: Path, progress: Progress = unwatched) -> Saved:
    try:
        content = read_at_most(path, MOST_BYTES + 1)
    except OSError as error:
        raise ChaseError(f"{path}: cannot open it: {error.strerror}.") from None
    if len(content) > MOST_BYTES:
        raise ChaseError(f"{path} is larger than {MOST_BYTES >> 20} MB, so it is not a chasemat save.")
    written = content.rstrip(b"\0")  # a power cut can leave zeros where the last write should be
    split = (written + b" ").splitlines()  # the space keeps the empty line after a last line end
    numbered = [(number, line) for number, line in enumerate(split, 1) if line.strip()]
    if not numbered:
        raise ChaseError(f"{path} is empty, so it is not a chasemat save.")
    lines = Lines()
    header = _header(path, numbered[0][1], lines)

    records: list[Record] = []
    notice = _cut_short(path, len(split)) if len(written) < len(content) else None
    for number, line in numbered[1:]:
        if len(split) >= LONG:
            progress(number / len(split))
        try:
            records.append(lines.read_record(_parsed(line), line))
        except Newer as word:
            notice = f"{_newer(path, number, word)} The chase opens as it stood before that line."
            break
        except _DAMAGE:
            notice = _cut_short(path, number) if number == numbered[-1][0] else damaged_line(path, number)
            break
    return Saved(header, records, [number for number, _ in numbered[1:]], notice, content, lines)


def _parsed(line: bytes) -> Any:
    return json.loads(line.removeprefix(BOM_UTF8).decode())


def _cut_short(path: Path, line: int) -> str:
    return f"{path}, line {line}: the last line is cut short or damaged. Everything before it is here."


def damaged_line(path: Path, line: int) -> str:
    return (
        f"{path}, line {line}: this line is damaged or out of place. The chase opens as it stood before it."
    )


def damaged_header(path: Path) -> ChaseError:
    return ChaseError(
        f"{path}, line 1: the save's header is damaged, was edited, or is no longer UTF-8, "
        "so it cannot be opened."
    )


def _newer(path: Path, line: int, word: Newer) -> str:
    return (
        f"{path}, line {line}: this save is from a newer chasemat, as {quoted(str(word))} means nothing "
        "to this one. Update chasemat to open it whole."
    )


def _header(path: Path, line: bytes, lines: Lines) -> Header:
    try:
        data = _parsed(line)
        version = data["format"]
        if type(version) is not int or version <= FORMAT:
            return lines.read_header(data, line)
    except Newer as word:
        raise ChaseError(_newer(path, 1, word)) from None
    except ChaseError as cause:
        raise ChaseError(f"{path}, line 1: the save's scenario is damaged: {cause}") from None
    except _DAMAGE:
        if OPENING in line:
            raise damaged_header(path) from None
        raise ChaseError(
            f"{path} is not a chasemat save. A save is the UTF-8 {SUFFIX} file that play writes; "
            "a scenario is opened with play or run."
        ) from None
    raise ChaseError(
        f"{path} is from a newer chasemat: it is in save format {version}, and this one reads up to "
        f"format {FORMAT}. Update chasemat to open it."
    )
