"""How far apart the sides of a scenario begin. What that means is for the rule set's `Gap` to say."""

from typing import Any

from chasemat.core.scenario import Scenario, Sheet
from chasemat.files.scenario.figure_keys import figure_keys
from chasemat.files.scenario.keyed import Options, usual
from chasemat.play.planning.ready_ways import with_ways_in_step
from chasemat.rules import RULE_SETS, rules_of
from chasemat.rules.keys import Keys


def first_gap(keys: Keys) -> Any:
    return keys.start_gap.key.default if keys.first_gap is None else keys.first_gap


def has_gap(scenario: Scenario) -> bool:
    """A party that has only the clock against it has none."""
    needed = rules_of(scenario).KEYS.sides_needed(scenario)
    return "pursuing" in needed or any(sheet.side == "pursuing" for sheet in scenario.figures)


def _is_measurable(scenario: Scenario) -> bool:
    """A gap that lies in the keys of one side's figures needs somebody on that side."""
    side = rules_of(scenario).KEYS.start_gap.side
    return side is None or any(sheet.side == side for sheet in scenario.figures)


def gap_of(scenario: Scenario) -> Any:
    """The gap between the nearest figures of the two sides."""
    keys = rules_of(scenario).KEYS
    return keys.start_gap.of(scenario) if _is_measurable(scenario) else first_gap(keys)


def gap_words(scenario: Scenario) -> str:
    return rules_of(scenario).KEYS.start_gap.words(gap_of(scenario))


def with_gap(scenario: Scenario, wanted: Any) -> Scenario:
    """Where figures are moved to make it, ready-made ways move with them."""
    gap = rules_of(scenario).KEYS.start_gap
    changed = gap.set(scenario, wanted) if _is_measurable(scenario) else scenario
    return with_ways_in_step(scenario, changed) if gap.side else changed


def widened(scenario: Scenario, wider: bool) -> Scenario:
    """The gap is one step wider or narrower, if there is such a step."""
    gap = rules_of(scenario).KEYS.start_gap
    return with_gap(scenario, gap.stepped(gap_of(scenario), 1 if wider else -1))


def starting_as(sheet: Sheet, other: Sheet) -> Sheet:
    """The sheet starts where the other does, under every rule set."""
    for rules in RULE_SETS.values():
        if (gap := rules.KEYS.start_gap).side:
            sheet = sheet.having(gap.key, other[gap.key])
    return sheet.replace(way=other.way)


def unplaced(sheet: Sheet, options: Options) -> Sheet:
    """The sheet starts at the default place for its side, and knows of no ways."""
    starts = {rules.KEYS.start_gap.key.name for rules in RULE_SETS.values()}
    for key in figure_keys(options):
        if key.name in starts:
            sheet = sheet.having(key, usual(key, sheet))
    return sheet.replace(way=None, takes=())
