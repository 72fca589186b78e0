"""Reading a YAML file into nodes, within limits that keep a runaway file quick to refuse."""

import re
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from msgspec import Struct

from chasemat.core.errors import ChaseError
from chasemat.core.reading.words import folded, quoted
from chasemat.files.disk.endless import read_at_most
from chasemat.files.pictures.opening import is_picture, is_vtt, refuse_foreign
from chasemat.files.yaml.nodes import Entry, Node, Source
from chasemat.files.yaml.slips import NO_BREAK, NO_BREAK_ADVICE, explain

MOST_BYTES = 1024 * 1024
MOST_VALUES = 100_000
MOST_LEVELS = 20
MOST_CHARACTERS = 2_000_000  # only aliases can take a file this far

LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
_TYPES = ("str", "int", "float", "bool", "null", "seq", "map")
_HARMLESS_TAGS = {None, *(f"tag:yaml.org,2002:{name}" for name in _TYPES)}
_TOO_DEEP = f"lists and keys are nested more than {MOST_LEVELS} levels deep."
_COMMENT = re.compile(r"[ \t]*(#.*)")


def read_yaml(source: Source) -> Node:
    """The file's one document."""
    return parse_yaml(source, read_text(source, MOST_BYTES, "a scenario or deck"))


def parse_yaml(source: Source, text: str, lenient: bool = False) -> Node:
    """With `lenient`, for other programs' YAML, tags are ignored and a key may be repeated with its text."""
    lines = text.splitlines()
    builder = _Builder(source, lines, lenient)
    try:
        for event in yaml.parse(text, LOADER):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        line, advice = explain(error, lines, builder.open_bracket)
        # libyaml looks ahead, and can reach its own limit before it has reported 20 levels.
        read = text[: error.problem_mark.index] if error.problem_mark else ""
        too_deep = sum(map(read.count, "[{")) - sum(map(read.count, "]}")) > MOST_LEVELS
        raise source.error(line, _TOO_DEEP if too_deep else advice) from None
    except yaml.reader.ReaderError as error:  # pasted text has not been through `read_text`
        raise source.error(1, f"there is a control character (U+{error.character:04X}) in it.") from None
    if builder.root is None:
        raise source.error(1, "the file is empty.")
    return builder.root


def read_text(source: Source, most: int, what: str) -> str:
    try:
        data = read_at_most(source.path, most + 1)
    except OSError as error:
        raise ChaseError(f"{source.path} cannot be read: {error.strerror}.") from None
    _refuse_pictures(source.path)
    if len(data) > most:
        raise ChaseError(f"{source.path.name} is larger than {most >> 20} MB, the most that {what} may be.")
    try:
        text: str = yaml.reader.Reader(data).buffer
    except yaml.reader.ReaderError as error:
        raise source.error(*_unreadable(error, data)) from None
    return text.removeprefix("\ufeff").removesuffix("\0")


def _refuse_pictures(path: Path) -> None:
    refuse_foreign(path)
    if is_picture(path):
        kind = "a Universal VTT map" if is_vtt(path) else "a picture"
        raise ChaseError(
            f'"{path.name}" is {kind}, not a scenario. To run a chase on it, drop it on the window, '
            'or name it after "map:" in a scenario.'
        )


def _unreadable(error: Any, data: bytes) -> tuple[int, str]:
    line = data.count(b"\n", 0, error.position) + 1
    if error.encoding == "unicode" and error.character:
        return line, (
            f"there is a control character (U+{error.character:04X}) on or near this line. "
            "Take it out, and save the file as UTF-8 plain text."
        )
    return line, "this is not UTF-8 text. Open the file in a text editor and save it as UTF-8."


class _Anchored(NamedTuple):
    node: Node
    values: int
    characters: int
    levels: int


class _Open(Struct):
    """A list or mapping whose end has not been read."""

    start: Any  # its event
    values_before: int
    characters_before: int
    children: list[Node] = []
    levels: int = 0  # of its deepest child


