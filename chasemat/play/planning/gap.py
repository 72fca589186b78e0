"""How far apart the sides begin: a head start on a route, and otherwise one of the rule set's steps."""

from typing import Any

from chasemat.core.errors import ChaseError
from chasemat.core.reading.words import choose
from chasemat.core.scenario import LAST_SPACE, Scenario, Sheet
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


def gap_of(scenario: Scenario) -> Any:
    """The gap between the nearest figures of the two sides."""
    keys = rules_of(scenario).KEYS
    gap = keys.start_gap
    if gap.side is None:
        return scenario[gap.key]
    starts = [sheet[gap.key] for sheet in scenario.figures if sheet.side == gap.side]
    if not starts:
        return first_gap(keys)
    if keys.gap:
        return min(starts, key=gap.steps.index)
    ahead, behind = (
        [round(scenario.level_of(sheet)) for sheet in scenario.figures if (sheet.side == gap.side) is moves]
        for moves in (True, False)
    )
    return min(ahead) - max(behind, default=0)


def gap_words(scenario: Scenario) -> str:
    return rules_of(scenario).KEYS.start_gap.words(gap_of(scenario))


def read_gap(keys: Keys, text: str) -> Any:
    """A head start with no unit is in feet, as it is shown."""
    if gap := keys.gap:
        shown = {gap.words(step): step for step in gap.steps}
        if gap.side is None:
            return shown[text] if text in shown else gap.key.read(text)
        return choose(gap.key.name, text, gap.steps)
    if spaces := keys.places.replace(in_feet=True).read(text):
        return spaces
    raise ChaseError(f"A head start is at least {keys.places.feet(1)}.")


def with_gap(scenario: Scenario, wanted: Any) -> Scenario:
    """One side moves as a whole, so whoever led it still does."""
    keys, now = rules_of(scenario).KEYS, gap_of(scenario)
    gap, steps = keys.start_gap, keys.start_gap.steps
    if gap.side is None:
        return scenario.having(gap.key, wanted)

    def moved(start: Any) -> Any:
        if keys.gap:
            return steps[min(len(steps) - 1, steps.index(start) + steps.index(wanted) - steps.index(now))]
        return min(LAST_SPACE, max(0, start + wanted - now))

    def placed(sheet: Sheet) -> Sheet:
        way = next((each for each in scenario.ways if each.name == sheet.way and not keys.gap), None)
        if not way or wanted == now:
            return sheet.having(gap.key, moved(sheet[gap.key]))
        level = moved(round(scenario.level_of(sheet)))
        on_it = way.start < level < way.end
        return sheet.replace(at=way.span.beside(level)) if on_it else sheet.replace(at=level, way=None)

    figures = (placed(sheet) if sheet.side == gap.side else sheet for sheet in scenario.figures)
    return with_ways_in_step(scenario, scenario.replace(figures=tuple(figures)))


def widened(scenario: Scenario, wider: bool) -> Scenario:
    """The gap is one step wider or narrower, if there is such a step."""
    keys, now = rules_of(scenario).KEYS, gap_of(scenario)
    steps = keys.start_gap.steps
    if keys.gap:
        return with_gap(scenario, steps[min(len(steps) - 1, max(0, steps.index(now) + (1 if wider else -1)))])
    return with_gap(scenario, now + steps[0] if wider else max(min(now, steps[0]), now - steps[0]))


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
