"""The mouse or a finger on the mat, in the editor or in a chase in play: dragging, panning and zooming."""

from collections.abc import Callable

import pygame

from chasemat.core.scenario import Place
from chasemat.core.state import State
from chasemat.mat.animation.camera import ZOOMS, next_zoom
from chasemat.mat.boards.route_things import obstacle_column
from chasemat.mat.canvas import Canvas, Item
from chasemat.mat.palette import INK, PAPER
from chasemat.mat.shapes import pill, tinted
from chasemat.mat.tokens.token import token
from chasemat.play import edits
from chasemat.play.commands import Edit
from chasemat.rules import board_of
from chasemat.ui.screens.edit_forms import OnMat

_THRESHOLD = 8  # pixels at 1080p that a press must travel to be a drag, not a click

Point = tuple[int, int]


def zoom(screen: OnMat, closer: bool, zooms: tuple[float, ...] = ZOOMS) -> None:
    if screen.stage.shot.picture.pans:
        spaces, slide = screen.stage.shot.camera.spaces, screen.stage.painter.lens.slide
        chosen = next_zoom(spaces, closer, zooms)
        if not screen.stage.shot.camera.view:
            slide = slide and slide + round((spaces - chosen) / 2)
        screen.set_lens(screen.stage.painter.lens.replace(spaces=chosen, slide=slide))


def pan(screen: OnMat, spaces: int) -> None:
    if spaces and screen.stage.shot.picture.pans:
        slide = screen.stage.shot.camera.slide + spaces
        screen.set_lens(screen.stage.painter.lens.replace(slide=slide, look=None))


def place_of(state: State, item: Item) -> Place:
    return state.figures[item.which].place if item.kind == "figure" else Place(item.which, item.way)


def moved(state: State, item: Item, place: Place) -> Edit:
    """The edit that takes something on the mat to another place."""
    at, way = place
    if item.kind == "figure":
        figure = state.figures[item.which]
        stays = (edits.nearest_place(state, figure, at), way) == figure.place
        return Edit(()) if stays else edits.place(state, figure.id, at, way)
    if (at := max(0, at), way) == place_of(state, item):
        return Edit(())
    if item.kind == "zone":
        return edits.set_zone(state, state.zone_at(item.which).replace(start=at), item.which)
    if item.kind == "goal":
        return edits.set_goal(state, state.goal and state.goal.replace(at=at))
    obstacle = state.obstacle_at(item.which, item.way)
    return (
        edits.place_obstacle(state, obstacle.replace(at=at, way=way), item.which, item.way)
        if obstacle
        else Edit(())
    )


class Pointer:
    """What both screens do alike. A subclass says what a press takes hold of, and what a click does."""

    zooms = ZOOMS

    def __init__(self, screen: OnMat) -> None:
        self._screen = screen
        self.drag: Drag | None = None
        self.point = (0, 0)

    @property
    def busy(self) -> bool:
        return self.drag is not None

    @property
    def on_mat(self) -> bool:
        return bool(self._screen.stage.painter.layout.mat.collidepoint(self.point))

    def draw(self, surface: pygame.Surface) -> None:
        if self.drag:
            self.drag.draw(surface)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self.point = event.pos
            if self.busy and event.buttons[0]:
                self._move()
            elif self.busy:  # the button was released over another window
                self.cancel()
        elif event.type == pygame.MOUSEWHEEL and not self.busy:
            if not self.on_mat:
                self._wheel_off_mat(event)
            elif event.x:
                pan(self._screen, event.x)
            elif event.notch:
                zoom(self._screen, event.notch > 0, self.zooms)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in (
            pygame.BUTTON_LEFT,
            pygame.BUTTON_RIGHT,
        ):
            self.point = event.pos
            if not self.cancel():
                self._press(right=event.button == pygame.BUTTON_RIGHT)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT and self.busy:
            self.point = event.pos
            self._release()

    def cancel(self) -> bool:
        """Returns whether anything was being dragged."""
        dragged = bool(self.drag and self.drag.moving)
        if self.busy:
            self._screen.app.refresh()
        self.drag = self._screen.stage.painter.lifted = None
        return dragged

    def _move(self) -> None:
        if self.drag:
            self.drag.move(self.point)

    def _release(self) -> None:
        drag = self.drag
        assert drag
        if not self.cancel():
            self._click(drag.item)
        elif drag.item and (at := drag.target(self.point)) is not None:
            self._drop(drag.item, at)

    def _drop(self, item: Item, at: Place) -> None:
        if (edit := moved(self._screen.state, item, at)).events:
            self._screen.send(edit)

    def _press(self, right: bool) -> None:
        raise NotImplementedError

    def _click(self, item: Item | None) -> None:
        raise NotImplementedError

    def _wheel_off_mat(self, event: pygame.Event) -> None:
        raise NotImplementedError


