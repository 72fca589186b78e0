"""What grows in open country: trees, crops and flowers, and the sheep among them."""

from collections.abc import Sequence

from chasemat.mat.scenery.paints import BARK, CHALK, GOLD, INK, LEAF, MOSS, ROSE, SHADE, SNOW, STRAW
from chasemat.mat.scenery.pen import LINE_WEIGHT, Pen, Point, polar, tone
from chasemat.mat.scenery.stamps import Stamp


def crown(pen: Pen, radius: float, paint: int, bloom: int | None = None) -> None:
    """A tree or bush: clumps of leaves, brighter towards the sun."""
    clumps = [
        (*polar(n * 51 + pen.sway(14), radius * pen.between(0.48, 0.6)), radius * 0.4) for n in range(7)
    ]
    rims = [pen.ring(x, y, size, size, 9, 0.15) for x, y, size in clumps]
    # A larger fill behind makes the outline: stroking so many curves is slow.
    grown = 1 + 0.8 * LINE_WEIGHT / (radius * 0.4)
    for (x, y, _), rim in zip(clumps, rims, strict=True):
        pen.puff([(x + (a - x) * grown, y + (b - y) * grown) for a, b in rim], INK, True)
    for rim in rims:
        pen.puff(rim, tone(paint, -0.42), True)
    sun_x, sun_y = pen.sunward(1 / radius)
    for x, y, size in [*clumps, (*pen.sunward(radius * 0.1), radius * 0.46)]:
        light = (x * sun_x + y * sun_y) * 0.3
        if size > radius * 0.4:
            pen.puff(pen.ring(x + 1, y + 2, size, size, 9), tone(paint, -0.3), True)
        for shift, share, lighter in ((0.14, 0.78, -0.08), (0.36, 0.42, 0.1)):
            rim = pen.ring(*pen.sunward(size * shift, x, y), size * share, size * share, 7, 0.25)
            pen.puff(rim, tone(paint, light + lighter), True)
    specks = [
        f"M{x:.1f} {y:.1f}l2.2 -1.4 1.4 2.2 -2.2 1.4Z" for x, y in pen.spots(int(radius * 0.6), radius * 0.75)
    ]
    pen.path("".join(specks), bloom or tone(paint, 0.3), True, 1 if bloom else 0.7)


def star(pen: Pen, radius: float, points: int, notch: float) -> list[Point]:
    start = pen.sway(180)
    reaches = [radius * pen.between(0.85, 1) * (notch if n % 2 else 1) for n in range(2 * points)]
    return [polar(start + n * 180 / points, reach) for n, reach in enumerate(reaches)]


def fronds(pen: Pen, radius: float, paint: int, count: int = 9, width: float = 0.3) -> None:
    """Leaves from one root: a fern if broad, a rush if narrow."""
    for n in range(count):
        reach, bend = radius * pen.between(0.65, 1), pen.sway(radius * 0.2)
        with pen.at(0, 0, n * 137.5 + pen.sway(15)):
            middle, side = reach / 2, reach * width
            leaf = f"M0 0Q{middle:.1f} {-side:.1f} {reach:.1f} {bend:.1f}Q{middle:.1f} {side:.1f} 0 0"
            pen.path(leaf, pen.facing(tone(paint, n / count * 0.45 - 0.3), 0, 0.15), True)


def reeds(pen: Pen, radius: float, paint: int) -> None:
    fronds(pen, radius, paint, 20, 0.13)
    for n in range(4):
        with pen.at(0, 0, n * 90 + pen.sway(40)):
            pen.lines([[(0, 0), (radius * 0.9, 0)]], STRAW)
            pen.sticks([[(radius * 0.5, 0), (radius * 0.75, 0)]], tone(BARK, 0.08), 2.8)


def sheep(pen: Pen) -> None:
    pen.puff(pen.ring(-3, 0, 15, 11, 11, 0.08), 0xC9C4B8)
    pen.puff(pen.ring(*pen.sunward(2, -3, 0), 11, 7.5, 8, 0.1), 0xF6F1E2, True)
    pen.oval(12, 0, 2, 9, 0x8A7A70)
    pen.oval(14.5, 0, 6.5, 4.6, 0xA8988C)
    pen.lines([[(16, y), (16.3, y)] for y in (-2.2, 2.2)], INK, 1.5)
    pen.dot(10.5, 0, 3.4, CHALK)


def trees(radius: float, paints: Sequence[int], bloom: int | None = None) -> Stamp:
    def draw(pen: Pen) -> None:
        crown(pen, radius * pen.between(0.72, 1), pen.vary(paints[pen.variant % len(paints)]), bloom)

    return Stamp(draw, radius * 2.3, radius * 2.3, radius / 5, 6 if len(paints) > 2 else 3)


def pines(radius: float, paint: int) -> Stamp:
    def draw(pen: Pen) -> None:
        size, green = radius * pen.between(0.7, 1), pen.vary(paint, 0.2)
        for tier in range(4):
            rim = star(pen, size * (1 - tier * 0.23), 14 - tier * 2, 0.7)
            if tier:
                pen.shape([(x + 2, y + 2.5) for x, y in rim], SHADE, True, 0.35)
            pen.shape(rim, tone(green, tier * 0.13 - 0.3), tier > 0)
            lit = [n for n in range(0, len(rim), 2) if rim[n][0] + rim[n][1] < size * 0.15]
            boughs = [
                f"M0 0L{rim[n][0]:.1f} {rim[n][1]:.1f} {rim[n - 1][0]:.1f} {rim[n - 1][1]:.1f}Z" for n in lit
            ]
            pen.path("".join(boughs), tone(green, tier * 0.09 + 0.02), True)

    return Stamp(draw, radius * 2.1, radius * 2.1, radius / 5)


