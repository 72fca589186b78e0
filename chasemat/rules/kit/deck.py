"""Drawing a card from the Chase Deck, and rolling its check."""

from chasemat.core.cards import Card
from chasemat.core.effects import Effect
from chasemat.core.prompts import Roll, Rolled
from chasemat.core.terrain import TerrainName
from chasemat.rules.kit.checks import attempt
from chasemat.rules.kit.events import CardDrawn
from chasemat.rules.protocol import Now, Play


def draw_card(now: Now, mover: int, terrain: TerrainName) -> Play[Card]:
    state = now.state
    deck = state.scenario.deck
    # A GM's own deck may have nothing for this terrain; any card is better than none.
    fitting = [place for place, card in enumerate(deck) if card.fits(terrain)] or list(range(len(deck)))
    drawn = state.drawn if set(fitting) - state.drawn else frozenset()
    left = [place for place in fitting if place not in drawn]

    rolled: Rolled = yield Roll(mover, "card", len(left), unasked=True)
    place = left[rolled.faces[0] - 1]
    yield CardDrawn(
        mover, rolled.key, rolled.faces[0], len(left), deck[place], tuple(sorted(drawn | {place}))
    )
    return deck[place]


def effect_of(now: Now, mover: int, card: Card, serial: int = 0) -> Play[Effect]:
    """The effect that the card comes to, once any check is rolled."""
    if not card.check:
        return card.effect
    figure = now.state.figures[mover]
    checked = yield from attempt(now, figure, card.ways, "Card", card.title, card.check.kind, serial=serial)
    return card.success if checked.passed else card.failure
