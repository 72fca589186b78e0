"""A chase before it starts: the land, the options and who runs.

Every default is settled here, so nothing that follows needs to know what a file left out. These classes
are also the header of a save: a field's name and default are part of the save format.
"""

from typing import Any, Literal, NamedTuple

from chasemat.core.cards import Card
from chasemat.core.checks import Check
from chasemat.core.creatures import Mind, Size
from chasemat.core.deeds import ReadyDeed
from chasemat.core.effects import Effect
from chasemat.core.frozen import Frozen
from chasemat.core.keys import Keyed
from chasemat.core.maps import MOST_POINTS
from chasemat.core.skills import Chance, skill_on
from chasemat.core.terrain import TERRAINS, Ground, Sight, TerrainName, Tightness, Weather

COPY_PIXELS = 8_000_000  # the most that a picture has
TURNS = (0, 90, 180, 270)
LEAST_ACROSS, MOST_ACROSS = 10, 10_000  # feet


class Map(Frozen):
    """A GM's own map, and how it lies under the route."""

    picture: str  # a JPEG file, in base64
    across: float | None = None  # feet, along the picture's top edge before any turn. None fills the mat
    turn: int = 0  # degrees clockwise
    band: int = 50  # the middle of the route, in per cent of the way down the turned picture
    fog: bool = True  # the table is shown only what somebody has seen
    path: tuple[tuple[float, float], ...] = ()  # the route, in per cent from the left and from the top
    length: int | None = None  # of that path in feet, in place of what the scale makes it

    def __post_init__(self) -> None:
        sized = self.across is None or LEAST_ACROSS <= self.across <= MOST_ACROSS
        drawn = (
            len(self.path) != 1 and len(self.path) <= MOST_POINTS and (self.length is None or self.length > 0)
        )
        drawn = drawn and all(0 <= each <= 100 for point in self.path for each in point)
        if not (sized and drawn and self.turn in TURNS and 0 <= self.band <= 100):
            raise ValueError("a map is out of bounds")


Side = Literal["fleeing", "pursuing"]
Players = Literal["pursuing", "fleeing", "both"]
Range = Literal["point-blank", "short", "medium", "long", "extreme"]

RANGES: tuple[Range, ...] = ("point-blank", "short", "medium", "long", "extreme")  # by steps

MOST_FIGURES = 64
MOST_MOVEMENT = 120  # points
MOST_OBSTACLES = 1000  # placed by a scenario
MOST_ZONES = 1000
MOST_WAYS = 50
MOST_CARDS = 300
MOST_MEMBERS = 999  # of a pack
MOST_HP = 9999
MOST_ROUNDS = 999  # on a clock
UNDECIDED_AFTER = 100  # rounds on Auto
LAST_SPACE = 1_000_000  # the furthest that anything may be placed


MAIN_ROUTE = "Main route"  # what it is called beside the ways, none of which may have this name