def ferns(radius: float, paint: int, count: int = 11, width: float = 0.3) -> Stamp:
    return Stamp(
        lambda pen: fronds(pen, radius * pen.between(0.7, 1), paint, count, width), radius * 2, radius * 2, 2
    )


def flowers(paints: Sequence[int], count: int = 7) -> Stamp:
    def draw(pen: Pen) -> None:
        for x, y in pen.spots(count, 20, 13):
            pen.puff(pen.ring(x, y, 2.3, 2.3, 5, 0), paints[pen.variant % len(paints)], True)
            pen.dot(x, y, 0.9, GOLD)

    return Stamp(draw, 48, 34, 1)


def toadstools(paint: int, shine: float = 0) -> Stamp:
    def draw(pen: Pen) -> None:
        if shine:
            pen.glow(0, 0, 50, paint, shine)
        for n, (x, y) in enumerate(pen.spots(4, 12)):
            pen.ball(x, y, 6.5 - n, 6.5 - n, paint)
            pen.dot(x + 1, y + 1, 0.9, CHALK)

    return Stamp(draw, 100 if shine else 36, 100 if shine else 36, 0 if shine else 2, 3)


def _wheat(pen: Pen) -> None:
    for shade in (-0.35, -0.1, 0.2):
        ears = [(x + pen.sway(3), pen.sway(3) - shade * 8) for x in range(-30, 31, 5)]
        pen.lines(
            [[(x, y + 3), (x + 2 + pen.sway(1.5), y - 3)] for x, y in ears], pen.vary(tone(STRAW, shade)), 2.3
        )


def _lily(pen: Pen) -> None:
    for x, y in pen.spots(3, 17, 12):
        with pen.at(x, y, pen.sway(180), pen.between(0.6, 1.05)):
            pen.path("M0 0L8.5 -3A9 9 0 1 0 8.5 3Z", pen.vary(tone(LEAF, 0.12), 0.25))
    if pen.variant % 2:
        pen.shape(star(pen, 7.5, 7, 0.55), ROSE, True)
        pen.shape(star(pen, 4.5, 6, 0.55), SNOW, True)
        pen.dot(0, 0, 1.5, GOLD)


def _snag(pen: Pen) -> None:
    """A dead tree, half sunk."""
    with pen.at(0, 0, 90 + pen.sway(35)):
        pen.sticks([[(0, y), (x, y - 12), (x * 1.3, y - 26)] for x, y in ((12, -8), (-11, 8))], 0x756850, 3.5)
        pen.beam(0, 0, 13, 80, 0x756850)
        for y in (-22, 14, 24):
            pen.puff(pen.ring(pen.sway(3), y, 5, 8, 7, 0.4), MOSS, True)


def heather(paint: int) -> Stamp:
    def draw(pen: Pen) -> None:
        pen.puff(pen.ring(0, 0, 34, 20, 16, 0.35), tone(paint, -0.42), True)
        for light in (-0.15, 0.08, 0.32):
            sprigs = [[(x, y - light * 5), (x * 1.1, y - light * 5 - 3)] for x, y in pen.spots(34, 29, 16)]
            pen.lines(sprigs, pen.vary(tone(paint, light)), 2.8 - light * 2)

    return Stamp(draw, 78, 50, 2.5)


def _grazing(pen: Pen) -> None:
    with pen.at(0, 0, pen.sway(180), 0.7):
        sheep(pen)


def birch(pen: Pen, length: float, width: float) -> None:
    pen.beam(0, 0, width, length, CHALK)
    scars = [
        (pen.pick((-0.42, 0.42)) * width, y + pen.sway(3))
        for y in range(int(6 - length / 2), int(length / 2 - 4), 8)
    ]
    pen.lines([[(x, y), (x * pen.sway(0.5), y + 0.6)] for x, y in scars], INK, 1.7, 0.85)


def _birch_log(pen: Pen) -> None:
    with pen.at(0, 0, 90 + pen.sway(25)):
        birch(pen, pen.between(46, 70), 9)


def _fireflies(pen: Pen) -> None:
    for x, y in pen.spots(5, 50, 26):
        pen.glow(x, y, pen.between(9, 16), 0xD8F070, 0.7)
        pen.dot(x, y, 1.5, 0xF6FFC0)


FIREFLIES = Stamp(_fireflies, 134, 86)
BIRCH = Stamp(_birch_log, 76, 44, 3, 3)
WHEAT = Stamp(_wheat, 76, 22, variants=9)
LILIES = Stamp(_lily, 56, 46)
SNAG = Stamp(_snag, 92, 70, 3, 3)
GRAZING = Stamp(_grazing, 34, 34, 2.5)
RUSHES = Stamp(lambda pen: reeds(pen, pen.between(17, 27), 0x8A9A4A), 56, 56, 3)
