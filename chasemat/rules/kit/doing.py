"""Carrying out a shot, a spell or the like: its cost, its rolls, and what it does to each target."""

from chasemat.core.deeds import Cost, DeedKind, ReadyDeed, Trial
from chasemat.core.effects import NOTHING, Damage, Effect
from chasemat.core.events import event
from chasemat.rules.kit.deed_events import Did
from chasemat.rules.kit.deeds import Order
from chasemat.rules.kit.effects import is_on, out_of_turn, suffer
from chasemat.rules.kit.harm import Hurt, hurt, put_out, roll_damage
from chasemat.rules.kit.mount_harm import MountHurt, hurt_mount
from chasemat.rules.kit.mounts import leave_the_saddle, lost_its_mount
from chasemat.rules.kit.packs import Struck, split
from chasemat.rules.kit.trials import ATTEMPT, RESIST, attack, passes
from chasemat.rules.protocol import Now, Play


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
    at_mounts: bool = False  # it is aimed at the mount of each target that has one

    @classmethod
    def of(cls, figure: int | None, deed: ReadyDeed, targets: tuple[int, ...]) -> "Deed":
        plain = cls(figure, deed.name, deed.kind, targets, deed.effect, free=deed.cost == "nothing")
        return plain.replace(cost=deed.cost, trial=deed.trial, otherwise=deed.otherwise, leaves=deed.leaves)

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
            shown, tested = self.effect.replace(damage=None), bool(trial or self.effect.damage)
            yield Did(self.figure, self.name, self.kind, targets, shown, tested, self.at_mounts)
            if not self.free:
                yield from now.rules.charge(now, self.figure, self.name, self.cost)
            if trial and trial.check:
                works = yield from passes(now, self.figure, trial.check, ATTEMPT, self.name, self.works)
        shifted: set[int] = set()  # those who move as one gain or lose ground only once
        totals: dict[Damage, int] = {}  # one roll of damage serves all the targets, unless each is attacked
        for target in targets:
            if not is_on(now, target):
                continue
            figure, doubled = now.state.figures[target], False
            at_mount = self.at_mounts and figure.sheet.mount is not None
            if trial and trial.attack is not None and self.figure is not None:
                doer, bonus = now.state.figures[self.figure], trial.attack
                roll = yield from attack(now, doer, figure, self.name, self.kind, bonus, self.works, at_mount)
                game = now.rules.KEYS.game_of(now.state.scenario)
                works, totals = bool(roll.passed), {}
                doubled = game.doubles_dice and roll.natural == roll.method.sides
            elif trial and trial.save:
                ruled = None if self.works is None else not self.works
                works = not (yield from passes(now, target, trial.save, RESIST, self.name, ruled, at_mount))
            effect = self.effect if works else self.otherwise
            if effect.damage and doubled:
                effect = effect.replace(damage=effect.damage.replace(dice=2 * effect.damage.dice))
            amount = (yield from self._damage(now, target, effect.damage, totals)) if effect.damage else 0
            effect = out_of_turn(effect).replace(damage=None)
            if at_mount and (amount or effect.out):
                yield from self._touch_mount(now, target, amount, effect.out)
                if effect.out or lost_its_mount(now, figure):  # The rest was for a mount that still stands.
                    continue
                amount = 0
            if at_mount and (condition := effect.condition) and condition.moves:
                effect = effect.replace(
                    condition=condition.replace(name=f"{condition.name} (mount)", of_mount=True)
                )
            yield from self._touch(now, target, effect, amount, shifted)

    def _damage(self, now: Now, target: int, damage: Damage, totals: dict[Damage, int]) -> Play[int]:
        whole, roller = damage.replace(half=False), target if self.figure is None else self.figure
        if self.total is not None:
            totals[whole] = self.total
        elif whole not in totals:
            totals[whole] = yield from roll_damage(now, roller, target, whole, self.name)
        return totals[whole] // 2 if damage.half else totals[whole]

    def _touch_mount(self, now: Now, target: int, amount: int, out: bool) -> Play[None]:
        """Damage and being put out are the mount's alone."""
        members = self.members or now.state.figures[target].members
        if out:
            target = yield from split(now, target, members)
        yield from hurt_mount(now, self._blow(target, amount, MountHurt), 1 if out else members)
        if out and now.state.figures[target].sheet.mount:
            yield from leave_the_saddle(now, target, "down")

    def _blow(self, target: int, amount: int, kind: type[Hurt] = Hurt) -> Hurt:
        return kind(target, 0, amount=amount, by=self.figure, deed=self.name, kind=self.kind)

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
        if touched == first:  # a passenger does not fall back
            effect = now.rules.with_cost_of_waiting(effect)
        if effect.condition and (self.trial or self.leaves):
            again = self.trial.again if self.trial else ()
            effect = effect.replace(condition=effect.condition.replace(again=again, leaves=self.leaves))
        early = Effect(gain=effect.gain, lose=effect.lose, fatigue=effect.fatigue)
        yield from suffer(now, touched, early)
        if is_on(now, touched):
            yield from hurt(now, self._blow(touched, amount), members)
        if effect.out and is_on(now, touched):
            why = self.leaves or ("Shot down" if self.kind == "shot" else self.name)
            yield from put_out(now, now.state.figures[touched], why=why)
        yield from suffer(now, touched, effect.replace(gain=0, lose=0, fatigue=0))
