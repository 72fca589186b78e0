"""A figure that is played from a phone is asked for its choices and rolls, whatever its sheet says."""

from collections.abc import Collection
from typing import Any

from chasemat.core.events import Event, event
from chasemat.core.state import State, Tally
from chasemat.rules.told import OwnEvent

_UNSEATED: Tally[tuple[Any, Any] | None] = Tally("unseated", None)  # its own `control` and `dice`


@event
class Seated(OwnEvent):
    OPEN = True
    figure: int
    at_a_phone: bool

    def apply(self, state: State) -> State:
        figure = state.figures[self.figure]
        own = _UNSEATED.of(figure) or (figure.sheet.control, figure.sheet.dice)
        control, dice = ("ask", "all" if own[1] == "all" else "table") if self.at_a_phone else own
        state = state.with_figure(figure.id, sheet=figure.sheet.replace(control=control, dice=dice))
        return _UNSEATED.set(state, own if self.at_a_phone else None, figure.id)


def seating(state: State, names: Collection[str]) -> tuple[Event, ...]:
    """The events after which these figures of the players', and no others, are played from phones."""
    return tuple(
        Seated(figure.id, figure.name in names)
        for figure in state.figures.values()
        if state.is_players(figure.side) and (figure.name in names) != bool(_UNSEATED.of(figure))
    )
