"""A chase at one moment. Nothing here is ever changed in place: an event makes a new State."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from operator import attrgetter
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from chasemat.core.cards import Card
from chasemat.core.effects import Condition
from chasemat.core.frozen import Frozen
from chasemat.core.scenario import Clock, Goal, Obstacle, Place, Scenario, Sheet, Side, Span, Way, Zone
from chasemat.core.terrain import Tightness, Weather

Status = Literal["running", "hiding", "caught", "escaped", "fighting", "holding", "lost"]
T = TypeVar("T")
# Why a figure left the chase. "free" means that its pursuers were all busy with others, "cold" that the table
# never learned how, "ruled" that the GM said so, and "joined" that it joined a fight that was already on.
How = Literal[
    "",
    "contact",
    "stopped",
    "goal",
    "hid",
    "fork",
    "outran",
    "free",
    "cold",
    "ruled",
    "clock",
    "morale",
    "joined",
    "exhausted",
    "down",
]
Harm = Literal["", "hurt", "half", "down"]

SLOW, STAND = "slow", "stand"  # the intents that last until they are changed
IN_CHASE = ("running", "hiding")
ENGAGED = ("fighting", "holding")
_AT = attrgetter("at")
_LEVEL = attrgetter("level")
_START = attrgetter("start")


class Lasting(NamedTuple):
    condition: Condition
    until: int  # the last round in which it holds


class Figure(Frozen):
    id: int
    sheet: Sheet
    at: int  # spaces along the route, or increments along the line
    status: Status = "running"
    how: How = ""
    partner: int | None = None  # whom it holds, fights or is held by
    out_round: int = 0  # when it left the chase
    seen: bool = True  # by the table
    ahead: bool = False  # it is seen to run on, but its move waits for the sight roll
    fatigue: int = 0
    intent: str | None = None  # what the GM has told it to do on its next turn; None is Auto
    initiative: int | None = None
    next_check: int = 0
    loses_action: bool = False
    held: int = 0  # turns that it has yet to lose
    busy: str = ""  # a deed that it has done, which will cost it part or all of its next turn
    conditions: tuple[Lasting, ...] = ()
    carrier: int | None = None
    passengers: tuple[int, ...] = ()  # whom it carries
    laden: float | None = None  # its movement while it carries them
    hurdles: tuple[Obstacle, ...] = ()  # dropped in its way, on a board with no route
    own: Mapping[str, Any] = {}  # the value of each Tally, by name
    way: str | None = None  # None: the main route
    span: Span | None = None  # of that way. `State.with_figure_at` keeps the two in step
    wounds: int = 0  # the damage that it has taken; in a pack, that of the worst hurt member
    other_wounds: tuple[int, ...] = ()  # those of a pack's other hurt members, the worst first
    seems: Harm = ""  # all that the table knows of the other side's wounds
    why: str = ""  # what put it out of the chase, in a word such as "Asleep"
    split_from: int | None = None  # the pack that it was part of

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def side(self) -> Side:
        return self.sheet.side

    @property
    def place(self) -> Place:
        return Place(self.at, self.way)

    @property
    def level(self) -> float:
        """The place on the main route that it is level with. This says who is in front."""
        return self.at if self.span is None else self.span.level(self.at)

    @property
    def in_chase(self) -> bool:
        return self.status in IN_CHASE

    @property
    def defeat(self) -> Status:
        """The status that it has if it is put out of the chase, or gives up."""
        return "caught" if self.side == "fleeing" else "lost"

    @property
    def hp(self) -> int | None:
        """The hit points that it has left."""
        return None if self.sheet.hp is None else max(0, self.sheet.hp - self.wounds)

    @property
    def harm(self) -> Harm:
        hp = self.sheet.hp
        if not self.wounds:
            return self.seems
        return "hurt" if hp is None or 2 * self.wounds < hp else "half" if self.wounds < hp else "down"

    def is_under(self, trait: Literal["holds", "idle"]) -> bool:
        """Whether any of its conditions has this trait."""
        return bool(self.conditions) and any(getattr(each.condition, trait) for each in self.conditions)

    @property
    def on_its_legs(self) -> list[Condition]:
        """The conditions of whichever gives the speed: its mount while it rides, and otherwise itself."""
        rides = self.sheet.mount is not None
        return [each.condition for each in self.conditions if each.condition.of_mount == rides]

    @property
    def members(self) -> int:
        return max(1, self.sheet.pack)

    @property
    def members_wounds(self) -> tuple[int, ...]:
        """Those of each member that is hurt, the worst first."""
        return (self.wounds, *self.other_wounds)[: self.members] if self.wounds else ()

    @property
    def base_movement(self) -> float:
        """In points, with any load and any spell's own rate, but before it is doubled or halved."""
        own = (self.sheet.mount or self.sheet).movement if self.laden is None else self.laden
        return max([own, *(each.points for each in self.on_its_legs)]) if self.conditions else own

    @property
    def pace(self) -> float:
        """What its conditions multiply its movement by."""
        if not self.conditions:
            return 1
        paces = {each.pace for each in self.on_its_legs}
        return (2 if "faster" in paces else 1) / (2 if "slower" in paces else 1)

    @property
    def movement(self) -> float:
        """In points, as it is now: laden, hasted or slowed."""
        return self.base_movement * self.pace if self.conditions else self.base_movement

    @property
    def movement_dice(self) -> int:
        return max(1, int(self.movement // 3))

    @property
    def flies(self) -> bool:
        return self.sheet.legs.flies or (
            bool(self.conditions) and any(each.flies for each in self.on_its_legs)
        )

    @property
    def takes_turns(self) -> bool:
        """A passenger goes where it is taken."""
        return self.status in IN_CHASE and self.carrier is None

    @property
    def can_act(self) -> bool:
        """A pursuer that cannot act makes no contact."""
        return not (self.held or self.is_under("idle"))

    @property
    def can_slip_away(self) -> bool:
        """It is free to hide, or to roll Stealth, when sight is lost."""
        return self.takes_turns and not self.held and self.intent != STAND

    @property
    def lasting_intent(self) -> str | None:
        return self.intent if self.intent in (SLOW, STAND) else None

    @property
    def in_view(self) -> bool:
        """The table knows just where it is."""
        return self.seen and not self.ahead

    @property
    def is_placed(self) -> bool:
        """It has a token for the table. A quarry whose trail is cold has none, even if it was in view."""
        return self.in_view and self.how != "cold"

    def takes_part(self, this_round: int) -> bool:
        """It is in the chase, or left it only this round."""
        return self.in_chase or self.out_round == this_round


class SightLine(NamedTuple):
    origin: int  # the front pursuer's space; in the view of players who flee, their last figure's
    spaces: int
    lost: bool
    way: str | None = None  # that `origin` is on


class Took(NamedTuple):
    """A choice at a split."""

    figure: int
    side: Side
    split: int
    way: str | None
    round: int
    seen: bool  # by the table


class State(Frozen):
    scenario: Scenario  # read it for options; for places, read the fields below
    figures: Mapping[int, Figure]  # by id, in scenario order
    zones: tuple[Zone, ...]  # ascending; the first starts at 0
    obstacles: tuple[Obstacle, ...]  # ascending
    goal: Goal | None
    weather: Weather
    tightness: Tightness
    next_id: int
    starts: Mapping[int, int]  # where each figure began this round
    round: int = 0  # rounds begun
    played: int = 0  # rounds ended
    over: bool = False
    moving: Side | None = None  # the side whose turns are queued, where sides take turns
    order: tuple[int, ...] = ()
    queue: tuple[int, ...] = ()  # the part of `order` still to take a turn
    turn: int | None = None
    had_turns: tuple[int, ...] = ()  # those whose turns have begun this round
    sight: SightLine | None = None
    drawn: frozenset[int] = frozenset()  # places in the deck
    card: Card | None = None  # the last one drawn this round
    card_holder: int | None = None
    clock: Clock | None = None
    read_out: frozenset[Place] = frozenset()  # the places of the obstacles whose text has been read
    orders: tuple[Any, ...] = ()  # the GM's Orders that are yet to be carried out
    obeyed: int = 0  # how many Orders have been carried out
    own: Mapping[str, Any] = {}  # the value of each Tally, by name
    ways: tuple[Way, ...] = ()
    start_ways: Mapping[int, str] = {}  # for those of `starts` who began this round on a way
    taken: tuple[Took, ...] = ()  # each figure's last choice at each split, the latest last
    sight_lost: bool = False  # the last sight roll fell short

    def in_chase(self, side: Side) -> list[Figure]:
        return [f for f in self.figures.values() if f.sheet.side == side and f.status in IN_CHASE]

    def running(self, side: Side) -> list[Figure]:
        return [f for f in self.figures.values() if f.sheet.side == side and f.status == "running"]

    def stopped(self, side: Side) -> list[Figure]:
        """Those who fight or hold somebody, and so still look about them."""
        return [f for f in self.figures.values() if f.side == side and f.status in ENGAGED]

    def way(self, name: str | None) -> Way | None:
        return next((way for way in self.ways if way.name == name), None) if name else None

    def ways_from(self, split: int) -> list[Way]:
        return [way for way in self.ways if way.start == split]

    def took(self, figure: int, split: int) -> Took | None:
        return next((each for each in self.taken if (each.figure, each.split) == (figure, split)), None)

    def with_took(self, took: Took) -> "State":
        others = (each for each in self.taken if (each.figure, each.split) != (took.figure, took.split))
        return self.replace(taken=(*others, took))

    def start_of(self, figure: int) -> Place | None:
        """Where it began this round, if this view knows."""
        return Place(self.starts[figure], self.start_ways.get(figure)) if figure in self.starts else None

    def facing(self, figure: int) -> Place:
        """The next place that it will step on, by the way that it has chosen."""
        mover = self.figures[figure]
        took = None if mover.way else self.took(figure, mover.at)
        way = self.way(took.way if took else mover.way)
        return way.place(mover.at + 1) if way else Place(mover.at + 1)

    def level_of(self, at: float, way: str | None = None) -> float:
        """The place on the main route that this one is level with."""
        return found.span.level(at) if (found := self.way(way)) else at

    def zone_at(self, at: int, way: str | None = None) -> Zone:
        if way and (found := self.way(way)):
            return found.land
        return self.zones[max(0, bisect_right(self.zones, at, key=_START) - 1)]

    def obstacles_on(self, way: str | None) -> tuple[Obstacle, ...]:
        if way is None:
            return self.obstacles
        return found.obstacles if (found := self.way(way)) else ()

    def obstacles_between(self, first: float, final: float, way: str | None = None) -> tuple[Obstacle, ...]:
        """Both ends included."""
        obstacles = self.obstacles if way is None else self.obstacles_on(way)
        return obstacles[bisect_left(obstacles, first, key=_AT) : bisect_right(obstacles, final, key=_AT)]

    def obstacle_at(self, at: int, way: str | None = None) -> Obstacle | None:
        found = self.obstacles_between(at, at, way)
        return found[0] if found else None

    @property
    def rounds_left(self) -> int | None:
        """On the clock, with the one being played."""
        return max(0, self.clock.rounds - self.played) if self.clock else None

    def team(self, figure: int) -> tuple[int, ...]:
        """Those who move as one with it, the carrier first."""
        carrier = self.figures[figure].carrier
        first = self.figures[figure if carrier is None else carrier]
        return first.id, *first.passengers

    def with_figure_at(self, figure: int, at: int, way: str | None = None) -> "State":
        found = self.way(way)
        return self.with_figure(figure, at=at, way=found and way, span=found and found.span)

    def with_team_at(self, figure: int, at: int, way: str | None = None) -> "State":
        figures, mover = {**self.figures}, self.figures[figure]
        for each in self.team(figure) if mover.passengers or mover.carrier is not None else (figure,):
            figures[each] = moved = figures[each].replace(at=at)
            if moved.way != way:
                found = self.way(way)
                figures[each] = moved.replace(way=found and way, span=found and found.span)
        return self.replace(figures=figures)

    def with_parted(self, figure: int) -> "State":
        """With the figure neither carried nor carrying."""
        state, (first, *passengers) = self, self.team(figure)
        staying = () if figure == first else tuple(each for each in passengers if each != figure)
        for each in passengers:
            state = state.with_figure(each, carrier=first if each in staying else None)
        return state.with_figure(
            first, passengers=staying, laden=self.figures[first].laden if staying else None
        )

    def is_players(self, side: Side) -> bool:
        return self.scenario.players in (side, "both")

    @property
    def hidden_side(self) -> Side | None:
        """The side that can do things that the players do not see. There is none if they play both."""
        players = self.scenario.players
        return None if players == "both" else other_side(players)

    def with_figure(self, figure: int, **changes: Any) -> "State":
        return self.replace(figures={**self.figures, figure: self.figures[figure].replace(**changes)})

    def with_obstacles(self, *placed: Obstacle) -> "State":
        """Each replaces whatever was on its space."""
        state = self
        for way in {obstacle.way for obstacle in placed}:
            obstacles = list(state.obstacles_on(way))
            for obstacle in placed:
                if obstacle.way == way:
                    index = bisect_left(obstacles, obstacle.at, key=_AT)
                    taken = index < len(obstacles) and obstacles[index].at == obstacle.at
                    obstacles[index : index + taken] = [obstacle]
            state = state._with_only(tuple(obstacles), way)
        return state

    def without_obstacle(self, at: int, way: str | None = None) -> "State":
        return self._with_only(tuple(each for each in self.obstacles_on(way) if each.at != at), way)

    def _with_only(self, obstacles: tuple[Obstacle, ...], way: str | None) -> "State":
        if way is None:
            return self.replace(obstacles=obstacles)
        ways = (each.replace(obstacles=obstacles) if each.name == way else each for each in self.ways)
        return self.replace(ways=tuple(ways))

    def with_zones(self, *zones: Zone) -> "State":
        by_start = {zone.start: zone for zone in (*self.zones, *zones)}
        return self.replace(zones=tuple(sorted(by_start.values(), key=_START)))


class Tally(Frozen, Generic[T]):
    """Something that one rule set keeps count of, for each figure or for the chase."""

    name: str
    default: T

    def of(self, holder: Figure | State) -> T:
        value: T = holder.own.get(self.name, self.default)
        return value

    def set(self, state: State, value: T, figure: int | None = None) -> State:
        if figure is None:
            return state.replace(own=self._in(state.own, value))
        return state.with_figure(figure, own=self._in(state.figures[figure].own, value))

    def add(self: "Tally[int]", state: State, more: int, figure: int | None = None) -> State:
        return self.set(state, self.of(state if figure is None else state.figures[figure]) + more, figure)

    def _in(self, own: Mapping[str, Any], value: T) -> dict[str, Any]:
        own = {**own, self.name: value}
        if value == self.default:  # Defaults are left out, so that equal states compare equal.
            del own[self.name]
        return own


def front(figures: list[Figure]) -> Figure:
    """Ties go to the first listed, here and in `last`."""
    return figures[0] if len(figures) == 1 else max(figures, key=_LEVEL)


def last(figures: list[Figure]) -> Figure:
    return figures[0] if len(figures) == 1 else min(figures, key=_LEVEL)


def front_first(figures: list[Figure]) -> list[Figure]:
    return sorted(figures, key=_LEVEL, reverse=True)


def next_mover(state: State) -> int | None:
    for figure in state.queue:
        if state.figures[figure].takes_turns:
            return figure
    return None


def head_count(figures: "Iterable[Figure]") -> int:
    """How many creatures they are, with every member of a pack."""
    return sum(figure.members for figure in figures)


def other_side(side: Side) -> Side:
    return "pursuing" if side == "fleeing" else "fleeing"
