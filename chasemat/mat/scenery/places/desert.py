"""A trough of rippled sand between sunlit dunes."""

from chasemat.mat.scenery.ground import crests, drift, patch, pebbles, ripples
from chasemat.mat.scenery.layers import MOTTLE, Look, strewn, verges
from chasemat.mat.scenery.paints import BARK, CHALK, INK, ROSE
from chasemat.mat.scenery.pen import Pen, tone
from chasemat.mat.scenery.plants import ferns
from chasemat.mat.scenery.rocks import rocks
from chasemat.mat.scenery.stamps import Band, Scatter, Stamp

SAND = 0xE6BC72
_TROUGH, _CACTUS = 0x7C5230, 0x62A858


def dune(pen: Pen, width: float, height: float) -> None:
    """Drawn leaning, with a winding crest between its sunny side and its shaded one."""
    peak, foot = pen.sway(12), pen.between(-6, 14)
    w, h = width / 100, height / 100

    def at(x: float, y: float) -> str:
        return f"{x * w:.1f} {y * h:.1f} "

    rise = f"M{at(-50, 34)}Q{at(-24, 8)}{at(peak, -48)}"
    fall = f"Q{at(26, 4)}{at(50, 34)}"
    pen.path(f"{rise}{fall}Q{at(0, 64)}{at(-50, 34)}", tone(SAND, 0.4), True)
    crest = f"C{at(foot + 24, 20)}{at(peak - 16, -4)}{at(peak, -48)}"
    pen.path(f"M{at(peak, -48)}{fall}Q{at(30, 46)}{at(foot, 49)}{crest}", 0xB87E48, True)
    waves = [
        [((x + n * 6) * w, (y + n % 2 * 3) * h) for n in range(4)]
        for x, y in ((-20, 8), (-30, 21), (-22, 34))
    ]
    pen.lines(waves, tone(SAND, -0.16), 1.2)


def _dune(pen: Pen) -> None:
    dune(pen, pen.between(190, 250), pen.between(56, 70))


def cactus(pen: Pen) -> None:
    green, low = pen.vary(_CACTUS, 0.14), pen.pick((-1, 1))
    arms = [
        [(0, y), (side * 12, y - 1), (side * 16, y - 6), (side * 16, y - 18)]
        for side, y in ((low, 10), (-low, 1))
    ]
    pen.sticks(arms, tone(green, -0.12), 8.5)
    pen.sticks([[(0, 24), (0, -24)]], green, 12)
    pen.lines([[(-2.5, 24), (-2.5, -24)], *(arm[2:] for arm in arms)], tone(green, 0.35), 2)
    pen.lines([[(2, y), (4, y - 2)] for y in range(-18, 26, 7)], INK, 1, 0.7)
    if pen.roll() < 0.5:
        pen.puff(pen.ring(0, -29, 3.4, 3.4, 5, 0), ROSE)


def _cactus(pen: Pen) -> None:
    with pen.at(0, 0, pen.sway(6), pen.between(0.6, 0.85)):
        cactus(pen)


def _palm(pen: Pen) -> None:
    for n in range(9):
        with pen.at(0, 0, n * 160 + pen.sway(10), pen.between(0.8, 1)):
            green = pen.facing(tone(0x5C9C48, n * 0.03 - 0.15), 0, 0.15)
            pen.path("M0 0Q14 -12 26 -8L24 -4L32 -5Q38 -1 41 6L30 3L31 7L20 3L20 7Q10 4 0 0", green)
            pen.lines([[(4, -1), (20, -3), (35, 2)]], tone(green, 0.35))
    for x, y in pen.spots(3, 5):
        pen.ball(x, y, 3.6, 3.6, BARK)


def _skull(pen: Pen) -> None:
    with pen.at(0, 0, pen.sway(40)):
        pen.sticks([[(-16, -14), (-13, -7), (0, -5), (13, -7), (16, -14)]], CHALK, 2.6)
        pen.path("M-8 -8H8L7 3L3 15H-3L-7 3Z", tone(CHALK, 0.4))
        for x in (-3.6, 3.6):
            pen.dot(x, 0, 2.2, INK)


DESERT = Look(
    (
        Band(_TROUGH, 0, 600),
        Scatter(crests(0xFFD080, 0.065), 300, range(130, 520, 72), (70, 14), 0.9),
        strewn(ripples(_TROUGH), 135, 0.7),
        *MOTTLE,
        strewn(pebbles(tone(_TROUGH, 0.12), 4), 190, 0.6),
        verges(patch(0xC89858, 0.3, 170, 60), 60, -6, 8),
        Band(SAND, 0, 60),
        Band(SAND, 552, 600),
        verges(drift(SAND), 52, 22, 5),
    ),
    (
        Scatter(Stamp(_dune, 252, 80), 190, (32, 576), (40, 5)),
        verges(rocks(15, 0xC07850), 210, -4, 12, 0.7),
        verges(ferns(15, 0xA8A058, 16, 0.1), 130, -2, 14, 0.6),
        verges(Stamp(_skull, 44, 44, 2, 3), 560, -8, 8, 0.7),
        verges(Stamp(_cactus, 44, 62, 5), 190, 12, 14, 0.75),
        verges(Stamp(_palm, 88, 88, 10, 3), 430, 34, 14, 0.7),
    ),
    lamps=(),
)
