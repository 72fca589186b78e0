"""What a figure's action and bonus action go to: Dashes or deeds, in either order within its turn."""

from chasemat.core.deeds import Cost
from chasemat.core.events import event
from chasemat.core.state import Figure, State, Tally
from chasemat.rules.dash.keys import CUNNING
from chasemat.rules.kit.deed_events import Busied
from chasemat.rules.kit.mounts import MOUNTING, RISING
from chasemat.rules.protocol import Now, Play
from chasemat.rules.told import OwnEvent

# The round of its last move, the Dashes in that move, and whether its action went to something else.
LAST_MOVE = Tally("last move", (0, 0, False))
HALVES = {MOUNTING: 1, RISING: 2}  # of its own speed, which these deeds cost in place of the action
_BONUS_SPENT = Tally("bonus action", 0)  # the last round whose bonus action went to a deed


@event
class ActedAfterMoving(OwnEvent):
    figure: int

    def apply(self, state: State) -> State:
        this_round, dashes, _ = LAST_MOVE.of(state.figures[self.figure])
        return LAST_MOVE.set(state, (this_round, dashes, True), self.figure)


@event
class BonusSpent(OwnEvent):
    figure: int
    round: int

    def apply(self, state: State) -> State:
        return _BONUS_SPENT.set(state, self.round, self.figure)


def most_dashes(figure: Figure) -> int:
    """One for its action, one for Cunning Action, and one for Haste."""
    return (
        1
        + figure.sheet.legs[CUNNING]
        + (bool(figure.conditions) and any(each.dashes for each in figure.on_its_legs))
    )


def open_dashes(state: State, figure: Figure) -> int:
    """Those that it can take this round, if its action is not needed for a deed."""
    if figure.conditions and figure.is_under("idle"):
        return 0
    return most_dashes(figure) - (figure.sheet.legs[CUNNING] and _BONUS_SPENT.of(figure) == state.round)


def charge(now: Now, who: int, deed: str, cost: Cost) -> Play[None]:
    """A deed is paid for by this round's move, if that left room for it, and otherwise by the next.

    A mount has its own action to Dash with, so it loses nothing by what its rider does in the saddle.
    """
    state = now.state
    figure = state.figures[who]
    if deed in HALVES:
        yield Busied(who, deed)
    if figure.sheet.mount:
        return
    last_round, dashes, acted = LAST_MOVE.of(figure)
    moved = last_round == state.round > 0
    room = moved and dashes + acted < open_dashes(state, figure)
    if cost == "action":
        yield ActedAfterMoving(who) if room and not acted else Busied(who, deed)
    elif cost == "bonus action" and figure.sheet.legs[CUNNING]:
        late = moved or who in state.had_turns or state.round == state.played
        yield BonusSpent(who, state.round + (late and not (room and _BONUS_SPENT.of(figure) < state.round)))
