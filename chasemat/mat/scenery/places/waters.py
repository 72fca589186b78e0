"""A river between its banks, and the open sea."""

import math

from chasemat.mat.scenery import plants
from chasemat.mat.scenery.ground import patch, pebbles, stain, turf
from chasemat.mat.scenery.layers import Look, meadow, strewn, verges
from chasemat.mat.scenery.paints import CHALK, GOLD, INK, LEAF, LIME, MOSS, SHADE, SNOW, STONE, TIMBER, WOOD
from chasemat.mat.scenery.pen import Pen, polar, tone
from chasemat.mat.scenery.rocks import rock, rocks
from chasemat.mat.scenery.stamps import Band, Scatter, Stamp

FOAM = 0xE4F6F8
_RIVER, _SEA = 0x2C6474, 0x1E5080


def current(paint: int, alpha: float) -> Stamp:
    """Streaks that run with the flow."""

    def draw(pen: Pen) -> None:
        for x, y in pen.spots(3, 26, 14):
            half, bend = pen.between(18, 44), pen.between(5, 9)
            there = f"M{x - half:.1f} {y:.1f}c{half:.1f} {-bend:.1f} {half:.1f} {bend:.1f} {2 * half:.1f} 0"
            back = f"c{-half:.1f} {bend + 3.4:.1f} {-half:.1f} {3.4 - bend:.1f} {-2 * half:.1f} 0"
            pen.path(there + back, paint, True, alpha)

    return Stamp(draw, 144, 44)


def _eddy(pen: Pen) -> None:
    pen.lines([[(a * 1.7, b) for a, b in (polar(n * 22, n * 0.55) for n in range(30))]], 0x8CC8D0, 1.5, 0.3)


def _shoal(pen: Pen) -> None:
    for x, y in pen.spots(4 + pen.variant, 36, 20):
        with pen.at(x, y, pen.sway(14), pen.between(0.7, 1)):
            pen.path("M11 0Q2 -7 -7 -1L-12 -4V4L-7 1Q2 7 11 0", SHADE, True, 0.24)


def _landing(pen: Pen) -> None:
    """A jetty, and the boat tied to it."""
    for y in range(-30, 31, 8):
        pen.box(-14 + pen.sway(1), y, 30, 8, pen.vary(WOOD, 0.18))
    for x in (-30, 2):
        for y in (-28, 28):
            pen.ball(x, y, 3.6, 3.6, TIMBER)
    with pen.at(24, 0, pen.sway(12)):
        pen.path("M0 -30C16 -14 14 12 9 26H-9C-14 12 -16 -14 0 -30", pen.pick((0xB8503C, 0x4A78B0, CHALK)))
        pen.path("M0 -24C11 -12 10 10 6 22H-6C-10 10 -11 -12 0 -24", tone(WOOD, -0.3), True)
        pen.sticks([[(-8, y), (8, y)] for y in (-6, 9)], TIMBER, 3)


def _waves(paint: int, foam: float) -> Stamp:
    """A swell that comes to points, with a trough under it and foam on top."""

    def draw(pen: Pen) -> None:
        count, span = pen.pick((2, 3, 3, 4)), pen.between(30, 38)
        start, whole = -count * span / 2, count * span
        crest = f"M{start:.1f} 0" + "".join(
            f"q{span * 0.55:.1f} {pen.between(11, 15):.1f} {span:.1f} {(n - count / 2 + 0.5) * 4:.1f}"
            for n in range(count)
        )
        pen.path(f"{crest}q{-whole / 2:.1f} 50 {-whole:.1f} 0", tone(paint, -0.3), True, 0.35)
        pen.path(f"{crest}q{-whole / 2:.1f} 26 {-whole:.1f} 0", tone(paint, 0.14), True, 0.5)
        back = "".join(
            f"q{-span * 0.45:.1f} 19 {-span:.1f} {(n - count / 2 + 0.5) * 4:.1f}" for n in range(count)
        )
        pen.path(crest + back, FOAM, True, foam)

    return Stamp(draw, 156, 56, variants=9)


def _islet(pen: Pen) -> None:
    rim = pen.ring(0, 0, pen.between(44, 60), 28, 9, 0.25)
    for grown, paint, alpha in (
        (1.55, 0x48B8C0, 0.35),
        (1.3, 0x68D0CC, 0.55),
        (1.1, FOAM, 1),
        (1, 0xE6CC8C, 1),
    ):
        pen.blob([(x * grown, y * grown) for x, y in rim], paint, True, alpha)
    with pen.at(-14, 2):
        rock(pen, 15, STONE, MOSS)
    with pen.at(12, -3):
        plants.crown(pen, 17, LEAF)


