"""Smooth-edged boxes, pills, glyphs and dice. Cached surfaces are shared, so they must not be drawn on."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path

import pygame

from chasemat.files.disk.bundled import ASSETS
from chasemat.mat.palette import BAD, INK, PAPER, SIGHT, Color
from chasemat.mat.text import lettering


def clear(width: float, height: float) -> pygame.Surface:
    return pygame.Surface((max(1, round(width)), max(1, round(height))), pygame.SRCALPHA)


def load_svg(source: Path | BytesIO, size: tuple[int, int]) -> pygame.Surface:
    """In the pixel format that blits fast."""
    return pygame.image.load_sized_svg(source, (max(1, size[0]), max(1, size[1]))).convert(clear(1, 1))


def drawing(body: str, box: tuple[float, float], size: tuple[int, int]) -> pygame.Surface:
    """SVG elements whose coordinates run from 0 to `box`."""
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {box[0]} {box[1]}">{body}</svg>'
    return load_svg(BytesIO(svg.encode()), size)


def hex_of(color: Color) -> str:
    return f"#{bytes(color).hex()}"


def tinted(picture: pygame.Surface, color: Color, alpha: int = 255) -> pygame.Surface:
    copy = picture.copy()
    copy.fill((*color, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return copy


@lru_cache(maxsize=96)
def disc(diameter: int, color: Color) -> pygame.Surface:
    return drawing(
        f'<circle cx="50" cy="50" r="50" fill="{hex_of(color)}"/>', (100, 100), (diameter, diameter)
    )


def box(surface: pygame.Surface, rect: pygame.Rect, color: Color, radius: float) -> None:
    radius = int(min(radius, rect.width // 2, rect.height // 2))
    if radius > 0:
        corner = disc(2 * radius, color)
        for x, from_x in ((rect.left, 0), (rect.right - radius, radius)):
            for y, from_y in ((rect.top, 0), (rect.bottom - radius, radius)):
                surface.blit(corner, (x, y), (from_x, from_y, radius, radius))
    _fill(surface, rect.inflate(-2 * radius, 0), color)
    for x in (rect.left, rect.right - radius):
        pygame.draw.rect(surface, color, (x, rect.top + radius, radius, rect.height - 2 * radius))


def _fill(surface: pygame.Surface, rect: pygame.Rect, color: Color) -> None:
    """As a polygon. SDL's own fill writes past the processor's cache, which takes three times as long."""
    if rect := rect.clip(surface.get_clip()):
        left, top, right, foot = rect.left, rect.top, rect.right - 1, rect.bottom - 1
        pygame.draw.polygon(surface, color, ((left, top), (right, top), (right, foot), (left, foot)))


def framed(
    surface: pygame.Surface, rect: pygame.Rect, color: Color, edge: Color, radius: int, line: int
) -> None:
    box(surface, rect, edge, radius)
    box(surface, rect.inflate(-2 * line, -2 * line), color, radius - line)


def tile(size: tuple[int, int], color: Color, edge: Color, radius: int, line: int) -> pygame.Surface:
    """A framed box on a surface of its own."""
    surface = clear(*size)
    framed(surface, surface.get_rect(), color, edge, radius, line)
    return surface


@lru_cache(maxsize=128)
def glyph(name: str, size: int, color: Color = PAPER) -> pygame.Surface:
    """One of assets/glyphs."""
    return tinted(load_svg(ASSETS / "glyphs" / f"{name}.svg", (size, size)), color)


@lru_cache(maxsize=256)
def pill(words: str, size: int, color: Color, ground: Color, symbol: str = "") -> pygame.Surface:
    """Bold words, a glyph or both, on a rounded ground of their own so that they read on any scenery."""
    height = lettering.line_height(size) + size // 7
    parts = [glyph(symbol, size, color)] if symbol else []
    parts += [lettering.text(words, size, color, True)] if words else []
    margin, gap = round(size * 0.45) if words else (height - size) // 2, size // 4
    surface = clear(sum(part.width + gap for part in parts) - gap + 2 * margin, height)
    box(surface, surface.get_rect(), ground, height // 2)
    x = margin
    for part in parts:
        x += surface.blit(part, (x, (height - part.height) // 2)).width + gap
    return surface


_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # places on a 3 by 3 grid


@lru_cache(maxsize=48)
def die(face: int, size: int, marked: bool = True) -> pygame.Surface:
    """A d6. When `marked`, a 1 is red with a diamond and a 6 is gold with a ring."""
    special = marked and face in (1, 6)
    color, ink = hex_of((BAD if face == 1 else SIGHT) if special else PAPER), hex_of(INK)
    body = f'<rect width="100" height="100" rx="20" fill="{color}"/>'
    if special and face == 1:
        return drawing(f'{body}<path d="M50 20 80 50 50 80 20 50z" fill="{ink}"/>', (100, 100), (size, size))
    if special:
        body += (
            '<rect x="4" y="4" width="92" height="92" rx="17" fill="none" stroke="#c07800" stroke-width="8"/>'
        )
    for place in map(int, _PIPS.get(face, "")):
        body += f'<circle cx="{28 + 22 * (place % 3)}" cy="{28 + 22 * (place // 3)}" r="9.5" fill="{ink}"/>'
    return drawing(body, (100, 100), (size, size))


def dashes(surface: pygame.Surface, x: float, area: pygame.Rect, color: Color, weight: int) -> None:
    """An upright dashed line through the area."""
    surface.blit(_dashed(area.height, color, weight), (round(x - weight / 2), area.top))


@lru_cache(maxsize=8)
def _dashed(height: int, color: Color, weight: int) -> pygame.Surface:
    line = clear(weight, height)
    for y in range(0, height, 7 * weight):
        line.fill(color, (0, y, weight, 4 * weight))
    return line
