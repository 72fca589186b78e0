"""A round: the fleeing side, then the pursuers, then sight."""

from chasemat.core.events import LinedUp, RoundBegan, RoundEnded, TurnBegan
from chasemat.core.scenario import Side
from chasemat.core.state import State, front_first
from chasemat.rules.protocol import Now, Play
from chasemat.rules.track.move import take_turn
from chasemat.rules.track.sight import roll_sight


def turn(now: Now) -> Play[None]:
    if now.state.round == now.state.played:
        yield RoundBegan(now.state.round + 1)
        yield _line_up(now.state, "fleeing")
    mover = _next_mover(now.state)
    if mover is None and now.state.moving == "fleeing":
        yield _line_up(now.state, "pursuing")
        mover = _next_mover(now.state)

    if mover is None:
        yield RoundEnded()
        yield from roll_sight(now)
    else:
        yield TurnBegan(mover)
        yield from take_turn(now, mover)


def _line_up(state: State, side: Side) -> LinedUp:
    order = front_first(state.in_chase(side))
    runners = [figure.id for figure in order if figure.status == "running"]
    leader = runners[0] if side == "fleeing" and runners else None
    return LinedUp(tuple([figure.id for figure in order]), side, leader)


def _next_mover(state: State) -> int | None:
    for figure in state.queue:
        if state.figures[figure].in_chase:
            return figure
    return None
