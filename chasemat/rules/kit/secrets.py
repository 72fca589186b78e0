"""What the table is told of shared events, and what it learns of the land. The rest is withheld."""

from chasemat.boards.runs import Stretch, among, run_since
from chasemat.core import events as ev
from chasemat.core.scenario import Clock, Place, Sheet, Way
from chasemat.core.state import Figure, State
from chasemat.rules.kit import conditions, effects, harm, obstacles, packs
from chasemat.rules.kit import deed_events as deeds
from chasemat.rules.kit import events as kit
from chasemat.rules.kit.deed_events import Joined, Shifted
from chasemat.rules.kit.mount_harm import MountHurt
from chasemat.rules.kit.mounts import mount_of
from chasemat.rules.told import OwnEvent

# Told as they are, unless they are about a figure that the table cannot see.
OPEN: tuple[type[ev.Event], ...] = (
    *(ev.RoundBegan, ev.TurnBegan, ev.RoundEnded, ev.Checked, ev.Moved, ev.Met, ev.SlippedBy),
    *(ev.StatusChanged, ev.Placed, ev.FigureRemoved, ev.WeatherSet, ev.Revealed, ev.LostFromSight),
    *(kit.InitiativeSet, kit.CardDrawn, kit.TightnessSet, kit.NextCheckSet, kit.Hindered, kit.ActionLost),
    *(kit.SightRolled, ev.Noted, obstacles.Broke),
    *(
        effects.Tired,
        conditions.Held,
        conditions.Waited,
        conditions.ConditionBegan,
        conditions.ConditionEnded,
    ),
    *(deeds.Did, deeds.Busied, deeds.Paid, deeds.Stood, deeds.Dropped, deeds.Cleared, deeds.Joined),
    *(deeds.Shifted, deeds.Parted),
)


def sheet_for_table(sheet: Sheet, state: State) -> Sheet:
    """The players know their own numbers, and only the looks of the others."""
    if not state.is_players(sheet.side):
        return sheet.public()
    return sheet.replace(way=None, takes=()) if sheet.way or sheet.takes else sheet  # they may name a secret


def _clock_for_table(clock: Clock | None) -> Clock | None:
    """A clock's name is withheld unless it is known, since it may tell where the quarry is going."""
    return clock.replace(name="") if clock and not clock.known else clock


def way_for_table(way: Way) -> Way:
    return way.replace(obstacles=tuple(obstacle for obstacle in way.obstacles if obstacle.known))


def table_set_up(state: State) -> State:
    """The set-up without the others' numbers, and without what lies ahead unless it is marked as known."""
    figures = {f.id: f.replace(sheet=sheet_for_table(f.sheet, state)) for f in state.figures.values()}
    clock = _clock_for_table(state.clock)
    bare = state.scenario.replace(
        figures=(), zones=(), ways=(), obstacles=(), goal=None, deck=(), clock=clock
    )
    return state.replace(
        scenario=bare.replace(summary="", notes=""),
        clock=clock,
        figures=figures,
        zones=(state.zones[0], *(zone for zone in state.zones[1:] if zone.known)),
        obstacles=tuple(obstacle for obstacle in state.obstacles if obstacle.known),
        ways=tuple(way_for_table(way) for way in state.ways if way.known),
        goal=state.goal if state.goal and state.goal.known else None,
    )


def _seen(event: ev.Seen, truth: State, table: State) -> list[ev.Event]:
    """A figure that left a pack while out of view is new to the table, so it is added first."""
    team = [truth.figures[each] for each in truth.team(event.figure) if each not in table.figures]
    added = [ev.FigureAdded(each.id, sheet_for_table(each.sheet, truth), *each.place) for each in team]
    table = ev.applied(table, added)
    return [*added, *_changes(truth.figures[event.figure], table.figures[event.figure], truth), event]


def _changes(truth: Figure, shown: Figure, state: State) -> list[ev.Event]:
    """What became of a figure while the table could not see it."""
    sheet, restated = sheet_for_table(truth.sheet, state), deeds.Restated.of(truth)
    edits: list[ev.Event] = [] if sheet == shown.sheet else [ev.FigureEdited(truth.id, sheet)]
    edits += harm.seeming(truth, shown, state)
    if truth.sheet.mount:
        edits += harm.seeming(mount_of(truth), mount_of(shown.replace(sheet=sheet)), state, MountHurt)
    return edits if restated == deeds.Restated.of(shown) else [*edits, restated]


