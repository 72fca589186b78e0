"""What an obstacle, a card or a deed does to a figure."""

from typing import Literal

from chasemat.core.checks import Check
from chasemat.core.frozen import Frozen
from chasemat.core.terrain import Tightness

Edge = Literal["advantage", "disadvantage"]
FEET_A_GAIN = 10  # on a route
MOST_DAMAGE = 999


class Condition(Frozen):
    """Something that lasts for some rounds. One that has only a name and rounds is just counted down."""

    name: str
    rounds: int = 1
    pace: Literal["faster", "slower"] | None = None  # twice its movement, or half
    bonus: int = 0  # on every d20
    edge: Edge | None = None
    flies: bool = False
    holds: bool = False  # it loses its turns
    idle: bool = False  # it moves, but takes no actions
    dashes: bool = False  # it has one more Dash
    speed: int = 0  # the least that it has, in feet of d20 speed
    movement: int = 0  # the same, in feet of old-school movement
    wakes: bool = False  # damage ends it
    then: Literal["out", "held"] | None = None  # what follows if it lasts its time
    again: Check = ()  # the roll, on each of its turns, that ends it
    leaves: str = ""  # the word beside a figure that it puts out
    of_mount: bool = False  # it lies on the figure's mount, and not on the figure

    @property
    def moves(self) -> bool:
        """Whether it changes how fast or how high its bearer goes."""
        return bool(self.pace or self.flies or self.dashes or self.points)

    @property
    def points(self) -> float:
        """The least movement that it gives."""
        return max(self.speed / 2.5, self.movement / 10)


class Damage(Frozen):
    dice: int = 0
    sides: int = 0
    plus: int = 0
    half: bool = False  # rounded down

    def __bool__(self) -> bool:
        return bool(self.dice or self.plus)

    def __str__(self) -> str:
        whole = f"{self.dice}d{self.sides}{f'{self.plus:+}' if self.plus else ''}" if self.dice else self.plus
        return f"half of {whole}" if self.half else str(whole)


class Effect(Frozen):
    """Each field has a declaration in rules/kit/effects.py, which says how it is read, worded and done."""

    tightness: Tightness | None = None
    next_check: int = 0  # added to the figure's next check
    opponent_loses_action: bool = False
    gain: int = 0  # increments, or tens of feet on a route; negative loses them
    fatigue: int = 0
    out: bool = False  # a pursuer is lost, and a quarry caught
    stop: bool | Literal["on it"] = False  # its move ends in front of the obstacle, or on its space
    held: int = 0  # turns that it loses
    lose: int = 0  # feet of this move or, outside a move, of ground
    condition: Condition | None = None
    thrown: bool = False  # from its mount, or from whoever carries it
    damage: Damage | None = None
    prone: bool = False  # it must spend half of a move to get up

    def named(self, name: str) -> "Effect":
        """A copy whose condition, if it has one, is called this."""
        return self.replace(condition=self.condition and self.condition.replace(name=name))


NOTHING = Effect()
