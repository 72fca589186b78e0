"""Writing the cards of a Chase Deck."""

from typing import Any

from chasemat.core.cards import Card, CardCheck
from chasemat.files.scenario.deck_reader import BUNDLED, bundled_deck
from chasemat.files.scenario.effect_keys import write_effect
from chasemat.files.yaml.style import Inline, changed
from chasemat.rules.keys import Keys


def write_deck(deck: tuple[Card, ...], rules: Keys) -> list[Any]:
    own = len(deck) - len(bundled_deck())
    if own > 0 and deck[own:] == bundled_deck():
        return [*(write_card(card, rules) for card in deck[:own]), BUNDLED]
    return [write_card(card, rules) for card in deck]


def write_card(card: Card, rules: Keys) -> dict[str, Any]:
    plain = Card(card.title)
    keys: dict[str, Any] = {"title": card.title, **changed(card, plain, "text")}
    if card.terrains:
        keys["terrains"] = card.terrains
    if card.check:
        keys |= {
            "check": _check(card.check, rules),
            "success": write_effect(card.success),
            "failure": write_effect(card.failure),
        }
    else:
        keys["effect"] = write_effect(card.effect)
    return keys | changed(card, plain, "keeps_action")


def _check(check: CardCheck, rules: Keys) -> Inline:
    written = rules.check_in_file(check.written)
    asked = {"skill": written} if written else {"skill": check.skill, "dc": check.dc}
    return Inline(asked | changed(check, CardCheck("", 0), "kind"))
