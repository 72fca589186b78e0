"""Typed text to values, for files and the window's forms alike. Errors here name no file or line."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import count
from typing import TypeVar, get_args

from chasemat.core.errors import ChaseError
from chasemat.core.frozen import Frozen
from chasemat.core.reading.words import choose, folded, nearest, quoted, spaced
from chasemat.core.terrain import Sight

LONGEST_NAME = 200  # characters
MOST_BONUS = 99  # either way
MOST_DC = 99
MOST_SKILLS = 100
TOO_MANY_SKILLS = f"a figure can have at most {MOST_SKILLS} skills."

_DASHES = str.maketrans(dict.fromkeys("−‐‑‒–—", "-"))
_WHOLE = re.compile(r"(?P<sign>[+-]?) ?(?P<digits>[0-9]{1,30}|[0-9]{1,3}(?:[, ][0-9]{3}){1,9})(?:\.0?)?")
_YES_NO = {
    **dict.fromkeys(("yes", "y", "true", "on", "1"), True),
    **dict.fromkeys(("no", "n", "false", "off", "0"), False),
}

Place = TypeVar("Place")


def signs(text: str) -> str:
    """With ASCII for the digits, spaces and minus signs that a pasted stat block has."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_DASHES).split())


def whole_number(text: str, least: int, most: int) -> int:
    if match := _WHOLE.fullmatch(signs(text)):
        number = int(match["sign"] + re.sub("[, ]", "", match["digits"]))
        if least <= number <= most:
            return number
    raise ChaseError(f"{quoted(text)} is not a whole number from {least:,} to {most:,}.")


def bonus(text: str) -> int:
    return whole_number(text, -MOST_BONUS, MOST_BONUS)


def dc(text: str) -> int:
    return whole_number(re.sub(r"(?i)^\s*dc\s*", "", text), 0, MOST_DC)


def is_signed(text: str) -> bool:
    return signs(text).startswith(("+", "-"))


def save(text: str, save_dc: int | None) -> int:
    """A number to reach on a d20, or a bonus where there is a `save_dc`."""
    if save_dc is not None:
        return bonus(text)
    if is_signed(text):
        raise ChaseError(
            f"{quoted(text)} is a bonus, and a bonus needs a DC. Give the scenario a save_dc (15 is usual), "
            "or write the number to reach on a d20, such as 14."
        )
    return whole_number(text.strip().removesuffix("+"), 0, MOST_DC)


def yes_no(text: str) -> bool:
    answer = _YES_NO.get(signs(text).lower())
    if answer is None:
        raise ChaseError(f"{quoted(text)} is neither yes nor no.")
    return answer


def sight(text: str) -> Sight:
    rolls: tuple[Sight, ...] = get_args(Sight)
    return choose("sight", re.sub(r"(?i)^1(?=d)", "", text.strip()).replace("*", "x"), rolls)


def prose(text: str) -> str:
    """Text of any number of lines."""
    text = "\n".join(re.split("\r\n|[\r\x85\u2028\u2029]", text))
    if control := re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text):
        raise ChaseError(f"{quoted(text)} has a character that cannot be shown (U+{ord(control[0]):04X}).")
    return unicodedata.normalize("NFC", text).strip()


def one_line(text: str) -> str:
    """Text whose line breaks only wrapped it in the file."""
    return " ".join(line.strip() for line in prose(text).split("\n") if line.strip()).replace("\t", " ")


def name(text: str) -> str:
    """A name or a title: one line with something to see in it, and otherwise as typed."""
    line = prose(text)
    if "\n" in line or "\t" in line:
        raise ChaseError(f"{quoted(line)} must be one line, without tabs.")
    if _is_blank(line):
        raise ChaseError("It cannot be blank.")
    if len(line) > LONGEST_NAME:
        raise ChaseError(f"{quoted(line)} is longer than {LONGEST_NAME} characters.")
    return line


def _is_blank(text: str) -> bool:
    return all(unicodedata.category(c) in ("Zs", "Cf", "Mn", "Me") for c in text)


def stem(name: str) -> str:
    """A name without its number, if what is left is a name: Wolf, for Wolf 2."""
    rest = re.sub(r" +[0-9]+$", "", name)
    return name if _is_blank(rest) else rest


def numbered(stem: str, number: int) -> str:
    """With the stem cut short, if the whole would be too long for a name."""
    return f"{stem[: LONGEST_NAME - len(str(number)) - 1].rstrip()} {number}"


def free_names(stem: str, taken: Iterable[str], first: int = 1) -> Iterator[str]:
    """Wolf 1, Wolf 2 and so on, without the names that are taken."""
    folded = {name.casefold() for name in taken}
    return (name for number in count(first) if (name := numbered(stem, number)).casefold() not in folded)


def skill_name(text: str) -> str:
    skill = spaced(name(text))
    if not any(c.isalpha() for c in skill) or re.search(r"[+:=]|\s[0-9]+$", skill):
        raise ChaseError(f"{quoted(text)} is not the name of a skill. Give the name alone, such as tumble.")
    return skill


def color(text: str) -> str:
    """A colour's name, its hex digits or a CSS form such as rgb(...), as "#rrggbb"."""
    typed = text.strip().lower()
    if re.fullmatch(r"#?[0-9a-f]{6}", typed):
        return "#" + typed[-6:]
    from PIL import ImageColor  # slow to import, and most scenarios never need it

    spelling = "#" + typed if re.fullmatch(r"[0-9a-f]{3,4}|[0-9a-f]{8}", typed) else typed
    try:
        parts = ImageColor.getrgb(spelling if "(" in spelling else folded(spelling))[:3]
    except (ValueError, OverflowError):
        parts = None
    if parts is None or not all(0 <= part <= 255 for part in parts):
        near = nearest(typed, ImageColor.colormap)
        advice = f'Did you mean "{near}"?' if near else 'Give a name such as crimson, or "#cc3333".'
        raise ChaseError(f"{quoted(text)} is not a color. {advice}")
    return "#" + bytes(parts).hex()


class Doubt(Frozen):
    """A number that can be read in two ways."""

    kind: str  # numbers copied from one book are all of one kind
    message: str  # gives both readings
    likely: bool  # worth a warning even when it stands alone
    told: bool = True  # False if this number is certain, and only shows which book the others are from


def worth_telling(doubts: Iterable[tuple[Place, Doubt]]) -> list[tuple[Place, Doubt]]:
    """The likely doubts, and any others of the same kinds. So 60' gets a warning only if 40' got one."""
    doubts = list(doubts)
    kinds = {doubt.kind for _, doubt in doubts if doubt.likely}
    return [(place, doubt) for place, doubt in doubts if doubt.told and doubt.kind in kinds]
