"""What the table is told of the events that rule sets share. Whatever is not listed here is withheld."""

from chasemat.core import events as ev
from chasemat.core.scenario import Clock, Sheet
from chasemat.core.state import Figure, State
from chasemat.rules.kit import deed_events as deeds
from chasemat.rules.kit import effects, obstacles, packs
from chasemat.rules.kit import events as kit
from chasemat.rules.told import OwnEvent

# Told as they are, unless they are about a figure that the table cannot see.
OPEN: tuple[type[ev.Event], ...] = (
    *(ev.RoundBegan, ev.TurnBegan, ev.RoundEnded, ev.Checked, ev.Moved, ev.Met, ev.SlippedBy),
    *(ev.StatusChanged, ev.Placed, ev.FigureRemoved, ev.WeatherSet, ev.Revealed, ev.LostFromSight),
    *(kit.InitiativeSet, kit.CardDrawn, kit.TightnessSet, kit.NextCheckSet, kit.Hindered, kit.ActionLost),
    *(kit.SightRolled, ev.Noted, obstacles.Chanced, obstacles.Broke, packs.Struck),
    *(effects.Tired, effects.Held, effects.Waited, effects.ConditionBegan, effects.ConditionEnded),
    *(deeds.Did, deeds.Busied, deeds.Paid, deeds.Stood, deeds.Dropped, deeds.Cleared, deeds.Joined),
    *(deeds.Shifted, deeds.Parted),
)


def sheet_for_table(sheet: Sheet, state: State) -> Sheet:
    """The players know their own numbers, and only the looks of the others."""
    return sheet if state.is_players(sheet.side) else sheet.public()


def clock_for_table(clock: Clock | None) -> Clock | None:
    """Its name may tell what the quarry is making for."""
    return clock.replace(name="") if clock and not clock.known else clock


def _seen(event: ev.Seen, truth: State, table: State) -> list[ev.Event]:
    """One that left a pack while out of view is new to the table."""
    team = [truth.figures[each] for each in truth.team(event.figure) if each not in table.figures]
    added = [ev.FigureAdded(each.id, sheet_for_table(each.sheet, truth), each.at) for each in team]
    for each in added:
        table = each.apply(table)
    return [*added, *_changes(truth.figures[event.figure], table.figures[event.figure], truth), event]


def _changes(truth: Figure, shown: Figure, state: State) -> list[ev.Event]:
    """What became of a figure while the table could not see it."""
    sheet, restated = sheet_for_table(truth.sheet, state), deeds.Restated.of(truth)
    edits: list[ev.Event] = [] if sheet == shown.sheet else [ev.FigureEdited(truth.id, sheet)]
    return edits if restated == deeds.Restated.of(shown) else [*edits, restated]


def for_table(event: ev.Event, truth: State, table: State) -> list[ev.Event]:
    def in_sight(who: int) -> bool:
        return who in table.figures and truth.figures[who].seen

    match event:
        case ev.Seen():
            return _seen(event, truth, table)
        case packs.Split(pack):
            return [event] if truth.figures[pack].in_view else []
        case deeds.MoraleRolled(tested=tested) if not all(in_sight(each) for each in tested):
            tested, broken = tuple(filter(in_sight, tested)), tuple(filter(in_sight, event.broken))
            return [event.replace(breaks=bool(broken), tested=tested, broken=broken)] if tested else []
        case deeds.MoraleRolled():
            return [event]
        case ev.ClockSet(clock):
            return [ev.ClockSet(clock_for_table(clock))]
        case deeds.TimeRanOut():
            return [deeds.TimeRanOut(truth.clock.name if truth.clock else "")]
        case deeds.Did(who, targets=targets) if truth.figures[who].in_view:
            return [event.replace(targets=tuple(filter(in_sight, targets)))]
        case ev.Ended():
            ghosts = [figure for figure in table.in_chase("fleeing") if not figure.seen]
            return [*(ev.StatusChanged(ghost.id, "escaped", "cold") for ghost in ghosts), event]
        case ev.Reopened():
            ghosts = [figure for figure in table.figures.values() if not figure.seen]
            return [*(ev.StatusChanged(ghost.id, "running") for ghost in ghosts), event]
        case ev.LinedUp(order):  # or it would tell which of the unseen are still in the chase
            return [event.replace(order=tuple(filter(in_sight, order)))]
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
            return [event.replace(sheet=sheet_for_table(sheet, truth))]
        case ev.FigureEdited():
            return [event]
        case ev.Checked(secret=True) if truth.hidden_side == "fleeing":
            return []
        case ev.StatusChanged(how="hid") if truth.hidden_side == "fleeing":
            return [event.replace(how="cold")]
    return [event] if isinstance(event, OPEN) or (isinstance(event, OwnEvent) and event.OPEN) else []
