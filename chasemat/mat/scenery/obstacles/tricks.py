"""Obstacles that are thrown, spilt or strung across the way by somebody running."""

from chasemat.mat.scenery.obstacles import holes
from chasemat.mat.scenery.paints import BARK, CHALK, GOLD, INK, IRON, LEAF, RED, SNOW, SUN, TEAL, TIMBER, WOOD
from chasemat.mat.scenery.pen import Point, Site, polar, tone

_STEEL, _CLAY, _FAT = 0xC6D0DC, 0xD08850, 0xD0BC48


def _glint(pen: Site, x: float, y: float, size: float) -> None:
    pen.shape([polar(n * 45, size * (0.22 if n % 2 else 1), x, y) for n in range(8)], 0xFFFFFF, True)


def _jar(pen: Site, spilling: int) -> None:
    pen.sticks([[(7, -17), (15, -14), (14, -3)]], _CLAY, 2.6)
    pen.path("M-6 -20H6V-11C20 -4 17 19 0 19S-20 -4 -6 -11Z", _CLAY)
    pen.oval(*pen.sunward(5, 0, 4), 4.5, 7, tone(_CLAY, 0.4), True)
    pen.oval(0, -21, 8, 3.6, spilling)


def _drumstick(pen: Site) -> None:
    pen.path("M-3 4V18C-11 21 -6 30 0 25C6 30 11 21 3 18V4Z", SNOW)
    pen.path("M-5 10C-22 -6 -17 -26 0 -26S22 -6 5 10Z", 0xC8642E)
    pen.oval(*pen.sunward(5, 0, -11), 5, 8, 0xEE9C58, True)


def _loaf(pen: Site) -> None:
    pen.ball(0, 0, 14, 25, 0xE6AE60)
    pen.lines([[(-7, y + 3), (7, y - 3)] for y in (-11, 0, 11)], SUN, 3)


def _cheese(pen: Site) -> None:
    pen.shape([(-22, -1), (22, -4), (22, 15), (-22, 15)], tone(GOLD, -0.06))
    pen.path("M-22 -1L9 -18Q20 -14 22 -4Z", tone(GOLD, 0.5))
    for x, y, size in ((-12, 7, 3), (1, 5, 4), (14, 8, 3.2)):
        pen.dot(x, y, size, tone(GOLD, -0.45))


def _apple(pen: Site) -> None:
    pen.ball(0, 2, 14, 13, 0xE0402E)
    pen.path("M0 -8Q2 -21 13 -18Q11 -8 0 -8", tone(LEAF, 0.2))


def food(pen: Site) -> None:
    for _ in pen.strew(11, 3):
        pen.dot(0, 0, 2.2, TIMBER)
    for n in pen.strew(44, 25, 45, 0.95):
        (_drumstick, _cheese, _loaf, _drumstick, _apple, _loaf)[(n + pen.variant) % 6](pen)


def _coin(pen: Site, x: float, y: float) -> None:
    pen.oval(x, y, 6.5, 6.5, pen.vary(0xFAD43C))
    pen.dot(x, y, 3.4, tone(GOLD, -0.22))


def treasure(pen: Site) -> None:
    for gap in (9, 8):
        for _ in pen.strew(gap, 7, least=0.9):
            _coin(pen, 0, 0)
    for n in pen.strew(62, 10, 30, 0.9):
        pen.block([(-10, -3), (-5, -9), (5, -9), (10, -3), (0, 10)], (0xF04858, 0x40C8C0)[n % 2], 0.5)
        _glint(pen, -7, -9, 8)
    for side in (-1, 1):
        with pen.at(0, side * pen.half * 0.62, pen.sway(20)):
            pen.path("M-7 -12L-14 -25Q0 -20 14 -25L7 -12C30 2 26 25 0 25S-30 2 -7 -12", tone(WOOD, -0.1))
            pen.sticks([[(-8, -12), (8, -12)]], RED, 3)
            _coin(pen, 0, 8)
    pen.path("M-24 -6V-22Q0 -40 24 -22V-6Z", tone(BARK, -0.3))
    for x, y in pen.spots(12, 16, 7):
        _coin(pen, x, y - 8)
    pen.box(0, 13, 50, 30, tone(WOOD, -0.1))
    pen.sticks([[(x, -1), (x, 27)] for x in (-17, 17)], GOLD, 4)
    pen.box(0, 6, 10, 13, GOLD)
    _glint(pen, 10, -17, 11)


def burning_oil(pen: Site) -> None:
    pen.blob(pen.banks(pen.course(22, 2), 29, 0.08), 0x221830)
    for _ in pen.strew(26, 11):
        pen.lines([[polar(n * 25, 8) for n in range(6)]], pen.pick((0xA478D0, tone(TEAL, 0.3))), 2)
    for n, y in enumerate(pen.steps(43, 38)):
        if abs(y) > 28:
            pen.glow(0, y, 29, 0xFF8A30, 0.9)
            holes.flames(pen, [(7 * (-1) ** n, y + 4, pen.between(1.05, 1.25), pen.sway(10))])
    with pen.at(0, 0, 150 + pen.variant * 50, 1.15):
        _jar(pen, INK)


