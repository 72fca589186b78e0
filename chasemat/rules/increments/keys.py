"""The keys of the increment rules."""

from chasemat.core.keys import Key, flag
from chasemat.core.reading import values
from chasemat.core.reading.words import nearest, quoted
from chasemat.core.scenario import Sheet
from chasemat.core.skills import ABILITIES, trained_in
from chasemat.core.terrain import TERRAINS, TerrainName, Tightness, Weather
from chasemat.rules.bands import RANGE, START_RANGE
from chasemat.rules.keys import Keys

TERRAIN_DC: dict[Tightness, int] = {"open": 3, "close": 6, "tight": 9}


def _stunt_doubt(sheet: Sheet) -> str | None:
    stunt = sheet[STUNT]
    if not stunt or stunt in ABILITIES or trained_in(sheet, stunt) or sheet.skill(stunt):
        return None
    near = nearest(stunt, sheet.skills)
    advice = f' Did you mean "{near}"?' if near else ""
    return f"the stunt {quoted(stunt)} is not in skills, so it rolls at +0.{advice}"


def _terrain_words(terrain: TerrainName, weather: Weather) -> str:
    tightness = TERRAINS[terrain].tightness
    return f"{tightness}, DC {TERRAIN_DC[tightness]}"


RUN = flag("run", "Run feat", quiet=True)
STUNT: Key[str | None] = Key(
    "stunt",
    "Stunt skill",
    None,
    values.skill_name,
    blank=("none", "no", "false"),
    doubt=_stunt_doubt,
    quiet=True,
)

KEYS = Keys(
    title="Increments",
    blurb="Turns in initiative order, five ranges and cards",
    called="increment rules",
    figure=(RANGE, RUN, STUNT),
    shared=("tightness", "deck", "strength", "initiative"),
    advice={"at": 'give each pursuer a "range"'},
    gap=START_RANGE,
    made_for="d20",
    in_speed=True,
    skills_hint="Skills are typed as: tumble +5, hide +2. Drop a picture on the window for a portrait.",
    terrain_words=_terrain_words,
)
