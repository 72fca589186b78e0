"""What follows when the sight roll falls short: giving up, hiding, or a fork in the way."""

from chasemat.core.events import Intended, StatusChanged
from chasemat.core.prompts import Choice, Option, Roll, Rolled
from chasemat.core.state import Figure, State, front, front_first, last
from chasemat.rules.kit.checks import check
from chasemat.rules.kit.contact import conclude
from chasemat.rules.kit.events import SightRolled
from chasemat.rules.kit.unseen import within
from chasemat.rules.protocol import Now, Play
from chasemat.rules.route import roll_sight
from chasemat.rules.track.events import WAY, Forked, Turning, WayShown, WayTaken
from chasemat.rules.track.hiding import let_hiders_go, offer_hiding, skill_roll
from chasemat.rules.track.keys import GIVE_UP, TRACK_DC

_GIVE_UP = (Option("give up", "Give up", "the chase ends"), Option("keep on", "Keep on", "and hope"))
_WAYS: tuple[Turning, Turning] = ("left", "right")
_LEFT_OR_RIGHT = (Option("left", "Left"), Option("right", "Right"))
_LEADERS_WAYS = (
    Option("either", "Either way", "a d2 decides"),
    *_LEFT_OR_RIGHT,
    Option("straight", "Straight on", "no fork"),
)


def look_for_the_quarry(now: Now) -> Play[None]:
    roll = yield from roll_sight(now)
    if roll is None:
        return
    yield from _too_late_to_hide(now.state, roll)
    if not roll.lost:
        return
    state, total = now.state, sum(roll.faces)
    pursuers = state.in_chase("pursuing")
    gap = now.board.smallest_gap(state, pursuers, state.running("fleeing"))
    if gap is not None and gap > state.scenario[GIVE_UP] and (yield _give_up(pursuers)) == "give up":
        for pursuer in pursuers:
            yield StatusChanged(pursuer.id, "lost", "outran")
        yield from conclude(now, "outran")
    elif total % 2 == 0:
        yield from offer_hiding(now)
        yield from let_hiders_go(now)
    elif gap is not None:
        yield from _offer_fork(now)


def _too_late_to_hide(state: State, roll: SightRolled) -> Play[None]:
    """An order to hide lapses if its figure is in sight again before it has had its turn."""
    for figure in state.figures.values():
        if figure.intent == "hide":
            # Only a quarry that is kept from the table is seen or unseen apart from the others.
            seen = within(roll.spaces, figure, state) if state.hidden_side == "fleeing" else not roll.lost
            if seen:
                yield Intended(figure.id, None)


def _give_up(pursuers: list[Figure]) -> Choice:
    return _pursuers_choice(pursuers, "give up", "The pursuers have been left far behind", _GIVE_UP)


def _pursuers_choice(
    pursuers: list[Figure], purpose: str, question: str, options: tuple[Option, ...]
) -> Choice:
    """A decision that they make together. Auto takes the first option."""
    ask = any(pursuer.sheet.control == "ask" for pursuer in pursuers)
    return Choice(front(pursuers).id, purpose, question, options, options[0].value, ask, "pursuing")


def _offer_fork(now: Now) -> Play[None]:
    quarry = now.state.running("fleeing")
    leader = front(quarry)
    question = f"{leader.name} is out of sight, at a fork"
    way = yield Choice(
        leader.id, "fork", question, _LEADERS_WAYS, "either", leader.sheet.control == "ask", "fleeing"
    )
    if way == "straight":
        return
    key = ""
    if way == "either":
        rolled: Rolled = yield Roll(leader.id, "way", 2)
        way, key = _WAYS[rolled.faces[0] - 1], rolled.key
    yield Forked(round(last(quarry).level), way, key)

    pursuers = now.state.in_chase("pursuing")
    if (yield from _track(now, pursuers)):
        yield WayShown(way)
        return
    for place, pursuer in enumerate(front_first([each for each in pursuers if each.takes_turns])):
        question = f"Which way does {pursuer.name} go?"
        ask = pursuer.sheet.control == "ask"
        guess = yield Choice(pursuer.id, "guess", question, _LEFT_OR_RIGHT, _WAYS[place % 2], ask, "pursuing")
        for each in now.state.team(pursuer.id):
            yield WayTaken(each, guess)
    yield WayShown(way)
    for pursuer in now.state.in_chase("pursuing"):
        if WAY.of(pursuer) != way:
            yield StatusChanged(pursuer.id, "lost", "fork")
    yield from conclude(now, "fork")
    yield from let_hiders_go(now)


def _track(now: Now, pursuers: list[Figure]) -> Play[bool]:
    def talent(pursuer: Figure) -> float:
        roll = skill_roll(now, pursuer, "track", "Track", dc)
        return roll.ease if roll.method.under else pursuer.sheet.skill("track")

    dc = now.state.scenario[TRACK_DC]
    tracker = max(pursuers, key=talent)
    roll = skill_roll(now, tracker, "track", "Track", dc)
    options = (
        Option("track", "Track", f"{roll.chance:.0%} for {tracker.name}"),
        Option("guess", "Pick a way each", "split up, or all guess the same"),
    )
    if (yield _pursuers_choice(pursuers, "track", "The way forks", options)) != "track":
        return False
    return bool((yield from check(roll)).passed)
