"""Reading a stat block of any kind: printed or stored, and pasted, in a file or under a scenario's key."""

import re
from contextlib import suppress
from pathlib import Path

from chasemat.core.errors import ChaseError
from chasemat.core.reading.words import folded
from chasemat.files.stat_blocks.block import StatBlock, Unreadable, several
from chasemat.files.stat_blocks.data import Data, Misfit, from_json
from chasemat.files.stat_blocks.printed import read_printed
from chasemat.files.stat_blocks.tools import creatures_in, read_data, tool_of
from chasemat.files.yaml.nodes import Node, NoFile, Source
from chasemat.files.yaml.reader import parse_yaml, read_text

MOST_BYTES = 8 * 1024 * 1024  # a character from Foundry comes with the text of all its spells
_ALWAYS_BLOCKS = (".md", ".markdown", ".txt", ".html", ".htm")
_DATA_FILES = (".json", ".yaml", ".yml")

_FENCE = re.compile(r"(?ms)^([ \t>]*)(?:```+|~~~+) ?statblock[ \t]*\n(.*?)(?:^[ \t>]*(?:```|~~~)|\Z)")
_WHOLE_FENCE = re.compile(r"(?s)\s*```+ ?(?:json|ya?ml)[ \t]*\n(.*?)```+\s*")
_FRONT_MATTER = re.compile(r"(?ms)\s*^---[ \t]*\n(.*?)^---[ \t]*$")
_JSON = re.compile(r'\A[\s\[]*\{\s*["“\'}]|(?:"\w+" ?:[^\n]{0,200}?,\s*){2}"\w+" ?:')
_OF_A_PLUG_IN = re.compile(r'(?m)^[ \t]*"?(?:statblock"?: *"?true|abilityMods"?:|stats"?:\s*[\[-])')
_FIRST_KEY = re.compile(r"[\s-]*[\w.]+:\s")
_YAML = re.compile(r'(?m)^[ \t]*"?(?:layout|monster|system|_id|[a-z]+_[a-z_]*[a-z])"?:(?:\s|$)')
# The lines of a printed block under which a GM may have typed further keys.
_LISTS = ("skills", "saves", "savingthrows", "abilities", "abilityscores", "stats")


class _Excerpt(NoFile):
    """YAML that is part of a stat block's text."""

    def error(self, line: int, message: str) -> ChaseError:
        return Unreadable(message, line)


def read_stat_block(pasted: str) -> StatBlock:
    """Raises ChaseError, which names no file or line, unless this is one stat block."""
    text = _tidied(pasted)
    data = _data_in(text)
    if data is None:
        return read_printed(pasted)
    try:
        return read_data(data)
    except Misfit as misfit:
        if not misfit.line:  # JSON is YAML too, and that reader keeps lines
            with suppress(ChaseError):
                misfit.line = _yaml(text, 0).along(*misfit.path).node.line
        raise


def is_stored(pasted: str) -> bool:
    """Whether it is a tool's JSON or YAML, be it one that can be read or not."""
    try:
        return _data_in(_tidied(pasted)) is not None
    except ChaseError:
        return True


def read_stats(node: Node) -> StatBlock:
    """The value of a figure's `stats`. Its errors name the file and the line."""
    try:
        if isinstance(node.content, str):
            return read_stat_block(node.content)
        data = Data(node)
        return read_printed(node.lines) if _is_printed(node) and not _is_a_tools(data) else read_data(data)
    except ChaseError as refusal:
        line = refusal.line if isinstance(refusal, Unreadable) else 0
        if isinstance(node.content, str):  # text of several lines starts under its |
            line = node.line + line * ("\n" in node.content)
        raise node.source.error(line or node.line, f"stats: {refusal}") from None


def read_block_file(path: Path) -> tuple[StatBlock, str]:
    """The block, and its text. Its errors name the file and the line."""
    source = Source(path)
    text = read_text(source, MOST_BYTES, "a stat block")
    if not text.strip():
        raise source.error(1, "the file is empty.")
    try:
        return read_stat_block(text), text
    except ChaseError as refusal:
        line = refusal.line if isinstance(refusal, Unreadable) else 0
        raise source.error(line or 1, str(refusal)) from None


