"""The keys of the chase in points, and what they must have in common."""

from collections.abc import Sequence
from typing import Literal, get_args

from chasemat.core.checks import Approach
from chasemat.core.keys import Key, flag, number
from chasemat.core.phrases import counted
from chasemat.core.scenario import Clock, Scenario
from chasemat.core.skills import ABILITIES
from chasemat.rules.keys import Gap, Keys

Kind = Literal["chase down", "race", "run away", "beat the clock"]
COURSE_KINDS: tuple[Kind, ...] = get_args(Kind)

CLEAR_AWAY = 3  # obstacles by which a party that flees must lead at the end of a round
MOST_LEAD = 9
# The standard DC of each level, from 0.
STANDARD_DCS = (
    *(14, 15, 16, 18, 19, 20, 22, 23, 24, 26, 27, 28, 30),
    *(31, 32, 34, 35, 36, 38, 39, 40, 42, 44, 46, 48, 50),
)
LEVELS = range(len(STANDARD_DCS))
_HARDER_BY = {"very easy": -5, "easy": -2, "standard": 0, "hard": 2, "very hard": 5}


def course_kind(scenario: Scenario) -> Kind:
    if scenario.players != "fleeing":
        return "race" if scenario[RACE] else "chase down"
    return "run away" if any(sheet.side == "pursuing" for sheet in scenario.figures) else "beat the clock"


def dc_of(approach: Approach, level: int) -> int:
    """Its own number, or else the one that its word has at this level."""
    if approach.dc is not None:
        return approach.dc
    return STANDARD_DCS[level] + _HARDER_BY[approach.difficulty or "standard"]


def _lead_doubt(scenario: Scenario) -> str | None:
    if scenario.players == "fleeing" and scenario[LEAD] > CLEAR_AWAY:
        return (
            f"with a lead of {scenario[LEAD]} the party is still {CLEAR_AWAY} ahead after round 1, "
            "and so gets away whatever it rolls."
        )
    return None


def _race_doubt(scenario: Scenario) -> str | None:
    if scenario[RACE] and scenario.players == "fleeing":
        return 'race has no effect when the players flee. In a race, they are "pursuing".'
    return None


LEVEL = number("level", "Level", 1, 0, LEVELS[-1], hint="The level sets the DCs that are words.")
LEAD = number("lead", "Lead, in obstacles", 1, 0, MOST_LEAD, doubt=_lead_doubt)
RACE = flag("race", "A race to the end", doubt=_race_doubt)

_LEAD = Gap("lead", LEAD, range(MOST_LEAD + 1), lambda lead: counted(lead, "obstacle"), range(4))
_CLOCK: Key[Clock | None] = Key("clock", "", None, lambda text: None)


def _misfits(scenario: Scenario) -> dict[str, str]:
    length, lead = len(scenario.obstacles), scenario[LEAD]
    if scenario.players == "both":
        return {"players": 'the party is one side in a chase in points, so "players" cannot be "both".'}
    if not length:
        return {"obstacles": 'a chase in points needs "obstacles", each with a name and a check.'}
    if scenario.players == "pursuing" and lead + 1 >= length:
        cure = "Add obstacles, or shorten the lead." if lead and length > 1 else "Add obstacles."
        return {
            "lead": f"with a lead of {lead} and {counted(length, 'obstacle')}, the quarry would clear the "
            f"last one before anybody has rolled. {cure}"
        }
    return {}


def _dials(scenario: Scenario) -> Sequence[Gap]:
    """The lead or the clock, and then the level if any DC follows it."""
    first = _LEAD
    if course_kind(scenario) == "beat the clock":
        length = len(scenario.obstacles)
        clock = scenario.clock or Clock(length, quarry="caught")
        rounds = sorted({*range(1, 3 * length + 1), clock.rounds})
        clocks = [scenario.clock if each == clock.rounds else clock.replace(rounds=each) for each in rounds]
        first = Gap("clock", _CLOCK, clocks, lambda each: counted((each or clock).rounds, "round"))
    if all(way.dc is not None for obstacle in scenario.obstacles for way in obstacle.check):
        return [first]
    return [first, Gap("level", LEVEL, LEVELS[:: -1 if scenario.players == "fleeing" else 1], str)]


KEYS = Keys(
    title="Points",
    blurb="The party pools its checks against one obstacle after another",
    called="chase points",
    scenario=(LEVEL, LEAD, RACE),
    shared=("obstacles", "body_save", "speed_save", "will_save", *ABILITIES),
    spellings={"body_save": ("fortitude", "con_save"), "speed_save": ("reflex", "dex_save")},
    defaults={"save_dc": 15},
    advice={"at": 'the "lead" says where the other side starts', "goal": "it ends at the last obstacle"},
    labels={"save_dc": "", "contact": "", "lose": "", "stop": "", "fatigue": ""},
    gap=_LEAD,
    dials=_dials,
    also_evens="other DCs or points",
    misfits=_misfits,
    flees_alone=True,
    made_for="pathfinder 2",
    in_speed=True,
    skills_hint="Skills are typed as: athletics +7, sailing lore +4, perception +5.",
)
