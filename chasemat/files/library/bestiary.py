"""Figures by name: the GM's own, the ready-made ones, and the creatures of the SRD 5.2."""

import csv
import difflib
import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Literal

from chasemat.core.errors import ChaseError
from chasemat.core.frozen import Frozen
from chasemat.core.reading import bonuses, movement
from chasemat.core.reading.rates import Mode
from chasemat.core.reading.saves import Saves
from chasemat.core.reading.words import quoted
from chasemat.core.scenario import Sheet, Side
from chasemat.core.skills import ABILITIES
from chasemat.files.disk import bundled
from chasemat.files.library.own_figures import OwnFigure
from chasemat.files.library.ready_made import ready_made_for
from chasemat.files.pictures.icons import icon_for
from chasemat.files.scenario.figure_keys import figure_keys
from chasemat.files.scenario.figure_reader import read_sheet
from chasemat.files.scenario.keyed import Options, usual
from chasemat.files.scenario.stats import typed_stats
from chasemat.files.stat_blocks.block import StatBlock
from chasemat.files.yaml.nodes import Fields
from chasemat.rules import RULE_SETS

Origin = Literal["yours", "ready-made", "SRD 5.2"]

_MOUNTS = ("horse", "warhorse", "pony", "mule", "camel", "dire wolf", "griffon")
_CRAWL = 4  # points: one that walks no faster would rather swim, climb or burrow


class Creature(Frozen):
    name: str
    origin: Origin
    make: Callable[[Mode | None], Sheet]
    kind: str = ""  # such as "undead"
    speed: str = ""  # as printed, where it has rates to choose from

    @property
    def rates(self) -> dict[Mode, float]:
        """Points for each way of moving, the one that it would chase at first."""
        points = {mode: movement.speed(self.speed, mode) for mode in movement.modes(self.speed)}
        walks = points.get("walk", 0) > _CRAWL
        usable = [mode for mode in points if mode in ("walk", "fly") or not walks]
        return {mode: points[mode] for mode in (*sorted(usable, key=lambda mode: -points[mode]), *points)}

    def sheet(self, options: Options, side: Side, moves: Mode | None = None) -> Sheet:
        """On that side, with the place and the control that any new figure has there."""
        sheet = self.make(moves or next(iter(self.rates), None)).replace(side=side)
        anew = {"control", *(rules.KEYS.start_gap.key.name for rules in RULE_SETS.values())}
        for key in figure_keys(options):
            if key.name in anew:
                sheet = sheet.having(key, usual(key, sheet))
        return sheet


@cache
def srd() -> tuple[tuple[StatBlock, str], ...]:
    """Each creature's numbers, with its kind."""
    lines = bundled.BESTIARY.read_text(encoding="utf-8").splitlines()
    return tuple(
        (_block(row), row["kind"]) for row in csv.DictReader(line for line in lines if line[0] != "#")
    )


def _block(row: dict[str, str]) -> StatBlock:
    abilities = {name: bonuses.modifier(int(row[name[:3]])) for name in ABILITIES}
    body, speed = (int(row[key]) if row[key] else None for key in ("con_save", "dex_save"))
    return StatBlock(
        row["name"],
        pace=row["speed"],
        abilities=abilities,
        saves=Saves(body, speed, bonuses=True),
        skills=bonuses.skills(row["skills"]),
        keys={
            "initiative": f"{abilities['dexterity']:+}",
            **{key: row[key] for key in ("cunning", "proficiency", "mind", "hands", "size", "hp", "ac")},
        },
    )


def _srd_sheet(block: StatBlock, kind: str, options: Options, moves: Mode | None) -> Sheet:
    fields = Fields.of({"name": block.name, "icon": icon_for(block.name, kind) or "", "moves": moves or ""})
    keys = typed_stats(block, options).keys
    if options.save_dc is None:  # there, an armour class below 10 would be read as one that counts down
        keys["ac"] = str(max(10, int(block.keys["ac"])))
    fields.imply(fields.whole, keys)
    return read_sheet(fields, figure_keys(options), options, "pursuing")


