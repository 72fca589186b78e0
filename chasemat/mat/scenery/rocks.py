"""Boulders, crags and what else the bare earth shows."""

from chasemat.mat.scenery.paints import FLAME, GOLD, INK, SHADE
from chasemat.mat.scenery.pen import LINE_WEIGHT, Pen, Point, polar, tone
from chasemat.mat.scenery.stamps import Stamp

# Where the edges and ridges of a peak end, as shares of its width and height.
_FEET = (-0.45, 0.84), (-0.22, 0.95), (0.04, 1), (0.26, 0.94), (0.45, 0.84)


def rock(pen: Pen, radius: float, paint: int, cover: int | None = None) -> None:
    """A boulder, perhaps with patches of moss or snow."""
    pen.block(pen.ring(0, 0, radius, radius * 0.9, 7, 0.22), pen.vary(paint), pen.between(0.45, 0.66))
    if radius > 12:
        pen.lines([pen.spots(3, radius * 0.45)], SHADE, 1, 0.35)
    if cover:
        x, y = polar(pen.sway(180), radius * 0.3)
        for n, (a, b) in enumerate(pen.spots(6, radius * 0.36)):
            size = radius * (0.24 - n * 0.035)
            pen.puff(pen.ring(x + a, y + b, size, size * 0.8, 6, 0.4), pen.vary(cover), True)


def spire(pen: Pen, width: float, height: float, paint: int, snow: int | None = None) -> None:
    """A peak. Pointed things are drawn leaning, since from straight above they look like stars or balls."""
    tip = pen.sway(width * 0.1), -height / 2

    def slope(end: float, drop: float) -> list[Point]:
        shares = [n / 5 for n in range(1, 6)]
        xs = [tip[0] + (end * width - tip[0]) * share + pen.sway(width * 0.055) for share in shares]
        return [(x, tip[1] + drop * height * share) for x, share in zip(xs, shares, strict=True)]

    left, spur, ridge, gully, right = (slope(*foot) for foot in _FEET)
    paint = pen.vary(paint)
    outline = [*left[::-1], tip, *right, gully[-1], ridge[-1], spur[-1]]
    pen.shape(outline, tone(paint, 0.2), True)
    for first, second, light in ((spur, ridge, 0), (ridge, gully, -0.45), (gully, right, -0.3)):
        pen.shape([tip, *first, *second[::-1]], tone(paint, light), True)
    if snow:
        pen.shape([tip, *left[:3], spur[1], spur[3], *ridge[1::-1]], snow, True)
        pen.shape([tip, *ridge[:3], gully[1], *right[2::-1]], 0x9CAECE, True)
    pen.lines([[*left[::-1], tip, *right]], INK, LINE_WEIGHT)


def stalagmite(pen: Pen, radius: float, paint: int) -> None:
    with pen.at(0, 0, 0, radius / 20):
        pen.path("M-19 8Q-8 -4 -3 -26Q-1 -30 1 -26Q7 -4 19 8C20 25 -20 25 -19 8", pen.vary(paint))
        pen.path("M0 -27Q7 -4 18 8Q18 18 4 20Q6 0 0 -27", tone(paint, -0.38), True)
        pen.path("M-2 -24Q-7 0 -14 10L-8 13Q-3 0 -2 -24", tone(paint, 0.4), True)
        pen.lines([[(-w, y), (0, y + w / 3), (w, y)] for w, y in ((5, -13), (9, -3), (14, 6))], SHADE, 1, 0.3)


def rocks(radius: float, paint: int, cap: int | None = None) -> Stamp:
    return Stamp(
        lambda pen: rock(pen, radius * pen.between(0.6, 1), paint, cap), radius * 2, radius * 2, radius / 5, 9
    )


def crags(width: float, height: float, paint: int, snow: int | None = None) -> Stamp:
    def draw(pen: Pen) -> None:
        spire(pen, width * pen.between(0.7, 1), height * pen.between(0.7, 1), paint, snow)

    return Stamp(draw, width, height, height / 16, 9)


def _bluff(pen: Pen) -> None:
    """Grassy ledges, one on another, with cliffs between."""
    for x, y, size in ((0, 0, pen.between(0.8, 1)), (pen.sway(16), -8, 0.5)):
        foot = pen.ring(x, y, 84 * size, 58 * size, 15, 0.2)
        pen.block(foot, 0x8E8068, 0.7, 0.4)
        turf = [(x + (a - x) * 0.72, y + (b - y) * 0.72) for a, b in foot]
        pen.puff(turf, tone(0x6A8440, 0.2 - size / 4), True)
        blades = [[(x + a, y + b), (x + a + 1, y + b - 4)] for a, b in pen.spots(16, 50 * size, 30 * size)]
        pen.lines(blades, 0x98AC5C, 1.4)


def _lava(pen: Pen) -> None:
    pen.glow(0, 0, 60, FLAME, 0.55)
    pen.shape(pen.ring(0, 0, 50, 13, 16, 0.6), 0xC8381A)
    pen.shape(pen.ring(0, 0, 34, 7, 12, 0.6), FLAME, True)
    pen.shape(pen.ring(0, 0, 18, 3.5, 8, 0.5), GOLD, True)


BLUFF = Stamp(_bluff, 172, 120, 7)
LAVA = Stamp(_lava, 120, 120, variants=3)
DRIPSTONE = Stamp(lambda pen: stalagmite(pen, pen.between(8, 16), 0x7E7490), 36, 50, 4)
