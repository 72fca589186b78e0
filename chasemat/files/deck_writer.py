"""Writing the cards of a Chase Deck."""

from typing import Any

from chasemat.core.cards import Card, CardCheck
from chasemat.core.checks import write_check
from chasemat.files.deck_reader import BUNDLED, bundled_deck
from chasemat.files.effect_keys import write_effect
from chasemat.files.yaml_style import Inline, changed


def write_deck(deck: tuple[Card, ...]) -> list[Any]:
    own = len(deck) - len(bundled_deck())
    if own > 0 and deck[own:] == bundled_deck():
        return [*map(write_card, deck[:own]), BUNDLED]
    return list(map(write_card, deck))


def write_card(card: Card) -> dict[str, Any]:
    plain = Card(card.title)
    keys: dict[str, Any] = {"title": card.title, **changed(card, plain, "text")}
    if card.terrains:
        keys["terrains"] = card.terrains
    if card.check:
        keys |= {
            "check": _check(card.check),
            "success": write_effect(card.success),
            "failure": write_effect(card.failure),
        }
    else:
        keys["effect"] = write_effect(card.effect)
    return keys | changed(card, plain, "keeps_action")


def _check(check: CardCheck) -> Inline:
    asked = {"skill": write_check(check.written)} if check.written else {"skill": check.skill, "dc": check.dc}
    return Inline(asked | changed(check, CardCheck("", 0), "kind"))
