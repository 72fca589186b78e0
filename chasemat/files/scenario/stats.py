"""A figure's `stats` and `saves`, as the keys that they stand for."""

import re
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from chasemat.core.deeds import MOST_DEEDS
from chasemat.core.errors import ChaseError
from chasemat.core.reading.saves import Saves, armour_class, is_a_line, other_saves
from chasemat.files.scenario.deed_keys import ready_deeds
from chasemat.files.scenario.keyed import Options
from chasemat.files.yaml.nodes import Fields, Node
from chasemat.games import Game

if TYPE_CHECKING:
    from chasemat.files.stat_blocks.block import StatBlock

STATS_KEYS = ("stats", "saves")
SAVE_KEYS = ("body_save", "speed_save")


class Typed(NamedTuple):
    keys: dict[str, str]  # as a GM would have typed them
    warnings: list[str]


def typed_saves(printed: Saves, options: Options) -> Typed:
    kept = printed.under(options.save_dc)
    form = "{:+}" if kept.bonuses else "{}"
    keys = {key: form.format(save) for key, save in zip(SAVE_KEYS, kept, strict=False) if save is not None}
    warning = printed.turned_warning(options.save_dc) if options.keys.uses("body_save") else None
    return Typed(keys, [warning] if warning else [])


def typed_stats(block: "StatBlock", options: Options) -> Typed:
    printed = block.saves
    if (
        printed.bonuses and not options.game.saves_are_bonuses
    ):  # they would not follow the abilities by themselves
        printed = printed._replace(
            body=block.abilities.get("constitution") if printed.body is None else printed.body,
            speed=block.abilities.get("dexterity") if printed.speed is None else printed.speed,
        )
    keys, warnings = typed_saves(printed, options)
    keys |= {ability: f"{bonus:+}" for ability, bonus in block.abilities.items()} | block.keys
    if "ac" in keys:
        keys["ac"] = str(armour_class(int(keys["ac"]), block.d20, options.save_dc is not None))
    if block.pace:
        keys["speed" if block.is_speed else "movement"] = block.pace
    if block.skills:
        keys["skills"] = ", ".join(f"{skill} {bonus:+}" for skill, bonus in block.skills.items())
    if options.game.rolls_under:
        keys |= block.as_printed
    return Typed(keys, [*block.warnings, *warnings])


def deeds_of(block: "StatBlock", game: Game) -> list[dict[str, Any]]:
    """Its ranged attack, and those of its spells that the game has, as a file would give them."""
    deeds: dict[str, dict[str, Any]] = {}
    if shot := block.shot:
        deeds[shot.name] = {"name": shot.name, "attack": f"{shot.bonus:+}", "effect": {"damage": shot.damage}}
    if spells := block.spells:
        for ready in ready_deeds(game):
            if ready.kind == "spell" and ready.name.lower() in spells.names and ready.name not in deeds:
                deeds[ready.name] = deed = {"like": ready.name}
                if ready.trial and ready.trial.attack is not None:
                    deed["attack"] = f"{spells.attack:+}"
                elif ready.trial and ready.trial.dc:
                    deed["dc"] = str(spells.dc)
    return list(deeds.values())[:MOST_DEEDS]


def imply_keys(fields: Fields, options: Options) -> None:
    """Give `fields` what its stat block, and any whole line of saves, say of its other keys."""

    def imply(node: Node, typed: Typed) -> None:
        fields.imply(node, typed.keys)
        for warning in typed.warnings:
            node.warn(warning)

    line = fields.typed("saves", "none")
    if node := fields.typed("stats", "none"):
        from chasemat.files.stat_blocks.reader import read_stats  # its patterns are slow to compile

        block = read_stats(node)
        if node.comment and "\n" not in node.lines:
            node.warn(f"stats stops at the #. {node.quoting_advice}")
        if not (block.pace or fields.typed("speed") or fields.typed("movement")):
            raise node.error(
                'stats: no speed or movement was found. Copy that line too, or add "speed" beside it.'
            )
        if line or all(map(fields.typed, SAVE_KEYS)):  # its own saves go unused, and need no warning
            others = {key: text for key, text in block.keys.items() if not (line and key.endswith("_save"))}
            block = block.replace(saves=Saves(None, None, options.game.saves_are_bonuses), keys=others)
        imply(node, typed_stats(block, options))
        if deeds := deeds_of(block, options.game):
            fields.implied["deeds"] = Node.of(deeds, node.source, node.line)
    if line:
        imply(line, line.replace(content=line.lines).read("saves", partial(_line_of_saves, options)))
    for key in SAVE_KEYS:
        if not line and (node := fields.typed(key)) and is_a_line(node.text(key)):
            imply(node, node.read(key, partial(_line_of_saves, options)))


def _line_of_saves(options: Options, line: str) -> Typed:
    """A class and level has the saves of the chase's game, or else those of B/X."""
    from chasemat.files.stat_blocks.books import five_saves
    from chasemat.files.stat_blocks.save_lines import saves

    printed, game = saves(line), options.game
    if printed.bonuses:
        return typed_saves(printed, options)
    labelled = "Saves " + re.sub(r"(?i)^\s*(?:sav(?:es?|ing throws?)|sv)?[ .:]*(?:as\b[ :]*)?", "", line)
    five, _ = five_saves(game.name if game.save_tables else None, labelled)
    if not five:
        return typed_saves(printed, options)
    keys, warnings = typed_saves(Saves(five[0], five[3], False), options)
    return Typed(keys | other_saves(five), warnings)


def one_save(key: str, line: str, options: Options) -> Typed:
    """A line of saves that was given for one of them."""
    typed = _line_of_saves(options, line)
    if key not in typed.keys:
        raise ChaseError(f"this line has no {key.replace('_', ' ').capitalize()}.")
    return typed
