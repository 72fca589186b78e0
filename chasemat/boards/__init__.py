"""What a chase is run on: its places, the distances between them, its words, and the edits that it allows.

Ask `board_of(scenario)` for one, and never ask what kind it is. Its picture is in mat/boards/.
"""

from itertools import count
from typing import ClassVar, Literal

from chasemat.boards.runs import gap_from, shortest_run
from chasemat.core.effects import FEET_A_GAIN
from chasemat.core.errors import ChaseError
from chasemat.core.events import Event, ObstaclePlaced, ObstacleRemoved
from chasemat.core.frozen import Frozen
from chasemat.core.phrases import counted
from chasemat.core.reading.lengths import FEET_A_YARD, UNIT_WORDS
from chasemat.core.scenario import LAST_SPACE, RANGES, Obstacle, Place
from chasemat.core.state import Figure, State, front, last
from chasemat.core.terrain import obstacle_name
from chasemat.core.ways import extent

# An obstacle, a goal, a zone or a way lies at a place. Tightness holds for all of a board with no zones.
# To deal is to replace all of its obstacles with bundled ones, before the chase begins.
BoardEdit = Literal["obstacle", "goal", "zone", "way", "tightness", "deal"]

_TOGETHER = 30  # feet along a route
_A_LITTLE_AHEAD = 3  # places


