"""What makes a way sound, in a file, a form or an edit alike, and what follows when one is changed."""

from collections.abc import Callable, Iterable

from chasemat.core.reading.words import folded, quoted
from chasemat.core.scenario import LAST_SPACE, MAIN_ROUTE, Goal, Place, Sheet, Way
from chasemat.core.state import State

Words = Callable[[int], str]  # for a place


def fault_of(way: Way, others: Iterable[Way], goal: Goal | None, words: Words) -> tuple[str, str] | None:
    """The key that is at fault, and what is wrong with it."""
    name = quoted(way.name)
    if folded(way.name) == folded(MAIN_ROUTE):
        return "name", f"a way cannot be called {name}, since that is what the ways part from."
    if any(folded(other.name) == folded(way.name) for other in others):
        return "name", f"two ways are called {name}. Give each its own name."
    if way.start < 0 or way.end > LAST_SPACE or way.start + way.length > LAST_SPACE:
        return "to", f"{name} leaves the route, which runs from {words(0)} to {words(LAST_SPACE)}."
    if way.end <= way.start:
        return "to", f"{name} must end after it starts, but runs from {words(way.start)} to {words(way.end)}."
    if way.length < 1:
        return "length", f"{name} must be at least one step long."
    if goal and straddles(way, goal):
        return "to", (
            f"{name} runs past the goal at {words(goal.at)}. A way can end at the goal or before it."
        )
    for obstacle in way.obstacles:
        if obstacle.at not in way.spaces:
            return (
                "obstacles",
                f"the obstacle at {words(obstacle.at)} is not on the way. {extent(way, words)}",
            )
    return None


def straddles(way: Way, goal: Goal) -> bool:
    return way.start < goal.at < way.end


def extent(way: Way, words: Words) -> str:
    """A sentence that says which places a way has."""
    if not way.spaces:
        return f"{quoted(way.name)} is a single step, and has no places of its own."
    return f"The places of {quoted(way.name)} run from {words(way.spaces[0])} to {words(way.spaces[-1])}."


def with_way(state: State, way: Way | None, was: str | None) -> State:
    """The way that was called `was` becomes this one. With no `was` it is added, and with no way removed."""
    old = state.way(was)
    if old is None:
        return state.replace(ways=(*state.ways, way)) if way else state
    new = state.replace(ways=tuple(filter(None, (way if each is old else each for each in state.ways))))
    if way and (way.name, way.span) == (old.name, old.span):
        return new
    for figure in state.figures.values():
        new = new.with_figure(figure.id, sheet=_renamed(figure.sheet, old, way))
        if figure.way == was:
            new = new.with_figure_at(figure.id, *carried_over(figure.at, old, way))
    # The run of whoever has been on it this round cannot be traced, and a choice at its old split is void.
    on_it = {who for who, name in state.start_ways.items() if name == was}
    on_it |= {took.figure for took in state.taken if (took.way, took.round) == (was, state.round)}
    name = way.name if way and way.start == old.start else None
    return new.replace(
        starts={who: at for who, at in state.starts.items() if who not in on_it},
        taken=tuple(t._replace(way=name) if t.way == was else t for t in state.taken if name or t.way != was),
    )


def carried_over(at: int, old: Way, new: Way | None) -> Place:
    """The place on a changed way that is the same share of it, or on the main route if the way is gone."""
    if new is None or not new.spaces:
        return Place(round(old.span.level(at)))
    return Place(new.span.beside(new.start + (at - old.start) * (new.end - new.start) / old.length), new.name)


def _renamed(sheet: Sheet, old: Way, new: Way | None) -> Sheet:
    if old.name != sheet.way and old.name not in sheet.takes:
        return sheet
    name = new.name if new else None
    takes = tuple(filter(None, (name if each == old.name else each for each in sheet.takes)))
    return sheet.replace(way=name if sheet.way == old.name else sheet.way, takes=takes)


def with_obstacles_of(old: Way, new: Way) -> Way:
    """Each is the same share of the way along it. Of two that come to one space, the later stays."""
    moved = ((carried_over(each.at, old, new), each) for each in old.obstacles)
    kept = {at: each.replace(at=at, way=way) for (at, way), each in moved if way}
    return new.replace(obstacles=tuple(kept.values()))
