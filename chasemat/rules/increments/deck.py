"""Drawing a card from the Chase Deck, and playing it."""

from chasemat.core.cards import Card, Effect
from chasemat.core.prompts import Roll, Rolled
from chasemat.rules.increments.line import gain, opponent_of
from chasemat.rules.increments.modifiers import skill_check, skill_modifiers
from chasemat.rules.kit.events import CardDrawn, Hindered, NextCheckSet, TightnessSet
from chasemat.rules.protocol import Now, Play


def draw_card(now: Now, mover: int) -> Play[Card]:
    state = now.state
    deck, terrain = state.scenario.deck, state.zones[0].terrain
    # A GM's own deck may have nothing for this terrain; any card is better than none.
    fitting = [place for place, card in enumerate(deck) if card.fits(terrain)] or list(range(len(deck)))
    drawn = state.drawn if set(fitting) - state.drawn else frozenset()
    left = [place for place in fitting if place not in drawn]

    rolled: Rolled = yield Roll(mover, "card", len(left), unasked=True)
    place = left[rolled.faces[0] - 1]
    card = deck[place]
    yield CardDrawn(mover, rolled.key, rolled.faces[0], len(left), card, tuple(sorted(drawn | {place})))

    effect = card.effect
    if card.check:
        modifiers = skill_modifiers(state, state.figures[mover], card.check.skill, card.check.kind)
        checked = yield from skill_check(now, mover, "Card", card.check.dc, modifiers)
        effect = card.success if checked.passed else card.failure
    yield from _take_effect(now, mover, effect)
    return card


def _take_effect(now: Now, mover: int, effect: Effect) -> Play[None]:
    figure = now.state.figures[mover]
    if effect.tightness:
        yield TightnessSet(effect.tightness)
    if effect.next_check:
        yield NextCheckSet(mover, figure.next_check + effect.next_check)
    if effect.opponent_loses_action:
        yield Hindered(opponent_of(now.state, figure).id)
    yield from gain(now, mover, effect.gain)
