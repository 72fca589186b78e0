"""A form whose fields are keys of a file. The file's own reader reads it, so both refuse and warn alike."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Generic, TypeVar

from chasemat.core.checks import Check, write_check
from chasemat.core.errors import ChaseError
from chasemat.core.frozen import Frozen
from chasemat.core.keys import Key
from chasemat.core.scenario import Scenario
from chasemat.files.scenario.parts import node_of, read_part
from chasemat.files.yaml.nodes import Node
from chasemat.rules import rules_of
from chasemat.ui.dialogs.dialog import Pick
from chasemat.ui.dialogs.form import Form, Row
from chasemat.ui.screen import Host

_T = TypeVar("_T")

CHECK = "Check"
NO_YES = {"no": "", "yes": "yes"}


class Slot(Frozen):
    """One key's place in a form."""

    name: str
    label: str
    options: Mapping[str, str] = {}  # each word's text in a file; "" leaves the key out

    @classmethod
    def of(cls, key: Key[Any]) -> "Slot":
        texts = {word: "" if value is None else key.write(value) for word, value in key.choices.items()}
        return cls(key.name, key.label, texts)

    def shown(self, text: str) -> str:
        if not self.options:
            return text
        words = {meaning: word for word, meaning in self.options.items()}
        return words.get(text) or words.get("") or next(iter(self.options))


def words(*each: str) -> dict[str, str]:
    return {word: word for word in each}


def labelled(scenario: Scenario, name: str, label: str) -> str:
    """The rule set's own word for a key, if it has one."""
    return rules_of(scenario).KEYS.labels.get(name, label)


class KeyedForm(Form, Generic[_T]):
    """A slot with no label is not shown. `done` gets what was read, or None from Remove, and may refuse."""

    note_lines = 3
    part = ""  # the scenario's key, of which it edits one item
    words = ""  # the hint

    def __init__(
        self,
        app: Host,
        title: str,
        scenario: Scenario,
        slots: Sequence[Slot],
        texts: Mapping[str, str],
        done: Callable[[_T | None], object],
        removable: bool = False,
        more: Sequence[Row] = (),  # rows that are not keys of this part
    ) -> None:
        self.scenario, self._done, self._removable = scenario, done, removable
        self.slots = [slot for slot in slots if slot.label]
        self._unshown = {s.name: texts[s.name] for s in slots if not s.label and s.name in texts}
        rows = [Row(s.label, s.shown(texts.get(s.name, "")), tuple(s.options)) for s in self.slots]
        super().__init__(app, title, [*rows, *more])
        self._as_written: dict[str, str] = {}  # checks, by the words that they are shown in
        self._warned: tuple[object, dict[str, str]] = (None, {})

    def texts(self) -> dict[str, str]:
        """The text of each field that is not blank, by its key."""
        typed = {s.name: s.options.get(self.values[s.label], self.values[s.label]) for s in self.slots}
        return self._unshown | {
            name: self._written(name, text) for name, text in typed.items() if text.strip()
        }

    def fill(self, texts: Mapping[str, str]) -> None:
        for slot in self.slots:
            self._put(slot.label, slot.shown(texts.get(slot.name, "")))

    def show_check(self, check: Check) -> None:
        """It is shown in the rule set's own terms, but stays as written unless the GM changes it."""
        shown = rules_of(self.scenario).KEYS.check_words(check)
        self.values[CHECK] = self._as_opened[CHECK] = shown
        self._as_written[shown] = write_check(check)

    def label_of(self, name: str) -> str:
        return next((slot.label for slot in self.slots if slot.name == name), name)

    def from_node(self, node: Node) -> _T:
        part: _T = read_part(self.scenario, self.part, node)
        return part

    def accept(self) -> None:
        self._done(self.from_node(self._node()))

    def so_far(self) -> _T | None:
        """What the form would give now, or None while it cannot be read."""
        with suppress(ChaseError):
            return self.from_node(self._node())
        return None

    def send_so_far(self) -> None:
        """A field that cannot be read counts as unchanged."""
        typed, self.values = self.values, dict(self.values)
        try:
            for _ in range(len(typed) + 1):
                try:
                    return self.accept()
                except ChaseError as problem:
                    label = str(problem).partition(": ")[0]
                    self.values[label] = self._as_opened.get(label, "")
        finally:
            self.values = typed

    def hint(self) -> str:
        return self.words

    def warnings(self) -> Mapping[str, str]:
        if self._warned[0] != self.values:
            node = self._node()
            with suppress(ChaseError):
                self.from_node(node)
            node.source.weigh_doubts({skill for sheet in self.scenario.figures for skill in sheet.skills})
            found = (warning.partition(": ") for warning in node.source.warnings)
            self._warned = (
                dict(self.values),
                {label: said for label, _, said in found if label in self.values},
            )
        return self._warned[1]

    def extras(self) -> Sequence[Pick]:
        return [Pick("Remove", partial(self.leave, self._remove), glyph="bin")] if self._removable else []

    def _written(self, name: str, text: str) -> str:
        return self._as_written.get(text, text) if self.label_of(name) == CHECK else text

    def _node(self) -> Node:
        texts = self.texts()
        return node_of(texts, {name: self.label_of(name) for name in texts})

    def _remove(self) -> None:
        self._done(None)
        self.dismiss()
