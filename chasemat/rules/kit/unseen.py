"""Who of the other side the players can see on a route. It works alike whether they pursue or flee."""

from chasemat.boards.runs import Stretch, ahead_of, along, gap_from, run_since, shortest_run
from chasemat.core import events as ev
from chasemat.core.scenario import Place, Way, Zone
from chasemat.core.state import Figure, State, front, last, other_side
from chasemat.core.terrain import FEET_PER_SPACE, SIGHT_ROLLS, sight_in
from chasemat.rules.kit.deed_events import Did, Joined, Parted, Shifted
from chasemat.rules.kit.events import SightRolled
from chasemat.rules.kit.route_events import SeenToTake, TookWay
from chasemat.rules.kit.secrets import reveal


def lookout(state: State) -> Figure:
    """Whom the players look from: their front pursuer, or their last quarry if they flee."""
    if state.hidden_side == "pursuing":
        return last(state.in_chase("fleeing"))
    return front(state.in_chase("pursuing"))


def fog_edge(truth: State, table: State, who: int, feet: int) -> Place:
    """The first place beyond this round's sight, as far as the table can tell which way the figure went.

    A quarry is never put back behind the place where it was last seen.
    """
    spaces = (truth.sight.spaces if truth.sight else _usual_sight(truth, feet)) + 1
    if truth.hidden_side == "pursuing":
        at, way = along(truth, lookout(truth), -spaces)
        return Place(max(0, at), way)
    ghost = table.figures[who]
    for took in table.taken:  # it is known to have got past each split where it was seen to choose
        if took.figure == who and took.split >= ghost.level:
            road = table.way(took.way)
            place = road.place(took.split + 1) if road else Place(took.split + 1)
            ghost = table.with_figure_at(who, *place).figures[who]
    watchers = [each for each in truth.in_chase("pursuing") if gap_from(truth, each, ghost) is not None]
    if not watchers:
        return ghost.place
    watcher = front(watchers)
    gap = gap_from(truth, watcher, ghost) or 0
    start, steps = (watcher, spaces) if gap < 0 else (ghost, max(0, spaces - gap))
    edge = along(truth, start, steps)
    splits = (way.start for way in truth.ways if start.level <= way.start < edge.at and not edge.way)
    return Place(min(splits, default=edge.at), edge.way)


def uncovered(event: ev.Event, state: State) -> list[ev.Event]:
    """Whoever the table must see before it is told of this event."""
    figures = state.figures
    match event:
        case ev.Met(pursuer, quarry):
            return see(state, pursuer, quarry)
        case ev.StatusChanged(who, "caught" | "fighting" | "holding"):
            return see(state, who)
        case ev.StatusChanged(who) if figures[who].ahead and figures[who].side == "fleeing":
            return see(state, who)
        case Joined(who, passengers) if figures[who].ahead:
            return see(state, who, *passengers)
        case Did(who) | Parted(who) | ev.FigureRemoved(who) if figures[who].ahead:
            return see(state, who)
        case SightRolled(spaces=spaces):
            return see(state, *(f.id for f in figures.values() if f.ahead and within(spaces, f, state)))
    return []


def learned(event: ev.Event, state: State, left: int | None, feet: int) -> list[ev.Event]:
    """Who is seen or lost after this event. `left` is the most spaces that its figure can yet run."""
    if not (state.hidden_side and state.in_chase("fleeing") and state.in_chase("pursuing")):
        return []
    if isinstance(event, SightRolled):
        return _sighted(event.spaces, state)
    if isinstance(event, ev.RoundEnded) and state.hidden_side == "pursuing" and not state.running("fleeing"):
        return _sighted(_usual_sight(state, feet), state)  # no sight is rolled while the whole party hides
    figure = state.figures.get(getattr(event, "figure", -1))
    if state.taken and (
        isinstance(event, TookWay)
        or (isinstance(event, ev.Moved) and figure and figure.side != state.hidden_side)
    ):
        return _at_the_split(state)
    if not figure or figure.side != state.hidden_side or figure.status != "running":
        return []
    if isinstance(event, ev.TurnBegan | ev.StatusChanged):
        if figure.id == state.turn and figure.in_view and not _surely_in_sight(state, figure, left, feet):
            return [ev.RanAhead(each) for each in state.team(figure.id)]
        return []
    comes_near = figure.side == "pursuing" and isinstance(event, ev.Moved | ev.Placed | Shifted)
    left = 0 if isinstance(event, ev.Placed | Shifted) and comes_near else left
    if (comes_near or (figure.ahead and left is not None)) and _surely_in_sight(state, figure, left, feet):
        return see(state, figure.id)
    return []


def see(state: State, *figures: int) -> list[ev.Event]:
    """Show these figures, their passengers or carriers, and whatever they ran past while out of view."""
    hidden = [state.figures[who] for who in figures if not state.figures[who].in_view]
    passed = [
        each for f in hidden if f.ahead for each in run_since(state, f, state.start_of(f.id) or f.place)
    ]
    passed += [Stretch(f.at, f.at, f.way) for f in hidden if f.way]
    told = {(f.id, state.round) for f in hidden if f.ahead}  # the choices in these moves are about to be told
    passed += [Stretch(took.split, took.split) for took in state.taken if (took.figure, took.round) in told]
    teams = (state.figures[who] for who in dict.fromkeys(who for f in hidden for who in state.team(f.id)))
    return [*reveal(state, passed), *(ev.Seen(f.id, f.at, f.fatigue, f.status, f.way) for f in teams)]


