"""The GM's orders: deeds, morale and cards played by hand.

An order is an edit that only joins a queue. The rules then carry it out as a step of its own, so it can ask
for a roll, and it is carried out afresh if an earlier die is changed.
"""

from itertools import count

from chasemat.boards.runs import along
from chasemat.core.cards import Card
from chasemat.core.deeds import Cost, DeedKind, ReadyDeed, Trial
from chasemat.core.effects import NOTHING, Damage, Effect
from chasemat.core.events import Event, Intended, StatusChanged, event
from chasemat.core.prompts import Roll, Rolled
from chasemat.core.scenario import Obstacle
from chasemat.core.state import STAND, Figure, State, other_side
from chasemat.rules.kit.contact import conclude
from chasemat.rules.kit.deck import effect_of
from chasemat.rules.kit.deed_events import Did, Dropped, Joined, MoraleRolled
from chasemat.rules.kit.effects import is_on, out_of_turn, standing_still, suffer
from chasemat.rules.kit.events import CardDrawn
from chasemat.rules.kit.harm import Hurt, hurt, put_out, roll_damage
from chasemat.rules.kit.packs import Struck, split
from chasemat.rules.kit.trials import ATTEMPT, RESIST, attack, passes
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
class Deed(Order):
    """A shot, a spell or anything else. The fields from `cost` to `leaves` are those of a `ReadyDeed`."""

    figure: int | None  # None if nobody does it, and it just happens
    name: str
    kind: DeedKind = "other"
    targets: tuple[int, ...] = ()
    effect: Effect = NOTHING
    free: bool = False  # its cost is waived
    members: int | None = None  # how many of each pack it touches; None is all
    cost: Cost = "action"
    trial: Trial | None = None
    otherwise: Effect = NOTHING
    leaves: str = ""
    works: bool | None = None  # as the table has rolled it already; None has the trial rolled
    total: int | None = None  # of its damage, if the table has rolled that too

    def ready(self, helps: bool) -> ReadyDeed:
        """The same deed, to be done again."""
        count, cost = self.members or len(self.targets), "nothing" if self.free else self.cost
        return ReadyDeed(
            self.kind, self.name, self.effect, helps, count, cost, self.trial, self.otherwise, self.leaves
        )

    def carry_out(self, now: Now) -> Play[None]:
        targets = tuple(each for each in self.targets if is_on(now, each))
        trial, works = self.trial, self.works is not False
        if self.figure is not None:
            if not is_on(now, self.figure):
                return
            shown = self.effect.replace(damage=None)
            yield Did(self.figure, self.name, self.kind, targets, shown, bool(trial or self.effect.damage))
            if not self.free:
                yield from now.rules.charge(now, self.figure, self.name, self.cost)
            if trial and trial.check:
                works = yield from passes(now, self.figure, trial.check, ATTEMPT, self.name, self.works)
        shifted: set[int] = set()  # those who move as one gain or lose ground only once
        totals: dict[Damage, int] = {}  # one roll of damage serves all the targets, unless each is attacked
        for target in targets:
            if not is_on(now, target):
                continue
            doubled = False
            if trial and trial.attack is not None and self.figure is not None:
                doer, figure = now.state.figures[self.figure], now.state.figures[target]
                roll = yield from attack(now, doer, figure, self.name, self.kind, trial, self.works)
                game = now.rules.KEYS.game_of(now.state.scenario)
                works, totals, doubled = bool(roll.passed), {}, game.doubles_dice and roll.face == 20
            elif trial and trial.save:
                ruled = None if self.works is None else not self.works
                works = not (yield from passes(now, target, trial.save, RESIST, self.name, ruled))
            effect = self.effect if works else self.otherwise
            if effect.damage and doubled:
                effect = effect.replace(damage=effect.damage.replace(dice=2 * effect.damage.dice))
            amount = (yield from self._damage(now, target, effect.damage, totals)) if effect.damage else 0
            yield from self._touch(now, target, out_of_turn(effect).replace(damage=None), amount, shifted)

    def _damage(self, now: Now, target: int, damage: Damage, totals: dict[Damage, int]) -> Play[int]:
        whole, roller = damage.replace(half=False), target if self.figure is None else self.figure
        if self.total is not None:
            totals[whole] = self.total
        elif whole not in totals:
            totals[whole] = yield from roll_damage(now, roller, target, whole, self.name)
        return totals[whole] // 2 if damage.half else totals[whole]

    def _touch(self, now: Now, target: int, effect: Effect, amount: int, shifted: set[int]) -> Play[None]:
        members = self.members or now.state.figures[target].members
        if effect.out and members < now.state.figures[target].members:
            yield Struck(target, members)
            return
        touched = target if effect == NOTHING else (yield from split(now, target, members))
        first = now.state.team(touched)[0]
        if first in shifted:
            effect = effect.replace(gain=0, lose=0)
        shifted.add(first)
        if touched == first and now.board.keeps_pace:  # a passenger does not fall back
            effect = standing_still(effect)
        if effect.condition and (self.trial or self.leaves):
            again = self.trial.again if self.trial else ()
            effect = effect.replace(condition=effect.condition.replace(again=again, leaves=self.leaves))
        early = Effect(gain=effect.gain, lose=effect.lose, fatigue=effect.fatigue)
        yield from suffer(now, touched, early)
        if is_on(now, touched):
            blow = Hurt(touched, 0, amount=amount, by=self.figure, deed=self.name, kind=self.kind)
            yield from hurt(now, blow, members)
        if effect.out and is_on(now, touched):
            why = self.leaves or ("Shot down" if self.kind == "shot" else self.name)
            yield from put_out(now, now.state.figures[touched], why=why)
        yield from suffer(now, touched, effect.replace(gain=0, lose=0, fatigue=0))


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
            passengers = tuple(
                n for n in aboard if n in state.figures and can_carry(carrier, state.figures[n])
            )
            if passengers:
                yield Joined(carrier.id, passengers, self.movement)


def can_carry(carrier: Figure, passenger: Figure) -> bool:
    alike = (carrier.side, carrier.seen, carrier.ahead) == (passenger.side, passenger.seen, passenger.ahead)
    return alike and carrier.id != passenger.id and carrier.status == passenger.status == "running"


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
            yield StatusChanged(each.id, "caught" if each.side == "fleeing" else "lost", "morale")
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
