"""A printed line of saving throws, to the Body and Speed saves. Errors here name no file or line."""

import re

from chasemat.core.errors import ChaseError
from chasemat.core.reading import values
from chasemat.core.reading.saves import Saves
from chasemat.core.reading.words import quoted
from chasemat.games import game_named

_CLASSES = {
    "fighter": "fighter|ftr|f",
    "cleric": "cleric|cl|c",
    "magic-user": "magic.?user|mage|m-?u|m",
    "thief": "thief|th|t",
    "dwarf": "dwarf|dw|d",
    "halfling": "halfling|h",
    "elf": "elf|e",
}
_N = r"[ :=]*([0-9]{1,2})(?![0-9])\+?"
_GAP = r"[ ,;/]*"
FIVE_LETTERS = re.compile(
    rf"(?<![a-z])d{_N}{_GAP}[wr]{_N}{_GAP}[ph]{_N}{_GAP}b{_N}{_GAP}s{_N}", re.IGNORECASE
)
_FIVE_NUMBERS = re.compile(r"[ ,/]+".join(["([0-9]{1,2})"] * 5) + "(?![0-9])")
_SIGNED = r"(?:itude|lex|stitution|terity)?(?: saves?)?[ .:]*([+-] ?[0-9]{1,2})(?![0-9])"
_OTHER_BONUS = re.compile(r"(?:str|int|wis|cha|will)[a-z]*[ .:]*[+-] ?[0-9]")


def find_saves(text: str) -> Saves | None:
    """The saves in what follows a label such as "Saves" or "SV"."""
    line = values.signs(text).lower()
    if five := FIVE_LETTERS.match(line) or _FIVE_NUMBERS.match(line):
        return Saves(int(five[1]), int(five[4]), False)
    body, speed = (
        re.search(rf"(?<![a-z])(?:{names}){_SIGNED}", line) for names in ("fort|con|body", "ref|dex|speed")
    )
    if body or speed or _OTHER_BONUS.match(line):
        return Saves(body and values.bonus(body[1]), speed and values.bonus(speed[1]), True)
    body, speed = (
        re.search(rf"(?<![a-z])(?:(?:{names})[a-z /]*|{names[0]}){_N}", line)
        for names in ("death|poison|doom|body", "breath|blast|speed")
    )
    if body and speed:
        return Saves(int(body[1]), int(speed[1]), False)
    if re.match(r"(?:as )?(?:an? )?(?:normal (?:hu)?man|nm|nh|0[ -]level)\b", line):
        return _of_class("fighter", 0)
    for calling, names in _CLASSES.items():
        if level := re.match(
            rf"(?:as:? )?(?:{names})[ :,-]*(?:level )?([0-9]{{1,2}})(?![0-9]| ?[a-z] ?[0-9])", line
        ):
            return _of_class(calling, int(level[1]))
    if one := re.match(r"([+-]?) ?([0-9]{1,2})\+?(?![0-9a-z]|[ .,/]+[0-9])", line):
        if one[0] == "0":  # a level
            return _of_class("fighter", 0)
        return Saves(int(one[1] + one[2]), int(one[1] + one[2]), bool(one[1]))
    return None


def saves(text: str) -> Saves:
    line = re.sub(r"(?i)^\s*(?:sav(?:es?|ing throws?)|sv)\b[ .:]*", "", text[: values.LONGEST_NAME])
    found = find_saves(line)
    if found is None:
        raise ChaseError(
            f"{quoted(text)} has no saves that can be read. Write all five old-school ones "
            '("D12 W13 P14 B15 S16"), a class and level ("F2"), or bonuses ("Fort +3, Ref +1").'
        )
    return found


def at_level(table: dict[int, tuple[int, ...]], level: int) -> tuple[int, ...]:
    """The five saves, from a class's table that gives them from each level up."""
    return table[max(least for least in table if least <= level)]


def _of_class(calling: str, level: int) -> Saves:
    """Against death and breath, in B/X."""
    five = at_level(game_named("old-school").save_tables[calling], level)
    return Saves(five[0], five[3], False)
