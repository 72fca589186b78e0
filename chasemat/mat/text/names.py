"""Figures' names where room is short. A shortened name is never one that could be another figure's."""

from collections.abc import Sequence
from functools import lru_cache

from chasemat.core.scenario import Sheet
from chasemat.mat.text import lettering
from chasemat.mat.tokens.token import number_of


def kind_of(sheet: Sheet) -> str:
    """The "Wolf" of "Wolf 2"."""
    return sheet.name.removesuffix(number_of(sheet)).rstrip()


@lru_cache(maxsize=512)
def shortened(kind: str, tail: str, kinds: frozenset[str], size: int, room: int) -> str:
    """`kind` cut so that it fits with its tail, such as " 2", and can be told from the other `kinds`."""
    room -= lettering.width(tail, size, True)
    if lettering.width(kind, size, True) <= room:
        return kind + tail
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


def name_of(sheets: Sequence[Sheet], kinds: frozenset[str], size: int, room: int) -> str:
    """Of one figure or a stack: "Wolf 2", "Wolf 2, 5", "Wolf 1–9", "Wolf", or "Ada and others"."""
    kind, numbers = kind_of(sheets[0]), [number_of(sheet) for sheet in sheets]
    if any(kind_of(sheet) != kind for sheet in sheets):
        first = name_of([sheet for sheet in sheets if kind_of(sheet) == kind], kinds, size, room)
        return f"{first} & co."
    tail = ""
    if all(numbers):
        values = sorted(map(int, numbers))
        if len(values) <= 2:
            tail = " " + ", ".join(numbers)
        elif values == list(range(values[0], values[0] + len(values))):
            tail = f" {values[0]}–{values[-1]}"
    return shortened(kind, tail, kinds, size, room)
