"""Automatic dice, and the modifiers of a check."""

from collections.abc import Iterable
from hashlib import blake2b

from chasemat.core.frozen import Frozen


class Modifier(Frozen):
    name: str
    value: int


def bonus(modifiers: Iterable[Modifier]) -> int:
    return sum([modifier.value for modifier in modifiers])


def chance(dc: int, modifiers: Iterable[Modifier]) -> float:
    """That a d20 with these modifiers meets the DC."""
    return min(1.0, max(0.0, (21 - dc + bonus(modifiers)) / 20))


def automatic(seed: int, key: str, sides: int, count: int) -> tuple[int, ...]:
    """The faces of one roll. The same seed and key always give them, whatever else was rolled or undone."""
    # 512 bits: the most dice in one roll, 40d6, use about a fifth of them.
    number = int.from_bytes(blake2b(f"{seed}/{key}".encode()).digest())
    faces = []
    for _ in range(count):
        number, face = divmod(number, sides)
        faces.append(face + 1)
    return tuple(faces)
