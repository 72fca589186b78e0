"""The forms for a scenario's own keys: its words, and the options of its rules."""

from collections.abc import Callable, Sequence
from typing import Any

from chasemat.core.scenario import Scenario
from chasemat.files.scenario.keyed import CommonKey, is_used, names, read_keys
from chasemat.files.scenario.scenario_keys import RULES, scenario_keys
from chasemat.files.yaml.nodes import Fields, Node
from chasemat.rules import rules_of
from chasemat.ui.dialogs.form import Row
from chasemat.ui.forms.keyed import KeyedForm
from chasemat.ui.screen import Host

_STORY, _LAND = ("title", "summary", "notes"), ("land", "weather", "tightness")
_BREAK = "¶"

Done = Callable[[Scenario], object]


def _keys(scenario: Scenario, wanted: Callable[[CommonKey[Any]], bool]) -> list[CommonKey[Any]]:
    rules = rules_of(scenario).KEYS
    return [
        key for key in scenario_keys(rules) if is_used(key, rules) and rules.shows(key.name) and wanted(key)
    ]


def _written(key: CommonKey[Any], value: Any) -> str:
    return "" if value is None else key.write(value)


class _KeysForm(KeyedForm[Scenario]):
    def __init__(
        self, app: Host, title: str, scenario: Scenario, keys: Sequence[CommonKey[Any]], done: Done
    ) -> None:
        self._keys = keys
        texts = {key.name: self.text_of(key, scenario[key]) for key in keys}
        rows = [
            Row(key.name, key.label, {word: _written(key, value) for word, value in key.choices.items()})
            for key in keys
        ]
        super().__init__(app, title, scenario, rows, texts, lambda changed: changed and done(changed))

    def text_of(self, key: CommonKey[Any], value: Any) -> str:
        return _written(key, value)

    def from_node(self, node: Node) -> Scenario:
        fields = Fields(node, "a scenario", names(self._keys), "")
        return read_keys(fields, self.scenario, self._keys, rules_of(self.scenario).KEYS)

    def hint(self) -> str:
        return " ".join(filter(None, (self.words, *(key.hint for key in self._keys))))


class StoryForm(_KeysForm):
    note_lines = 8

    def __init__(self, app: Host, scenario: Scenario, done: Done) -> None:
        super().__init__(app, "Title and notes", scenario, _keys(scenario, lambda k: k.name in _STORY), done)
        self.size = 1400, self.size[1]

    def text_of(self, key: CommonKey[Any], value: Any) -> str:
        return str(value).replace("\n", _BREAK)

    def texts(self) -> dict[str, str]:
        label = self.rows[-1].label
        typed = self.values[label].replace(_BREAK, "\n")
        notes = self.scenario.notes if self.values[label] == self._as_opened[label] else typed
        return super().texts() | {"notes": notes}

    def takes(self, label: str, pasted: str) -> bool:
        """Paragraphs that are pasted into the notes go after what is there, and keep their breaks."""
        lines = pasted.strip().splitlines()
        if taken := label == self.rows[-1].label and len(lines) > 1:
            self._put(label, _BREAK.join([*filter(None, [self.values[label]]), *lines]))
        return taken

    def hint(self) -> str:
        return self.texts()["notes"] or "The summary shows on the start screen. The notes are for you alone."


class OptionsForm(_KeysForm):
    """Every key with a label that no other form shows."""

    def __init__(self, app: Host, scenario: Scenario, done: Done) -> None:
        elsewhere = (*_STORY, *_LAND, RULES.name)
        keys = _keys(scenario, lambda key: bool(key.label) and key.name not in elsewhere)
        super().__init__(app, f"Options under {rules_of(scenario).KEYS.called}", scenario, keys, done)
