"""What an obstacle, a card or a deed does to a figure."""

from typing import Literal

from chasemat.core.frozen import Frozen
from chasemat.core.terrain import Tightness

Edge = Literal["advantage", "disadvantage"]
FEET_A_GAIN = 10  # on a route
MOST_TURNS = 99  # for which a figure is held, or a condition lasts


class Condition(Frozen):
    """With none of these but its name and rounds, it is only counted down."""

    name: str
    rounds: int = 1
    pace: Literal["faster", "slower"] | None = None  # twice its movement, or half
    bonus: int = 0  # on every d20
    edge: Edge | None = None
    flies: bool = False


class Effect(Frozen):
    """It applies in the order of these fields."""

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


NOTHING = Effect()
