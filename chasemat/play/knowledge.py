"""Works out what the table learns from each event, and records that as events too."""

from collections.abc import Iterator
from dataclasses import replace

from chasemat.core import events as ev
from chasemat.core.state import Figure, State, last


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
    places = [figure.at for figure in state.figures.values() if figure.seen]
    return _reveal(state, [(at, at) for at in places])


def _see(figure: Figure) -> ev.Seen:
    return ev.Seen(figure.id, figure.at, figure.fatigue, figure.status)


def _uncovered(event: ev.Event, state: State) -> list[ev.Event]:
    match event:
        case ev.Met(quarry=who) | ev.Found(quarry=who) | ev.StatusChanged(who, "caught" | "fighting"):
            return [] if state.figures[who].seen else [_see(state.figures[who])]
    return []


def _learned(event: ev.Event, before: State, state: State) -> list[ev.Event]:
    match event:
        case ev.Moved(who, to, blocked) if state.figures[who].seen:
            return _reveal(state, [(to, to + blocked)])
        case ev.ObstaclesMade(who, made) if state.figures[who].seen:
            return _reveal(state, [(obstacle.at, obstacle.at) for obstacle in made], land=False)
        case ev.SightRolled() if sight_is_shown(event, before):
            return _sighted(event, state)
        case ev.Placed(who) if not state.figures[who].seen:
            return []
        case ev.Placed() | ev.Seen() | ev.FigureAdded() | ev.ZoneSet() | ev.GoalSet() | ev.ObstaclePlaced():
            return reached(state)
    return []


def _sighted(roll: ev.SightRolled, state: State) -> list[ev.Event]:
    limit = roll.origin + roll.spaces
    learned: list[ev.Event] = []
    for figure in state.in_chase("fleeing") if keeps_secrets(state) else ():
        in_sight = figure.status == "running" and figure.at <= limit
        if in_sight != figure.seen:
            learned.append(_see(figure) if in_sight else ev.LostFromSight(figure.id))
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