class Drag:
    """With no item, it pans. An item waits at the last place that `allows` let it have."""

    def __init__(
        self,
        screen: OnMat,
        item: Item | None,
        press: Point,
        allows: Callable[[Item, Place], bool] | None = None,
    ) -> None:
        self._screen, self.item, self._allows = screen, item, allows
        self._press = self._point = press
        self.moving = False
        painter = screen.stage.painter
        self._camera, self._mat = screen.stage.shot.camera, painter.layout.mat
        self._space = self._mat.width / self._camera.spaces
        self._at = place_of(screen.state, item) if item else Place(0)
        # A figure is held by its token, even through its label. One from an opened stack follows the pointer.
        rects = [hit.rect for hit in painter.hits if hit.item == item]
        self._by_pointer = bool(item and item.kind == "figure" and painter.in_opened_stack(press))
        self._centre = rects[0].center if rects and not self._by_pointer else press

    def move(self, point: Point) -> None:
        screen, self._point = self._screen, point
        self.moving |= pygame.Vector2(point).distance_to(self._press) >= screen.app.px(_THRESHOLD)
        if self.moving and self.item:
            screen.stage.painter.lifted = self.item
            self.target(point)
            screen.app.refresh()
        elif self.moving and (view := self._camera.view):
            x, y = (
                middle - (now - was)
                for middle, now, was in zip(self._mat.size, point, self._press, strict=True)
            )
            look = view.dot_at((x - self._mat.width / 2, y - self._mat.height / 2))
            screen.set_lens(screen.stage.painter.lens.replace(look=look))
        elif self.moving:
            slide = self._camera.slide - round((point[0] - self._press[0]) / self._space)
            pan(screen, slide - screen.stage.shot.camera.slide)

    def target(self, point: Point) -> Place | None:
        """Where letting go here would put the item. It is None off the mat."""
        assert self.item
        if not self._mat.collidepoint(point):
            return None
        state, shot, painter = self._screen.state, self._screen.stage.shot, self._screen.stage.painter
        spot = shot.spots.get(self.item.which) if self.item.kind == "figure" else None
        column, way = (
            (spot.at, spot.way) if spot else (state.level_of(*place_of(state, self.item)), self.item.way)
        )
        x = shot.picture.point(shot.camera, painter.layout, column, 0.5, way).x
        # It is measured from the middle of its place, since a token may stand to one side of that.
        start: tuple[float, float] = self._centre
        if self.item.kind != "figure" and shot.picture.winds(shot.camera):
            start = (self._press[0] if shot.camera.view else x), self._press[1]
        elif shot.picture.winds(shot.camera) and not shot.camera.view and 0 <= x <= self._mat.width:
            start = start if self._by_pointer else (x, start[1])
        elif 0 <= x <= self._mat.width and not (self._by_pointer or shot.camera.view):
            start = shot.picture.point(shot.camera, painter.layout, column)[:2]
        end = self._carried(start, point)
        on_ways = self.item.kind in ("figure", "obstacle")
        at = painter.pointed_at(shot, end) if on_ways else Place(painter.place_at(shot, end))
        if self.item.kind == "figure":
            at = at._replace(at=edits.nearest_place(state, state.figures[self.item.which], at.at))
        if at != self._at and (not self._allows or self._allows(self.item, at)):
            self._at = at
        return self._at

    def draw(self, surface: pygame.Surface) -> None:
        if not (self.moving and self.item):
            return
        screen, px, at = self._screen, self._screen.app.px, self.target(self._point)
        layout, state = screen.stage.painter.layout, screen.stage.page.state
        canvas = Canvas(surface, layout, screen.stage.shot, screen.shows_secrets)
        column = state.level_of(*(at or self._at)) - board_of(state.scenario).origin(state)
        if at is not None:
            canvas.outline(column, at.way)
        x, y = self._carried(self._centre, self._point)
        if self.item.kind == "figure":
            picture = token(
                state.figures[self.item.which].sheet,
                screen.stage.shot.fit.token,
                players=state.scenario.players,
            )
            surface.blit(picture, picture.get_rect(center=(x, y)))
        elif self.item.kind == "obstacle" and (obstacle := state.obstacle_at(self.item.which, self.item.way)):
            picture = obstacle_column(
                state, obstacle, canvas.cell(column, self._at.way), canvas.shot.fit.token
            )
            canvas.lay(tinted(picture, (255, 255, 255), 200), column, self._at.way)
        label = pill("Let go here to cancel" if at is None else self._words(at), px(26), INK, PAPER)
        surface.blit(
            label, label.get_rect(midbottom=(self._point[0], self._point[1] - px(84))).clamp(layout.whole)
        )

    def _carried(self, start: tuple[float, float], point: Point) -> tuple[float, float]:
        """Where something that began at `start` has come to, if it moved as the pointer did."""
        return start[0] + point[0] - self._press[0], start[1] + point[1] - self._press[1]

    def _words(self, at: Place) -> str:
        assert self.item
        state, board, gap = self._screen.state, board_of(self._screen.state.scenario), None
        if self.item.kind == "figure":
            seen = {f.id: f for f in state.figures.values() if self._screen.shows_secrets or f.in_view}
            gap = board.gap(state.replace(figures=seen).with_figure_at(self.item.which, *at))
        was = place_of(state, self.item)
        start = was.at if was.way == at.way else at.at - round(state.level_of(*at) - state.level_of(*was))
        return "  ·  ".join(filter(None, (at.way, *board.drop_words(state, start, at.at, gap))))
