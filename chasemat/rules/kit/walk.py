"""Spending a move along a route: obstacles, meetings and the goal."""

from collections.abc import Callable

from chasemat.core.events import Moved, StatusChanged
from chasemat.core.scenario import Obstacle
from chasemat.core.state import SLOW, Figure, State, other_side
from chasemat.rules.kit.contact import conclude, contact
from chasemat.rules.kit.effects import is_on, suffer
from chasemat.rules.kit.mounts import lost_its_mount
from chasemat.rules.kit.obstacles import Broke, gets_past, hinders
from chasemat.rules.protocol import Now, Play

Finds = Callable[[Now, Figure, Figure], Play[bool]]  # whether a pursuer finds a hider in passing


def walk(now: Now, mover: int, left: int, finds: Finds | None = None) -> Play[None]:
    """`left` is in spaces."""
    state, next_place = now.state, now.board.next_place
    figure = state.figures[mover]
    at, pursuing = figure.at, figure.sheet.side == "pursuing"
    obstacles = {
        each.at: each for each in state.obstacles_between(at + 1, at + left) if hinders(each, figure)
    }
    opponents = {opponent.at for opponent in state.in_chase(other_side(figure.sheet.side))}
    goal = None if pursuing or state.goal is None else state.goal.at

    if pursuing and at in opponents and not (yield from _meet(now, figure, at, finds)):
        return
    while left:
        if (ahead := next_place(figure, at)) in obstacles:
            yield Moved(mover, at, blocked=True)
            left = yield from _face(now, mover, obstacles[ahead], left)
            if not left:
                return
        at, left = ahead, left - 1
        if at in opponents and not (yield from _meet(now, figure, at, finds)):
            return
        if goal is not None and at >= goal:
            yield from arrive(now, mover, at)
            for each in now.state.team(mover):
                yield StatusChanged(each, "escaped", "goal")
            yield from conclude(now)
            return
    yield from arrive(now, mover, at)


def arrive(now: Now, mover: int, at: int) -> Play[None]:
    if now.state.figures[mover].at != at:
        yield Moved(mover, at)


def keeping_together(state: State, figure: Figure, spaces: int, usual: Callable[[Figure], int]) -> int:
    """One that goes slower stops level with the last of its side. `usual` is a friend's likely move."""
    if figure.intent != SLOW:
        return spaces
    ends = []
    for friend in state.running(figure.side):
        if friend.id not in state.queue and friend.takes_turns and friend.id != figure.id:
            ends.append(friend.at)
        elif friend.id in state.queue and friend.intent != SLOW:
            ends.append(friend.at + usual(friend))
    return max(0, min([spaces, *(end - figure.at for end in ends)]))


def _face(now: Now, mover: int, obstacle: Obstacle, left: int) -> Play[int]:
    """Returns what is left of the move."""
    figure = now.state.figures[mover]
    if (yield from gets_past(now, figure, obstacle)):
        if obstacle.breaks:
            yield Broke(mover, obstacle.at)
        return left
    effect = obstacle.failure or now.rules.FAILURE
    yield from suffer(now, mover, effect.replace(gain=0, lose=0))
    if effect.stop or not is_on(now, mover):
        return 0
    if lost_its_mount(now, figure):
        return 1
    return 1 if effect.held else max(0, left - effect.lose // now.rules.KEYS.places.feet_per_space)


def _meet(now: Now, mover: Figure, at: int, finds: Finds | None) -> Play[bool]:
    """Meet each opponent on this space. Returns whether the move goes on."""
    pursuing = mover.side == "pursuing"
    for opponent in now.state.in_chase(other_side(mover.side)):
        if opponent.at != at:
            continue
        if opponent.status == "hiding" and not (finds and (yield from finds(now, mover, opponent))):
            continue
        yield from arrive(now, mover.id, at)
        pursuer, quarry = (mover, opponent) if pursuing else (opponent, mover)
        outcome = yield from contact(now, now.state.figures[pursuer.id], now.state.figures[quarry.id])
        if outcome == "grab" and opponent.status == "hiding":
            yield StatusChanged(opponent.id, "running")
        if outcome in ("seize", "fight") or (outcome == "grab" and pursuing):
            return False
    return True
