"""Events of the track rules."""

from chasemat.core.events.base import Event, event
from chasemat.core.scenario import Obstacle
from chasemat.core.state import Fork, SightLine, State, Way
from chasemat.core.terrain import Sight


@event
class Rested(Event):
    figure: int
    searching: bool = False

    def apply(self, state: State) -> State:
        return state.with_figure(self.figure, fatigue=0, intent=None)


@event
class DiceRolled(Event):
    """The movement dice."""

    figure: int
    key: str
    faces: tuple[int, ...]


@event
class Paced(Event):
    """What the movement dice came to."""

    figure: int
    spaces: int
    slowed: int  # spaces that fatigue took off
    fatigue: int  # held from now on

    def apply(self, state: State) -> State:
        figure = state.figures[self.figure]
        if figure.fatigue == self.fatigue and figure.intent is None:
            return state
        return state.with_figure(self.figure, fatigue=self.fatigue, intent=None)


@event
class ObstaclesMade(Event):
    figure: int
    obstacles: tuple[Obstacle, ...]
    ones: int  # carried over

    def apply(self, state: State) -> State:
        return state.with_obstacles(*self.obstacles).but(ones=self.ones)


@event
class SightRolled(Event):
    key: str
    roll: Sight | None  # None, with no faces, as the table gets it
    faces: tuple[int, ...]
    origin: int
    spaces: int
    lost: bool

    def apply(self, state: State) -> State:
        return state.but(sight=SightLine(self.origin, self.spaces, self.lost))


@event
class Hid(Event):
    figure: int
    total: int

    def apply(self, state: State) -> State:
        return state.with_figure(self.figure, status="hiding", hide_total=self.total, intent=None)


@event
class Found(Event):
    """A pursuer noticed a hider."""

    pursuer: int
    quarry: int


@event
class Forked(Event):
    at: int | None  # both None as the table gets it
    way: Way | None

    def apply(self, state: State) -> State:
        return state._replace(fork=Fork(self.at, self.way))


@event
class WayTaken(Event):
    figure: int
    way: Way

    def apply(self, state: State) -> State:
        return state.with_figure(self.figure, way=self.way)


@event
class WayShown(Event):
    """The pursuers have chosen, and learn which way the quarry went."""

    way: Way

    def apply(self, state: State) -> State:
        return state._replace(fork=Fork(state.fork.at if state.fork else None, self.way))