class Sheet(Keyed):
    """A figure's character sheet: everything about it that running does not change."""

    name: str
    side: Side
    at: int = 0  # the space where it starts, on a route
    movement: float = 12  # points: 10 feet of old-school movement, or 2.5 feet of d20 speed
    body_save: int = 14  # a number to reach, or a bonus where the scenario has a save_dc
    speed_save: int = 14
    skills: dict[str, int] = {}  # names in lower case, with spaces
    strength: int = 0
    initiative: int = 0
    control: Literal["ask", "auto"] = "auto"
    dice: Literal["auto", "table", "all"] = "auto"  # "all": routine rolls too are made at the table
    color: str | None = None  # "#rrggbb"
    icon: str | None = None  # the name of a bundled icon
    portrait: str | None = None  # a small square picture file, in base64
    own: dict[str, Any] = {}  # the rule sets' keys: sheet[REST_AT]
    dexterity: int = 0  # modifiers, like strength
    constitution: int = 0
    intelligence: int = 0
    wisdom: int = 0
    charisma: int = 0
    flies: bool = False
    pack: int = 0  # how many this one token stands for, if more than one
    morale: int | None = None  # it breaks when 2d6 comes to more
    mind: Mind = "unknown"
    size: Size = "medium"
    hands: bool | None = None  # None: it has them if it thinks
    together: bool = False  # it shares an initiative and a card with the others of its name
    mount: "Sheet | None" = None  # what it is riding
    hp: int | None = None  # when unhurt; in a pack, those of each member
    ac: int | None = None  # as its game prints it
    deeds: tuple[ReadyDeed, ...] = ()  # its own
    will_save: int | None = None  # a bonus. Without one, Wisdom serves
    way: str | None = None  # the way on which it starts; None is the main route
    takes: tuple[str, ...] = ()  # the ways that Auto chooses for it, which may include MAIN_ROUTE
    wands_save: int | None = None  # numbers to reach. Without one, it follows from the Body or Speed save
    paralysis_save: int | None = None
    spells_save: int | None = None
    chances: dict[str, Chance] = {}  # the skills and abilities that were given as numbers to roll under

    @property
    def legs(self) -> "Sheet":
        """The sheet that gives it its speed, its stamina and its size."""
        return self.mount or self

    @property
    def movement_dice(self) -> int:
        return max(1, int(self.movement // 3))

    def skill(self, name: str) -> int:
        return skill_on(self, name).bonus

    def public(self) -> "PublicSheet":
        return PublicSheet(
            self.name,
            self.side,
            color=self.color,
            icon=self.icon,
            portrait=self.portrait,
            flies=self.flies,
            pack=self.pack,
            mind=self.mind,
            size=self.size,
            mount=self.mount and self.mount.public(),
        )


class PublicSheet(Sheet):
    """All that the table has of a sheet that is not the players' own: its looks, and none of its numbers."""


class Zone(Frozen):
    """A stretch of the route, from `start` to the next zone."""

    start: int
    terrain: TerrainName
    ground: Ground
    sight: Sight
    mapped: bool = False
    known: bool = False  # the table has been shown it
    map: Map | None = None  # drawn in place of the terrain's scenery

    @classmethod
    def of(cls, terrain: TerrainName, start: int = 0, *, mapped: bool = False, known: bool = False) -> "Zone":
        """A zone with its terrain's own ground and sight."""
        return cls(start, terrain, TERRAINS[terrain].ground, TERRAINS[terrain].sight, mapped, known)


class Place(NamedTuple):
    at: int
    way: str | None = None  # None: the main route


class Obstacle(Frozen):
    at: int
    name: str = ""  # empty: something that belongs to the terrain there
    known: bool = False
    check: Check = ()  # empty: the rule set's own
    chance: int = 0  # in 6 that it fails, in place of a check
    failure: Effect | None = None  # None: the rule set's own
    hinders: Players = "both"
    hinders_fliers: bool = False
    breaks: bool = False  # it is gone once anybody gets past
    text: str = ""  # to read aloud
    tempts: tuple[Mind, ...] = ()  # the only minds that it hinders; empty is all of them
    way: str | None = None  # None: the main route
    points: int = 0  # that it takes, on a course; 0 leaves them to the rules
    instead: "Obstacle | None" = None  # another that may be taken in its place, on a course

    @property
    def place(self) -> Place:
        return Place(self.at, self.way)


class Span(NamedTuple):
    """Where a way leaves the main route and rejoins it, and how many steps lie between."""

    start: int
    end: int
    length: int

    def level(self, at: float) -> float:
        """The place on the main route that is level with this one on the way, by the share that is done."""
        return self.start + (at - self.start) * (self.end - self.start) / self.length

    def beside(self, level: float) -> int:
        """The way's own space that is nearest to being level with this place on the main route."""
        at = self.start + round((level - self.start) * self.length / (self.end - self.start))
        return min(self.start + self.length - 1, max(self.start + 1, at))


class Way(Frozen):
    """A road that leaves the main route at `start` and rejoins it at `end`.

    Its own spaces go on counting from `start`, and its last step lands on `end`.
    """

    name: str  # no other way has it
    start: int
    end: int
    length: int  # in steps
    land: Zone  # it starts at `start`, and is `known` once the table has been shown the way
    obstacles: tuple[Obstacle, ...] = ()  # ascending, each with this way's name
    path: tuple[tuple[float, float], ...] = ()  # on a map, in per cent from its left and from its top

    @property
    def known(self) -> bool:
        return self.land.known

    @property
    def span(self) -> Span:
        return Span(self.start, self.end, self.length)

    @property
    def steps_saved(self) -> int:
        """The steps by which it is shorter than the main route. It is negative for a longer way."""
        return self.end - self.start - self.length

    @property
    def spaces(self) -> range:
        return range(self.start + 1, self.start + self.length)

    def place(self, at: int) -> Place:
        """Where this count of spaces along the way comes to. Beyond either end, that is the main route."""
        if at in self.spaces:
            return Place(at, self.name)
        return Place(at if at <= self.start else self.end + at - self.start - self.length)


class Clock(Frozen):
    rounds: int  # the last that is played
    name: str = ""
    quarry: Literal["escapes", "caught"] = "escapes"
    known: bool = False  # the table hears its name before it runs out


class Goal(Frozen):
    at: int
    name: str = "Goal"
    known: bool = False


PLAINS = Zone.of("plains")


class Scenario(Keyed):
    figures: tuple[Sheet, ...]
    title: str = "A chase"
    summary: str = ""  # one line for the start screen
    notes: str = ""  # for the GM alone
    rules: str = "track"  # a name in RULE_SETS
    players: Players = "pursuing"
    land: Zone = PLAINS  # the scenario's own terrain, ground, sight and mapped; its start is 0
    zones: tuple[Zone, ...] = ()  # ascending by start
    tightness: Tightness = "open"
    weather: Weather = "clear"
    obstacles: tuple[Obstacle, ...] = ()  # ascending, one to a space
    goal: Goal | None = None
    track: int = 30
    treadmill: int = 12
    save_dc: int | None = None
    contact: Literal["seize", "grab"] = "seize"
    deck: tuple[Card, ...] = ()  # never empty under rules that use one
    own: dict[str, Any] = {}  # the rule sets' keys: scenario[GIVE_UP]
    clock: Clock | None = None
    game: str | None = None  # None: it follows from `rules` and `save_dc`
    ways: tuple[Way, ...] = ()  # as listed, which is the order of a die's sides

    @property
    def all_obstacles(self) -> tuple[Obstacle, ...]:
        return *self.obstacles, *(obstacle for way in self.ways for obstacle in way.obstacles)

    @property
    def party_side(self) -> Side:
        """The players' side. If they play both, the pursuers count as the party."""
        return "fleeing" if self.players == "fleeing" else "pursuing"

    def level_of(self, sheet: Sheet) -> float:
        """The place on the main route that a figure starts level with."""
        return next((way.span.level(sheet.at) for way in self.ways if way.name == sheet.way), sheet.at)
