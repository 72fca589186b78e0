"""Obstacles of sand and snow."""

from chasemat.mat.scenery.obstacles.site import Site
from chasemat.mat.scenery.paints import INK, RED, SNOW, TIMBER, WOOD, tone
from chasemat.mat.scenery.pen import polar
from chasemat.mat.scenery.places.desert import SAND, cactus, dune
from chasemat.mat.scenery.places.snow import BLUE_SHADE
from chasemat.mat.scenery.town import crate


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
