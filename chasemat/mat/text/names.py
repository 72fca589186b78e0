"""Figures' names where room is short. A shortened name is never one that could be another figure's."""

import re
from collections.abc import Sequence
from functools import lru_cache

from chasemat.core.scenario import Sheet
from chasemat.mat.text import lettering
from chasemat.mat.tokens.token import number_of

# First words that are no name by themselves.
_TITLES = (
    *("the", "a", "an", "old", "young", "big", "little", "mad", "black", "white", "grey", "gray", "red"),
    *("sir", "dame", "lady", "lord", "king", "queen", "prince", "princess", "duke", "duchess", "baron"),
    *("baroness", "count", "countess", "master", "mistress", "madam", "miss", "mr", "mrs", "ms", "dr"),
    *("doctor", "professor", "brother", "sister", "father", "mother", "friar", "abbot", "saint", "elder"),
    *("uncle", "aunt", "granny", "captain", "sergeant", "corporal", "lieutenant", "commander", "chief"),
)


def kind_of(sheet: Sheet) -> str:
    """The "Wolf" of "Wolf 2"."""
    return sheet.name.removesuffix(number_of(sheet)).rstrip()


def _one_word(kind: str) -> str:
    """What the table would call it: "Thorgrim" for Thorgrim the Unready, or "Wolf" for a grey wolf."""
    words = re.split(r",| (?:the|of) ", kind)[0].split() or [kind]
    if words[-1].islower():
        return words[-1].capitalize()
    return words[-1] if words[0].casefold().rstrip(".") in _TITLES else words[0]


@lru_cache(maxsize=512)
def shortened(kind: str, tail: str, kinds: frozenset[str], size: int, room: int, most: int = 0) -> str:
    """`kind` made to fit with its tail, such as " 2", so that it can be told from the other `kinds`.

    No word is cut while it is narrower than `most`.
    """
    room, most = (each - lettering.width(tail, size, True) for each in (room, max(room, most)))
    if lettering.width(kind, size, True) <= room:
        return kind + tail
    word = _one_word(kind)
    is_own = not any(word.casefold() in other.casefold().split() for other in kinds if other != kind)
    for whole in (word, kind) if is_own else (kind,):
        if lettering.width(whole, size, True) <= most:
            return whole + tail
    room = most
    cut = lettering.fit(kind, size, room, True)
    kept = cut.removesuffix("…") or kind[0]
    alike = [other for other in kinds if other != kind and other.startswith(kept)]
    if not alike:
        return f"{kept}…{tail}"
    same = max(_shared(kind, other) for other in alike)  # letters
    start = kind.rfind(" ", 0, same + 1) + 1
    if start:  # the word in which they differ says the most: "…watchman", "…wizard"
        return "…" + shortened(kind[start:], tail, frozenset(other[start:] for other in alike), size, room)
    return (kind if same + 2 >= len(kind) else kind[: same + 1] + "…") + tail


def _shared(one: str, other: str) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(one), len(other)))


def name_of(sheets: Sequence[Sheet], kinds: frozenset[str], size: int, room: int, most: int = 0) -> str:
    """Of one figure or a stack: "Wolf 2", "Wolf 2, 5", "Wolf 1–9", "Wolf", or "Ada and others"."""
    kind = kind_of(sheets[0])
    numbers, tail = [number_of(sheet) for sheet in sheets if kind_of(sheet) == kind], ""
    if all(numbers):
        if len(numbers) <= 2:
            tail = " " + ", ".join(numbers)
        elif (values := sorted(map(int, numbers))) == list(range(values[0], values[0] + len(values))):
            tail = f" {values[0]}–{values[-1]}"
    name = shortened(kind, tail, kinds, size, room, most)
    return name if len(numbers) == len(sheets) else f"{name} & co."
