"""The keys of the dash rules."""

from functools import partial

from chasemat.core.keys import Key, choice, flag
from chasemat.core.reading import values
from chasemat.core.reading.words import choose
from chasemat.core.skills import ABILITIES, NEWER_WORD, ability_on
from chasemat.core.terrain import (
    COVER,
    FEET_PER_SPACE,
    SIGHT_ROLLS,
    TERRAINS,
    Sight,
    TerrainName,
    Weather,
    sight_in,
)
from chasemat.rules.keys import ROUTE, WAYS, Keys, Places

FEET = 5  # to a space
_EDITIONS = {"2024": 2024, "2014": 2014}

EDITION = Key(
    "edition", "Edition", 2024, lambda text: _EDITIONS[choose("edition", text, _EDITIONS)], choices=_EDITIONS
)
COMPLICATIONS = flag("complications", "Complications", True)
ORDER = choice(
    "order",
    "Order of turns",
    "sides",
    ("sides", "initiative"),
    choices={"fleeing side first": "sides", "by initiative": "initiative"},
)

CUNNING = flag("cunning", "Bonus Dash", spellings=("cunning_action",), quiet=True)
FREE_DASHES: Key[int | None] = Key(
    "free_dashes",
    "Free Dashes",
    None,  # 3 + Constitution
    partial(values.whole_number, least=0, most=99),
    blank=("3 + Con", "auto"),
    quiet=True,
)
PASSIVE_PERCEPTION: Key[int | None] = Key(
    "passive_perception",
    "Passive Perc.",
    None,  # 10 + Perception
    partial(values.whole_number, least=0, most=99),
    blank=("10 + Perception", "auto"),
    quiet=True,
)
PROFICIENCY = Key(
    "proficiency", "Proficiency", 2, values.bonus, "{:+}".format, spellings=("proficiency_bonus",), quiet=True
)


def sight_words(sight: Sight, weather: Weather) -> str:
    roll = SIGHT_ROLLS[sight_in(sight, weather)]
    least, most = (roll.result(face * roll.dice) * FEET_PER_SPACE for face in (1, 6))
    return f"sight {least:,}–{most:,} ft"


def _terrain_words(terrain: TerrainName, weather: Weather) -> str:
    land = TERRAINS[terrain]
    return f"{COVER[land.tightness]}, {sight_words(land.sight, weather)}"


KEYS = Keys(
    title="Dash",
    blurb="The fifth-edition chase: Dashes, exhaustion, complications and Stealth",
    called="dash rules",
    figure=(FREE_DASHES, CUNNING, PROFICIENCY, PASSIVE_PERCEPTION),
    scenario=(EDITION, COMPLICATIONS, ORDER),
    shared=(*ROUTE, *WAYS, "sight", "deck", "body_save", "speed_save", *ABILITIES, "initiative"),
    defaults={
        "track": 50,
        "contact": "grab",
        "save_dc": 10,
        "initiative": lambda sheet: ability_on(sheet, "dexterity"),
    },
    spellings={"body_save": ("con_save",), "speed_save": ("dex_save",)},
    advice={"range": 'give it an "at", in feet', "tightness": "cover comes from the terrain"},
    places=Places(FEET, in_feet=True),
    head_start=12,
    offered=EDITION,
    made_for="fifth",
    labels={
        "body_save": "Con save",
        "speed_save": "Dex save",
        "fatigue": "Exhaustion",
        "gain": "Gain, in tens of feet",
        "tightness": "Cover",
        "opponent_loses_action": "Opponent loses a Dash",
        "kind": "",
        "keeps_action": "",
        "morale": "",
    },
    terms={**NEWER_WORD, "endurance": "constitution", "body": "constitution", "speed": "dexterity"},
    in_speed=True,
    skills_hint="The rules roll Athletics, Acrobatics and Stealth. Type skills as: stealth +5, survival +2.",
    terrain_words=_terrain_words,
)
