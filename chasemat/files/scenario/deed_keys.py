"""Reading and writing a deed, and each game's ready-made deeds and conditions."""

import re
from functools import cache, partial
from typing import Any, get_args

from chasemat.core.checks import Check, read_check
from chasemat.core.deeds import MOST_DEEDS, Cost, DeedKind, ReadyDeed, Trial
from chasemat.core.effects import NOTHING, Effect
from chasemat.core.errors import ChaseError
from chasemat.core.reading import movement, values
from chasemat.core.reading.words import choose, quoted
from chasemat.core.scenario import MOST_FIGURES
from chasemat.files.disk import bundled
from chasemat.files.scenario.effect_keys import read_effect, write_effect
from chasemat.files.scenario.obstacle_keys import read_minds
from chasemat.files.scenario.stock import stock
from chasemat.files.yaml.nodes import Fields, Node, Source
from chasemat.files.yaml.reader import read_yaml
from chasemat.files.yaml.style import Bare, Bonus, Inline, changed
from chasemat.games import Game
from chasemat.rules.keys import Keys

_TRIALS = ("attack", "check", "save")
_KEYS = (
    *("name", "like", "kind", "cost", "targets", "suits", "helps", "range", "area"),
    *(*_TRIALS, "dc", "again", "effect", "otherwise", "leaves"),
)
_SPELLINGS = {"hit": "effect", "miss": "otherwise", "to_hit": "attack"}
_KINDS: tuple[DeedKind, ...] = get_args(DeedKind)
_COSTS: tuple[Cost, ...] = get_args(Cost)
_SELF = "self"
_MOST_FEET = 5280


@cache
def ready_deeds(game: Game) -> tuple[ReadyDeed, ...]:
    """The game's own, and then those that suit any game, unless it has one of the same name."""
    common = [_read(item, {}, game) for item in read_yaml(Source(bundled.DEEDS)).items()]
    own = [_read(item, {}, game) for item in stock(game, "deeds")]
    return (*own, *(deed for deed in common if all(each.name != deed.name for each in own)))


@cache
def ready_conditions(game: Game) -> dict[str, Effect]:
    """What the game's own conditions come to in a chase, by name."""
    items = (Fields(item, "a condition", ("name", "effect"), "") for item in stock(game, "conditions"))
    named = ((each.text("name", values.name), read_effect(each.node("effect"), "deed")) for each in items)
    return {name: effect.named(name) for name, effect in named}


def read_deeds(node: Node, game: Game) -> tuple[ReadyDeed, ...]:
    deeds: dict[str, ReadyDeed] = {}
    for item in node.items():
        deed = read_deed(item, game)
        if deed.name in deeds:
            raise item.error(f"two deeds of this figure are called {quoted(deed.name)}.")
        deeds[deed.name] = deed
        if len(deeds) > MOST_DEEDS:
            raise item.error(f"a figure can have at most {MOST_DEEDS} deeds of its own.")
    return tuple(deeds.values())


def read_deed(node: Node, game: Game) -> ReadyDeed:
    """A bare name stands for the ready-made deed."""
    ready = {deed.name.lower(): deed for deed in ready_deeds(game)}
    return (
        node.read("deeds", partial(_like, ready))
        if isinstance(node.content, str)
        else _read(node, ready, game)
    )


def _like(ready: dict[str, ReadyDeed], name: str) -> ReadyDeed:
    return ready[choose("ready-made deed", name, ready)]


def _read(node: Node, ready: dict[str, ReadyDeed], game: Game) -> ReadyDeed:
    fields = Fields(node, "a deed", _KEYS, "name: Longbow", _SPELLINGS)
    usual = fields.get("like", partial(_like, ready), None) or ReadyDeed(
        "shot" if fields.node("attack") else "other", ""
    )
    name = fields.text("name", values.name, usual.name)
    if not name:
        raise fields.missing("name")
    effect, otherwise = (
        read_effect(fields.node(key, "none", "nothing"), "deed") if fields.node(key) else getattr(usual, key)
        for key in ("effect", "otherwise")
    )
    trial = _trial(fields, usual.trial, game.named and game.rolls_under)
    if (given := fields.node("otherwise", "none", "nothing")) and not trial:
        raise given.error(
            '"otherwise" needs a roll that can go either way: give an attack, a check or a save.'
        )
    if trial and trial.again and not (effect.condition or otherwise.condition):
        advice = 'as in "condition: held for 10 rounds"'
        raise (fields.node("again") or node).error(f"again: the effect needs a condition to end, {advice}.")
    targets = fields.get("targets", _targets, usual.targets)
    return ReadyDeed(
        fields.choice("kind", _KINDS, usual.kind),
        name,
        effect,
        fields.get("helps", values.yes_no, usual.helps) or not targets,
        targets,
        fields.choice("cost", _COSTS, usual.cost),
        trial,
        otherwise,
        fields.text("leaves", values.name, usual.leaves),
        read_minds(fields, "suits") if fields.node("suits") else usual.suits,
        fields.get("range", _feet, usual.range),
        fields.get("area", _feet, usual.area),
    ).named(name)


