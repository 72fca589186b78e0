"""A printed line of movement, taken apart into its rates: "30 ft., fly 60 ft. (hover)" has two."""

import re
import unicodedata
from decimal import Decimal
from typing import Literal, get_args

from msgspec import Struct

from chasemat.core.errors import ChaseError
from chasemat.core.reading.words import choose, quoted

Mode = Literal["walk", "fly", "swim", "climb", "burrow"]
Unit = Literal["bare", "points", "feet", "metres", "squares"]

MODES: tuple[Mode, ...] = get_args(Mode)
FEET_PER_SQUARE = 5
METRES_PER_FOOT = Decimal("0.3")  # as translated books have it

_LONGEST = 400  # characters
_MODE_WORDS: dict[Mode, str] = {
    "walk": "walk|walks|walking|land|ground",
    "fly": "fly|flies|flying|flight|fl|glide|gliding",
    "swim": "swim|swims|swimming|sw|water",
    "climb": "climb|climbs|climbing|cl|webs?|wb|trees",
    "burrow": "burrow|burrows|burrowing|br|dig|digging",
}
MODE_WORD = "|".join(_MODE_WORDS.values())
_MODE_MARKS: dict[str, Mode] = {"/": "fly", "//": "swim", "@": "climb", "*": "climb"}  # as in 9"/24"
_UNITS: dict[Unit, str] = {
    "points": r"\"|''|inch(?:es)?|in(?! [a-z])|pts?|points?",
    "feet": "'|ft|feet|foot",
    "metres": "m|met(?:re|er)s?",
    "squares": "sq|squares?",
}
_MARKS = str.maketrans(
    dict.fromkeys("’‘′´`ʼʹ‛", "'")
    | dict.fromkeys("”“″ʺ‟„", '"')
    | dict.fromkeys("−‐‑‒–—", "-")
    | {"[": "(", "]": ")"}
)
_LENGTH = rf"""
    (?P<whole>[0-9]{{1,3}},[0-9]{{3}}(?![0-9])|[0-9]{{1,20}})
    (?: (?:\.|,(?![0-9]{{3}})) (?P<part>[0-9]{{1,20}}) )?
    (?: [ -]? (?: {"|".join(f"(?P<{unit}>{words.replace(' ', '[ ]')})" for unit, words in _UNITS.items())} )
        (?: (?<![a-z]) | (?![a-z]) ) )? (?:[ ]?\.)?
    (?: [ ]? (?:/|per|an?|each) [ ]? (?:combat[ ]|melee[ ])? (?P<per>round|rnd|rd|r|turn) \b\.? )?"""
LENGTH = re.compile(_LENGTH, re.VERBOSE)
_TOKEN = re.compile(
    rf"(?P<length>{_LENGTH}) | \((?P<note>[^()]*)\)? | (?P<word>[^\W0-9]+) | (?P<mark>//|[^\s.:])", re.VERBOSE
)
_LABEL = re.compile(r"(?:base )?(?:(speed|spd)|movement|move|mv)(?: rate)?(?![a-z])[ .:=]*")
_NEAR = re.compile(r"((?:double |triple )?near|close)\b ?(?:\(([^()]*)\))?")
_NEAR_FEET = {"close": 5, "near": 30, "double near": 60, "triple near": 90}
_CAUSES = {
    r"[0-9]*d[0-9]": "is rolled. Give one number",
    r"[0-9]+\W{0,2}(?:ft\.? ?)?(?:-|to) ?[0-9]": "is a range. Give one number",
    r"1[/⁄]2(?![0-9])|[0-9]+⁄": "is a fraction. Write it with a decimal point",
    r"[+-] ?[0-9]": "has a sign. Give the whole distance, which is more than 0",
}


class Rate(Struct):
    number: Decimal
    unit: Unit
    mode: Mode | None = None
    per: str | None = None  # "round" or "turn"
    ticked: bool = False  # feet were written as 40', which d20 games never do
    bracket: "Rate | None" = None  # a bare length in brackets after it
    led: bool = False  # its way of moving came before the number, as in "fly 60 ft."

    @property
    def feet(self) -> Decimal:
        """A bare number is taken for feet."""
        if self.unit == "metres":
            return round(self.number / METRES_PER_FOOT, 1)
        return self.number * (FEET_PER_SQUARE if self.unit == "squares" else 1)

    @property
    def walks(self) -> bool:
        return self.mode in (None, "walk")

    def is_thrice(self, other: "Rate") -> bool:
        """As 120' is to 40', and 10' to 3'."""
        alike = self.unit == other.unit or "bare" in (self.unit, other.unit)
        return (
            alike
            and other.number > 0
            and abs(self.number - 3 * other.number) <= min(Decimal(2), self.number / 10)
        )


def plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text.translate(_MARKS)).lower().split())


