"""The keys of the track rules."""

from chasemat.core.keys import Key, choice, flag, number, yes_or_no
from chasemat.core.reading import values
from chasemat.core.scenario import LAST_SPACE
from chasemat.core.terrain import TERRAINS, TerrainName, Weather, sight_in
from chasemat.rules.keys import ROUTE, SCALE, WAYS, Keys

REST_AT = number("rest_at", "Rests at fatigue", 2, 1, 999, quiet=True)
HIDES: Key[bool | None] = Key(
    "hides",
    "Hides",
    None,  # unless it is faster than every pursuer
    values.yes_no,
    yes_or_no,
    blank=("by speed", "auto"),
    choices={"if not faster": None, "always": True, "never": False},
    quiet=True,
)
TIRELESS = flag("tireless", "", quiet=True)  # it runs every 6 with no save

TRACK_DC = Key("track_dc", "DC to follow a trail", 15, values.dc, quiet=True)
GIVE_UP = number("give_up", "Gives up beyond", 30, 0, LAST_SPACE, quiet=True)
FATIGUE = choice("fatigue", "Fatigue counts", "per die", ("per die", "per round"), quiet=True)
CARRY_ONES = flag("carry_ones", "Spare 1s are kept", quiet=True)

GROUNDS = {"flat": "flat ground", "some": "some obstacles", "many": "many obstacles"}


def _terrain_words(terrain: TerrainName, weather: Weather) -> str:
    land = TERRAINS[terrain]
    return f"{GROUNDS[land.ground]}, sight {sight_in(land.sight, weather)}"


KEYS = Keys(
    title="Track",
    blurb="Everyone rolls movement dice along a track of spaces",
    called="track rules",
    figure=(REST_AT, HIDES, TIRELESS),
    scenario=(SCALE, TRACK_DC, GIVE_UP, FATIGUE, CARRY_ONES),
    shared=(*ROUTE, *WAYS, "ground", "sight", "mapped", "body_save", "speed_save"),
    advice={
        "range": 'use "at", or "rules: increments"',
        "tightness": 'add "rules: increments" to use it',
        "deck": 'add "rules: increments" to use it',
    },
    offered=SCALE,
    first_gap=16,
    movement_dice=True,
    skills_hint="The rules roll Hide, Notice and Track. Type skills as: stealth +5, notice 2-in-6.",
    terrain_words=_terrain_words,
)
