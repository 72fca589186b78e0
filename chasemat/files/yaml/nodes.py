"""A YAML file's values, each with its line. Every scalar is text until its key says what it is."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from chasemat.core.checks import Check, unknown_skills
from chasemat.core.errors import ChaseError
from chasemat.core.frozen import Frozen
from chasemat.core.reading import values
from chasemat.core.reading.values import Doubt, worth_telling
from chasemat.core.reading.words import UnknownWord, Word, choose, folded, quoted, unknown
from chasemat.core.scenario import Map
from chasemat.files.pictures.opening import Progress, unwatched
from chasemat.files.yaml.style import Beside, Bonus

T = TypeVar("T")
Default = TypeVar("Default")


class Source(Frozen):
    """The file being read, and the list that gathers its warnings."""

    path: Path
    warnings: list[str] = []
    # Whether these deserve a warning depends on the rest of the scenario.
    doubts: "list[tuple[Node, Doubt]]" = []
    checks: "list[tuple[Node, Check]]" = []
    progress: Progress = unwatched  # is told how far each map has been opened
    maps: dict[Path, Map | None] = {}  # the maps that have been read so far
    to_edit: bool = False  # a picture that cannot be opened gets a stand-in

    def say(self, line: int, message: str) -> str:
        return f"{self.path.name}, line {line}: {message}"

    def error(self, line: int, message: str) -> ChaseError:
        return ChaseError(self.say(line, message))

    def weigh_doubts(self, skills: Collection[str]) -> None:
        """Give the warnings that depend on the whole scenario. `skills` are those that any sheet has."""
        for node, doubt in worth_telling(self.doubts):
            node.warn(doubt.message)
        for node, check in self.checks:
            for warning in unknown_skills(check, skills):
                node.warn(warning)


class NoFile(Source):
    """Text that a form or a save holds."""

    path: Path = Path()

    def say(self, line: int, message: str) -> str:
        return message


class Entry(NamedTuple):
    key: "Node"
    value: "Node"
    merged: bool = False  # it came through a merge key


class Node(Frozen):
    source: Source
    line: int
    content: "str | list[Node] | dict[str, Entry]"  # a mapping's keys are folded
    comment: str = ""  # what followed an unquoted scalar on its line, from the # on

    @classmethod
    def of(cls, value: Any, source: Source, line: int = 0) -> "Node":
        """What reading would find if this value were written to a file. A node inside it stays as it is."""
        if isinstance(value, Node):
            return value
        part = partial(cls.of, source=source, line=line)
        if isinstance(value, Mapping):
            return cls(source, line, {folded(key): Entry(part(key), part(value[key])) for key in value})
        if value is None or isinstance(value, Beside):
            return cls(source, line, "")
        if isinstance(value, list | tuple):
            return cls(source, line, list(map(part, value)))
        return cls(source, line, f"{value:+}" if isinstance(value, Bonus) else str(value))

    def error(self, message: str) -> ChaseError:
        return self.source.error(self.line, message)

    def warn(self, message: str) -> None:
        self.source.warnings.append(self.source.say(self.line, message))

    def doubt(self, figure: str, doubt: Doubt | None) -> None:
        if doubt:
            named = not isinstance(self.source, NoFile)  # a form shows it at the figure's own field
            message = f"for {quoted(figure)}, {doubt.message}" if named else doubt.message
            self.source.doubts.append((self, doubt.replace(message=message)))

    def asks_for(self, check: Check) -> Check:
        """Note a check that was read here, so that a skill that nobody has gets a warning."""
        self.source.checks.append((self, check))
        return check

    def is_one_of(self, *words: str) -> bool:
        return isinstance(self.content, str) and self.content.strip().lower() in words

    @property
    def cut_short(self) -> bool:
        """Whether the comment looks like the rest of the text: "Guard #1", but not "Guard # the fat one"."""
        return bool(re.match(r"#[^\s#]|#\s*[0-9]+$", self.comment))

    @property
    def quoting_advice(self) -> str:
        whole = f"{self.content} {self.comment}".strip()
        return f"A # starts a comment; to keep it, put quotes around the value: {quoted(whole)}."

    @property
    def advice_if_cut(self) -> str:
        """To add to a message about this value, in case a # cut it short."""
        return f" {self.quoting_advice}" if self.cut_short else ""

    def text(self, key: str) -> str:
        if not isinstance(self.content, str):
            raise self.error(
                f"{key} takes a single value, not a list or more keys. "
                "If this is text with brackets or a colon in it, put quotes around it."
            )
        return self.content

    @property
    def lines(self) -> str:
        """As text: YAML makes keys of lines such as "Speed: 30 ft." that are pasted with no | before them."""
        if isinstance(self.content, str):
            return self.content
        if isinstance(self.content, list):
            return "\n".join(item.lines for item in self.content)
        return "\n".join(f"{key.lines}: {value.lines}" for key, value, _ in self.content.values())

    def read(self, key: str, convert: Callable[[str], T]) -> T:
        text = self.text(key)
        try:
            return convert(text)
        except UnknownWord as error:
            raise self.error(str(error)) from None
        except ChaseError as error:
            raise self.error(f"{key}: {error}") from None

    def items(self) -> "list[Node]":
        """A list's items, without the empty ones. Anything else is a list of one."""
        items = self.content if isinstance(self.content, list) else [self]
        return [item for item in items if not item.is_one_of("", "~", "null")]

    def path(self, key: str) -> Path:
        """The file that this names, relative to the file that names it."""
        # Windows takes either slash, and a scenario typed there should open anywhere.
        typed = self.read(key, values.one_line).replace("\\", "/")
        return Path.home() / typed[2:] if typed.startswith("~/") else self.source.path.parent / typed


