"""Reading and writing an effect, by the declarations in rules/kit/effects.py."""

from functools import partial

from chasemat.core.effects import NOTHING, Effect
from chasemat.files.yaml.nodes import Fields, Node
from chasemat.files.yaml.style import Bare, Inline
from chasemat.rules import RULE_SETS
from chasemat.rules.keys import Places
from chasemat.rules.kit.effects import Source, effects_of, parts


def read_effect(node: Node | None, source: Source, places: Places = Places()) -> Effect:  # noqa: B008
    if node is None:
        return NOTHING
    kinds = effects_of(source)
    keys = [kind.key for kind in kinds]
    spellings = {kind.name(rules): kind.key for kind in kinds for rules in RULE_SETS.values()}
    fields = Fields(node, "an effect", keys, "gain: 1" if source == "card" else "stop: yes", spellings)
    if not any(map(fields.node, keys)):
        raise node.error(f"this effect is empty. If nothing happens, write {{{keys[0]}: 0}}.")
    given = {kind.key: fields.get(kind.key, partial(kind.read, places=places), None) for kind in kinds}
    effect = NOTHING.replace(**{key: value for key, value in given.items() if value})
    for kind, _ in parts(effect):
        typed = fields.require(kind.key)
        if warning := kind.warning(typed.text(kind.key), effect, places):
            typed.warn(warning)
    return effect


def write_effect(effect: Effect, source: Source) -> Inline:
    """An effect that does nothing is written as 0 of the first kind that its source can have."""
    told = sorted(parts(effect), key=lambda part: part[0].sources.get(source, 0))
    texts = {kind.key: kind.write(value) for kind, value in told} or {effects_of(source)[0].key: "0"}
    return Inline({key: Bare(text) for key, text in texts.items()})
