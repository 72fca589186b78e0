"""Automatic dice, and how the die of a check is judged."""

from collections.abc import Iterable
from enum import IntEnum

from chasemat.core.frozen import Frozen


class Modifier(Frozen):
    name: str
    value: int


def bonus(modifiers: Iterable[Modifier]) -> int:
    total = 0
    for modifier in modifiers:
        total += modifier.value
    return total


class Degree(IntEnum):
    """How well a check went."""

    CRITICAL_FAILURE = -1
    FAILURE = 0
    SUCCESS = 1
    CRITICAL_SUCCESS = 2


# A natural 1 or 20 shifts no degree past either end. A look-up is several times quicker than `Degree(n)`.
_DEGREES = {step: Degree(min(2, max(-1, step))) for step in range(-2, 4)}


class Method(Frozen, forbid_unknown_fields=True):
    """One kind of check. Each roll carries its own, so a chase can mix them and a save needs no game.

    `needed` is always the bare face that just passes, with the modifiers taken into account.
    """

    sides: int = 20
    under: bool = False  # a low face is good, and a bonus raises the number to roll under
    edges: bool = True  # it can have advantage or disadvantage
    # To pass or fail by this much is critical, and the best and worst faces then shift the degree by one.
    critical: int = 0

    def needed(self, dc: int, added: int) -> int:
        return dc + added if self.under else dc - added

    def degree(self, face: int, needed: int) -> Degree:
        margin = needed - face if self.under else face - needed
        if not self.critical:
            return Degree.SUCCESS if margin >= 0 else Degree.FAILURE
        best, worst = (1, self.sides) if self.under else (self.sides, 1)
        degree = (margin >= 0) + (margin >= self.critical) - (margin <= -self.critical)
        return _DEGREES[degree + (face == best) - (face == worst)]

    def ease(self, needed: int) -> float:
        """The share of the faces that reach the number. It runs on past 0 and 1, to rank any two rolls."""
        return (needed if self.under else self.sides + 1 - needed) / self.sides

    def chance(self, needed: int) -> float:
        """That one die passes."""
        if not self.critical:
            return min(1.0, max(0.0, self.ease(needed)))
        return sum(self.degree(face + 1, needed) > Degree.FAILURE for face in range(self.sides)) / self.sides

    def scaled(self, points: int) -> int:
        """What so many points on a d20 come to on this die."""
        return round(points * self.sides / 20)

    def words(self, needed: int) -> str:
        return f"{min(self.sides, needed)} or less" if self.under else f"{max(1, needed)} or more"

    @property
    def aim(self) -> str:
        """What a number on a sheet is for."""
        return f"to {'roll under' if self.under else 'reach'} on a d{self.sides}"

    def keeps_higher(self, edge: str | None) -> bool:
        """Which of two dice counts."""
        return (edge == "advantage") != self.under


D20 = Method()


def automatic(seed: int, key: str, sides: int, count: int) -> tuple[int, ...]:
    """The faces of one roll. The same seed and key always give them, whatever else was rolled or undone."""
    from hashlib import blake2b  # slow to import, and the first picture needs no dice

    # 512 bits: the most dice in one roll, 40d6, use about a fifth of them.
    number = int.from_bytes(blake2b(f"{seed}/{key}".encode()).digest())
    faces = []
    for _ in range(count):
        number, face = divmod(number, sides)
        faces.append(face + 1)
    return tuple(faces)
