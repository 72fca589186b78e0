"""Boulders, crags and what else the bare earth shows."""

from chasemat.mat.scenery.paints import FLAME, GOLD, SHADE, tone
from chasemat.mat.scenery.pen import Pen, polar
from chasemat.mat.scenery.stamps import Stamp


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


def spire(pen: Pen, radius: float, paint: int, snow: int | None = None) -> None:
    """A crag whose ridges and gullies run up to a point."""
    reaches = [pen.between(0.58, 0.74) if n % 2 else pen.between(0.85, 1) for n in range(12)]
    start = pen.sway(180)
    foot = [polar(start + n * 30 + pen.sway(9), radius * reach) for n, reach in enumerate(reaches)]
    pen.block(foot, pen.vary(paint), 0.02, 0.4)
    if snow:
        shares = [pen.between(0.45, 0.75) for _ in foot]
        pen.slopes(
            [(x * share, y * share) for (x, y), share in zip(foot, shares, strict=True)], snow, 0.02, 0.26
        )


def stalagmite(pen: Pen, radius: float, paint: int) -> None:
    """Drawn leaning, since from straight above a cone looks like a ball."""
    with pen.at(0, 0, 0, radius / 20):
        pen.path("M-19 8Q-8 -4 -3 -26Q-1 -30 1 -26Q7 -4 19 8C20 25 -20 25 -19 8", pen.vary(paint))
        pen.path("M0 -27Q7 -4 18 8Q18 18 4 20Q6 0 0 -27", tone(paint, -0.38), True)
        pen.path("M-2 -24Q-7 0 -14 10L-8 13Q-3 0 -2 -24", tone(paint, 0.4), True)
        pen.lines([[(-w, y), (0, y + w / 3), (w, y)] for w, y in ((5, -13), (9, -3), (14, 6))], SHADE, 1, 0.3)


def rocks(radius: float, paint: int, cap: int | None = None) -> Stamp:
    return Stamp(
        lambda pen: rock(pen, radius * pen.between(0.6, 1), paint, cap), radius * 2, radius * 2, radius / 5, 9
    )


def crags(radius: float, paint: int, cap: int | None = None) -> Stamp:
    return Stamp(
        lambda pen: spire(pen, radius * pen.between(0.7, 1), paint, cap),
        radius * 2,
        radius * 2,
        radius / 5,
        9,
    )


def _lava(pen: Pen) -> None:
    pen.glow(0, 0, 60, FLAME, 0.55)
    pen.shape(pen.ring(0, 0, 50, 13, 16, 0.6), 0xC8381A)
    pen.shape(pen.ring(0, 0, 34, 7, 12, 0.6), FLAME, True)
    pen.shape(pen.ring(0, 0, 18, 3.5, 8, 0.5), GOLD, True)


LAVA = Stamp(_lava, 120, 120, variants=3)
DRIPSTONE = Stamp(lambda pen: stalagmite(pen, pen.between(8, 16), 0x7E7490), 36, 50, 4)
