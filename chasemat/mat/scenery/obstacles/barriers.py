"""Obstacles that are built to keep people out."""

from chasemat.mat.scenery.paints import CHALK, GOLD, INK, IRON, LEAF, LIME, SNOW, TIMBER, WOOD
from chasemat.mat.scenery.pen import Site, corners, polar, tone


def portcullis(pen: Site) -> None:
    steel = tone(IRON, 0.45)
    for y in pen.steps(21, 36):
        upper = [(-16, y - 5), (-16, y - 2.5), (24, y - 2.5)]
        lower = [(24, y + 2.5), (-16, y + 2.5), (-16, y + 5)]
        pen.shape([(-27, y), *upper, *lower], steel)
    for x in (-7, 6, 19):
        pen.beam(x, 0, 6, 2 * pen.half - 30, tone(steel, -0.15))
        for y in pen.steps(21, 36):
            pen.dot(x, y, 1.3, INK)
    _posts(pen)


def _leaves(pen: Site) -> None:
    leaf = pen.half - 20
    for side in (-1, 1):
        for x in (-15, -5, 5, 15):
            pen.box(x, side * leaf / 2, 10, leaf, pen.vary(WOOD, 0.2))
        for share in (0.35, 0.75):
            pen.box(0, side * leaf * share, 44, 10, tone(IRON, 0.1))
            for x in (-15, -5, 5, 15):
                pen.dot(x, side * leaf * share, 1.6, CHALK)
        pen.sticks([[polar(n * 30, 7, 0, side * 30) for n in range(13)]], GOLD, 2.4)


def door(pen: Site) -> None:
    _leaves(pen)
    pen.block(corners(0, 0, 24, 28), GOLD, 0.8)
    pen.path("M-3 7L-1 0A3.5 3.5 0 1 1 1 0L3 7Z", INK, True)
    _posts(pen)


def _posts(pen: Site) -> None:
    for side in (-1, 1):
        pen.block(corners(0, side * (pen.half - 15), 52, 28), pen.stone, 0.72)


def barricade(pen: Site) -> None:
    for n, y in enumerate(pen.steps(25, 22)):
        with pen.at(0, y, 32 * (-1) ** n + pen.sway(8)):
            pen.shape([(-30, 0), (-20, -4.5), (20, -4.5), (30, 0), (20, 4.5), (-20, 4.5)], tone(TIMBER, 0.3))
            pen.box(0, 0, 40, 9, pen.vary(WOOD))
    pen.beam(0, 0, 14, 2 * pen.half - 8, tone(WOOD, 0.1))
    for y in pen.steps(50, 34):
        pen.sticks([[(-7, y + n), (7, y + n + 3)] for n in (-4, 0)], CHALK, 2)


def spiked_door(pen: Site) -> None:
    with pen.at(-5, 0):
        _leaves(pen)
    for n, y in enumerate(pen.steps(84, 62)):
        with pen.at(1, y, 20 * (-1) ** n):
            splinters = [[(-17, 0), polar(bearing, 13, -17, 0)] for bearing in (70, 110, 250, 290)]
            pen.lines(splinters, INK, 1.8)
            pen.shape([(-24, 0), (19, -8), (19, 8)], tone(IRON, 0.4))
            pen.shape([(-20, -0.3), (19, -7), (19, 0)], SNOW, True)
            pen.beam(21, 0, 8, 25, tone(IRON, 0.65))
    _posts(pen)


def gate(pen: Site) -> None:
    steel = tone(IRON, 0.3)
    for y in pen.steps(16, 38):
        pen.sticks([[(-18, y), (24, y)]], steel, 3.4)
        pen.shape([(-28, y), (-19, y - 4.5), (-15, y), (-19, y + 4.5)], GOLD)
    for x in (-7, 18):
        pen.beam(x, 0, 6, 2 * pen.half - 30, steel)
    for y in range(-56, 57, 14):
        with pen.at(5 + y / 5, y, -11):
            pen.sticks([[(x * 5, y * 9) for x, y in (polar(n * 36, 1) for n in range(11))]], SNOW, 2.6)
    pen.sticks([[(-12, 0), *(polar(180 + n * 20, 12, 0, -12) for n in range(10)), (12, 0)]], SNOW, 5.5)
    pen.block(corners(0, 12, 40, 35), GOLD, 0.8)
    pen.path("M-4.5 23L-1.5 13A5 5 0 1 1 1.5 13L4.5 23Z", INK, True)
    _posts(pen)


def high_wall(pen: Site) -> None:
    """Seen leaning, so that its face shows."""
    brick, reach = 0xC4684A, pen.half - 4
    pen.box(-4, 0, 38, 2 * reach, tone(CHALK, -0.35))
    joints = pen.steps(24, 4)
    length = joints[1] - joints[0]
    for course, x in enumerate((-18.5, -10.7, -2.9, 4.9)):
        for y in joints if course % 2 else [y + length / 2 for y in joints[:-1]]:
            top, bottom = max(y - length / 2, -reach), min(y + length / 2, reach)
            paint = pen.vary(tone(brick, course * 0.13 - 0.34), 0.14)
            pen.box(x, (top + bottom) / 2, 6.6, bottom - top - 1.5, paint, True)
    pen.box(14, 0, 12, 2 * reach, tone(pen.stone, -0.3))
    for y in pen.steps(38, 15):
        pen.block(corners(16, y, 18, 23), pen.vary(tone(pen.stone, 0.25)), 0.72)
    for y in pen.steps(210, 90):
        with pen.at(-12, y + pen.sway(30)):
            for a, b in pen.spots(13, 12, 20):
                pen.shape(pen.ring(a, b, 5, 5, 5), pen.pick((LEAF, LIME)))
