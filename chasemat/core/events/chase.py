"""Events of any chase: rounds, turns, checks, contact and leaving."""

from typing import Literal

from chasemat.core.dice import D20, Degree, Method, Modifier, bonus
from chasemat.core.effects import Edge
from chasemat.core.events.base import Event, event
from chasemat.core.scenario import Side
from chasemat.core.state import IN_CHASE, How, State, Status, Tally

Outcome = Literal["seize", "grab", "fight", "let pass"]


@event
class RoundBegan(Event):
    round: int

    def apply(self, state: State) -> State:
        starts = {figure.id: figure.at for figure in state.figures.values()}
        return state.replace(
            round=self.round,
            starts=starts,
            turn=None,
            had_turns=(),
            sight=None,
            card=None,
            card_holder=None,
        )


LEADER: Tally[int | None] = Tally("leader", None)  # as the last LinedUp named it


@event
class LinedUp(Event):
    """The order of the next turns is fixed."""

    order: tuple[int, ...]
    side: Side | None = None
    leader: int | None = None

    def apply(self, state: State) -> State:
        return LEADER.set(state.replace(order=self.order, queue=self.order, moving=self.side), self.leader)


@event
class TurnBegan(Event):
    figure: int

    def apply(self, state: State) -> State:
        queue = state.queue
        left = queue[queue.index(self.figure) + 1 :] if self.figure in queue else queue
        return state.replace(turn=self.figure, queue=left, had_turns=(*state.had_turns, self.figure))


@event
class RoundEnded(Event):
    def apply(self, state: State) -> State:
        return state.replace(played=state.round, turn=None, queue=(), moving=None)


@event
class Checked(Event):
    """A check was rolled, or ruled."""

    figure: int
    purpose: str
    key: str
    face: int | None  # None when ruled
    modifiers: tuple[Modifier, ...] = ()
    dc: int | None = None  # None when only the total matters
    passed: bool | None = None
    at: int | None = None  # the space that it was about
    secret: bool = False  # pursuing players do not learn of it
    label: str = ""  # what is rolled, where the purpose does not say
    edge: Edge | None = None
    other: int | None = None  # the face that did not count
    method: Method = D20

    @property
    def name(self) -> str:
        return self.label or self.purpose

    @property
    def total(self) -> int:
        return (self.face or 0) + (0 if self.method.under else bonus(self.modifiers))

    @property
    def against(self) -> int | None:
        """The number that the total is held against."""
        return self.dc + bonus(self.modifiers) if self.method.under and self.dc is not None else self.dc

    @property
    def degree(self) -> Degree:
        """A ruled check is a plain success or failure."""
        if self.face is None or self.dc is None:
            return Degree(bool(self.passed))
        return self.method.degree(self.face, self.method.needed(self.dc, bonus(self.modifiers)))


@event
class Moved(Event):
    figure: int
    to: int
    blocked: bool = False  # it pulls up before an obstacle on the next space

    def apply(self, state: State) -> State:
        if self.blocked and (obstacle := state.obstacle_at(self.to + 1)) and obstacle.text:
            state = state.replace(read_out=state.read_out | {obstacle.at})
        return state.with_team_at(self.figure, self.to)


@event
class Met(Event):
    """Contact."""

    pursuer: int
    quarry: int


@event
class SlippedBy(Event):
    """Contact came to nothing."""

    pursuer: int
    quarry: int
    outcome: Outcome


@event
class StatusChanged(Event):
    figure: int
    status: Status
    how: How = ""
    partner: int | None = None

    def apply(self, state: State) -> State:
        state = state if self.status in IN_CHASE else state.apart(self.figure)
        return state.with_figure(
            self.figure, status=self.status, how=self.how, partner=self.partner, out_round=state.round
        )


@event
class Ended(Event):
    def apply(self, state: State) -> State:
        return state.replace(over=True)


@event
class Reopened(Event):
    def apply(self, state: State) -> State:
        return state.replace(over=False)
