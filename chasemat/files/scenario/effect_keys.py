"""Reading and writing an effect: a card's, or an obstacle's failure."""

import re
from typing import Any, get_args

from chasemat.core.effects import MOST_TURNS, Effect
from chasemat.core.errors import ChaseError
from chasemat.core.reading import movement, values
from chasemat.core.reading.words import quoted
from chasemat.core.scenario import RANGES
from chasemat.core.terrain import Tightness
from chasemat.files.yaml.nodes import Fields, Node
from chasemat.files.yaml.style import Bare, Inline, changed
from chasemat.rules import RULE_SETS
from chasemat.rules.keys import Places

CARD_EFFECTS = ("gain", "tightness", "next_check", "opponent_loses_action", "held", "out")
OBSTACLE_EFFECTS = ("fatigue", "out", "stop", "held", "lose")
MOST_GAIN = len(RANGES) - 1
MOST_NEXT_CHECK = 20
MOST_FATIGUE = 99
MOST_FEET = 10_000
TIGHTNESSES: tuple[Tightness, ...] = get_args(Tightness)


def read_card_effect(node: Node | None) -> Effect:
    if node is None:
        return Effect()
    fields = _fields(node, CARD_EFFECTS, "gain: 1", "{gain: 0}")
    return Effect(
        tightness=fields.choice("tightness", TIGHTNESSES, None),
        next_check=fields.number("next_check", -MOST_NEXT_CHECK, MOST_NEXT_CHECK, 0),
        opponent_loses_action=fields.flag("opponent_loses_action"),
        gain=fields.number("gain", -MOST_GAIN, MOST_GAIN, 0),
        held=fields.number("held", 0, MOST_TURNS, 0),
        out=fields.flag("out"),
    )


def read_failure(node: Node, places: Places) -> Effect:
    if node.is_one_of("none", "nothing"):
        return Effect()
    fields = _fields(node, OBSTACLE_EFFECTS, "stop: yes", "{lose: 0}")
    effect = Effect(
        fatigue=fields.number("fatigue", 0, MOST_FATIGUE, 0),
        out=fields.flag("out"),
        stop=fields.flag("stop"),
        held=fields.number("held", 0, MOST_TURNS, 0),
        lose=fields.get("lose", lambda text: _feet(text, places), 0),
    )
    if (lose := fields.node("lose")) and effect.lose:
        if not places.in_feet and lose.text("lose").strip().isdigit():
            lose.warn(
                f'lose: {effect.lose} is read as feet. Write "{effect.lose} ft", or "{effect.lose} spaces".'
            )
        elif effect.lose < places.feet_per_space:
            lose.warn(f"lose: {effect.lose} ft is less than a space of {places.feet(1)}, so nothing is lost.")
        elif effect.out or effect.stop or effect.held:
            lose.warn("lose has no effect beside out, stop or held, which end the move.")
    return effect


def _fields(node: Node, keys: tuple[str, ...], example: str, nothing: str) -> Fields:
    words = [rules.FATIGUE for rules in RULE_SETS.values() if rules.FATIGUE and "fatigue" in keys]
    fields = Fields(node, "an effect", keys, example, dict.fromkeys(words, "fatigue"))
    if not any(fields.node(key) for key in keys):
        raise node.error(f"this effect is empty. If nothing happens, write {nothing}.")
    return fields


def _feet(text: str, places: Places) -> int:
    if spaces := re.fullmatch(r"\s*(\S+?)\s*(?:spaces?|squares?)\s*", text, re.IGNORECASE):
        return values.whole_number(spaces[1], 0, MOST_FEET // places.feet_per_space) * places.feet_per_space
    feet = movement.feet(text)
    if feet is None and not text.strip().lstrip("+-").isdigit():
        raise ChaseError(f'{quoted(text)} is not a distance, such as "30 ft".')
    return values.whole_number(text if feet is None else str(int(feet)), 0, MOST_FEET)


def write_effect(effect: Effect, nothing: str = "gain") -> Inline:
    keys: dict[str, Any] = changed(effect, Effect(), *dict.fromkeys((*CARD_EFFECTS, *OBSTACLE_EFFECTS)))
    if effect.lose:
        keys["lose"] = Bare(f"{effect.lose} ft")
    return Inline(keys or {nothing: 0})
