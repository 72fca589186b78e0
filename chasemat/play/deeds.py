"""What the GM has figures do besides run. Each function checks a deed, and makes the command for it."""

from collections.abc import Iterable

from chasemat.core.deeds import MOST_DEEDS, ReadyDeed
from chasemat.core.effects import Damage, Effect
from chasemat.core.errors import ChaseError
from chasemat.core.events import Event, FigureEdited, Intended, StatusChanged
from chasemat.core.reading import values
from chasemat.core.scenario import MOST_FIGURES, MOST_HP, Obstacle, Sheet
from chasemat.core.state import STAND, Figure, State
from chasemat.files.scenario.mount_key import as_mount
from chasemat.play.commands import Edit
from chasemat.play.history import Moment
from chasemat.rules import (
    Carry,
    ConditionEnded,
    Deed,
    Dismount,
    Drop,
    Held,
    Hurt,
    Morale,
    Mount,
    MountHurt,
    Parted,
    SplitOff,
    Stand,
    Struck,
    board_of,
    can_carry,
    mount_of,
)


def _deed(*events: Event) -> Edit:
    return Edit(events, deed=True)


def _in_chase(state: State, figure: int) -> Figure:
    if state.over or not state.figures[figure].in_chase:
        raise ChaseError(f"{state.figures[figure].name} is not in the chase.")
    return state.figures[figure]


def perform(
    state: State,
    figure: int | None,
    deed: ReadyDeed,
    targets: Iterable[int],
    *,
    members: int | None = None,
    works: bool | None = None,
    total: int | None = None,
    at_mounts: bool = False,
) -> Edit:
    """With no figure, it just happens. `members` is how many of a pack it touches.

    `works` and `total` are the result and the damage, where the table has rolled them already.
    """
    targets = tuple(dict.fromkeys(targets))
    for each in targets if figure is None else (figure, *targets):
        _in_chase(state, each)
    if figure is None and deed.trial and not deed.trial.save and works is None:
        raise ChaseError("An attack or a check needs somebody to roll it.")
    order = Deed.of(figure, deed.replace(name=values.name(deed.name)), targets)
    return _deed(order.replace(members=members, works=works, total=total, at_mounts=at_mounts))


def learn(state: State, figure: int, deed: ReadyDeed) -> Edit:
    """Keep a deed with a figure's sheet, in place of any that has its name."""
    sheet = state.figures[figure].sheet
    return _deed(FigureEdited(figure, sheet.replace(deeds=with_deed(sheet.deeds, deed, deed.name))))


def with_deed(deeds: tuple[ReadyDeed, ...], deed: ReadyDeed, was: str) -> tuple[ReadyDeed, ...]:
    """With this one in the place of the one that was so called, or else at the end."""
    names = [each.name for each in deeds]
    if deed.name != was and deed.name in names:
        raise ChaseError(f"Name: it has a deed called {deed.name} already.")
    if was in names:
        return tuple(deed if each.name == was else each for each in deeds)
    if len(deeds) >= MOST_DEEDS:
        raise ChaseError(f"A figure can have at most {MOST_DEEDS} deeds of its own.")
    return (*deeds, deed)


def set_hp(state: State, figure: int, text: str) -> Edit:
    """`text` is the hit points that it has left, or a signed change such as "-5"."""
    target = _in_chase(state, figure)
    left = _hp_left(target, text)
    events: list[Event] = [Hurt(figure, (target.sheet.hp or 0) - left)]
    if not left and target.members > 1:
        events.append(Struck(figure, 1))
    elif not left:
        events.append(StatusChanged(figure, target.defeat, "down"))
    return Edit(tuple(events))


def set_mount_hp(state: State, figure: int, text: str) -> Edit:
    """As `set_hp`, for what the figure rides. At 0 it goes down, as if a deed had done that."""
    mount = mount_of(_in_chase(state, figure))
    if left := _hp_left(mount, text):
        return _deed(MountHurt(figure, (mount.sheet.hp or 0) - left))
    return perform(
        state,
        None,
        ReadyDeed("other", "Wounds", Effect(damage=Damage(plus=mount.hp or 1))),
        [figure],
        members=1,
        at_mounts=True,
    )


def _hp_left(target: Figure, text: str) -> int:
    most, left = target.sheet.hp, target.hp
    if most is None or left is None:
        raise ChaseError(f"{target.name} has no hit points on its sheet.")
    if values.is_signed(text):
        return max(0, min(most, left + values.whole_number(text, -MOST_HP, MOST_HP)))
    return values.whole_number(text, 0, most)