def _fixed(sheet: Sheet, origin: Origin) -> Creature:
    return Creature(sheet.name, origin, lambda _: sheet)


def corrected_ready_made(options: Options, own: Sequence[OwnFigure]) -> list[Creature]:
    """The ready-made figures, or the GM's own of the same names."""
    yours = {each.sheet.name.casefold(): each for each in own}
    return [
        _fixed(mine.under(options.save_dc), "yours")
        if (mine := yours.get(sheet.name.casefold()))
        else _fixed(OwnFigure(sheet, options.in_speed).under(options.save_dc), "ready-made")
        for sheet in ready_made_for(options)
    ]


def creatures(options: Options, own: Sequence[OwnFigure] = ()) -> list[Creature]:
    """With this game's saves. One of the GM's own stands in for any other of its name."""
    yours = [_fixed(each.under(options.save_dc), "yours") for each in own]
    printed = [
        Creature(block.name, "SRD 5.2", partial(_srd_sheet, block, kind, options), kind, block.pace)
        for block, kind in srd()
    ]
    taken, ready_made = {each.name.casefold() for each in yours}, corrected_ready_made(options, ())
    if options.game.stocked_by("figures").name != "fifth":  # its own mule is not fifth edition's
        own_game = {each.name.casefold() for each in ready_made}
        printed = [each for each in printed if each.name.casefold() not in own_game]
    others = (*ready_made, *printed)
    return [*yours, *(each for each in others if each.name.casefold() not in taken)]


def usual_mounts(options: Options, own: Sequence[OwnFigure] = ()) -> list[Sheet]:
    """Fifth edition's stand in only where the game has no choice of mounts of its own."""
    by_name = {each.name.casefold(): each for each in reversed(creatures(options, own))}
    mounts = [by_name[name] for name in _MOUNTS if name in by_name]
    if sum(sheet.name.casefold() in _MOUNTS for sheet in ready_made_for(options)) > 1:
        mounts = [each for each in mounts if each.origin != "SRD 5.2"]
    return [each.sheet(options, "pursuing") for each in mounts]


def bundled_creature(name: str, options: Options) -> Sheet:
    """The GM's own figures do not count, so that a scenario is the same on every computer."""
    by_name = {each.name.casefold(): each for each in reversed(creatures(options))}
    key = " ".join(name.casefold().split())
    if key not in by_name:
        near = next(iter(search(name, list(by_name.values()))), None) if _words(name) else None
        advice = f' Did you mean "{near.name}"?' if near else ""
        raise ChaseError(f"the bestiary has no {quoted(name)}.{advice}")
    return by_name[key].sheet(options, "pursuing")


def search(typed: str, among: Sequence[Creature]) -> list[Creature]:
    """The best matches first. Plurals, any order of words, a kind and a slip of the finger all find it."""
    asked = _words(typed)
    if not asked:
        return list(among)
    ranks = [(rank, each) for each in among if (rank := _rank(asked, each)) is not None]
    if not ranks:
        known = list(dict.fromkeys(word for each in among for word in _words(each.name)))
        asked = [next(iter(difflib.get_close_matches(word, known, 1, 0.7)), word) for word in asked]
        ranks = [(rank, each) for each in among if (rank := _rank(asked, each)) is not None]
    return [each for _, each in sorted(ranks, key=lambda pair: pair[0])]


def _words(text: str) -> list[str]:
    plain = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return re.findall(r"\w+", plain)


def _rank(asked: list[str], creature: Creature) -> tuple[int, int] | None:
    name = _words(creature.name)
    forms = [
        {word, re.sub("ves$", "f", word), re.sub("ies$", "y", word), *_without_s(word)} for word in asked
    ]
    tests: list[Callable[[str], bool]] = [
        lambda form: form in name,
        lambda form: any(word.startswith(form) for word in name),
        lambda form: any(form in word for word in (*name, creature.kind)),
    ]
    for place, test in enumerate(tests):
        if all(any(map(test, each)) for each in forms):
            return place, len(name)
    return None


def _without_s(word: str) -> list[str]:
    return [word.removesuffix("s"), re.sub("(?<=[sxh])es$", "", word)] if len(word) > 3 else []
