"""Spending a move along a route: splits, obstacles, meetings and the goal."""

from collections.abc import Callable

from chasemat.boards.runs import gap_from
from chasemat.core.events import Intended, Moved, StatusChanged
from chasemat.core.scenario import Obstacle, Place, Way
from chasemat.core.state import SLOW, Figure, State, other_side
from chasemat.rules.kit.contact import conclude, contact
from chasemat.rules.kit.effects import ends_the_move, is_on, suffer
from chasemat.rules.kit.mount_harm import underfoot
from chasemat.rules.kit.mounts import fell_from, lost_its_mount
from chasemat.rules.kit.obstacles import Broke, gets_past, hinders
from chasemat.rules.kit.route_ways import choose_way
from chasemat.rules.protocol import Now, Play

Finds = Callable[[Now, Figure, Figure], Play[bool]]  # whether a pursuer finds a hider in passing


def walk(now: Now, mover: int, left: int, finds: Finds | None = None, begun: bool = False) -> Play[None]:
    """`left` is in spaces. Where ways part or meet, the rest of the move is walked afresh, as `begun`."""
    state, next_place = now.state, now.board.next_place
    figure, pauses = state.figures[mover], now.pauses
    if pauses and figure.held:
        return
    at, on, pursuing = figure.at, figure.way, figure.sheet.side == "pursuing"
    opponents = {each.at for each in state.in_chase(other_side(figure.sheet.side))}  # on any way
    goal = None if pursuing or state.goal is None else state.goal.at
    if pursuing and at in opponents and not begun and not (yield from _meet(now, figure, at, on, finds)):
        return

    way, name, end = None, None, None  # of this leg
    if state.ways and left:
        way = (yield from choose_way(now, mover)) if on is None and state.ways_from(at) else state.way(on)
        splits = (each.start for each in state.ways if each.start > at)
        name, end = (way.name, way.start + way.length) if way else (None, min(splits, default=None))
    obstacles = _in_the_way(state, figure, at, left, way)
    faced = None  # where it last pulled up

    while left:
        if now.pauses != pauses:  # a deed may have changed what lies ahead
            if _is_upset(now, figure, Place(at, on), faced or figure.place):
                return (yield from _afresh(now, figure, left, finds))
            state, pauses = now.state, now.pauses
            opponents = {each.at for each in state.in_chase(other_side(figure.side))}
            obstacles = _in_the_way(state, figure, at, left, way)
        if (ahead := next_place(figure, at)) in obstacles:
            yield Moved(mover, at, True, on)
            faced = Place(at, on)
            if now.pauses != pauses and _is_upset(now, figure, faced):
                return (yield from _afresh(now, figure, left, finds))
            left = yield from _face(now, mover, obstacles[ahead], left)
            if not left:
                return
            if now.pauses != pauses and now.state.figures[mover].place != faced:
                return (yield from _afresh(now, figure, left, finds))
        at, on, left = ahead, name, left - 1
        if way and ahead == end:
            at, on = way.end, None
        if at in opponents and not (yield from _meet(now, figure, at, on, finds)):
            return
        if goal is not None and on is None and at >= goal:
            yield from arrive(now, mover, at)
            for each in now.state.team(mover):
                yield StatusChanged(each, "escaped", "goal")
            yield from conclude(now)
            return
        if end and ahead == end and left:
            yield from arrive(now, mover, at, on, onward=True)
            yield from walk(now, mover, left, finds, begun=True)
            return
    yield from arrive(now, mover, at, on)


def _in_the_way(state: State, figure: Figure, at: int, left: int, way: Way | None) -> dict[int, Obstacle]:
    obstacles = {}
    for obstacle in state.obstacles_between(at + 1, at + left, way.name if way else None):
        if hinders(obstacle, figure):
            obstacles[obstacle.at] = obstacle
    if way and (last := state.obstacle_at(way.end)) and hinders(last, figure):
        obstacles[way.start + way.length] = last  # a way's last step lands on the main route
    return obstacles


def _is_upset(now: Now, was: Figure, *places: Place) -> bool:
    """Whether a deed has taken the figure from these places, or changed how it goes."""
    figure = now.state.figures[was.id]
    return (
        bool(figure.held)
        or figure.flies != was.flies
        or lost_its_mount(now, was)
        or figure.place not in places
    )


