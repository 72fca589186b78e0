"""A trail lies behind a figure that has run in this round. The further it ran, the longer that is."""

from functools import lru_cache

import pygame

from chasemat.mat.animation.shot import Spot
from chasemat.mat.branches import way_at
from chasemat.mat.canvas import Canvas
from chasemat.mat.palette import Color
from chasemat.mat.shapes import clear, disc, tinted

_PUFFS = 9  # in a trail that follows a bend


def paint_trail(canvas: Canvas, color: Color, spot: Spot) -> None:
    """From its tail to where it is. Where the road turns, it is a row of puffs that follows the bend."""
    fit, width, lane = canvas.shot.fit, canvas.layout.mat.width, spot.placing.lane
    if spot.tail is None or spot.tail >= spot.at:
        return
    if canvas.shot.camera.view:
        _paint_puffs(canvas, color, spot, spot.tail)
        return
    (tail, from_y, was), (x, y, heading) = (_on_trail(canvas, spot, at, lane) for at in (spot.tail, spot.at))
    if was or heading or from_y != y or (spot.via and not spot.way):
        _paint_puffs(canvas, color, spot, spot.tail)
        return
    y -= fit.raised
    start, end = max(0, tail), min(width, x)
    if end > start:
        trail = _trail(color, width, fit.token // 3 + 1)
        canvas.surface.blit(trail, (start, y - trail.height // 2), (0, 0, end - start, trail.height))


def _on_trail(canvas: Canvas, spot: Spot, column: float, lane: float) -> tuple[float, float, float]:
    return canvas.point(column, lane, way_at(canvas.shot.camera.branches, spot.via, column))


def _paint_puffs(canvas: Canvas, color: Color, spot: Spot, tail: float) -> None:
    fit, view = canvas.shot.fit, canvas.shot.camera.view
    if view and (
        spot.placing.shift or not view.course.holds(spot.at)
    ):  # in a file, the leader's trail serves
        return
    step = fit.token * 0.36 / max(1, view.course.step(spot.way) * view.scale if view else canvas.space)
    puffs, lane = [], 0.5 if view else spot.placing.lane
    for number in range(min(_PUFFS, int((spot.at - tail) / step) - 1)):
        x, y, _ = _on_trail(canvas, spot, spot.at - (number + 2) * step, lane)
        puff = _puff(color, fit.token, number)
        puffs.append((puff, (x - puff.width / 2, y - fit.raised - puff.height / 2)))
    canvas.surface.fblits(puffs)


@lru_cache(maxsize=64)
def _puff(color: Color, token: int, number: int) -> pygame.Surface:
    left = 1 - number / _PUFFS
    return tinted(
        disc(max(2, round(token * (0.12 + 0.2 * left))), color), (255, 255, 255), round(60 + 150 * left)
    )


@lru_cache(maxsize=8)
def _trail(color: Color, length: int, height: int) -> pygame.Surface:
    """It fades out at the tail, and its chevrons point the way that the figure went."""
    trail = clear(length, height)
    trail.fill((*color, 165))
    for x in range(0, length, height * 3 // 2):
        point = [(x, 0), (x + height // 4, 0), (x + 3 * height // 4, height // 2), (x + height // 4, height)]
        pygame.draw.polygon(trail, (*color, 40), [*point, (x, height), (x + height // 2, height // 2)])
    for x in range(5 * height):
        trail.fill((255, 255, 255, 30 + 225 * x // (5 * height)), (x, 0, 1, height), pygame.BLEND_RGBA_MULT)
    return trail
