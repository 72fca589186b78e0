"""Making a change in the text of a YAML file, so that its comments and all else stay as they were typed."""

from collections.abc import Callable, Iterator, Mapping
from difflib import SequenceMatcher
from typing import Any, NamedTuple

import yaml

from chasemat.core.reading.words import folded
from chasemat.files.yaml.reader import LOADER
from chasemat.files.yaml.style import Inline, to_yaml


class _Part(NamedTuple):
    """An entry of a mapping, or an item of a list, as it is to be."""

    place: int | None  # its position in the present text, or None if it is new
    key: str | None
    was: Any
    value: Any  # None if it is to go


class Patcher:
    """Aliases and merge keys can defeat it, so the caller must read the result back before trusting it."""

    def __init__(self, text: str, spellings: Mapping[str, str], placed: Callable[[Any], Any]) -> None:
        """`spellings` gives the key that each other name stands for. `placed` readies a value for writing."""
        self._text, self._placed = text, placed
        self._spellings = {folded(other): folded(key) for other, key in spellings.items()}

    def patched(self, was: dict[str, Any], keys: dict[str, Any], depth: int) -> str:
        """`was` is what the text says. Below `depth` levels, whatever has changed is written afresh."""
        root = yaml.compose(self._text, LOADER)
        return self._inside(0, len(self._text), root, was, keys, depth) or to_yaml(self._placed(keys))

    def _inside(self, start: int, end: int, node: Any, was: Any, value: Any, depth: int) -> str | None:
        """This stretch of text with the node's parts changed, or None if they do not match the values."""
        if not (depth and node.value):
            return None
        if isinstance(node, yaml.MappingNode) and isinstance(was, dict) and isinstance(value, dict):
            parts = list(self._entries(node, was, value))
        elif isinstance(node, yaml.SequenceNode) and isinstance(was, list) and isinstance(value, list):
            if len(was) != len(node.value):
                return None
            parts = list(_items(was, value))
        else:
            return None
        spans = self._spans(node)
        column = spans[0][0] - self._text.rfind("\n", 0, spans[0][0]) - 1
        between = ", " if node.flow_style else "\n" + " " * column
        text = ""
        for part in parts:
            gap = between
            if part.place and not node.flow_style:  # with any comments that stand above it
                gap = self._text[spans[part.place - 1][1] : spans[part.place][0]]
            if part.value is not None:
                text += gap + self._part(node, part, spans, between, depth)
            elif not node.flow_style:
                text += gap.rstrip()
        text = text.removeprefix(", ").lstrip()
        return self._text[start : spans[0][0]] + text + self._text[spans[-1][1] : end]

    def _part(self, node: Any, part: _Part, spans: list[tuple[int, int]], between: str, depth: int) -> str:
        comment = ""
        if part.place is not None:
            start, end = spans[part.place]
            child = node.value[part.place] if part.key is None else node.value[part.place][1]
            if part.value == part.was:
                return self._text[start:end]
            if inside := self._inside(start, end, child, part.was, part.value, depth - 1):
                return inside
            comment = self._text[self._end(child) : end]
        value = self._placed(part.value)
        if node.flow_style:
            return to_yaml((value,) if part.key is None else Inline({part.key: value}))[1:-2]
        first, *rest = to_yaml([value] if part.key is None else {part.key: value})[:-1].split("\n")
        return between.join([first + comment, *rest])

    def _entries(self, node: Any, was: dict[str, Any], keys: dict[str, Any]) -> Iterator[_Part]:
        unplaced = {folded(key): key for key in keys | was}
        for place, (typed, _) in enumerate(node.value):
            fold = folded(typed.value)
            key = unplaced.pop(fold, None) or unplaced.pop(self._spellings.get(fold, ""), None)
            # A key that neither has gives a default, or is one such as "stats" that gives other keys.
            yield _Part(place, key, was.get(key), keys.get(key)) if key else _Part(place, fold, "", "")
        for key in unplaced.values():
            if keys.get(key) != was.get(key):
                yield _Part(None, key, None, keys.get(key))

    def _spans(self, node: Any) -> list[tuple[int, int]]:
        """Where its parts lie. Outside brackets, each runs from its key or dash to the end of a line."""
        spans = []
        for part in node.value:
            first, last = part if isinstance(node, yaml.MappingNode) else (part, part)
            start, end = first.start_mark.index, self._end(last)
            if not node.flow_style:
                start = start if isinstance(node, yaml.MappingNode) else self._text.rfind("-", 0, start)
                end = f"{self._text}\n".index("\n", end)
            spans.append((start, end))
        return spans

    def _end(self, node: Any) -> int:
        if isinstance(node, yaml.ScalarNode) or node.flow_style:
            return len(self._text[: node.end_mark.index].rstrip())
        return self._end(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])


def _items(was: list[Any], items: list[Any]) -> Iterator[_Part]:
    changes = SequenceMatcher(None, list(map(repr, was)), list(map(repr, items)), autojunk=False)
    for _, first, end, new_first, new_end in changes.get_opcodes():
        new = iter(items[new_first:new_end])
        yield from (_Part(place, None, was[place], next(new, None)) for place in range(first, end))
        yield from (_Part(None, None, None, item) for item in new)
