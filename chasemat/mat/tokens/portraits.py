"""A portrait as a token wears it: round if it was drawn round, and on paper if it is dark ink."""

from base64 import b64decode
from functools import lru_cache
from io import BytesIO
from math import cos, sin, tau
from typing import NamedTuple

import pygame

from chasemat.mat.palette import PAPER
from chasemat.mat.shapes import clear

_DARK = 70  # the brightness under which a drawing is lost on a token's dark face
_ALIKE = 28  # levels by which a colour may differ from the ground's and still be ground


class Portrait(NamedTuple):
    picture: pygame.Surface
    is_round: bool


@lru_cache(maxsize=64)
def portrait_of(data: str) -> Portrait:
    picture = pygame.image.load(BytesIO(b64decode(data))).convert(clear(1, 1))
    drawn = _drawn(picture)
    disc = _disc(drawn)
    if disc:
        picture = picture.subsurface(disc)
    *color, _ = pygame.transform.average_color(picture, consider_alpha=True)
    if pygame.Color(color).grayscale().r < _DARK:
        paper = clear(*picture.size)
        paper.fill(PAPER)
        paper.blit(picture)
        picture = paper
    return Portrait(picture, bool(disc))


def _drawn(picture: pygame.Surface) -> pygame.Mask:
    """All that is not ground. A token saved as a JPEG has white or black in its corners."""
    corner = picture.get_at((0, 0))
    if corner.a < 128 or _ALIKE < corner.grayscale().r < 255 - _ALIKE:
        return pygame.mask.from_surface(picture)
    drawn = pygame.mask.from_threshold(picture, corner, (_ALIKE, _ALIKE, _ALIKE, 255))
    drawn.invert()
    return drawn


def _disc(drawn: pygame.Mask) -> pygame.Rect | None:
    """Its bounds, if the drawing has a round rim with nothing outside it."""
    parts = drawn.get_bounding_rects()
    bounds = max(parts, key=lambda part: part.width * part.height, default=pygame.Rect())
    if min(bounds.size) < max(16, 0.94 * max(bounds.size), drawn.get_size()[0] / 2):
        return None

    def share_drawn(reach: float) -> float:
        points = [
            (
                int(bounds.left + bounds.width / 2 * (1 + reach * cos(step * tau / 90))),
                int(bounds.top + bounds.height / 2 * (1 + reach * sin(step * tau / 90))),
            )
            for step in range(90)
        ]
        inside = [drawn.get_at(point) for point in points if bounds.collidepoint(point)]
        return sum(inside) / max(1, len(inside))

    return bounds if share_drawn(0.96) > 0.85 and share_drawn(1.12) < 0.1 else None
