"""What the table is told of the events that rule sets share. Whatever is not listed here is withheld."""

from dataclasses import replace

from chasemat.core import events as ev
from chasemat.core.scenario import Sheet
from chasemat.core.state import State
from chasemat.rules.kit import events as kit

# Told as they are, unless they are about a figure that the table cannot see.
OPEN: tuple[type[ev.Event], ...] = (
    *(ev.RoundBegan, ev.TurnBegan, ev.RoundEnded, ev.Checked, ev.Moved, ev.Met, ev.SlippedBy),
    *(ev.StatusChanged, ev.Placed, ev.FigureRemoved, ev.WeatherSet, ev.Revealed, ev.LostFromSight),
    *(kit.InitiativeSet, kit.CardDrawn, kit.TightnessSet, kit.NextCheckSet, kit.Hindered, kit.ActionLost),
    kit.SightRolled,
)


def sheet_for_table(sheet: Sheet, state: State) -> Sheet:
    """The players know their own numbers, and only the looks of the others."""
    return sheet if state.is_players(sheet.side) else sheet.public()


def for_table(
    event: ev.Event, truth: State, table: State, allowed: tuple[type[ev.Event], ...]
) -> list[ev.Event]:
    match event:
        case ev.Seen(who):
            sheet = sheet_for_table(truth.figures[who].sheet, truth)  # it may have been edited out of sight
            return [event] if sheet == table.figures[who].sheet else [ev.FigureEdited(who, sheet), event]
        case ev.Ended():
            ghosts = [figure for figure in table.in_chase("fleeing") if not figure.seen]
            return [*(ev.StatusChanged(ghost.id, "escaped", "cold") for ghost in ghosts), event]
        case ev.Reopened():
            ghosts = [figure for figure in table.figures.values() if not figure.seen]
            return [*(ev.StatusChanged(ghost.id, "running") for ghost in ghosts), event]
        case ev.LinedUp():
            return [event]
        case ev.Intended(who):
            return [event] if truth.is_players(truth.figures[who].side) else []
        case ev.ObstaclePlaced(obstacle) if not obstacle.known:
            return [ev.ObstacleRemoved(obstacle.at)] if table.obstacle_at(obstacle.at) else []
        case ev.ObstaclePlaced():
            return [event]
        case ev.ObstacleRemoved(at):
            return [event] if table.obstacle_at(at) else []
        case ev.ZoneSet(zone):
            return [event] if zone.known else []
        case ev.GoalSet(goal):
            return [event] if goal and goal.known else [ev.GoalSet(None)] if table.goal else []

    about = truth.figures.get(getattr(event, "figure", -1))
    if about and not about.in_view:
        return []
    match event:
        case ev.FigureAdded(sheet=sheet) | ev.FigureEdited(sheet=Sheet() as sheet):
            return [replace(event, sheet=sheet_for_table(sheet, truth))]
        case ev.FigureEdited():
            return [event]
        case ev.Checked(secret=True) if truth.keeps_secrets:
            return []
        case ev.StatusChanged(how="hid") if truth.keeps_secrets:
            return [replace(event, how="cold")]
        case kit.SightRolled() if truth.keeps_secrets:
            return [replace(event, roll=None, faces=())]
    return [event] if isinstance(event, allowed) else []
