"""A route that follows a path on a map: the spaces that it covers, where they lie, and what is in view."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from chasemat.core.maps import Dot, Line
from chasemat.core.scenario import Map, Zone
from chasemat.mat.branches import Branch
from chasemat.mat.maps import aspect_of

LEAST_TOKEN = 48  # pixels at 1080p
_STREET = 10  # feet: the narrowest that a token has to fit
_USUAL_ACROSS = 200  # feet, of a map with no scale
_IN_VIEW = 100  # feet from the top of the mat to its foot, if the tokens allow
_LARGEST = 3  # widths of the mat


def drawn_feet(map: Map) -> float | None:
    """The length of its path by its own scale, if it has one."""
    return map.across and Line.of(map.path, aspect_of(map)).length * map.across


class Course:
    """A map's path from the space `start`, with the ways that lie along it."""

    def __init__(self, map: Map, start: int, feet: int, branches: Iterable[Branch] = ()) -> None:
        self.map, self.start, self.feet, self.aspect = map, start, feet, aspect_of(map)
        self.line = Line.of(map.path, self.aspect).rounded()
        self.steps = max(1, round((map.length or drawn_feet(map) or _USUAL_ACROSS) / feet))
        self.end = self.last = start + self.steps  # `last` is where another map cuts it short
        self.branches = tuple(
            each for each in branches if each.span.start < self.end and start < each.span.end
        )
        self.ways = {each.name: (each.span, self._line_of(each)) for each in self.branches}

    def _line_of(self, branch: Branch) -> Line:
        """One with no path goes straight, under whatever is in between."""
        start, end = (self.line.at((column - self.start) / self.steps)[:2] for column in branch.span[:2])
        return Line([start, *Line.of(branch.path, self.aspect).dots, end]).rounded()

    def holds(self, column: float) -> bool:
        return (not self.start or self.start <= column) and column <= self.last

    def at(self, column: float, way: str | None = None) -> tuple[float, float, float]:
        """In widths of the picture, with the heading there."""
        if way in self.ways:
            span, line = self.ways[way]
            if span.start < column < span.end:
                return line.at((column - span.start) / (span.end - span.start))
        return self.line.at((column - self.start) / self.steps)

    def step(self, way: str | None = None) -> float:
        """The length of a column, in widths of the picture."""
        if way in self.ways and (found := self.ways[way])[1].length:
            return found[1].length / (found[0].end - found[0].start)
        return self.line.length / self.steps

    @property
    def street(self) -> float:
        """How wide a street is taken to be, in widths of the picture."""
        return max(0.02, _STREET / (self.map.across or _USUAL_ACROSS))

    def scale_for(self, size: tuple[int, int], token: int) -> int:
        """The picture's width on a mat of this size. A token of this size fits the street."""
        least = min(_LARGEST * size[0], max(token / 0.85 / self.street, min(size[0], size[1] / self.aspect)))
        wanted = max(least, min(size[0], size[1] / _IN_VIEW * self.feet / self.step()))
        return round(size[0] if 0.75 * size[0] < wanted < size[0] else wanted)


@lru_cache(maxsize=6)
def courses(zones: tuple[Zone, ...], feet: int, branches: tuple[Branch, ...]) -> tuple[Course, ...]:
    """A path runs on through later zones, unless one has another map."""
    found: list[Course] = []
    before = None
    for zone in zones:
        within = bool(found) and zone.start <= found[-1].last
        if zone.map and zone.map != before and not (within and zone.map == found[-1].map):
            if within:
                found[-1].last = zone.start - 1
            if zone.map.path:
                found.append(Course(zone.map, zone.start, feet, branches))
        before = zone.map
    return tuple(found)


class View(NamedTuple):
    """The part of a map that is on the mat. Its lengths are in pixels."""

    course: Course
    scale: int  # the picture's width
    size: tuple[int, int]  # the mat's
    left: int = 0  # where the mat's corner lies on the picture
    top: int = 0
    way: str | None = None  # the one that the camera is following

    def dot_at(self, point: tuple[float, float]) -> Dot:
        """A point of the mat, in widths of the picture."""
        return (self.left + point[0]) / self.scale, (self.top + point[1]) / self.scale

    @property
    def middle(self) -> Dot:
        return self.dot_at((self.size[0] / 2, self.size[1] / 2))

    def around(self, middle: Dot) -> "View":
        """As near to that as the picture's edges allow, with a little room beyond them for a token."""
        sides, spare = (self.scale, self.scale * self.course.aspect), self.size[1] * 0.04
        left, top = (
            round(
                min(side - room + spare, max(-spare, at * self.scale - room / 2))
                if side > room + 1
                else (side - room) / 2
            )
            for at, side, room in zip(middle, sides, self.size, strict=True)
        )
        return self._replace(left=left, top=top)

    def shows(self, dot: Dot, margin: float) -> bool:
        return all(
            abs(a - b) * self.scale <= side / 2 - margin
            for a, b, side in zip(dot, self.middle, self.size, strict=True)
        )

    def keeping(self, dots: Sequence[Dot], margin: float) -> "View":
        """Moved as little as brings these points into view, or to their middle if they do not all fit."""
        middle = []
        for now, side, along in zip(self.middle, self.size, zip(*dots, strict=True), strict=False):
            half = (side / 2 - margin) / self.scale
            least, most = max(along) - half, min(along) + half
            middle.append(min(most, max(least, now)) if least <= most else (least + most) / 2)
        return self.around((middle[0], middle[1])) if dots else self

    def framing(self, dots: Sequence[Dot], margin: float) -> "View":
        """Around the first of these points, and as many of the others as fit. The earlier matter more."""
        room = [(side - 2 * margin) / self.scale for side in self.size]
        low = high = dots[0]
        for x, y in dots[1:]:
            lower, higher = (min(low[0], x), min(low[1], y)), (max(high[0], x), max(high[1], y))
            if higher[0] - lower[0] <= room[0] and higher[1] - lower[1] <= room[1]:
                low, high = lower, higher
        return self.around(((low[0] + high[0]) / 2, (low[1] + high[1]) / 2))


def view_between(ends: Sequence[tuple[View | None, float]], column: float, share: float) -> View | None:
    """A moving camera follows the path round its corners, and cuts to the next land where the path ends.

    Each of the two `ends` is a view and the column in its middle.
    """
    views = [(view, at) for view, at in ends if view]
    if len(views) == 2 and views[0][0].course.start != views[1][0].course.start:
        views = [(view, at) for view, at in views if view.course.holds(column)][-1:]
    if not views or (len(views) == 1 and not views[0][0].course.holds(column)):
        return None
    last = views[-1][0]
    way = last.way or views[0][0].way
    x, y, _ = last.course.at(column, way)
    for (view, at), weight in zip(views, (1 - share, share) if len(views) == 2 else (1,), strict=True):
        from_x, from_y, _ = last.course.at(at, way)
        x, y = x + (view.middle[0] - from_x) * weight, y + (view.middle[1] - from_y) * weight
    return last.around((x, y))
