"""What a deed does to a mount, which has hit points of its own under its rider."""

from chasemat.core.deeds import DeedKind
from chasemat.core.events import Event, event
from chasemat.core.state import Figure, State
from chasemat.rules.kit.harm import Hurt, doer_of, harm_for_table
from chasemat.rules.kit.mounts import MOUNT_WOUNDS, leave_the_saddle
from chasemat.rules.protocol import Now, Play
from chasemat.rules.told import Context, Highlight, Mark, News, OwnEvent, Told


@event
class MountHurt(OwnEvent):
    """Its fields are those of `Hurt`."""

    figure: int  # the rider
    wounds: int
    amount: int | None
    by: int | None
    deed: str
    kind: DeedKind

    def apply(self, state: State) -> State:
        return MOUNT_WOUNDS.set(state, self.wounds, self.figure)

    def tell(self, context: Context) -> Told:
        mount, left = f"{context.name(self.figure)}'s mount", mount_hp(context.after.figures[self.figure])
        caption = sentence = f"{mount} {'is hurt' if self.amount is None else f'takes {self.amount} damage'}"
        if self.by is not None and self.amount is not None:
            caption = f"{doer_of(self.by, self.deed, self.kind, context)} hits {mount} for {self.amount}"
        return Told(
            self,
            f"{sentence} ({left})." if left else f"{sentence}.",
            figure=self.figure,
            mark=Mark("heart", "Mount hit", "bad"),
            captions=(caption,),
            news=News.BIG,
            highlights=(Highlight("deed", caption),),
            seconds=0.4,
        )


def mount_hp(rider: Figure) -> str:
    """Such as "4 of 13 hit points". Empty if this view has no such number."""
    hp = rider.sheet.mount and rider.sheet.mount.hp
    return f"{max(0, hp - MOUNT_WOUNDS.of(rider))} of {hp} hit points" if hp else ""


def hurt_mount(now: Now, blow: Hurt) -> Play[None]:
    rider = now.state.figures[blow.figure]
    if blow.amount and (mount := rider.sheet.mount):
        wounds = MOUNT_WOUNDS.of(rider) + blow.amount
        yield MountHurt(rider.id, wounds, blow.amount, blow.by, blow.deed, blow.kind)
        if mount.hp and wounds >= mount.hp:
            yield from leave_the_saddle(now, rider.id, "down")


def mount_harm_for_table(event: MountHurt, truth: State, table: State) -> list[Event]:
    """The table is told as much as it would be of the same blow to the rider."""
    blow = Hurt(event.figure, event.wounds, True, event.amount, event.by, event.deed, event.kind)
    told = (each for each in harm_for_table(blow, truth, table) if isinstance(each, Hurt))
    return [MountHurt(each.figure, each.wounds, each.amount, each.by, each.deed, each.kind) for each in told]
