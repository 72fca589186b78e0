"""Small pictures, and the rules that strew them along an endless strip.

Lengths are in units of 1/600 of the strip's height. What stands at a place depends on that place alone,
which is why chunks painted apart join up.
"""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import attrgetter
from random import Random
from typing import NamedTuple

import pygame

from chasemat.core.frozen import Frozen
from chasemat.mat.scenery.pen import Pen, rgb, with_shadow

HEIGHT = 600
ROAD_TOP, ROAD_BOTTOM = 0.13, 0.89  # shares of the strip's height


class Stamp(Frozen, eq=False):
    draw: Callable[[Pen], None]
    width: float
    height: float
    lift: float = 0  # how far its shadow falls; taller things also cover lower ones
    variants: int = 6
    wash: int | None = None  # makes it a blur of this one colour


class Placed(NamedTuple):
    stamp: Stamp
    variant: int
    x: float
    y: float
    level: float


class Scatter(NamedTuple):
    """At every `step` along each row, a stamp appears with this `chance`, moved by up to `sway`."""

    stamp: Stamp
    step: float
    rows: Sequence[float]
    sway: tuple[float, float] = (0, 0)
    chance: float = 1
    shift: float = 0  # a share of the step
    wander: float = 0  # how far the rows wind up and down; all that wander do so together

    def places(self, seed: int, start: float, end: float) -> list[Placed]:
        """Every stamp that may show between these two distances."""
        across = self.sway[0]
        reach = self.stamp.width / 2 + 2 * self.stamp.lift + across + 12
        columns = range(math.floor((start - reach) / self.step), math.ceil((end + reach) / self.step))
        least, most = start - reach + across, end + reach - across
        return [each for column in columns for each in _column(self, seed, column) if least < each.x < most]


@lru_cache(maxsize=1024)  # seeding is slow, and neighbouring chunks share columns
def _column(scatter: Scatter, seed: int, column: int) -> list[Placed]:
    stamp, step, rows, (across, down), chance, shift, wander = scatter
    # Random() drops a seed's sign, which would mirror the land about the start.
    roll, placed = Random((column * 64 + seed) % 2**61).random, []
    for row, y in enumerate(rows):
        if roll() < chance:
            # Rows are staggered like brickwork, and neighbours never share a variant.
            x = (column + (shift + row * 0.382) % 1) * step + (2 * roll() - 1) * across
            variant = (3 * int(roll() * stamp.variants) + (column + row) % 3) % stamp.variants
            bend = wander and wander * (0.65 * math.sin(x / 263) + 0.35 * math.sin(x / 109))
            y += bend + (2 * roll() - 1) * down
            placed.append(Placed(stamp, variant, x, y, stamp.lift + y / HEIGHT))
    return placed


class Band(NamedTuple):
    """A stripe along the whole strip, whose opacity runs from the first `alpha` down to the second."""

    paint: int
    top: float
    bottom: float
    alpha: tuple[int, int] = (255, 255)

    def paint_on(self, surface: pygame.Surface) -> None:
        width, height = surface.get_size()
        top, bottom = (round(y * height / HEIGHT) for y in (self.top, self.bottom))
        first, last = self.alpha
        if first == last == 255:
            surface.fill(rgb(self.paint), (0, top, width, bottom - top))
            return
        red, green, blue = rgb(self.paint)
        alphas = [first + (last - first) * y // (bottom - top) for y in range(bottom - top)]
        if rows := b"".join([bytes((blue, green, red, alpha)) * width for alpha in alphas]):
            surface.blit(pygame.image.frombuffer(rows, (width, bottom - top), "BGRA"), (0, top))


Layers = tuple[Band | Scatter, ...]


@lru_cache(maxsize=4)  # two windows, thumbnails and an export; a resize drops the oldest
def _pictures(height: int) -> dict[tuple[Stamp, int], pygame.Surface]:
    return {}


def _drawing(stamp: Stamp, variant: int) -> Pen:
    pen = Pen(f"{stamp.width} {stamp.height}", variant)
    stamp.draw(pen)
    return pen


def _picture(stamp: Stamp, variant: int, scale: float) -> pygame.Surface:
    pen = _drawing(stamp, variant)
    width, height = (math.ceil((side + 4 * stamp.lift + 2) * scale) for side in (stamp.width, stamp.height))
    if stamp.wash is None:
        picture = pen.picture((width, height), scale)
        return with_shadow(picture, stamp.lift * scale) if stamp.lift else picture
    small = pen.picture((math.ceil(stamp.width / 4) + 2, math.ceil(stamp.height / 4) + 2), 1 / 4)
    small.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    small.fill(rgb(stamp.wash), special_flags=pygame.BLEND_RGB_ADD)
    return pygame.transform.smoothscale(small, (width, height))


def press(surface: pygame.Surface, left: int, places: Sequence[Placed]) -> None:
    """Put stamps on a chunk that starts at world pixel `left`, the lowest first."""
    pictures, scale = _pictures(surface.height), surface.height / HEIGHT
    for stamp, variant, x, y, _ in sorted(places, key=attrgetter("level")):
        picture = pictures.get((stamp, variant))
        if picture is None:
            picture = pictures[stamp, variant] = _picture(stamp, variant, scale)
        corner = round(x * scale) - picture.width // 2 - left, round(y * scale) - picture.height // 2
        surface.blit(picture, corner)
