"""A scenario's deck, in which the GM's own cards come before any of the bundled ones."""

from chasemat.core.cards import Card
from chasemat.core.errors import ChaseError
from chasemat.core.scenario import MOST_CARDS, Scenario
from chasemat.files.scenario.deck_keys import bundled_deck


def own_cards(scenario: Scenario) -> dict[int, Card]:
    """By their places in the deck."""
    bundled = set(bundled_deck())
    return {place: card for place, card in enumerate(scenario.deck) if card not in bundled}


def has_bundled(scenario: Scenario) -> bool:
    return len(own_cards(scenario)) < len(scenario.deck)


def with_bundled(scenario: Scenario, wanted: bool) -> Scenario:
    return _dealt(scenario, (*own_cards(scenario).values(), *(bundled_deck() if wanted else ())))


def with_card(scenario: Scenario, place: int | None, card: Card | None) -> Scenario:
    """One is added, changed or removed."""
    deck, new = scenario.deck, (card,) if card else ()
    before, after = (deck[:place], deck[place + 1 :]) if place is not None else ((), deck)
    return _dealt(scenario, (*before, *new, *after))


def _dealt(scenario: Scenario, deck: tuple[Card, ...]) -> Scenario:
    if not deck:
        raise ChaseError("The deck would be empty. Add a card first.")
    if len(deck) > MOST_CARDS:
        raise ChaseError(f"A deck can have at most {MOST_CARDS} cards.")
    return scenario.replace(deck=deck)
