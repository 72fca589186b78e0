"""Rolling a check."""

from collections.abc import Iterable
from typing import Any

from chasemat.core.cards import CheckKind
from chasemat.core.checks import Approach, Check
from chasemat.core.dice import D20, Degree, Method, Modifier, bonus
from chasemat.core.effects import Edge
from chasemat.core.events import AS_CALLED, Checked
from chasemat.core.prompts import Choice, Option, Roll, Rolled
from chasemat.core.skills import Chance, skill_on
from chasemat.core.state import Figure, State
from chasemat.games import Terms, game_named
from chasemat.rules.keys import Keys
from chasemat.rules.kit.events import NextCheckSet
from chasemat.rules.protocol import Now, Play

_LEFT_BY_A_CARD = "card"  # the modifier that rolling spends
_EDGE = 4  # about what advantage is worth on a d20
_MOST_TERMS = 256
_TERMS: dict[
    tuple[int, int, Approach], tuple[Terms, object]
] = {}  # each keeps alive the things whose ids it has


def skill(figure: Figure, name: str) -> Modifier:
    word, value = skill_on(figure.sheet, name)
    return Modifier(word.capitalize(), value)


def left_by_a_card(figure: Figure) -> tuple[Modifier, ...]:
    """Any bonus or penalty that waits for its next check."""
    return (Modifier(_LEFT_BY_A_CARD, figure.next_check),) if figure.next_check else ()


def check_of(
    figure: Figure,
    purpose: str,
    dc: int | None,
    modifiers: tuple[Modifier, ...] = (),
    edges: Iterable[Edge | None] = (),
    *,
    method: Method,
    **more: Any,
) -> Roll:
    """A figure's check, with its conditions. Advantage and disadvantage cancel, however many there are.

    A condition's bonus is for a d20, and is scaled to another die. A game with no advantage gives a bonus.
    """
    edge = None
    if figure.conditions or edges:
        conditions = [each.condition for each in figure.conditions]
        modifiers += tuple(
            Modifier(each.name, method.scaled(each.bonus)) for each in conditions if each.bonus
        )
        kinds = {*edges, *(each.edge for each in conditions)} - {None}
        edge = kinds.pop() if len(kinds) == 1 else None
        if edge and not method.edges:
            name, points = ("helped", _EDGE) if edge == "advantage" else ("hindered", -_EDGE)
            edge, modifiers = None, (*modifiers, Modifier(name, method.scaled(points)))
    dice = 2 if edge else 1
    return Roll(
        figure.id, purpose, method.sides, dice, dc, modifiers, is_check=True, edge=edge, method=method, **more
    )


def plain_d20(state: State) -> Method:
    """For a roll that a rule set has as a d20 in every game."""
    return game_named(game).d20 if (game := state.scenario.game) else D20


def terms(state: State, figure: Figure, approach: Approach, rules: Keys) -> Terms:
    """The odds ask for the same few thousands of times, so they are remembered."""
    scenario, sheet = state.scenario, figure.sheet
    key = id(scenario), id(sheet), approach  # a sheet cannot be hashed
    if not (known := _TERMS.get(key)):
        if len(_TERMS) >= _MOST_TERMS:
            _TERMS.clear()
        found = rules.game_of(scenario).terms(sheet, approach, scenario.save_dc, rules.uses("body_save"))
        _TERMS[key] = known = found, (scenario, sheet)
    return known[0]


def roll_check(roll: Roll, at: int | None = None, way: str | None = None) -> Play[Checked]:
    """Roll a check, and leave the telling of it to the caller."""
    assert roll.figure is not None
    rolled: Rolled = yield roll
    face, other, passed, modifiers, edge = None, None, rolled.ruled, roll.modifiers, rolled.edge or roll.edge
    method = roll.method
    if rolled.total is not None:  # what the sheet does not account for is the player's own business
        face = rolled.total - bonus(modifiers)
        if not 1 <= face <= method.sides:
            natural = bool(method.critical)  # the die is not known, so it cannot count as its best or worst
            face = min(method.sides - natural, max(1 + natural, face))
        if extra := rolled.total - bonus(modifiers) - face:
            modifiers += (Modifier(AS_CALLED, extra),)
    elif len(rolled.faces) == 2:
        face, other = sorted(rolled.faces, reverse=method.keeps_higher(edge))
    elif rolled.faces:
        face = rolled.faces[0]
    if face is not None and roll.dc is not None:
        passed = method.degree(face, method.needed(roll.dc, bonus(modifiers))) > Degree.FAILURE
    if modifiers and any(each.name == _LEFT_BY_A_CARD for each in modifiers):
        yield NextCheckSet(roll.figure, 0)
    return Checked(
        roll.figure,
        roll.purpose,
        rolled.key,
        face,
        modifiers,
        roll.dc,
        passed,
        at,
        False,
        roll.label,
        edge,
        other,
        method,
        way,
    )


def check(roll: Roll, at: int | None = None, way: str | None = None) -> Play[Checked]:
    """Roll a check in the open."""
    checked = yield from roll_check(roll, at, way)
    yield checked
    return checked


def attempt(
    now: Now,
    figure: Figure,
    written: Check,
    purpose: str,
    about: str,
    kind: CheckKind = "plain",
    at: int | None = None,
    way: str | None = None,
    serial: int = 0,
) -> Play[Checked]:
    """A written check. With a choice of approaches the player picks; Auto takes the easiest."""
    rolls = [now.rules.roll_for(now.state, figure, approach, purpose, kind) for approach in written]
    roll = (yield from _pick(figure, rolls, about, serial)) if len(rolls) > 1 else rolls[0]
    return (yield from check(roll.replace(about=about, serial=serial), at, way))


def _number(roll: Roll) -> str:
    return Chance(roll.dc or 0, roll.sides).words if roll.method.under else str(roll.dc)


def _pick(figure: Figure, rolls: list[Roll], about: str, serial: int) -> Play[Roll]:
    rolls = list(dict.fromkeys(rolls))  # two approaches can come to the same on this sheet
    best = max(rolls, key=lambda roll: roll.ease)
    if len(rolls) == 1 or figure.sheet.control == "auto":
        return best
    options = tuple(
        Option.to_roll(str(place), f"{roll.label or roll.purpose} {_number(roll)}", roll)
        for place, roll in enumerate(rolls)
    )
    question, auto = f"{about}: what does {figure.name} try?", str(rolls.index(best))
    return rolls[
        int((yield Choice(figure.id, "way past", question, options, auto, True, figure.side, serial=serial)))
    ]
