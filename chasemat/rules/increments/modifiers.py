"""What is added to a check under the increment rules."""

from chasemat.core.cards import CheckKind
from chasemat.core.dice import Modifier
from chasemat.core.events import Checked
from chasemat.core.prompts import Roll
from chasemat.core.state import Figure, State
from chasemat.core.terrain import Tightness
from chasemat.rules.increments.keys import RUN
from chasemat.rules.kit.checks import roll_d20, skill
from chasemat.rules.kit.events import NextCheckSet
from chasemat.rules.protocol import Now, Play

_COVER: dict[Tightness, int] = {"open": 0, "close": 2, "tight": 4}
_COVER_HELPS: dict[CheckKind, int] = {"plain": 0, "maneuver": 1, "hide": 1, "notice": -1}


def skill_modifiers(
    state: State, figure: Figure, name: str, kind: CheckKind = "plain"
) -> tuple[Modifier, ...]:
    """The skill, the terrain, and whatever a card left for the next check."""
    extras = (
        Modifier(f"{state.tightness} terrain", _COVER[state.tightness] * _COVER_HELPS[kind]),
        Modifier("card", figure.next_check),
    )
    return (skill(figure, name), *(extra for extra in extras if extra.value))


def pace_modifiers(figure: Figure, opponent: Figure) -> tuple[Modifier, ...]:
    """Run and speed, on a Chase or a stunt."""
    mine, theirs = figure.sheet, opponent.sheet
    each = (
        (mine[RUN], "Run", 2),
        (mine.movement > theirs.movement, "faster", 2),
        (theirs[RUN], "opponent's Run", -2),
        (mine.movement < theirs.movement, "slower", -2),
    )
    return tuple(Modifier(name, value) for applies, name, value in each if applies)


def roll_skill(now: Now, roll: Roll) -> Play[Checked]:
    """Roll a check made with `skill_modifiers`, which spends the card's bonus. The caller tells of it."""
    checked = yield from roll_d20(roll)
    if now.state.figures[checked.figure].next_check:
        yield NextCheckSet(checked.figure, 0)
    return checked


def skill_check(
    now: Now, figure: int, purpose: str, dc: int | None, modifiers: tuple[Modifier, ...]
) -> Play[Checked]:
    checked = yield from roll_skill(now, Roll(figure, purpose, 20, 1, dc, modifiers))
    yield checked
    return checked
