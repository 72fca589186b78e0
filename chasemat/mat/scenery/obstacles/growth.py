"""Obstacles of the woods and farms."""

from itertools import pairwise

from chasemat.mat.scenery.paints import (
    BARK,
    CHALK,
    FLAME,
    GOLD,
    INK,
    LIME,
    MOSS,
    RED,
    SNOW,
    STRAW,
    TIMBER,
    WOOD,
)
from chasemat.mat.scenery.pen import Site, polar, tone
from chasemat.mat.scenery.plants import birch, crown, fronds, reeds, sheep, star

# Each point is a share of the bough's reach, and a length along the trunk.
_BOUGH = (0, -38), (0.4, -12), (0.3, -13), (0.75, 4), (0.55, 2), (1, 22), (0.55, 13), (0.5, 22), (0, 12)


def _trunk(pen: Site, width: float, paint: int) -> None:
    pen.beam(0, 0, width, 2 * pen.half - 22, paint)
    furrows = [(pen.sway(width * 0.36), y) for y in pen.steps(9, 32)]
    pen.lines([[(x, y - 10), (x + pen.sway(1.5), y), (x, y + 10)] for x, y in furrows], INK, 1.1, 0.5)
    for side in (-1, 1):
        pen.oval(0, side * (pen.half - 11), width / 2, 7, TIMBER)
        pen.oval(0, side * (pen.half - 11), width / 4, 3, tone(WOOD, -0.3), True)


def fallen_pine(pen: Site) -> None:
    with pen.at(0, 0, pen.variant % 2 * 180):
        foot = pen.half - 22
        pen.sticks([[(0, foot - 6), (x, foot + pen.between(4, 18))] for x in range(-24, 25, 8)], WOOD, 4)
        pen.beam(0, pen.half * 0.3 - 11, 23, pen.half * 1.4 - 22, tone(WOOD, 0.15))
        pen.lines([[(x, y), (x, y - 16)] for y in range(0, int(foot), 9) for x in [pen.sway(8)]], INK, 1, 0.5)
        for y in reversed([y for y in pen.steps(21, 40) if y < pen.half * 0.45]):
            reach = min(28, 13 + (y + pen.half) * 0.075)
            for side in (-1, 1):
                green = pen.facing(pen.vary(0x6CB872), 90 - side * 90, 0.2)
                pen.shape([(side * a * reach, y + b + pen.sway(1.5)) for a, b in _BOUGH], green)
            pen.ball(pen.sway(reach * 0.5), y + 10, 2.6, 4, WOOD)


def fallen_birch(pen: Site) -> None:
    with pen.at(0, 0, pen.variant % 2 * 180 + pen.sway(1)):
        twigs = [(17 * (-1) ** n, y) for n, y in enumerate(pen.steps(36, 20)) if y < pen.half * 0.4]
        pen.sticks([[(0, y + 30), (x, y)] for x, y in twigs], CHALK, 4)
        birch(pen, 2 * pen.half - 14, 21)
        pen.oval(0, pen.half - 8, 10.5, 5, TIMBER)
        for x, y in twigs:
            with pen.at(x, y):
                crown(pen, 12, pen.pick((LIME, GOLD)))


def rotten_log(pen: Site) -> None:
    _trunk(pen, 36, 0xAC8858)
    for n in pen.strew(40, 22, 10):
        if n % 3 == 1:
            pen.shape(pen.ring(0, 0, 10, 24, 12, 0.5), 0x241A16)
        else:
            pen.puff(pen.ring(0, 0, 12, 17, 10, 0.4), tone(MOSS, 0.1), True)
            pen.puff(pen.ring(-2, -3, 6, 10, 7, 0.4), tone(LIME, 0.1), True)
    for n, y in enumerate(pen.steps(64, 40)):
        for step in range(3):
            pen.ball(19 * (-1) ** n, y + step * 7, 7 - step, 6 - step, tone(FLAME, 0.35))


def fallen_tree(pen: Site) -> None:
    pen.sticks([[(0, y), (23 * (-1) ** n, y - 20)] for n, y in enumerate(pen.steps(90, 60))], WOOD, 7)
    _trunk(pen, 30, WOOD)


def stumps(pen: Site) -> None:
    for _ in pen.strew(62, 27):
        pen.blob(star(pen, 34, 5, 0.45), tone(WOOD, -0.15))
        pen.ball(0, 0, 19, 19, WOOD)
        for n in range(6):
            pen.dot(0, 0, 15.5 - n * 2.6, tone(TIMBER, -0.15 if n % 2 else 0.25))
        pen.lines([[(2, 0), (8, 2), (15, 1)]], INK, 1.3)


def roots(pen: Site) -> None:
    for width, light in ((5, -0.15), (8, 0), (11, 0.16)):
        course = [
            (x * 0.3 + 25 * (-1) ** n, y * 0.98) for n, (x, y) in enumerate(pen.course(28 + width * 3, 14))
        ]
        pen.sticks(
            [[(x * 0.4, y), (x * 0.7, y + 10), (x * 0.88, y + 12)] for x, y in course[1:-1]],
            WOOD,
            2.5,
        )
        course[0], course[-1] = (0, course[0][1]), (0, course[-1][1])
        for _ in range(3):  # cutting every corner, again and again, leaves a curve
            pairs = pairwise(course)
            cuts = [(a + (c - a) * t, b + (d - b) * t) for (a, b), (c, d) in pairs for t in (0.25, 0.75)]
            course = [course[0], *cuts, course[-1]]
        pen.sticks([course], tone(WOOD, light - 0.12), width)
        pen.lines(
            [[pen.sunward(width * 0.2, x, y) for x, y in course]], tone(WOOD, light + 0.2), width * 0.35
        )


