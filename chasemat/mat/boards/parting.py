"""Paints ways into a chunk of the ground, each in its own scenery, with a verge between each two roads."""

from functools import lru_cache
from itertools import groupby, pairwise

import pygame

from chasemat.core.terrain import Weather
from chasemat.mat.branches import Branch, Rows
from chasemat.mat.maps import map_place, paint_map
from chasemat.mat.scenery import ROAD_BOTTOM, ROAD_TOP, paint_land, paint_weather
from chasemat.mat.shapes import clear

_FRINGE = 0.07  # of a strip's height: how far what stands on a verge reaches over the road
_SHADOW = (8, 8, 14)

_Road = tuple[int, int, "_Strip", int]  # its top, its foot, its scenery, and how solid that is, up to 255


class _Strip:
    """A road's scenery, cut into parts that fade into each other, so that they can be laid at any width."""

    def __init__(self, picture: pygame.Surface) -> None:
        height = picture.height
        self.top, self.foot = round(height * ROAD_TOP), round(height * ROAD_BOTTOM)
        self.fringe = fringe = max(1, round(height * _FRINGE))
        self.upper = _faded(picture, 0, self.top + fringe, 0, fringe // 2)
        self.lower = _faded(picture, self.foot - fringe, height, fringe // 2, 0)
        self.whole = _faded(picture, self.top, self.foot, fringe // 2, fringe // 2)
        self.inner = _faded(picture, self.top + fringe, self.foot - fringe, fringe // 2, fringe // 2)


def paint_ways(
    chunk: pygame.Surface, left: int, space: float, feet: int, rows: Rows, weather: Weather
) -> None:
    """The chunk starts at world pixel `left`, and holds the main route's ground at its full width."""
    main = _Strip(chunk)
    strips = {
        each.name: _Strip(_scenery(each, rows, chunk.width, left, space, feet, weather))
        for each in rows.branches
    }

    def roads(x: int) -> list[_Road]:
        (top, foot), ways = rows.painted((left + x + 0.5) / space - 0.5)
        beside = [
            (round(t), round(f), strips[way.name], round(255 * min(1, away * 1.7)))
            for way, (t, f), away in ways
        ]
        return [(round(top), round(foot), main, 255), *beside]

    for across, run in groupby(range(chunk.width), roads):
        xs = list(run)
        if len(across) > 1:
            _paint_slice(chunk, xs[0], len(xs), across)
    chunk.set_clip(None)


def _paint_slice(chunk: pygame.Surface, x: int, width: int, roads: list[_Road]) -> None:
    """The main route is the first of the roads."""

    def lay(part: pygame.Surface, y: float, top: int, foot: int, alpha: int = 255) -> None:
        if foot > top:
            chunk.set_clip((x, top, width, foot - top))
            part.set_alpha(alpha)
            chunk.blit(part, (x, y), (x, 0, width, part.height))

    def verges(road: _Road, above: int | None, below: int | None, alpha: int) -> None:
        """Out to these heights."""
        top, foot, strip, _ = road
        if above is not None:
            lay(strip.upper, top - strip.top, above, top + strip.fringe, alpha)
        if below is not None:
            lay(strip.lower, foot - strip.fringe, foot - strip.fringe, below, alpha)

    top, foot, main, _ = roads[0]
    lay(main.inner, (top + foot - main.inner.height) // 2, main.top, main.foot)
    verges(roads[0], 0 if top == main.top else None, chunk.height if foot == main.foot else None, 255)
    for start, end, strip, alpha in roads[1:]:
        lay(strip.whole, start, start, end, alpha)
    in_order = sorted(roads, key=lambda road: road[0] + road[1])
    if in_order[0][2] is not main:
        verges(in_order[0], 0, None, in_order[0][3])
    if in_order[-1][2] is not main:
        verges(in_order[-1], None, chunk.height, in_order[-1][3])
    for upper, lower in pairwise(in_order):
        start, end = upper[1], lower[0]
        if end <= start:
            continue
        alpha = min(255, 255 * (end - start) // main.fringe + 40)  # a verge begins as a point
        if lower[2] is not main:
            for y in range(start, end, main.lower.height - main.fringe):
                lay(main.lower, y - main.fringe, y, end)
        else:
            for y in range(end, start, -main.top):
                lay(main.upper, y - main.top, start, y)
        shares = upper[2].lower.height - upper[2].fringe, lower[2].top
        seam = start + min(shares[0], (end - start) // 2)
        if upper[2] is main:
            seam = end - min(shares[1], (end - start) // 2)
        verges(upper, None, seam, alpha)
        verges(lower, seam, None, alpha)
        shadow = _shadow(chunk.width, main.fringe // 2 + 1)
        lay(shadow, seam - shadow.height // 2, start - 2, end + 2)


def _scenery(
    branch: Branch, rows: Rows, width: int, left: int, space: float, feet: int, weather: Weather
) -> pygame.Surface:
    top, foot = rows.row(branch)
    strip, land = (
        pygame.Surface((width, max(24, round((foot - top) / (ROAD_BOTTOM - ROAD_TOP)))), 0, 32),
        branch.land,
    )
    if land.map:
        start = round(branch.span.start * space) - left
        paint_map(strip, land.map, map_place(land.map, start, strip.height / 2, space / feet, strip.height))
        paint_weather(strip, left, land.terrain, weather)
    else:
        paint_land(strip, left, space, ((0, land.terrain),), weather)
    return strip


def _faded(picture: pygame.Surface, top: int, foot: int, fade_in: int, fade_out: int) -> pygame.Surface:
    """The rows between two heights, clear at an edge that fades."""
    part = clear(picture.width, foot - top)
    part.blit(picture, (0, -top))
    for fade, first, step in (fade_in, 0, 1), (fade_out, part.height - 1, -1):
        for row in range(fade):
            line = 0, first + step * row, part.width, 1
            part.fill((255, 255, 255, 255 * (row + 1) // (fade + 1)), line, pygame.BLEND_RGBA_MULT)
    return part


@lru_cache(maxsize=4)
def _shadow(width: int, height: int) -> pygame.Surface:
    """It hides the seam where two verges meet."""
    shadow = clear(width, height)
    for y in range(height):
        shadow.fill((*_SHADOW, round(215 * (1 - abs(2 * (y + 0.5) / height - 1)) ** 1.5)), (0, y, width, 1))
    return shadow
