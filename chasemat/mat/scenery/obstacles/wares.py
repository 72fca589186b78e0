"""Obstacles that are for sale."""

from chasemat.mat.scenery.obstacles.site import Site
from chasemat.mat.scenery.paints import CHALK, GOLD, INK, RED, SNOW, STRAW, TIMBER, WOOD, tone
from chasemat.mat.scenery.places.market import DYES, rug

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
