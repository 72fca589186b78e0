"""What a change of rules would leave out of a scenario."""

from collections.abc import Iterable, Sequence
from typing import Any

from chasemat.core.keys import Keyed
from chasemat.core.phrases import counted, listed
from chasemat.core.scenario import Zone
from chasemat.files.scenario.figure_keys import figure_keys
from chasemat.files.scenario.keyed import CommonKey, is_used, usual
from chasemat.files.scenario.scenario_keys import obstacles_carry_over, scenario_keys
from chasemat.play.planning.changes import own_cards
from chasemat.play.planning.plan import Plan
from chasemat.rules.keys import Keys


def left_out(before: Plan, after: Plan) -> str:
    """Such as "2 zones, 1 obstacle and the goal". It is empty if nothing would be lost."""
    old, new = before.finished(), after.finished()
    numbers = {
        "zone": len(old.zones) - len(new.zones),
        "way": len(old.ways) - len(new.ways),
        "obstacle": len(old.obstacles) - len(new.obstacles),
        "card": len(own_cards(old)) - len(own_cards(new)),
    }
    if not obstacles_carry_over(old.rules, new.rules):
        numbers["obstacle"] = len(old.obstacles)
    lost = [counted(number, name) for name, number in numbers.items() if number > 0]
    if old.goal and not new.goal:
        lost.append("the goal")
    plain = Zone.of(old.land.terrain)
    for name in ("ground", "sight"):
        if getattr(old.land, name) != getattr(plain, name) == getattr(new.land, name):
            lost.append(f"the {name}")
    lost += [f'the option "{label}"' for label in _unused([old], scenario_keys(before.keys), after.keys)]
    if before.keys.uses("at") and not after.keys.uses("at"):
        places = {(sheet.side, sheet.at) for sheet in old.figures}
        if len(places) > 2:
            lost.append("the figures' places")
    lost += [
        f'the figures\' "{label}"' for label in _unused(old.figures, figure_keys(before.options), after.keys)
    ]
    return listed(lost)


def _unused(things: Sequence[Keyed], keys: Iterable[CommonKey[Any]], rules: Keys) -> list[str]:
    """The labels of the keys that the GM has set, and that these rules leave out of a file."""
    return [
        key.label
        for key in keys
        if key.label
        and not (key.quiet or is_used(key, rules))
        and any(thing[key] != usual(key, thing) for thing in things)
    ]
