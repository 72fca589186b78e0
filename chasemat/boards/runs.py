"""Distances on a route that parts and meets: runs, gaps, and the stretches that a move or a look covers."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from chasemat.core.scenario import Place, Way
from chasemat.core.state import Figure, State


class Stretch(NamedTuple):
    """Some spaces of one way, or of the main route, with both ends included."""

    first: int
    final: int
    way: str | None = None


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
    between = ((way.end, way.start, way.length) for way in ways if first <= way.start and way.end <= final)
    for end, start, length in sorted(between):
        saved.append(max(saved[-1], saved[bisect_right(ends, start) - 1] + end - start - length))
        ends.append(end)
    return saved[-1]


def gap_from(state: State, one: Figure, other: Figure) -> int | None:
    """The shortest run to the other. It is negative if that is behind, and None if it is on another way."""
    if not state.ways:
        return other.at - one.at
    if (ahead := shortest_run(state.ways, one.place, other.place)) is not None:
        return ahead
    behind = shortest_run(state.ways, other.place, one.place)
    return None if behind is None else -behind


def along(state: State, figure: Figure, steps: int) -> Place:
    """The place so many steps on from a figure, with no turning off, or so many back the way that it came."""
    if way := state.way(figure.way):
        return way.place(figure.at + steps)
    at = figure.at + steps
    for took in reversed(state.taken):
        way = state.way(took.way) if took.figure == figure.id else None
        if way and at < way.end <= figure.at:
            return way.place(way.start + way.length + at - way.end)
    return Place(at)


def ahead_of(state: State, place: Place, steps: int) -> list[Stretch]:
    """Everything that can be run to in so many steps, by any way."""
    own = state.way(place.way)
    stretches = [Stretch(place.at, place.at + steps, place.way)] if own else []
    furthest = own.place(place.at + steps) if own else Place(place.at + steps)
    if furthest.way:
        return stretches
    first, final = own.end if own else place.at, furthest.at
    for way in state.ways:
        if (run := shortest_run(state.ways, place, Place(way.start))) is not None and run < steps:
            stretches.append(Stretch(way.start + 1, way.start + steps - run, way.name))
            if (left := steps - run - way.length) >= 0:
                stretches.append(Stretch(way.end, way.end + left))
    return [Stretch(first, final), *stretches]


def behind(figure: Figure, steps: int) -> list[Stretch]:
    """So many steps back from a figure, along its own way and the main route before that."""
    first, span = figure.at - steps, figure.span
    own = Stretch(first, figure.at, figure.way)
    return [own, Stretch(first, span.start)] if span and first <= span.start else [own]


def among(figures: Sequence[Figure]) -> list[Stretch]:
    """Where these figures stand, and whatever lies between two of them."""
    if not figures:
        return []
    rear = min(each.span.end if each.span else each.at for each in figures)
    lead = max(each.span.start if each.span else each.at for each in figures)
    stretches = [Stretch(rear, lead)] if rear <= lead else []
    for way, span in {each.way: each.span for each in figures if each.span}.items():
        places = [each.at for each in figures if each.way == way]
        first = span.start + 1 if rear <= span.start else min(places)
        stretches.append(Stretch(first, span.start + span.length if lead >= span.end else max(places), way))
    return stretches


def run_since(state: State, figure: Figure, since: Place) -> list[Stretch]:
    """What a figure has run along from that place, by the ways that it chose."""
    stretches: list[Stretch] = []
    chosen = [way for t in state.taken if t.figure == figure.id and (way := state.way(t.way))]
    at, own = since.at, state.way(since.way)
    while True:
        if own is None:
            lead = figure.span.start if figure.span else figure.at - 1
            own = min((w for w in chosen if at <= w.start <= lead), key=lambda w: w.start, default=None)
            if own is None:
                return [*stretches, Stretch(at, figure.at, figure.way)]
            stretches.append(Stretch(at, own.start))
            at = own.start + 1
        if own.name == figure.way:
            return [*stretches, Stretch(at, figure.at, own.name)]
        stretches.append(Stretch(at, own.start + own.length - 1, own.name))
        at, own = own.end, None


def steps_since(state: State, figure: Figure, since: Place) -> int:
    return sum(final - first + 1 for first, final, _ in run_since(state, figure, since)) - 1
