"""Reading and writing a Chase Deck, in a scenario or in a file of its own."""

import os
from functools import cache
from typing import Any, get_args

from chasemat.core.cards import Card, CardCheck, CheckKind
from chasemat.core.checks import Approach, read_check
from chasemat.core.creatures import NEEDS
from chasemat.core.errors import ChaseError
from chasemat.core.reading import values
from chasemat.core.reading.words import quoted
from chasemat.core.scenario import MOST_CARDS
from chasemat.core.terrain import TERRAINS
from chasemat.files.disk import bundled
from chasemat.files.scenario.effect_keys import read_effect, write_effect
from chasemat.files.yaml.nodes import Fields, Node, Source
from chasemat.files.yaml.reader import read_yaml
from chasemat.files.yaml.style import Inline, changed
from chasemat.rules.keys import Keys

BUNDLED = "bundled"  # in a list of cards, it stands for the whole bundled deck
CARD_KEYS = ("title", "text", "terrains", "needs", "effect", "check", "success", "failure", "keeps_action")
CHECK_KEYS = ("skill", "dc", "kind")
_KINDS: tuple[CheckKind, ...] = get_args(CheckKind)


@cache
def bundled_deck() -> tuple[Card, ...]:
    return _cards(read_yaml(Source(bundled.DECK)))


def read_deck(node: Node) -> tuple[Card, ...]:
    """A scenario's `deck`: its cards, or the path of the file that has them."""
    if not isinstance(node.content, str):
        return _cards(node)
    path = node.path("deck")
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        raise node.error(
            f"there is no deck file {quoted(node.content)} in {node.source.path.parent}.{node.advice_if_cut}"
        )
    root = read_yaml(node.source.replace(path=path))
    if isinstance(root.content, dict) and list(root.content) == ["deck"]:
        root = root.content["deck"].value  # cut out of a scenario along with its key
    return _cards(root)


def _cards(node: Node) -> tuple[Card, ...]:
    items = node.items()
    if not items:
        raise node.error("the deck has no cards.")
    cards: list[Card] = []
    for item in items:
        cards += bundled_deck() if item.is_one_of(BUNDLED) else [_card(item)]
        if len(cards) > MOST_CARDS:
            raise item.error(f"a deck can have at most {MOST_CARDS} cards.")
    return tuple(cards)


def _card(node: Node) -> Card:
    fields = Fields(node, "a card", CARD_KEYS, "title: Washing line")
    title = fields.text("title", values.name)
    if not title:
        raise fields.missing("title")
    effect, check, success, failure = (fields.node(key) for key in ("effect", "check", "success", "failure"))
    card = f"the card {quoted(title)}"
    if effect and check:
        raise node.error(f'{card} has both an "effect" and a "check". Keep one.')
    if not check and (outcome := success or failure):
        raise outcome.error(f'{card} has no "check" to succeed or fail at.')
    if not effect and not check:
        raise node.error(f'{card} needs an "effect", or a "check" with a "success" and a "failure".')
    if check and not (success and failure):
        lacking = "failure" if success else "success"
        raise node.error(
            f'{card} has a check, so it needs a "{lacking}". If nothing happens, write {{gain: 0}}.'
        )
    return Card(
        title,
        text=fields.text("text", values.one_line),
        effect=read_effect(effect, "card"),
        check=_check(check) if check else None,
        success=read_effect(success, "card"),
        failure=read_effect(failure, "card"),
        keeps_action=fields.flag("keeps_action"),
        terrains=fields.words("terrains", "terrain", TERRAINS, "any", "all"),
        needs=fields.words("needs", "need", NEEDS, "none", "nothing"),
    )


def _check(node: Node) -> CardCheck:
    if isinstance(node.content, str):
        return CardCheck.of(node.asks_for(node.read("check", read_check)))
    if isinstance(node.content, list):
        listed = " or ".join(item.text("check") for item in node.items())
        return _check(node.replace(content=listed))
    fields = Fields(node, "a check", CHECK_KEYS, "skill: tumble")
    skill, dc = fields.require("skill"), fields.get("dc", values.dc, None)
    try:
        ways = read_check(skill.text("skill"), dc)
    except ChaseError as error:
        if dc is None and any(each.isdigit() for each in skill.text("skill")):
            raise skill.error(f"skill: {error}") from None
        # Any name at all can be a skill, such as "hide and seek".
        fields.require("dc")
        ways = (Approach("skill", skill.read("skill", values.skill_name), dc),)
    return CardCheck.of(skill.asks_for(ways), fields.choice("kind", _KINDS, CardCheck.by_default().kind))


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
    if card.needs:
        keys["needs"] = card.needs
    if card.check:
        keys |= {
            "check": _write_check(card.check, rules),
            "success": write_effect(card.success, "card"),
            "failure": write_effect(card.failure, "card"),
        }
    else:
        keys["effect"] = write_effect(card.effect, "card")
    return keys | changed(card, plain, "keeps_action")


def _write_check(check: CardCheck, rules: Keys) -> Inline:
    written = rules.check_in_file(check.written)
    asked = {"skill": written} if written else {"skill": check.skill, "dc": check.dc}
    return Inline(asked | changed(check, CardCheck("", 0), "kind"))
