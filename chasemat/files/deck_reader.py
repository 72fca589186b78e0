"""Reading a Chase Deck, from a scenario or from a file of its own."""

import os
from dataclasses import replace
from functools import cache
from typing import get_args

from chasemat.core.cards import Card, CardCheck, CheckKind, Effect
from chasemat.core.checks import Way, read_check
from chasemat.core.errors import ChaseError
from chasemat.core.reading import values
from chasemat.core.reading.words import choose, quoted
from chasemat.core.scenario import MOST_CARDS, RANGES
from chasemat.core.terrain import TERRAINS, TerrainName, Tightness
from chasemat.files import bundled
from chasemat.files.nodes import Fields, Node, Source
from chasemat.files.yaml_file import read_yaml

CARD_KEYS = ("title", "text", "terrains", "effect", "check", "success", "failure", "keeps_action")
CHECK_KEYS = ("skill", "dc", "kind")
EFFECT_KEYS = ("gain", "tightness", "next_check", "opponent_loses_action")
MOST_GAIN = len(RANGES) - 1
MOST_NEXT_CHECK = 20
TIGHTNESSES: tuple[Tightness, ...] = get_args(Tightness)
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
        advice = f" {node.quoting_advice}" if node.cut_short else ""
        raise node.error(
            f"there is no deck file {quoted(node.content)} in {node.source.path.parent}.{advice}"
        )
    root = read_yaml(replace(node.source, path=path))
    if isinstance(root.content, dict) and list(root.content) == ["deck"]:
        root = root.content["deck"].value  # cut out of a scenario along with its key
    return _cards(root)


def _cards(node: Node) -> tuple[Card, ...]:
    items = node.items()
    if not items:
        raise node.error("the deck has no cards.")
    if len(items) > MOST_CARDS:
        raise items[MOST_CARDS].error(f"a deck can have at most {MOST_CARDS} cards.")
    return tuple(_card(item) for item in items)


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
        effect=_effect(effect),
        check=_check(check) if check else None,
        success=_effect(success),
        failure=_effect(failure),
        keeps_action=fields.flag("keeps_action"),
        terrains=_terrains(fields.node("terrains", "any", "all")),
    )


def _check(node: Node) -> CardCheck:
    if isinstance(node.content, str):
        return CardCheck.of(node.asks_for(node.read("check", read_check)))
    if isinstance(node.content, list):
        listed = " or ".join(item.text("check") for item in node.items())
        return _check(replace(node, content=listed))
    fields = Fields(node, "a check", CHECK_KEYS, "skill: tumble")
    skill, dc = fields.require("skill"), fields.get("dc", values.dc, None)
    try:
        ways = read_check(skill.text("skill"), dc)
    except ChaseError as error:
        if dc is None and any(each.isdigit() for each in skill.text("skill")):
            raise skill.error(f"skill: {error}") from None
        # Any name at all can be a skill, such as "hide and seek".
        fields.require("dc")
        ways = (Way("skill", skill.read("skill", values.skill_name), dc),)
    return CardCheck.of(skill.asks_for(ways), fields.choice("kind", _KINDS, CardCheck.kind))


def _effect(node: Node | None) -> Effect:
    if node is None:
        return Effect()
    fields = Fields(node, "an effect", EFFECT_KEYS, "gain: 1")
    if not any(fields.node(key) for key in EFFECT_KEYS):
        raise node.error("this effect is empty. If nothing happens, write {gain: 0}.")
    return Effect(
        tightness=fields.choice("tightness", TIGHTNESSES, None),
        next_check=fields.number("next_check", -MOST_NEXT_CHECK, MOST_NEXT_CHECK, 0),
        opponent_loses_action=fields.flag("opponent_loses_action"),
        gain=fields.number("gain", -MOST_GAIN, MOST_GAIN, 0),
    )


def _terrains(node: Node | None) -> tuple[TerrainName, ...]:
    def listed(text: str) -> list[TerrainName]:
        return [choose("terrain", word.strip(), TERRAINS) for word in text.split(",") if word.strip()]

    items = node.items() if node else []
    return tuple(dict.fromkeys(terrain for item in items for terrain in item.read("terrains", listed)))
