"""What each part of the picture is drawn with, and how it tells where it can be clicked."""

from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import pygame

from chasemat.mat.animation.shot import Shot
from chasemat.mat.layout import Layout
from chasemat.mat.palette import PAPER

if TYPE_CHECKING:
    from chasemat.mat.boards.picture import Point

Kind = Literal["figure", "obstacle", "goal", "zone", "way", "intent", "die", "group"]


class Item(NamedTuple):
    """Something on the screen that can be pointed at."""

    kind: Kind
    which: (
        Any  # a figure's id, the place of a thing on the route, a tray's Chip, or a way's or a group's name
    )
    way: str | None = None  # the one that an obstacle is on


class Hit(NamedTuple):
    rect: pygame.Rect
    item: Item


class Canvas:
    def __init__(self, surface: pygame.Surface, layout: Layout, shot: Shot, shows_secrets: bool) -> None:
        self.surface, self.layout, self.shot = surface, layout, shot
        self.shows_secrets = shows_secrets  # this is the GM's view
        self.px, self.state = layout.px, shot.state
        self.space = layout.mat.width / shot.camera.spaces  # pixels
        self.hits: list[Hit] = []
        self.signs: list[tuple[pygame.Surface, pygame.Rect]] = []  # the scene has yet to put them up
        # Nothing can be picked up on the run, but the ending needs to know where the figures are.
        self.pointable = not shot.moving or self.state.over

    def point(self, column: float, lane: float = 0.5, way: str | None = None) -> "Point":
        return self.shot.picture.point(self.shot.camera, self.layout, column, lane, way)

    def x(self, column: float) -> float:
        return self.point(column).x

    def shows(self, column: float, way: str | None = None) -> bool:
        return self.shot.picture.shows(self.shot.camera, self.layout, column, way)

    def cell(self, column: float, way: str | None = None) -> tuple[int, int]:
        return self.shot.picture.cell(self.shot.camera, self.layout, column, way)

    def lay(self, picture: pygame.Surface, column: float, way: str | None = None) -> pygame.Rect:
        """Put a picture across the road, turned as the road is there."""
        x, y, heading = self.point(column, way=way)
        return self.put(_turned(picture, round(heading)) if heading else picture, center=(x, y))

    def outline(self, column: float, way: str | None = None) -> None:
        """Light up a column, as where something would be dropped."""
        x, y, heading = self.point(column, way=way)
        rect, px = pygame.Rect((0, 0), self.cell(column, way)), self.px
        if heading or self.shot.camera.view:
            pygame.draw.circle(self.surface, PAPER, (x, y), self.shot.fit.token * 0.7, px(3))
        else:
            rect.center = round(x), int(y)
            self.surface.fill((36, 36, 32), rect.clip(self.layout.mat), pygame.BLEND_RGB_ADD)
            pygame.draw.rect(self.surface, PAPER, rect, px(3), px(8))

    def put(self, picture: pygame.Surface, **anchor: tuple[float, float]) -> pygame.Rect:
        rect = picture.get_rect(**anchor)
        self.surface.blit(picture, rect)
        return rect

    def sign(self, picture: pygame.Surface, **anchor: tuple[float, float]) -> pygame.Rect:
        """Words on the board. The scene puts them up itself, where they are in nothing's way."""
        self.signs.append((picture, rect := picture.get_rect(**anchor)))
        if not self.layout.scene:
            self.surface.blit(picture, rect)
        return rect

    def hit(self, rect: pygame.Rect, kind: Kind, which: Any, way: str | None = None) -> None:
        self.hits.append(Hit(rect, Item(kind, which, way)))


@lru_cache(maxsize=40)
def _turned(picture: pygame.Surface, heading: int) -> pygame.Surface:
    return pygame.transform.rotozoom(picture, -heading, 1)
