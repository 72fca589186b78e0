"""Where the ways lie on the plain mat. The road parts into rows, with the main route among them."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from chasemat.core.maps import Dot
from chasemat.core.scenario import Place, Span, Way, Zone
from chasemat.core.state import State

FORK = "\n"  # the name of the wrong turning at a random fork, which no way can have
_BEND = 0.15  # of the mat's width, over which a way draws away from the main route
_EARLY = 0.4  # of that bend lies before the split, so that the roads have parted soon after it
_VERGE = 0.042  # of the mat's height, above the top way
_LOWER_VERGE = 0.055  # below the lowest, where the gap is written

Band = tuple[float, float]  # the top and the foot of a road, in pixels from the top of the mat


class Branch(NamedTuple):
    """A way as the mat draws it."""

    name: str
    span: Span
    land: Zone
    path: tuple[Dot, ...] = ()
    row: int = 0  # counted from the main route's, and negative above it
    above: int = 0  # the rows on each side of the main route, here
    below: int = 0

    @classmethod
    def of(cls, way: Way) -> "Branch":
        return cls(way.name, way.span, way.land.replace(known=False), way.path)

    def holds(self, column: float) -> bool:
        return self.span.start < column < self.span.end

    def overlaps(self, other: "Branch") -> bool:
        return self.span.start < other.span.end and other.span.start < self.span.end


@lru_cache(maxsize=8)
def in_rows(branches: tuple[Branch, ...]) -> tuple[Branch, ...]:
    """Each takes the nearest free row in turn, so a new way moves no other. A given side is kept."""
    placed: list[Branch] = []
    for branch in branches:
        taken = {each.row for each in placed if each.overlaps(branch)}
        rows = (far * side for far in count(1) for side in ((branch.row,) if branch.row else (-1, 1)))
        placed.append(branch._replace(row=next(row for row in rows if row not in taken)))
    clusters: list[list[Branch]] = []
    for branch in sorted(placed, key=lambda each: each.span[:2]):
        if not clusters or not any(each.overlaps(branch) for each in clusters[-1]):
            clusters.append([])
        clusters[-1].append(branch)
    return tuple(
        each._replace(above=max(0, *(-b.row for b in cluster)), below=max(0, *(b.row for b in cluster)))
        for cluster in clusters
        for each in cluster
    )


def place_of(state: State, column: float, name: str | None) -> Place:
    """The place that is drawn nearest to a column, on that way or on the main route."""
    return Place(way.span.beside(column), name) if (way := state.way(name)) else Place(round(column))


def column_along(way: Way | None, at: float) -> float:
    """The column that a count of spaces along a way comes to. Beyond either end, it is on the main route."""
    if way is None or at <= way.start:
        return at
    beyond = at - way.start - way.length
    return way.end + beyond if beyond >= 0 else way.span.level(at)


def way_at(branches: Iterable[Branch], taken: Sequence[str], column: float) -> str | None:
    """Which of the ways that a figure has taken it is on at this column."""
    if not taken:
        return None
    return next((each.name for each in branches if each.name in taken and each.holds(column)), None)


class Rows:
    """The rows of some ways, on a mat of this height and so many spaces across."""

    def __init__(self, branches: Sequence[Branch], height: int, road: Band, spaces: float) -> None:
        self.branches, self._height, self._road = branches, height, road
        self._rows = [
            (
                each,
                min(spaces * _BEND, (each.span.end - each.span.start) * 0.6),
                self.row(each),
                self.row(each, 0),
            )
            for each in branches
        ]
        # Between these columns no road changes its width, unless it is bending there.
        bends = [
            pair
            for each, bend, _, _ in self._rows
            for pair in (
                (each.span.start, each.span.start + bend * (1 - _EARLY)),
                (each.span.end - bend * (1 - _EARLY), each.span.end),
            )
        ]
        self._edges = sorted({edge for pair in bends for edge in pair})
        self._bending = {
            stretch
            for pair in bends
            for stretch in range(*(bisect_right(self._edges, edge) for edge in pair))
        }
        self._straight: dict[tuple[int, str | None], Band] = {}

    def row(self, branch: Branch, row: int | None = None) -> Band:
        """Its own, or another of those beside it."""
        rows, height = 1 + branch.above + branch.below, self._height
        top = height * _VERGE if branch.above else self._road[0]
        foot = height * (1 - _LOWER_VERGE) if branch.below else self._road[1]
        between = height * min(0.14, 0.3 / rows)
        each = (foot - top + between) / rows
        top += each * (branch.above + (branch.row if row is None else row))
        return top, top + each - between

    def painted(self, column: float) -> tuple[Band, list[tuple[Branch, Band, float]]]:
        """The main route's band at a column, and each way's with how far it has drawn away, from 0 to 1."""
        (top, foot), ways = self._road, []
        for branch, bend, own, main in self._rows:
            if away := _eased(_inside(branch, column) / bend + _EARLY):
                if branch.row < 0:
                    top, was = max(top, _mix(self._road[0], main[0], away)), self._road[0]
                else:
                    foot, was = min(foot, _mix(self._road[1], main[1], away)), self._road[1] - own[1] + own[0]
                start = _mix(was, own[0], away)
                ways.append((branch, (start, start + own[1] - own[0]), away))
        return (top, foot), ways

    def band(self, column: float, way: str | None) -> Band:
        """Where figures run. They have the whole road up to a split, and then turn off it."""
        if (stretch := bisect_right(self._edges, column)) in self._bending:
            return self._band(column, way)
        if (stretch, way) not in self._straight:
            self._straight[stretch, way] = self._band(column, way)
        return self._straight[stretch, way]

    def _band(self, column: float, way: str | None) -> Band:
        (top, foot), turning = self._road, None
        for branch, bend, own, main in self._rows:
            if (inside := _inside(branch, column)) > 0:
                turned = _eased(inside / (bend * 0.3))
                if branch.row < 0:
                    top = max(top, _mix(self._road[0], main[0], turned))
                else:
                    foot = min(foot, _mix(self._road[1], main[1], turned))
                if branch.name == way:
                    turning = branch, own, turned, _eased(inside / bend + _EARLY)
        if not turning:
            return top, foot
        branch, own, turned, away = turning
        was = self._road[0] if branch.row < 0 else self._road[1] - own[1] + own[0]
        start = _mix(was, own[0], away)
        return _mix(self._road[0], start, turned), _mix(self._road[1], start + own[1] - own[0], turned)


def near(branches: Iterable[Branch], first: float, final: float, spaces: float) -> tuple[Branch, ...]:
    """Those that change the road between two columns."""
    reach = spaces * _BEND * _EARLY + 1
    return tuple(
        each for each in branches if each.span.start - reach < final and first < each.span.end + reach
    )


def _inside(branch: Branch, column: float) -> float:
    """How far the column is from the nearer of its ends."""
    return min(column - branch.span.start, branch.span.end - column)


def _eased(share: float) -> float:
    return 0 if share <= 0 else 1 if share >= 1 else share * share * (3 - 2 * share)


def _mix(first: float, second: float, share: float) -> float:
    return first + (second - first) * share
