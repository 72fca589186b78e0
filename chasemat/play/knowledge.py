"""Works out what the table learns from each event, and records that as events too."""

from collections.abc import Iterator
from dataclasses import replace

from chasemat.core import events as ev
from chasemat.core.state import Figure, State, front, last
from chasemat.core.terrain import SIGHT_ROLLS, sight_in


def keeps_secrets(state: State) -> bool:
    """Whether the quarry can do anything that the players do not see."""
    return state.scenario.players == "pursuing"


def with_knowledge(event: ev.Event, state: State) -> Iterator[tuple[ev.Event, State]]:
    """The event with what is learned before and after it, each with the state that it leaves."""
    for each in (*_uncovered(event, state), event):
        before, state = state, each.apply(state)
        yield each, state
        for learned in _learned(each, before, state):
            state = learned.apply(state)
            yield learned, state


def sight_is_shown(roll: ev.SightRolled, before: State) -> bool:
    """While no runner is seen, a roll that reaches nobody would only tell that somebody is not hiding."""
    return not roll.lost or any(figure.seen for figure in before.running("fleeing"))


def reached(state: State) -> list[ev.Event]:
    """Whatever lies where a seen figure stands."""
    places = [figure.at for figure in state.figures.values() if figure.in_view]
    return _reveal(state, [(at, at) for at in places])


def _see(figure: Figure, state: State) -> list[ev.Event]:
    """With whatever it ran past while it was ahead."""
    if figure.in_view:
        return []
    passed = [(state.starts.get(figure.id, figure.at), figure.at)] if figure.ahead else []
    return [*_reveal(state, passed), ev.Seen(figure.id, figure.at, figure.fatigue, figure.status)]


def _surely_in_sight(state: State, at: int) -> bool:
    """Whether every sight roll that this round can end with would reach this space."""
    pursuers = state.in_chase("pursuing")
    if not pursuers:
        return True
    # With several quarries, the front pursuer may stop to hold one.
    origin = (front if len(state.in_chase("fleeing")) == 1 else last)(pursuers).at
    zones = (state.zone_at(origin), *(zone for zone in state.zones if origin < zone.start <= at))
    rolls = (SIGHT_ROLLS[sight_in(zone.sight, state.weather)] for zone in zones)
    return at - origin <= min(roll.result(roll.dice) for roll in rolls)


def _uncovered(event: ev.Event, state: State) -> list[ev.Event]:
    match event:
        case ev.Met(quarry=who) | ev.Found(quarry=who) | ev.StatusChanged(who, "caught" | "fighting"):
            return _see(state.figures[who], state)
        case ev.StatusChanged(who) if state.figures[who].ahead:
            return _see(state.figures[who], state)
        case ev.SightRolled(origin=origin, spaces=spaces):
            reached = [f for f in state.in_chase("fleeing") if f.ahead and f.at <= origin + spaces]
            return [each for figure in reached for each in _see(figure, state)]
    return []


def _learned(event: ev.Event, before: State, state: State) -> list[ev.Event]:
    match event:
        case ev.TurnBegan(who) | ev.StatusChanged(who, "running", "") if who == state.turn:
            figure = state.figures[who]
            watched = keeps_secrets(state) and state.moving == "fleeing" and figure.status == "running"
            furthest = figure.at + 6 * figure.sheet.movement_dice
            if watched and figure.in_view and not _surely_in_sight(state, furthest):
                return [ev.RanAhead(who)]
        case ev.Rested(who) | ev.Paced(who) | ev.Moved(who, blocked=False) if state.figures[who].ahead:
            figure = state.figures[who]
            if _surely_in_sight(state, figure.at + (event.spaces if isinstance(event, ev.Paced) else 0)):
                return _see(figure, state)
        case ev.Moved(who, to, blocked) if state.figures[who].in_view:
            return _reveal(state, [(to, to + blocked)])
        case ev.ObstaclesMade(who, made) if state.figures[who].in_view:
            return _reveal(state, [(obstacle.at, obstacle.at) for obstacle in made], land=False)
        case ev.SightRolled() if sight_is_shown(event, before):
            return _sighted(event, state)
        case ev.Placed(who) if not state.figures[who].in_view:
            return []
        case ev.ObstaclePlaced(obstacle) if _behind_the_players(obstacle.at, state):
            return _reveal(state, [(obstacle.at, obstacle.at)])
        case ev.Placed() | ev.Seen() | ev.FigureAdded() | ev.ZoneSet() | ev.GoalSet() | ev.ObstaclePlaced():
            return reached(state)
    return []


def _behind_the_players(at: int, state: State) -> bool:
    """Fleeing players know what lies on ground that they have covered: most often they left it there."""
    return not keeps_secrets(state) and any(at <= figure.at for figure in state.in_chase("fleeing"))


def _sighted(roll: ev.SightRolled, state: State) -> list[ev.Event]:
    limit = roll.origin + roll.spaces
    learned: list[ev.Event] = []
    for figure in state.in_chase("fleeing") if keeps_secrets(state) else ():
        if figure.status == "running" and figure.at <= limit:
            learned += _see(figure, state)
        elif figure.seen:
            learned.append(ev.LostFromSight(figure.id))
    return learned + _reveal(state, [(last(state.in_chase("pursuing")).at, limit)])


def _reveal(state: State, stretches: list[tuple[int, int]], land: bool = True) -> list[ev.Event]:
    """The unknown obstacles on these stretches, and the zones and the goal up to the furthest."""
    if not stretches:
        return []
    furthest = max(end for _, end in stretches) if land else -1
    found = {o.at: o for stretch in stretches for o in state.obstacles_between(*stretch) if not o.known}
    obstacles = tuple(replace(obstacle, known=True) for obstacle in found.values())
    zones = tuple(
        replace(zone, known=True) for zone in state.zones if not zone.known and zone.start <= furthest
    )
    goal = state.goal
    goal = replace(goal, known=True) if goal and not goal.known and goal.at <= furthest else None
    return [ev.Revealed(obstacles, zones, goal)] if obstacles or zones or goal else []
