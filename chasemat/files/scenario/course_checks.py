"""The approaches to an obstacle of a course, as a GM types them or an adventure prints them.

Errors here name no file or line.
"""

import re
from collections.abc import Iterator
from typing import get_args

from chasemat.core.checks import MOST_APPROACHES, SAVES, Approach, Check, Difficulty, read_check
from chasemat.core.errors import ChaseError
from chasemat.core.reading import values
from chasemat.core.reading.words import quoted
from chasemat.core.skills import KNOWN

_LONGEST = 1200  # characters
_DIFFICULTIES: dict[str, Difficulty] = {word: word for word in get_args(Difficulty)}
_WORD = r"(?:very[ -]?)?(?:easy|hard)|standard"
# These patterns are compiled when they are first used, which is slow and which most launches never do.
_DIFFICULTY = rf"(?i)\(?\b(?:DC )?({_WORD})\b(?: DC\b)?\)?"
_NAME = rf"(?:(?-i:[A-Z])[\w'’-]*|{'|'.join(KNOWN)}|reflex|fortitude|will)(?: [\w'’]+){{0,2}}?"
_AIM = r"(?<=\S) (?=to \S)"
# What ends an aim: the next approach, which begins with its DC, or with its name and then its DC.
_NEXT = (
    r"(?i);\s*(?:or )?|(?:,? or |, )"
    rf"(?=(?:an? )?DC ?[0-9]|{_NAME} (?:DC ?)?(?:[0-9]+|{_WORD})(?: to |$|[,;]| or ))"
)
_LABELS = (
    r"(?is)(?:\bchase points?\b[ :]*(?P<points>[^\s;,.]+)[;,.]?\s*)?\bovercome\b[ :]*(?P<rest>.*)"
    r"|\bchase points?\b[ :]*(?P<alone>[^\s;,.]+)"
)
_SKILL = rf"(?:{'|'.join(KNOWN)}|perception|reflex|fortitude|will)\b"
# Where the checks begin if no "Overcome" says so: at a DC and its skill, or at a known skill and its DC.
_FIRST_CHECK = (
    rf"(?i)\bDC ?[0-9]+\s+(?!to\b|or\b)[^\W\d]"
    rf"|\b(?:{_SKILL}(?:,? or |, ))*{_SKILL} \(?(?:DC ?)?(?:[0-9]+|{_WORD})\b(?!\s+{_SKILL})"
)
_HEADING = r"(?i)\s*(?:\bobstacle\s+-?[0-9]+|\((?:[0-9]+(?:st|nd|rd|th)(?:[ -]level)?|level -?[0-9]+)\))\s*$"
_BROKEN_WORD = r"([^\W\d_]+)([-‐\xad])[ \t]*\n\s*([^\W\d_]+)"
_SAVES = {"body": "Fortitude", "speed": "Reflex", "wisdom": "Will"}


def read_approaches(text: str) -> Check:
    """A DC is a number or a word such as "hard". With neither, it is the standard one."""
    if len(text) > _LONGEST:
        raise ChaseError(f"{quoted(text)} is too long. Give the checks alone.")
    ways = tuple(
        dict.fromkeys(
            way.replace(aim=aim)
            for checks, aim in _with_aims(values.one_line(text).replace("*", "").strip(" ."))
            for way in _checks(checks)
        )
    )
    if len(ways) > MOST_APPROACHES:
        raise ChaseError(f"an obstacle can have at most {MOST_APPROACHES} checks to choose from.")
    return ways


def write_approaches(check: Check) -> str:
    def one(way: Approach) -> str:
        name = _SAVES.get(way.name, way.words) if way.kind == "save" else way.words
        return f"{name} {way.difficulty or 'standard' if way.dc is None else way.dc} {way.aim}".strip()

    return ("; " if any(way.aim for way in check) else " or ").join(map(one, check))


def is_printed(text: str) -> bool:
    return bool(re.search(_LABELS, text))


def has_checks(text: str) -> bool:
    return bool(re.search(_FIRST_CHECK, text))


def _labelled(text: str) -> str:
    """With "Overcome" before its checks, if it lacks that and it is clear where they begin."""
    points = re.search(_LABELS, text)
    if (points and points["rest"] is not None) or not (first := re.search(_FIRST_CHECK, text)):
        return text
    before, checks = text[: first.start()], text[first.start() :]
    unread = before[points.end() :].strip(" \n;,.:") if points else ""
    if unread or (points and points.start() > first.start()) or re.search(r"(?i)\b(?:or|lore|DC)\b", before):
        raise ChaseError(
            f'it is not clear where the checks begin in {quoted(text)}. Put "Overcome" before them.'
        )
    return f"{before.rstrip(' ,(-–—')} Overcome {checks}"


