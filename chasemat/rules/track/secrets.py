"""What pursuing players learn of a quarry that can run out of sight, hide and take a fork."""

from dataclasses import replace

from chasemat.core import events as ev
from chasemat.core.state import Figure, State, front, last
from chasemat.core.terrain import SIGHT_ROLLS, sight_in
from chasemat.rules.kit.deed_events import Did, Joined, Paid, Parted, Stood
from chasemat.rules.kit.effects import Held, Tired, Waited
from chasemat.rules.kit.events import SightRolled
from chasemat.rules.kit.knowledge import reveal
from chasemat.rules.kit.obstacles import Chanced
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


def for_table(event: ev.Event, truth: State, table: State, usual: list[ev.Event]) -> list[ev.Event]:
    """`usual` is what any rule set would tell."""
    match event:
        case ev.LinedUp():
            return []  # who is in front would tell where the unseen are
        case ev.RanAhead():
            return [event]
        case ev.LostFromSight(who) if truth.figures[who].ahead and truth.sight:
            return [ev.LostFromSight(who, truth.sight.origin + truth.sight.spaces + 1)]
    if not usual or not truth.keeps_secrets:
        return usual
    match event:
        case ev.Checked(purpose="Notice"):
            return [replace(event, dc=None, key="")]  # its number is the hide roll; its key counts misses
        case ObstaclesMade(obstacles=made):
            return [replace(event, ones=0)] if made else []
        case SightRolled() if not _sight_is_shown(event, truth):
            return []
        case Forked():
            return [Forked(None, None)]
        case ev.StatusChanged(how="outran") if not table.sight:
            return [replace(event, how="cold")]  # they never saw how far ahead it had got
    return usual


def waits(event: ev.Event, truth: State) -> bool:
    moves = (
        DiceRolled | ev.Checked | Chanced | Paced | ev.Moved | Rested | Tired | Held | Waited | Paid | Stood
    )
    return isinstance(event, moves) and truth.figures[event.figure].ahead


def uncovered(event: ev.Event, state: State) -> list[ev.Event]:
    match event:
        case ev.Met(quarry=who) | Found(quarry=who) | ev.StatusChanged(who, "caught" | "fighting"):
            return _see(state.figures[who], state)
        case ev.StatusChanged(who) | Did(who) | Joined(who) | Parted(who) | ev.FigureRemoved(who) if (
            state.figures[who].ahead
        ):
            return _see(state.figures[who], state)
        case SightRolled(origin=origin, spaces=spaces):
            reached = [
                f for f in state.in_chase("fleeing") if f.ahead and f.takes_turns and f.at <= origin + spaces
            ]
            return [each for figure in reached for each in _see(figure, state)]
    return []


def learned(event: ev.Event, before: State, state: State, usual: list[ev.Event]) -> list[ev.Event]:
    match event:
        case ev.TurnBegan(who) | ev.StatusChanged(who, "running", "") if who == state.turn:
            figure = state.figures[who]
            watched = state.keeps_secrets and state.moving == "fleeing" and figure.status == "running"
            furthest = figure.at + 6 * figure.movement_dice
            if watched and figure.in_view and not _surely_in_sight(state, furthest):
                return [ev.RanAhead(each) for each in state.team(who)]
        case (
            Rested(who) | Waited(who) | Paid(who) | Stood(who) | Paced(who) | ev.Moved(who, blocked=False)
        ) if state.figures[who].ahead:
            figure = state.figures[who]
            if _surely_in_sight(state, figure.at + (event.spaces if isinstance(event, Paced) else 0)):
                return _see(figure, state)
        case ObstaclesMade(who, made) if state.figures[who].in_view:
            return reveal(state, [(obstacle.at, obstacle.at) for obstacle in made], land=False)
        case SightRolled():
            return _sighted(event, state) + usual if _sight_is_shown(event, before) else []
    return usual


def _sight_is_shown(roll: SightRolled, before: State) -> bool:
    """While no runner is seen, a roll that reaches nobody would only tell that somebody is not hiding."""
    return not roll.lost or any(figure.seen for figure in before.running("fleeing"))


def _see(figure: Figure, state: State) -> list[ev.Event]:
    """With whatever it ran past while it was ahead, and whoever moves as one with it."""
    if figure.in_view:
        return []
    passed = [(state.starts.get(figure.id, figure.at), figure.at)] if figure.ahead else []
    team = (state.figures[each] for each in state.team(figure.id))
    return [*reveal(state, passed), *(ev.Seen(f.id, f.at, f.fatigue, f.status) for f in team)]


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


def _sighted(roll: SightRolled, state: State) -> list[ev.Event]:
    limit = roll.origin + roll.spaces
    learned: list[ev.Event] = []
    for figure in state.in_chase("fleeing") if state.keeps_secrets else ():
        if figure.status == "running" and figure.at <= limit:
            learned += _see(figure, state) if figure.takes_turns else []
        elif figure.seen:
            learned.append(ev.LostFromSight(figure.id))
    return learned
