"""Dragging a figure or an obstacle to a space or a band, and dragging the ground to pan."""

import pygame

from chasemat.mat.boards.route_things import obstacle_column
from chasemat.mat.canvas import Canvas, Item
from chasemat.mat.palette import INK, PAPER
from chasemat.mat.shapes import pill, tinted
from chasemat.mat.tokens.token import token
from chasemat.play import edits
from chasemat.ui.screens.chase.live import LiveChase
from chasemat.ui.screens.chase.selection import selected

_THRESHOLD = 8  # pixels at 1080p that a press must travel to be a drag, not a click


def move_to(chase: LiveChase, item: Item, at: int) -> None:
    """Send the edit, and keep the item selected."""
    state = chase.state
    if item.kind == "figure" and item.which in chase.stage.painter.group:
        crowd = [figure.id for figure in selected(chase)]
        if (edit := edits.shift(state, crowd, at - place_of(chase, item))).events:
            chase.send(edit)
    elif item.kind == "figure":
        if edits.nearest_place(state, state.figures[item.which], at) != state.figures[item.which].at:
            chase.send(edits.place(state, item.which, at))
    elif (obstacle := state.obstacle_at(item.which)) and max(0, at) != obstacle.at:
        chase.send(edits.place_obstacle(state, obstacle.replace(at=at), obstacle.at))
        chase.stage.painter.selected = Item("obstacle", max(0, at))


def place_of(chase: LiveChase, item: Item) -> int:
    at: int = chase.state.figures[item.which].at if item.kind == "figure" else item.which
    return at


class Drag:
    """With no item, it pans."""

    def __init__(self, chase: LiveChase, item: Item | None, press: tuple[int, int]) -> None:
        self._chase, self.item = chase, item
        self._press = self._point = press
        self.moving = False
        painter = chase.stage.painter
        self._camera, self._mat = chase.stage.shot.camera, painter.layout.mat
        self._space = self._mat.width / self._camera.spaces
        # A figure is held by its token, even through its label, but an opened stack's member by the pointer.
        rects = [hit.rect for hit in painter.hits if hit.item == item]
        self._by_pointer = bool(item and item.kind == "figure" and painter.in_opened_stack(press))
        self._centre = rects[0].center if rects and not self._by_pointer else press

    def move(self, point: tuple[int, int]) -> None:
        chase, self._point = self._chase, point
        self.moving |= pygame.Vector2(point).distance_to(self._press) >= chase.app.px(_THRESHOLD)
        if not self.moving:
            return
        if self.item:
            chase.stage.painter.lifted = self.item
            chase.app.refresh()
        elif chase.stage.shot.picture.pans:
            slide = self._camera.slide - round((point[0] - self._press[0]) / self._space)
            if slide != chase.stage.shot.camera.slide:
                chase.set_lens(chase.stage.painter.lens.replace(slide=slide))

    def drop(self, point: tuple[int, int]) -> None:
        self._point = point
        if self.item and (at := self._target()) is not None:
            move_to(self._chase, self.item, at)

    def draw(self, surface: pygame.Surface) -> None:
        if not (self.moving and self.item):
            return
        chase, px, at = self._chase, self._chase.app.px, self._target()
        layout = chase.stage.painter.layout
        if at is not None:
            canvas = Canvas(surface, layout, chase.stage.shot, chase.shows_secrets)
            canvas.outline(at - canvas.shot.picture.board.origin(chase.state))
        x, y = self._held()
        if self.item.kind == "figure":
            picture = token(chase.state.figures[self.item.which].sheet, chase.stage.shot.fit.token)
            surface.blit(picture, picture.get_rect(center=(x, y)))
        elif obstacle := chase.state.obstacle_at(self.item.which):
            picture = tinted(
                obstacle_column(chase.state, obstacle, layout, self._space), (255, 255, 255), 200
            )
            surface.blit(picture, picture.get_rect(center=(x, layout.road.centery)))
        label = pill("Let go here to cancel" if at is None else self._words(at), px(26), INK, PAPER)
        surface.blit(
            label, label.get_rect(midbottom=(self._point[0], self._point[1] - px(84))).clamp(layout.whole)
        )

    def _held(self) -> tuple[int, int]:
        """Where its middle is, held as it was picked up."""
        return self._centre[0] + self._point[0] - self._press[0], self._centre[1] + self._point[
            1
        ] - self._press[1]

    def _target(self) -> int | None:
        """None while the pointer is off the mat."""
        assert self.item
        if not self._mat.collidepoint(self._point):
            return None
        state, shot, painter = self._chase.state, self._chase.stage.shot, self._chase.stage.painter
        spot = shot.spots.get(self.item.which) if self.item.kind == "figure" else None
        x, y, _ = shot.picture.point(shot.camera, painter.layout, spot.at if spot else self.item.which)
        # It is measured from the middle of its place, since a token may stand to one side of that.
        moved = x + self._point[0] - self._press[0], y + self._point[1] - self._press[1]
        at = painter.place_at(
            shot, moved if 0 <= x <= self._mat.width and not self._by_pointer else self._held()
        )
        return (
            at
            if self.item.kind == "obstacle"
            else edits.nearest_place(state, state.figures[self.item.which], at)
        )

    def _words(self, at: int) -> str:
        assert self.item
        chase, state, gap = self._chase, self._chase.state, None
        if self.item.kind == "figure":
            seen = {f.id: f for f in state.figures.values() if chase.shows_secrets or f.in_view}
            gap = state.replace(figures=seen).with_figure(self.item.which, at=at).gap()
        return "  ·  ".join(chase.board.drop_words(state, place_of(chase, self.item), at, gap))
