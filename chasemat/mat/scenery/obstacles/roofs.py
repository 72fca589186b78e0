"""Obstacles above the streets."""

from chasemat.mat.scenery.obstacles.site import Site
from chasemat.mat.scenery.paints import CHALK, GOLD, INK, RED, SHADE, SLATE, SNOW, TEAL, TIMBER, WOOD, tone
from chasemat.mat.scenery.pen import corners

_TILE, _BRICK = 0xD8805A, 0xC4684A


def roof_gap(pen: Site) -> None:
    """Two eaves, lit windows down the walls, and an alley far below."""
    length = 2 * pen.half
    for width, paint in ((46, 0x3A3448), (30, 0x1C1A2A), (17, 0x08070C)):
        pen.box(0, 0, width, length, paint, True)
    for n, y in enumerate(pen.steps(46, 30)):
        side = (-1) ** n
        pen.shape([(side * x, y + down) for x, down in ((16, -8), (10, -5), (10, 5), (16, 8))], GOLD, True)
        if n % 4 == 1:
            pen.lines([[(-18, y + 16), (0, y + 22), (18, y + 18)]], CHALK, 1)
            for x, cloth in ((-7, SNOW), (1, RED), (9, TEAL)):
                pen.box(x, y + 24, 5, 8, cloth, True)
    for side in (-1, 1):
        for y in pen.steps(13, 6):
            with pen.at(side * 26.5, y, 90 - side * 90):
                pen.path("M0 -6.5H-6C-13 -6 -13 6 -6 6.5H0Z", pen.vary(tone(_TILE, side * 0.12), 0.15))


def chimneys(pen: Site) -> None:
    for _ in pen.strew(84, 25, 4, 0.92):
        pen.box(0, 17, 40, 40, _BRICK)
        pen.box(14, 17, 11, 38, SHADE, True, 0.3)
        mortar = [[(-19, y), (19, y)] for y in (11, 20, 29)]
        mortar += [
            [(x + n % 2 * 7, 2 + n * 9), (x + n % 2 * 7, 10 + n * 9)] for n in range(4) for x in (-11, 4)
        ]
        pen.lines(mortar, CHALK, 1, 0.55)
        pen.block(corners(0, -4, 48, 17), tone(pen.stone, 0.2), 0.8)
        for x in (-11, 11):
            pen.beam(x, -14, 13, 19, _TILE)
            pen.oval(x, -23, 7, 3.6, INK)
        for n in range(4):
            pen.dot(-11 + n * 6, -28 - n * 3.4, 4 + n * 1.3, SNOW, 0.75 - n * 0.1)


def loose_tiles(pen: Site) -> None:
    pen.shape(pen.banks(pen.course(18, 3), 25, 0.1), 0x14101A)
    for x in (-9, 9):
        pen.beam(x, 0, 5, 2 * pen.half - 30, tone(WOOD, -0.1))
    pen.sticks([[(-17, y), (17, y)] for y in pen.steps(24, 30)], TIMBER, 2.4)
    for n in pen.strew(21, 15, 60, 0.9):
        paint = pen.vary(tone(SLATE, 0.35) if n % 5 == 3 else _TILE, 0.18)
        pen.path("M-10 -14H10V6C10 18 -10 18 -10 6Z", paint)
        pen.lines([[(-5, -6), (-5, 8)]], tone(paint, 0.35), 2.4)
        pen.dot(0, -9, 1.4, INK)
