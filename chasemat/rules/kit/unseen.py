"""Who of the other side the players can see on a route. It works alike whether they pursue or flee."""

from chasemat.core import events as ev
from chasemat.core.state import Figure, State, front, last
from chasemat.core.terrain import FEET_PER_SPACE, SIGHT_ROLLS, sight_in
from chasemat.rules.kit.deed_events import Did, Joined, Parted, Shifted
from chasemat.rules.kit.events import SightRolled
from chasemat.rules.kit.secrets import reveal


def lookout(state: State) -> int:
    """The space that the players look from: their front pursuer's, or their last quarry's if they flee."""
    if state.hidden_side == "pursuing":
        return last(state.in_chase("fleeing")).at
    return front(state.in_chase("pursuing")).at


def fog_edge(state: State, feet: int) -> int:
    """The first space beyond this round's sight."""
    spaces = (state.sight.spaces if state.sight else _usual_sight(state, feet)) + 1
    return max(0, lookout(state) - spaces) if state.hidden_side == "pursuing" else lookout(state) + spaces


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
            return see(state, *(f.id for f in figures.values() if f.ahead and _within(spaces, f, state)))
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
    if not figure or figure.side != state.hidden_side or figure.status != "running":
        return []
    # A move takes a quarry further from the players, and can only bring a pursuer nearer.
    at_worst = figure.at + (left or 0) if figure.side == "fleeing" else figure.at
    if isinstance(event, ev.TurnBegan | ev.StatusChanged):
        if figure.id == state.turn and figure.in_view and not _surely_in_sight(state, at_worst, feet):
            return [ev.RanAhead(each) for each in state.team(figure.id)]
        return []
    comes_near = figure.side == "pursuing" and isinstance(event, ev.Moved | ev.Placed | Shifted)
    if (comes_near or (figure.ahead and left is not None)) and _surely_in_sight(state, at_worst, feet):
        return see(state, figure.id)
    return []


def see(state: State, *figures: int) -> list[ev.Event]:
    """Show these figures, their passengers or carriers, and whatever they ran past while out of view."""
    hidden = [state.figures[who] for who in figures if not state.figures[who].in_view]
    passed = [(state.starts.get(f.id, f.at), f.at) for f in hidden if f.ahead]
    teams = (state.figures[who] for who in dict.fromkeys(who for f in hidden for who in state.team(f.id)))
    return [*reveal(state, passed), *(ev.Seen(f.id, f.at, f.fatigue, f.status) for f in teams)]


def _within(spaces: int, figure: Figure, state: State) -> bool:
    beyond = figure.at - lookout(state)
    return figure.status != "hiding" and (beyond if figure.side == "fleeing" else -beyond) <= spaces


def _sighted(spaces: int, state: State) -> list[ev.Event]:
    learned: list[ev.Event] = []
    for figure in state.figures.values():
        if figure.side != state.hidden_side or not (figure.in_chase or figure.ahead):
            continue
        if _within(spaces, figure, state):
            learned += see(state, figure.id) if figure.carrier is None else []
        elif figure.seen:
            learned.append(ev.LostFromSight(figure.id))
    return learned


def _usual_sight(state: State, feet: int) -> int:
    roll = SIGHT_ROLLS[sight_in(state.zone_at(lookout(state)).sight, state.weather)]
    return int(roll.average) * FEET_PER_SPACE // feet


def _surely_in_sight(state: State, at: int, feet: int) -> bool:
    """Whether every sight roll that this round can end with would reach the other side on this space."""
    if state.hidden_side == "pursuing":
        rear, lead = at, lookout(state)
    else:  # With several quarries, the front pursuer may stop to hold one.
        rear, lead = (
            (front if len(state.in_chase("fleeing")) == 1 else last)(state.in_chase("pursuing")).at,
            at,
        )
    zones = (state.zone_at(rear), *(zone for zone in state.zones if rear < zone.start <= lead))
    rolls = (SIGHT_ROLLS[sight_in(zone.sight, state.weather)] for zone in zones)
    return (lead - rear) * feet <= min(roll.result(roll.dice) for roll in rolls) * FEET_PER_SPACE
