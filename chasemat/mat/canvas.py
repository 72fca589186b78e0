"""What each part of the picture is drawn with, and how it tells where it can be clicked."""

from typing import Any, Literal, NamedTuple

import pygame

from chasemat.mat.animation.shot import Shot
from chasemat.mat.layout import Layout

Kind = Literal["figure", "obstacle", "intent", "die", "group"]


class Item(NamedTuple):
    """Something on the screen that can be pointed at."""

    kind: Kind
    which: Any  # a figure's id, an obstacle's space, a tray's Chip, or a group's name


class Hit(NamedTuple):
    rect: pygame.Rect
    item: Item


class Canvas:
    def __init__(self, surface: pygame.Surface, layout: Layout, shot: Shot, shows_secrets: bool) -> None:
        self.surface, self.layout, self.shot = surface, layout, shot
        self.shows_secrets = shows_secrets  # this is the GM's view
        self.px, self.state = layout.px, shot.state
        self.space = layout.mat.width / shot.camera.spaces  # pixels
        # Rounded as the ground's offset is, or things on the ground would shiver against it.
        self._origin = self.space / 2 - round(shot.camera.left * self.space)
        self.hits: list[Hit] = []
        self.signs: list[pygame.Rect] = []  # words on the board, which are better not covered
        # Nothing can be picked up on the run, but the ending needs to know where the figures are.
        self.pointable = not shot.moving or self.state.over

    def x(self, at: float) -> float:
        return self._origin + at * self.space

    def put(self, picture: pygame.Surface, **anchor: tuple[float, float]) -> pygame.Rect:
        rect = picture.get_rect(**anchor)
        self.surface.blit(picture, rect)
        return rect

    def hit(self, rect: pygame.Rect, kind: Kind, which: Any) -> None:
        self.hits.append(Hit(rect, Item(kind, which)))