def printed_keys(text: str) -> dict[str, str]:
    """The texts of an obstacle's keys, from a block such as "Chase Points 3; Overcome DC 15 Athletics"."""
    text = _labelled(re.sub(_BROKEN_WORD, _rejoined, values.prose(text).replace("*", "")))
    found = re.search(_LABELS, text)
    if not (found and found["rest"]):
        raise ChaseError(f'{quoted(text)} does not say how it is overcome, as in "Overcome DC 15 Athletics".')
    before = [line.strip(" #:;") for line in text[: found.start()].split("\n") if line.strip(" #:;")]
    name = re.sub(_HEADING, "", before[0]).strip(" .") if before else ""
    check, story = _before_the_story(found["rest"])
    story = " ".join([*(line for line in before[1:] if re.sub(_HEADING, "", line)), story]).strip()
    keys = {"name": name.capitalize() if name.isupper() else name, "points": found["points"] or ""}
    return {key: each for key, each in (keys | {"check": check, "text": story}).items() if each}


def _rejoined(broken: re.Match[str]) -> str:
    """A word that the page broke at a line's end. Its hyphen may be its own, unless the word is a check's."""
    start, hyphen, end = broken.groups()
    is_one = hyphen == "\xad" or (start + end).lower() in (*KNOWN, *SAVES, "overcome")
    return start + end if is_one else f"{start}-{end}"


def _before_the_story(rest: str) -> tuple[str, str]:
    """The checks, and the description after them. A line of checks may have been wrapped anywhere."""
    for gap in re.finditer(r"(?<=\.)\s+(?=\S)|\s*\n\s*(?=\S)", rest):
        before, after = rest[: gap.start()], rest[gap.end() :]
        unfinished = re.search(r"(?i)(?:[,;]|\b(?:or|to|the|an?|of|DC(?: [0-9]+)?))$", before)
        goes_on = re.match(rf"DC\b|Lore\b|[^\WA-Z]|{_NAME} (?:[0-9]+|{_WORD})\b", after)
        if before.endswith(".") or not (unfinished or goes_on):
            return values.one_line(before), values.one_line(after)
    return values.one_line(rest), ""


def _with_aims(text: str) -> Iterator[tuple[str, str]]:
    """Each run of checks, with the words after it that say what they are for."""
    while True:
        checks, *rest = re.split(_AIM, text, maxsplit=1)
        *aimless, checks = checks.split(";") if rest else [checks]
        if aimless:
            yield ";".join(aimless), ""
        aim, *rest = re.split(_NEXT, rest[0], maxsplit=1) if rest else [""]
        yield checks, aim.strip(" .,")
        if not (rest and (text := rest[0].strip())):
            return


def _checks(text: str) -> Check:
    """`read_check` knows only numbers, so each word is lent one that the text does not use."""
    if re.search(r"(?i)[0-9][ -]?in[ -]?[0-9]|%|\bunder\b|\s[+−–-] ?[0-9]", text):
        raise ChaseError(f"{quoted(text)} is not a d20 against a DC, as every check in points is.")
    spare = (number for number in range(values.MOST_DC, 0, -1) if str(number) not in text)
    lent = dict(zip(_DIFFICULTIES, spare, strict=False))

    def number(word: re.Match[str]) -> str:
        return str(lent[re.sub("very[ -]?", "very ", word[1].lower())])

    numbered = re.sub(_DIFFICULTY, number, text)
    try:
        ways = read_check(numbered, lent["standard"])
    except ChaseError as error:
        raise ChaseError(str(error).replace(quoted(numbered), quoted(text))) from None
    words: dict[int | None, Difficulty] = {each: _DIFFICULTIES[word] for word, each in lent.items()}
    for way in ways:
        if way.kind == "skill" and (
            stray := re.search(r"\b(?:medium|moderate|difficult|incredibly)\b", way.name)
        ):
            raise ChaseError(
                f"{quoted(stray[0])} is not a DC. Give a number, or one of {', '.join(_DIFFICULTIES)}."
            )
    return tuple(way.replace(dc=None, difficulty=words[way.dc]) if way.dc in words else way for way in ways)
