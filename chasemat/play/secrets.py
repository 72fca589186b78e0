"""The table's view: the same chase, folded from only those events that the players may know."""

from dataclasses import replace

from chasemat.core import events as ev
from chasemat.core.prompts import Choice, Prompt
from chasemat.core.scenario import Side
from chasemat.core.state import State
from chasemat.play.knowledge import keeps_secrets, sight_is_shown


def table_set_up(state: State) -> State:
    """The set-up without what lies ahead, unless it is marked as known."""
    return state._replace(
        scenario=replace(state.scenario, summary="", notes="", zones=(), obstacles=(), goal=None, deck=()),
        zones=(state.zones[0], *(zone for zone in state.zones[1:] if zone.known)),
        obstacles=tuple(obstacle for obstacle in state.obstacles if obstacle.known),
        goal=state.goal if state.goal and state.goal.known else None,
    )


def is_players(side: Side, state: State) -> bool:
    return state.scenario.players in (side, "both")


def table_may_see(prompt: Prompt, state: State) -> bool:
    if isinstance(prompt, Choice):
        return prompt.side is None or is_players(prompt.side, state)
    return prompt.figure is not None and is_players(state.figures[prompt.figure].side, state)


def waits_for_sight(event: ev.Event, truth: State) -> bool:
    """Whether it is part of a move that the table is told of later, or never."""
    moves = ev.DiceRolled | ev.Checked | ev.Paced | ev.Moved | ev.Rested
    return isinstance(event, moves) and truth.figures[event.figure].ahead


def goes_cold(event: ev.Event, table: State) -> bool:
    """Whether the chase ends here with a quarry that the table cannot see."""
    return isinstance(event, ev.Ended) and not all(figure.seen for figure in table.in_chase("fleeing"))


def for_table(event: ev.Event, truth: State, table: State) -> list[ev.Event]:
    """What the table is told of an event. Both states are those just before it."""
    match event:
        case ev.Seen(who):
            sheet = truth.figures[who].sheet  # the GM may have edited it out of sight
            return [event] if sheet == table.figures[who].sheet else [ev.FigureEdited(who, sheet), event]
        case ev.LostFromSight(who) if truth.figures[who].ahead and truth.sight:
            return [ev.LostFromSight(who, truth.sight.origin + truth.sight.spaces + 1)]
        case ev.Ended():
            ghosts = [figure for figure in table.in_chase("fleeing") if not figure.seen]
            return [*(ev.StatusChanged(ghost.id, "escaped", "cold") for ghost in ghosts), event]
        case ev.Reopened():
            ghosts = [figure for figure in table.figures.values() if not figure.seen]
            return [*(ev.StatusChanged(ghost.id, "running") for ghost in ghosts), event]
        case ev.LinedUp(side=side):
            return [] if side else [event]  # who is in front would tell where the unseen are
        case ev.Intended(who):
            return [event] if is_players(truth.figures[who].side, truth) else []
        case ev.RanAhead():
            return [event]
        case ev.ObstaclePlaced(obstacle) if not obstacle.known:
            return for_table(ev.ObstacleRemoved(obstacle.at), truth, table)
        case ev.ObstacleRemoved(at):
            return [event] if table.obstacle_at(at) else []
        case ev.ZoneSet(zone):
            return [event] if zone.known else []
        case ev.GoalSet(goal) if not (goal and goal.known):
            return [ev.GoalSet(None)] if table.goal else []
    return _without_secrets(event, truth, table) if keeps_secrets(truth) else [event]


def _without_secrets(event: ev.Event, truth: State, table: State) -> list[ev.Event]:
    about = truth.figures.get(getattr(event, "figure", -1))
    if about and not about.in_view:
        return []
    on_track = truth.scenario.rules == "track"
    match event:
        case ev.Checked(secret=True):
            return []
        case ev.Checked(purpose="Notice") if on_track:
            return [replace(event, dc=None, key="")]  # its number is the hide roll; its key counts misses
        case ev.ObstaclesMade(obstacles=made):
            return [replace(event, ones=0)] if made else []
        case ev.SightRolled():
            return [replace(event, roll=None, faces=())] if sight_is_shown(event, truth) else []
        case ev.Forked():
            return [ev.Forked(None, None)]
        case ev.StatusChanged(how="hid"):
            return [replace(event, how="cold")]
        case ev.StatusChanged(how="outran") if on_track and not table.sight:
            return [replace(event, how="cold")]  # they never saw how far ahead it had got
    return [event]
