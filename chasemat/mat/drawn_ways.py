"""Turning a line that the GM has drawn on a map into a way, whose places and length the rules can use."""

from collections.abc import Sequence
from math import ceil, floor

from chasemat.core.maps import Dot, Line
from chasemat.core.scenario import Way
from chasemat.core.ways import with_obstacles_of
from chasemat.mat.course import Course

_SLACK = 0.25  # of a space: a way that starts so little before one is taken to start at it


def measured(way: Way, path: Sequence[Dot], course: Course) -> Way | None:
    """The way along this path, from the space where it leaves the route to the one where it rejoins it.

    It may be drawn in either direction. It is None if both of its ends are at one place.
    """
    dots = Line.of(path, course.aspect).dots
    first, final = (course.line.nearest(dot)[0] * course.steps for dot in (dots[0], dots[-1]))
    if final < first:
        return measured(way, path[::-1], course)
    if final - first < 1:
        return None
    start, end = course.start + floor(first + _SLACK), course.start + ceil(final - _SLACK)
    line = Line([course.at(start)[:2], *dots, course.at(end)[:2]])
    length = max(2, round(line.length / course.step()))
    land = way.land.replace(start=start)
    return with_obstacles_of(
        way, way.replace(start=start, end=end, length=length, land=land, path=tuple(path))
    )


def in_per_cent(dot: Dot, aspect: float) -> Dot:
    """A point in widths of the picture, as a path holds it."""
    across, down = (round(min(100, max(0, 100 * each)), 1) for each in (dot[0], dot[1] / aspect))
    return across, down
