"""A terrace of roofs, with the streets and the rest of the town far below."""

import math

from chasemat.mat.scenery import town
from chasemat.mat.scenery.ground import patch, paving
from chasemat.mat.scenery.layers import MOTTLE, Look, rows, strewn, verges
from chasemat.mat.scenery.paints import GOLD, INK, MOSS, SHADE, SNOW, STONE
from chasemat.mat.scenery.pen import LINE_WEIGHT, Pen, corners, polar, tone
from chasemat.mat.scenery.stamps import Band, Scatter, Stamp

_TILES = 0x96543E, 0x566078, 0x8E6642, 0x88463E, 0x50666C, 0x9C6044


def _slope(pen: Pen, eaves: float, ridge: float, depth: float, paint: int) -> None:
    """One face of a hipped roof, with its eaves at the bottom and `ridge` half as long as the top."""
    paint, courses = pen.facing(paint, 90, 0.24), round(depth / 13)
    pen.shape([(-ridge, -depth), (ridge, -depth), (eaves, 0), (-eaves, 0)], paint, True)
    drop, shadows = depth / courses, []
    for course in range(courses):
        y, half = (course + 1) * drop - depth, ridge + (eaves - ridge) * (course + 0.5) / courses
        count = max(1, round(half / 7.5))
        tile = 2 * half / count
        shadows.append(f"M{-half:.1f} {y - 6:.1f}" + f"q{tile / 2:.1f} 8 {tile:.1f} 0" * count)
        shadows.append("v1" + f"q{-tile / 2:.1f} 11.5 {-tile:.1f} 0" * count + "Z")
        x = (int(pen.roll() * count) + 0.5) * tile - half
        pen.box(x, y - drop / 2, tile - 1, drop - 2, tone(paint, pen.sway(0.14)), True)
    pen.path("".join(shadows), SHADE, True, 0.3)


def _house(pen: Pen) -> None:
    paint, length, span = _TILES[pen.variant], pen.between(128, 140), pen.between(98, 110)
    ridge = length - span * pen.between(0.55, 0.8)
    with pen.at(0, 0, pen.sway(2)):
        for turn in (0, 180):
            with pen.at(*polar(turn + 90, span), turn):
                _slope(pen, length, ridge, span, paint)
            with pen.at(*polar(turn + 180, length), turn + 90):
                _slope(pen, span, 0, length - ridge, paint)
        rim = corners(0, 0, 2 * length, 2 * span)
        hips = [[(x, y), (math.copysign(ridge, x), 0)] for x, y in rim]
        for width, light in ((7, -0.45), (4, 0.2)):
            pen.lines([*hips, [(-ridge, 0), (ridge, 0)]], tone(paint, light), width)
        pen.lines([[*rim, rim[0]]], INK, LINE_WEIGHT)
        for side in (-1, 1):
            with pen.at(0, 0, 0, 1.25):
                if (pen.variant + side) % 3:
                    _dormer(pen, pen.sway(30), side, paint)
                else:
                    _skylight(pen, pen.sway(26), side * 46)


def _dormer(pen: Pen, x: float, side: int, paint: int) -> None:
    with pen.at(x, side * 52, 90 - side * 90):
        pen.shape([(0, -24), (20, -6), (20, 22), (-20, 22), (-20, -6)], SHADE, True, 0.25)
        for half in (-1, 1):
            slope = pen.facing(paint, 90 - half * 90, 0.25)
            pen.shape([(0, -24), (half * 16, -6), (half * 16, 17), (0, 17)], slope)
            pen.lines([[(half * a, b), (half * a, 17)] for a, b in ((5.5, -17), (11, -11))], SHADE, 0.9, 0.3)


def _skylight(pen: Pen, x: float, y: float) -> None:
    pen.box(x, y, 27, 33, 0x4A3C34)
    for a, b in corners(x, y, 11.5, 14.5):
        pen.box(a, b, 9.5, 12.5, 0x7C94AC, True)


def _low_house(pen: Pen) -> None:
    with pen.at(0, 0, pen.sway(5) + 90 * (pen.variant % 3 == 2), 0.5):
        town.roof(pen, pen.between(84, 104), pen.between(66, 84), tone(_TILES[pen.variant], -0.22))
        pen.box(20, pen.sway(16), 11, 11, tone(STONE, -0.2))


def _chimney(pen: Pen) -> None:
    pen.block(corners(0, 0, 44, 26), pen.vary(0xB86A4C), 0.8)
    for x in (-9, 9):
        pen.oval(x, 0, 6.5, 6.5, 0xD89868)
        pen.dot(x, 0, 3.8, INK)
    if pen.variant % 2:
        for n in range(7):
            pen.dot(9 + n * 5.5, -3 - n * 2.6 + pen.sway(2), 4 + n * 1.4, SNOW, 0.4 - n * 0.04)


def _pigeons(pen: Pen) -> None:
    for x in (-20, 0, 17):
        with pen.at(x, pen.sway(2), pen.sway(180)):
            pen.path("M6 0Q0 -7 -11 -2V2Q0 7 6 0", pen.pick((0xB8C0D0, 0x98A2B8, SNOW)))
            pen.shape([(8, -1.4), (12, 0), (8, 1.4)], GOLD, True)
            pen.oval(5.5, 0, 3.2, 3, 0x6C8C98)


def _far_lamp(pen: Pen) -> None:
    pen.glow(0, 0, 36, 0xFFC060, 0.6)
    pen.dot(0, 0, 2.2, GOLD)


def _lit_window(pen: Pen) -> None:
    pen.glow(0, 0, 110, 0xFFB050, 0.4)
    pen.box(0, 0, 30, 24, 0x4A3C34)
    for x, y in corners(0, 0, 13, 10):
        pen.box(x, y, 11, 8, tone(GOLD, 0.3), True)


_STREET = 0x2A2A38
_FAR_LAMPS = Scatter(Stamp(_far_lamp, 72, 72, variants=1), 170, (54, 560))

ROOFTOPS = Look(
    (
        Band(tone(_STREET, -0.4), 0, 600),
        rows(paving(_STREET, 60, 8, (5, 6), 2), *range(36, 80, 8), *range(536, 584, 8)),
        Band(SHADE, 60, 78, (0, 200)),
        Band(SHADE, 534, 560, (220, 0)),
        Band(0x34303C, 84, 528),
        Scatter(Stamp(_house, 290, 232, 5), 262, (190, 420), (4, 5)),
        strewn(patch(MOSS, 0.1, 90, 50), 220, 0.5),
        *MOTTLE,
        Band(0x54464A, 78, 534, (44, 44)),  # quietens the tiles under the tokens
    ),
    (
        _FAR_LAMPS,
        Scatter(Stamp(_low_house, 60, 60, 3), 46, (16, 594), (4, 5)),
        verges(Stamp(_chimney, 120, 70, 8, 4), 262, -34, 3, 0.85),
        verges(Stamp(_pigeons, 66, 30, 2), 310, -12, 1, 0.7),
    ),
    lamps=(_FAR_LAMPS, Scatter(Stamp(_lit_window, 220, 220, variants=1), 476, (140, 472), shift=0.7)),
)
