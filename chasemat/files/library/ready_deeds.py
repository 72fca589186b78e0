"""The ready-made shots, spells and other deeds."""

from functools import cache
from typing import Literal, NamedTuple, get_args

from chasemat.core.effects import MOST_TURNS, Condition, Effect
from chasemat.core.prompts import EDGES
from chasemat.core.reading import values
from chasemat.core.scenario import MOST_FIGURES
from chasemat.files.disk import bundled
from chasemat.files.scenario.effect_keys import MOST_GAIN, MOST_NEXT_CHECK
from chasemat.files.yaml.nodes import Fields, Source
from chasemat.files.yaml.reader import read_yaml
from chasemat.rules.kit.deed_events import DeedKind

_CONDITION = ("rounds", "pace", "bonus", "edge", "flies")
_KEYS = ("kind", "name", "helps", "targets", "out", "held", "gain", *_CONDITION)
_KINDS: tuple[DeedKind, ...] = get_args(DeedKind)
_PACES: tuple[Literal["faster", "slower"], ...] = ("faster", "slower")


class ReadyDeed(NamedTuple):
    kind: DeedKind
    name: str
    effect: Effect
    helps: bool = False  # it is meant for friends
    targets: int = 1  # as a rule


@cache
def ready_deeds() -> tuple[ReadyDeed, ...]:
    items = read_yaml(Source(bundled.DEEDS)).items()
    return tuple(_deed(Fields(item, "a deed", _KEYS, "name: Sleep")) for item in items)


def _deed(fields: Fields) -> ReadyDeed:
    name = fields.text("name", values.name)
    condition = Condition(
        name,
        fields.number("rounds", 1, MOST_TURNS, 0),
        fields.choice("pace", _PACES, None),
        fields.number("bonus", -MOST_NEXT_CHECK, MOST_NEXT_CHECK, 0),
        fields.choice("edge", EDGES, None),
        fields.flag("flies"),
    )
    effect = Effect(
        gain=fields.number("gain", -MOST_GAIN, MOST_GAIN, 0),
        out=fields.flag("out"),
        held=fields.number("held", 0, MOST_TURNS, 0),
        condition=condition if condition.rounds else None,
    )
    kind = fields.choice("kind", _KINDS, _KINDS[-1])
    return ReadyDeed(kind, name, effect, fields.flag("helps"), fields.number("targets", 1, MOST_FIGURES, 1))
