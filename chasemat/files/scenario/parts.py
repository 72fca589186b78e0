"""One part of a scenario as the texts of its keys, so that a form is read just as a file is.

A key within another is named with a dot, as "failure.lose".
"""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from chasemat.core.keys import yes_or_no
from chasemat.core.phrases import capital
from chasemat.core.reading.words import folded
from chasemat.core.scenario import Scenario
from chasemat.files.scenario.keyed import CommonKey
from chasemat.files.scenario.scenario_keys import scenario_keys
from chasemat.files.yaml.nodes import Entry, Fields, Node, Source
from chasemat.rules import rules_of


class _Labelled(Source):
    """Its lines are the fields of a form, and a message begins with the label of the one that it is about."""

    labels: list[str] = []

    def say(self, line: int, message: str) -> str:
        if not line:
            return capital(message)
        return f"{self.labels[line - 1]}: {re.sub('^[a-z_]+: ', '', message)}"


def key_of(scenario: Scenario, name: str) -> CommonKey[Any]:
    return next(key for key in scenario_keys(rules_of(scenario).KEYS) if key.name == name)


def texts_of(scenario: Scenario, name: str, part: object, bare: str = "at") -> dict[str, str]:
    """What a file would say of one obstacle, card or the like. A lone value is that of the key `bare`."""
    key = key_of(scenario, name)
    assert key.dump
    listed = isinstance(key.default, tuple)
    written = key.dump(scenario.having(key, (part,) if listed else part))[name]
    written = written[0] if listed else written
    return flat_texts(written if isinstance(written, dict) else {bare: written})


def fields_of(texts: Mapping[str, str], label_of: Callable[[str], str]) -> Fields:
    """A form's texts, as if a file held them. Warnings gather in `whole.source`."""
    source = _Labelled(Path(), labels=[label_of(name) for name in texts])
    root = Node(source, 0, {})
    for line, (name, text) in enumerate(texts.items(), 1):
        *outer, last = name.split(".")
        inside = root.content
        for each in outer:
            assert isinstance(inside, dict)
            entry = Entry(Node(source, line, each), Node(source, line, {}))
            inside = inside.setdefault(folded(each), entry).value.content
        assert isinstance(inside, dict)
        inside[folded(last)] = Entry(Node(source, line, last), Node(source, line, text))
    return Fields(root, "", [name.partition(".")[0] for name in texts], "")


def read_part(scenario: Scenario, name: str, node: Node) -> Any:
    """Read one obstacle, card or the like, as the scenario's key of this name would."""
    key = key_of(scenario, name)
    assert key.load
    listed = isinstance(key.default, tuple)
    read = key.load(Fields.of({name: [node] if listed else node}, node.source), scenario)
    assert read
    return read[0] if listed else read


def flat_texts(written: Mapping[str, Any]) -> dict[str, str]:
    texts: dict[str, str] = {}
    for name, value in written.items():
        if isinstance(value, dict):
            texts |= {f"{name}.{inner}": text for inner, text in flat_texts(value).items()}
        elif isinstance(value, bool):
            texts[name] = yes_or_no(value)
        elif value is not None:
            texts[name] = ", ".join(map(str, value)) if type(value) in (tuple, list) else str(value)
    return texts
