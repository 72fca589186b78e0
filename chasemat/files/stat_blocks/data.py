"""A tool's JSON or YAML, looked into by paths such as "system.attributes.hp.max"."""

import json
import re
from collections.abc import Iterator

from chasemat.core.frozen import Frozen
from chasemat.core.reading import values
from chasemat.core.reading.words import folded, quoted
from chasemat.files.stat_blocks.block import Unreadable
from chasemat.files.yaml.nodes import Node, NoFile

_NOTHING = Node(NoFile(), 0, "")


class Misfit(Unreadable):
    """A value that is not of the kind that its tool keeps there."""

    def __init__(self, data: "Data", cause: str) -> None:
        super().__init__(f"{quoted('.'.join(data.path))} {cause}.", data.node.line)
        self.path = data.path


def from_json(text: str) -> "Data":
    """Its values have no lines."""
    try:
        return Data(Node.of(json.loads(text, parse_int=str, strict=False), NoFile()))
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at")
        raise Unreadable(f"this is not valid JSON ({cause}). Was all of it copied?", error.lineno) from None
    except RecursionError:
        raise Unreadable("its lists and keys are nested too deeply.") from None


class Data(Frozen):
    """One value, and the path to it. It is false where there is no value."""

    node: Node = _NOTHING
    path: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.node.content) and not self.node.is_one_of("", "~", "null")

    def __getitem__(self, paths: str) -> "Data":
        """The value at the first of these paths, parted by spaces, that has one. The path . is itself."""
        found = (self.along(*filter(None, path.split("."))) for path in paths.split())
        return next(filter(None, found), Data())

    def along(self, *steps: str) -> "Data":
        """Keys match in any spelling, and a number is a place in a list."""
        if not steps:
            return self
        step, content, node = steps[0], self.node.content, _NOTHING
        if isinstance(content, dict) and folded(step) in content:
            node = content[folded(step)].value
        elif isinstance(content, list) and step.isdigit() and int(step) < len(content):
            node = content[int(step)]
        found = Data(node, (*self.path, step))
        if step.endswith("_json") and found.text:  # Open5e's own files keep some JSON as text
            found = from_json(found.text).replace(path=found.path)
        return found.along(*steps[1:])

    @property
    def text(self) -> str:
        """Empty for a list or a mapping."""
        return self.node.content.strip() if self and isinstance(self.node.content, str) else ""

    @property
    def is_list(self) -> bool:
        return isinstance(self.node.content, list)

    @property
    def is_true(self) -> bool:
        return self.node.is_one_of("true")

    def items(self) -> "list[Data]":
        """A list's items. Any other value is a list of one."""
        items = (
            [self.along(str(place)) for place in range(len(self.node.content))] if self.is_list else [self]
        )
        return list(filter(None, items))

    def pairs(self) -> "Iterator[tuple[str, Data]]":
        """A mapping's keys as they are spelled, with the values of those that have one."""
        if isinstance(self.node.content, dict):
            for key, value, _ in self.node.content.values():
                if found := Data(value, (*self.path, str(key.content))):
                    yield found.path[-1], found

    def words(self) -> str:
        """All the text in it."""
        parts = self.items() if self.is_list else [value for _, value in self.pairs()]
        return self.text or " ".join(part.words() for part in parts)

    def number(self, most: int = values.MOST_BONUS) -> int:
        """0 where there is no value. A remark in brackets may follow it."""
        found = re.fullmatch(r"([+-]?) ?([0-9]{1,9})(?:\.0)?(?: ?\(.*\))?", values.signs(self.text))
        if found and int(found[2]) <= most:
            return int(found[1] + found[2])
        if self:
            value = quoted(self.text) if self.text else "a list or more keys"
            raise Misfit(self, f"is {value}, where a whole number up to {most:,} should be")
        return 0