class Fields:
    """A mapping whose keys are all known. A missing or empty value gives the default."""

    def __init__(
        self,
        node: Node,
        what: str,
        keys: Sequence[str],
        example: str,
        spellings: Mapping[str, str] | None = None,
    ) -> None:
        if not isinstance(node.content, dict):
            found = quoted(node.content) if isinstance(node.content, str) else "a list"
            raise node.error(
                f'{what} is made of keys and values, such as "{example}" with a space after the colon, '
                f"but this is {found}."
            )
        self.whole = node
        self.what = what
        self.implied: dict[str, Node] = {}  # values from a stat block or the like, for keys left out
        by_fold = {folded(key): key for key in keys}
        by_fold |= {folded(other): key for other, key in (spellings or {}).items()}
        self._entries: dict[str, Entry] = {}
        for fold, entry in node.content.items():
            if fold not in by_fold:
                raise entry.key.error(_unknown_key(entry, what, keys))
            key = by_fold[fold]
            first = self._entries.get(key)
            if first and not first.merged and not entry.merged:
                raise entry.key.error(f"{key} is given twice; the first is on line {first.key.line}.")
            if not first or not entry.merged:
                self._entries[key] = entry

    @classmethod
    def of(cls, given: Mapping[str, Any], source: Source | None = None) -> "Fields":
        """Keys and values that come from no file. Their warnings gather in `whole.source`."""
        return cls(Node.of(given, source or NoFile()), "", list(given), "")

    def imply(self, by: Node, texts: Mapping[str, str]) -> None:
        self.implied |= {key: by.replace(content=text) for key, text in texts.items() if text}

    def node(self, key: str, *nothing: str) -> Node | None:
        """The key's value, unless it is empty or one of the words for `nothing`."""
        return self.typed(key, *nothing) if self.typed(key) else self.implied.get(key)

    def typed(self, key: str, *nothing: str) -> Node | None:
        """Like `node`, but a value that is only implied does not count."""
        entry = self._entries.get(key)
        if entry is None:
            return None
        if entry.value.is_one_of("") and entry.value.cut_short:
            entry.value.warn(f"{key} is empty. {entry.value.quoting_advice}")
        return None if entry.value.is_one_of("", "~", "null", *nothing) else entry.value

    def require(self, key: str) -> Node:
        if node := self.node(key):
            return node
        raise self.missing(key)

    def missing(self, key: str) -> ChaseError:
        node = self._entries[key].value if key in self._entries else self.whole
        return node.error(f'{self.what} needs "{key}".{node.advice_if_cut}')

    def is_merged(self, key: str) -> bool:
        return self._entries[key].merged

    def get(self, key: str, convert: Callable[[str], T], default: Default, *nothing: str) -> T | Default:
        node = self.node(key, *nothing)
        # A word processor curls the quotes that YAML would have taken off.
        return node.read(key, lambda text: convert(_uncurled(text))) if node else default

    def number(self, key: str, least: int, most: int, default: int) -> int:
        return self.get(key, lambda text: values.whole_number(text, least, most), default)

    def flag(self, key: str) -> bool:
        return self.get(key, values.yes_no, False)

    def choice(self, key: str, words: Iterable[Word], default: Default, *nothing: str) -> Word | Default:
        return self.get(key, lambda text: choose(key, text, words), default, *nothing)

    def words(self, key: str, what: str, words: Collection[Word], *nothing: str) -> tuple[Word, ...]:
        """Any number of these words, in a list or between commas. `what` is one of them, in a message."""

        def listed(text: str) -> list[Word]:
            return [choose(what, word.strip(), words) for word in text.split(",") if word.strip()]

        items = node.items() if (node := self.node(key, *nothing)) else []
        return tuple(dict.fromkeys(word for item in items for word in item.read(key, listed)))

    def text_node(self, key: str) -> Node | None:
        entry = self._entries.get(key)
        return entry.value if entry else None

    def text(self, key: str, convert: Callable[[str], str], default: str = "") -> str:
        """Text for people to read, where even "null" is a word."""
        node = self.text_node(key)
        if node and node.cut_short:
            node.warn(f"{key} stops at the #. {node.quoting_advice}")
        return node.read(key, convert) if node and not node.is_one_of("") else default

    def warn_unused(self, key: str, reason: str) -> None:
        if self.typed(key, "none"):
            self._entries[key].key.warn(f"{key} has no effect {reason}.")


def _uncurled(text: str) -> str:
    text = text.strip()
    return text[1:-1] if text[:1] in ("“", "‘", "„") and text[-1] in ("”", "’", "“") else text


def _unknown_key(entry: Entry, what: str, keys: Sequence[str]) -> str:
    key = entry.key.text("a key")
    if ":" in key:
        return f"unknown key {quoted(key)}. Put a space after the colon."
    message = unknown("key", key, keys, f"{what.capitalize()} takes")
    if entry.value.is_one_of(""):
        return f"{message} (Inside braces, text with a comma in it needs quotes.)"
    return message
