"""Edits to a course, whose obstacles close up or make room so that they stay numbered from 1."""

from chasemat.boards.course import MOST_IN_A_COURSE
from chasemat.core.errors import ChaseError
from chasemat.core.events import Event, ObstaclePlaced, ObstacleRemoved
from chasemat.core.scenario import Obstacle
from chasemat.core.state import State
from chasemat.play.commands import Edit


def put(state: State, obstacle: Obstacle, was_at: int | None = None) -> Edit:
    """A new obstacle goes in before the one at its place. One from `was_at` is changed, moved or both."""
    row = [each for each in state.obstacles if each.at != was_at]
    if len(row) >= MOST_IN_A_COURSE:
        raise ChaseError(f"A chase in points has at most {MOST_IN_A_COURSE} obstacles.")
    if not obstacle.check:
        raise ChaseError("An obstacle needs a check.")
    place = min(len(row) + 1, max(1, obstacle.at))
    if place != was_at:
        _refuse_if_cleared(state, min(place, was_at or place))
    row.insert(place - 1, obstacle)
    return _laid(state, row)


def remove(state: State, at: int) -> Edit:
    _refuse_if_cleared(state, at)
    row = [each for each in state.obstacles if each.at != at]
    if len(row) <= max(0, *(figure.at for figure in state.figures.values() if figure.in_chase), 0):
        raise ChaseError("That would leave no obstacle ahead of whoever leads.")
    return _laid(state, row)


def _refuse_if_cleared(state: State, at: int) -> None:
    cleared = max(
        (figure.at for figure in state.figures.values() if state.is_players(figure.side)), default=0
    )
    if at <= cleared:
        raise ChaseError(
            f"The party has cleared obstacle {cleared}, so the order can change only after that."
        )


def _laid(state: State, row: list[Obstacle]) -> Edit:
    numbered = [
        each.replace(at=at, instead=each.instead and each.instead.replace(at=at))
        for at, each in enumerate(row, 1)
    ]
    events: list[Event] = [ObstaclePlaced(each) for each in numbered if each != state.obstacle_at(each.at)]
    return Edit((*events, *(ObstacleRemoved(each.at) for each in state.obstacles[len(row) :])))