def within(spaces: int, figure: Figure, state: State) -> bool:
    """Whether a sight of so many spaces reaches between this figure and any of the other side.

    One that has stopped to fight or to hold somebody still sees what is around it.
    """
    side = other_side(figure.side)
    gaps = [_gap(state, figure, other) for other in state.in_chase(side)]
    gaps += [abs(gap) for other in state.stopped(side) if (gap := _gap(state, figure, other)) is not None]
    return figure.status != "hiding" and any(gap is not None and gap <= spaces for gap in gaps)


def still_seen(before: State, after: State) -> list[Figure]:
    """Those of the other side who ran at a sight roll, and are in view once it has been told.

    The roll may have fallen short, since it counts only those of the party who run.
    """
    shown = (f for f in after.figures.values() if f.side == after.hidden_side and f.in_view)
    return [f for f in shown if before.figures.get(f.id, f).status == "running"]


def _gap(state: State, figure: Figure, other: Figure) -> int | None:
    return gap_from(state, figure, other) if figure.side == "pursuing" else gap_from(state, other, figure)


def _at_the_split(state: State) -> list[ev.Event]:
    """Players who stand on a split know which way a figure took there, if it is not yet lost from sight."""
    splits = {
        each.at
        for each in state.figures.values()
        if each.in_chase and each.way is None and state.is_players(each.side)
    }
    return [
        SeenToTake(took.figure, took.split, took.way)
        for took in state.taken
        if not took.seen and took.round == state.round and took.split in splits
        if (figure := state.figures.get(took.figure)) and figure.ahead
    ]


def _sighted(spaces: int, state: State) -> list[ev.Event]:
    learned: list[ev.Event] = []
    for figure in state.figures.values():
        if figure.side != state.hidden_side or not (figure.in_chase or figure.ahead):
            continue
        if within(spaces, figure, state):
            learned += see(state, figure.id) if figure.carrier is None else []
        elif figure.seen:
            learned.append(ev.LostFromSight(figure.id))
    return learned


def _usual_sight(state: State, feet: int) -> int:
    roll = SIGHT_ROLLS[sight_in(state.zone_at(*lookout(state).place).sight, state.weather)]
    return int(roll.average) * FEET_PER_SPACE // feet


def _surely_in_sight(state: State, figure: Figure, left: int | None, feet: int) -> bool:
    """Whether every sight roll that this round can end with would reach it, with `left` spaces yet to run."""
    others = state.in_chase(other_side(figure.side))
    # With several quarries, the front pursuer may stop to hold one.
    sure = all if figure.side == "fleeing" and len(state.in_chase("fleeing")) > 1 else any
    return sure(_stays_in_sight(state, figure, other, left, feet) for other in others)


def _stays_in_sight(state: State, figure: Figure, other: Figure, left: int | None, feet: int) -> bool:
    gap = _gap(state, figure, other)
    if gap is None:
        return False
    # A move takes a quarry further from the players, and brings a pursuer nearer unless it turns off.
    if figure.side == "fleeing":
        pursuer, quarry, further = other, figure, left or 0
        runs_on = state.team(other.id)[0] not in state.had_turns
    else:
        pursuer, quarry, further, runs_on = figure, other, 0, left != 0
    lead = _furthest_level(state, quarry, further)
    for way in state.ways:
        pursuer_chooses = runs_on and way.start < lead and _run_to(state, pursuer, way) is not None
        quarry_chooses = (run := _run_to(state, quarry, way)) is not None and run < further
        if pursuer_chooses and not _is_past(state, quarry, way):
            return False
        if quarry_chooses and pursuer.level > way.start and not _is_past(state, pursuer, way):
            return False
        if pursuer_chooses:  # it may go the long way round
            gap += abs(way.length - (way.end - way.start))
    if figure.side == "pursuing":  # another pursuer may run further, and the roll is made from there
        lead = front([each for each in state.figures.values() if each.in_chase]).level
    lands = (state.zone_at(*pursuer.place), *_lands_of_the_roll(state, pursuer.level, lead))
    rolls = (SIGHT_ROLLS[sight_in(land.sight, state.weather)] for land in lands)
    return (gap + further) * feet <= min(roll.result(roll.dice) for roll in rolls) * FEET_PER_SPACE


def _run_to(state: State, figure: Figure, way: Way) -> int | None:
    """The steps to the way's split, or None if the figure cannot come to it."""
    return shortest_run(state.ways, figure.place, Place(way.start))


def _is_past(state: State, figure: Figure, way: Way) -> bool:
    """Whether both roads from the way's split lead to the figure."""
    return shortest_run(state.ways, Place(way.end), figure.place) is not None


def _furthest_level(state: State, figure: Figure, steps: int) -> float:
    ends = ((state.way(each.way), each.final) for each in ahead_of(state, figure.place, steps))
    return max(state.level_of(*way.place(at)) if way else at for way, at in ends)


def _lands_of_the_roll(state: State, rear: float, lead: float) -> list[Zone]:
    """Every land on which the front pursuer may end the round, from one level until it is past the other."""
    pursuers = state.in_chase("pursuing")
    final = max([lead, *(way.end for way in state.ways if way.start < lead)])
    first = max(rear, min(each.span.end if each.span else each.at for each in pursuers))
    lands = [state.zone_at(int(first))] if first <= final else []
    lands += [zone for zone in state.zones if first < zone.start <= final]
    for way in state.ways:
        entered = any(each.way == way.name or _run_to(state, each, way) is not None for each in pursuers)
        if entered and rear < way.end and way.start < final:
            lands.append(way.land)
    return lands
