"""Events of the increment rules."""

from typing import Literal

from chasemat.core.events.base import Event, event

Action = Literal["melee", "shot", "spell", "other"]


@event
class Acted(Event):
    """An action that the table resolves."""

    figure: int
    action: Action
    target: int | None
    steps: int | None  # to the target
    setback: int = 0  # increments that the GM says the target loses
