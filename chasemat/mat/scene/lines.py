"""Lines across the mat: from a shot or a spell to its targets, and from a card or dice to their owner."""

from collections.abc import Sequence

import pygame
from pygame import Vector2

from chasemat.mat.animation.spotlight import Aim
from chasemat.mat.canvas import Canvas
from chasemat.mat.palette import INK, SIGHT, Color
from chasemat.mat.shapes import disc
from chasemat.mat.tokens.figures import centre


def paint_aim(canvas: Canvas, aim: Aim) -> None:
    """An arrow flies to each target, and rings it when it arrives."""
    surface, px, spots, reach = canvas.surface, canvas.px, canvas.shot.spots, canvas.shot.fit.token * 0.66
    if aim.figure not in spots:
        return
    start = Vector2(centre(canvas, aim.figure))
    for end in (Vector2(centre(canvas, target)) for target in aim.targets if target in spots):
        if aim.age >= 1:
            for color, grown in ((INK, px(3)), (SIGHT, 0)):
                pygame.draw.circle(surface, color, end, reach + grown, px(6) + 2 * grown)
        if (length := start.distance_to(end) - 2 * reach) < px(20):
            continue
        along = (end - start).normalize()
        tail, head, side = start + along * reach, min(length, px(44)), along.rotate(90)
        tip = tail + along * max(head, length * min(1.0, aim.age))
        neck = tip - along * head
        half = [(tail, px(4)), (neck, px(7)), (neck, px(22))]
        outline = [*(at + side * w for at, w in half), tip, *(at - side * w for at, w in reversed(half))]
        pygame.draw.polygon(surface, SIGHT, outline)
        pygame.draw.lines(surface, INK, True, outline, px(3))


def paint_tether(
    canvas: Canvas, rect: pygame.FRect, figure: int, color: Color, avoid: Sequence[pygame.FRect] = ()
) -> None:
    """Dots from the nearest edge of `rect` to a token."""
    px, start = canvas.px, Vector2(centre(canvas, figure))
    end = Vector2(pygame.FRect(start, (0, 0)).clamp(rect).topleft)
    steps = range(round(canvas.shot.fit.token * 0.7), round(start.distance_to(end)), px(22) + 1)
    for at in (start.move_towards(end, step) for step in steps):
        if any(each.collidepoint(at) for each in avoid):
            continue
        canvas.put(disc(px(13), INK), center=(at.x, at.y))
        canvas.put(disc(px(9), color), center=(at.x, at.y))
