"""What each terrain and weather means for obstacles, sight and tightness."""

from typing import Literal, NamedTuple

Ground = Literal["flat", "some", "many"]
Sight = Literal["d6+100", "3d6x2", "3d6", "2d6", "d6"]
Tightness = Literal["open", "close", "tight"]
Weather = Literal["clear", "light mist", "heavy fog", "rain", "night"]
TerrainName = Literal[
    "plains",
    "dungeon",
    "bumpy floor",
    "fields",
    "shrubs",
    "low hills",
    "steep hills",
    "mountains",
    "jagged ground",
    "light forest",
    "heavy forest",
    "hilly forest",
    "swamp",
    "city streets",
    "busy streets",
    "city alleys",
    "market",
    "rooftops",
    "sewers",
    "desert",
    "snow",
    "river",
    "open sea",
]

FEET_PER_SPACE = 10
COVER = {"open": "little cover", "close": "some cover", "tight": "good cover"}  # tightness, on a route


class Terrain(NamedTuple):
    ground: Ground
    sight: Sight
    tightness: Tightness
    obstacles: tuple[str, ...]  # what gets in the way here


_HEIGHTS = Terrain("many", "3d6", "close", ("Scree", "Rockfall", "Crevasse"))
_DEEP_WOODS = Terrain("many", "d6", "tight", ("Fallen pine", "Thicket", "Giant web"))

TERRAINS: dict[TerrainName, Terrain] = {
    "plains": Terrain("flat", "d6+100", "open", ("Boulder", "Badger sett", "Dry gully")),
    "dungeon": Terrain("flat", "2d6", "close", ("Rubble", "Open pit", "Fallen pillar")),
    "bumpy floor": Terrain("some", "2d6", "close", ("Stalagmites", "Broken slabs", "Bone pile")),
    "fields": Terrain("some", "d6+100", "open", ("Haystack", "Fence", "Ditch")),
    "shrubs": Terrain("some", "3d6x2", "open", ("Bramble", "Gorse", "Anthill")),
    "low hills": Terrain("some", "3d6x2", "open", ("Stone wall", "Sheep", "Standing stone")),
    "steep hills": _HEIGHTS,
    "mountains": _HEIGHTS,
    "jagged ground": Terrain("many", "3d6", "close", ("Rock spires", "Fissure", "Steam vent")),
    "light forest": Terrain("many", "2d6", "close", ("Fallen birch", "Stump", "Roots")),
    "heavy forest": _DEEP_WOODS,
    "hilly forest": _DEEP_WOODS,
    "swamp": Terrain("many", "2d6", "tight", ("Sinkhole", "Reeds", "Rotten log")),
    "city streets": Terrain("many", "2d6", "close", ("Fish cart", "Barrels", "Crates")),
    "busy streets": Terrain("many", "2d6", "close", ("Crowd", "Fruit stall", "Ox cart")),
    "city alleys": Terrain("many", "d6", "tight", ("Washing line", "Rubbish heap", "Ladder")),
    "market": Terrain("many", "d6", "tight", ("Pottery", "Chicken coops", "Carpets")),
    "rooftops": Terrain("many", "3d6", "tight", ("Gap between roofs", "Chimneys", "Loose tiles")),
    "sewers": Terrain("some", "d6", "tight", ("Sludge", "Rat swarm", "Burst pipe")),
    "desert": Terrain("some", "d6+100", "open", ("Dune", "Cacti", "Scorpions")),
    "snow": Terrain("some", "3d6x2", "open", ("Snowdrift", "Thin ice", "Wrecked sledge")),
    "river": Terrain("some", "3d6", "close", ("Rapids", "Sandbar", "Log jam")),
    "open sea": Terrain("flat", "d6+100", "open", ("Reef", "Wreckage", "Whirlpool")),
}


class SightRoll(NamedTuple):
    dice: int
    times: int = 1
    plus: int = 0

    def result(self, faces_total: float) -> float:
        return faces_total * self.times + self.plus

    @property
    def average(self) -> float:
        return self.result(3.5 * self.dice)


SIGHT_ROLLS: dict[Sight, SightRoll] = {
    "d6+100": SightRoll(1, plus=100),
    "3d6x2": SightRoll(3, times=2),
    "3d6": SightRoll(3),
    "2d6": SightRoll(2),
    "d6": SightRoll(1),
}
ONES_PER_OBSTACLE: dict[Ground, int] = {"flat": 3, "some": 2, "many": 1}
_WEATHER_SIGHT: dict[Weather, Sight] = {"light mist": "2d6", "heavy fog": "d6", "rain": "3d6", "night": "d6"}


def sight_in(sight: Sight, weather: Weather) -> Sight:
    """The land's sight roll, or the weather's where that is shorter on average."""
    murk = _WEATHER_SIGHT.get(weather)
    return murk if murk and SIGHT_ROLLS[murk].average < SIGHT_ROLLS[sight].average else sight


def obstacle_name(terrain: TerrainName, at: int) -> str:
    """What blocks this space. Neighbouring spaces get different things."""
    names = TERRAINS[terrain].obstacles
    return names[at % len(names)]
