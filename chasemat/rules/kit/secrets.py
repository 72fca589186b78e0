"""What the table is told of the events that rule sets share. Whatever is not listed here is withheld."""

from dataclasses import replace

from chasemat.core import events as ev
from chasemat.core.scenario import Sheet
from chasemat.core.state import Figure, State
from chasemat.rules.kit import deed_events as deeds
from chasemat.rules.kit import effects, obstacles, packs
from chasemat.rules.kit import events as kit

# Told as they are, unless they are about a figure that the table cannot see.
OPEN: tuple[type[ev.Event], ...] = (
    *(ev.RoundBegan, ev.TurnBegan, ev.RoundEnded, ev.Checked, ev.Moved, ev.Met, ev.SlippedBy),
    *(ev.StatusChanged, ev.Placed, ev.FigureRemoved, ev.WeatherSet, ev.Revealed, ev.LostFromSight),
    *(kit.InitiativeSet, kit.CardDrawn, kit.TightnessSet, kit.NextCheckSet, kit.Hindered, kit.ActionLost),
    *(kit.SightRolled, ev.ClockSet, ev.Noted, obstacles.Chanced, obstacles.Broke, packs.Struck, packs.Split),
    *(effects.Tired, effects.Held, effects.Waited, effects.ConditionBegan, effects.ConditionEnded),
    *(deeds.Did, deeds.Busied, deeds.Paid, deeds.Stood, deeds.Dropped, deeds.Cleared, deeds.Joined),
    *(deeds.Shifted, deeds.Parted, deeds.MoraleRolled, deeds.TimeRanOut),
)


def sheet_for_table(sheet: Sheet, state: State) -> Sheet:
    """The players know their own numbers, and only the looks of the others."""
    return sheet if state.is_players(sheet.side) else sheet.public()


def _changes(truth: Figure, shown: Figure, state: State) -> list[ev.Event]:
    """What became of a figure while the table could not see it."""
    sheet, restated = sheet_for_table(truth.sheet, state), deeds.Restated.of(truth)
    edits: list[ev.Event] = [] if sheet == shown.sheet else [ev.FigureEdited(truth.id, sheet)]
    return edits if restated == deeds.Restated.of(shown) else [*edits, restated]


def for_table(
    event: ev.Event, truth: State, table: State, allowed: tuple[type[ev.Event], ...]
) -> list[ev.Event]:
    match event:
        case ev.Seen(who):
            return [*_changes(truth.figures[who], table.figures[who], truth), event]
        case obstacles.Broke(who, at) if not truth.figures[who].in_view:
            return [ev.ObstacleRemoved(at)] if table.obstacle_at(at) else []
        case deeds.Did(who, targets=targets) if truth.figures[who].in_view:
            return [replace(event, targets=tuple(each for each in targets if truth.figures[each].seen))]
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
