"""What can happen in any chase. Rule sets add events of their own, and a State is the fold of them all."""

from collections.abc import Iterable
from typing import Literal, TypeVar

from chasemat.core.dice import D20, Degree, Method, Modifier, bonus
from chasemat.core.effects import Edge
from chasemat.core.frozen import Frozen
from chasemat.core.scenario import Clock, Goal, Obstacle, Sheet, Side, Way, Zone
from chasemat.core.state import IN_CHASE, Figure, How, State, Status, Tally
from chasemat.core.terrain import Weather
from chasemat.core.ways import with_way


class Event(Frozen):
    """Something that happened, with its result. `apply` only assigns: a replay runs no rules."""

    def apply(self, state: State) -> State:
        return state


_E = TypeVar("_E", bound=Event)
KINDS: dict[str, type[Event]] = {}  # by the name that a save gives them


def event(kind: type[_E]) -> type[_E]:
    """Declare an event. Its name and its fields' names are part of the save format."""
    if KINDS.setdefault(kind.__name__, kind) is not kind:
        raise RuntimeError(f"{KINDS[kind.__name__].__module__} already has an event called {kind.__name__}")
    return kind


def applied(state: State, events: Iterable[Event]) -> State:
    for each in events:
        state = each.apply(state)
    return state


# Rounds, turns, checks, contact and leaving


Outcome = Literal["seize", "grab", "fight", "let pass"]


@event
class RoundBegan(Event):
    round: int

    def apply(self, state: State) -> State:
        starts = {figure.id: figure.at for figure in state.figures.values()}
        return state.replace(
            round=self.round,
            starts=starts,
            start_ways={each.id: each.way for each in state.figures.values() if each.way}
            if state.ways
            else {},
            turn=None,
            had_turns=(),
            sight=None,
            card=None,
            card_holder=None,
        )


LEADER: Tally[int | None] = Tally("leader", None)  # as the last LinedUp named it


@event
class LinedUp(Event):
    """The order of the next turns is fixed."""

    order: tuple[int, ...]
    side: Side | None = None
    leader: int | None = None

    def apply(self, state: State) -> State:
        return LEADER.set(state.replace(order=self.order, queue=self.order, moving=self.side), self.leader)


@event
class TurnBegan(Event):
    figure: int

    def apply(self, state: State) -> State:
        queue = state.queue
        left = queue[queue.index(self.figure) + 1 :] if self.figure in queue else queue
        return state.replace(turn=self.figure, queue=left, had_turns=(*state.had_turns, self.figure))


@event
class RoundEnded(Event):
    def apply(self, state: State) -> State:
        return state.replace(played=state.round, turn=None, queue=(), moving=None)


AS_CALLED = "as called"  # the modifier that makes up a player's total


@event
class Checked(Event):
    """A check was rolled, or ruled."""

    figure: int
    purpose: str
    key: str
    face: int | None  # None when ruled
    modifiers: tuple[Modifier, ...] = ()
    dc: int | None = None  # None when only the total matters
    passed: bool | None = None
    at: int | None = None  # the space that it was about
    secret: bool = False  # pursuing players do not learn of it
    label: str = ""  # what is rolled, where the purpose does not say
    edge: Edge | None = None
    other: int | None = None  # the face that did not count
    method: Method = D20
    way: str | None = None  # that `at` is on
    about: str = ""  # the deed or the condition that called for it
    target: int | None = None  # of an attack
    of_mount: bool = False  # the attack is at the target's mount, or the save is the figure's mount's

    @property
    def name(self) -> str:
        return self.label or self.purpose

    @property
    def total(self) -> int:
        return (self.face or 0) + (0 if self.method.under else bonus(self.modifiers))

    @property
    def is_called(self) -> bool:
        """The player gave a total that the sheet cannot account for, so `face` is no die that was rolled."""
        return any(each.name == AS_CALLED for each in self.modifiers)

    @property
    def natural(self) -> int | None:
        """The face, if it is known to have been rolled."""
        return None if self.is_called else self.face

    @property
    def against(self) -> int | None:
        """The number that the total is held against."""
        return self.dc + bonus(self.modifiers) if self.method.under and self.dc is not None else self.dc

    @property
    def degree(self) -> Degree:
        """A ruled check is a plain success or failure."""
        if self.face is None or self.dc is None:
            return Degree(bool(self.passed))
        return self.method.degree(self.face, self.method.needed(self.dc, bonus(self.modifiers)))


@event
class Moved(Event):
    figure: int
    to: int
    blocked: bool = False  # it pulls up before an obstacle on the next space
    way: str | None = None  # the way that `to` is on
    onward: bool = False  # it is only passing a place where ways part or meet
    falls: bool = False  # it has come down in another's move, and lands on the obstacle

    def apply(self, state: State) -> State:
        state = state.with_team_at(self.figure, self.to, self.way)
        if not self.blocked:
            return state
        obstacle = state.obstacle_at(*state.facing(self.figure))
        if obstacle and obstacle.text:
            return state.replace(read_out=state.read_out | {obstacle.place})
        return state


@event
class Met(Event):
    """A pursuer and a quarry have come into contact."""

    pursuer: int
    quarry: int


@event
class SlippedBy(Event):
    """Contact came to nothing."""

    pursuer: int
    quarry: int
    outcome: Outcome


