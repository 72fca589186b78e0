"""Keeps an edit secret when it goes in before the sight roll that has just lost its figure."""

from chasemat.core.events import Event, event
from chasemat.core.state import State
from chasemat.rules.told import OwnEvent


@event
class Veiled(OwnEvent):
    """As when a figure runs ahead, what follows is kept from the table. But the table is not told so."""

    figure: int

    def apply(self, state: State) -> State:
        return state.with_figure(self.figure, ahead=True)


def veils(opening: State, present: State) -> tuple[Event, ...]:
    """For those who were in view at the opening of a half-played step, and have been lost during it."""
    lost = {figure.id for figure in present.figures.values() if not figure.seen}
    return tuple(Veiled(f.id) for f in opening.figures.values() if f.in_view and f.id in lost)
