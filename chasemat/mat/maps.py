"""A GM's map as ground, toned so that tokens stand out. One with no path is turned, scaled and repeated."""

from base64 import b64decode
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from io import BytesIO
from itertools import groupby
from math import ceil
from operator import attrgetter
from sys import maxsize
from typing import TYPE_CHECKING, NamedTuple

import pygame

from chasemat.boards import Board
from chasemat.core.scenario import COPY_PIXELS, Map, Zone
from chasemat.core.terrain import TerrainName
from chasemat.mat.palette import NIGHT

if TYPE_CHECKING:
    from PIL.Image import Image  # slow to import, and seldom needed

_USUAL_DEPTH = 110  # feet, from the top of the mat to its foot
_LEAST_SIDE = 16  # pixels: a smaller copy would show nothing, and be slow to lay
_WHITE, _BLACK = 205, 16  # the lightest and the darkest that a map is drawn
_MEAN, _SPREAD = 132, 40  # the most that its brightness may have
_COLOR = 52  # the most by which its channels may differ, on average
_GREY = (0.299, 0.587, 0.114)


class Stretch(NamedTuple):
    """The spaces that one map lies under. Zones in a row that have the same map share a stretch."""

    map: Map
    terrain: TerrainName  # at its start
    start: int  # the first also reaches back behind space 0
    end: int | None  # the first space past it

    def on(self, area: pygame.Rect, origin: float, space: float) -> pygame.Rect:
        """Its part of an area in which space 0 starts at `origin`."""
        left = max(area.left, origin + round(self.start * space)) if self.start else area.left
        right = area.right if self.end is None else min(area.right, origin + round(self.end * space))
        return pygame.Rect(left, area.top, max(0, right - left), area.height)


def stretches(zones: Sequence[Zone], first: float, final: float, board: Board) -> tuple[Stretch, ...]:
    """Those that touch the route between two places. One that runs on past it is given no end.

    A map with a path is not among them, unless the board has no route to lay along it.
    """
    runs = [next(run) for _, run in groupby(zones, attrgetter("map"))]
    ends = [zone.start for zone in runs[1:]]
    return tuple(
        Stretch(zone.map, zone.terrain, zone.start, end if end <= final else None)
        for zone, end in zip(runs, [*ends, maxsize], strict=True)
        if zone.map
        and not (zone.map.path and board.allows("way"))
        and end > first
        and zone.start <= max(0, final)
    )


class MapPlace(NamedTuple):
    """Where the unmirrored copy of a map lies on a surface, in pixels."""

    left: int
    top: int
    width: int
    height: int


def map_place(map: Map, left: int, middle: float, foot: float, mat_height: int) -> MapPlace:
    """With its left edge at `left` and its band at `middle`, where a foot is `foot` pixels long."""
    width, height = _size(map.picture)
    scale = map.across * foot / width if map.across else None
    if map.turn % 180:
        width, height = height, width
    scale = scale or mat_height / height
    width, height = (max(_LEAST_SIDE, round(side * scale)) for side in (width, height))
    return MapPlace(left, round(middle - height * map.band / 100), width, height)


def aspect_of(map: Map) -> float:
    """Its height over its width, before any turn."""
    width, height = _size(map.picture)
    return height / width


def feet_across(map: Map, foot: float, mat_height: int) -> float:
    """What `across` comes to, for a map that only fills the mat too."""
    lie = map_place(map, 0, 0, foot, mat_height)
    return map.across or (lie.height if map.turn % 180 else lie.width) / foot


def paint_map(surface: pygame.Surface, map: Map, lie: MapPlace) -> None:
    """Fill the surface. A pixel is the same whichever surface it is painted on, so chunks join unseen."""
    from PIL import Image

    ample = min(_size(map.picture)) / min(lie.width, lie.height)
    picture = _decoded(map.picture, map.turn, next((part for part in (8, 4, 2) if part <= ample), 1))
    across, down = picture.width / lie.width, picture.height / lie.height
    for x, left, right, mirrored in _copies(-lie.left, surface.width, lie.width):
        for y, top, bottom, upended in _copies(-lie.top, surface.height, lie.height):
            box = (
                left * across,
                top * down,
                min(picture.width, right * across),
                min(picture.height, bottom * down),
            )
            part = picture.resize((right - left, bottom - top), Image.Resampling.BICUBIC, box)
            drawn = pygame.image.frombuffer(part.tobytes(), part.size, "RGB")
            surface.blit(pygame.transform.flip(drawn, mirrored, upended), (x, y))


