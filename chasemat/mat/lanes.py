"""Spreads the figures across the road, so that no token or name hides another."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from chasemat.core.scenario import Sheet
from chasemat.core.state import Figure
from chasemat.mat import lettering
from chasemat.mat.layout import Layout
from chasemat.mat.tokens import number_of

MOST_LANES = 12  # more would leave no room for a name that reads from across the room
_MOST_NAMED = 24


class Fit(NamedTuple):
    """Sizes in pixels, for this many figures on this road."""

    lanes: int
    token: int
    text: int  # of names
    small: int  # of the words beside them
    name_room: int
    below: bool  # names go under their tokens, not beside them
    crowded: bool  # figures share lanes
    thronged: bool  # and numbered twins go by their number alone

    def name(self, sheet: Sheet) -> str:
        return (self.thronged and number_of(sheet)) or sheet.name


class Placing(NamedTuple):
    lane: float  # from 0 at the top of the road to 1 at its foot
    shift: int = 0  # pixels along the road, when its own space is full
    side: int = -1  # where its name goes: -1 behind, 1 ahead, 0 nowhere


def fit_for(count: int, layout: Layout) -> Fit:
    px = layout.px
    lanes = max(3, min(count, MOST_LANES))
    lane = layout.road.height / lanes
    below = lane >= px(104)
    text = px(28 if lane >= px(130) else 24 if count <= 8 else lettering.SMALLEST)
    small = max(px(lettering.SMALLEST), text - px(2))
    token = min(px(100), lane - (text * 1.6 if below else px(2)))
    room = px(170) if count > lanes else 11 * text
    return Fit(lanes, max(4, int(token)), text, small, room, below, count > lanes, count > _MOST_NAMED)


def arrange(figures: Sequence[Figure], xs: Sequence[float], fit: Fit, width: int) -> list[Placing]:
    """Each keeps a lane to itself while there are enough. A crowd is packed as tightly as may be."""
    if not fit.crowded:
        first = (fit.lanes - len(figures)) / 2
        return [Placing((first + n + 0.5) / fit.lanes, 0, _usual_side(f)) for n, f in enumerate(figures)]

    taken = [[(-inf, 0.0), (float(width), inf)] for _ in range(fit.lanes)]
    placings = []
    for number, (figure, x) in enumerate(zip(figures, xs, strict=True)):
        plate = (
            min(fit.name_room, lettering.width(fit.name(figure.sheet), fit.text, True)) + 3 * fit.text
        )  # with a mark
        if not 0 <= x <= width:  # an edge marker, which gives a distance too
            x, plate = min(width - fit.token * 0.75, max(fit.token * 0.75, x)), plate + 9 * fit.text
        lanes = sorted(range(fit.lanes), key=lambda lane: abs(lane - number % fit.lanes))
        half = fit.token * 0.7
        choices = ((lane, *way) for way in _ways(figure, 2 * half, width) for lane in lanes)
        for lane, shift, side in choices:
            start, end = x + shift - half - plate * (side < 0), x + shift + half + plate * (side > 0)
            if all(end <= begins or ends <= start + 1 for begins, ends in taken[lane]):
                break
        taken[lane].append((start, end))
        placings.append(Placing((lane + 0.5) / fit.lanes, round(shift), side))
    return placings


def _usual_side(figure: Figure) -> int:
    """Names point away from the gap, which is what everyone is looking at."""
    return 1 if figure.side == "fleeing" else -1


def _ways(figure: Figure, step: float, width: int) -> Iterator[tuple[float, int]]:
    """Shifts and name sides to try, best first. The last resort is a token with no name."""
    side = _usual_side(figure)
    shifts = [0.0, *(way * steps * step for steps in range(1, int(width / step)) for way in (side, -side))]
    for shift in shifts:
        yield from ((shift, side), (shift, -side))
    for shift in shifts:
        yield shift, 0
