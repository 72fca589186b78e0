"""Events that several rule sets use: initiative, cards and sight. What befalls a figure is in effects.py."""

from chasemat.core.cards import Card
from chasemat.core.events import Event, event
from chasemat.core.state import SightLine, State
from chasemat.core.terrain import Sight, Tightness


@event
class InitiativeSet(Event):
    figure: int
    total: int

    def apply(self, state: State) -> State:
        return state.with_figure(self.figure, initiative=self.total)


@event
class CardDrawn(Event):
    figure: int
    key: str
    face: int
    sides: int
    card: Card
    drawn: tuple[int, ...]  # every place in the deck that is now used

    def apply(self, state: State) -> State:
        return state.replace(drawn=frozenset(self.drawn), card=self.card, card_holder=self.figure)


@event
class TightnessSet(Event):
    tightness: Tightness

    def apply(self, state: State) -> State:
        return state.replace(tightness=self.tightness)


@event
class NextCheckSet(Event):
    """A bonus or penalty now waits for the figure's next check; 0 when it has been spent."""

    figure: int
    bonus: int

    def apply(self, state: State) -> State:
        return state.with_figure(self.figure, next_check=self.bonus)


@event
class Hindered(Event):
    """The figure will lose its next action."""

    figure: int

    def apply(self, state: State) -> State:
        return state.with_figure(self.figure, loses_action=True)


@event
class ActionLost(Event):
    figure: int

    def apply(self, state: State) -> State:
        return state.with_figure(self.figure, loses_action=False)


@event
class SightRolled(Event):
    key: str
    roll: Sight | None  # None, with no faces, as the table gets it
    faces: tuple[int, ...]
    origin: int
    spaces: int
    lost: bool
    way: str | None = None  # that `origin` is on

    def apply(self, state: State) -> State:
        return state.replace(
            sight=SightLine(self.origin, self.spaces, self.lost, self.way), sight_lost=self.lost
        )
