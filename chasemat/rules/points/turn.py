"""A turn: a member of the party tries for points, and the other side clears an obstacle without a roll."""

from functools import lru_cache

from chasemat.core.checks import Approach
from chasemat.core.dice import Degree
from chasemat.core.events import StatusChanged
from chasemat.core.phrases import counted, the
from chasemat.core.prompts import BACK, Choice, Option, Roll
from chasemat.core.scenario import Obstacle, Side
from chasemat.core.state import Figure, How, State, Status, next_mover
from chasemat.rules.kit.checks import check
from chasemat.rules.kit.contact import conclude
from chasemat.rules.kit.deed_events import Cleared
from chasemat.rules.kit.effects import is_on, out_of_turn, suffer
from chasemat.rules.kit.mount_harm import underfoot
from chasemat.rules.kit.obstacles import gets_past, hinders
from chasemat.rules.points.approaches import (
    APPROACH,
    WHICH_APPROACH,
    Offer,
    name_of,
    offer_at,
    roll_for,
    rounds_at,
)
from chasemat.rules.points.events import Advanced, Balked, Cause, GaveWay, Scored, TookTheOther
from chasemat.rules.points.keys import RACE
from chasemat.rules.points.standing import (
    BALKED,
    COMMITTED,
    GAVE_WAY,
    LENGTH,
    PLACE,
    POOL,
    faced,
    others_of,
    party_side,
    points_of,
)
from chasemat.rules.protocol import Now, Play

_OTHER_WAY, _ELSE, _LATER = "other way", "else", "later"
_RULINGS: dict[str, tuple[Option, int, Cause]] = {
    "help": (Option("help", "It simply helps", "+1, with no roll"), 1, "help"),
    "great help": (Option("great help", "It helps greatly", "+2, with no roll"), 2, "help"),
    "skip": (Option("skip", "Skips the turn", "−1"), -1, "skip"),
}
_SAVES = tuple(Approach("save", name) for name in ("body", "speed", "wisdom"))
_MOST_SKILLS = 20  # to choose from


def party_turn(now: Now, mover: int) -> Play[None]:
    if now.state.figures[mover].hurdles and not (yield from _past_hurdles(now, mover)):
        return
    while True:
        if now.pauses and (yield from now.rules.cut_short(now, mover)):
            return None
        state, obstacle = now.state, faced(now.state)
        figure = state.figures[mover]
        assert obstacle
        offer = offer_at(state, figure, obstacle)
        picked = _OTHER_WAY if obstacle.instead and _is_slower(state, obstacle) else str(offer.easiest)
        if figure.sheet.control == "ask":
            picked = yield _question(state, figure, obstacle, offer, picked)
        if picked.isdigit():
            return (yield from _attempt(now, obstacle, offer.rolls[int(picked)]))
        if picked == _OTHER_WAY:
            yield TookTheOther(mover)
        elif (yield from (_let_by(state, figure) if picked == _LATER else _rule(now, figure, offer))):
            return None


def others_turn(now: Now, mover: int) -> Play[None]:
    """The first of them who is free to move speaks for them all, and rolls for whatever was dropped."""
    figure = now.state.figures[mover]
    if figure.at != now.state.starts.get(mover, figure.at) or BALKED.of(now.state) == now.state.round:
        return
    if hurdles := figure.hurdles:
        goes_on = yield from _past_hurdles(now, mover)
        for other in others_of(now.state):
            for _ in set(other.hurdles) & set(hurdles):
                yield Cleared(other.id)
        if not goes_on:
            if is_on(now, mover):
                yield Balked(mover)
            return
    yield from _advance(now, figure)


def score(now: Now, who: int, points: int, cause: Cause) -> Play[None]:
    yield Scored(who, points, max(0, POOL.of(now.state) + points), cause)
    if points > 0:
        yield from move_on(now, who)


def move_on(now: Now, who: int | None = None) -> Play[None]:
    """The party moves as soon as its pool is full."""
    state, obstacle = now.state, faced(now.state)
    if obstacle and POOL.of(state) >= points_of(obstacle, state):
        party = state.in_chase(party_side(state))
        yield from _advance(now, next((each for each in party if each.id == who), party[0]))


def finish(now: Now, status: Status, how: How, by: int | None = None) -> Play[None]:
    """All who flee share one fate. Only a lone quarry is said to be caught by somebody."""
    quarry = now.state.in_chase("fleeing")
    for figure in quarry:
        yield StatusChanged(figure.id, status, how, by if len(quarry) == 1 else None)
    yield from conclude(now)


def _advance(now: Now, figure: Figure) -> Play[None]:
    state = now.state
    at = PLACE[figure.side].of(state) + 1
    catches = figure.side == "pursuing" and not is_race(state) and at >= PLACE["fleeing"].of(state)
    if catches and not figure.can_act:
        if not (able := [each for each in state.in_chase("pursuing") if each.can_act]):
            return
        figure = able[0]
    yield Advanced(figure.id, at)
    if figure.side == "fleeing":
        if at >= LENGTH.of(state):
            yield from finish(now, "escaped", "goal")
    elif is_race(state):
        if at >= LENGTH.of(state):
            yield from finish(now, "caught", "goal")
    elif catches:
        yield from finish(now, "caught", "contact", figure.id)


def is_race(state: State) -> bool:
    return state.scenario[RACE] and party_side(state) == "pursuing"


