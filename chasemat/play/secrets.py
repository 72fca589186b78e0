"""The table's view: the same chase, folded from only those events that its rule set lets the players know."""

from collections.abc import Iterator

from chasemat.core import events as ev
from chasemat.core.prompts import Choice, Prompt, Roll
from chasemat.core.state import State
from chasemat.rules.kit.secrets import clock_for_table, sheet_for_table
from chasemat.rules.protocol import RuleSet


def table_set_up(state: State) -> State:
    """The set-up without the others' numbers, and without what lies ahead unless it is marked as known."""
    figures = {f.id: f.replace(sheet=sheet_for_table(f.sheet, state)) for f in state.figures.values()}
    clock = clock_for_table(state.clock)
    bare = state.scenario.replace(figures=(), zones=(), obstacles=(), goal=None, deck=(), clock=clock)
    return state.replace(
        scenario=bare.replace(summary="", notes=""),
        clock=clock,
        figures=figures,
        zones=(state.zones[0], *(zone for zone in state.zones[1:] if zone.known)),
        obstacles=tuple(obstacle for obstacle in state.obstacles if obstacle.known),
        goal=state.goal if state.goal and state.goal.known else None,
    )


def with_knowledge(rules: RuleSet, event: ev.Event, state: State) -> Iterator[tuple[ev.Event, State]]:
    """The event with what the table learns before and after it, each with the state that it leaves."""
    for each in (*rules.uncovered(event, state), event):
        before, state = state, each.apply(state)
        yield each, state
        for learned in rules.learned(each, before, state):
            state = learned.apply(state)
            yield learned, state


def table_may_see(prompt: Prompt, state: State) -> bool:
    if isinstance(prompt, Choice):
        return prompt.side is None or state.is_players(prompt.side)
    return prompt.figure is not None and state.is_players(state.figures[prompt.figure].side)


def prompt_for_table(prompt: Prompt, state: State) -> Prompt | None:
    """The question as the players may have it. Auto's answer is left out, as it draws on secrets."""
    if not table_may_see(prompt, state):
        return None
    if isinstance(prompt, Roll):
        return _roll_for_table(prompt)
    options = tuple(each.replace(roll=each.roll and _roll_for_table(each.roll)) for each in prompt.options)
    return prompt.replace(options=options, auto="")


def _roll_for_table(roll: Roll) -> Roll:
    return roll.replace(dc=None) if roll.blind else roll


def goes_cold(event: ev.Event, table: State) -> bool:
    """Whether the chase ends here with a quarry that the table cannot see."""
    return isinstance(event, ev.Ended) and not all(figure.seen for figure in table.in_chase("fleeing"))
