"""A sledge road in blue shadow, between white banks and laden firs."""

from chasemat.mat.scenery.ground import crests, drift, patch, ripples
from chasemat.mat.scenery.layers import Look, strewn, verges
from chasemat.mat.scenery.paints import BARK, PINE, SHADE, SNOW
from chasemat.mat.scenery.pen import Pen, tone
from chasemat.mat.scenery.rocks import rocks
from chasemat.mat.scenery.stamps import Band, Scatter, Stamp

BLUE_SHADE = 0xA4BCDE
_ROAD = 0x485478


def _fir(pen: Pen) -> None:
    """Drawn leaning, with snow on every tier."""
    green = pen.vary(PINE, 0.2)
    with pen.at(0, 0, pen.sway(3), pen.between(0.68, 1)):
        pen.oval(9, 40, 30, 8, BLUE_SHADE, True)
        pen.box(0, 36, 8, 12, BARK)
        for top, reach, drop in ((-4, 31, 38), (-24, 24, 36), (-44, 16, 32)):
            hem = [(reach * (1 - n / 3), top + drop - n % 2 * 5 + pen.sway(1)) for n in range(7)]
            pen.shape([(0, top), *hem], green)
            cap = [(x * 0.76, top + (y - top) * 0.76 + pen.sway(2)) for x, y in hem]
            pen.shape([(0, top + 1), *cap], SNOW, True)
            pen.shape([(0, top + 1), *cap[:3]], BLUE_SHADE, True)


def _runners(pen: Pen) -> None:
    for y in (-13, 13):
        pen.lines([[(-9, y), (9, y)]], tone(_ROAD, -0.16), 4)
        pen.lines([[(-9, y + 3.6), (9, y + 3.6)]], tone(_ROAD, 0.16), 1.4)


def _footprints(pen: Pen) -> None:
    with pen.at(0, 0, pen.sway(14)):
        for n in range(8):
            x, y = n * 21 - 74, 6 * (-1) ** n + pen.sway(1)
            pen.oval(x + 1, y + 1.4, 6.5, 3.4, SNOW, True, 0.2)
            pen.oval(x, y, 6, 3, tone(_ROAD, -0.24), True)


def _flakes(pen: Pen) -> None:
    for x, y in pen.spots(11, 70):
        pen.dot(x, y, 0.9 + 1.9 * pen.roll() ** 2, 0xFFFFFF, pen.between(0.4, 0.85))


def _twigs(pen: Pen) -> None:
    for bearing in (-50, -18, 14, 46):
        with pen.at(0, 10, bearing + pen.sway(10)):
            pen.lines([[(0, 0), (1, -20)], [(0, -9), (-5, -15)]], tone(BARK, -0.2), 1.5)
            pen.dot(1, -20, 2, 0xD83C38)
    pen.oval(0, 11, 7, 2, SHADE, True, 0.2)


SNOWFIELD = Look(
    (
        Band(_ROAD, 0, 600),
        Scatter(crests(0xDCECFF, 0.085), 290, (130, 190, 250, 370, 430, 490), (70, 14), 0.9),
        strewn(ripples(_ROAD), 190, 0.5),
        Scatter(Stamp(_runners, 24, 40, variants=1), 9, (300,), wander=46),
        Scatter(Stamp(_footprints, 166, 66), 330, (190, 410), (90, 24), 0.8),
        verges(patch(BLUE_SHADE, 0.22, 170, 70), 56, -12, 12),
        verges(drift(BLUE_SHADE), 56, 8, 6),
        Band(SNOW, 0, 56),
        Band(SNOW, 556, 600),
        verges(drift(SNOW), 56, 24, 7),
        strewn(Stamp(_flakes, 148, 148), 125),
    ),
    (
        verges(rocks(15, 0x8890A4, SNOW), 230, 8, 10, 0.6),
        verges(Stamp(_twigs, 44, 30), 170, 16, 12, 0.6),
        Scatter(Stamp(_fir, 84, 100, variants=9), 58, (-4, 34, 570, 606), (22, 7), 0.72),
    ),
    lamps=(),
)