def rate_of(length: re.Match[str]) -> Rate:
    number = Decimal(f"{length['whole'].replace(',', '')}.{length['part'] or 0}")
    unit: Unit = next((unit for unit in _UNITS if length[unit]), "bare")
    per = length["per"] and ("turn" if length["per"] == "turn" else "round")
    return Rate(number, unit, per=per, ticked=length["feet"] == "'")


def rates(text: str) -> tuple[list[Rate], bool | None]:
    """The rates, and whether a label before them says "speed" (None without one). Raises ChaseError."""
    line = plain(text[:_LONGEST]).lstrip("*_ ")
    label = _LABEL.match(line)
    line = line[label.end() :].lstrip("*_: ") if label else line
    if speed := near_as_speed(line):
        return _scan(text, speed), True
    for pattern, cause in _CAUSES.items():
        if re.match(pattern, line):
            raise ChaseError(f"{quoted(text)} {cause}.")
    found = _scan(text, line)
    if len(found) > 1 and found[0].ticked and found[1].mode is None and found[0].is_thrice(found[1]):
        found[0].bracket = found.pop(1)  # 120'/40'
    return found, label and bool(label[1])


def near_as_speed(text: str) -> str | None:
    """Shadowdark's rate, such as "double near (fly)", as a d20 speed. One that can fly does."""
    if not (near := _NEAR.match(plain(text))):
        return None
    feet = _NEAR_FEET[near[1]]
    modes = re.findall(rf"\b(?:{MODE_WORD})\b", near[2] or "")
    speeds = [f"{feet} ft.", *(f"{mode} {feet} ft." for mode in modes)]
    return ", ".join(sorted(speeds, key=lambda speed: not speed.startswith("fl")))


def mode_of(text: str) -> Mode:
    """The way of moving that one word, such as "fly" or "flying", names."""
    word = plain(text)
    return (word.isalpha() and _mode(word)) or choose("moves", text, MODES)


def _mode(words: str) -> Mode | None:
    return next((mode for mode, each in _MODE_WORDS.items() if re.search(rf"\b(?:{each})\b", words)), None)


def _scan(text: str, line: str) -> list[Rate]:
    found: list[Rate] = []
    marked: list[tuple[Rate, Mode]] = []
    last: Rate | None = None  # until a comma or the like ends it
    coming: Mode | None = None
    mark = ""
    tokens = list(_TOKEN.finditer(line))
    for token, after in zip(tokens, [*tokens[1:], None], strict=False):
        if token["length"]:
            rate = rate_of(token)
            if rate.unit == "bare" and not any(each.number for each in found):
                _refuse_other_units(text, after)
            last, rate.mode, rate.led, coming = rate, coming, bool(coming), None
            found.append(rate)
            if mark in _MODE_MARKS:
                marked.append((rate, _MODE_MARKS[mark]))
            mark = ""
        elif token["note"] is not None:
            found += _noted(token["note"].strip(), last)
        elif token["mark"]:
            last, mark = (last if token["mark"] in "-*" else None), token["mark"]
        elif mode := _mode(token["word"]):
            if last and last.mode is None and not _leads(token, line):
                last.mode = mode
            else:
                coming = mode
    for rate, mode in marked:
        if not (rate.ticked and found[0].is_thrice(rate) and rate.bracket is None):
            rate.mode = rate.mode or mode
    return found


def _leads(word: re.Match[str], line: str) -> bool:
    """Whether a word such as "fly" belongs to the length after it."""
    return bool(re.match(r"(?: speed)?[ .:]*[0-9]", line[word.end() :]))


def _noted(note: str, last: Rate | None) -> list[Rate]:
    """Brackets hold an encounter rate, a way of moving, more rates, or a remark."""
    if last and (length := LENGTH.fullmatch(note)):
        last.bracket = last.bracket or rate_of(length)
        return []
    if not LENGTH.search(note):
        if last and last.mode is None and re.fullmatch(rf"(?:when |in )?(?:{MODE_WORD})", note):
            last.mode = _mode(note)
        return []
    found = []
    for part in re.split("[,;] ", note):
        if (length := LENGTH.search(part)) and (mode := _mode(part)):
            found.append(rate_of(length))
            found[-1].mode = mode
    return found


def _refuse_other_units(text: str, after: re.Match[str] | None) -> None:
    if after is None or after["note"] is not None or after[0] in (",", ";", "or", "in", "when", *_MODE_MARKS):
        return
    if after["length"]:
        raise ChaseError(f'{quoted(text)} has two numbers. Say which is which, as in "30 ft., fly 60 ft."')
    if not _mode(after[0]):
        raise ChaseError(
            f"{quoted(text)} has {quoted(after[0])} where a unit should be. "
            "The units are feet, metres, squares and inches."
        )
