"""The scenario that a chase was set up as, with whatever the GM changed before the first round."""

from chasemat.core.scenario import Scenario, Sheet
from chasemat.core.state import Figure, State, last
from chasemat.play.history import Moment
from chasemat.play.planning.plan import Plan
from chasemat.rules import rules_of


def scenario_of(moment: Moment) -> Scenario:
    """What was left alone stays as the scenario had it, though the table has since been shown it."""
    state = next(each for each in moment.back() if not each.state.round and not each.state.over).state
    scenario, opening = state.scenario, Moment.opening(state.scenario).state
    if state.zones != opening.zones:
        scenario = scenario.replace(land=state.zones[0].replace(known=False), zones=state.zones[1:])
    untouched = dict(zip(opening.obstacles, scenario.obstacles, strict=False))
    scenario = scenario.replace(
        figures=tuple(_sheet(figure, state) for figure in state.figures.values() if figure.in_chase),
        obstacles=tuple(untouched.get(obstacle, obstacle) for obstacle in state.obstacles),
        goal=scenario.goal if state.goal == opening.goal else state.goal,
        clock=state.clock,
        weather=state.weather,
        tightness=state.tightness,
    )
    return Plan.of(scenario).finished()


def _sheet(figure: Figure, state: State) -> Sheet:
    sheet, gap = figure.sheet, rules_of(state.scenario).KEYS.gap
    if not gap:
        return sheet.replace(at=figure.at)
    if figure.side != gap.side:
        return sheet
    steps = last(state.in_chase("fleeing")).at - figure.at
    return sheet.having(gap.key, gap.steps[min(len(gap.steps) - 1, max(0, steps))])
