"""The rule sets, which have no random source, clock or I/O.

This module is the door to them. Whatever the rest of chasemat needs of the kit, it imports from here.
"""
# mypy: implicit-reexport
# ruff: noqa: F401

from collections.abc import Iterable
from functools import cache
from typing import Any

from chasemat.boards import Board
from chasemat.core.keys import Key
from chasemat.core.scenario import Scenario
from chasemat.games import Game, game_named
from chasemat.rules.base import RuleSet
from chasemat.rules.dash import Dash
from chasemat.rules.increments import Increments
from chasemat.rules.keys import SCALE
from chasemat.rules.kit import watched
from chasemat.rules.kit.conditions import PRONE, ConditionEnded, Held
from chasemat.rules.kit.deed_events import Did, Dropped, MoraleRolled, Parted
from chasemat.rules.kit.deed_words import DEED_GLYPHS, condition_lines, deed_phrase
from chasemat.rules.kit.deeds import Carry, Deal, Drop, Morale, Order, SplitOff, Stand, can_carry
from chasemat.rules.kit.doing import Deed
from chasemat.rules.kit.effects import (
    Cause,
    effect_parts,
    effect_words,
    effects_of,
    form_fields,
    loses_ground,
    outcome_words,
    ruling_of,
    rulings,
    with_units,
)
from chasemat.rules.kit.events import CardDrawn, SightRolled, TightnessSet
from chasemat.rules.kit.harm import Hurt, pack_wounds_words
from chasemat.rules.kit.mount_harm import MountHurt
from chasemat.rules.kit.mount_orders import Dismount, Mount
from chasemat.rules.kit.mounts import LOOSE, MOUNT_WOUNDS, LeftSaddle, mount_of, own_fatigue
from chasemat.rules.kit.obstacles import CHANCE, obstacle_words, tempted_words
from chasemat.rules.kit.packs import Split, Struck
from chasemat.rules.kit.pauses import PAUSED, Part, Paused, Resumed, has_set_off, resume
from chasemat.rules.kit.route_events import TookWay
from chasemat.rules.kit.seats import seating
from chasemat.rules.kit.trial_words import deed_outcome, verdicts
from chasemat.rules.kit.trials import ATTACK, to_hit
from chasemat.rules.kit.unseen import still_seen
from chasemat.rules.kit.veils import veils
from chasemat.rules.points import Points
from chasemat.rules.points.approaches import WHICH_APPROACH, rounds_at
from chasemat.rules.points.balance import party_wins
from chasemat.rules.points.facing import Facing, Tried, facing
from chasemat.rules.points.keys import COURSE_KINDS, LEAD, LEVEL, LEVELS, RACE, course_kind
from chasemat.rules.points.words import approach_words
from chasemat.rules.track import Track
from chasemat.rules.track.events import fork_of

RULE_SETS: dict[str, RuleSet] = {
    "track": Track(),
    "increments": Increments(),
    "dash": Dash(),
    "points": Points(),
}


def rules_of(scenario: Scenario) -> RuleSet:
    """The scenario's rule set, with the words and units of its game and its scale."""
    return rules_for(scenario.rules, scenario.game, scenario.own.get(SCALE.name) == "yards")


def rules_for(name: str, game: str | None, in_yards: bool) -> RuleSet:
    rules = RULE_SETS[name]
    return _fitted(rules, game_named(game) if game else None, in_yards) if game or in_yards else rules


@cache
def _fitted(rules: RuleSet, game: Game | None, in_yards: bool) -> RuleSet:
    return rules.fitted(game, in_yards and rules.KEYS.uses(SCALE.name))


def game_of(scenario: Scenario) -> Game:
    return RULE_SETS[scenario.rules].KEYS.game_of(scenario)


def board_of(scenario: Scenario) -> Board:
    return rules_of(scenario).BOARD


def own_figure_keys() -> dict[str, Key[Any]]:
    """Those of every rule set, by name: a figure keeps its keys when it runs under other rules."""
    return _by_name(key for rules in RULE_SETS.values() for key in rules.KEYS.figure)


def own_scenario_keys() -> dict[str, Key[Any]]:
    return _by_name(key for rules in RULE_SETS.values() for key in rules.KEYS.scenario)


def _by_name(keys: Iterable[Key[Any]]) -> dict[str, Key[Any]]:
    named: dict[str, Key[Any]] = {}
    for key in keys:
        if named.setdefault(key.name, key) is not key:
            raise RuntimeError(f"two rule sets declare {key.name!r}: let them share one Key")
    return named
