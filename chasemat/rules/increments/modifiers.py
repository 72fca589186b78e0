"""What is added to a check under the increment rules."""

from chasemat.core.cards import CheckKind
from chasemat.core.dice import Modifier
from chasemat.core.prompts import Roll
from chasemat.core.state import Figure, State
from chasemat.core.terrain import Tightness
from chasemat.rules.increments.keys import RUN
from chasemat.rules.kit.checks import LEFT_BY_A_CARD, d20, skill

_COVER: dict[Tightness, int] = {"open": 0, "close": 2, "tight": 4}
_COVER_HELPS: dict[CheckKind, int] = {"plain": 0, "maneuver": 1, "hide": 1, "notice": -1}


def extras(state: State, figure: Figure, kind: CheckKind) -> tuple[Modifier, ...]:
    """The terrain, and whatever a card left for the next check."""
    cover = _COVER[state.tightness] * _COVER_HELPS[kind]
    each = (f"{state.tightness} terrain", cover), (LEFT_BY_A_CARD, figure.next_check)
    return tuple(Modifier(name, value) for name, value in each if value)


def skill_roll(
    state: State,
    figure: Figure,
    purpose: str,
    dc: int | None,
    name: str,
    kind: CheckKind = "plain",
    more: tuple[Modifier, ...] = (),
) -> Roll:
    return d20(figure, purpose, dc, (skill(figure, name), *extras(state, figure, kind), *more))


def pace_modifiers(figure: Figure, opponent: Figure) -> tuple[Modifier, ...]:
    """Run and speed, on a Chase or a stunt."""
    mine, theirs = figure.sheet, opponent.sheet
    each = (
        (mine[RUN], "Run", 2),
        (figure.movement > opponent.movement, "faster", 2),
        (theirs[RUN], "opponent's Run", -2),
        (figure.movement < opponent.movement, "slower", -2),
    )
    return tuple(Modifier(name, value) for applies, name, value in each if applies)
