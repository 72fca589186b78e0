"""Events that record what the table learns."""

from chasemat.core.events.base import Event, event
from chasemat.core.scenario import Goal, Obstacle, Zone
from chasemat.core.state import State, Status


class Knowledge(Event):
    """It follows from the other events, and the rules never read it."""


@event
class RanAhead(Knowledge):
    """What the figure does from now on is kept from the table, which is told only if it is seen again."""

    figure: int

    def apply(self, state: State) -> State:
        return state.with_figure(self.figure, ahead=True)


@event
class Seen(Knowledge):
    figure: int
    at: int
    fatigue: int
    status: Status

    def apply(self, state: State) -> State:
        if not state.figures[self.figure].ahead:  # nobody saw where its move began
            state = state.replace(starts={who: at for who, at in state.starts.items() if who != self.figure})
        return state.with_figure(
            self.figure, seen=True, ahead=False, at=self.at, fatigue=self.fatigue, status=self.status
        )


@event
class LostFromSight(Knowledge):
    figure: int
    at: int | None = None  # only as the table gets it: where it fades into the fog

    def apply(self, state: State) -> State:
        at = state.figures[self.figure].at if self.at is None else self.at
        return state.with_figure(self.figure, seen=False, ahead=False, at=at)


@event
class Revealed(Knowledge):
    obstacles: tuple[Obstacle, ...] = ()
    zones: tuple[Zone, ...] = ()
    goal: Goal | None = None

    def apply(self, state: State) -> State:
        state = state.with_obstacles(*self.obstacles).with_zones(*self.zones)
        return state.replace(goal=self.goal or state.goal)
