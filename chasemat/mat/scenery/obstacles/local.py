"""Obstacles that belong to one kind of place: rooftops, sewers, markets, deserts and snow."""

from chasemat.mat.scenery.paints import (
    CHALK,
    GOLD,
    INK,
    RED,
    SHADE,
    SLATE,
    SNOW,
    STRAW,
    SUN,
    TEAL,
    TIMBER,
    WOOD,
)
from chasemat.mat.scenery.pen import Site, corners, polar, tone
from chasemat.mat.scenery.places.desert import SAND, cactus, dune
from chasemat.mat.scenery.places.market import DYES, rug
from chasemat.mat.scenery.places.sewers import RUST, SLIME, rat
from chasemat.mat.scenery.places.snow import BLUE_SHADE
from chasemat.mat.scenery.town import crate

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


def sludge(pen: Site) -> None:
    rim = pen.banks(pen.course(19, 3), 24, 0.08)
    pen.puff(rim, tone(SLIME, -0.3))
    pen.puff([(x * 0.7 - 1, y * 0.97) for x, y in rim], SLIME, True)
    for n in pen.strew(21, 16, least=0.5):
        if n % 7 == 3:
            pen.sticks([[(-10, 0), (13, 0)], *([(x, -5), (x, 5)] for x in (-2, 3, 8))], CHALK, 1.6)
            pen.shape([(-16, 0), (-7, -6), (-7, 6)], CHALK)
        else:
            pen.ball(0, 0, 8.5, 8.5, tone(SLIME, 0.3))
            pen.dot(*pen.sunward(3.5), 2, SUN)


def rats(pen: Site) -> None:
    for _ in pen.strew(21, 23, 55, 0.88):
        with pen.at(-4, 0, 180, 1.3):
            rat(pen, pen.pick((0xA8A0A0, 0xB08C68, 0xC8C0B8)))


def burst_pipe(pen: Site) -> None:
    pen.blob(pen.ring(0, 0, 30, 84, 14, 0.25), tone(SLIME, -0.1), True)
    for side in (-1, 1):
        with pen.at(0, 0, 90 - side * 90):
            pen.beam(0, pen.half / 2 + 14, 30, pen.half - 34, RUST)
            pen.shape(
                [(-15, 36), (-18, 20), (-8, 28), (-2, 17), (5, 28), (17, 19), (15, 36)], tone(RUST, 0.2)
            )
            for y in [y for y in pen.steps(70, 9) if y > 50]:
                pen.box(0, y, 42, 11, tone(RUST, 0.2))
                for x in (-15, 0, 15):
                    pen.dot(x, y, 1.7, INK)
    jets = [[polar(bearing, 6), polar(bearing + 8, pen.between(19, 27))] for bearing in range(0, 360, 30)]
    pen.lines(jets, tone(SLIME, 0.55), 4)
    pen.puff(pen.ring(0, 0, 11, 13, 8), tone(SLIME, 0.7), True)
    with pen.at(0, -pen.half * 0.55):
        pen.sticks(
            [[polar(n * 30, 17) for n in range(13)], [(-16, 0), (16, 0)], [(0, -16), (0, 16)]], 0xD84838, 4
        )


_GLAZES = 0xDC9058, 0x58B0C0, CHALK, 0xC8683E


def pottery(pen: Site) -> None:
    for _ in pen.strew(15, 7):
        pen.shape(pen.ring(0, 0, 7, 5, 3), pen.pick(_GLAZES))
    for n in pen.strew(42, 23, 22, 0.88):
        glaze = _GLAZES[(n + pen.variant) % 4]
        if n % 2:
            pen.sticks([[(side * 7, -19), (side * 18, -17), (side * 15, -4)] for side in (-1, 1)], glaze, 2.6)
            pen.path("M-7 -23H7V-13C24 -6 14 14 6 21L9 25H-9L-6 21C-14 14 -24 -6 -7 -13Z", glaze)
        else:
            pen.path("M-11 -17H11L9 -12C28 -4 22 20 9 21H-9C-22 20 -28 -4 -9 -12Z", glaze)
        pen.oval(0, -23 if n % 2 else -17, 9 if n % 2 else 12, 3.4, tone(glaze, -0.65))
        pen.lines([[(x, 2 + 3 * (-1) ** k) for k, x in enumerate(range(-12, 13, 4))]], tone(glaze, -0.55), 2)
        pen.oval(-8, -5, 2.4, 3.4, SNOW, True, 0.6)


def _hen(pen: Site) -> None:
    plumage = pen.pick((SNOW, 0xD88848))
    pen.lines([[(x, 10), (x, 19), (x + 4, 19)] for x in (-3, 4)], GOLD, 2)
    pen.puff(pen.ring(11, -18, 4.5, 3, 5, 0), RED)
    pen.shape([(16, -14), (23, -11), (16, -8)], GOLD)
    pen.path("M-19 -13Q-10 -3 3 -5C3 -21 19 -19 17 -8C20 18 -22 20 -19 -13", plumage)
    pen.path("M-9 0Q-2 12 8 2Z", tone(plumage, -0.25), True)
    pen.dot(12, -12, 1.4, INK)


