"""What lies flat underfoot. It is all low in contrast, so that tokens stand out against it."""

import math
from collections.abc import Sequence
from itertools import pairwise

from chasemat.mat.scenery.paints import SHADE, SUN
from chasemat.mat.scenery.pen import Pen, corners, polar, tone
from chasemat.mat.scenery.stamps import Stamp


def stain(paint: int, alpha: float, width: float = 220, height: float = 150) -> Stamp:
    """A cloudy patch: damp, dust, moss or mist."""

    def draw(pen: Pen) -> None:
        for x, y in pen.spots(9, width * 0.28, height * 0.28):
            with pen.at(x, y):
                size = pen.between(0.12, 0.23)
                for share in (1, 0.75, 0.5):
                    rim = pen.ring(0, 0, width * size * share, height * size * share, 7, 0.3)
                    pen.blob(rim, paint, True, alpha / 3.2)

    return Stamp(draw, width, height, variants=3, wash=paint)


def turf(paint: int) -> Stamp:
    """A ragged piece of verge, to break its edge with the road."""

    def draw(pen: Pen) -> None:
        pen.blob(pen.ring(2, 4, 42, 21, 14, 0.3), SHADE, True, 0.16)
        pen.shape(pen.ring(0, 0, 40, 19, 44, 0.3), paint, True)

    return Stamp(draw, 92, 54)


def paving(paint: int, length: float, depth: float, stones: Sequence[int], worn: float) -> Stamp:
    """A short course of cobbles or bricks, `worn` units rounder than when they were cut."""

    def draw(pen: Pen) -> None:
        count = pen.pick(stones)
        joints = [0, *((n + pen.sway(0.25)) / count for n in range(1, count)), 1]
        for start, end in pairwise(joints):
            x, width, face = ((start + end) / 2 - 0.5) * length, (end - start) * length, pen.vary(paint, 0.08)
            rim = [
                (a + pen.sway(worn / 4), b + pen.sway(worn / 4))
                for a, b in corners(x, 0, width - 1.4, depth - 1.4)
            ]
            cut = []
            for (a, b), (c, d) in zip(rim, [*rim[1:], rim[0]], strict=True):
                share = worn / (abs(c - a) + abs(d - b))
                cut += [
                    (a + (c - a) * share, b + (d - b) * share),
                    (c - (c - a) * share, d - (d - b) * share),
                ]
            pen.shape(cut, tone(face, 0.07), True)
            pen.shape(
                [(x + (a - x) * (1 - 1.6 / width) + 0.8, b * (1 - 1.6 / depth) + 0.8) for a, b in cut],
                face,
                True,
            )

    return Stamp(draw, length, depth, variants=12)


def grass(paint: int, count: int = 9) -> Stamp:
    def draw(pen: Pen) -> None:
        for x, y in pen.spots(count, 36):
            tips = [(x + n * 3 + pen.sway(2), y - pen.between(5, 11) + abs(n) * 2) for n in (-1, 0, 1)]
            blades = [
                f"M{x + n * 2 - 3.2:.1f} {y:.1f}L{a:.1f} {b:.1f}L{x + n * 2 - 0.8:.1f} {y:.1f}Z"
                for n, (a, b) in enumerate(tips)
            ]
            pen.path("".join(blades), pen.vary(paint, 0.16), True)

    return Stamp(draw, 86, 96, variants=3)


def pebbles(paint: int, count: int = 8) -> Stamp:
    def draw(pen: Pen) -> None:
        for x, y in pen.spots(count, 42):
            size = 1.5 + 4 * pen.roll() ** 3
            rim = pen.ring(x, y, size * 1.3, size, 5)
            pen.shape([(a + 1, b + 1.4) for a, b in rim], SHADE, True, 0.3)
            pen.shape(rim, pen.vary(paint), True)

    return Stamp(draw, 100, 100)


def leaves(paints: Sequence[int], count: int, width: float = 2.6) -> Stamp:
    """Fallen leaves, or needles if they are narrow."""

    def draw(pen: Pen) -> None:
        for x, y in pen.spots(count, 42):
            with pen.at(x, y, pen.sway(180), pen.between(0.7, 1.2)):
                pen.path(f"M-5 0Q0 {-2 * width} 5 0Q0 {2 * width} -5 0", pen.pick(paints), True)

    return Stamp(draw, 98, 98)


def cracks(paint: int, alpha: float) -> Stamp:
    def draw(pen: Pen) -> None:
        runs = []
        for arm in range(3):
            run, bearing = [(0.0, 0.0)], arm * 120 + pen.variant * 47
            for _ in range(pen.pick((2, 4, 5))):
                run.append(polar(bearing + pen.sway(50), pen.between(6, 12), *run[-1]))
            runs.append(run)
        pen.lines([[(x + 1, y + 1) for x, y in run] for run in runs], SUN, 1, 0.07)
        pen.lines(runs, paint, 1.3, alpha)

    return Stamp(draw, 120, 120, variants=9)


