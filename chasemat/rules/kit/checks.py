"""Rolling a d20."""

from chasemat.core.dice import Modifier, bonus
from chasemat.core.events import Checked
from chasemat.core.prompts import Roll, Rolled
from chasemat.core.skills import skill_on
from chasemat.core.state import Figure
from chasemat.rules.protocol import Play


def skill(figure: Figure, name: str) -> Modifier:
    word, value = skill_on(figure.sheet, name)
    return Modifier(word.capitalize(), value)


def roll_d20(roll: Roll, at: int | None = None) -> Play[Checked]:
    """Roll a check, and leave the telling of it to the caller. It passes when it meets its number."""
    assert roll.figure is not None
    rolled: Rolled = yield roll
    face, passed = None, rolled.ruled
    if passed is None:
        face = rolled.faces[0]
        passed = None if roll.dc is None else face + bonus(roll.modifiers) >= roll.dc
    return Checked(roll.figure, roll.purpose, rolled.key, face, roll.modifiers, roll.dc, passed, at)


def check(
    figure: int, purpose: str, dc: int | None, modifiers: tuple[Modifier, ...] = (), at: int | None = None
) -> Play[Checked]:
    """Roll a check in the open."""
    checked = yield from roll_d20(Roll(figure, purpose, 20, 1, dc, modifiers), at)
    yield checked
    return checked