def for_table(event: ev.Event, truth: State, table: State) -> list[ev.Event]:
    def in_sight(who: int) -> bool:
        return who in table.figures and truth.figures[who].seen

    match event:
        case ev.Seen():
            return _seen(event, truth, table)
        case harm.DamageRolled() | harm.Hurt():
            return harm.harm_for_table(event, truth, table)
        case ev.Checked(who, target=int(target)):  # The number that hits is the target's armour class.
            ours = truth.is_players(truth.figures[target].side)
            shown = truth.figures[who].in_view and in_sight(target)
            return [event if ours else event.replace(dc=None)] if shown else []
        case packs.Split() | packs.Struck():
            return harm.thinning_for_table(event, truth, table)
        case deeds.MoraleRolled(tested=tested) if not all(in_sight(each) for each in tested):
            tested, broken = tuple(filter(in_sight, tested)), tuple(filter(in_sight, event.broken))
            return [event.replace(breaks=bool(broken), tested=tested, broken=broken)] if tested else []
        case deeds.MoraleRolled():
            return [event]
        case ev.ClockSet(clock):
            return [ev.ClockSet(_clock_for_table(clock))]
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
        case ev.LinedUp(order):  # A full order would tell which unseen figures are still in the chase.
            return [event.replace(order=tuple(filter(in_sight, order)))]
        case ev.Intended(who):
            return [event] if truth.is_players(truth.figures[who].side) else []
        case ev.ObstaclePlaced(obstacle) if not obstacle.known:
            return [ev.ObstacleRemoved(*obstacle.place)] if table.obstacle_at(*obstacle.place) else []
        case ev.ObstaclePlaced(obstacle):
            return [event] if obstacle.way is None or table.way(obstacle.way) else []
        case ev.ObstacleRemoved(at, way):
            return [event] if table.obstacle_at(at, way) else []
        case ev.WaySet(road, was) if road.known:
            return [ev.WaySet(way_for_table(road), was if table.way(was) else None)]
        case ev.WaySet(_, str(name)) | ev.WayRemoved(name):
            return [ev.WayRemoved(name)] if table.way(name) else []
        case ev.ZoneSet(zone):
            return [event] if zone.known else []
        case ev.GoalSet(goal):
            return [event] if goal and goal.known else [ev.GoalSet(None)] if table.goal else []

    about = truth.figures.get(getattr(event, "figure", -1))
    if about and not about.in_view:
        return []
    match event:
        case ev.FigureEdited(who, Sheet() as sheet, None) if (
            sheet_for_table(sheet, truth) == table.figures[who].sheet
        ):
            return []  # only a secret was changed
        case ev.FigureAdded(sheet=sheet) | ev.FigureEdited(sheet=Sheet() as sheet):
            return [event.replace(sheet=sheet_for_table(sheet, truth))]
        case ev.FigureEdited():
            return [event]
        case deeds.Dropped(obstacle=obstacle, before=tuple()):  # its number counts the GM's orders
            numbers = (hurdle.at for figure in table.figures.values() for hurdle in figure.hurdles)
            return [event.replace(obstacle=obstacle.replace(at=max(numbers, default=0) + 1))]
        case ev.Checked(secret=True) if truth.hidden_side == "fleeing":
            return []
        case ev.StatusChanged(how="hid") if truth.hidden_side == "fleeing":
            return [event.replace(how="cold")]
    return [event] if isinstance(event, OPEN) or (isinstance(event, OwnEvent) and event.OPEN) else []


def reached(state: State) -> list[ev.Event]:
    """Whatever lies where a seen figure stands, or between two of them."""
    return reveal(state, among([figure for figure in state.figures.values() if figure.in_view]))


def uncovered(event: ev.Event, state: State) -> list[ev.Event]:
    """An obstacle is known before a figure pulls up at it, so that it can be named and its text read.

    A way is known before a figure is seen on it.
    """
    match event:
        case ev.Moved(who, to, True, way) if state.figures[who].in_view:
            at, way = state.with_team_at(who, to, way).facing(who)
            return reveal(state, [Stretch(at, at, way)], land=False)
        case ev.Placed(who, at, str(way)) | Shifted(who, at, str(way)) if state.figures[who].in_view:
            return reveal(state, [Stretch(at, at, way)])
    return []


def learned(event: ev.Event, before: State, state: State) -> list[ev.Event]:
    match event:
        case ev.Moved(who, to, blocked) if state.figures[who].in_view:
            (first, final, way), *rest = run_since(state, state.figures[who], before.figures[who].place)
            ahead = state.facing(who)
            faced = [Stretch(ahead.at, ahead.at, ahead.way)] if blocked else []
            return reveal(
                state, [Stretch(first + 1 if rest else min(to, first + 1), final, way), *rest, *faced]
            )
        case ev.Placed(who) if not state.figures[who].in_view:
            return []
        case ev.ObstaclePlaced(obstacle) if _behind_the_players(obstacle.place, state):
            return reveal(state, [Stretch(obstacle.at, obstacle.at, obstacle.way)])
        case (
            Joined()
            | Shifted()
            | ev.Placed()
            | ev.Seen()
            | ev.FigureAdded()
            | ev.ZoneSet()
            | ev.WaySet()
            | ev.WayRemoved()
            | ev.GoalSet()
            | ev.ObstaclePlaced()
        ):
            return reached(state)
    return []


def _behind_the_players(place: Place, state: State) -> bool:
    """Fleeing players know what lies on ground that they have covered: most often they left it there."""
    party = state.in_chase("fleeing") if state.is_players("fleeing") else []
    covered = (stretch for figure in party for stretch in run_since(state, figure, Place(0)))
    return any(way == place.way and first <= place.at <= final for first, final, way in covered)


def reveal(state: State, stretches: list[Stretch], land: bool = True) -> list[ev.Event]:
    """The unknown obstacles and ways on these stretches, and the zones and the goal up to the furthest."""
    if not stretches:
        return []
    main = [each for each in stretches if each.way is None] if land else []
    furthest = max((each.final for each in main), default=-1)
    found = {o.place: o for stretch in stretches for o in state.obstacles_between(*stretch) if not o.known}
    obstacles = tuple(obstacle.replace(known=True) for obstacle in found.values())
    zones = tuple(
        zone.replace(known=True) for zone in state.zones if not zone.known and zone.start <= furthest
    )
    goal = state.goal
    goal = goal.replace(known=True) if goal and not goal.known and goal.at <= furthest else None
    ways = tuple(
        way_for_table(way.replace(land=way.land.replace(known=True)))
        for way in state.ways
        if not way.known
        and (
            any(each.way == way.name for each in stretches)
            or any(s.first <= way.start <= s.final for s in main)
        )
    )
    return [ev.Revealed(obstacles, zones, goal, ways)] if obstacles or zones or goal or ways else []
