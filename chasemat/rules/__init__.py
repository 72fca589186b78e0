"""The rule sets, which share one base class. They have no random source, clock or I/O."""

from collections.abc import Iterable
from typing import Any

from chasemat.boards import Board
from chasemat.core.keys import Key
from chasemat.core.scenario import Scenario
from chasemat.rules.base import RuleSet
from chasemat.rules.dash import Dash
from chasemat.rules.increments import Increments
from chasemat.rules.track import Track
from chasemat.rules.track.events import fork_of as fork_of

RULE_SETS: dict[str, RuleSet] = {"track": Track(), "increments": Increments(), "dash": Dash()}


def rules_of(scenario: Scenario) -> RuleSet:
    return RULE_SETS[scenario.rules]


def board_of(scenario: Scenario) -> Board:
    return rules_of(scenario).board(scenario)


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