def thicket(pen: Site) -> None:
    for _ in pen.strew(16, 25):
        pen.sticks([[(-24, 0), (0, 3), (24, -2)], [(12, 0), (19, 9)]], WOOD, 2)
    for n in pen.strew(30, 25, least=0.85):
        crown(pen, 26, pen.pick((0x74B048, LIME, 0x5EA450)), None if n % 3 else RED)


def bramble(pen: Site) -> None:
    for _ in pen.strew(26, 23):
        pen.shape(star(pen, 24, 11, 0.62), pen.vary(0x8CC468, 0.15))
    for _ in pen.strew(30, 24):
        cane = [polar(n * 24, 21 - n) for n in range(12)]
        pen.lines([[(x, y), (x * 1.25 + 1, y * 1.25)] for x, y in cane], INK, 1.3)
        pen.lines([cane], 0x6A2438, 3)
    for _ in pen.strew(18, 8):
        pen.puff(pen.ring(0, 0, 3.6, 3.6, 6, 0), pen.pick((RED, 0x5A3478, SNOW)))


def gorse(pen: Site) -> None:
    for _ in pen.strew(40, 26):
        pen.shape(star(pen, 27, 20, 0.72), 0x3E5E2C)
        pen.shape(star(pen, 19, 14, 0.6), 0x6A8A38, True)
        for x, y in pen.spots(26, 19):
            pen.dot(x, y, pen.between(1.8, 3.2), pen.vary(0xF6DA3C, 0.2))


def reed_bed(pen: Site) -> None:
    pen.blob(pen.banks(pen.course(30, 4), 23), 0x1C383C)
    for _ in pen.strew(23, 23):
        fronds(pen, 26, 0x6A8A38, 10, 0.18)
        reeds(pen, 25, 0xD0CC74)


def web(pen: Site) -> None:
    hubs = pen.steps(130, 76)
    for y in hubs:
        x, ends = pen.sway(6), [(a * 27, b * 76) for a, b in (polar(n * 36 + 18, 1) for n in range(10))]
        pen.shape([(a, y + b) for a, b in ends], SNOW, True, 0.16)
        threads = [[(x, y), (a, y + b)] for a, b in ends]
        for share in (0.22, 0.45, 0.68, 0.92):
            threads.append([(x + (a - x) * share, y + b * share) for a, b in (*ends, ends[0])])
        pen.lines(threads, SNOW, 1.4)
    with pen.at(0, pen.pick(hubs), pen.sway(25)):
        legs = [[(0, -4), (side * 13, y), (side * 19, y * 1.9)] for side in (-1, 1) for y in (-12, -5, 3, 10)]
        pen.lines(legs, INK, 3)
        pen.ball(0, -8, 6, 6, 0x483C54)
        pen.ball(0, 7, 10, 12, 0x483C54)
        pen.path("M-4 1H4L-4 14H4Z", tone(RED, 0.15), True)


def haystacks(pen: Site) -> None:
    for _ in pen.strew(4, 8):
        pen.lines([[(-8, 0), (8, 0)]], pen.vary(STRAW, 0.3), 1.3)
    for _ in pen.strew(66, 27, 6, 0.85):
        pen.sticks([[(0, -20), (0, -32)]], WOOD, 2.5)
        hem = "".join(f"L{x} {27 - x * x / 70 + pen.sway(2.5):.1f}" for x in range(24, -25, -4))
        pen.path(f"M-26 16C-25 -10 -14 -25 0 -25S25 -10 26 16{hem}Z", tone(STRAW, 0.12))
        pen.path("M3 -24C16 -22 24 -8 25 17L9 24Q14 -6 3 -24", tone(STRAW, -0.25), True)
        for paint in (tone(BARK, 0.15), CHALK):
            pen.lines([[(x, y), (x * 1.2, y + 7)] for x, y in pen.spots(16, 18, 17)], paint, 1, 0.7)


def fence(pen: Site) -> None:
    posts = pen.steps(72, 12)
    span = posts[1] - posts[0]
    for y in posts[:-1]:
        for x in (-11, 9):
            with pen.at(x, y + span / 2, pen.sway(3)):
                pen.beam(0, 0, 8, span + 6, pen.vary(TIMBER))
        pen.sticks([[(-11, y + 4), (9, y + span - 4)]], tone(TIMBER, -0.15), 4.5)
    for y in posts:
        with pen.at(0, y, 90 + pen.sway(5)):
            pen.beam(0, 0, 11, 48, tone(TIMBER, 0.3))
            pen.dot(0, 11, 1.3, INK)
            pen.dot(0, -9, 1.3, INK)


def flock(pen: Site) -> None:
    for _ in pen.strew(37, 24, least=0.9):
        with pen.at(0, 0, 0, 1.15):
            sheep(pen)
