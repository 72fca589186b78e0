"""The shortest run between two places on a route that parts and meets."""

from bisect import bisect_right
from collections.abc import Sequence

from chasemat.core.scenario import Place, Way


def shortest_run(ways: Sequence[Way], start: Place, end: Place) -> int | None:
    """The fewest steps forward from one place to the other, or None if it cannot be reached."""
    if start.way == end.way and (start.way or not ways):
        return end.at - start.at if end.at >= start.at else None
    steps, first, final = 0, start.at, end.at
    for way in ways:
        if way.name == start.way:
            steps, first = steps + way.start + way.length - start.at, way.end
        if way.name == end.way:
            steps, final = steps + end.at - way.start, way.start
    return steps + final - first - _most_saved(ways, first, final) if final >= first else None


def _most_saved(ways: Sequence[Way], first: int, final: int) -> int:
    """The steps that the best chain of short cuts saves between two places on the main route."""
    ends, saved = [first], [0]  # the most that can be saved up to each of these places
    for end, start, length in sorted(
        (w.end, w.start, w.length) for w in ways if first <= w.start and w.end <= final
    ):
        saved.append(max(saved[-1], saved[bisect_right(ends, start) - 1] + end - start - length))
        ends.append(end)
    return saved[-1]
