"""A path that is drawn on a map, as a line that can be measured and followed."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from math import atan2, degrees, dist

MOST_POINTS = 500  # of one path
_CORNER = 0.012  # of the picture's width: how far before a corner a runner begins to turn

Dot = tuple[float, float]


class Line:
    """Its lengths are in widths of the picture, down as well as across."""

    def __init__(self, dots: Sequence[Dot]) -> None:
        self.dots = [dot for dot, _ in groupby(dots)]
        self._reached = [0.0, *accumulate(dist(*leg) for leg in pairwise(self.dots))]
        self.length = self._reached[-1]

    @classmethod
    def of(cls, path: Sequence[Dot], aspect: float) -> "Line":
        """`path` is in per cent of a picture whose height is `aspect` times its width."""
        return cls([(across / 100, down / 100 * aspect) for across, down in path])

    def rounded(self) -> "Line":
        """With a tight curve at each corner, which keeps to the street."""
        return Line([self.dots[0], *_curves(self.dots), self.dots[-1]])

    def at(self, share: float) -> tuple[float, float, float]:
        """The point so far along it, and its heading there in degrees clockwise from the right."""
        if not self.length:
            return *self.dots[0], 0
        reach = min(1, max(0, share)) * self.length
        leg = min(len(self.dots) - 1, bisect_right(self._reached, reach))
        (x, y), (to_x, to_y) = self.dots[leg - 1], self.dots[leg]
        part = (reach - self._reached[leg - 1]) / (self._reached[leg] - self._reached[leg - 1] or 1)
        return x + (to_x - x) * part, y + (to_y - y) * part, degrees(atan2(to_y - y, to_x - x))

    def nearest(self, dot: Dot) -> tuple[float, float]:
        """The share of the line at which it comes nearest to this point, and how near that is."""
        best = dist(dot, self.dots[0]), 0.0
        for ((x, y), (to_x, to_y)), reached in zip(pairwise(self.dots), self._reached, strict=False):
            length = dist((x, y), (to_x, to_y))
            along = min(length, max(0, ((dot[0] - x) * (to_x - x) + (dot[1] - y) * (to_y - y)) / length))
            foot = _towards((x, y), (to_x, to_y), along / length)
            best = min(best, (dist(dot, foot), (reached + along) / self.length))
        return best[1], best[0]


def _towards(start: Dot, end: Dot, share: float) -> Dot:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _curves(dots: Sequence[Dot]) -> Iterator[Dot]:
    for before, corner, after in zip(dots, dots[1:], dots[2:], strict=False):
        start, end = (_towards(corner, to, min(0.45, _CORNER / dist(corner, to))) for to in (before, after))
        for share in (0, 0.25, 0.5, 0.75, 1):
            yield _towards(_towards(start, corner, share), _towards(corner, end, share), share)