class Board(Frozen):
    """By default a plain row of numbered places, with nothing on it but the figures."""

    edits: ClassVar[tuple[BoardEdit, ...]] = ()  # figures, weather and the clock can be changed on any board
    unit: ClassVar[str] = "space"
    no_gap: ClassVar[str] = "level with"  # after "draws". It is blank where a gap of 0 has a name of its own
    most_gain: ClassVar[int] = 99  # that the GM can give a deed
    telling_gap: ClassVar[int] = 0  # the least change in the gap that a recap tells with no cause

    def allows(self, edit: BoardEdit) -> bool:
        return edit in self.edits

    # Places and distance

    def origin(self, state: State) -> int:
        """The place from which the mat counts its columns."""
        return 0

    @property
    def furthest(self) -> int:
        """The most steps that anybody can be from the origin, or 0 if the places run on."""
        return 0

    def nearest(self, at: int) -> int:
        """The place on the board that is nearest to this one."""
        return min(LAST_SPACE, max(0, at))

    def next_place(self, figure: Figure, at: int) -> int:
        """Where a step takes this figure from that place."""
        return at + 1

    def steps_to(self, figure: Figure, at: int) -> int:
        """From a figure forward to a place. It is negative if the place is behind the figure."""
        return at - figure.at

    def lead(self, figure: Figure, over: Figure) -> int:
        """How many steps one figure is ahead of another. It is negative if it is behind.

        Across ways it goes by the places that they are level with. `gap_between` has the steps to run.
        """
        if figure.way == over.way:
            return self.steps_to(over, figure.at)
        return round(figure.level - over.level)

    def between(self, one: Figure, other: Figure) -> int:
        return abs(self.lead(one, other))

    def level(self, one: Figure, other: Figure) -> bool:
        """Whether they are in the same place, and so can come to grips."""
        return one.way == other.way and self.lead(one, other) == 0

    def together(self, one: Figure, other: Figure) -> bool:
        """Whether they are near enough for one to pick the other up."""
        return self.level(one, other)

    def run(self, state: State, start: Place, end: Place) -> int | None:
        """The fewest steps forward from one place to another, or None if it cannot be reached."""
        return shortest_run(state.ways, start, end)

    def spans(self, feet: int, steps: int) -> bool:
        """Whether a deed's range or area covers so many steps. It always does where steps have no length."""
        return True

    def gap_between(self, state: State, pursuer: Figure, quarry: Figure) -> int | None:
        """It is negative if the quarry could run to the pursuer, and None if they are on different ways."""
        return gap_from(state, pursuer, quarry) if state.ways else self.lead(quarry, pursuer)

    def apart(self, state: State, one: Figure, other: Figure) -> int:
        """The steps between them in either direction, which across ways go round by where those meet."""
        if (gap := self.gap_between(state, one, other)) is not None:
            return abs(gap)
        meeting = Place(max(each.span.end if each.span else each.at for each in (one, other)))
        return sum(self.run(state, each.place, meeting) or 0 for each in (one, other))

    def nearest_pair(
        self, state: State, pursuers: list[Figure], quarry: list[Figure]
    ) -> tuple[int, Figure, Figure] | None:
        """The smallest gap from any of these pursuers to any of this quarry, and the two that it parts."""
        if not (quarry and pursuers):
            return None
        if not state.ways:
            hunter, hunted = front(pursuers), last(quarry)
            return self.lead(hunted, hunter), hunter, hunted
        pairs = (
            (gap, hunter, hunted)
            for hunter in pursuers
            for hunted in quarry
            if (gap := gap_from(state, hunter, hunted)) is not None
        )
        return min(pairs, key=lambda pair: pair[0], default=None)

    def smallest_gap(self, state: State, pursuers: list[Figure], quarry: list[Figure]) -> int | None:
        pair = self.nearest_pair(state, pursuers, quarry)
        return pair[0] if pair else None

    def gap(self, state: State) -> int | None:
        """The smallest from a running pursuer to a running quarry, if there is one."""
        return self.smallest_gap(state, state.running("pursuing"), state.running("fleeing"))

    def gap_in_view(self, state: State) -> int | None:
        """The same, if the table knows it. A pursuer that it cannot see is behind those that it can."""
        known = {f.id: f for f in state.figures.values() if f.in_view}
        hidden = any(not quarry.in_view for quarry in state.running("fleeing"))
        return None if hidden else self.gap(state.replace(figures=known))

    # Obstacles

    def place_for_obstacle(self, state: State, asked: Place | None) -> Place:
        """Where the obstacle's form opens. By default it is the first free place a little ahead."""
        if asked:
            return asked
        ahead = round(front(list(state.figures.values())).level) + _A_LITTLE_AHEAD
        return Place(next(at for at in count(ahead) if not state.obstacle_at(at)))

    def put_obstacle(self, state: State, obstacle: Obstacle, was: Place | None) -> tuple[Event, ...]:
        """A new obstacle, or the one that `was` somewhere, changed or moved. Raises ChaseError."""
        at, way = min(LAST_SPACE, max(0, obstacle.at)), state.way(obstacle.way)
        if way and at not in way.spaces:
            raise ChaseError(extent(way, self.place))
        obstacle = obstacle.replace(at=at, way=way.name if way else None)
        moves = obstacle.place != was
        if moves and (there := state.obstacle_at(*obstacle.place)):
            raise ChaseError(f"That place already holds an obstacle: {there.name or 'it has no name'}.")
        name = obstacle.name or obstacle_name(state.zone_at(*obstacle.place).terrain, at)
        lifted = (ObstacleRemoved(*was),) if was and moves else ()
        return *lifted, ObstaclePlaced(obstacle.replace(name=name))

    def remove_obstacle(self, state: State, place: Place) -> tuple[Event, ...]:
        return (ObstacleRemoved(*place),)

    # Words

    def length(self, steps: int) -> str:
        """Of a move, as in "3 spaces"."""
        return counted(steps, self.unit)

    def range_words(self, steps: int) -> str:
        """How far off the target of a deed is. It is blank where that goes without saying."""
        return self.distance(steps)

    def distance(self, steps: int) -> str:
        """Between two figures, as in "15 ft" or "Short"."""
        return self.length(steps)

    def spoken(self, steps: int) -> str:
        """A distance in a sentence, as in "150 feet" or "Short range"."""
        return self.distance(steps)

    def ground(self, steps: int) -> str:
        """What is gained or lost, in a sentence, as in "30 feet" or "2 increments"."""
        return self.spoken(steps)

    def offset(self, lead: int, steps: int) -> str:
        """Where one figure is from another, as in "30 ft behind". `lead` is negative if it is behind."""
        return f"{self.distance(steps)} {'ahead' if lead > 0 else 'behind'}"

    def gain(self, gain: int) -> str:
        """What an effect's `gain` comes to."""
        return self.length(gain)

    def stretch(self, feet: int) -> str:
        """What an effect's `lose` comes to."""
        return f"{feet} ft"

    def place(self, at: int) -> str:
        return f"{self.unit} {at}"

    def where(self, at: int) -> str:
        return f"on {self.place(at)}"

    def drop_words(self, state: State, was: int, at: int, gap: int | None) -> list[str]:
        """For something that is being dragged to `at`, where it would leave this gap."""
        return [self.place(at).capitalize()]

    def gap_words(self, quarry: str, gap: int) -> str:
        """To follow "Round 2 begins, with"."""
        return f"{quarry} {self.length(gap)} ahead" if gap > 0 else f"the pursuit upon {quarry}"