def is_block_file(path: Path) -> bool:
    """Whether the user means a stat block by this file, rather than a scenario or a picture."""
    if path.suffix.lower() not in (*_ALWAYS_BLOCKS, *_DATA_FILES) or not path.is_file():
        return False
    is_yaml = path.suffix.lower() in (".yaml", ".yml")
    try:
        text = read_text(Source(path), MOST_BYTES, "a stat block")
    except ChaseError:
        return not is_yaml
    if re.search(r'(?im)^[ \t]*figures ?:|"figures" ?:', text):
        return False
    if not is_yaml or _OF_A_PLUG_IN.search(text):
        return True
    with suppress(ChaseError):
        return _is_a_tools(_data_in(_tidied(text)) or Data())
    return False  # more likely a scenario with a slip in it


def _is_a_tools(data: Data) -> bool:
    return any(map(tool_of, creatures_in(data)))


def _is_printed(node: Node) -> bool:
    """Whether these keys are only the labels of a printed block, and not a tool's."""
    if isinstance(node.content, str):
        return not re.fullmatch(r"[+-]?[0-9]+", node.content)
    if isinstance(node.content, list):
        return all(map(_is_printed, node.content))
    for key, value in Data(node).pairs():
        if re.search(r"[a-z]_[a-z]|^[a-z]+[A-Z]", key) or key in ("layout", "monster", "extends"):
            return False
        if (
            len(node.content) == 1 and not value.text and folded(key) not in ("speed", "movement", *_LISTS)
        ):  # the lines under its name
            return _is_printed(value.node)
        is_flat = folded(key) in _LISTS and all(each.text for _, each in value.pairs())
        if value.is_list:
            is_flat = all(each.text and _is_printed(each.node) for each in value.items())
        if not (value.text or is_flat):
            return False
    return True


def _tidied(pasted: str) -> str:
    if len(pasted) > MOST_BYTES:
        raise Unreadable("this is far too long. Give one creature's stat block.")
    # Text from a web page is indented with no-break spaces.
    return re.sub(r"\r\n?", "\n", pasted).replace("\ufeff", "").replace("\xa0", " ")


def _data_in(text: str) -> Data | None:
    """None if it is a printed block."""
    if fences := list(_FENCE.finditer(text)):
        if len(fences) > 1:
            raise several(len(fences))
        margin = re.escape(fences[0][1].rstrip())  # in a callout, each line starts with >
        body = re.sub(f"(?m)^{margin}", "", fences[0][2])
        found = _yaml(body, text.count("\n", 0, fences[0].start(2)))
        # A note may keep the numbers in its front matter, and have the fence only show them.
        if tool_of(found) or not _FRONT_MATTER.match(text):
            return found
        front = _front_matter(text)
        return front if front and tool_of(front) else found
    if whole := _WHOLE_FENCE.fullmatch(text):
        text = "\n" * text.count("\n", 0, whole.start(1)) + whole[1]
    if _FRONT_MATTER.match(text) and not _JSON.match(text):
        return _front_matter(text)
    if _JSON.match(text):
        return from_json(text)
    is_marked = _OF_A_PLUG_IN.search(text) or _YAML.search(text)
    try:
        data = _yaml(text, 0) if is_marked or _FIRST_KEY.match(text) else Data()
    except ChaseError:  # few printed blocks are valid YAML, though they may start like it
        if is_marked and not _JSON.search(text):
            raise
        data = Data()
    if _is_a_tools(data) or (is_marked and not _is_printed(data.node)):
        return data
    return from_json(text) if _JSON.search(text) else data if any(data["speed"].pairs()) else None


def _front_matter(text: str) -> Data | None:
    """Unless it only has a page's own keys, above a printed block."""
    front = _FRONT_MATTER.match(text)
    if not front or not _OF_A_PLUG_IN.search(front[1]):
        return None
    return _yaml(front[1], text.count("\n", 0, front.start(1)))


def _yaml(text: str, lines_before: int) -> Data:
    return Data(parse_yaml(_Excerpt(), "\n" * lines_before + text, lenient=True))
