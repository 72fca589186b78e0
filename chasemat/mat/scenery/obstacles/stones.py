"""Obstacles of rock, masonry and bone."""

from chasemat.mat.scenery.paints import CHALK, INK, LIME, MOSS, SHADE
from chasemat.mat.scenery.pen import Site, corners, polar, tone
from chasemat.mat.scenery.rocks import rock, spire, stalagmite

_RIBS = (-14, 11), (-6, 15), (2, 15), (10, 12)  # where each lies, and how far it reaches


def _chips(pen: Site, gap: float, radius: float) -> None:
    for _ in pen.strew(gap, radius, least=0.5):
        pen.block(pen.ring(0, 0, radius, radius * 0.8, 5), pen.vary(pen.stone, 0.25))


def boulders(pen: Site) -> None:
    _chips(pen, 19, 11)
    for _ in pen.strew(70, 27, least=0.75):
        pen.block(pen.ring(0, 0, 28, 31, 9, 0.1), pen.vary(pen.stone), 0.66)
        pen.lines([pen.spots(3, 12)], SHADE, 1, 0.4)
        for x, y in pen.spots(4, 15):
            pen.dot(x, y, pen.between(1.5, 4), LIME, 0.8)


def scree(pen: Site) -> None:
    pen.blob(pen.banks(pen.course(20, 4), 25), tone(pen.stone, -0.2), True)
    for gap, radius in ((8, 6), (8, 9), (16, 13)):
        _chips(pen, gap, radius)


def rockfall(pen: Site) -> None:
    _chips(pen, 13, 7)
    for gap, radius in ((30, 16), (56, 26)):
        for _ in pen.strew(gap, radius):
            rock(pen, radius, pen.stone)


def spires(pen: Site) -> None:
    _chips(pen, 20, 7)
    for n, y in enumerate(pen.steps(31, 34)):
        with pen.at(pen.between(2, 8) * (-1) ** n, y):
            spire(pen, pen.between(32, 42), pen.between(48, 68), pen.stone)


def stalagmites(pen: Site) -> None:
    for gap, radius in ((26, 12), (50, 22)):
        for _ in pen.strew(gap, radius + 3, 8):
            stalagmite(pen, radius, pen.stone)


def standing_stones(pen: Site) -> None:
    for _ in pen.strew(76, 27, 14, 0.9):
        pen.puff(pen.ring(0, 0, 23, 32, 14), tone(MOSS, -0.1), True)
        foot = [(-13, -27), (9, -30), (18, -16), (17, 24), (4, 30), (-17, 23)]
        pen.block([(x + pen.sway(2), y + pen.sway(2)) for x, y in foot], pen.vary(pen.stone), 0.72)
        start = pen.sway(180)
        spiral = [polar(start + n * 30, n * 0.4) for n in range(26)]
        pen.lines([[(x, y * 1.4) for x, y in spiral]], 0x24545C, 2)


def wall(pen: Site) -> None:
    pen.box(0, 0, 34, 2 * pen.half - 20, tone(pen.stone, -0.6))
    for x, gap, width, light in ((-12, 22, 18, -0.12), (12, 24, 18, -0.2), (0, 15, 24, 0.12)):
        for y in pen.steps(gap, 13):
            with pen.at(x + pen.sway(1.5), y, pen.sway(9)):
                stone = [(a + pen.sway(2), b + pen.sway(1.5)) for a, b in corners(0, 0, width, gap - 1)]
                pen.block(stone, pen.vary(tone(pen.stone, light), 0.16), 0.7)


def rubble(pen: Site) -> None:
    pen.blob(pen.banks(pen.course(24, 4), 24), pen.stone, True, 0.3)
    _chips(pen, 9, 7)
    for _ in pen.strew(21, 18, least=0.7):
        pen.block(corners(0, 0, 30, 19), pen.vary(pen.stone, 0.25), 0.74)


def slabs(pen: Site) -> None:
    pen.shape(pen.banks(pen.course(22, 3), 24), INK)
    for _ in pen.strew(54, 26, 28, 0.9):
        split = [(pen.sway(6), -22), (pen.sway(8), 0), (pen.sway(6), 22)]
        pen.block([(-21, -24), *((x - 2, y - 2) for x, y in split), (-21, 19)], pen.vary(pen.stone), 0.8)
        pen.block(
            [(21, 24), *((x + 2, y + 2) for x, y in split[::-1]), (21, -17)], tone(pen.stone, -0.2), 0.8
        )
    _chips(pen, 44, 6)


def pillar(pen: Site) -> None:
    _chips(pen, 20, 7)
    marble, breaks = tone(pen.stone, 0.3), pen.steps(130, 20)
    length = breaks[1] - breaks[0]
    for y in breaks[:-1]:
        with pen.at(pen.sway(3), y + length / 2, pen.sway(4)):
            pen.beam(0, 0, 35, length - 7, marble)
            pen.lines(
                [[(x, 8 - length / 2), (x, length / 2 - 8)] for x in (-12, -5, 4, 12)], SHADE, 1.6, 0.35
            )
            crack = pen.sway(length / 4)
            pen.lines([[(x, crack + pen.sway(5)) for x in (-17, -9, -2, 5)]], INK, 1.3)
    for side in (-1, 1):
        pen.beam(0, side * (pen.half - 26), 44, 10, marble)
        pen.block(corners(0, side * (pen.half - 12), 53, 20), marble, 0.8)


def bones(pen: Site) -> None:
    for _ in pen.strew(10, 17):
        pen.path(
            "M-11 -2H11C15 -9 21 -2 16 0C21 2 15 9 11 2H-11C-15 9 -21 2 -16 0C-21 -2 -15 -9 -11 -2",
            pen.vary(CHALK, 0.3),
        )
    for n in pen.strew(56, 17, 35, 0.95):
        if n % 2:
            ribs = [[(-w, y + 6), (-w * 0.7, y), (0, y - 1), (w * 0.7, y), (w, y + 6)] for y, w in _RIBS]
            pen.sticks([*ribs, [(0, -19), (0, 19)]], CHALK, 3)
            continue
        pen.path("M-7 16V9C-21 3 -15 -15 0 -15S21 3 7 9V16Z", tone(CHALK, 0.5))
        for x in (-5.5, 5.5):
            pen.dot(x, 0, 4, INK)
        pen.lines([[(0, 5), (0, 7)], [(-2.5, 12), (-2.5, 16)], [(2.5, 12), (2.5, 16)]], INK, 1.5)
