"""What an obstacle, a card or a deed does to a figure."""

from typing import Literal

from chasemat.core.frozen import Frozen
from chasemat.core.terrain import Tightness

Edge = Literal["advantage", "disadvantage"]
FEET_A_GAIN = 10  # on a route


class Condition(Frozen):
    """Something that lasts for some rounds. One that has only a name and rounds is just counted down."""

    name: str
    rounds: int = 1
    pace: Literal["faster", "slower"] | None = None  # twice its movement, or half
    bonus: int = 0  # on every d20
    edge: Edge | None = None
    flies: bool = False


class Effect(Frozen):
    """Each field has a declaration in rules/kit/effects.py, which says how it is read, worded and done."""

    tightness: Tightness | None = None
    next_check: int = 0  # added to the figure's next check
    opponent_loses_action: bool = False
    gain: int = 0  # increments, or tens of feet on a route; negative loses them
    fatigue: int = 0
    out: bool = False  # a pursuer is lost, and a quarry caught
    stop: bool = False  # its move ends in front of the obstacle
    held: int = 0  # turns that it loses
    lose: int = 0  # feet of this move or, outside a move, of ground
    condition: Condition | None = None
    thrown: bool = False  # from its mount, or from whoever carries it

    def named(self, name: str) -> "Effect":
        """A copy whose condition, if it has one, is called this."""
        return self.replace(condition=self.condition and self.condition.replace(name=name))


NOTHING = Effect()
