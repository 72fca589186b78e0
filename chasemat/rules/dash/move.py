"""A figure's turn: a complication, the move, and the price of its Dashes."""

from chasemat.core.effects import FEET_A_GAIN, NOTHING, Effect
from chasemat.core.prompts import Roll, Rolled
from chasemat.core.state import STAND, Figure
from chasemat.rules.dash.actions import HALVES, open_dashes
from chasemat.rules.dash.events import ComplicationRolled, Dashed, Lurked
from chasemat.rules.dash.exhaustion import free_left, is_2014, pay_for_dashes, speed
from chasemat.rules.dash.keys import COMPLICATIONS, FEET
from chasemat.rules.dash.pace import (
    ORDERED,
    choose_dashes,
    dashes_needed,
    saves_its_breath,
    way_to_go,
    with_friends,
)
from chasemat.rules.kit.conditions import PRONE, ConditionEnded, is_prone
from chasemat.rules.kit.deck import draw_card, effect_of
from chasemat.rules.kit.deed_events import Paid, Stood
from chasemat.rules.kit.deeds import join_a_fight
from chasemat.rules.kit.effects import ends_the_move, is_on, suffer
from chasemat.rules.kit.events import ActionLost
from chasemat.rules.kit.mounts import lost_its_mount, on_foot
from chasemat.rules.kit.packs import may_draw
from chasemat.rules.kit.walk import walk
from chasemat.rules.protocol import Now, Play


def take_turn(now: Now, mover: int) -> Play[None]:
    figure = now.state.figures[mover]
    if figure.busy:
        yield Paid(mover, figure.busy)
    if figure.intent == STAND:
        yield from _stand(now, mover)
        return

    effect, first_of_all = NOTHING, now.state.round == 1 and len(now.state.had_turns) == 1
    if now.state.scenario[COMPLICATIONS] and not first_of_all and may_draw(now.state, figure):
        effect = yield from _complication(now, mover)
    if not is_on(now, mover):
        return
    if lost_its_mount(now, figure):
        return
    by_card = int((effect.gain * FEET_A_GAIN - effect.lose) / FEET)
    if not ends_the_move(effect):
        yield from _move(now, mover, figure.busy, by_card)
        return
    if now.pauses:
        yield from _pay(now.state.figures[mover])
    if by_card > 0:
        yield from walk(now, mover, by_card)


def _pay(figure: Figure) -> Play[str]:
    """Returns the deed, if it has done one since its turn began."""
    if figure.busy:
        yield Paid(figure.id, figure.busy)
    return figure.busy


def _stand(now: Now, mover: int) -> Play[None]:
    if not (yield from join_a_fight(now, mover)):
        yield Stood(mover, STAND)


def _complication(now: Now, mover: int) -> Play[Effect]:
    """Apply any card's effect, but for the feet gained or lost, which the caller adds to the move."""
    sides = 20 if is_2014(now.state) else 12
    rolled: Rolled = yield Roll(mover, "complication", sides, routine=True, label="Complication")
    roll = ComplicationRolled(mover, rolled.key, rolled.faces[0], sides)
    yield roll
    if not roll.strikes:
        return NOTHING
    card = yield from draw_card(now, mover, now.state.zone_at(*now.state.figures[mover].place).terrain)
    effect = yield from effect_of(now, mover, card)
    yield from suffer(now, mover, effect.replace(gain=0, lose=0))
    return effect


def _move(now: Now, mover: int, deed: str, by_card: int) -> Play[None]:
    """`deed` is the one that it has to pay for, if any."""
    dashes, rising, lost = None, 0, False
    while dashes is None:  # a deed at the question has the move worked out afresh
        state, pauses = now.state, now.pauses
        figure = state.figures[mover]
        if pauses:
            if (yield from now.rules.cut_short(now, mover)):
                return
            deed = (yield from _pay(figure)) or deed
            if figure.intent == STAND:
                yield from _stand(now, mover)
                return
        acted = bool(deed) and deed not in HALVES
        slots = max(0, open_dashes(state, figure) - acted - lost)
        if is_prone(figure):
            yield ConditionEnded(mover, PRONE)
            rising = now.rules.half_move(state, figure)
        extra = by_card - rising
        if deed in HALVES:
            extra -= HALVES[deed] * speed(state, on_foot(figure)) // 2
        in_truth = way_to_go(state, figure)
        by_a_player = figure.sheet.control == "ask" and state.is_players(figure.side)
        to_go = way_to_go(state, figure, as_known=True) if by_a_player else in_truth
        if to_go is None and figure.intent not in ORDERED:
            yield Lurked(mover)
            return
        needed, seems = (dashes_needed(state, figure, (n or 0) - extra) for n in (in_truth, to_go))
        if figure.loses_action and slots:
            slots -= 1
            eases_off = figure.sheet.control == "auto" and saves_its_breath(state, figure)
            # Otherwise the loss waits for a turn in which it would Dash.
            if ORDERED.get(figure.intent or "", 0 if eases_off else seems):
                yield ActionLost(mover)
                lost = True
        if now.pauses == pauses:
            dashes = yield from choose_dashes(now, figure, slots, needed, seems, extra)

    spaces = with_friends(state, figure, max(0, speed(state, figure) * (1 + dashes) + extra))
    yield Dashed(mover, dashes, spaces, by_card, acted or lost)
    yield from walk(now, mover, spaces)
    if bool(figure.sheet.mount) == bool(now.state.figures[mover].sheet.mount):  # on the legs that Dashed
        yield from pay_for_dashes(now, mover, dashes - free_left(state, figure))
