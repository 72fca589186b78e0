"""Obstacles that are sunk into the ground, or rise out of it as steam and flame."""

from chasemat.mat.scenery.paints import BARK, CHALK, EARTH, FLAME, GOLD, INK, IRON, LIME, MOSS, SNOW, WATER
from chasemat.mat.scenery.pen import Point, Site, polar, tone
from chasemat.mat.scenery.plants import fronds
from chasemat.mat.scenery.rocks import rock

_SAND = 0xC9A670


def _cleft(pen: Site, gap: float, paints: tuple[int, ...], smooth: bool = False) -> list[Point]:
    """A lip, then walls that step down. The left wall faces away from the sun."""
    course, fill = pen.course(gap, 5), pen.blob if smooth else pen.shape
    for n, paint in enumerate(paints):
        width = 24 * (1 - n / len(paints))
        fill(pen.banks([(x - min(n, 2), y) for x, y in course], width, 0.15 + n * 0.08), paint, n > 1)
    return course


def _ripples(pen: Site, course: list[Point]) -> None:
    starts = [(x + pen.sway(7), y) for x, y in course[1:-2]]
    pen.lines([[(x, y), (x + 1.5, y + 6), (x, y + 13)] for x, y in starts], SNOW, 1.4, 0.7)


def gully(pen: Site) -> None:
    for x, y in _cleft(pen, 20, (tone(_SAND, 0.4), tone(EARTH, 0.2), 0x5E4028, 0x2A1C18))[1:-1]:
        pen.lines([[(x + side * 19, y + pen.sway(9)), (x + side * 10, y)] for side in (-1, 1)], INK, 1.2, 0.6)
        pen.shape(pen.ring(x + pen.sway(6), y + pen.sway(9), 4, 3.5, 5), pen.vary(CHALK, 0.4))


def crevasse(pen: Site) -> None:
    _cleft(pen, 17, (SNOW, 0x7FB6D2, 0x34608C, 0x141C38, 0x080A14))


def fissure(pen: Site) -> None:
    _cleft(pen, 15, (0x2A1E22, 0xA82E1C, FLAME, GOLD))


def ditch(pen: Site) -> None:
    _ripples(pen, _cleft(pen, 38, (tone(MOSS, 0.1), 0x4A3424, tone(WATER, -0.2), WATER), True))
    for n, y in enumerate(pen.steps(22, 16)):
        with pen.at(18 * (-1) ** n, y):
            fronds(pen, 11, LIME, 9, 0.2)


def stream(pen: Site) -> None:
    pen.blob(pen.banks(pen.course(30, 2), 27, 0.04), _SAND)
    course = pen.course(30, 3)
    for width, light in ((22, 0.25), (17, 0), (9, -0.15)):
        pen.blob(pen.banks(course, width, 0.03), tone(WATER, light), width < 20)
    _ripples(pen, course)
    for _ in pen.strew(80, 9):
        pen.dot(0, 2, 9, SNOW, 0.6)
        rock(pen, 8, pen.stone)


def pit(pen: Site) -> None:
    for y in pen.steps(24, 13):
        for x in (-14, 14):
            pen.box(x, y, 26, 24, pen.vary(pen.stone, 0.2))
    length = 2 * pen.half - 22
    pen.box(0, 0, 39, length, tone(pen.stone, -0.55))
    pen.box(-2.5, -3, 33, length - 6, 0x08070C, True)
    for n, y in enumerate(pen.steps(17, 32)):
        with pen.at(-2 + 7 * (-1) ** n, y):
            pen.shape([(-4, 6), (0, -11), (4, 6)], IRON, True)
            pen.shape([(-4, 6), (0, -11), (0, 7)], tone(IRON, 0.6), True)


