"""Spreads the figures across the road, so that no token or name hides another."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from chasemat.core.state import Figure
from chasemat.mat import lettering
from chasemat.mat.layout import Layout
from chasemat.mat.tokens import number_of

MOST_LANES = 12  # more would leave no room for a name that reads from across the room
_MOST_NAMED = 24  # beyond this, numbered twins go by their number alone


class Fit(NamedTuple):
    """Sizes in pixels, for this many figures on this road."""

    lanes: int
    token: int
    text: int  # of names
    small: int  # of the words beside them
    name_room: int
    below: bool  # names go under their tokens, not beside them
    crowded: bool  # figures share lanes


class Berth(NamedTuple):
    lane: float  # from 0 at the top of the road to 1 at its foot
    shift: int = 0  # pixels along the road, when its own space is full
    side: int = -1  # where its name goes: -1 behind, 1 ahead, 0 nowhere


def fit_for(count: int, layout: Layout) -> Fit:
    px = layout.px
    lanes = max(3, min(count, MOST_LANES))
    lane = layout.road.height / lanes
    text = px(24 if count <= 8 else lettering.SMALLEST)
    below = lane >= px(104)
    token = min(px(88), lane - (px(38) if below else px(3)))
    return Fit(
        lanes,
        max(4, int(token)),
        text,
        px(lettering.SMALLEST),
        px(170 if count > lanes else 260),
        below,
        count > lanes,
    )


def arrange(figures: Sequence[Figure], xs: Sequence[float], fit: Fit, width: int) -> list[Berth]:
    """Each keeps a lane to itself while there are enough. A crowd is packed as tightly as may be."""
    if not fit.crowded:
        first = (fit.lanes - len(figures)) / 2
        return [Berth((first + n + 0.5) / fit.lanes, 0, _usual_side(f)) for n, f in enumerate(figures)]

    taken = [[(-inf, 0.0), (float(width), inf)] for _ in range(fit.lanes)]
    berths = []
    for number, (figure, x) in enumerate(zip(figures, xs, strict=True)):
        named = len(figures) <= _MOST_NAMED or not number_of(figure.sheet)
        plate = min(fit.name_room, lettering.width(figure.name, fit.text, True)) + 3 * fit.text  # with a mark
        if not 0 <= x <= width:  # an edge marker, which gives a distance too
            x, plate = min(width - fit.token * 0.75, max(fit.token * 0.75, x)), plate + 9 * fit.text
        lanes = sorted(range(fit.lanes), key=lambda lane: abs(lane - number % fit.lanes))
        half = fit.token * 0.7
        choices = ((lane, *way) for way in _ways(figure, named, 2 * half, width) for lane in lanes)
        for lane, shift, side in choices:
            start, end = x + shift - half - plate * (side < 0), x + shift + half + plate * (side > 0)
            if all(end <= begins or ends <= start + 1 for begins, ends in taken[lane]):
                break
        taken[lane].append((start, end))
        berths.append(Berth((lane + 0.5) / fit.lanes, round(shift), side))
    return berths


def _usual_side(figure: Figure) -> int:
    """Names point away from the gap, which is what everyone is looking at."""
    return 1 if figure.side == "fleeing" else -1


def _ways(figure: Figure, named: bool, step: float, width: int) -> Iterator[tuple[float, int]]:
    """Shifts and name sides to try, best first."""
    side = _usual_side(figure)
    if named:
        yield from ((0, side), (0, -side), (-side * step, -side), (side * step, side))
    for steps in range(int(width / step) + 1):
        yield from ((steps * side * step, 0), (-steps * side * step, 0))
