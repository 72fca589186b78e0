"""Events of the increment rules."""

from typing import Literal

from chasemat.core.cards import Card
from chasemat.core.events.base import Event, event
from chasemat.core.state import State
from chasemat.core.terrain import Tightness

Action = Literal["melee", "shot", "spell", "other"]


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
        return state._replace(drawn=frozenset(self.drawn), card=self.card, card_holder=self.figure)


@event
class TightnessSet(Event):
    tightness: Tightness

    def apply(self, state: State) -> State:
        return state._replace(tightness=self.tightness)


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
class Acted(Event):
    """An action that the table resolves."""

    figure: int
    action: Action
    target: int | None
    steps: int | None  # to the target
    setback: int = 0  # increments that the GM says the target loses
