"""What a chase is run on. The mat draws each kind of board, and never asks whose rules they are."""

from typing import ClassVar

from chasemat.core.frozen import Frozen
from chasemat.core.phrases import counted


class Route(Frozen):
    """Spaces on a treadmill, with zones, obstacles and a goal."""

    feet: int  # to a space
    in_feet: bool = False  # whether lengths and places are told in feet, and not in spaces
    has_route: ClassVar[bool] = True

    def length(self, steps: int) -> str:
        return self.distance(steps) if self.in_feet else counted(steps, "space")

    def distance(self, steps: int) -> str:
        return f"{steps * self.feet:,} ft"

    def place(self, at: int) -> str:
        return self.distance(at) if self.in_feet else f"space {at}"

    def where(self, at: int) -> str:
        return f"{'at' if self.in_feet else 'on'} {self.place(at)}"


class Bands(Frozen):
    """Ranges, counted from the rearmost quarry."""

    names: tuple[str, ...]  # the nearest first
    notes: tuple[str, ...]  # what can be done from each
    has_route: ClassVar[bool] = False

    @property
    def furthest(self) -> int:
        return len(self.names) - 1

    def length(self, steps: int) -> str:
        return counted(steps, "increment")

    def distance(self, steps: int) -> str:
        return self.names[steps] if steps <= self.furthest else "Out of range"


Board = Route | Bands
