"""Obstacles that people make, leave about, or are."""

from chasemat.mat.scenery.paints import (
    BARK,
    CHALK,
    CLOTHS,
    FLAME,
    GOLD,
    INK,
    IRON,
    LIME,
    PLUM,
    RED,
    SNOW,
    STRAW,
    TIMBER,
    WOOD,
)
from chasemat.mat.scenery.pen import Site, polar, tone
from chasemat.mat.scenery.town import awning, barrel, basket, crate

_FRUITS = (RED, LIME, FLAME, PLUM, GOLD)


def _fish(pen: Site) -> None:
    pen.path("M-13 0Q-3 -10 8 -1L14 -6V6L8 1Q-3 10 -13 0", pen.vary(0xB8D8E0, 0.15))
    pen.lines([[(-4, -1.6), (5, -0.6)]], 0x5A8CA8, 1.6)
    pen.dot(-8, -0.6, 1.1, INK)


def _sack(pen: Site, paint: int) -> None:
    pen.shape([(0, -10), (-6, -20), (6, -20)], paint)
    pen.ball(0, 0, 12, 15, paint)


def _wheel(pen: Site) -> None:
    pen.sticks([[polar(n * 20, 18) for n in range(19)]], WOOD, 4)
    pen.sticks([[polar(n * 45, 16), polar(n * 45, -16)] for n in range(4)], TIMBER, 2)
    pen.ball(0, 0, 4.5, 4.5, IRON)


def _cart(pen: Site, length: float, paint: int) -> None:
    """An empty cart, its shafts towards the top."""
    for side in (-1, 1):
        pen.beam(side * 14, -length / 2 - 20, 5, 52, TIMBER)
        for y in (-0.27, 0.27):
            pen.beam(side * 24.5, y * length, 7, 38, tone(IRON, 0.2))
    pen.box(0, 0, 43, length, paint)
    pen.box(0, 0, 33, length - 10, tone(WOOD, -0.4))
    pen.lines([[(x, 6 - length / 2), (x, length / 2 - 6)] for x in (-8, 0, 8)], INK, 1, 0.5)


def barrels(pen: Site) -> None:
    for n in pen.strew(38, 21, least=0.92):
        with pen.at(0, 0, 0, 1.15):
            if (n + pen.variant) % 4:
                barrel(pen)
                continue
            pen.path("M-11 -17H11Q18 0 11 17H-11Q-18 0 -11 -17", tone(WOOD, 0.2))
            pen.oval(*pen.sunward(4), 5, 13, tone(WOOD, 0.45), True)
            pen.lines([[(x * 0.75, -17), (x, 0), (x * 0.75, 17)] for x in (-8, 0, 8)], INK, 1, 0.45)
            pen.sticks([[(-13, y), (13, y)] for y in (-9, 9)], tone(IRON, 0.3), 2)


def crates(pen: Site) -> None:
    for n in pen.strew(41, 24, 22):
        with pen.at(0, 0, 0, 1.25):
            crate(pen)
        if n % 3 == 1:
            with pen.at(-3, -3, 35, 0.75):
                crate(pen)


def fish_cart(pen: Site) -> None:
    for n in pen.strew(17, 19, least=0.9):
        if n % 5 == 2:
            pen.ball(0, 0, 19, 19, TIMBER)
            pen.dot(0, 0, 15, tone(BARK, -0.2))
        with pen.at(0, 0, 0, 1.3):
            _fish(pen)
    with pen.at(0, pen.sway(pen.half - 130), pen.variant % 2 * 180):
        _cart(pen, 160, 0x4E9A9A)
        pen.box(0, 0, 31, 148, 0x587888, True)
        for y in range(-66, 70, 11):
            with pen.at(pen.sway(2), y, pen.pick((0, 180)) + pen.sway(18), 1.15):
                _fish(pen)


def ox_cart(pen: Site) -> None:
    for _ in pen.strew(34, 20):
        _sack(pen, pen.vary(TIMBER, 0.2))
    with pen.at(0, 0, pen.variant % 2 * 180):
        with pen.at(0, 70):
            _cart(pen, 150, RED)
            for y in range(-54, 60, 22):
                pen.puff(pen.ring(0, y, 17, 16, 10), pen.vary(STRAW, 0.2))
                pen.lines([[(a, y + b), (a + 3, y + b + 6)] for a, b in pen.spots(6, 10)], BARK, 1, 0.6)
        pen.ball(0, -68, 22, 52, 0xEADFC8)
        for x, y in ((-8, -84), (8, -60), (-5, -38)):
            pen.blob(pen.ring(x, y, 11, 13, 7, 0.4), BARK, True)
        pen.sticks([[(-25, -146), (-21, -131), (0, -126), (21, -131), (25, -146)]], SNOW, 3.6)
        pen.ball(0, -131, 12, 19, tone(BARK, 0.12))
        pen.oval(0, -146, 8, 5, 0xD8A090)
        pen.box(0, -108, 52, 7, WOOD)


