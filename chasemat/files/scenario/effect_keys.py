"""Reading and writing an effect by its declarations in rules/kit/effects.py."""

from functools import partial

from chasemat.core.effects import NOTHING, Effect
from chasemat.files.yaml.nodes import Fields, Node
from chasemat.files.yaml.style import Bare, Inline
from chasemat.rules import RULE_SETS, Cause, effect_parts, effects_of
from chasemat.rules.keys import Places

_EXAMPLES = {"card": "gain: 1", "obstacle": "stop: yes", "deed": "damage: 1d6"}


def read_effect(node: Node | None, cause: Cause, places: Places = Places()) -> Effect:  # noqa: B008
    if node is None:
        return NOTHING
    kinds = effects_of(cause)
    keys = [kind.key for kind in kinds]
    spellings = {kind.name(rules): kind.key for kind in kinds for rules in RULE_SETS.values()}
    fields = Fields(node, "an effect", keys, _EXAMPLES[cause], spellings)
    if not any(map(fields.node, keys)):
        raise node.error(f"this effect is empty. If nothing happens, write {{{keys[0]}: 0}}.")
    given = {
        kind.key: fields.get(kind.key, partial(kind.read_for, cause, places=places), None) for kind in kinds
    }
    effect = NOTHING.replace(**{key: value for key, value in given.items() if value})
    for kind, _ in effect_parts(effect):
        typed = fields.require(kind.key)
        if warning := kind.warning(typed.text(kind.key), effect, places):
            typed.warn(warning)
    return effect


def write_effect(effect: Effect, cause: Cause, places: Places = Places()) -> Inline:  # noqa: B008
    """An effect that does nothing is written as 0 of the first kind that its cause can have."""
    told = sorted(effect_parts(effect), key=lambda part: part[0].causes.get(cause, 0))
    texts = {kind.key: kind.write(value) + kind.unit(places) for kind, value in told} or {
        effects_of(cause)[0].key: "0"
    }
    return Inline({key: Bare(text) for key, text in texts.items()})
