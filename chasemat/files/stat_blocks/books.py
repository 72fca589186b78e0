"""The games whose printed stat blocks need their own reading, and the labels that tell them."""

import re
from functools import cache
from typing import Literal

import msgspec

from chasemat.core.assets import ASSETS
from chasemat.core.reading import values
from chasemat.core.reading.rates import near_as_speed
from chasemat.core.reading.words import quoted
from chasemat.core.skills import ABILITIES
from chasemat.files.stat_blocks.block import StatBlock, Unreadable, several
from chasemat.files.stat_blocks.ranged import shot_in
from chasemat.files.stat_blocks.save_lines import FIVE_LETTERS, at_level
from chasemat.files.stat_blocks.vitals import vitals
from chasemat.games import game_named

Book = Literal["basic fantasy", "dark dungeons"]
Tables = dict[str, dict[int, tuple[int, ...]]]  # the five saves by class, and then from each level up

_CLASSES = {
    "fighter": "fighter|ftr|f",
    "cleric": "cleric|cl|c",
    "magic-user": "magic.?user|wizard|m-?u|m|w",
    "thief": "thief|rogue|th|t|r",
    "dwarf": "dwarf|d",
    "elf": "elf|e",
    "halfling": "halfling|h",
}
_SAVE_AS = re.compile(r"(?<![A-Za-z])(?i:save as[\s.:]|(?-i:Saves?|SAVES?|Sv|SV)[\s.:])[\s:]*([^\n;]{1,80})")
_FIVE_NUMBERS = re.compile(r"(?i)\b(?:sav(?:es?|ing throws?)|sv)[ .:]*" + "[ ,/]+".join(["([0-9]{1,2})"] * 5))
_SAVE_WORDS = ("death", "wand|magic wand", "para", "dragon|breath", "rod|spell")
_FIVE_WORDS = re.compile(
    r"[ ,;]*(?:vs\.? )?".join(rf"(?:{each})[a-z /]{{0,30}}:? ?([0-9]{{1,2}})" for each in _SAVE_WORDS), re.I
)
_AFTER_SAVE = re.compile(r"(?i)[ ,]*\b(?:morale|ml|alignment|treasure|xp)\b.*")
# What Basic Fantasy's peoples add to each of the five saves.
_PEOPLES = {"dwarf": (4, 4, 4, 3, 4), "halfling": (4, 4, 4, 3, 4), "elf": (0, 2, 1, 0, 2)}

_STAT = r"[\s:]*([+-] ?[0-9]{1,2}|0)[\s,;·/]*"
_STATS = re.compile(rf"\bS{_STAT}D{_STAT}C{_STAT}I{_STAT}W{_STAT}C[Hh]{_STAT}")
_NEAR = re.compile(r"(?i)\bMV[\s.:]*((?:(?:double\s|triple\s)?near|close)\b\s*(?:\([^()]*\))?)")


def by_the_round(text: str) -> Book | None:
    """Which of the games that print feet a round it comes from, if either."""

    def has(*labels: str) -> bool:
        return all(re.search(rf"(?i)(?<![a-z])(?:{label})(?![a-z])", text) for label in labels)

    if has("wandering group", "lair group"):
        return "dark dungeons"
    # Other books have these labels too, but count armour downwards from 9.
    falls = has(r"(?:ac|armou?r class)[\s.:]*(?:-?[0-9](?![0-9])|10\b)", r"mov\w+[\s.:]*[0-9]+' ?\(") or has(
        "thac0"
    )
    if has(r"no\.?\sof\sattacks", r"save\sas") and not falls:
        return "basic fantasy"
    return (
        "basic fantasy"
        if has(r"ac[\s:]*(?:1[1-9]|[23][0-9])", r"#\s?at", "dam", "mv", "sv") and not falls
        else None
    )


def pace_by_the_round(pace: str) -> str:
    """The line, made to say that it is in feet a round unless it says otherwise."""
    if re.search(r"(?i)\b(?:round|turn)\b|^(?:none|n/a|-)", pace):
        return pace
    return (
        re.sub(r"(?i)[0-9]+(?: ?(?:'|ft\b\.?|feet\b))?", r"\g<0> per round ", pace, count=1)
        .replace(" ,", ",")
        .replace("  ", " ")
        .strip()
    )


def five_saves(book: str | None, text: str) -> tuple[tuple[int, ...], list[str]]:
    """As printed, or those of the class that it saves as, with any warning. With no book it is from B/X."""
    flat = " ".join(text.split())
    if printed := FIVE_LETTERS.search(flat) or _FIVE_NUMBERS.search(flat) or _FIVE_WORDS.search(flat):
        return tuple(map(int, printed.groups())), []
    label = _SAVE_AS.search(text)
    line = _AFTER_SAVE.sub("", label[1]) if label else ""
    tables = _dark_dungeons() if book == "dark dungeons" else game_named(book or "old-school").save_tables
    if not (found := _class_and_level(line, text, tables)):
        return (), []
    calling, level, rest = found
    saves = at_level(tables[calling], level)
    if people := re.fullmatch(rf"(?i)\((?:with )?({'|'.join(_PEOPLES)}) bonuses\)", rest):
        saves = tuple(save - more for save, more in zip(saves, _PEOPLES[people[1].lower()], strict=True))
    is_read = people or re.fullmatch(r"(?i)[.,]?|\((?:same )?as hit dice\)", rest)
    doubt = f"it saves as {quoted(line)}, and is given the plain saves of a {calling} of level {level}."
    return saves, [] if is_read or not book else [doubt]


def _class_and_level(line: str, text: str, tables: Tables) -> tuple[str, int, str] | None:
    """With the rest of the line."""
    if normal := re.match(r"(?i)(?:normal (?:hu)?man|nm)\b", line):
        return "fighter", 0, line[normal.end() :].strip()
    for calling in tables:
        found = re.match(rf"(?i)(?:{_CLASSES[calling]})[ :,-]*(?:([0-9]{{1,2}})(?![0-9])|by hd)", line)
        level = found and (found if found[1] else re.search(r"(?i)\bhit dice[\s:]*([0-9]{1,2})", text))
        if found and level:
            return calling, int(level[1]), line[found.end() :].strip()
    return None


@cache
def _dark_dungeons() -> Tables:
    return msgspec.yaml.decode((ASSETS / "dark-dungeons-saves.yaml").read_bytes(), type=Tables)


def read_shadowdark(name: str, text: str) -> StatBlock | None:
    """None unless it has that game's six stats, or its rate and some of them."""
    stats, moves = _STATS.findall(text), _NEAR.search(text)
    if not (stats or (moves and re.search(rf"\b[SD]{_STAT}[DC]\b", text))):
        return None
    if len(stats) > 1:
        raise several(len(stats))
    if not stats:
        raise Unreadable(
            "this has Shadowdark's MV, but not its six stats from S to Ch. Was all of it copied?"
        )
    abilities = dict(zip(ABILITIES, map(values.bonus, stats[0]), strict=True))
    keys = vitals(name, text, True, None) | {"initiative": f"{abilities['dexterity']:+}"}
    # It prints no kind of creature, but its animals are neutral and dull.
    if abilities["intelligence"] <= -2:
        if re.search(r"\b(?:Undead|Golem)\.", text):
            keys["mind"] = "mindless"
        elif re.search(r"\bAL[\s:]*N\b", text):
            keys["mind"] = "beast"
    return StatBlock(
        name,
        pace=(moves and near_as_speed(moves[1])) or "",
        abilities=abilities,
        keys=keys,
        shot=shot_in(text),
    )
