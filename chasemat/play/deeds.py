"""What the GM has figures do besides run. Each function checks a deed, and makes the command for it."""

from collections.abc import Iterable

from chasemat.core.effects import Effect
from chasemat.core.errors import ChaseError
from chasemat.core.events import Event, Intended, StatusChanged
from chasemat.core.reading import values
from chasemat.core.scenario import MOST_FIGURES, Obstacle, Sheet
from chasemat.core.state import STAND, Figure, State
from chasemat.files.scenario.mount_key import as_mount
from chasemat.play.commands import Edit
from chasemat.play.history import Moment
from chasemat.rules import (
    Carry,
    ConditionEnded,
    Deed,
    DeedKind,
    Dismount,
    Drop,
    Held,
    Morale,
    Mount,
    Parted,
    SplitOff,
    Stand,
    Struck,
    can_carry,
)


def _deed(*events: Event) -> Edit:
    return Edit(events, deed=True)


def _in_chase(state: State, figure: int) -> Figure:
    if state.over or not state.figures[figure].in_chase:
        raise ChaseError(f"{state.figures[figure].name} is not in the chase.")
    return state.figures[figure]


def do(
    state: State,
    figure: int | None,
    name: str,
    kind: DeedKind = "other",
    targets: Iterable[int] = (),
    effect: Effect | None = None,
    *,
    free: bool = False,
    members: int | None = None,
) -> Edit:
    """With no figure, the effect just happens. `members` is how many of a pack it touches."""
    targets = tuple(dict.fromkeys(targets))
    for each in targets if figure is None else (figure, *targets):
        _in_chase(state, each)
    return _deed(Deed(figure, values.name(name), kind, targets, effect or Effect(), free, members))


def drop(state: State, figure: int, obstacle: Obstacle, *, free: bool = False) -> Edit:
    _in_chase(state, figure)
    return _deed(Drop(figure, obstacle.replace(at=0), free))


def carry(state: State, figure: int, passengers: Iterable[int], movement: float | None = None) -> Edit:
    """`movement` is in points; None is the carrier's own."""
    carrier, passengers = _in_chase(state, figure), tuple(passengers)
    for passenger in passengers:
        if not can_carry(carrier, _in_chase(state, passenger)):
            raise ChaseError(
                f"{carrier.name} cannot carry {state.figures[passenger].name}: "
                "they must be running on the same side, and both be in sight or both out of it."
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
    return _deed(
        *(StatusChanged(f.id, "lost" if f.side == "pursuing" else "caught", "ruled") for f in leaving)
    )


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
