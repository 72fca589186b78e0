"""A course: obstacles one after another, with no distance between them."""

from chasemat.boards import Board
from chasemat.core.phrases import counted
from chasemat.core.state import State

MOST_IN_A_COURSE = 50  # obstacles


class Course(Board):
    """Its obstacles are numbered from 1, with no gaps. A figure's place is how many it has behind it.

    Those who start behind the first obstacle's foot have places below 0.
    """

    edits = ("course",)
    unit = "obstacle"

    def nearest(self, at: int) -> int:
        return at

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
