"""Where the miniatures stand, and how each is to be moved.

They are real, so this remembers where it last put them: a move starts from there, after an undo too.
"""

from typing import NamedTuple

from chasemat.core.state import Figure, State, front, last
from chasemat.mat.animation.camera import Camera
from chasemat.mat.boards import picture_of
from chasemat.mat.boards.route import what_fits
from chasemat.mat.miniatures.roads import Roads
from chasemat.play.pages import Page
from chasemat.rules import board_of


class Square(NamedTuple):
    """On a map they are not whole numbers, since a miniature keeps to the path."""

    column: float
    row: float


class Tabletop:
    """On a route a column is a space. The outermost two are kept for those who are further off than that."""

    def __init__(self, columns: int, rows: int, page: Page, roads: Roads) -> None:
        self._roads = roads
        self.columns, self.rows = columns, rows
        self.state = _settled(page)  # what the miniatures show
        self.board = board_of(self.state.scenario)
        # Where the places do not run on, all are laid out at once, each as a band of so many columns.
        self.band = max(1, columns // (2 * self.board.furthest + 1)) if self.board.furthest else 0
        self.squares: dict[int, Square] = {}  # where they stand once they are moved
        self.came_from: dict[int, Square] = {}  # where they stood before that
        self.taken_off: list[Figure] = []
        self.shifted = 0  # squares by which everyone is moved, on top of its own move
        self.all_alike = False  # nobody has a move of its own
        self.stood_at: dict[int, float] = {}  # their true places then, even beyond the edge
        self.fresh = False  # the moves are those of the latest page
        self.left = self.left_before = 0  # the place of the first column
        self.map: Camera | None = None  # while they stand on a map's path
        self.map_before: Camera | None = None
        self._slide = 0
        self._place(self.state, centre=True)
        self.shifted, self.left_before, self.map_before = 0, self.left, self.map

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
        self.all_alike, self.fresh = not self.map, False

    def is_beyond(self, figure: int) -> bool:
        if self.map:
            return not self._roads.shows(self.map, self.state.figures[figure])
        return (
            not self.band and not 0 < round(self.state.figures[figure].level) - self.left < self.columns - 1
        )

    def move_of(self, figure: int) -> int | None:
        """In squares, or in bands. None if it is only now put on, or if a map has no squares."""
        if figure not in self.came_from or self.map or self.map_before:
            return None
        start, end = (each[figure].column // (self.band or 1) for each in (self.came_from, self.squares))
        return round(end - start)

    def _place(self, state: State, centre: bool) -> None:
        field = _field(state)
        self.taken_off = [self.state.figures[n] for n in self.squares if all(f.id != n for f in field)]
        self.stood_at = {number: self.state.figures[number].level for number in self.squares}
        self.state, self.came_from, self.left_before = state, self.squares, self.left
        self.shifted, self.all_alike = 0, False
        if not self.band:
            self.left = state.scenario.treadmill * state.round + self._slide
            self.shifted = self._shift(field, centre) if field else 0
            self._slide -= self.shifted
            self.left -= self.shifted
            self.map_before = self.map
            self.map = self._roads.on_map(state, self.left, field, None if centre else self.map)
        if self.map or self.map_before:
            self.shifted = 0
        if self.map:
            self.squares = {n: Square(*place) for n, place in self._roads.in_file(self.map, field).items()}
            return
        self.squares = self._in_rows(field, {figure.id: self._column(figure) for figure in field})

    def _shift(self, field: list[Figure], centre: bool) -> int:
        usable, rear, lead = self.columns - 2, round(last(field).level), round(front(field).level)
        if lead - rear >= usable:
            rear, lead = what_fits(field, usable, self.state)
        if not centre and self.left < rear and lead <= self.left + usable:
            return 0
        return self.left + 1 + (usable - 1 - (lead - rear)) // 2 - rear

    def _column(self, figure: Figure) -> int:
        if self.band:
            steps = picture_of(self.board).column(figure, self.state, None) or 0
            column = int((steps + self.board.furthest + 0.5) * self.band)
        else:
            column = round(figure.level) - self.left
        return min(self.columns - 1, max(0, column))

    def _in_rows(self, field: list[Figure], columns: dict[int, int]) -> dict[int, Square]:
        """Each keeps its row, unless that square is taken, or it joins its captive or its carrier."""
        step = 2 if 2 * len(field) <= self.rows + 1 else 1
        first = max(0, (self.rows - 1 - step * (len(field) - 1)) // 2)
        rows = {f.id: (first + step * n) % self.rows for n, f in enumerate(field)}
        rows |= {figure: round(square.row) for figure, square in self.came_from.items()}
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
                wanted = round(squares[figure.partner].row)
            taken = [square.row for square in squares.values() if square.column == column]
            on_road = (
                self._roads.rows(self.state, self.left, column, figure.way)
                if self.state.ways
                else range(self.rows)
            )
            row = min(on_road, key=lambda row: (taken.count(row), abs(row - wanted)))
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
        if figure.takes_part(state.round) and figure.is_placed
        if (figure.status, figure.how) != ("lost", "fork") and (stay or figure.status != "escaped")
    ]


def _roads_of(state: State) -> object:
    """A way that is revealed, or a path that is drawn, can take the road from under a miniature."""
    return [way.span for way in state.ways], [zone.map for zone in state.zones if zone.map and zone.map.path]


def _standing(state: State) -> object:
    return (
        state.round,
        {figure.id: (figure.place, figure.carrier) for figure in _field(state)},
        _roads_of(state),
    )