class _Builder:
    """Turns events into nodes. An alias shares its anchor's node, but counts as a full copy."""

    def __init__(self, source: Source, lines: list[str], lenient: bool) -> None:
        self.root: Node | None = None
        self._source = source
        self._lines = lines
        self._lenient = lenient
        self._open: list[_Open] = []
        self._anchors: dict[str, _Anchored] = {}
        self._values = 0
        self._characters = 0

    @property
    def open_bracket(self) -> int | None:
        """The line of the { or [ that the parser is inside."""
        return _line(self._open[-1].start) if self._open and self._open[-1].start.flow_style else None

    def take(self, event: Any) -> None:
        if getattr(event, "tag", None) not in _HARMLESS_TAGS and not self._lenient:
            raise self._error(event, "text that starts with ! needs quotes around it.")
        if isinstance(event, yaml.ScalarEvent):
            self._count(event, 1, len(event.value), 0)
            node = Node(self._source, _line(event), event.value, self._comment(event))
            self._finish(event, _Anchored(node, 1, len(event.value), 0))
        elif isinstance(event, yaml.AliasEvent):
            anchored = self._aliased(event)
            self._count(event, anchored.values, anchored.characters, anchored.levels)
            self._place(anchored)
        elif isinstance(event, yaml.CollectionStartEvent):
            self._count(event, 1, 0, 1)
            self._open.append(_Open(event, self._values - 1, self._characters))
        elif isinstance(event, yaml.CollectionEndEvent):
            done = self._open.pop()
            is_list = isinstance(event, yaml.SequenceEndEvent)
            content = done.children if is_list else _mapping(done.children, self._lenient)
            node = Node(self._source, _line(done.start), content)
            size = self._values - done.values_before, self._characters - done.characters_before
            self._finish(done.start, _Anchored(node, *size, done.levels + 1))

    def _error(self, event: Any, message: str) -> ChaseError:
        return self._source.error(_line(event), message)

    def _count(self, event: Any, values: int, characters: int, levels: int) -> None:
        self._values += values
        self._characters += characters
        if self._values > MOST_VALUES:
            raise self._error(
                event, f"the file has more than {MOST_VALUES:,} values (an alias counts in full at each use)."
            )
        if self._characters > MOST_CHARACTERS:
            raise self._error(event, f"aliases repeat the text to more than {MOST_CHARACTERS:,} characters.")
        if len(self._open) + levels > MOST_LEVELS:
            raise self._error(event, _TOO_DEEP)

    def _aliased(self, event: Any) -> _Anchored:
        if any(parent.start.anchor == event.anchor for parent in self._open):
            raise self._error(event, f"the alias *{event.anchor} is inside the very thing that it names.")
        if event.anchor not in self._anchors:
            raise self._error(
                event,
                f"*{event.anchor} needs an anchor &{event.anchor} further up. "
                "Text that starts with * needs quotes around it.",
            )
        return self._anchors[event.anchor]

    def _comment(self, event: Any) -> str:
        mark = event.end_mark
        if event.style or mark.line >= len(self._lines):
            return ""
        comment = _COMMENT.match(self._lines[mark.line], mark.column)
        return comment[1].rstrip() if comment else ""

    def _finish(self, event: Any, anchored: _Anchored) -> None:
        if event.anchor:
            self._anchors[event.anchor] = anchored
        self._place(anchored)

    def _place(self, anchored: _Anchored) -> None:
        if self._open:
            parent = self._open[-1]
            parent.children.append(anchored.node)
            parent.levels = max(parent.levels, anchored.levels)
        elif anchored.node.content != "":
            if self.root is not None:
                raise anchored.node.error("a second document starts here, after ---. A file holds only one.")
            self.root = anchored.node


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _mapping(children: list[Node], lenient: bool) -> dict[str, Entry]:
    own: dict[str, Entry] = {}
    merged: dict[str, Entry] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        text = key.text("a key")
        if re.match(f"-?{NO_BREAK}", text):
            raise key.error(NO_BREAK_ADVICE)
        if text == "<<":
            for other in value.items():
                if not isinstance(other.content, dict):
                    raise key.error('"<<" takes the alias of something with keys, as in "<<: *guard".')
                for fold, entry in other.content.items():
                    merged.setdefault(fold, Entry(entry.key, entry.value, merged=True))
        elif (fold := folded(text)) in own:
            if lenient and isinstance(value.content, str) and value.content == own[fold].value.content:
                continue
            advice = ' A new entry in a list starts with "- ".' if fold in ("name", "title", "from") else ""
            raise key.error(
                f"{quoted(text)} is given twice; the first is on line {own[fold].key.line}.{advice}"
            )
        else:
            own[fold] = Entry(key, value)
    return merged | own
