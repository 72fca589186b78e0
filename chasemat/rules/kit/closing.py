"""What follows once a round is wholly over: conditions end, and the clock runs out."""

from chasemat.core.events import StatusChanged
from chasemat.rules.kit.contact import conclude
from chasemat.rules.kit.deed_events import TimeRanOut
from chasemat.rules.kit.effects import ConditionEnded
from chasemat.rules.protocol import Now, Play


def close_round(now: Now) -> Play[None]:
    state = now.state
    for figure in state.figures.values():
        for condition, until in figure.conditions:
            if until <= state.played:
                yield ConditionEnded(figure.id, condition.name)
    if state.clock and not state.rounds_left:
        yield TimeRanOut()
        for figure in state.in_chase("fleeing"):
            yield StatusChanged(
                figure.id, "escaped" if state.clock.quarry == "escapes" else "caught", "clock"
            )
        yield from conclude(now)
