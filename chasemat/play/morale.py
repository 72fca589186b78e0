"""When the GM is offered a morale roll: at a side's first loss, and when half of it is down."""

from functools import lru_cache
from typing import NamedTuple, get_args

from chasemat.core.scenario import Side
from chasemat.core.state import head_count
from chasemat.play.history import Moment
from chasemat.rules import Morale, Struck

_FEARLESS = 12
_REASONS = ("", "first loss", "half are down")


class Due(NamedTuple):
    figures: tuple[int, ...]  # those of one side who have a morale that can break
    reason: str


@lru_cache(maxsize=1)
def morale_due(moment: Moment) -> Due | None:
    """The offer stands until that side's morale is rolled, or the next round begins."""
    state = moment.state
    for side in () if state.over or state.orders else get_args(Side):
        tested = tuple(f.id for f in state.in_chase(side) if (f.sheet.morale or _FEARLESS) < _FEARLESS)
        if not tested or not (shaken := _shaken(moment, side)):
            continue
        for since in moment.back():
            rolled = any(isinstance(e, Morale) and set(e.figures) & set(tested) for e in since.step.events)
            if rolled or since.state.round < state.round:
                break
        if shaken > _shaken(since, side):
            return Due(tested, _REASONS[shaken])
    return None


def _shaken(moment: Moment, side: Side) -> int:
    """The place in `_REASONS` of what the side has come to. Each member of a pack counts."""
    figures = {f.id: f for f in moment.state.figures.values() if f.side == side}
    events = (event for each in moment.back() for event in each.step.events)
    struck = sum(event.members for event in events if isinstance(event, Struck) and event.figure in figures)
    fallen = (
        f
        for f in figures.values()
        if f.how in ("stopped", "down") or (f.status, f.how) == ("caught", "contact")
    )
    down, everybody = (
        struck + head_count(fallen),
        struck + head_count(figures.values()),
    )
    return 0 if not down else 1 if 2 * down < everybody else 2
