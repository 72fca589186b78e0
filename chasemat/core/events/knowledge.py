"""Events that record what the table learns."""

from chasemat.core.events.base import Event, event
from chasemat.core.scenario import Goal, Obstacle, Zone
from chasemat.core.state import State, Status


@event
class Seen(Event):
    figure: int
    at: int
    fatigue: int
    status: Status

    def apply(self, state: State) -> State:
        starts = {figure: at for figure, at in state.starts.items() if figure != self.figure}
        return state._replace(starts=starts).with_figure(
            self.figure, seen=True, at=self.at, fatigue=self.fatigue, status=self.status
        )


@event
class LostFromSight(Event):
    figure: int

    def apply(self, state: State) -> State:
        return state.with_figure(self.figure, seen=False)


@event
class Revealed(Event):
    obstacles: tuple[Obstacle, ...] = ()
    zones: tuple[Zone, ...] = ()
    goal: Goal | None = None

    def apply(self, state: State) -> State:
        state = state.with_obstacles(*self.obstacles).with_zones(*self.zones)
        return state._replace(goal=self.goal or state.goal)
