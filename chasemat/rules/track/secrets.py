"""What the track adds to the secrets of any route: hiding, forks and the leader's obstacles."""

from chasemat.core import events as ev
from chasemat.core.state import State
from chasemat.rules.kit.events import SightRolled
from chasemat.rules.kit.knowledge import reveal
from chasemat.rules.kit.unseen import see
from chasemat.rules.track.events import (
    DiceRolled,
    Forked,
    Found,
    Hid,
    ObstaclesMade,
    Paced,
    Rested,
    WayShown,
    WayTaken,
)

OPEN = (DiceRolled, Forked, Found, Hid, ObstaclesMade, Paced, Rested, WayShown, WayTaken)
OF_A_MOVE = (DiceRolled, Paced, Rested)


def for_table(event: ev.Event, truth: State, table: State, usual: list[ev.Event]) -> list[ev.Event]:
    """`usual` is what any rule set on a route would tell."""
    if isinstance(event, ev.LinedUp):
        return []  # who is in front would tell where the unseen are
    if not usual or truth.hidden_side != "fleeing":
        return usual
    match event:
        case ev.Checked(purpose="Notice"):
            return [event.replace(dc=None, key="")]  # its number is the hide roll; its key counts misses
        case ObstaclesMade(obstacles=made):
            return [event.replace(ones=0)] if made else []
        case SightRolled() if not _sight_is_shown(event, truth):
            return []
        case Forked():
            return [Forked(None, None)]
        case ev.StatusChanged(how="outran") if not table.sight:
            return [event.replace(how="cold")]  # they never saw how far ahead it had got
    return usual


def uncovered(event: ev.Event, state: State) -> list[ev.Event]:
    match event:
        case Found(pursuer, quarry):
            return see(state, pursuer, quarry)
        case ev.Checked(pursuer, "Notice"):  # it is passing right by a hider
            return see(state, pursuer)
    return []


def learned(event: ev.Event, before: State, state: State, usual: list[ev.Event]) -> list[ev.Event]:
    match event:
        case ObstaclesMade(who, made) if state.figures[who].in_view:
            return reveal(state, [(obstacle.at, obstacle.at) for obstacle in made], land=False)
        case SightRolled() if state.hidden_side == "fleeing" and not _sight_is_shown(event, before):
            return []
    return usual


def _sight_is_shown(roll: SightRolled, before: State) -> bool:
    """While no runner is seen, a roll that reaches nobody would only tell that somebody is not hiding."""
    return not roll.lost or any(figure.seen for figure in before.running("fleeing"))
