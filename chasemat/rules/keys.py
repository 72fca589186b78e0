"""What a rule set tells the reader, the writer, the forms and the start screen."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any, ClassVar, Literal

from chasemat.core.checks import SAVES, Approach, Check, read_check, write_check
from chasemat.core.errors import ChaseError
from chasemat.core.frozen import Frozen
from chasemat.core.keys import Key, choice
from chasemat.core.phrases import listed
from chasemat.core.reading import values
from chasemat.core.reading.lengths import FEET_A_YARD, UNIT_WORDS, feet_in
from chasemat.core.reading.words import quoted
from chasemat.core.scenario import LAST_SPACE, Scenario, Sheet, Side
from chasemat.core.state import State
from chasemat.core.terrain import FEET_PER_SPACE, TerrainName, Weather
from chasemat.games import Game, game_for

# Some shared keys apply only to a rule set that lists them in `shared`. A route needs these.
ROUTE = ("at", "goal", "zones", "obstacles", "track", "treadmill")
WAYS = ("ways", "way", "takes")  # for a route that parts and meets

# A rule set that lists this key can be played out of doors, where each of its feet is a yard.
SCALE = choice(
    "scale",
    "Scale",
    "feet",
    ("feet", "yards"),
    hint="Out of doors, old-school games count yards where they count feet underground.",
)

_STEP = 10  # feet, by which the start screen widens a head start
_HEAD_STARTS = (1, 2, 3, 4, 6, 8, 10, 12, 15, 20, 25, 30)  # steps
_FURTHEST = 4  # the widest head start tried for a close race, as a multiple of the widest of those


class Places(Frozen):
    """How a place on the route is written. It is kept in spaces, and a length is rounded down to one.

    The rules count in feet. Where the `unit` is yards, each of those feet is read and told as a yard.
    """

    feet_per_space: int = FEET_PER_SPACE
    in_feet: bool = False  # whether a number with no unit means feet, and not spaces
    unit: Literal["ft", "yd"] = "ft"

    @property
    def true_feet(self) -> int:
        """To a space, as a map measures them."""
        return self.feet_per_space * (FEET_A_YARD if self.unit == "yd" else 1)

    def length(self, text: str) -> Fraction | None:
        """As the rules count it. None if the text is not in feet, yards or miles."""
        feet = feet_in(text)
        return None if feet is None else feet * self.feet_per_space / self.true_feet

    def read(self, text: str) -> int:
        feet = self.length(text)
        if feet is None:
            unit = self.feet_per_space if self.in_feet else 1
            return values.whole_number(text, 0, LAST_SPACE * unit) // unit
        if feet > (most := LAST_SPACE * self.feet_per_space):
            raise ChaseError(f"{quoted(text)} is further than {most:,} {UNIT_WORDS[self.unit]}.")
        return int(feet // self.feet_per_space)

    def write(self, at: int) -> str:
        return self.feet(at) if self.in_feet else str(at)

    def words(self, at: int) -> str:
        return self.feet(at) if self.in_feet else f"space {at}"

    def feet(self, spaces: int) -> str:
        return f"{spaces * self.feet_per_space} {self.unit}"


class Gap(Frozen):
    """How far apart the sides begin, as the start screen sets it, or anything else that evens a chase.

    This kind is one key of the scenario. A gap that lies in the figures' own keys is a subclass.
    """

    label: str
    key: Key[Any]  # its default is where the start screen begins
    steps: Sequence[Any]  # the key's values, nearest first
    words: Callable[[Any], str]
    offered: Sequence[Any] = ()  # the steps in the drop-down list; empty means all of them
    side: ClassVar[Side | None] = None  # whose figures each have the key

    def of(self, scenario: Scenario) -> Any:
        """Between the nearest figures of the two sides."""
        return scenario[self.key]

    def set(self, scenario: Scenario, wanted: Any) -> Scenario:
        """One side moves as a whole, so whoever led it still does."""
        return scenario.having(self.key, wanted)

    def read(self, text: str) -> Any:
        shown = {self.words(step): step for step in self.steps}
        return shown[text] if text in shown else self.key.read(text)

    def stepped(self, gap: Any, by: int) -> Any:
        """So many steps wider, as far as there are any."""
        return self.steps[min(len(self.steps) - 1, max(0, self.steps.index(gap) + by))]

    def to_try(self, gap: Any) -> list[Any]:
        """Those that might make a close race, narrowest first."""
        return list(self.steps)

    def share(self, gap: Any) -> float:
        """How wide it is drawn, from 0 to 1."""
        return float(min(1, gap / self.steps[-1]) ** 0.6)  # so that small steps still show

    def placed(self, scenario: Scenario, old: State, new: State) -> Scenario:
        """With the figures of a set-up that the GM has edited. Moving any of them changes the gap."""
        figures = new.figures.values()
        scenario = scenario.replace(figures=tuple(f.sheet for f in figures if f.in_chase))
        for figure in figures:
            if (was := old.figures.get(figure.id)) and was.at != figure.at:
                wider = (figure.at - was.at) * (1 if figure.side == "fleeing" else -1)
                return self.set(scenario, self.stepped(self.of(scenario), wider))
        return scenario

    def start_words(self, sheet: Sheet) -> str:
        """Where the figure starts, as `chasemat check` prints it after its side."""
        return ""


class HeadStart(Gap, kw_only=True):
    """Each figure starts at a place of its own, and the start screen moves the fleeing side."""

    places: Places
    side = "fleeing"

    def of(self, scenario: Scenario) -> int:
        ahead, behind = (
            [round(scenario.level_of(sheet)) for sheet in scenario.figures if sheet.side == side]
            for side in ("fleeing", "pursuing")
        )
        return min(ahead) - max(behind, default=0)

    def set(self, scenario: Scenario, wanted: int) -> Scenario:
        by = wanted - self.of(scenario)

        def moved(sheet: Sheet) -> Sheet:
            way = next((each for each in scenario.ways if each.name == sheet.way and by), None)
            at = min(LAST_SPACE, max(0, (round(scenario.level_of(sheet)) if way else sheet.at) + by))
            if not way:
                return sheet.replace(at=at)
            on_it = way.start < at < way.end
            return sheet.replace(at=way.span.beside(at)) if on_it else sheet.replace(at=at, way=None)

        return scenario.replace(
            figures=tuple(moved(s) if s.side == self.side else s for s in scenario.figures)
        )

    def read(self, text: str) -> int:
        """With no unit it is in feet, as it is shown."""
        if spaces := self.places.replace(in_feet=True).read(text):
            return spaces
        raise ChaseError(f"A head start is at least {self.places.feet(1)}.")

    def stepped(self, gap: int, by: int) -> int:
        step: int = self.steps[0]
        return gap + by * step if by > 0 else max(min(gap, step), gap + by * step)

    def to_try(self, gap: int) -> list[int]:
        return sorted({gap, *range(self.steps[0], _FURTHEST * self.steps[-1] + 1, self.steps[0])})

    def placed(self, scenario: Scenario, old: State, new: State) -> Scenario:
        sheets = (f.sheet.replace(at=f.at, way=f.way) for f in new.figures.values() if f.in_chase)
        return scenario.replace(figures=tuple(sheets))

    def start_words(self, sheet: Sheet) -> str:
        way = f" ({sheet.way})" if sheet.way else ""
        takes = f", takes {listed(sheet.takes)}" if sheet.takes else ""
        return f" at {self.places.write(sheet.at)}{way}{takes}"


class Keys(Frozen, kw_only=True):
    title: str  # on the start screen's button
    blurb: str  # that button's tip
    called: str  # in a message, after "under"
    figure: tuple[Key[Any], ...] = ()  # its own keys, in a form's order
    scenario: tuple[Key[Any], ...] = ()
    shared: tuple[str, ...] = ()  # the optional shared keys that it uses
    # Its own defaults for shared keys. A default may be a function of the sheet or the scenario.
    defaults: Mapping[str, Any] = {}
    spellings: Mapping[str, tuple[str, ...]] = {}  # more names for shared keys
    advice: Mapping[str, str] = {}  # what to write in place of a key that it ignores
    places: Places = Places()
    head_start: int = 6  # the default `at` of a fleeing figure, in spaces
    gap: Gap | None = None  # if it is not a `HeadStart`. Other code asks `start_gap`
    offered: Key[Any] | None = None  # one of `scenario`, which the start screen shows too
    made_for: str = "old-school"  # a table that plays this game is offered it first
    first_gap: Any = None  # the gap of a new chase, if the default would not make a close race
    labels: Mapping[str, str] = {}  # its own words for shared keys, in a form
    terms: Mapping[str, str] = {}  # its own words for skills and saves, in a check
    in_speed: bool = False  # movement is always shown as a d20 speed in feet
    movement_dice: bool = False  # a form shows the dice that a movement rolls
    skills_hint: str = "Skills are typed as: tumble +5, hide +2."
    terrain_words: Callable[[TerrainName, Weather], str] = lambda terrain, weather: ""
    flees_alone: bool = False  # a party that flees may have no other side, but only the clock
    misfits: Callable[[Scenario], Mapping[str, str]] = lambda scenario: {}  # by key, why it cannot be played
    # What Make it close may change, in order, if not only the gap. Later steps favour the quarry.
    dials: Callable[[Scenario], Sequence[Gap]] = lambda scenario: ()
    also_evens: str = "another speed or clock"  # what the GM can try where that is not enough
    game: Game | None = None  # the one that the scenario names. `fitted` sets it

    def fitted(self, game: Game | None, in_yards: bool) -> "Keys":
        """As they are for a scenario that names this game, or none."""
        keys = self
        if game:
            hint = game.skills_hint or self.skills_hint
            keys = keys.replace(game=game, labels={**game.labels, **self.labels}, skills_hint=hint)
        if in_yards:
            labels = {**keys.labels, "lose": "yards lost"}
            keys = keys.replace(places=self.places.replace(unit="yd"), labels=labels)
        return keys

    @property
    def start_gap(self) -> Gap:
        if self.gap:
            return self.gap
        per_step = max(1, _STEP // self.places.feet_per_space)
        at = Key("at", "", self.head_start, self.places.read, self.places.write)
        steps = range(per_step, _HEAD_STARTS[-1] * per_step + 1, per_step)
        offered = [step * per_step for step in _HEAD_STARTS]
        return HeadStart("head start", at, steps, self.places.feet, offered, places=self.places)

    def sides_needed(self, scenario: Scenario) -> tuple[Side, ...]:
        """Those that must have somebody on them."""
        return ("fleeing",) if self.flees_alone and scenario.players == "fleeing" else ("fleeing", "pursuing")

    def game_of(self, scenario: Scenario) -> Game:
        return game_for(scenario.game, scenario.save_dc, self.made_for)

    def in_own_terms(self, way: Approach) -> Approach:
        """The approach as it is shown, never as it is rolled: "Climb 13" may become "Athletics 13"."""
        way = way.replace(name=self.terms.get(way.name, way.name))
        return self.game.in_own_terms(way) if self.game else way

    def worded(self, text: str) -> str:
        """A sentence of the rules, with the game's own words for the Body and Speed saves."""
        return self.game.worded(text) if self.game else text

    def read_check(self, text: str) -> Check:
        return read_check(text, rolls_under=bool(self.game and self.game.rolls_under))

    def check_words(self, check: Check) -> str:
        return write_check(tuple(dict.fromkeys(map(self.in_own_terms, check))))

    def check_in_file(self, check: Check) -> str:
        """Only saves are written in other terms, and only if they read back unchanged."""

        def kept(way: Approach) -> Approach:
            own = self.in_own_terms(way)
            return own if way.kind == "save" and own.replace(name=SAVES.get(own.name, "")) == way else way

        return write_check(tuple(map(kept, check)))

    def shows(self, name: str) -> bool:
        """An empty label marks a key that means nothing here."""
        return self.labels.get(name) != ""

    def uses(self, name: str) -> bool:
        return name in self.shared or any(key.name == name for key in (*self.figure, *self.scenario))
