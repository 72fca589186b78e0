"""What the table learns of the land, as those whom it can see get there."""

from chasemat.core import events as ev
from chasemat.core.state import State
from chasemat.rules.kit.deed_events import Joined, Shifted


def reached(state: State) -> list[ev.Event]:
    """Whatever lies where a seen figure stands, or between two of them."""
    places = [figure.at for figure in state.figures.values() if figure.in_view]
    return reveal(state, [(min(places), max(places))] if places else [])


def uncovered(event: ev.Event, state: State) -> list[ev.Event]:
    """An obstacle is known before a figure pulls up at it, so that it can be named and its text read."""
    if isinstance(event, ev.Moved) and event.blocked and state.figures[event.figure].in_view:
        return reveal(state, [(event.to + 1, event.to + 1)], land=False)
    return []


def learned(event: ev.Event, before: State, state: State) -> list[ev.Event]:
    match event:
        case ev.Moved(who, to, blocked) if state.figures[who].in_view:
            return reveal(state, [(min(to, before.figures[who].at + 1), to + blocked)])
        case ev.Placed(who) if not state.figures[who].in_view:
            return []
        case ev.ObstaclePlaced(obstacle) if _behind_the_players(obstacle.at, state):
            return reveal(state, [(obstacle.at, obstacle.at)])
        case (
            Joined()
            | Shifted()
            | ev.Placed()
            | ev.Seen()
            | ev.FigureAdded()
            | ev.ZoneSet()
            | ev.GoalSet()
            | ev.ObstaclePlaced()
        ):
            return reached(state)
    return []


def _behind_the_players(at: int, state: State) -> bool:
    """Fleeing players know what lies on ground that they have covered: most often they left it there."""
    return state.is_players("fleeing") and any(at <= figure.at for figure in state.in_chase("fleeing"))


def reveal(state: State, stretches: list[tuple[int, int]], land: bool = True) -> list[ev.Event]:
    """The unknown obstacles on these stretches, and the zones and the goal up to the furthest."""
    if not stretches:
        return []
    furthest = max(end for _, end in stretches) if land else -1
    found = {o.at: o for stretch in stretches for o in state.obstacles_between(*stretch) if not o.known}
    obstacles = tuple(obstacle.replace(known=True) for obstacle in found.values())
    zones = tuple(
        zone.replace(known=True) for zone in state.zones if not zone.known and zone.start <= furthest
    )
    goal = state.goal
    goal = goal.replace(known=True) if goal and not goal.known and goal.at <= furthest else None
    return [ev.Revealed(obstacles, zones, goal)] if obstacles or zones or goal else []