def _attempt(now: Now, obstacle: Obstacle, roll: Roll) -> Play[None]:
    checked = yield from check(roll, obstacle.at)
    degree = checked.degree
    yield from score(now, checked.figure, int(degree), "roll")
    if degree == Degree.CRITICAL_FAILURE and obstacle.failure:
        effect = yield from underfoot(now, now.state.figures[checked.figure], obstacle, obstacle.failure)
        yield from suffer(now, checked.figure, out_of_turn(effect))


def _past_hurdles(now: Now, mover: int) -> Play[bool]:
    """Each thing that was dropped is met once. A failure ends the turn, and that is most of what it costs."""
    for hurdle in now.state.figures[mover].hurdles:
        figure = now.state.figures[mover]
        passed = not hinders(hurdle, figure) or (yield from gets_past(now, figure, hurdle))
        yield Cleared(mover, passed and hurdle.breaks and hinders(hurdle, figure))
        if not passed:
            if hurdle.failure:
                effect = yield from underfoot(now, figure, hurdle, hurdle.failure)
                yield from suffer(now, mover, effect.replace(lose=0))
            return False
    return True


def _is_slower(state: State, obstacle: Obstacle) -> bool:
    """Auto takes the quicker of two ways, unless the party has picked one already."""
    if not obstacle.instead or COMMITTED.of(state) == obstacle.at:
        return False
    return rounds_at(state, obstacle.instead) < rounds_at(state, obstacle)


def _waiting(state: State) -> list[Figure]:
    return [figure for figure in map(state.figures.__getitem__, state.queue) if figure.takes_turns]


def _option(value: int | str, roll: Roll) -> Option:
    return Option.to_roll(str(value), f"{roll.label} {roll.dc}", roll)


def _question(state: State, figure: Figure, obstacle: Obstacle, offer: Offer, auto: str) -> Choice:
    other_way = None
    if other := obstacle.instead:
        lost = f"Loses {counted(POOL.of(state), 'point')}" if POOL.of(state) else ""
        other_way = Option(
            _OTHER_WAY, f"Go by {the(other.name)}", counted(points_of(other, state), "point"), lost
        )
    can_wait = next_mover(state) is not None
    return _asking(figure.name, figure.sheet.side, offer, other_way, can_wait, auto, GAVE_WAY.of(state))


@lru_cache(maxsize=256)
def _asking(
    name: str, side: Side, offer: Offer, other_way: Option | None, can_wait: bool, auto: str, serial: int
) -> Choice:
    options = [_option(place, roll) for place, roll in enumerate(offer.rolls)]
    options += [other_way] if other_way else []
    options.append(Option(_ELSE, "Something else…", "a spell, or another skill"))
    options += [Option(_LATER, "Let another go first…")] if can_wait else []
    who, question = offer.best.figure, f"{offer.best.about}: what does {name} try?"
    assert who is not None
    return Choice(who, WHICH_APPROACH, question, tuple(options), auto, True, side, serial=serial)


def _let_by(state: State, figure: Figure) -> Play[bool]:
    """Returns whether the turn is over, as `_rule` does."""
    waiting = _waiting(state)
    picked = str(waiting[0].id)
    if len(waiting) > 1:
        options = (*(Option(str(each.id), each.name) for each in waiting), BACK)
        question, serial = f"Who goes before {figure.name}?", GAVE_WAY.of(state)
        picked = yield Choice(
            figure.id, "who first", question, options, picked, True, figure.side, serial=serial
        )
    if picked != BACK.value:
        yield GaveWay(figure.id, int(picked))
    return picked != BACK.value


def _rule(now: Now, figure: Figure, listed: Offer) -> Play[bool]:
    """The GM rules on something that the obstacle does not list. Returns False if they go back."""
    state, obstacle = now.state, faced(now.state)
    assert obstacle

    def ask(purpose: str, question: str, options: list[Option], auto: str) -> Choice:
        serial = GAVE_WAY.of(state)
        return Choice(figure.id, purpose, question, (*options, BACK), auto, True, None, serial=serial)

    options = [option for option, _, _ in _RULINGS.values()]
    options.insert(2, Option("check", "Another check…", "any skill or save"))
    picked = yield ask("ruling", f"What comes of {figure.name}'s idea?", options, "help")
    if picked in _RULINGS:
        yield from score(now, figure.id, *_RULINGS[picked][1:])
    if picked != "check":
        return picked in _RULINGS

    skills = dict.fromkeys((*list(figure.sheet.skills)[:_MOST_SKILLS], "perception"))
    ways = [*(Approach("skill", name) for name in skills), *_SAVES]
    options = [Option(str(place), name_of(way, state.scenario)) for place, way in enumerate(ways)]
    options.append(Option("untrained", "Another skill", "at +0, or call the total"))
    if (picked := (yield ask("skill", f"What does {figure.name} roll?", options, "0"))) == BACK.value:
        return False
    way = ways[int(picked)] if picked.isdigit() else Approach("skill", "another skill")

    dcs = [roll.dc or 0 for roll in listed.rolls]
    offered = sorted({max(0, min(dcs) - 2), *dcs, max(dcs) + 2, max(dcs) + 5})
    rolls = {str(dc): roll_for(state, figure, way.replace(dc=dc), APPROACH, obstacle.name) for dc in offered}
    options = [_option(dc, roll) for dc, roll in rolls.items()]
    if (picked := (yield ask("DC", "Against which DC?", options, str(max(dcs))))) == BACK.value:
        return False
    yield from _attempt(now, obstacle, rolls[picked])
    return True
