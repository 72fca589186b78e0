"""The line that all figures stand on: gaining and losing increments, and dropping out."""

from chasemat.core.events import Moved, StatusChanged
from chasemat.core.state import Figure, How, State, front, last
from chasemat.rules.kit.contact import conclude, contact
from chasemat.rules.protocol import Now, Play

EXTREME = 4  # steps


def opponent_of(state: State, figure: Figure) -> Figure:
    return last(state.running("fleeing")) if figure.side == "pursuing" else front(state.running("pursuing"))


def steps_to_opponent(state: State, figure: Figure) -> int:
    return abs(opponent_of(state, figure).at - figure.at)


def gain(now: Now, mover: int, increments: int) -> Play[None]:
    """One at a time. A negative number loses them."""
    for _ in range(abs(increments)):
        figure = now.state.figures[mover]
        if now.state.over or not figure.in_chase:
            return
        opponent = opponent_of(now.state, figure)
        closing = (increments > 0) == (figure.side == "pursuing")
        if not closing or figure.at != opponent.at:
            yield Moved(mover, figure.at + (1 if increments > 0 else -1))
        elif figure.side == "pursuing":
            yield from contact(now, figure, opponent)
        yield from drop_out(now)


def drop_out(now: Now, how: How = "outran") -> Play[None]:
    """Everyone past Extreme leaves, all at the same moment."""
    state = now.state
    quarry, pursuers = state.running("fleeing"), state.running("pursuing")
    if quarry and pursuers:
        opponent = {"pursuing": last(quarry).at, "fleeing": front(pursuers).at}
        gone = [f for f in state.figures.values() if f.in_chase and abs(opponent[f.side] - f.at) > EXTREME]
        for figure in gone:
            yield StatusChanged(figure.id, "lost" if figure.side == "pursuing" else "escaped", "outran")
    yield from conclude(now, how)