@event
class StatusChanged(Event):
    figure: int
    status: Status
    how: How = ""
    partner: int | None = None
    why: str = ""

    def apply(self, state: State) -> State:
        state = state if self.status in IN_CHASE else state.with_parted(self.figure)
        return state.with_figure(
            self.figure,
            status=self.status,
            how=self.how,
            partner=self.partner,
            out_round=state.round,
            why=self.why,
        )


@event
class Ended(Event):
    def apply(self, state: State) -> State:
        return state.replace(over=True)


@event
class Reopened(Event):
    def apply(self, state: State) -> State:
        return state.replace(over=False)


# The GM's edits


@event
class Placed(Event):
    figure: int
    at: int
    way: str | None = None

    def apply(self, state: State) -> State:
        starts = {figure: at for figure, at in state.starts.items() if figure not in state.team(self.figure)}
        return state.replace(starts=starts).with_team_at(self.figure, self.at, self.way)


@event
class Intended(Event):
    figure: int
    intent: str | None

    def apply(self, state: State) -> State:
        return state.with_figure(self.figure, intent=self.intent)


@event
class FigureAdded(Event):
    figure: int
    sheet: Sheet
    at: int
    way: str | None = None

    def apply(self, state: State) -> State:
        figures = {**state.figures, self.figure: Figure(self.figure, self.sheet, self.at)}
        state = state.replace(figures=figures, next_id=self.figure + 1)
        return state.with_figure_at(self.figure, self.at, self.way)


@event
class FigureEdited(Event):
    """It holds only what was changed, so that the edit can be repeated after an earlier die is changed."""

    figure: int
    sheet: Sheet | None = None
    fatigue: int | None = None

    def apply(self, state: State) -> State:
        figure = state.figures[self.figure]
        fatigue = figure.fatigue if self.fatigue is None else self.fatigue
        return state.with_figure(self.figure, sheet=self.sheet or figure.sheet, fatigue=fatigue)


@event
class FigureRemoved(Event):
    figure: int

    def apply(self, state: State) -> State:
        gone, state = self.figure, state.with_parted(self.figure)
        return state.replace(
            figures={
                f.id: f.replace(partner=None) if f.partner == gone else f
                for f in state.figures.values()
                if f.id != gone
            },
            order=tuple(figure for figure in state.order if figure != gone),
            queue=tuple(figure for figure in state.queue if figure != gone),
            turn=None if state.turn == gone else state.turn,
            card_holder=None if state.card_holder == gone else state.card_holder,
        )


@event
class ObstaclePlaced(Event):
    obstacle: Obstacle

    def apply(self, state: State) -> State:
        return state.with_obstacles(self.obstacle)


@event
class ObstacleRemoved(Event):
    at: int
    way: str | None = None

    def apply(self, state: State) -> State:
        return state.without_obstacle(self.at, self.way)


@event
class ZoneSet(Event):
    zone: Zone

    def apply(self, state: State) -> State:
        return state.with_zones(self.zone)


@event
class WaySet(Event):
    """A way is added or changed. Whoever is on it has still done the same share of it."""

    way: Way
    was: str | None = None  # the name that it had

    def apply(self, state: State) -> State:
        return with_way(state, self.way, self.was)


@event
class WayRemoved(Event):
    """Whoever is on it is put on the main route, level with where it was."""

    name: str

    def apply(self, state: State) -> State:
        return with_way(state, None, self.name)


@event
class WeatherSet(Event):
    weather: Weather

    def apply(self, state: State) -> State:
        return state.replace(weather=self.weather)


@event
class GoalSet(Event):
    goal: Goal | None

    def apply(self, state: State) -> State:
        return state.replace(goal=self.goal)


@event
class ClockSet(Event):
    clock: Clock | None

    def apply(self, state: State) -> State:
        return state.replace(clock=self.clock)


@event
class Noted(Event):
    """A line of the GM's own in the story."""

    text: str


# What the table learns


class Knowledge(Event):
    """A record of what the table has learned. It follows from the other events, and play never reads it."""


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
    way: str | None = None

    def apply(self, state: State) -> State:
        if not state.figures[self.figure].ahead:  # nobody saw where its move began
            state = state.replace(starts={who: at for who, at in state.starts.items() if who != self.figure})
        elif state.taken:  # the table is told the whole of its move
            told = self.figure, state.round
            taken = (t._replace(seen=True) if (t.figure, t.round) == told else t for t in state.taken)
            state = state.replace(taken=tuple(taken))
        state = state.with_figure_at(self.figure, self.at, self.way)
        return state.with_figure(
            self.figure, seen=True, ahead=False, fatigue=self.fatigue, status=self.status
        )


@event
class LostFromSight(Knowledge):
    figure: int
    at: int | None = None  # where it fades into the fog; only the table's copy has this
    way: str | None = None

    def apply(self, state: State) -> State:
        state = state if self.at is None else state.with_figure_at(self.figure, self.at, self.way)
        return state.with_figure(self.figure, seen=False, ahead=False)


@event
class Revealed(Knowledge):
    obstacles: tuple[Obstacle, ...] = ()
    zones: tuple[Zone, ...] = ()
    goal: Goal | None = None
    ways: tuple[Way, ...] = ()  # each with only the obstacles that were known already

    def apply(self, state: State) -> State:
        for way in self.ways:
            had = state.way(way.name)
            state = with_way(state, had.replace(land=way.land) if had else way, way.name if had else None)
        state = state.with_obstacles(*self.obstacles).with_zones(*self.zones)
        return state.replace(goal=self.goal or state.goal)
