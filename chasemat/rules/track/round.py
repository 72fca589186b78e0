"""A round: the fleeing side, then the pursuers, then sight."""

from chasemat.core.events import LinedUp, RoundBegan, RoundEnded, TurnBegan
from chasemat.core.scenario import Side
from chasemat.core.state import SLOW, State, front_first, next_mover
from chasemat.rules.kit.riders import ride_along
from chasemat.rules.protocol import Now, Play
from chasemat.rules.track.move import take_turn
from chasemat.rules.track.sight import look_for_the_quarry


def turn(now: Now) -> Play[None]:
    if now.state.round == now.state.played:
        yield RoundBegan(now.state.round + 1)
        yield _line_up(now.state, "fleeing")
    mover = next_mover(now.state)
    if mover is None and now.state.moving == "fleeing":
        yield _line_up(now.state, "pursuing")
        mover = next_mover(now.state)

    if mover is None:
        yield RoundEnded()
        yield from look_for_the_quarry(now)
    else:
        yield TurnBegan(mover)
        yield from take_turn(now, mover)
        yield from ride_along(now, mover, rests=True)


def _line_up(state: State, side: Side) -> LinedUp:
    """Those who go slower come last, the slowest of them first, so that they know how far to go."""
    figures = [figure for figure in front_first(state.in_chase(side)) if figure.takes_turns]
    order = sorted(figures, key=lambda figure: figure.movement + 1 if figure.intent == SLOW else 0)
    runners = [figure.id for figure in order if figure.status == "running"]
    leader = runners[0] if side == "fleeing" and runners else None
    return LinedUp(tuple([figure.id for figure in order]), side, leader)