class Route(Board):
    """Spaces on a treadmill, with zones, ways, obstacles and a goal."""

    feet: int  # to a space
    in_feet: bool = False  # whether lengths and places are told in feet, and not in spaces
    measure: Literal["ft", "yd"] = "ft"  # what those feet are called. Out of doors, each may be a yard
    edits = ("obstacle", "goal", "zone", "way")
    telling_gap = 3

    def together(self, one: Figure, other: Figure) -> bool:
        return one.way == other.way and self.between(one, other) * self.feet <= _TOGETHER

    def spans(self, feet: int, steps: int) -> bool:
        """A length of 0 has no limit, and any other reaches at least the next space."""
        return not feet or steps <= max(1, feet // self.feet)

    def length(self, steps: int) -> str:
        return self.distance(steps) if self.in_feet else super().length(steps)

    def distance(self, steps: int) -> str:
        return f"{steps * self.feet:,} {self.measure}"

    @property
    def true_feet(self) -> int:
        """To a space, as a map measures them."""
        return self.feet * (FEET_A_YARD if self.measure == "yd" else 1)

    def spoken(self, steps: int) -> str:
        return f"{steps * self.feet:,} {UNIT_WORDS[self.measure]}"

    def stretch(self, feet: int) -> str:
        return f"{feet} {self.measure}"

    def gain(self, gain: int) -> str:
        return self.stretch(gain * FEET_A_GAIN)

    def place(self, at: int) -> str:
        return self.distance(at) if self.in_feet else super().place(at)

    def where(self, at: int) -> str:
        return f"at {self.place(at)}" if self.in_feet else super().where(at)

    def drop_words(self, state: State, was: int, at: int, gap: int | None) -> list[str]:
        words = [self.place(at).capitalize(), f"{(at - was) * self.feet:+,} {self.measure}"]
        return words if gap is None else [*words, f"gap {self.distance(abs(gap))}"]

    def gap_words(self, quarry: str, gap: int) -> str:
        return f"{quarry} {self.spoken(gap)} ahead" if gap > 0 else super().gap_words(quarry, gap)


class Bands(Board):
    """Ranges, counted from the rearmost quarry."""

    names: tuple[str, ...]  # the nearest first
    notes: tuple[str, ...]  # what can be done from each
    edits = ("tightness",)
    unit = "increment"
    no_gap = ""
    most_gain = len(RANGES) - 1

    @property
    def furthest(self) -> int:
        return len(self.names) - 1

    def origin(self, state: State) -> int:
        """The place of the rearmost running quarry, or else of the last to leave the chase."""
        fleeing = [figure for figure in state.figures.values() if figure.side == "fleeing"]
        latest = max(figure.out_round for figure in fleeing)
        return last(state.running("fleeing") or [each for each in fleeing if each.out_round == latest]).at

    def nearest(self, at: int) -> int:
        return at

    def band(self, step: int) -> str:
        """The name of a step from the origin, which is negative behind it."""
        return f"+{step}" if step > 0 else self.distance(min(-step, self.furthest))

    def drop_words(self, state: State, was: int, at: int, gap: int | None) -> list[str]:
        return [self.band(at - self.origin(state))]

    def distance(self, steps: int) -> str:
        return self.names[steps] if steps <= self.furthest else "Out of range"

    def spoken(self, steps: int) -> str:
        return f"{self.names[steps]} range" if steps <= self.furthest else f"more than {self.names[-1]} range"

    def ground(self, steps: int) -> str:
        return self.length(steps)

    def offset(self, lead: int, steps: int) -> str:
        return self.distance(steps)

    def gap_words(self, quarry: str, gap: int) -> str:
        return f"{quarry} at {self.distance(max(0, gap))} range"
