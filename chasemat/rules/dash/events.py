"""Events of the dash rules."""

from chasemat.core.events.base import Event, event
from chasemat.core.state import State, Tally
from chasemat.core.terrain import Tightness

DASHES = Tally("dashes", 0)  # that a figure has taken
CARDS_COVER: Tally[Tightness | None] = Tally("cover", None)  # in place of the terrain's
WHILE_FREE = "while free"  # the intent to Dash with no question, for as long as that is free


@event
class ComplicationRolled(Event):
    figure: int
    key: str
    face: int
    sides: int

    @property
    def strikes(self) -> bool:
        return self.face <= self.sides // 2


@event
class Dashed(Event):
    """What a figure's move comes to, however few its Dashes."""

    figure: int
    dashes: int
    spaces: int
    by_card: int = 0  # the spaces that a complication gave or took

    def apply(self, state: State) -> State:
        figure = state.figures[self.figure]
        intent = WHILE_FREE if figure.intent == WHILE_FREE else figure.lasting_intent
        return DASHES.set(state, DASHES.of(figure) + self.dashes, figure.id).with_figure(
            figure.id, intent=intent
        )


@event
class Lurked(Event):
    """A pursuer that is ahead of every quarry stays where it is."""

    figure: int


@event
class CoverSet(Event):
    cover: Tightness | None  # None once the round's Stealth is rolled

    def apply(self, state: State) -> State:
        return CARDS_COVER.set(state, self.cover)
