"""A form whose fields are keys of a file. The file's own reader reads it, so both refuse and warn alike."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar

from chasemat.core.checks import Check, write_check
from chasemat.core.errors import ChaseError
from chasemat.core.scenario import Scenario
from chasemat.files.scenario.parts import read_part
from chasemat.files.yaml.nodes import Node
from chasemat.rules import rules_of
from chasemat.ui.dialogs.dialog import Pick
from chasemat.ui.dialogs.form import Form, Row
from chasemat.ui.screen import Host

_T = TypeVar("_T")

CHECK = "Check"
NO_YES = {"no": "", "yes": "yes"}  # a blank text leaves the key out


def labelled(scenario: Scenario, name: str, label: str) -> str:
    """The rule set's own word for a key, if it has one."""
    return rules_of(scenario).KEYS.labels.get(name, label)


class KeyedForm(Form, Generic[_T]):
    """A row with no label is not shown. `done` gets what was read, or None from Remove, and may refuse."""

    note_lines = 3
    part = ""  # the scenario's key, of which it edits one item
    words = ""  # the hint

    def __init__(
        self,
        app: Host,
        title: str,
        scenario: Scenario,
        rows: Sequence[Row],
        texts: Mapping[str, str],
        done: Callable[[_T | None], object],
        removable: bool = False,
    ) -> None:
        self.scenario, self._done, self._removable = scenario, done, removable
        self._unshown = {row.name: texts[row.name] for row in rows if not row.label and row.name in texts}
        super().__init__(app, title, [row for row in rows if row.label], texts)
        self._as_written: dict[str, str] = {}  # checks, by the words that they are shown in
        self._warned: tuple[object, dict[str, str]] = (None, {})

    def texts(self) -> dict[str, str]:
        """The text of each field that is not blank, by its key."""
        typed = {name: self._written(name, text) for name, text in super().texts().items() if text.strip()}
        return self._unshown | typed

    def show_check(self, check: Check) -> None:
        """It is shown in the rule set's own terms, but stays as written unless the GM changes it."""
        shown = rules_of(self.scenario).KEYS.check_words(check)
        self.values[CHECK] = self._as_opened[CHECK] = shown
        self._as_written[shown] = write_check(check)

    def from_node(self, node: Node) -> _T:
        part: _T = read_part(self.scenario, self.part, node)
        return part

    def accept(self) -> None:
        self._done(self.from_node(self.fields().whole))

    def so_far(self) -> _T | None:
        """What the form would give now, or None while it cannot be read."""
        with suppress(ChaseError):
            return self.from_node(self.fields().whole)
        return None

    def send_so_far(self) -> None:
        self.leniently(self.accept)

    def hint(self) -> str:
        return self.words

    def warnings(self) -> Mapping[str, str]:
        if self._warned[0] != self.values:
            node = self.fields().whole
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

    def _remove(self) -> None:
        self._done(None)
        self.dismiss()
