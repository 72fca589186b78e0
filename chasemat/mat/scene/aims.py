"""What flies from one figure to another: an arrow, a stream of magic, or the plain line of any other deed."""

from collections.abc import Mapping
from functools import lru_cache
from math import pi, sin

import pygame
from pygame import Vector2

from chasemat.mat.animation.spotlight import Aim
from chasemat.mat.canvas import Canvas
from chasemat.mat.palette import INK, PAPER, SIGHT, Color
from chasemat.mat.shapes import disc, drawing, hex_of
from chasemat.mat.tokens.figures import centre

_MAGIC, _GLINT = "#c55cff", "#f6e2ff"
_STAR = "M0 -1Q.14 -.14 1 0Q.14 .14 0 1Q-.14 .14 -1 0Q-.14 -.14 0 -1"


def paint_aim(canvas: Canvas, aim: Aim, named_at: Mapping[int, pygame.Rect] = {}) -> None:
    """A figure that is beyond the mat is aimed at through its edge, and one with no place at its name."""
    spots, reach = canvas.shot.spots, canvas.shot.fit.token * 0.62
    if aim.figure not in spots:
        return
    start, age = Vector2(centre(canvas, aim.figure)), min(1.0, aim.age)
    is_spell = aim.glyph == "spell"
    ends = [Vector2(centre(canvas, each)) for each in aim.targets if each in spots]
    cells = (named_at[each] for each in aim.targets if each in named_at and each not in spots)
    ends += [Vector2(pygame.Rect(start, (0, 0)).clamp(cell).topleft) for cell in cells]
    for end in ends:
        if is_spell and (age == 1 or start == end):
            canvas.put(_circle(round(reach * 3.3)), center=(end.x, end.y))
        if start.distance_to(end) > 2 * reach + canvas.px(20):
            paint = _paint_stream if is_spell else _paint_arrow if aim.glyph == "target" else _paint_line
            paint(canvas, start.move_towards(end, reach), end.move_towards(start, reach), age)


def _paint_arrow(canvas: Canvas, start: Vector2, end: Vector2, age: float) -> None:
    """It flies in a low arc, and leaves a thin line of dashes."""
    px, length = canvas.px, start.distance_to(end)
    rise = min(length * 0.12, max(0, min(start.y, end.y) - canvas.layout.mat.top - px(20)))

    def at(share: float) -> Vector2:
        return start.lerp(end, max(0, min(1, share))) - Vector2(0, 4 * rise * share * (1 - share))

    long = min(px(170), max(px(70), round(length)))
    step, flown = px(44) / length, max(age, min(1, long / length))
    for dash in range(int((flown - long / length) / step)):
        for color, weight in (INK, 9), (PAPER, 5):
            pygame.draw.line(canvas.surface, color, at(dash * step), at((dash + 0.5) * step), px(weight))
    tip = at(flown)
    along = (tip - at(flown - long / length)).normalize()
    middle = tip - along * long / 2
    canvas.put(_arrow(long, round(along.angle_to((1, 0)))), center=(middle.x, middle.y))


def _paint_stream(canvas: Canvas, start: Vector2, end: Vector2, age: float) -> None:
    """A ribbon of light that weaves and grows, with sparks along it."""
    px, length = canvas.px, start.distance_to(end)
    count, side, parts = int(length / px(16)) + 2, (end - start).normalize().rotate(90), []
    for number in range(int(count * age) + 1):
        share = number / count
        at = start.lerp(end, share) + side * px(30) * sin(number * 0.42) * sin(pi * share) ** 0.5
        parts.append((_glow(px(44 + 8 * round(3 * share))), at))
        if number % 5 == 2:
            parts.append((_spark(px(34 + number % 3 * 8)), at + side * px(38) * (-1) ** number))
    canvas.surface.fblits([(part, at - Vector2(part.size) / 2) for part, at in parts])


def _paint_line(canvas: Canvas, start: Vector2, end: Vector2, age: float) -> None:
    px, along = canvas.px, (end - start).normalize()
    head, side = min(start.distance_to(end), px(44)), along.rotate(90)
    tip = start + along * max(head, start.distance_to(end) * age)
    half = [(start, px(4)), (tip - along * head, px(7)), (tip - along * head, px(22))]
    outline = [*(at + side * w for at, w in half), tip, *(at - side * w for at, w in reversed(half))]
    pygame.draw.polygon(canvas.surface, SIGHT, outline)
    pygame.draw.lines(canvas.surface, INK, True, outline, px(3))


def paint_dots(canvas: Canvas, rect: pygame.FRect, figure: int, color: Color) -> None:
    """Dots from the nearest edge of `rect` to a token."""
    px, start = canvas.px, Vector2(centre(canvas, figure))
    end = Vector2(pygame.FRect(start, (0, 0)).clamp(rect).topleft)
    for step in range(round(canvas.shot.fit.token * 0.7), round(start.distance_to(end)), px(22) + 1):
        at = start.move_towards(end, step)
        canvas.put(disc(px(13), INK), center=(at.x, at.y))
        canvas.put(disc(px(9), color), center=(at.x, at.y))


@lru_cache(maxsize=32)
def _arrow(length: int, degrees: int) -> pygame.Surface:
    parts = (
        ("M6 47H80V53H6Z", "#c8965a"),
        ("M2 36H18L30 50L18 64H2L12 50Z", "#e8503c"),
        ("M72 37L99 50L72 63L78 50Z", "#eef2f8"),
    )
    edge = f'stroke="{hex_of(INK)}" stroke-width="2" transform="rotate({-degrees} 50 50)"'
    body = "".join(f'<path d="{path}" fill="{color}" {edge}/>' for path, color in parts)
    return drawing(body, (100, 100), (length, length))


def _star(x: float, y: float, size: float) -> str:
    return f'<path d="{_STAR}" fill="{_GLINT}" transform="translate({x} {y}) scale({size})"/>'


def _haze() -> str:
    return "".join(
        f'<circle cx="50" cy="50" r="{r}" fill="{_MAGIC}" opacity=".2"/>' for r in (50, 42, 34, 26)
    )


@lru_cache(maxsize=12)
def _glow(size: int) -> pygame.Surface:
    return drawing(f'{_haze()}<circle cx="50" cy="50" r="13" fill="{_GLINT}"/>', (100, 100), (size, size))


@lru_cache(maxsize=12)
def _spark(size: int) -> pygame.Surface:
    return drawing(_star(50, 50, 50), (100, 100), (size, size))


@lru_cache(maxsize=4)
def _circle(size: int) -> pygame.Surface:
    """It glows round whomever a spell is cast on."""
    ring = f'<circle cx="50" cy="50" r="39" fill="none" stroke="{_GLINT}" stroke-width="1.6"/>'
    points = (Vector2(39, 0).rotate(45 * n + 22) for n in range(8))
    stars = "".join(_star(50 + point.x, 50 + point.y, 9) for point in points)
    return drawing(_haze() + ring + stars, (100, 100), (size, size))