def overturned_cart(pen: Site) -> None:
    for n in pen.strew(34, 21):
        if n % 4 == 1:
            _wheel(pen)
        else:
            _sack(pen, pen.vary(CHALK, 0.3))
    with pen.at(0, pen.sway(pen.half - 130), pen.variant % 2 * 180):
        _cart(pen, 150, WOOD)
        for x in (-15, -5, 5, 15):
            pen.box(x, 0, 10, 146, pen.vary(WOOD, 0.2))
        pen.sticks([[(-25, y), (25, y)] for y in (-40, 40)], IRON, 5)
        with pen.at(3, 40):
            _wheel(pen)


def fruit_stall(pen: Site) -> None:
    for _ in pen.strew(22, 5):
        pen.ball(0, 0, 5, 5, pen.pick(_FRUITS))
    for n, y in enumerate(pen.steps(140, 74)):
        pen.box(0, y, 46, 122, WOOD)
        for place in range(4):
            with pen.at(-13, y - 45 + place * 30, 0, 1.15):
                basket(pen, _FRUITS[(n * 4 + place + pen.variant) % 5])
        with pen.at(11, y, 90):
            awning(pen, 126, 24, CLOTHS[(n + pen.variant) % 3])


def crowd(pen: Site) -> None:
    for n in pen.strew(25, 20, 50, 0.9):
        cloth, skin = tone(CLOTHS[(n + pen.variant) % 6], 0.25), pen.pick((0xE8B890, 0xB87C54, 0x8C5C40))
        for side in (-1, 1):
            pen.oval(side * 15, -9 + pen.sway(3), 4, 4.5, skin)
        pen.oval(0, 0, 20, 11, cloth)
        pen.oval(*pen.sunward(3), 14, 6, tone(cloth, 0.25), True)
        pen.oval(0, -5, 7, 7.5, skin)
        if n % 4 == 1:
            pen.oval(0, -1, 12, 12, STRAW)
        pen.ball(0, -0.5, 7.5, 7, pen.pick((BARK, WOOD, STRAW, 0xB85C30, CHALK)))


def washing(pen: Site) -> None:
    shirt = "M-11 0H11L20 10L15 15L11 11V36H-11V11L-15 15L-20 10Z"
    hose = "M-11 0H11L14 41H4L0 14L-4 41H-14Z"
    sheet = "M-18 0H18Q15 20 19 40Q8 36 0 40T-17 39Q-20 20 -18 0"
    for n, y in enumerate(pen.steps(44, 34)):
        cloth = SNOW if n % 2 else tone(pen.pick(CLOTHS), 0.15)
        with pen.at(-17, y, -90 + pen.sway(6)):
            pen.path((shirt, sheet, hose)[(n + pen.variant) % 3], cloth)
            pen.lines([[(x, 5), (x * 1.2, 28)] for x in (-7, 7)], tone(cloth, -0.2), 1.6)
            pen.sticks([[(x, -5), (x, 3)] for x in (-8, 8)], TIMBER, 2)
    pen.sticks([[(-18, y) for y in pen.steps(500, 6)]], CHALK, 1.6)
    for y in pen.steps(2000, 7):
        pen.ball(-18, y, 6, 6, WOOD)


def rubbish(pen: Site) -> None:
    for _ in pen.strew(36, 26):
        pen.puff(pen.ring(0, 0, 25, 26, 11, 0.25), pen.vary(0x9A8C5C, 0.15))
    for n in pen.strew(15, 17, least=0.7):
        match (n * 3 + pen.variant) % 7:
            case 0:
                _sack(pen, pen.vary(TIMBER, 0.3))
            case 1 | 5:
                pen.beam(0, 0, 7, 36, pen.vary(WOOD))
            case 2:
                pen.sticks([[(-10, 0), (13, 0)], *([(x, -5), (x, 5)] for x in (-2, 3, 8))], CHALK, 1.6)
                pen.shape([(-16, 0), (-7, -6), (-7, 6)], CHALK)
            case 3:
                pen.path("M-2 -13H2V-6L5 -3V11H-5V-3L-2 -6Z", 0x58A878)
            case 4:
                pen.ball(0, 0, 10, 10, 0xC8703E)
                pen.dot(0, 0, 5, INK)
            case _:
                pen.shape(pen.ring(0, 0, 13, 9, 8, 0.5), pen.pick(CLOTHS))


def ladder(pen: Site) -> None:
    with pen.at(0, 0, pen.sway(400 / pen.half)):
        for y in pen.steps(27, 22):
            with pen.at(0, y, 90 + pen.sway(4)):
                pen.beam(0, 0, 6.5, 42, pen.vary(TIMBER))
        for x in (-15, 15):
            pen.beam(x, 0, 7.5, 2 * pen.half - 10, tone(TIMBER, -0.08))