def _afresh(now: Now, was: Figure, left: int, finds: Finds | None) -> Play[None]:
    if not lost_its_mount(now, was):
        yield from walk(now, was.id, left, finds, begun=True)


def arrive(now: Now, mover: int, at: int, way: str | None = None, onward: bool = False) -> Play[None]:
    figure = now.state.figures[mover]
    if figure.at != at or figure.way != way:
        yield Moved(mover, at, False, way, onward)


def flush_out(now: Now, hider: int) -> Play[None]:
    """It is running again, and an order to stay hidden or to bolt lapses."""
    figure = now.state.figures[hider]
    yield StatusChanged(hider, "running")
    if figure.intent != figure.lasting_intent:
        yield Intended(hider, None)


def keeping_together(state: State, figure: Figure, spaces: int, usual: Callable[[Figure], int]) -> int:
    """One that goes slower stops level with the last of its side. `usual` is a friend's likely move."""
    if figure.intent != SLOW:
        return spaces

    def steps_to(friend: Figure) -> int:
        gap = gap_from(state, figure, friend)
        return round(friend.level - figure.level) if gap is None else gap

    ends = []
    for friend in state.running(figure.side):
        if friend.id not in state.queue and friend.takes_turns and friend.id != figure.id:
            ends.append(steps_to(friend))
        elif friend.id in state.queue and friend.intent != SLOW:
            ends.append(steps_to(friend) + usual(friend))
    return max(0, min([spaces, *ends]))


def _face(now: Now, mover: int, obstacle: Obstacle, left: int) -> Play[int]:
    """Returns what is left of the move."""
    was = now.state
    figure = was.figures[mover]
    if (yield from gets_past(now, figure, obstacle)):
        if obstacle.breaks:
            yield Broke(mover, *obstacle.place)
        return left
    effect = yield from underfoot(now, figure, obstacle, obstacle.failure or now.rules.FAILURE)
    lost, halts = effect.lose // now.rules.KEYS.places.feet_per_space, ends_the_move(effect)
    if effect.prone and not halts and not now.state.figures[mover].flies:
        # It gets up at once, if enough of the move is left. Otherwise it lies there until its next turn.
        rising = now.rules.half_move(now.state, now.state.figures[mover])
        halts = left - lost <= rising
        lost, effect = lost + rising, effect.replace(prone=halts)
    yield from suffer(now, mover, effect.replace(gain=0, lose=0))
    if effect.stop is True or not is_on(now, mover):
        return 0
    if figure.sheet.mount:
        for each in fell_from(mover, was, now.state):
            yield from _land(now, each, obstacle)
    return 1 if halts or lost_its_mount(now, figure) else max(0, left - lost)


def _land(now: Now, who: int, obstacle: Obstacle) -> Play[None]:
    """One who comes down at an obstacle lands on its space, as a thrown rider does."""
    yield Moved(who, obstacle.at, way=obstacle.way, falls=True)
    goal, figure = now.state.goal, now.state.figures[who]
    if goal and figure.side == "fleeing" and figure.way is None and figure.at >= goal.at:
        yield StatusChanged(who, "escaped", "goal")


def _meet(now: Now, mover: Figure, at: int, way: str | None, finds: Finds | None) -> Play[bool]:
    """Meet each opponent on this space. Returns whether the move goes on."""
    pursuing = mover.side == "pursuing"
    for opponent in now.state.in_chase(other_side(mover.side)):
        if now.pauses:
            opponent = now.state.figures[opponent.id]
        if opponent.at != at or opponent.way != way or not opponent.in_chase:
            continue
        pursuer, quarry = (mover, opponent) if pursuing else (opponent, mover)
        if not now.state.figures[pursuer.id].can_act:
            continue
        if opponent.status == "hiding" and not (finds and (yield from finds(now, mover, opponent))):
            continue
        yield from arrive(now, mover.id, at, way)
        outcome = yield from contact(now, now.state.figures[pursuer.id], now.state.figures[quarry.id])
        if now.pauses and now.state.figures[mover.id].place != (at, way):
            return False
        if outcome == "grab" and opponent.status == "hiding":
            yield from flush_out(now, opponent.id)
        if outcome in ("seize", "fight") or (outcome == "grab" and pursuing):
            return False
    return True
