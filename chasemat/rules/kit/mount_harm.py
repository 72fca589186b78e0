"""A mount's own hit points: damage from deeds that are aimed at it, and from obstacles underfoot."""

from chasemat.core.effects import Effect
from chasemat.core.events import event
from chasemat.core.scenario import Obstacle
from chasemat.core.state import Figure, State
from chasemat.rules.kit.harm import HARM_WORDS, Hurt, harm_badges, hp_words, roll_damage, spread
from chasemat.rules.kit.mounts import (
    MOUNT_SEEMS,
    MOUNT_WOUNDS,
    OTHER_MOUNTS_WOUNDS,
    leave_the_saddle,
    mount_of,
)
from chasemat.rules.kit.packs import split
from chasemat.rules.protocol import Now, Play
from chasemat.rules.told import Context, Mark, Told


@event
class MountHurt(Hurt):
    """`figure` is the rider."""

    def apply(self, state: State) -> State:
        others = self._others_after(OTHER_MOUNTS_WOUNDS.of(state.figures[self.figure]))
        state = OTHER_MOUNTS_WOUNDS.set(state, others, self.figure)
        return MOUNT_SEEMS.set(MOUNT_WOUNDS.set(state, self.wounds, self.figure), self.seems, self.figure)

    def victim(self, state: State) -> Figure:
        return mount_of(state.figures[self.figure])

    def tell(self, context: Context) -> Told:
        """The mark stands beside the rider's name, so it says whose the wound is."""
        told = super().tell(context)
        chorus = told.chorus.replace(
            "{}", "The mounts of {}" if told.chorus.startswith("{}") else "the mounts of {}"
        )
        told = told.replace(chorus=chorus)
        return told.replace(mark=told.mark and told.mark.replace(word=f"Mount {told.mark.word.lower()}"))


def hurt_mount(now: Now, blow: Hurt, members: int = 1) -> Play[None]:
    """`blow` is a `MountHurt`. In a pack, those whose mounts go down become a figure of their own."""
    if not blow.amount:
        return
    mount = blow.victim(now.state)
    after, fallen = spread(mount, blow.amount, members)
    yield blow.replace(wounds=after[0], others=after[1:] or None, blow=True)
    if fallen:
        unhorsed = yield from split(now, mount.id, fallen)
        yield from leave_the_saddle(now, unhorsed, "down")
        if unhorsed != mount.id:
            worst, *others = after[fallen:] or (0,)
            yield MountHurt(mount.id, worst, others=tuple(others))


def underfoot(now: Now, figure: Figure, obstacle: Obstacle, effect: Effect) -> Play[Effect]:
    """An obstacle on the ground hurts the mount, unless it throws the rider. Returns what is left."""
    damage = effect.damage
    if not (damage and figure.sheet.mount) or obstacle.hinders_fliers or effect.thrown:
        return effect
    total = yield from roll_damage(now, figure.id, figure.id, damage)
    yield from hurt_mount(now, MountHurt(figure.id, 0, amount=total // 2 if damage.half else total))
    return effect.replace(damage=None)


def mount_badges(figure: Figure) -> list[Mark]:
    if not figure.sheet.mount:
        return []
    return [mark.replace(glyph="horse") for mark in harm_badges(mount_of(figure))]


def mount_lines(figure: Figure) -> list[str]:
    """For a rider's tip."""
    if not figure.sheet.mount:
        return []
    mount, rides = mount_of(figure), f"Rides {figure.sheet.mount.name}"
    if mount.hp is not None:
        return [f"{rides}, which has {hp_words(mount)}"]
    if mount.wounds:
        return [f"{rides}, which has taken {mount.wounds} damage"]
    return [f"{rides}, which is {HARM_WORDS[mount.harm]}" if mount.harm else rides]
