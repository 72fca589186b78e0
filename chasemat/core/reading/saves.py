"""A printed line of saving throws, to the Body and Speed saves. Errors here name no file or line."""

import re
from typing import NamedTuple

from chasemat.core.errors import ChaseError
from chasemat.core.reading import values
from chasemat.core.reading.words import quoted

USUAL_DC = 15

# The saves against death and breath in the 1981 Basic and Expert rules, from each of these levels up.
_FIGHTER = {0: (14, 17), 1: (12, 15), 4: (10, 13), 7: (8, 10), 10: (6, 8), 13: (4, 5), 16: (2, 3), 19: (2, 2)}
_CLASSES = {
    "fighter|ftr|f": _FIGHTER,
    "cleric|cl|c": {0: (11, 16), 5: (9, 14), 9: (6, 11), 13: (3, 8)},
    "magic.?user|mage|m-?u|m": {0: (13, 16), 6: (11, 14), 11: (8, 11)},
    "thief|th|t": {0: (13, 16), 5: (12, 14), 9: (10, 12), 13: (8, 10)},
    "dwarf|halfling|dw|d|h": {0: (8, 13), 4: (6, 10), 7: (4, 7), 10: (2, 4)},
    "elf|e": {0: (12, 15), 4: (10, 13), 7: (8, 10), 10: (6, 8)},
}
_N = r"[ :=]*([0-9]{1,2})(?![0-9])\+?"
_GAP = r"[ ,;/]*"
FIVE_LETTERS = re.compile(
    rf"(?<![a-z])d{_N}{_GAP}[wr]{_N}{_GAP}[ph]{_N}{_GAP}b{_N}{_GAP}s{_N}", re.IGNORECASE
)
_FIVE_NUMBERS = re.compile(r"[ ,/]+".join(["([0-9]{1,2})"] * 5) + "(?![0-9])")
_SIGNED = r"(?:itude|lex|stitution|terity)?(?: saves?)?[ .:]*([+-] ?[0-9]{1,2})(?![0-9])"
_OTHER_BONUS = re.compile(r"(?:str|int|wis|cha|will)[a-z]*[ .:]*[+-] ?[0-9]")


class Saves(NamedTuple):
    body: int | None
    speed: int | None
    bonuses: bool  # or else numbers to reach

    def under(self, save_dc: int | None) -> "Saves":
        """As a chase with this `save_dc` keeps them, with the same chance on a d20."""
        if self.bonuses == (save_dc is not None):
            return self

        def turned(save: int | None) -> int | None:
            if save is None:
                return None
            return min(values.MOST_DC, max(0, USUAL_DC - save)) if save_dc is None else save_dc - save

        return Saves(turned(self.body), turned(self.speed), not self.bonuses)

    def words(self) -> str:
        form = "{} {:+}" if self.bonuses else "{} {}"
        named = ("Body", self.body), ("Speed", self.speed)
        return " and ".join(form.format(name, save) for name, save in named if save is not None)

    def turned_warning(self, save_dc: int | None) -> str | None:
        """What `under` does to them, if anything."""
        turned = self.under(save_dc)
        if turned.bonuses == self.bonuses or not self.words():
            return None
        if self.bonuses:
            return (
                f"{self.words()} are bonuses, and this chase has no save_dc, so they are read against "
                f"DC {USUAL_DC}: {turned.words()} to reach. With a save_dc they stay bonuses."
            )
        return (
            f"{self.words()} are numbers to reach, and this chase has a save_dc, so they are read as "
            f"{turned.words()}, which pass as often."
        )


def armour_class(printed: int, from_d20: bool, to_d20: bool) -> int:
    """One under 10 counts down from 9 where saves are numbers to reach, and up where they are bonuses."""
    if printed >= 10 or from_d20 == to_d20:
        return printed
    return 10 if from_d20 else 19 - printed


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
        return Saves(*_FIGHTER[0], False)
    for names, table in _CLASSES.items():
        if level := re.match(
            rf"(?:as:? )?(?:{names})[ :,-]*(?:level )?([0-9]{{1,2}})(?![0-9]| ?[a-z] ?[0-9])", line
        ):
            return Saves(*table[max(least for least in table if least <= int(level[1]))], False)
    if one := re.match(r"([+-]?) ?([0-9]{1,2})\+?(?![0-9a-z]|[ .,/]+[0-9])", line):
        if one[0] == "0":  # a level
            return Saves(*_FIGHTER[0], False)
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


def other_saves(five: tuple[int, ...]) -> dict[str, str]:
    """Of the five old-school saves, the three besides Body and Speed, as a figure's keys."""
    return {"wands_save": str(five[1]), "paralysis_save": str(five[2]), "spells_save": str(five[4])}


def is_a_line(text: str) -> bool:
    """Whether this is more than one save's number, with any footnote."""
    return bool(re.search(r"[^\W0-9]|[0-9][ ,/]+[0-9](?![0-9]{2})", without_notes(text)))


def without_notes(text: str) -> str:
    return re.sub(r"\([^()]*\)|[*†‡]", "", text).strip() or text
