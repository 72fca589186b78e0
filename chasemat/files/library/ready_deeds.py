"""The ready-made shots, spells and other deeds."""

from functools import cache
from typing import NamedTuple, get_args

from chasemat.core.effects import Effect
from chasemat.core.reading import values
from chasemat.core.scenario import MOST_FIGURES
from chasemat.files.disk import bundled
from chasemat.files.scenario.effect_keys import read_effect
from chasemat.files.yaml.nodes import Fields, Source
from chasemat.files.yaml.reader import read_yaml
from chasemat.rules.kit.deed_events import DeedKind

_KEYS = ("kind", "name", "effect", "helps", "targets")
_KINDS: tuple[DeedKind, ...] = get_args(DeedKind)


class ReadyDeed(NamedTuple):
    kind: DeedKind
    name: str
    effect: Effect
    helps: bool = False  # it is meant for friends
    targets: int = 1  # how many it usually has


@cache
def ready_deeds() -> tuple[ReadyDeed, ...]:
    items = read_yaml(Source(bundled.DEEDS)).items()
    return tuple(_deed(Fields(item, "a deed", _KEYS, "name: Sleep")) for item in items)


def _deed(fields: Fields) -> ReadyDeed:
    name = fields.text("name", values.name)
    effect = read_effect(fields.node("effect"), "deed").named(name)
    kind = fields.choice("kind", _KINDS, _KINDS[-1])
    return ReadyDeed(kind, name, effect, fields.flag("helps"), fields.number("targets", 1, MOST_FIGURES, 1))
