"""The GM's orders: deeds, morale and cards played by hand.

An order is an edit that only joins a queue. The rules then carry it out as a step of its own, so it can ask
for a roll, and it is carried out afresh if an earlier die is changed.
"""

from itertools import count

from chasemat.boards import Board
from chasemat.boards.runs import along
from chasemat.core.cards import Card
from chasemat.core.events import Event, Intended, StatusChanged, event
from chasemat.core.prompts import Roll, Rolled
from chasemat.core.scenario import Obstacle
from chasemat.core.state import STAND, Figure, State, other_side
from chasemat.rules.kit.contact import conclude
from chasemat.rules.kit.deck import effect_of
from chasemat.rules.kit.deed_events import Dropped, Joined, MoraleRolled
from chasemat.rules.kit.effects import is_on, suffer
from chasemat.rules.kit.events import CardDrawn
from chasemat.rules.kit.packs import split
from chasemat.rules.protocol import Now, Play


class Order(Event):
    def apply(self, state: State) -> State:
        return state.replace(orders=(*state.orders, self))

    def carry_out(self, now: Now) -> Play[None]:
        """This must do nothing to a figure that has left the chase since the order was given."""
        raise NotImplementedError


@event
class Obeyed(Event):
    def apply(self, state: State) -> State:
        return state.replace(orders=state.orders[1:], obeyed=state.obeyed + 1)


def obey(now: Now) -> Play[None]:
    order: Order = now.state.orders[0]
    yield Obeyed()
    now.serial = now.state.obeyed
    yield from order.carry_out(now)
    now.serial = 0
    yield from now.rules.settle(now)


@event
class Drop(Order):
    """An obstacle is left behind, for the other side to meet."""

    figure: int
    obstacle: Obstacle
    free: bool = False

    def carry_out(self, now: Now) -> Play[None]:
        if not is_on(now, self.figure):
            return
        state, figure = now.state, now.state.figures[self.figure]
        obstacle = self.obstacle.replace(hinders=other_side(figure.side), known=figure.in_view)
        if now.board.allows("obstacle"):
            trail = (along(state, figure, -steps) for steps in count())
            place = next(each for each in trail if not state.obstacle_at(*each))
            if place.at < 0:
                return
            yield Dropped(figure.id, obstacle.replace(at=place.at, way=place.way))
        else:
            behind = tuple(
                f.id for f in state.running(other_side(figure.side)) if now.board.lead(figure, f) >= 0
            )
            yield Dropped(figure.id, obstacle.replace(at=state.obeyed), behind)
        if now.rules.DROP_COSTS and not self.free:
            yield from now.rules.charge(now, figure.id, obstacle.name, "action")


@event
class Carry(Order):
    """A figure picks up others. Those whom it already carries stay aboard."""

    figure: int
    riders: tuple[int, ...]  # the passengers, under the name that saves have
    movement: float | None = None

    def carry_out(self, now: Now) -> Play[None]:
        state = now.state
        if carrier := state.figures.get(self.figure):
            aboard = dict.fromkeys((*carrier.passengers, *self.riders))
            there = (state.figures[n] for n in aboard if n in state.figures)
            passengers = tuple(each.id for each in there if can_carry(now.board, carrier, each))
            if passengers:
                yield Joined(carrier.id, passengers, self.movement)


def can_carry(board: Board, carrier: Figure, passenger: Figure) -> bool:
    alike = (carrier.side, carrier.seen, carrier.ahead) == (passenger.side, passenger.seen, passenger.ahead)
    able = carrier.status == passenger.status == "running" and not passenger.sheet.mount
    return alike and able and carrier.id != passenger.id and board.together(carrier, passenger)


@event
class Stand(Order):
    """A figure joins a fight on its space, or else waits for one."""

    figure: int

    def carry_out(self, now: Now) -> Play[None]:
        if is_on(now, self.figure):
            yield Intended(self.figure, STAND)
            yield from join_a_fight(now, self.figure)


def join_a_fight(now: Now, who: int) -> Play[bool]:
    figure = now.state.figures[who]
    for foe in now.state.figures.values():
        if foe.status == "fighting" and now.board.level(foe, figure) and foe.side != figure.side:
            yield Intended(who, None)
            yield StatusChanged(who, "fighting", "joined", foe.id)
            yield from conclude(now)
            return True
    return False


@event
class Morale(Order):
    """One roll of 2d6 for all of these figures. Each gives up if the total is above its own morale."""

    figures: tuple[int, ...]
    usual: int = 7  # for a figure whose sheet has none

    def carry_out(self, now: Now) -> Play[None]:
        rolled: Rolled = yield Roll(None, "morale", 6, 2, serial=now.state.obeyed)
        tested = [now.state.figures[each] for each in self.figures if is_on(now, each)]
        broken = [each for each in tested if sum(rolled.faces) > (each.sheet.morale or self.usual)]
        yield MoraleRolled(
            rolled.key, rolled.faces, bool(broken), tuple(f.id for f in tested), tuple(f.id for f in broken)
        )
        for each in broken:
            yield StatusChanged(each.id, each.defeat, "morale")
        if broken:
            yield from conclude(now, "morale")


@event
class SplitOff(Order):
    figure: int
    members: int

    def carry_out(self, now: Now) -> Play[None]:
        if is_on(now, self.figure):
            yield from split(now, self.figure, self.members)


@event
class Deal(Order):
    """A card is played on a figure, out of turn."""

    figure: int
    card: Card

    def carry_out(self, now: Now) -> Play[None]:
        if is_on(now, self.figure):
            yield CardDrawn(self.figure, "", 0, 0, self.card, tuple(sorted(now.state.drawn)))
            effect = yield from effect_of(now, self.figure, self.card, now.state.obeyed)
            yield from suffer(now, self.figure, effect)
