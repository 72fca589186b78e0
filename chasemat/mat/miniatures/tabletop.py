"""Where the miniatures stand, and how each is to be moved.

They are real, so this remembers where it last put them: a move starts from there, after an undo too.
"""

from typing import NamedTuple

from chasemat.boards import Bands
from chasemat.core.state import Figure, State, front, last
from chasemat.mat.boards import picture_of
from chasemat.mat.boards.route import what_fits
from chasemat.play.pages import Page
from chasemat.rules import board_of


class Square(NamedTuple):
    column: int
    row: int


class Tabletop:
    """On a route a column is a space. The outermost two are kept for those who are further off than that."""

    def __init__(self, columns: int, rows: int, page: Page) -> None:
        self.columns, self.rows = columns, rows
        self.state = _settled(page)  # what the miniatures show
        board = board_of(self.state.scenario)
        self.bands = board if isinstance(board, Bands) else None
        self.band = max(1, columns // (2 * self.bands.furthest + 1)) if self.bands else 0  # columns to each
        self.squares: dict[int, Square] = {}  # where they stand once they are moved
        self.came_from: dict[int, Square] = {}  # where they stood before that
        self.taken_off: list[Figure] = []
        self.shifted = 0  # squares by which everyone is moved, on top of its own move
        self.all_alike = False  # nobody has a move of its own
        self.stood_at: dict[int, int] = {}  # their true places then, even beyond the edge
        self.fresh = False  # the moves are those of the latest page
        self.left = self.left_before = 0  # the place of the first column
        self._slide = 0
        self._place(self.state, centre=True)
        self.shifted, self.left_before = 0, self.left

    def follow(self, page: Page) -> None:
        """Miniatures are moved when a round is over, and when the GM moves a figure between rounds."""
        state = _settled(page)
        self.fresh = _standing(state) != _standing(self.state)
        if self.fresh:
            self._place(state, centre=False)
        elif page.state.round > state.round:  # the next round has begun
            self.came_from, self.taken_off, self.shifted = self.squares, [], 0
        self.state = state

    def centre(self) -> None:
        """Move everyone by as many squares as bring the field to the middle."""
        self._place(self.state, centre=True)
        self.all_alike, self.fresh = True, False

    def is_beyond(self, figure: int) -> bool:
        return not self.band and not 0 < self.state.figures[figure].at - self.left < self.columns - 1

    def move_of(self, figure: int) -> int | None:
        """In squares, or in bands. None if it is only now put on."""
        if figure not in self.came_from:
            return None
        start, end = (each[figure].column // (self.band or 1) for each in (self.came_from, self.squares))
        return end - start

    def _place(self, state: State, centre: bool) -> None:
        field = _field(state)
        self.taken_off = [self.state.figures[n] for n in self.squares if all(f.id != n for f in field)]
        self.stood_at = {number: self.state.figures[number].at for number in self.squares}
        self.state, self.came_from, self.left_before = state, self.squares, self.left
        self.shifted, self.all_alike = 0, False
        if not self.band:
            self.left = state.scenario.treadmill * state.round + self._slide
            self.shifted = self._shift(field, centre) if field else 0
            self._slide -= self.shifted
            self.left -= self.shifted
        self.squares = self._in_rows(field, {figure.id: self._column(figure) for figure in field})

    def _shift(self, field: list[Figure], centre: bool) -> int:
        usable, rear, lead = self.columns - 2, last(field).at, front(field).at
        if lead - rear >= usable:
            rear, lead = what_fits(field, usable, self.state)
        if not centre and self.left < rear and lead <= self.left + usable:
            return 0
        return self.left + 1 + (usable - 1 - (lead - rear)) // 2 - rear

    def _column(self, figure: Figure) -> int:
        if self.bands:
            steps = picture_of(self.bands).column(figure, self.state, None) or 0
            column = int((steps + self.bands.furthest + 0.5) * self.band)
        else:
            column = figure.at - self.left
        return min(self.columns - 1, max(0, column))

    def _in_rows(self, field: list[Figure], columns: dict[int, int]) -> dict[int, Square]:
        """Each keeps its row, unless that square is taken, or it joins its captive or its carrier."""
        step = 2 if 2 * len(field) <= self.rows + 1 else 1
        first = max(0, (self.rows - 1 - step * (len(field) - 1)) // 2)
        rows = {f.id: (first + step * n) % self.rows for n, f in enumerate(field)}
        rows |= {figure: square.row for figure, square in self.came_from.items()}
        squares: dict[int, Square] = {}

        def urgency(figure: Figure) -> tuple[bool, ...]:
            was = self.came_from.get(figure.id)
            grips = figure.side == "pursuing" and figure.partner is not None
            return (
                figure.carrier is not None,
                grips,
                was is None,
                was is not None and was.column != columns[figure.id],
            )

        for figure in sorted(field, key=urgency):
            if figure.carrier in squares:
                squares[figure.id] = squares[figure.carrier]
                continue
            column, wanted = columns[figure.id], rows[figure.id]
            if figure.side == "pursuing" and figure.partner in squares:
                wanted = squares[figure.partner].row
            taken = [square.row for square in squares.values() if square.column == column]
            row = min(range(self.rows), key=lambda row: (taken.count(row), abs(row - wanted)))
            squares[figure.id] = Square(column, row)
        return squares


def _settled(page: Page) -> State:
    """The latest state in which no round is under way."""
    return next(
        each.state for each in page.back() if each.state.over or each.state.round == each.state.played
    )


def _field(state: State) -> list[Figure]:
    """Those who have a miniature on the screen: not the unseen, nor those who have turned off the way."""
    stay = board_of(state.scenario).allows("goal")  # those who get away, since they have a place to stop at
    return [
        figure
        for figure in state.figures.values()
        if figure.takes_part(state.round) and figure.in_view
        if (figure.status, figure.how) != ("lost", "fork") and (stay or figure.status != "escaped")
    ]


def _standing(state: State) -> tuple[int, dict[int, tuple[int, int | None]]]:
    return state.round, {figure.id: (figure.at, figure.carrier) for figure in _field(state)}
