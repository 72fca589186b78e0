"""Events of the track rules."""

from chasemat.core.events.base import Event, event
from chasemat.core.scenario import Obstacle
from chasemat.core.state import Fork, State, Tally, Turning

ONES = Tally("ones", 0)  # the leader's 1s that are carried over
HIDE_TOTAL = Tally("hide total", 0)
WAY: Tally[Turning | None] = Tally("way", None)  # at the last fork


@event
class Rested(Event):
    figure: int
    searching: bool = False

    def apply(self, state: State) -> State:
        return state.with_figure(self.figure, fatigue=0, intent=state.figures[self.figure].lasting_intent)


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
        return state.with_figure(
            self.figure, fatigue=self.fatigue, intent=state.figures[self.figure].lasting_intent
        )


@event
class ObstaclesMade(Event):
    figure: int
    obstacles: tuple[Obstacle, ...]
    ones: int  # carried over

    def apply(self, state: State) -> State:
        return ONES.set(state.with_obstacles(*self.obstacles), self.ones)


@event
class Hid(Event):
    figure: int
    total: int

    def apply(self, state: State) -> State:
        state = HIDE_TOTAL.set(state, self.total, self.figure)
        return state.with_figure(self.figure, status="hiding", intent=None)


@event
class Found(Event):
    """A pursuer noticed a hider."""

    pursuer: int
    quarry: int


@event
class Forked(Event):
    at: int | None  # both None as the table gets it
    way: Turning | None
    key: str = ""  # of the d2, if one decided the way

    def apply(self, state: State) -> State:
        return state.replace(fork=Fork(self.at, self.way))


@event
class WayTaken(Event):
    figure: int
    way: Turning

    def apply(self, state: State) -> State:
        return WAY.set(state, self.way, self.figure)


@event
class WayShown(Event):
    """The pursuers have chosen, and learn which way the quarry went."""

    way: Turning

    def apply(self, state: State) -> State:
        return state.replace(fork=Fork(state.fork.at if state.fork else None, self.way))
