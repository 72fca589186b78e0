"""What makes a way sound. A file, a form and an edit are all held to this."""

from collections.abc import Callable, Iterable

from chasemat.core.reading.words import folded, quoted
from chasemat.core.scenario import LAST_SPACE, MAIN_ROUTE, Goal, Way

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
