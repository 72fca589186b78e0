"""Drawing a card that suits the figure from the Chase Deck, and rolling its check."""

from chasemat.core.cards import Card
from chasemat.core.creatures import SIZES, Need, has_hands, thinks
from chasemat.core.effects import Effect
from chasemat.core.prompts import Roll, Rolled
from chasemat.core.state import Figure
from chasemat.core.terrain import TerrainName
from chasemat.rules.kit.checks import attempt
from chasemat.rules.kit.events import CardDrawn
from chasemat.rules.protocol import Now, Play

_NO_CARD = Card("", keeps_action=True)


def traits_of(figure: Figure) -> set[Need]:
    """Those of a card's needs that it meets. A rider has its own mind and hands, and its mount's size."""
    sheet, flies = figure.sheet, figure.flies
    hands = has_hands(sheet.mind, sheet.hands)
    met: dict[Need, bool] = {
        "mind": thinks(sheet.mind),
        "instinct": sheet.mind != "mindless",
        "beast": sheet.mind == "beast",
        "mindless": sheet.mind == "mindless",
        "hands": hands,
        "no hands": not hands,
        "ground": not flies,
        "feet": not (flies or sheet.mount),
        "flight": flies,
        "mount": sheet.mount is not None,
        "small": SIZES.index(sheet.legs.size) <= SIZES.index("medium"),
    }
    return {need for need, is_met in met.items() if is_met}


def draw_card(now: Now, mover: int, terrain: TerrainName) -> Play[Card]:
    """If a GM's own deck has no card that suits the figure, none is drawn, and the result does nothing."""
    state = now.state
    deck, traits = state.scenario.deck, traits_of(state.figures[mover])
    # A GM's own deck may have nothing for this terrain; any card is better than none.
    here = [place for place, card in enumerate(deck) if card.fits(terrain)] or range(len(deck))
    fitting = [place for place in here if traits.issuperset(deck[place].needs)]
    if not fitting:
        return _NO_CARD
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
