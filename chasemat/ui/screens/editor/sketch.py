"""Drawing a way with one drag: along a verge of the plain mat, or from a map's path and back to it."""

from math import dist

import pygame

from chasemat.core.maps import MOST_POINTS
from chasemat.core.scenario import Way
from chasemat.mat.canvas import Canvas
from chasemat.mat.drawn_ways import in_per_cent, measured
from chasemat.mat.palette import INK, SIGHT
from chasemat.mat.shapes import pill
from chasemat.play import edits
from chasemat.rules import board_of
from chasemat.ui.screens.edit_forms import OnMat
from chasemat.ui.screens.pointer import Point

_APART = 24  # pixels at 1080p between the points that are kept, and the least that is a drag


def starts_a_way(screen: OnMat, point: Point) -> bool:
    """Whether a drag from here would draw one. Anywhere else it pans."""
    shot, layout = screen.stage.shot, screen.stage.painter.layout
    if not board_of(screen.state.scenario).allows("way"):
        return False
    if view := shot.camera.view:
        _, off = view.course.line.nearest(view.dot_at((point[0], point[1] - layout.mat.top)))
        return off * view.scale < shot.fit.token / 2
    return not layout.road.collidepoint(point) and screen.stage.painter.pointed_at(shot, point).way is None


class Sketch:
    def __init__(self, screen: OnMat, press: Point) -> None:
        self._screen, self._points, self._point = screen, [press], press

    @property
    def moving(self) -> bool:
        return len(self._points) > 1

    def move(self, point: Point) -> None:
        self._point = point
        if (
            dist(point, self._points[-1]) >= self._screen.app.px(_APART)
            and len(self._points) < MOST_POINTS - 1
        ):
            self._points.append(point)
        self._screen.app.refresh()

    def way(self) -> Way | None:
        """The way that letting go would make, if it reaches past at least one space."""
        screen, (shot, painter) = self._screen, (self._screen.stage.shot, self._screen.stage.painter)
        if not painter.layout.mat.collidepoint(self._point):
            return None
        start, end = sorted(painter.place_at(shot, point) for point in (self._points[0], self._point))
        way = edits.new_way(screen.state, start, "Side way").replace(end=end, length=end - start)
        if view := shot.camera.view:
            dots = (view.dot_at((x, y - painter.layout.mat.top)) for x, y in (*self._points, self._point))
            return measured(way, [in_per_cent(dot, view.course.aspect) for dot in dots], view.course)
        return way if way.spaces else None

    def draw(self, surface: pygame.Surface) -> None:
        if not self.moving:
            return
        screen, px, way = self._screen, self._screen.app.px, self.way()
        layout, board = screen.stage.painter.layout, board_of(screen.state.scenario)
        canvas, line = (
            Canvas(surface, layout, screen.stage.shot, True),
            list[tuple[float, float]](self._points),
        )
        surface.set_clip(layout.mat)
        if way and not way.path:
            (start, middle, _), (end, _, _), y = (
                canvas.point(way.start),
                canvas.point(way.end),
                self._points[0][1],
            )
            lean = min(px(120), (end - start) / 3)
            line = [(start, middle), (start + lean, y), (end - lean, y), (end, middle)]
        for color, weight in (INK, 14), (SIGHT, 8):
            pygame.draw.lines(surface, color, False, line, px(weight))
        for column in way.span[:2] if way else ():
            canvas.outline(column)
        surface.set_clip(None)
        words = (
            f"A way from {board.place(way.start)} to {board.place(way.end)}"
            if way
            else "Let go here to cancel"
        )
        label = pill(words, px(26), INK, SIGHT, "fork")
        surface.blit(
            label, label.get_rect(midbottom=(self._point[0], self._point[1] - px(40))).clamp(layout.whole)
        )