def map_picture(map: Map, size: tuple[int, int]) -> pygame.Surface:
    """The start of the route on it, much as the mat shows it."""
    surface = pygame.Surface(size, 0, 32)
    lie = map_place(map, 0, size[1] / 2, size[1] / _USUAL_DEPTH, size[1])
    if map.path:
        width = ceil(max(size[0], size[1] / aspect_of(map)))
        whole = pygame.Rect(0, 0, width, ceil(width * aspect_of(map)))
        shown = surface.get_rect(
            center=(whole.width * map.path[0][0] / 100, whole.height * map.path[0][1] / 100)
        )
        shown.clamp_ip(whole)
        map, lie = map.replace(turn=0), MapPlace(-shown.left, -shown.top, *whole.size)
    paint_map(surface, map, lie)
    return surface


def _copies(start: int, length: int, side: int) -> Iterator[tuple[int, int, int, bool]]:
    """The copies that cover `length` pixels: where each goes, the part that shows, and if it is mirrored."""
    for number in range(start // side, (start + length - 1) // side + 1):
        first, last = max(0, start - number * side), min(side, start + length - number * side)
        place = number * side + first - start
        yield (place, side - last, side - first, True) if number % 2 else (place, first, last, False)


def _opened(picture: str) -> "Image":
    from PIL import JpegImagePlugin

    opened = JpegImagePlugin.JpegImageFile(BytesIO(b64decode(picture)))
    if opened.width * opened.height > COPY_PIXELS:
        raise ValueError("too large for a copy")
    return opened


@lru_cache(maxsize=8)
def _size(picture: str) -> tuple[int, int]:
    try:
        return _opened(picture).size
    except (OSError, ValueError, SyntaxError):
        return 1, 1


@lru_cache(maxsize=3)
def _decoded(picture: str, turn: int, part: int) -> "Image":
    """At one `part` in so many of its size. A damaged one leaves bare ground, and the chase goes on."""
    from PIL import Image

    try:
        opened = _opened(picture)
        opened.draft("RGB", (max(1, opened.width // part), max(1, opened.height // part)))
        return opened.convert("RGB", _toning(picture)).rotate(-turn, expand=True)
    except (OSError, ValueError, SyntaxError):
        return Image.new("RGB", (1, 1), NIGHT)


@lru_cache(maxsize=8)
def _toning(picture: str) -> tuple[float, ...]:
    """A colour matrix. A bright map is dimmed, a busy or gaudy one calmed, and a black one lifted."""
    from PIL import ImageChops, ImageStat

    opened = _opened(picture)
    opened.draft("RGB", (500, 500))
    small = opened.convert("RGB")
    levels = ImageStat.Stat(small.convert("L"))
    mean, spread, most = levels.mean[0], levels.stddev[0], (_WHITE - _BLACK) / 255
    contrast = min(most, _SPREAD / max(1, spread))
    lift = min(_BLACK + mean * (most - contrast), _WHITE - 255 * contrast)
    dim = min(1, _MEAN / (lift + mean * contrast))
    strongest, weakest = (reduce(pick, small.split()) for pick in (ImageChops.lighter, ImageChops.darker))
    color = ImageStat.Stat(ImageChops.difference(strongest, weakest)).mean[0] * contrast * dim
    kept = min(1, _COLOR / max(1, color))
    matrix: list[float] = []
    for channel in range(3):
        row = [(1 - kept) * weight for weight in _GREY]
        row[channel] += kept
        matrix += [*(weight * contrast * dim for weight in row), lift * dim]
    return tuple(matrix)