def _feet(text: str) -> int:
    feet = movement.feet(f"{text} ft" if text.strip().isdigit() else text)
    if feet is None or not 0 <= feet <= _MOST_FEET:
        raise ChaseError(f'{quoted(text)} is not a distance of up to {_MOST_FEET} feet, such as "60 ft".')
    return int(feet)


def _targets(text: str) -> int:
    return 0 if text.strip().lower() == _SELF else values.whole_number(text, 1, MOST_FIGURES)


def _trial(fields: Fields, usual: Trial | None, rolls_under: bool) -> Trial | None:
    given = [node for key in _TRIALS if (node := fields.node(key))]
    if len(given) > 1:
        raise given[1].error('a deed has one of "attack", "check" and "save". Keep one.')
    dc, trial = fields.get("dc", values.dc, None), usual
    if given:
        attack = fields.get("attack", values.bonus, None)
        check = fields.get("check", partial(read_check, dc=dc, rolls_under=rolls_under), ())
        trial = Trial(attack, check, fields.get("save", partial(_read_save, dc=dc), ()))
    if again := fields.node("again"):
        if not trial:
            raise again.error('"again" needs a first roll: give an attack, a check or a save.')
        trial = trial.replace(again=again.read("again", partial(_read_again, trial, dc, rolls_under)))
    if dc is not None and not (trial and (trial.check or trial.save or trial.again)):
        raise fields.require("dc").error('"dc" needs a check or a save.')
    return trial.with_dc(dc) if trial and dc is not None else trial


def _read_save(text: str, dc: int | None) -> Check:
    """The key has said that it is a save, so "Wisdom 13" and "vs spells" will do."""
    words = text.strip()
    if "sav" not in words.lower():
        words = (
            f"save {words}"
            if words.lower().startswith(("vs", "against"))
            else re.sub("(?= or |$)", " save", words)
        )
    ways = read_check(words, dc)
    if any(way.kind != "save" for way in ways):
        raise ChaseError(f'{quoted(text)} is not a save, such as "Wisdom save 13".')
    return ways


def _read_again(trial: Trial, dc: int | None, rolls_under: bool, text: str) -> Check:
    try:
        repeats = values.yes_no(text)
    except ChaseError:
        return read_check(text, trial.dc if dc is None else dc, rolls_under)
    if repeats and not trial.save:
        raise ChaseError('there is no save to repeat. Name the roll, as in "Athletics 13".')
    return trial.save if repeats else ()


def write_deed(deed: ReadyDeed, rules: Keys) -> Inline:
    keys: dict[str, Any] = {"name": deed.name, "kind": deed.kind}
    keys |= changed(deed, ReadyDeed(deed.kind, deed.name), "cost", "targets", "suits", "helps")
    keys |= {key: f"{feet} ft" for key in ("range", "area") if (feet := getattr(deed, key))}
    if not deed.targets:
        keys["targets"] = _SELF
        keys.pop("helps", None)
    if trial := deed.trial:
        if trial.attack is not None:
            keys["attack"] = Bonus(trial.attack)
        keys |= {
            key: rules.check_in_file(ways)
            for key in ("check", "save", "again")
            if (ways := getattr(trial, key))
        }
        if trial.again and trial.again == trial.save:
            keys["again"] = Bare("yes")
    effects = {"effect": deed.effect, "otherwise": deed.otherwise}
    keys |= {key: write_effect(effect, "deed") for key, effect in effects.items() if effect != NOTHING}
    return Inline(keys | ({"leaves": deed.leaves} if deed.leaves else {}))
