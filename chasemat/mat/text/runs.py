"""A line of text as runs from left to right, each in one face and one direction."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from chasemat.core.frozen import Frozen
from chasemat.mat.text.faces import CHINESE, JAPANESE, LATIN, Face, face_of, has

_UNSEEN = ("Cc", "Cf", "Cs", "Zl", "Zp")
_JOINERS = "\u200c\u200d"  # Persian words, Indic letters and emoji depend on them
_LEFTWARD = ("R", "AL")


class Run(Frozen):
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
    from bidi import algorithm  # only its steps give the levels

    leftward = reads_leftward(words)
    stand_ins = words if leftward else _brackets_paired(_names_apart(words))
    kinds = ["NSM" if each in _JOINERS else unicodedata.bidirectional(each) or "L" for each in stand_ins]
    line = algorithm.get_empty_storage() | {"base_level": int(leftward)}
    line["chars"] = [{"level": int(leftward), "type": "ON" if kind == "BN" else kind} for kind in kinds]
    algorithm.calc_level_runs(line)
    algorithm.resolve_weak_types(line)
    algorithm.resolve_neutral_types(line, debug=False)
    algorithm.resolve_implicit_levels(line, debug=False)
    return [each["level"] for each in line["chars"]]


def _brackets_paired(words: str) -> str:
    """Both brackets of a pair run the same way, which python-bidi's steps do not see to."""
    while pair := re.search(r"\([^()]*\)|\[[^][]*\]", words):
        before, inside, after = words[: pair.start()], pair[0][1:-1], words[pair.end() :]
        letters = [each for each in before if unicodedata.bidirectional(each) in ("L", *_LEFTWARD)]
        letter = (
            "א" if letters and reads_leftward(letters[-1]) and reads_leftward(letters[-1] + inside) else "a"
        )
        words = before + letter + inside + letter + after
    return words


def _names_apart(words: str) -> str:
    """In "NAME: 14 spaces" the number is the sentence's, so the mark after the name counts as a letter."""
    return re.sub(r"(?:[:,·]| [+−→])(?=[\W\d]*(?:[A-Za-z]|$))", lambda mark: "a" * len(mark[0]), words)
