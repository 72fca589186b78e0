"""All that the players are shown."""

from typing import NamedTuple

from chasemat.play.odds.percentages import percentages


class Chance(NamedTuple):
    name: str
    caught: float
    escaped: float
    undecided: float = 0.0

    @property
    def words(self) -> list[str]:
        return percentages((self.caught, self.escaped, self.undecided))


class Chances(NamedTuple):
    quarries: tuple[Chance, ...]
    rough: int = 0  # the number of chases, while they are too few to trust
