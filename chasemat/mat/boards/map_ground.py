"""A map that has a path, in tiles that a frame only has to copy, with the path and the fog on them."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import ceil, dist, floor

import pygame

from chasemat.core.maps import Dot
from chasemat.core.terrain import Weather
from chasemat.mat.boards.map_fog import cloud, seen_to
from chasemat.mat.canvas import Canvas
from chasemat.mat.course import Course, View
from chasemat.mat.layout import Layout
from chasemat.mat.maps import MapPlace, paint_map
from chasemat.mat.palette import INK, NIGHT, PAPER, SIGHT, Color
from chasemat.mat.shapes import clear, disc

_CLEARED = 2.3  # streets, from the path to where the fog is solid again
_SKIES: dict[Weather, tuple[Color, Color]] = {  # what multiplies the map, and what is then added
    "light mist": ((215, 215, 215), (26, 29, 33)),
    "heavy fog": ((160, 160, 160), (58, 63, 70)),
    "rain": ((175, 190, 215), (4, 8, 16)),
    "night": ((125, 135, 185), (0, 2, 10)),
}

_Tile = tuple[int, int]
_Step = tuple[float, float, float]  # a column, and where it lies on the picture in pixels


class MapGround:
    """It serves one course at one scale."""

    def __init__(self, layout: Layout, view: View, weather: Weather) -> None:
        self._layout, self._course, self._scale, self._weather = layout, view.course, view.scale, weather
        self._side = max(32, layout.px(240))
        self._most = (layout.mat.width // self._side + 4) * (layout.mat.height // self._side + 4)
        self._picture = pygame.Rect(0, 0, view.scale, max(1, round(view.scale * view.course.aspect)))
        self._reach = round(view.course.street * _CLEARED * view.scale)
        self._steps = list(self._along(self._reach / 5))
        self._plain: dict[_Tile, pygame.Surface] = {}  # the least recently used first
        self._near: dict[_Tile, list[_Step]] = {}  # the steps whose clearings touch each
        self._fogged: dict[_Tile, tuple[int, pygame.Surface]] = {}  # with the number of clearings in it

    def serves(self, view: View, weather: Weather) -> bool:
        mine, course = self._course, view.course
        same = course is mine or all(
            getattr(course, each) == getattr(mine, each) for each in ("map", "start", "steps", "branches")
        )
        return same and (view.scale, weather) == (self._scale, self._weather)

    def paint(self, canvas: Canvas, view: View) -> None:
        mat, side, surface = self._layout.mat, self._side, canvas.surface
        shown = self._picture.move(mat.left - view.left, mat.top - view.top)
        seen = None
        if self._course.map.fog and not canvas.shows_secrets:
            # A clearing reaches ahead of its middle, so the last one stops short of what has been seen.
            furthest = max((spot.at for spot in canvas.shot.spots.values()), default=0)
            seen = max(furthest, seen_to(canvas.shot) - 0.6 * self._reach / self._scale / self._course.step())
        for edge in (
            mat.move_to(right=shown.left),
            mat.move_to(left=shown.right),
            mat.move_to(bottom=shown.top),
            mat.move_to(top=shown.bottom),
        ):
            if edge := edge.clip(mat):
                surface.fill(NIGHT, edge)
        surface.fblits(
            [
                (self._tile(tile, surface, seen), (shown.left + tile[0] * side, shown.top + tile[1] * side))
                for tile in self._tiles(view, 0)
            ]
        )

    def prepare(self, view: View, like: pygame.Surface) -> bool:
        """Paint one tile beside those in view. False if none is left."""
        for tile in self._tiles(view, self._side):
            if tile not in self._plain:
                self._tile(tile, like, None)
                return True
        return False

    def _tiles(self, view: View, beyond: int) -> list[_Tile]:
        area = (
            pygame.Rect((view.left, view.top), view.size).inflate(2 * beyond, 2 * beyond).clip(self._picture)
        )
        across, down = (
            range(first // self._side, (final - 1) // self._side + 1)
            for first, final in ((area.left, area.right), (area.top, area.bottom))
        )
        return [(x, y) for y in down for x in across]

    def _area(self, tile: _Tile) -> pygame.Rect:
        return pygame.Rect(tile[0] * self._side, tile[1] * self._side, self._side, self._side).clip(
            self._picture
        )

    def _tile(self, tile: _Tile, like: pygame.Surface, seen: float | None) -> pygame.Surface:
        plain = self._plain.pop(tile, None) or self._painted(self._area(tile), like)
        self._plain[tile] = plain
        if len(self._plain) > self._most:
            del self._plain[oldest := next(iter(self._plain))]
            self._fogged.pop(oldest, None)
        if seen is None:
            return plain
        area = self._area(tile)
        if tile not in self._near:
            around = area.inflate(2 * self._reach, 2 * self._reach)
            self._near[tile] = [step for step in self._steps if around.collidepoint(step[1:])]
        cleared = [step for step in self._near[tile] if step[0] <= seen]
        if tile not in self._fogged or self._fogged[tile][0] != len(cleared):
            self._fogged[tile] = len(cleared), self._under_fog(plain, area, cleared)
        return self._fogged[tile][1]

    def _under_fog(self, plain: pygame.Surface, area: pygame.Rect, cleared: list[_Step]) -> pygame.Surface:
        fog, sky, reach = clear(*area.size), cloud(self._layout.mat.height), self._reach
        for x in range(-(area.left % sky.width), area.width, sky.width):
            for y in range(-(area.top % (2 * sky.height)), area.height, 2 * sky.height):
                fog.blit(sky, (x, y))
                fog.blit(_upended(self._layout.mat.height), (x, y + sky.height))
        corners = [(round(x) - reach - area.left, round(y) - reach - area.top) for _, x, y in cleared]
        fog.fblits([(_clearing(reach), corner) for corner in corners], pygame.BLEND_RGBA_MIN)
        fogged = plain.copy()
        fogged.blit(fog)
        return fogged

    def _painted(self, area: pygame.Rect, like: pygame.Surface) -> pygame.Surface:
        tile = pygame.Surface(area.size, 0, like)
        paint_map(
            tile, self._course.map.replace(turn=0), MapPlace(-area.left, -area.top, *self._picture.size)
        )
        if sky := _SKIES.get(self._weather):
            tile.fill(sky[0], special_flags=pygame.BLEND_RGB_MULT)
            tile.fill(sky[1], special_flags=pygame.BLEND_RGB_ADD)
        paint_course(tile, self._course, self._scale, (-area.left, -area.top), self._layout.px(8))
        return tile

    def _along(self, apart: float) -> Iterator[_Step]:
        """Points along the main route and each way that has a path, so many pixels apart."""
        course, scale = self._course, self._scale
        roads = [(each.name, *each.span[:2]) for each in course.branches if each.path]
        for way, start, end in [(None, course.start, course.end), *roads]:
            count = max(1, ceil((end - start) * course.step(way) * scale / apart))
            for number in range(count + 1):
                column = start + (end - start) * number / count
                x, y, _ = course.at(column, way)
                yield column, x * scale, y * scale


def paint_course(
    surface: pygame.Surface, course: Course, scale: int, corner: tuple[int, int], dot: int
) -> None:
    """A ribbon with a dot for each space, on a picture of this width. A way with no path is only dotted."""
    ribbon, roads = clear(*surface.size), [course.ways[way.name][1] for way in course.branches if way.path]
    for line in (*roads, course.line):
        points = [(x * scale + corner[0], y * scale + corner[1]) for x, y in line.dots]
        _paint_ribbon(ribbon, points, (*(PAPER if line is course.line else SIGHT), 46), 1.3 * dot)
    surface.blit(ribbon)
    for size, color, x, y in _dots(course, scale, dot):
        x, y = x + corner[0], y + corner[1]
        if -2 * dot < x < surface.width + 2 * dot and -2 * dot < y < surface.height + 2 * dot:
            for picture in disc(size + 2 * max(1, dot // 4), INK), disc(size, color):
                surface.blit(picture, (x - picture.width // 2, y - picture.height // 2))


def _paint_ribbon(surface: pygame.Surface, points: list[Dot], color: tuple[int, ...], half: float) -> None:
    near = surface.get_rect().inflate(4 * half, 4 * half)
    for start, end in pairwise(map(pygame.Vector2, points)):
        if start != end and near.clipline(start, end):
            side = (end - start).normalize().rotate(90) * half
            pygame.draw.polygon(surface, color, [start + side, end + side, end - side, start - side])
            for each in start, end:
                pygame.draw.circle(surface, color, each, half)


@lru_cache(maxsize=4)
def _dots(course: Course, scale: int, dot: int) -> list[tuple[int, Color, int, int]]:
    dots = []
    for branch in (*course.branches, None):
        way, (start, end, steps) = (
            (branch.name, branch.span) if branch else (None, (course.start, course.end, course.steps))
        )
        pixels, size = (end - start) * course.step(way) * scale, dot
        if branch and not branch.path:
            steps, size = max(2, floor(pixels / (1.9 * dot))), max(1, dot * 3 // 4)
        every, last = ceil(steps * 1.8 * dot / max(1, pixels)), (-1.0, -1.0)
        for step in range(0, steps + 1, every):
            x, y, _ = course.at(start + (end - start) * step / steps, way)
            if dist(last, last := (x, y)):
                dots.append((size, SIGHT if branch else PAPER, round(x * scale), round(y * scale)))
    return dots


@lru_cache(maxsize=2)
def _upended(height: int) -> pygame.Surface:
    return pygame.transform.flip(cloud(height), False, True)


@lru_cache(maxsize=2)
def _clearing(reach: int) -> pygame.Surface:
    """White, and clear in its middle."""
    small = clear(64, 64)
    for x in range(64):
        for y in range(64):
            share = min(1, max(0, (dist((x, y), (31.5, 31.5)) - 19) / 12))
            small.set_at((x, y), (255, 255, 255, round(255 * share * share * (3 - 2 * share))))
    large = pygame.transform.smoothscale(small, (2 * reach, 2 * reach))
    large.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return large
