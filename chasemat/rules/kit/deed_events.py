"""What figures do besides running. deeds.py has the GM's orders that lead to these."""

from chasemat.core.deeds import DeedKind
from chasemat.core.effects import Effect
from chasemat.core.events import Event, Placed, event
from chasemat.core.scenario import Obstacle
from chasemat.core.state import Figure, Lasting, State


@event
class Did(Event):
    figure: int
    name: str
    kind: DeedKind
    targets: tuple[int, ...]
    effect: Effect
    tested: bool = False  # rolls follow, which say whether it works
    at_mounts: bool = False


@event
class Shifted(Event):
    """Ground gained or lost on a route outside a move, with nothing met on the way."""

    figure: int
    to: int
    way: str | None = None

    def apply(self, state: State) -> State:
        return Placed(self.figure, self.to, self.way).apply(state)


@event
class Busied(Event):
    """The figure has done a deed, whose cost will be taken from its next turn."""

    figure: int
    deed: str

    def apply(self, state: State) -> State:
        return state.with_figure(self.figure, busy=self.deed)


@event
class Paid(Event):
    """The figure gives up part or all of this turn, as the cost of its last deed."""

    figure: int
    deed: str

    def apply(self, state: State) -> State:
        return state.with_figure(self.figure, busy="")


@event
class Stood(Event):
    """The figure stays where it is, to fight or to wait for its friends."""

    figure: int
    intent: str
    rests: bool = False

    def apply(self, state: State) -> State:
        return state.with_figure(self.figure, fatigue=0) if self.rests else state


@event
class Dropped(Event):
    figure: int
    obstacle: Obstacle
    before: tuple[int, ...] | None = None  # the figures that must pass it, where it has no place on the board

    def apply(self, state: State) -> State:
        if self.before is None:
            return state.with_obstacles(self.obstacle)
        for each in self.before:
            state = state.with_figure(each, hurdles=(*state.figures[each].hurdles, self.obstacle))
        return state


@event
class Cleared(Event):
    """The figure has passed the first obstacle dropped in its way. A broken one is gone for everybody."""

    figure: int
    broken: bool = False

    def apply(self, state: State) -> State:
        hurdle = state.figures[self.figure].hurdles[0]
        for each in state.figures.values() if self.broken else [state.figures[self.figure]]:
            state = state.with_figure(each.id, hurdles=tuple(h for h in each.hurdles if h.at != hurdle.at))
        return state


@event
class Joined(Event):
    figure: int  # the carrier
    riders: tuple[int, ...]  # its passengers, under the name that saves have
    movement: float | None  # None if the carrier keeps its own speed

    def apply(self, state: State) -> State:
        for each in (self.figure, *self.riders):
            state = state.with_parted(each)
        for each in self.riders:
            state = state.with_figure_at(each, *state.figures[self.figure].place)
            state = state.with_figure(each, carrier=self.figure)
        return state.with_figure(self.figure, passengers=self.riders, laden=self.movement)


@event
class Parted(Event):
    """A passenger gets down, or a carrier puts everybody down."""

    figure: int

    def apply(self, state: State) -> State:
        return state.with_parted(self.figure)


@event
class MoraleRolled(Event):
    key: str
    faces: tuple[int, ...]
    breaks: bool  # whether anybody gives up
    tested: tuple[int, ...] = ()
    broken: tuple[int, ...] = ()


@event
class TimeRanOut(Event):
    name: str = ""  # the clock's name, given only to the table, which may not have known it


@event
class Restated(Event):
    """What became of a figure while it was out of view. Only the table is given this."""

    figure: int
    held: int
    busy: str
    conditions: tuple[Lasting, ...]
    carrier: int | None
    riders: tuple[int, ...]  # its passengers

    @classmethod
    def of(cls, figure: Figure) -> "Restated":
        return cls(figure.id, figure.held, figure.busy, figure.conditions, figure.carrier, figure.passengers)

    def apply(self, state: State) -> State:
        changes = {name: getattr(self, name) for name in ("held", "busy", "conditions", "carrier")}
        return state.with_figure(self.figure, passengers=self.riders, **changes)
