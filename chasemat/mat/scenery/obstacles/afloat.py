"""Obstacles of the river and the sea."""

from chasemat.mat.scenery.paints import CHALK, FLAME, INK, LIME, RED, ROSE, TIMBER, WOOD
from chasemat.mat.scenery.pen import Site, polar, tone
from chasemat.mat.scenery.places.desert import SAND
from chasemat.mat.scenery.places.waters import FOAM
from chasemat.mat.scenery.plants import fronds, star
from chasemat.mat.scenery.rocks import rock, spire
from chasemat.mat.scenery.town import barrel

_SHALLOWS = 0x6CC4D0


def _surf(pen: Site) -> None:
    pen.puff(pen.banks(pen.course(14, 2), 24, 0.08), _SHALLOWS, True, 0.8)
    pen.puff(pen.banks(pen.course(12, 3), 17, 0.08), FOAM, True)


def rapids(pen: Site) -> None:
    _surf(pen)
    for y in pen.steps(13, 12):
        x = pen.sway(7)
        pen.lines(
            [[(x - 19, y), (x - 5, y - 3), (x + 6, y + 2), (x + 19, y)]], pen.pick((FOAM, 0x48A0BC)), 2.6
        )
    for _ in pen.strew(66, 17, 20):
        pen.puff(pen.ring(-2, 0, 19, 20, 9), 0xFFFFFF, True)
        rock(pen, 15, 0x747884)


def sandbar(pen: Site) -> None:
    rim = pen.banks(pen.course(44, 4), 28, 0.2)
    for share, paint in ((1.05, FOAM), (0.9, tone(SAND, -0.2)), (0.68, SAND), (0.3, tone(SAND, 0.3))):
        pen.blob([(x * share, y * (0.9 + share / 10)) for x, y in rim], paint, True)
    for n, y in enumerate(pen.steps(36, 50)):
        with pen.at(pen.sway(7), y, pen.sway(180)):
            if n % 3 == 0:
                fronds(pen, 15, tone(LIME, -0.1), 12, 0.14)
            elif n % 3 == 1:
                rock(pen, 6, pen.stone)
            else:
                pen.sticks([[(-10, 0), (10, 1)], [(1, 0), (7, -6)]], CHALK, 2.4)


def log_jam(pen: Site) -> None:
    _surf(pen)
    for n, y in enumerate(pen.steps(30, 50)):
        with pen.at(6 * (-1) ** n, y, pen.between(8, 24) * pen.pick((-1, 1))):
            pen.beam(0, 0, 16, 78, pen.vary(WOOD, 0.22))
            pen.lines([[(x, b - 9), (x, b + 9)] for x, b in pen.spots(4, 5, 26)], INK, 1, 0.5)
            pen.oval(0, -39, 8, 5, tone(TIMBER, 0.25))
            pen.dot(0, -39, 2, WOOD)


def reef(pen: Site) -> None:
    _surf(pen)
    for n, y in enumerate(pen.steps(34, 28)):
        with pen.at(pen.between(3, 8) * (-1) ** n, y):
            if n % 3 < 2:
                spire(pen, pen.between(32, 40), pen.between(36, 50), 0x747884)
                continue
            boughs = [
                [(0, 14), polar(b, 10, 0, 4), polar(b + pen.sway(20), 21, 0, 4)] for b in range(200, 341, 35)
            ]
            pen.sticks(boughs, pen.pick((0xF07878, ROSE)), 4.5)
            pen.shape([(x + 8, y + 14) for x, y in star(pen, 9, 5, 0.45)], FLAME)


def wreckage(pen: Site) -> None:
    for _ in pen.strew(46, 24):
        pen.lines([[polar(n * 20, 22) for n in range(13)]], FOAM, 2, 0.8)
    for n in pen.strew(22, 21, least=0.85):
        if n % 6 == 1:
            barrel(pen)
        else:
            plank = [(-5, -22), (-1, -18), (2, -23), (5, -19), (5, 20), (1, 17), (-2, 23), (-5, 19)]
            pen.shape(plank, pen.vary(WOOD, 0.25))
    with pen.at(-12, pen.sway(pen.half - 120), pen.sway(3)):
        pen.path("M0 -70Q30 -56 38 -22L28 -16L38 -4L24 4L34 22L20 26L24 44L0 56Z", CHALK)
        pen.path("M0 -40L33 -36L37 -22L0 -22ZM0 0L24 4L31 17L0 18Z", RED, True)
        pen.beam(0, 0, 10, 190, TIMBER)
        pen.sticks([[(-11, -72), (26, -66)]], WOOD, 5)


def whirlpools(pen: Site) -> None:
    for y in pen.steps(88, 46):
        for share, paint in ((1, _SHALLOWS), (0.78, 0x3488B0), (0.52, 0x184878), (0.26, 0x060C20)):
            pen.oval(0, y, 27 * share, 45 * share, paint, True)
        start = pen.sway(180)
        for arm in range(0, 360, 90):
            swirl = [polar(start + arm + n * 16, 5 + n * 1.6) for n in range(15)]
            pen.lines([[(a, y + b * 1.65) for a, b in swirl]], FOAM, 2.6)
