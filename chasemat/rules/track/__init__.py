"""The d6 chase on a track of 10-foot spaces."""

from typing import Any

from chasemat.core.events import LinedUp, RoundBegan, RoundEnded, StatusChanged, TurnBegan
from chasemat.core.scenario import LAST_SPACE, Side
from chasemat.core.state import State, front_first
from chasemat.rules.contact import conclude
from chasemat.rules.protocol import Now, Play
from chasemat.rules.track.keys import KEYS as KEYS
from chasemat.rules.track.move import take_turn
from chasemat.rules.track.sight import roll_sight

VERSION = 1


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


def settle(now: Now) -> Play[None]:
    goal = now.state.goal
    for figure in now.state.in_chase("fleeing"):
        if goal and figure.at >= goal.at:
            yield StatusChanged(figure.id, "escaped", "goal")
    yield from conclude(now, "ruled")


def nearest_place(state: State, side: Side, at: int, figure: int | None) -> int:
    return min(LAST_SPACE, max(0, at))


def report(state: State) -> dict[str, Any]:
    return {
        "round": state.round,
        "over": state.over,
        "sight": state.sight.spaces if state.sight else None,
        "obstacles": [obstacle.at for obstacle in state.obstacles],
        "figures": [
            {"name": f.name, "side": f.side, "status": f.status, "at": f.at, "fatigue": f.fatigue}
            for f in state.figures.values()
        ],
    }
