"""A line of text as runs from left to right, each in one face and one direction."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from chasemat.mat.faces import CHINESE, JAPANESE, LATIN, Face, face_of, has

_UNSEEN = ("Cc", "Cf", "Cs", "Zl", "Zp")
_JOINERS = "\u200c\u200d"  # Persian words, Indic letters and emoji depend on them
_LEFTWARD = ("R", "AL")


class Run(NamedTuple):
    face: Face
    text: str  # in the order typed
    places: Sequence[int]  # of its characters in the line
    level: int = 0  # Unicode's embedding level

    @property
    def leftward(self) -> bool:
        return self.level % 2 == 1


@lru_cache(maxsize=1024)
def runs(words: str) -> list[Run]:
    if words.isascii() and words.isprintable():
        return [Run(LATIN, words, range(len(words)))]
    faces = _faces(words)
    levels = dict(zip(faces, _levels("".join(words[place] for place in faces)), strict=True))
    line = []
    for (face, level), group in groupby(faces, key=lambda place: (faces[place], levels[place])):
        places = list(group)
        line.append(Run(face, "".join(words[place] for place in places), places, level))
    for level in range(max(levels.values(), default=0), 0, -1):
        stretches = groupby(line, key=lambda run: run.level >= level)
        line = [run for turned, stretch in stretches for run in list(stretch)[:: -1 if turned else 1]]
    return line


def reads_leftward(words: str) -> bool:
    """Only with no left-to-right letter: an English sentence may well begin with a Hebrew name."""
    kinds = set(map(unicodedata.bidirectional, words))
    return "L" not in kinds and not kinds.isdisjoint(_LEFTWARD)


def _faces(words: str) -> dict[int, Face]:
    """By place, for the characters that are drawn."""
    faces: dict[int, Face] = {}
    last = LATIN
    for place, character in enumerate(words):
        kind = unicodedata.category(character)
        if character in _JOINERS or "\ufe00" <= character <= "\ufe0f":  # or a variation selector
            if last != LATIN:
                faces[place] = last
        elif kind not in _UNSEEN:
            # A mark stays with its letter, and a space with the words that are shaped around it.
            follows = kind.startswith("M") or (character == " " and last.script in ("Arab", "Hebr"))
            last = faces[place] = last if follows and has(last, character) else face_of(character)
    if JAPANESE in faces.values():  # then Chinese characters take their Japanese forms
        for place, face in faces.items():
            if face == CHINESE and has(JAPANESE, words[place]):
                faces[place] = JAPANESE
    return faces


def _levels(words: str) -> list[int]:
    if not any(unicodedata.bidirectional(character) in _LEFTWARD for character in words):
        return [0] * len(words)
    from bidi import get_display

    leftward = reads_leftward(words)
    if not leftward:
        words = _names_apart(words)
    # python-bidi gives the levels only in its report, one for each byte of UTF-8.
    report = str(get_display(words, base_dir="R" if leftward else "L", debug=True))
    by_byte = re.findall(r"\d+", report.rpartition("levels:")[2])
    firsts = (n for n, byte in enumerate(words.encode()) if byte & 0xC0 != 0x80)
    return [int(by_byte[n]) for n in firsts]


def _names_apart(words: str) -> str:
    """In "NAME: 14 spaces" the number is the sentence's, so the mark after the name counts as a letter."""
    return re.sub(r"(?:[:,·]| [+−→])(?=[\W\d]*(?:[A-Za-z]|$))", lambda mark: "a" * len(mark[0]), words)
