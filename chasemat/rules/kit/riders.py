"""The turn of a figure that is carried."""

from chasemat.rules.kit.deed_events import Cleared, Paid
from chasemat.rules.kit.effects import Waited
from chasemat.rules.kit.events import ActionLost
from chasemat.rules.protocol import Now, Play


def ride_along(now: Now, carrier: int, rests: bool = False) -> Play[None]:
    """A carrier's turn counts as its riders' too, so that they owe nothing for it when they get down.

    `rests` says whether a turn that is lost to being held sheds fatigue.
    """
    state = now.state
    for rider in (state.figures[each] for each in state.figures[carrier].riders if not state.over):
        for hurdle in rider.hurdles:
            if hurdle in state.figures[carrier].hurdles:
                break
            yield Cleared(rider.id)
        if rider.id in state.had_turns:  # it was picked up after a turn of its own
            continue
        if rider.held:
            yield Waited(rider.id, rests)
            continue
        if rider.busy:
            yield Paid(rider.id, rider.busy)
        if rider.loses_action:
            yield ActionLost(rider.id)
