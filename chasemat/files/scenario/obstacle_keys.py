"""Reading and writing an obstacle, and the ready-made ones."""

import re
from functools import cache, partial
from typing import Any

from chasemat.core.creatures import MINDS, Mind
from chasemat.core.errors import ChaseError
from chasemat.core.reading import values
from chasemat.core.reading.words import choose, quoted
from chasemat.core.scenario import Obstacle, Players
from chasemat.files.disk import bundled
from chasemat.files.scenario.effect_keys import read_effect, write_effect
from chasemat.files.scenario.stock import stock
from chasemat.files.yaml.nodes import Fields, Node, Source
from chasemat.files.yaml.reader import read_yaml
from chasemat.files.yaml.style import Bare, Inline, changed
from chasemat.games import Game
from chasemat.rules.keys import Keys

OBSTACLE_KEYS = (
    *("at", "name", "known", "like", "check", "chance", "failure"),
    *("hinders", "hinders_fliers", "tempts", "breaks", "text"),
)
_STOCK_KEYS = (*OBSTACLE_KEYS, "portable")
_SIDES: dict[str, Players] = {"both": "both", "pursuing": "pursuing", "fleeing": "fleeing"}
_MINDS: dict[str, Mind] = {**{mind: mind for mind in MINDS}, "thinkers": "thinking", "beasts": "beast"}
_OTHER_WORDS = {"pursuers": "pursuing", "quarry": "fleeing", "all": "both", "everyone": "both"}


@cache
def ready_made_obstacles(game: Game | None = None) -> tuple[Obstacle, ...]:
    """A game's own or, with no game, the common ones that those start from."""
    items = stock(game, "obstacles") if game else read_yaml(Source(bundled.OBSTACLES)).items()
    plain = Keys(title="", blurb="", called="", game=game)
    found = []
    for item in items:
        fields = Fields(item, "an obstacle", _STOCK_KEYS, "")
        found.append(_filled(fields.get("like", _ready_made, Obstacle(0)), fields, plain))
    return tuple(found)


@cache
def droppable(game: Game) -> tuple[Obstacle, ...]:
    """Those of a game's obstacles that one could carry: each is `portable`, or is like one that is."""
    common = (Fields(item, "", _STOCK_KEYS, "") for item in read_yaml(Source(bundled.OBSTACLES)).items())
    portable = {each.text("name", str) for each in common if each.flag("portable")}
    own = (Fields(item, "", _STOCK_KEYS, "") for item in stock(game, "obstacles"))
    return tuple(
        obstacle
        for obstacle, fields in zip(ready_made_obstacles(game), own, strict=True)
        if fields.get("portable", values.yes_no, fields.text("like", str) in portable)
    )


def read_obstacle(node: Node, rules: Keys) -> Obstacle:
    if isinstance(node.content, str):
        return Obstacle(node.read("obstacles", rules.places.read))
    fields = Fields(node, "an obstacle", OBSTACLE_KEYS, "at: 40", {"hinders_flyers": "hinders_fliers"})
    at = fields.require("at").read("at", rules.places.read)
    like = fields.get("like", partial(_ready_made, game=rules.game), Obstacle(at))
    return _filled(like.replace(at=at), fields, rules)


def _ready_made(name: str, game: Game | None = None) -> Obstacle:
    """A game's own replaces the common one of its name."""
    known = (*ready_made_obstacles(), *(ready_made_obstacles(game) if game else ()))
    by_name = {obstacle.name.lower(): obstacle for obstacle in known}
    return by_name[choose("ready-made obstacle", name, by_name)]


def _filled(usual: Obstacle, fields: Fields, rules: Keys) -> Obstacle:
    check, chance, failure = fields.node("check"), fields.node("chance"), fields.node("failure")
    if check and chance:
        raise chance.error('an obstacle has a "check" or a "chance", not both. Keep one.')
    if check:
        if isinstance(check.content, list):
            check = check.replace(content=" or ".join(item.text("check") for item in check.items()))
        usual = usual.replace(check=check.asks_for(check.read("check", rules.read_check)), chance=0)
    if chance:
        usual = usual.replace(check=(), chance=fields.get("chance", read_chance, 0))
    return usual.replace(
        name=fields.text("name", values.name, usual.name),
        known=fields.flag("known"),
        failure=read_effect(fields.node("failure", "none", "nothing"), "obstacle", rules.places)
        if failure
        else usual.failure,
        hinders=fields.get("hinders", _side, usual.hinders),
        hinders_fliers=fields.get("hinders_fliers", values.yes_no, usual.hinders_fliers),
        tempts=read_minds(fields, "tempts") if fields.node("tempts") else usual.tempts,
        breaks=fields.get("breaks", values.yes_no, usual.breaks),
        text=fields.text("text", values.one_line, usual.text),
    )


def read_chance(text: str) -> int:
    if found := re.fullmatch(
        r"(?:1\s*[-–]\s*)??([1-6])(?:[\s\-–‑]*(?:in|on a?\s*d|/|:)[\s\-–‑]*6)", text.strip().lower()
    ):
        return int(found[1])
    raise ChaseError(f'{quoted(text)} is not a chance on a d6. Write it as "1-in-6", up to "6-in-6".')


def read_minds(fields: Fields, key: str) -> tuple[Mind, ...]:
    return tuple(dict.fromkeys(_MINDS[word] for word in fields.words(key, "mind", _MINDS, "all", "anybody")))


def _side(word: str) -> Players:
    return _SIDES[choose("hinders", _OTHER_WORDS.get(word.strip().lower(), word), _SIDES)]


def write_obstacle(obstacle: Obstacle, rules: Keys) -> Bare | Inline:
    plain = Obstacle(obstacle.at)
    keys: dict[str, Any] = changed(obstacle, plain, "name", "known")
    if obstacle.check:
        keys["check"] = rules.check_in_file(obstacle.check)
    if obstacle.chance:
        keys["chance"] = Bare(f"{obstacle.chance}-in-6")
    if obstacle.failure:
        keys["failure"] = write_effect(obstacle.failure, "obstacle", rules.places)
    keys |= changed(obstacle, plain, "hinders", "hinders_fliers", "breaks", "text")
    if obstacle.tempts:
        keys["tempts"] = obstacle.tempts
    at = Bare(rules.places.write(obstacle.at))
    return Inline(at=at, **keys) if keys else at