def _stack(pen: Pen) -> None:
    pen.puff(pen.ring(0, 2, 28, 21, 12, 0.3), FOAM, True, 0.75)
    for x, y, radius in ((-6, -2, 16), (12, 6, 10)):
        with pen.at(x, y):
            rock(pen, radius, 0x747884)


def _gulls(pen: Pen) -> None:
    for x, y in pen.spots(1 + pen.variant, 30, 14):
        with pen.at(x, y, pen.sway(20), pen.between(0.8, 1)):
            pen.path("M0 -2Q-8 -14 -21 -3Q-9 -6 0 5Q9 -6 21 -3Q8 -14 0 -2", SNOW)
            pen.lines([[(side * 20, -3.5), (side * 16, -5.5)] for side in (-1, 1)], INK, 2.2)
            pen.dot(0, 4, 1.6, GOLD)


def _whale(pen: Pen) -> None:
    with pen.at(0, 0, pen.sway(14)):
        body = "M96 0C96 -30 20 -30 -66 -5Q-78 -22 -98 -24Q-92 -8 -84 0"
        body += "Q-92 8 -98 24Q-78 22 -66 5C20 30 96 30 96 0"
        pen.path(
            body + "M44 -20Q34 -44 12 -46Q22 -32 22 -20ZM44 20Q34 44 12 46Q22 32 22 20Z", SHADE, True, 0.22
        )


def _glitter(pen: Pen) -> None:
    glints = [(x, y, pen.between(3, 16) * math.cos(y / 60)) for x, y in pen.spots(22, 56, 74)]
    pen.glow(0, 0, 100, 0xA8C4FF, 0.16)
    pen.lines([[(x - half, y), (x + half, y)] for x, y, half in glints], 0xD8E6FF, 1.8, 0.4)


_SHOALS = strewn(Stamp(_shoal, 98, 56, variants=3), 300, 0.6)
_MOON = (Scatter(Stamp(_glitter, 200, 200, variants=3), 620, (200, 400), (80, 30)),)

RIVER = Look(
    (
        Band(_RIVER, 0, 600),
        Scatter(stain(0x14405C, 0.5, 360, 240), 130, (306,), (30, 10), wander=46),
        verges(patch(0x58907C, 0.22, 170, 90), 70, -26, 12),
        verges(pebbles(0x54847C), 70, -34, 10, 0.8),
        _SHOALS,
        strewn(current(0x98D0DC, 0.3), 100, 0.9),
        strewn(Stamp(_eddy, 60, 36, variants=1), 260, 0.5),
        verges(current(FOAM, 0.5), 70, -16, 3),
        verges(turf(0xC4AC74), 34, -2, 7),
        *meadow(0x5C8C42),
    ),
    (
        verges(plants.LILIES, 210, -24, 6, 0.6),
        verges(plants.RUSHES, 70, -2, 8, 0.6),
        verges(plants.flowers((CHALK, GOLD), 5), 120, 36, 14, 0.7),
        verges(rocks(17, STONE, MOSS), 190, -6, 10, 0.6),
        verges(Stamp(_landing, 84, 72, 4.5, 3), 760, -10, 2, 0.8),
        verges(plants.trees(40, (LEAF, LIME, 0x6C9E40)), 130, 56, 12, 0.75),
    ),
)

OPEN_SEA = Look(
    (
        Band(_SEA, 0, 600),
        strewn(stain(0x2C84A0, 0.3, 380, 180), 240),
        strewn(stain(0x102858, 0.35, 340, 160), 260),
        Scatter(Stamp(_whale, 204, 112, variants=3), 1300, (300,), (200, 110), 0.8, 0.3),
        _SHOALS,
        Scatter(_waves(_SEA, 0.22), 170, range(116, 510, 54), (40, 10), 0.85),
        Band(0x0C2850, 0, 110, (170, 0)),
        Band(0x0C2850, 502, 600, (0, 170)),
        Scatter(_waves(0x2C6C9C, 0.9), 120, (2, 30, 58, 540, 566, 590), (24, 5), 0.9),
    ),
    (
        verges(Stamp(_stack, 70, 56, variants=3), 390, 26, 14, 0.6),
        verges(Stamp(_islet, 190, 90, 1), 820, 40, 6, 0.85),
        verges(Stamp(_gulls, 106, 58, 9, 3), 360, 10, 22, 0.7),
    ),
    lamps=_MOON,
)