def shelf(paint: int, smooth: bool = False) -> Stamp:
    """A low step of bare rock or turf."""

    def draw(pen: Pen) -> None:
        size, fill = pen.between(0.55, 1), pen.blob if smooth else pen.shape
        rim = pen.ring(0, 0, 72 * size, 44 * size, 10, 0.35)
        fill([(x + 2.5, y + 3.5) for x, y in rim], SHADE, True, 0.2)
        fill([(x - 1.2, y - 1.4) for x, y in rim], tone(paint, 0.08), True)
        fill(rim, pen.vary(paint, 0.05), True)

    return Stamp(draw, 152, 98)


def puddle(paint: int, size: float) -> Stamp:
    def draw(pen: Pen) -> None:
        rim = pen.ring(0, 0, size * pen.between(0.6, 1), size * 0.5, 11, 0.45)
        pen.blob([(x * 1.18, y * 1.25) for x, y in rim], SHADE, True, 0.16)
        pen.blob([(x + 1, y + 1.4) for x, y in rim], SUN, True, 0.14)
        pen.blob(rim, paint, True)
        glints = [[(x - 4, y), (x + 4, y)] for x, y in pen.spots(3, size * 0.35, size * 0.2)]
        pen.lines(glints, tone(paint, 0.2))

    return Stamp(draw, size * 2.4, size * 1.3)


def patch(paint: int, alpha: float, width: float, height: float) -> Stamp:
    """Moss, mud or bare earth, with a crumbling edge."""

    def draw(pen: Pen) -> None:
        for share in (0.47, 0.38):
            pen.puff(pen.ring(0, 0, width * share, height * share, 20, 0.36), paint, True, alpha)
        for x, y in pen.ring(0, 0, width * 0.47, height * 0.47, 12, 0.15):
            pen.oval(x, y, pen.between(1.5, 4), pen.between(1, 2.6), paint, True, alpha)

    return Stamp(draw, width + 8, height + 8, variants=3)


def drift(paint: int) -> Stamp:
    """A smooth bank of sand or snow."""

    def draw(pen: Pen) -> None:
        rim = pen.ring(0, 0, pen.between(48, 64), 23, 8, 0.3)
        pen.blob([(x + 3, y + 4) for x, y in rim], SHADE, True, 0.13)
        pen.blob(rim, paint, True)
        pen.blob([(x * 0.7, y * 0.7 - 5) for x, y in rim], SUN, True, 0.1)

    return Stamp(draw, 134, 56)


def crests(light: int, strength: float) -> Stamp:
    """A low ridge that the wind has raised: light above its winding crest, and shade below."""

    def draw(pen: Pen) -> None:
        half, bend = pen.between(100, 150), pen.between(24, 44)
        crest = f"M{-half:.0f} 10C{-half / 3:.0f} {bend:.0f} {half / 4:.0f} {-bend - 10:.0f} {half:.0f} -4"
        for depth in (16, 34, 56):
            for paint, side, alpha in ((light, -1, strength), (SHADE, 1, 0.06)):
                back = (
                    f"{half / 4:.0f} {side * depth - bend - 10:.0f} {-half / 3:.0f} {side * depth + bend:.0f}"
                )
                pen.path(f"{crest}C{back} {-half:.0f} 10", paint, True, alpha)

    return Stamp(draw, 304, 120)


def ripples(paint: int) -> Stamp:
    """What the wind combs into sand or snow."""

    def draw(pen: Pen) -> None:
        phase = pen.sway(3)
        ridges = [
            [(x + y * 0.35 + 3.5 * math.sin(y / 9 + phase + x / 30), y) for y in range(-reach, reach, 4)]
            for x in range(-36, 37, 12)
            for reach in [int(pen.between(34, 46) - abs(x) * 0.6)]
        ]
        pen.lines([[(x + 2, y) for x, y in ridge] for ridge in ridges], tone(paint, -0.3), 2, 0.3)
        pen.lines(ridges, tone(paint, 0.3), 1.5, 0.35)

    return Stamp(draw, 104, 96)


def _rut(pen: Pen) -> None:
    for y, paint, alpha in ((0, SHADE, 0.1), (5, SUN, 0.035)):
        pen.blob(pen.ring(0, y, 36, 5 - y / 2, 9, 0.4), paint, True, alpha)


def _hill(pen: Pen) -> None:
    """Contours that catch the light on one side and fall into shade on the other."""
    rim = pen.ring(0, 0, pen.between(130, 160), 100, 9, 0.3)
    for share in (1, 0.74, 0.5, 0.27):
        contour = [(x * share, y * share) for x, y in rim]
        pen.blob([(x + 5, y + 7) for x, y in contour], SHADE, True, 0.09)
        pen.blob(contour, 0x9CC070, True, 0.09)


RUT = Stamp(_rut, 74, 18)
HILL = Stamp(_hill, 326, 212, variants=3)