def drop(state: State, figure: int, obstacle: Obstacle, *, free: bool = False) -> Edit:
    _in_chase(state, figure)
    return _deed(Drop(figure, obstacle.replace(at=0), free))


def carry(state: State, figure: int, passengers: Iterable[int], movement: float | None = None) -> Edit:
    """`movement` is in points; None is the carrier's own."""
    carrier, passengers = _in_chase(state, figure), tuple(passengers)
    for passenger in passengers:
        if state.figures[passenger].sheet.mount:
            raise ChaseError(f"{state.figures[passenger].name} is mounted, and must dismount to be carried.")
        if not can_carry(board_of(state.scenario), carrier, _in_chase(state, passenger)):
            raise ChaseError(
                f"{carrier.name} cannot carry {state.figures[passenger].name}: "
                "they must be running together on the same side, and both be in sight or both out of it."
            )
    return _deed(Carry(figure, passengers, movement))


def part(figure: int) -> Edit:
    return _deed(Parted(figure))


def mount(state: State, figures: Iterable[int], sheet: Sheet | None = None) -> Edit:
    """Each gets a mount like `sheet`. With none, each takes the mount that it had left."""
    riders = [_in_chase(state, each) for each in figures]
    for rider in riders:
        if rider.status == "hiding":
            raise ChaseError(f"{rider.name} cannot mount while hiding.")
    return _deed(Mount(tuple(each.id for each in riders), sheet and as_mount(sheet)))


def dismount(state: State, figures: Iterable[int]) -> Edit:
    return _deed(Dismount(tuple(_in_chase(state, each).id for each in figures)))


def stand(state: State, figure: int) -> Edit:
    _in_chase(state, figure)
    return _deed(Stand(figure))


def intend(state: State, figures: Iterable[int], intent: str) -> Edit:
    """Give each of these figures one of the rule set's intents."""
    ids = [_in_chase(state, each).id for each in figures]
    return _deed(*(Stand(each) if intent == STAND else Intended(each, intent or None) for each in ids))


def give_up(state: State, figures: Iterable[int]) -> Edit:
    """Pursuers turn back, and a quarry is caught."""
    leaving = [_in_chase(state, each) for each in figures]
    return _deed(*(StatusChanged(each.id, each.defeat, "ruled") for each in leaving))


def roll_morale(state: State, figures: Iterable[int], usual: int = 7) -> Edit:
    tested = tuple(each for each in figures if state.figures[each].in_chase)
    if state.over or not tested:
        raise ChaseError("None of those is in the chase.")
    return _deed(Morale(tested, usual))


def split(state: State, pack: int, members: int) -> Edit:
    _check_members(_in_chase(state, pack), members)
    if len(state.figures) >= MOST_FIGURES:
        raise ChaseError(f"A chase holds at most {MOST_FIGURES} figures.")
    return _deed(SplitOff(pack, members))


def strike(state: State, pack: int, members: int) -> Edit:
    _check_members(_in_chase(state, pack), members)
    return _deed(Struck(pack, members))


def _check_members(pack: Figure, members: int) -> None:
    if not 0 < members < pack.members:
        raise ChaseError(f"{pack.name} has {pack.members}, and at least one must stay.")


def end_condition(figure: int, name: str) -> Edit:
    return _deed(ConditionEnded(figure, name))


def set_free(figure: int) -> Edit:
    return _deed(Held(figure, 0))


def recent(moment: Moment, most: int = 4, shows_secrets: bool = True) -> list[Deed | Drop]:
    """The last few different deeds, the latest first. The table is shown only those done in full view."""
    found: dict[str, Deed | Drop] = {}
    for each in moment.back():
        for event in each.step.events[: each.step.given]:
            if isinstance(event, Deed | Drop) and (shows_secrets or _in_view(event, each.state)):
                found.setdefault(event.name if isinstance(event, Deed) else event.obstacle.name, event)
        if len(found) >= most:
            break
    return list(found.values())[:most]


def _in_view(deed: Deed | Drop, state: State) -> bool:
    if deed.figure is None or not state.figures[deed.figure].in_view:
        return False
    return isinstance(deed, Drop) or all(state.figures[each].seen for each in deed.targets)