def sinkholes(pen: Site) -> None:
    for _ in pen.strew(88, 27, 0, 0.95):
        for n, paint in enumerate((0xC8BC7C, 0x94844A, 0x4A4028, 0x24221C, 0x0A0C0C)):
            pen.blob(pen.ring(-n * 0.7, -n, 29 - n * 4.6, 42 - n * 7, 12, 0.1), paint, n > 1)
        for arm in range(0, 360, 120):
            swirl = [polar(arm + n * 22, 5 + n * 2) for n in range(8)]
            pen.lines([[(x, y * 1.5) for x, y in swirl]], 0xC8BE84, 1.3, 0.6)
        for x, y in pen.ring(0, 0, 19, 31, 4):
            pen.ball(x, y, 3.2, 3.2, LIME)


def sett(pen: Site) -> None:
    for n in pen.strew(58, 27, 25, 0.75):
        pen.blob(pen.ring(0, 3, 29, 34, 16, 0.3), tone(_SAND, -0.2))
        pen.blob(pen.ring(-2, -1, 22, 25, 12, 0.3), _SAND, True)
        for x, y in pen.ring(0, 4, 22, 26, 7):
            pen.dot(x, y, pen.between(1, 2.4), BARK)
        pen.oval(0, 0, 15, 14, tone(BARK, -0.2))
        pen.oval(-1.5, -2, 13, 11.5, INK, True)
        if (n + pen.variant) % 3 == 1:
            pen.path("M0 20C-19 2 -11 -8 0 -8S19 2 0 20", SNOW)
            pen.path("M-2 15L-9 -4H-3.5ZM2 15L9 -4H3.5Z", INK, True)
            pen.dot(0, 18, 2.6, INK)


def anthills(pen: Site) -> None:
    clay = 0xD09058
    pen.puff(pen.banks(pen.course(11, 4), 18), tone(clay, -0.1), True)
    for _ in pen.strew(100, 27, 5, 0.9):
        pen.path("M-27 18Q-16 6 -12 -12Q-9 -30 0 -30T11 -10Q16 8 27 18C20 33 -20 33 -27 18", tone(clay, 0.15))
        pen.path("M4 -28Q9 -22 10 -10Q15 8 26 18Q20 27 4 28Q10 0 4 -28", tone(clay, -0.3), True)
        pen.oval(-0.5, -24, 4.5, 2.6, INK, True)
        pen.path("M-11 21C-11 7 1 7 1 22Z", INK, True)
        for x, y in pen.spots(12, 11, 20):
            pen.dot(x, y, 1, BARK, 0.6)
    for _ in pen.strew(23, 12):
        pen.lines([[(-n, -4.5), (n, 4.5)] for n in (-4, 0, 4)], INK, 1)
        for along, size in ((-5, 2.8), (0, 1.7), (4, 2.1)):
            pen.dot(along, 0, size, INK)


def vents(pen: Site) -> None:
    pen.sticks([pen.course(16, 9)], GOLD, 2)
    for _ in pen.strew(80, 27, 0, 0.9):
        pen.block(pen.ring(0, 6, 25, 25, 9), 0xC2AC52, 0.55)
        pen.oval(0, 7, 10, 9, INK)
        for n in range(6):
            size, x, y = 5 + n * 2.2, pen.sway(n * 1.6), 5 - n * 6
            pen.dot(x + 1, y + 2, size, 0xA8B0C4, 0.6)
            pen.dot(x, y, size * 0.9, SNOW, 0.8)


def fire(pen: Site) -> None:
    pen.blob(pen.banks(pen.course(20, 3), 26), INK, True, 0.8)
    for _ in pen.strew(24, 22):
        pen.beam(0, 0, 7, 42, tone(BARK, -0.3))
    flames(pen, [(pen.sway(9), y, pen.between(0.8, 1.15), pen.sway(18)) for y in pen.steps(19, 30)])


def flames(pen: Site, tongues: list[tuple[float, float, float, float]]) -> None:
    """Each tongue is a place, a size and a turn."""
    outline = "M0 12C-18 10 -17 -6 -11 -17L-7 -9Q-8 -22 3 -32Q2 -20 8 -12L11 -18C18 -4 17 10 0 12"
    for share, paint in ((1, 0xD8481E), (0.74, FLAME), (0.48, GOLD), (0.22, CHALK)):
        for x, y, size, turn in tongues:
            with pen.at(x, y + 8, turn, size * share):
                pen.path(outline, paint, True)