def grease(pen: Site) -> None:
    for _ in pen.strew(15, 5):
        pen.oval(0, 0, 4.5, 3.5, _FAT)
    for n, y in enumerate(pen.steps(84, 44)):
        reaches = [reach for _ in range(6) for reach in (15, *[pen.between(20, 31)] * 2)]
        rim = [(a, b * 1.6) for a, b in (polar(k * 20 + n * 25, reach) for k, reach in enumerate(reaches))]
        with pen.at(0, y):
            pen.blob(rim, _FAT)
            pen.blob([(a * 0.66 - 2, b * 0.66 - 2) for a, b in rim], tone(_FAT, 0.4), True)
            pen.lines([[(-11, 2), (-10, -9), (-4, -17)]], 0xFFFFFF, 3)
            if n % 2:  # where somebody skidded
                pen.lines([[(-15, d + 7), (0, d + 1), (16, d)] for d in (2, 11)], tone(_FAT, -0.45), 3.4)
            _glint(pen, 9, -14, 7)
    with pen.at(0, pen.sway(20), 160 + pen.variant * 50, 1.15):
        _jar(pen, _FAT)


def caltrops(pen: Site) -> None:
    for _ in pen.strew(22, 17, least=0.85):
        for bearing in (0, 120, 240):
            with pen.at(0, 0, bearing):
                pen.shape([(0, -5), (20, 0), (0, 5)], pen.facing(tone(_STEEL, -0.15), -90))
                pen.shape([(2, 0), (16, 0), (2, 3.6)], pen.facing(tone(_STEEL, -0.15), 90), True)
        pen.block([polar(60 + n * 120, 6.5) for n in range(3)], SNOW, 0.05)


def ball_bearings(pen: Site) -> None:
    for gap, size in ((13, 5), (15, 7.5)):
        for _ in pen.strew(gap, size, least=0.9):
            pen.ball(0, 0, size, size, _STEEL)
            pen.dot(*pen.sunward(size * 0.4), size * 0.24, 0xFFFFFF)
    with pen.at(0, pen.sway(60), 165 + pen.variant * 30):
        pen.path("M-8 -9L-15 -22H15L8 -9C26 2 22 23 0 23S-26 2 -8 -9", WOOD)
        pen.oval(0, -22, 15, 5, INK)
        pen.sticks([[(-9, -9), (9, -9), (17, -3)]], CHALK, 2.4)


def tripwire(pen: Site) -> None:
    ends = pen.steps(2000, 22)
    for y in ends:
        pen.shape([(-20, y - 7), (12, y - 7), (27, y), (12, y + 7), (-20, y + 7)], TIMBER)
        pen.oval(-20, y, 4, 8, tone(TIMBER, 0.4))
        pen.sticks([[(x, y - 8), (x + 2, y + 8)] for x in (-11, -6)], SNOW, 2)
    pen.sticks([[(-7, y) for y in ends]], SNOW, 3)
    for y in pen.steps(110, 110):
        with pen.at(-7, y - 18, -22 + pen.sway(10), 1.35):
            pen.ball(0, 26, 3.6, 3.6, IRON)
            pen.path("M-12 24Q-8 19 -8 12C-8 1 8 1 8 12Q8 19 12 24Z", GOLD)
            pen.lines([[(-4, 11), (-5, 19)]], SUN, 2)
        _glint(pen, -7, y + 48, 11)


def smoke(pen: Site) -> None:
    for gap, radius, paint in ((24, 26, 0x5E5E6C), (30, 20, 0x9494A2), (44, 15, 0xCCCCD6)):
        for _ in pen.strew(gap, radius):
            pen.puff(pen.ring(0, 0, radius * 0.9, radius * 0.9, 7, 0.1), pen.vary(paint), True, 0.88)
            curl = [polar(n * 30, radius * (0.6 - n * 0.04)) for n in range(11)]
            pen.lines([curl], tone(paint, -0.3), 1.6, 0.7)


def ice(pen: Site) -> None:
    course = pen.course(26, 2)
    pen.shape(pen.banks(course, 28, 0.08), SNOW)
    pen.shape(pen.banks([(x, y * 0.98) for x, y in course], 22, 0.08), 0x8CCCEA, True)
    for y in pen.steps(70, 44):
        for down, width in ((0, 7), (13, 2.5)):
            pen.lines([[(-13, y + down + 9), (13, y + down - 9)]], 0xFFFFFF, width, 0.6)
        hub: Point = pen.sway(7), y + 34
        cracks = [[hub, polar(n * 72 + pen.sway(25), pen.between(8, 15), *hub)] for n in range(5)]
        pen.lines(cracks, 0x3C7CAC, 1.3)
        _glint(pen, pen.sway(14), y - 12, 8)
