"""A chase laid out in time to be watched: where each move falls, what stands out, and the gap by round."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from chasemat.core.scenario import Side
from chasemat.core.state import Figure, State
from chasemat.play.history import Moment
from chasemat.play.pages import Page, View
from chasemat.play.table_view import TableView
from chasemat.play.turning_points import turning_points
from chasemat.rules import board_of
from chasemat.rules.told import Weight


class Highlight(NamedTuple):
    stop: int
    kind: Weight
    words: str


class Gap(NamedTuple):
    steps: int  # spaces or increments
    words: str
    secret: bool  # the table did not know it


class Reel:
    """One view's pages as numbered stops, from the end of the set-up. It is made from those pages alone."""

    def __init__(self, last_page: Page, view: View) -> None:
        rounds = last_page.by_round()
        rounds[0] = rounds[0][-1:]
        self.pages = [page for pages in rounds for page in pages]
        # On the timeline, in rounds: round 1 lies between 0 and 1, and its moves share it evenly.
        self.places = [
            number - 1 + count / len(pages)
            for number, pages in enumerate(rounds)
            for count in range(1, len(pages) + 1)
        ]
        self.round_ends = [self.stop_of(pages[-1]) for pages in rounds]
        self.gaps = [_gap(pages[-1].state, view == "gm") for pages in rounds]
        self.highlights = [
            Highlight(self.stop_of(each.at.page), each.kind, each.words) for each in turning_points(last_page)
        ]

    @property
    def end(self) -> int:
        return len(self.pages) - 1

    def stop_of(self, page: Page) -> int:
        return max(0, page.number - self.pages[0].number)

    def nearest(self, place: float) -> int:
        after = min(self.end, bisect_left(self.places, place))
        return min((max(0, after - 1), after), key=lambda stop: abs(self.places[stop] - place))

    def round_on(self, stop: int) -> int:
        """The next end of a round."""
        return self.round_ends[min(len(self.round_ends) - 1, bisect_right(self.round_ends, stop))]

    def round_back(self, stop: int) -> int:
        return self.round_ends[max(0, bisect_left(self.round_ends, stop) - 1)]


class Cursor:
    """A stop on the reel of one view, and what the chase and the table were at that time."""

    def __init__(self, last_moment: Moment) -> None:
        self._moments = last_moment.after()
        self._reels: dict[View, Reel] = {"table": Reel(last_moment.table, "table")}
        self.view: View = "table"
        self.stop = 0

    @property
    def reel(self) -> Reel:
        return self._reels[self.view]

    @property
    def page(self) -> Page:
        return self.reel.pages[self.stop]

    @property
    def moment(self) -> Moment:
        """The last moment at which this view stood on this page."""
        after = bisect_right(self._moments, self.page.number, key=lambda each: each.page(self.view).number)
        return self._moments[after - 1]

    @property
    def table_view(self) -> TableView:
        return TableView(self.page if self.view == "table" else self.moment.table)

    def seek(self, stop: int) -> None:
        self.stop = max(0, min(self.reel.end, stop))

    def look(self, view: View) -> None:
        """Change the view, and stay at the same time."""
        if view not in self._reels:
            self._reels[view] = Reel(self._moments[-1].page(view), view)
        if view != self.view:
            page, self.view = self.moment.page(view), view
            self.stop = self.reel.stop_of(page)


def _gap(state: State, shows_secrets: bool) -> Gap | None:
    """As the mat shows it: from the last quarry to the nearest pursuer behind it, or else ahead of it."""
    quarry, pursuers = (_measured(state, side, shows_secrets) for side in ("fleeing", "pursuing"))
    board = board_of(state.scenario)
    pair = board.nearest_pair(state, pursuers, quarry)
    if pair is None:  # a side is out of sight, or they are on different ways
        return None
    hunted = pair[2]
    gaps = ((gap, f) for f in pursuers if (gap := board.gap_between(state, f, hunted)) is not None)
    gap, hunter = min(gaps, key=lambda each: (each[0] < 0, abs(each[0])))
    return Gap(abs(gap), board.distance(abs(gap)), not (hunted.seen and hunter.seen))


def _measured(state: State, side: Side, shows_secrets: bool) -> list[Figure]:
    """Those who run, or else those who hide. One that has just stopped counts only once a side is out."""
    known = [f for f in state.figures.values() if f.side == side and (shows_secrets or f.in_view)]
    if not (state.in_chase("fleeing") and state.in_chase("pursuing")):
        return [f for f in known if f.takes_part(state.round)]
    return [f for f in known if f.status == "running"] or [f for f in known if f.in_chase]