def coops(pen: Site) -> None:
    for _ in pen.strew(12, 8):
        pen.path("M-7 0Q0 -5 7 0Q0 5 -7 0", pen.pick((SNOW, STRAW)), True)
    for n in pen.strew(46, 25, 14, 0.92):
        if n % 2:
            _hen(pen)
            continue
        pen.box(0, 0, 46, 44, TIMBER)
        pen.box(0, 0, 38, 36, tone(WOOD, -0.6))
        with pen.at(0, 1, 0, 0.8):
            _hen(pen)
        pen.sticks([[(x, -19), (x, 19)] for x in (-11, 0, 11)], TIMBER, 1.8)


def carpets(pen: Site) -> None:
    for n, y in enumerate(pen.steps(88, 46)):
        dye = tone(DYES[(n + pen.variant) % 6], 0.1)
        with pen.at(pen.sway(2), y, pen.sway(6)):
            rug(pen, 44, 76, dye)
            if n % 2:
                with pen.at(0, 33, 90):
                    pen.beam(0, 0, 19, 48, dye)
                    pen.lines([[(-9, b), (9, b)] for b in (-17, 17)], GOLD, 3)


def dunes(pen: Site) -> None:
    pen.puff(pen.banks(pen.course(16, 2), 23, 0.1), SAND, True)
    for n, y in enumerate(pen.steps(40, 28)):
        with pen.at(2 * (-1) ** n, y):
            dune(pen, 54, pen.between(42, 52))


def cacti(pen: Site) -> None:
    for _ in pen.strew(62, 22, 8, 0.85):
        cactus(pen)


def scorpions(pen: Site) -> None:
    shell = 0xF0B040
    for _ in pen.strew(74, 27, 25, 0.92):
        for side in (-1, 1):
            legs = [[(0, y), (side * 13, y - 2), (side * 18, y + 4)] for y in (-5, 1, 7)]
            pen.sticks(legs, tone(shell, -0.15), 1.6)
            pen.sticks([[(0, -9), (side * 15, -13), (side * 15, -19)]], shell, 3.4)
            with pen.at(side * 14, -23, -side * 20):
                pen.path("M0 6C-10 4 -7 -7 -3 -10L0 -2L3 -10C7 -7 10 4 0 6", shell)
        pen.ball(0, -1, 8, 14, shell)
        pen.lines([[(-6, y), (6, y)] for y in (-4, 1, 6)], INK, 1, 0.6)
        for x, y in ((0, 15), (1, 22), (6, 27), (13, 28), (19, 24)):
            pen.oval(x, y, 4.2, 4.2, shell)
        pen.path("M16 21Q17 13 24 10Q22 15 23 21Z", RED)


def snowdrift(pen: Site) -> None:
    rim = [(x * pen.between(0.7, 1.15), y) for x, y in pen.banks(pen.course(30, 4), 28, 0.12)]
    pen.blob(rim, BLUE_SHADE)
    pen.blob([(x * 0.78 - 4, y * 0.98 - 2) for x, y in rim], SNOW, True)
    for y in pen.steps(46, 40):
        with pen.at(pen.sway(4), y + pen.sway(8), pen.sway(20)):
            pen.path("M-17 6Q-4 -16 17 -2Q2 -6 -17 6", 0xFFFFFF, True)
            pen.path("M-17 6Q2 -6 17 -2Q12 12 -17 6", BLUE_SHADE, True)
    for _ in pen.strew(84, 11):
        pen.sticks([[polar(n * 60, 9), polar(n * 60, -9)] for n in range(3)], 0xFFFFFF, 2)


def sledge(pen: Site) -> None:
    for n in pen.strew(36, 21):
        pen.puff(pen.ring(0, 0, 19, 18, 8), SNOW, True)
        if n % 2:
            crate(pen)
        else:
            pen.beam(0, 0, 12, 40, pen.vary(WOOD))
    with pen.at(0, pen.sway(pen.half - 130), pen.variant % 2 * 180 + 3):
        pen.blob(pen.ring(0, 0, 29, 112, 14, 0.08), SNOW, True)
        for x in (-18, 18):
            pen.sticks([[(x, 84), (x, -68), (x * 0.9, -86), (x * 0.5, -97), (x * 0.25, -90)]], RED, 5.5)
        for y in range(-58, 74, 16):
            with pen.at(0, y, 90 + pen.sway(14 if y > 20 else 2)):
                pen.beam(0, 0, 11, 46, pen.vary(TIMBER))
        pen.puff(pen.ring(5, 78, 17, 13, 8), SNOW, True)
