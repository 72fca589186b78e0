"""A trail lies behind a figure that has gained on the mat, and ahead of one that has fallen back."""

from functools import lru_cache

import pygame

from chasemat.mat.canvas import Canvas
from chasemat.mat.palette import Color
from chasemat.mat.shapes import clear


def paint_trail(canvas: Canvas, color: Color, first: float, final: float, lane: float) -> None:
    """Between two columns. Where the road turns, it is a plain line."""
    fit, width = canvas.shot.fit, canvas.layout.mat.width
    (tail, y, was), (x, _, heading) = canvas.point(first, lane), canvas.point(final, lane)
    y -= fit.raised
    if was or heading:
        points = [canvas.point(first + (final - first) * n / 24, lane) for n in range(25)]
        pygame.draw.lines(
            canvas.surface, color, False, [(p.x, p.y - fit.raised) for p in points], fit.token // 8
        )
        return
    start, end = (max(0, tail), min(width, x)) if x > tail else (max(0, x), min(width, tail))
    if end > start:
        trail = _trail(color, x > tail, width, fit.token // 3 + 1)
        part = (0 if x > tail else width - (end - start), 0, end - start, trail.height)
        canvas.surface.blit(trail, (start, y - trail.height // 2), part)


@lru_cache(maxsize=8)
def _trail(color: Color, gained: bool, length: int, height: int) -> pygame.Surface:
    """It fades out at the tail, and its chevrons point the way that the figure went."""
    trail = clear(length, height)
    trail.fill((*color, 165 if gained else 95))
    for x in range(0, length, height * 3 // 2):
        point = [(x, 0), (x + height // 4, 0), (x + 3 * height // 4, height // 2), (x + height // 4, height)]
        pygame.draw.polygon(trail, (*color, 40), [*point, (x, height), (x + height // 2, height // 2)])
    for x in range(5 * height):
        trail.fill((255, 255, 255, 30 + 225 * x // (5 * height)), (x, 0, 1, height), pygame.BLEND_RGBA_MULT)
    return trail if gained else pygame.transform.flip(trail, True, False)
