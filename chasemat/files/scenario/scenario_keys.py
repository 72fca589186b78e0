"""Every key of a scenario, in the order of a file."""

import re
from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple, get_args

from chasemat.boards.course import Course
from chasemat.core.keys import Key, choice, number
from chasemat.core.reading import values
from chasemat.core.reading.words import choose
from chasemat.core.scenario import MOST_ROUNDS, PLAINS, Clock, Obstacle, Players, Scenario, Sheet
from chasemat.core.terrain import TERRAINS, Tightness, Weather
from chasemat.files.scenario.course_keys import read_course, write_course_obstacle
from chasemat.files.scenario.deck_keys import bundled_deck, read_deck, write_deck
from chasemat.files.scenario.figure_reader import read_figures, write_figures
from chasemat.files.scenario.keyed import CommonKey, filled, nested, no_text, shared, text, under
from chasemat.files.scenario.obstacle_keys import write_obstacle
from chasemat.files.scenario.route_keys import (
    read_goal,
    read_land,
    read_obstacles,
    read_zones,
    write_land,
    write_place,
    write_zone,
)
from chasemat.files.scenario.way_keys import read_ways, write_way
from chasemat.files.yaml.nodes import Fields, Node
from chasemat.files.yaml.style import Inline, changed
from chasemat.games import game_files, games
from chasemat.rules import RULE_SETS, own_scenario_keys
from chasemat.rules.keys import Keys

RULES = CommonKey(
    "rules", "Rules", Scenario.by_default().rules, lambda word: choose("rules", word, RULE_SETS)
)


def _read_game(word: str) -> str:
    """A name that is typed as it is listed needs no game's file to be read."""
    return word if word in game_files() else choose("game", word, games())


GAME: CommonKey[str | None] = CommonKey("game", "", None, _read_game)
FIGURES: CommonKey[tuple[Sheet, ...]] = CommonKey(
    "figures",
    "",
    (),
    no_text,
    load=lambda fields, scenario: read_figures(fields.require("figures"), scenario),
    dump=lambda scenario: {"figures": write_figures(scenario)},
)

CLOCK_KEYS = ("rounds", "name", "quarry", "known")
_FATES: tuple[Literal["escapes", "caught"], ...] = ("escapes", "caught")
_OTHER_WORDS = {"escape": "escapes", "escaped": "escapes", "is caught": "caught"}


class _ObstacleKeys(NamedTuple):
    read: Callable[[Node, Keys], tuple[Obstacle, ...]]
    write: Callable[[Obstacle, Keys], object]


_AT_PLACES = _ObstacleKeys(read_obstacles, write_obstacle)
_IN_ORDER = _ObstacleKeys(lambda node, _: read_course(node), lambda each, _: write_course_obstacle(each))


def _obstacle_keys(rules: str) -> _ObstacleKeys:
    return _IN_ORDER if isinstance(RULE_SETS[rules].BOARD, Course) else _AT_PLACES


def obstacles_carry_over(one: str, other: str) -> bool:
    """Whether a scenario can keep its obstacles between these two rule sets, since both write them alike."""
    return _obstacle_keys(one) is _obstacle_keys(other)


def scenario_keys(rules: Keys) -> list[CommonKey[Any]]:
    """A key is read after those that it depends on."""
    places = rules.places
    keys: list[Key[Any]] = [
        text("title", "Title", Scenario.by_default().title, values.name),
        text("summary", "Summary", "", values.one_line),
        text("notes", "Notes", "", values.prose),
        RULES,
        GAME,
        shared(choice("players", "Players", Scenario.by_default().players, get_args(Players))),
        CommonKey(
            "land",
            "",
            PLAINS,
            no_text,
            typed=("terrain", "ground", "sight", "mapped", "map"),
            load=lambda fields, _: read_land(fields, PLAINS.terrain, places),
            dump=lambda scenario: write_land(scenario.land, PLAINS.terrain),
        ),
        shared(
            choice("tightness", "Tightness", Scenario.by_default().tightness, get_args(Tightness)),
            optional=True,
            usual=lambda scenario: TERRAINS[scenario.land.terrain].tightness,
        ),
        shared(
            choice("weather", "Weather", Scenario.by_default().weather, get_args(Weather)), blank=("none",)
        ),
        shared(
            number("track", "Spaces on the mat", Scenario.by_default().track, 20, 50),
            optional=True,
            quiet=True,
        ),
        shared(
            number("treadmill", "Treadmill", Scenario.by_default().treadmill, 0, 50),
            optional=True,
            quiet=True,
        ),
        CommonKey("save_dc", "Save DC", None, values.dc, blank=("none",)),
        *own_scenario_keys().values(),
        shared(choice("contact", "Contact", Scenario.by_default().contact, ("seize", "grab"))),
        nested("clock", None, lambda node, _: read_clock(node), lambda scenario: write_clock(scenario.clock)),
        nested(
            "goal",
            None,
            lambda node, _: read_goal(node, places),
            lambda scenario: write_place(scenario.goal, places),
            optional=True,
        ),
        nested(
            "zones",
            (),
            lambda node, scenario: read_zones(node, scenario.land.terrain, places),
            lambda scenario: [write_zone(zone, scenario.land.terrain, places) for zone in scenario.zones],
            optional=True,
        ),
        nested(
            "obstacles",
            (),
            lambda node, scenario: _obstacle_keys(scenario.rules).read(node, rules),
            lambda scenario: [
                _obstacle_keys(scenario.rules).write(each, rules) for each in scenario.obstacles
            ],
            optional=True,
        ),
        nested(
            "ways",
            (),
            lambda node, scenario: read_ways(node, scenario, places),
            lambda scenario: [write_way(way, scenario, rules) for way in scenario.ways],
            optional=True,
        ),
        FIGURES,
        CommonKey(
            "deck",
            "",
            (),
            no_text,
            load=lambda fields, _: read_deck(node) if (node := fields.node("deck")) else None,
            dump=lambda scenario: {"deck": write_deck(scenario.deck, rules)},
            optional=True,
            usual=lambda _: bundled_deck() if rules.uses("deck") else (),
        ),
    ]
    return under(rules, keys)


def new_scenario(rules: str, given: Mapping[str, Any]) -> Scenario:
    """The scenario that gives these values, by their keys' names, and leaves the rest to their defaults."""
    given = {**given, RULES.name: rules}
    return filled(Scenario(()), scenario_keys(RULE_SETS[rules].KEYS), lambda key, _: given.get(key.name))


def read_clock(node: Node) -> Clock:
    if isinstance(node.content, str):
        return Clock(node.read("clock", read_rounds))
    fields = Fields(node, "the clock", CLOCK_KEYS, "rounds: 8")
    quarry = fields.get(
        "quarry",
        lambda word: choose("quarry", _OTHER_WORDS.get(word.lower(), word), _FATES),
        Clock.by_default().quarry,
    )
    rounds = fields.require("rounds").read("rounds", read_rounds)
    return Clock(rounds, fields.text("name", values.name), quarry, fields.flag("known"))


def read_rounds(text: str) -> int:
    return values.whole_number(re.sub(r"(?i)\s*rounds?\s*$", "", text), 1, MOST_ROUNDS)


def write_clock(clock: Clock) -> Any:
    more = changed(clock, Clock(clock.rounds), "name", "quarry", "known")
    return Inline(rounds=clock.rounds, **more) if more else clock.rounds
