"""A course: obstacles one after another, with no distance between them."""

from chasemat.boards import Board
from chasemat.core.errors import ChaseError
from chasemat.core.events import Event, ObstaclePlaced, ObstacleRemoved
from chasemat.core.phrases import counted
from chasemat.core.scenario import Obstacle, Place
from chasemat.core.state import State

MOST_IN_A_COURSE = 50  # obstacles


class Course(Board):
    """Its obstacles are numbered from 1, with no gaps. A figure's place is how many it has behind it.

    Those who start behind the first obstacle's foot have places below 0.
    """

    edits = ("deal",)
    unit = "obstacle"

    def nearest(self, at: int) -> int:
        return at

    def place_for_obstacle(self, state: State, asked: Place | None) -> Place:
        """A new one goes at the end."""
        return asked if asked and state.obstacle_at(*asked) else Place(len(state.obstacles) + 1)

    def put_obstacle(self, state: State, obstacle: Obstacle, was: Place | None) -> tuple[Event, ...]:
        """It goes in before the one at its place, and the rest make room."""
        was_at = was.at if was else None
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

    def remove_obstacle(self, state: State, place: Place) -> tuple[Event, ...]:
        """The rest close up."""
        _refuse_if_cleared(state, place.at)
        row = [each for each in state.obstacles if each.at != place.at]
        if len(row) <= max([0, *(figure.at for figure in state.figures.values() if figure.in_chase)]):
            raise ChaseError("That would leave no obstacle ahead of whoever leads.")
        return _laid(state, row)

    def distance(self, steps: int) -> str:
        return self.length(steps) if steps else "no distance"

    def stretch(self, feet: int) -> str:
        """Any ground that is lost costs one point."""
        return self.gain(1)

    def range_words(self, steps: int) -> str:
        return self.length(steps) if steps else ""

    def gain(self, gain: int) -> str:
        return counted(gain, "point")

    def drop_words(self, state: State, was: int, at: int, gap: int | None) -> list[str]:
        return [f"{self.length(abs(at - was))} {'back' if at < was else 'on'}" if at != was else "No change"]

    def gap_words(self, quarry: str, gap: int) -> str:
        if not gap:
            return "the two sides level"
        return f"{quarry} {self.length(abs(gap))} {'ahead' if gap > 0 else 'behind'}"


def _refuse_if_cleared(state: State, at: int) -> None:
    cleared = max(
        (figure.at for figure in state.figures.values() if state.is_players(figure.side)), default=0
    )
    if at <= cleared:
        raise ChaseError(
            f"The party has cleared obstacle {cleared}, so the order can change only after that."
        )


def _laid(state: State, row: list[Obstacle]) -> tuple[Event, ...]:
    """The events that number these obstacles from 1, in place of those that are there."""
    numbered = [
        each.replace(at=at, instead=each.instead and each.instead.replace(at=at))
        for at, each in enumerate(row, 1)
    ]
    events: list[Event] = [ObstaclePlaced(each) for each in numbered if each != state.obstacle_at(each.at)]
    return *events, *(ObstacleRemoved(each.at) for each in state.obstacles[len(row) :])
