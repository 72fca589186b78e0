"""Spending a move along the route: obstacles, meetings and the goal."""

from dataclasses import replace

from chasemat.core.events import Moved, StatusChanged
from chasemat.core.prompts import Roll
from chasemat.core.state import Figure, other_side
from chasemat.rules.kit.checks import roll_d20, skill
from chasemat.rules.kit.contact import conclude, contact
from chasemat.rules.protocol import Now, Play
from chasemat.rules.track.events import HIDE_TOTAL, Found
from chasemat.rules.track.saves import save

STUMBLE = 3  # spaces that a failed Speed save costs


def walk(now: Now, mover: int, left: int) -> Play[None]:
    state = now.state
    figure = state.figures[mover]
    at, pursuing = figure.at, figure.sheet.side == "pursuing"
    obstacles = {obstacle.at for obstacle in state.obstacles_between(at + 1, at + left)}
    opponents = {opponent.at for opponent in state.in_chase(other_side(figure.sheet.side))}
    goal = None if pursuing or state.goal is None else state.goal.at

    if pursuing and at in opponents and not (yield from _meet(now, figure, at)):
        return
    while left:
        if at + 1 in obstacles:
            yield Moved(mover, at, blocked=True)
            if not (yield from save(state, mover, "Speed save", figure.sheet.speed_save, at + 1)).passed:
                left = max(0, left - STUMBLE)
                if not left:
                    return
        at += 1
        left -= 1
        if at in opponents and not (yield from _meet(now, figure, at)):
            return
        if goal is not None and at >= goal:
            yield from _arrive(now, mover, at)
            yield StatusChanged(mover, "escaped", "goal")
            yield from conclude(now)
            return
    yield from _arrive(now, mover, at)


def _arrive(now: Now, mover: int, at: int) -> Play[None]:
    if now.state.figures[mover].at != at:
        yield Moved(mover, at)


def _meet(now: Now, mover: Figure, at: int) -> Play[bool]:
    """Meet each opponent on this space. Returns whether the move goes on."""
    pursuing = mover.side == "pursuing"
    for opponent in now.state.in_chase(other_side(mover.side)):
        if opponent.at != at:
            continue
        if opponent.status == "hiding" and not (yield from _notice(now, mover, opponent)):
            continue
        yield from _arrive(now, mover.id, at)
        pursuer, quarry = (mover, opponent) if pursuing else (opponent, mover)
        outcome = yield from contact(now, pursuer, quarry)
        if outcome == "grab" and opponent.status == "hiding":
            yield StatusChanged(opponent.id, "running")
        if outcome in ("seize", "fight") or (outcome == "grab" and pursuing):
            return False
    return True


def _notice(now: Now, pursuer: Figure, hider: Figure) -> Play[bool]:
    """A look in passing. A miss does not break the pursuer's stride, which would show where the hider is."""
    unasked = now.state.scenario.players == "pursuing"
    roll = Roll(pursuer.id, "Notice", 20, 1, HIDE_TOTAL.of(hider), (skill(pursuer, "notice"),), unasked)
    checked = yield from roll_d20(roll, hider.at)
    if not checked.passed:
        yield replace(checked, secret=True)
        return False
    yield from _arrive(now, pursuer.id, hider.at)
    yield checked
    yield Found(pursuer.id, hider.id)
    return True
