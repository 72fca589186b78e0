"""What the mat asks of a board's picture, with the answers for a straight road that holds still."""

from collections.abc import Iterator
from math import ceil, dist, floor
from typing import Generic, NamedTuple, TypeVar

from pygame import Rect, Surface, Vector2

from chasemat.boards import Board
from chasemat.core.prompts import Prompt
from chasemat.core.scenario import Place
from chasemat.core.state import Figure, State
from chasemat.mat.animation.camera import Camera, Lens
from chasemat.mat.animation.shot import Shot
from chasemat.mat.canvas import Canvas
from chasemat.mat.layout import Layout
from chasemat.mat.palette import NIGHT
from chasemat.mat.tokens.lanes import at_edge
from chasemat.mat.tokens.token import Fit, fit_for

B = TypeVar("B", bound=Board)


class Point(NamedTuple):
    x: float
    y: float
    heading: float = 0  # the way that the road runs, in degrees clockwise from the right


class Picture(Generic[B]):
    """A column is a place counted from the board's origin. A figure on the move is between two."""

    card_share = 0.0  # of the width, kept clear for a drawn card and the ending
    ruled = False  # its columns are spaces on the ground, with a line between each two
    has_contact = True  # opponents in one place are in contact, so their tokens touch
    pans = False  # the GM can pan and zoom, so its camera heeds the lens
    gif_speed = 1.25  # moving ground takes many bytes, so an animation of it is played faster

    def __init__(self, board: B) -> None:
        self.board = board

    def camera(self, state: State, shows_secrets: bool, lens: Lens) -> Camera:
        return Camera(0, state.scenario.track, 0)

    def framed(self, shot: Shot, layout: Layout, shows_secrets: bool, lens: Lens) -> Camera:
        """The shot's camera, with whatever depends on the size of the mat or on the fog."""
        return shot.camera

    def point(
        self, camera: Camera, layout: Layout, column: float, lane: float = 0.5, way: str | None = None
    ) -> Point:
        """Where a column is on the screen. `lane` runs across the road, from 0 at its left edge to 1."""
        space, road = layout.mat.width / camera.spaces, layout.road
        # Rounded as the ground's offset is, or things on the ground would shiver against it.
        return Point(space / 2 - round(camera.left * space) + column * space, road.top + lane * road.height)

    def cell(self, camera: Camera, layout: Layout, column: float, way: str | None = None) -> tuple[int, int]:
        """The size of what lies across the road at a column, before it is turned."""
        return ceil(layout.mat.width / camera.spaces), layout.road.height

    def open_width(self, layout: Layout) -> int:
        """How much of the mat figures may stand on. Those who are further on wait at the edge of that."""
        return layout.mat.width

    def shows(self, camera: Camera, layout: Layout, column: float, way: str | None = None) -> bool:
        """Whether a column is on the mat."""
        return 0 <= self.point(camera, layout, column, 0.5, way).x <= self.open_width(layout)

    def winds(self, camera: Camera) -> bool:
        """Whether the road in view parts or follows a path, so that figures may have to go in file."""
        return False

    def fit(self, camera: Camera, layout: Layout, count: int) -> Fit:
        return fit_for(count, layout)

    def stand(
        self, shot: Shot, layout: Layout, column: float, lane: float, shift: float, way: str | None
    ) -> tuple[float, float]:
        """The middle of a token that is `shift` pixels along the road. One off the mat waits at its edge."""
        x, y, heading = self.point(shot.camera, layout, column, lane, way)
        moved = Vector2(shift, 0).rotate(heading)
        return at_edge(x, shot.fit, self.open_width(layout)) + moved.x, y - shot.fit.raised + moved.y

    def pointed_at(self, shot: Shot, layout: Layout, point: tuple[float, float]) -> Place:
        """Like `place_at`, but the place may be on a way."""
        return Place(self.place_at(shot, layout, point))

    def place_at(self, shot: Shot, layout: Layout, point: tuple[float, float]) -> int:
        """The reverse of `point`: the place that is nearest to a point on the screen."""
        camera, origin = shot.camera, self.board.origin(shot.state)
        first = origin + floor(camera.left) - 1
        places = map(self.board.nearest, range(first, first + int(camera.spaces) + 4))
        return min(places, key=lambda at: dist(point, self.point(camera, layout, at - origin)[:2]))

    def column(self, figure: Figure, state: State, fog: float | None) -> float | None:
        """Where a figure is drawn. None if it is not."""
        return figure.level - self.board.origin(state)

    def leaves_trail(self, figure: Figure, state: State, shows_secrets: bool) -> bool:
        return False

    def cards(self, shot: Shot, layout: Layout) -> Iterator[Surface]:
        """The shapes of a card of the board's own, the best first, for the scene to find room for."""
        return iter(())

    def paint(self, canvas: Canvas) -> None:
        """What lies between the ground and the figures."""

    def shows_question(self, prompt: Prompt) -> bool:
        """Whether it has this question's options on show already, so that the TV needs no panel for them."""
        return False

    def paint_overview(self, canvas: Canvas, area: Rect) -> None:
        """What it has in the header."""
        canvas.surface.fill(NIGHT, area)

    def paint_scale(self, canvas: Canvas) -> None:
        """What it has under the GM's mat."""
        canvas.surface.fill(NIGHT, canvas.layout.numbers)

    def prepare(self, shot: Shot, layout: Layout) -> bool:
        """Draw one thing that the next round may need. False if all are ready."""
        return False
