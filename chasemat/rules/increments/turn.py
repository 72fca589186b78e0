"""A figure's turn: whatever was dropped in its way, a terrain check, and an action."""

from chasemat.core.state import SLOW, STAND, Figure, State
from chasemat.rules.bands import befall, drop_out, gain, past_hurdles
from chasemat.rules.increments.actions import take_action
from chasemat.rules.increments.keys import TERRAIN_DC
from chasemat.rules.kit.checks import check, check_of, plain_d20
from chasemat.rules.kit.contact import contact
from chasemat.rules.kit.deck import draw_card, effect_of
from chasemat.rules.kit.deed_events import Paid, Stood
from chasemat.rules.kit.deeds import join_a_fight
from chasemat.rules.kit.effects import ends_the_move, is_on
from chasemat.rules.kit.events import ActionLost
from chasemat.rules.kit.mounts import lost_its_mount
from chasemat.rules.kit.packs import may_draw
from chasemat.rules.protocol import Now, Play


def take_turn(now: Now, mover: int) -> Play[None]:
    figure = now.state.figures[mover]
    if figure.intent == STAND:
        yield from _stand(now, figure)
        return
    has_action = (yield from past_hurdles(now, mover)) and (yield from _past_the_terrain(now, mover))
    if not is_on(now, mover):
        return
    figure = now.state.figures[mover]
    if now.pauses and has_action:
        if (yield from now.rules.cut_short(now, mover)):
            return
        if figure.intent == STAND:
            yield from _stand(now, figure)
            return
    if figure.loses_action:
        yield ActionLost(mover)
    if figure.busy:
        yield Paid(mover, figure.busy)
        yield from gain(now, mover, -1)
    elif has_action and not (figure.loses_action or figure.is_under("idle")):
        if _waits_for_friends(now.state, figure):
            yield Stood(mover, SLOW)
        else:
            yield from take_action(now, mover)


def _past_the_terrain(now: Now, mover: int) -> Play[bool]:
    """Returns whether it still has its action."""
    state = now.state
    figure = state.figures[mover]
    if not may_draw(state, figure):
        return True
    roll = check_of(figure, "Terrain", TERRAIN_DC[state.tightness], method=plain_d20(state), routine=True)
    if (yield from check(roll)).passed:
        return True
    card = yield from draw_card(now, mover, state.zones[0].terrain)
    effect = yield from effect_of(now, mover, card)
    yield from befall(now, mover, effect)
    return card.keeps_action and not ends_the_move(effect) and not lost_its_mount(now, figure)


def _stand(now: Now, figure: Figure) -> Play[None]:
    if (yield from join_a_fight(now, figure.id)):
        yield from drop_out(now)
        return
    yield Stood(figure.id, STAND)
    level = [each for each in now.state.running("pursuing") if each.at == figure.at and each.can_act]
    if level and figure.side == "fleeing":
        yield from contact(now, level[0], figure)
        yield from drop_out(now)
    else:
        yield from gain(now, figure.id, -1)


def _waits_for_friends(state: State, figure: Figure) -> bool:
    """One that goes slower gains no ground on the last of its side."""
    if figure.intent != SLOW:
        return False
    friends = [each for each in state.running(figure.side) if each.id not in state.team(figure.id)]
    return any(each.at < figure.at or (each.at == figure.at and each.intent != SLOW) for each in friends)
