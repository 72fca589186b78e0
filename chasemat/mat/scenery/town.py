"""What people build: roofs, awnings, lamps, gates and the goods left beside them."""

from collections.abc import Sequence
from itertools import pairwise

from chasemat.mat.scenery.paints import (
    CHALK,
    CLOTHS,
    FLAME,
    GOLD,
    INK,
    IRON,
    RED,
    SHADE,
    SLATE,
    STONE,
    SUN,
    TIMBER,
)
from chasemat.mat.scenery.pen import LINE_WEIGHT, Pen, corners, polar, tone
from chasemat.mat.scenery.plants import star
from chasemat.mat.scenery.stamps import Stamp


def barrel(pen: Pen) -> None:
    wood = pen.vary(0xC8904C, 0.12)
    pen.ball(0, 0, 17, 17, wood)
    pen.oval(0, 0, 14, 14, tone(IRON, 0.45), True)
    pen.oval(0, 0, 12, 12, tone(wood, 0.3))
    pen.lines([[(x, -y), (x, y)] for x, y in ((-6, 9), (0, 11), (6, 9))], INK, 1, 0.45)
    pen.dot(3, 4, 1.8, INK, 0.7)


def crate(pen: Pen) -> None:
    wood = pen.vary(tone(TIMBER, 0.1), 0.15)
    pen.block(corners(0, 0, 32, 32), wood, 0.86)
    pen.box(0, 0, 22, 22, tone(wood, -0.2), True)
    pen.lines([[(x, -11), (x, 11)] for x in (-5.5, 0, 5.5)], INK, 1, 0.5)
    pen.sticks([[(-10, 10), (10, -10)]], wood, 4)
    for x, y in corners(0, 0, 26, 26):
        pen.dot(x, y, 1, INK)


def basket(pen: Pen, fruit: int) -> None:
    pen.oval(0, 0, 12, 12, TIMBER)
    pen.dot(0, 0, 9.5, tone(fruit, -0.6))
    for x, y in [(0, 0), *pen.ring(0, 0, 6.5, 6.5, 6, 0)]:
        pen.dot(x, y, 3.1, pen.vary(fruit))
        pen.dot(*pen.sunward(1.2, x, y), 1, SUN, 0.6)


def awning(pen: Pen, width: float, depth: float, paint: int) -> None:
    """Striped cloth, ridged from left to right."""
    pen.box(0, 0, width, depth, paint)
    stripe = width / 7
    for n in range(7):
        x, cloth = (n - 3) * stripe, CHALK if n % 2 else paint
        for side in (-1, 1):
            pen.oval(x, side * depth / 2, stripe / 2, 3.5, pen.facing(cloth, side * 90, 0.2))
            pen.box(x, side * depth / 4, stripe - 0.4, depth / 2, pen.facing(cloth, side * 90, 0.2), True)


def _slope(pen: Pen, width: float, depth: float, paint: int) -> None:
    """One side of a roof, falling from the ridge at the origin towards the bottom."""
    paint = pen.facing(tone(paint, -0.06), 90, 0.3)
    pen.box(0, depth / 2, width, depth, paint, True)
    courses, count = round(depth / 8), round(width / 10)
    drop, tile = depth / courses, width / count
    joints = []
    for course in range(courses):
        y = course * drop
        starts = [(n + course % 2 / 2) * tile - width / 2 for n in range(count - course % 2)]
        joints += [f"M{x:.1f} {y:.1f}h.8v{drop:.1f}h-.8Z" for x in starts]
        joints.append(f"M{-width / 2:.1f} {y:.1f}h{width:.1f}v1.6h{-width:.1f}Z")
        for light in (-0.14, 0.1):
            pen.box(pen.pick(starts) + tile / 2, y + drop / 2, tile, drop, tone(paint, light), True)
    pen.path("".join(joints), SHADE, True, 0.28)


def roof(pen: Pen, length: float, span: float, paint: int) -> None:
    for turn in (0, 180):
        with pen.at(0, 0, turn):
            _slope(pen, length, span / 2, paint)
    rim = corners(0, 0, length, span)
    pen.lines([[*rim, rim[0]]], INK, LINE_WEIGHT)
    pen.box(0, 0, length, 4.5, tone(paint, 0.22))


def houses(paints: Sequence[int], crooked: float) -> Stamp:
    def draw(pen: Pen) -> None:
        paint = pen.vary(paints[pen.variant % len(paints)])
        width, depth = pen.between(104, 134), pen.between(84, 98)
        with pen.at(0, 0, pen.sway(crooked)):
            if pen.variant % 4 == 3:
                with pen.at(0, 0, 90):
                    roof(pen, depth + 6, width - 14, paint)
            else:
                roof(pen, width, depth, paint)
            if pen.variant % 4 == 1:
                for side in (-1, 1):
                    with pen.at(pen.between(-30, -10), side * 28, 90):
                        pen.box(3, -3, 26, 26, SHADE, True, 0.3)
                        roof(pen, 26, 24, paint)
            x, y = pen.between(18, 36), pen.sway(16)
            shadow = [(x - 7, y + 7), (x + 7, y - 7), (x + 16, y + 4), (x + 16, y + 17), (x + 2, y + 17)]
            pen.shape(shadow, SHADE, True, 0.35)
            pen.block(corners(x, y, 15, 15), STONE, 0.75)
            pen.oval(x, y, 3, 3, INK)

    return Stamp(draw, 140, 112, 9, 12)


def _goods(pen: Pen) -> None:
    for n, x in enumerate((-16, 0, 15)[: 2 + pen.variant % 2]):
        with pen.at(x, pen.sway(4), pen.sway(30), 0.48):
            (barrel, crate)[(pen.variant // 2 + n // 2) % 2](pen)


def _stall(pen: Pen) -> None:
    for side in (-1, 1):
        with pen.at(side * 41, pen.sway(16), 0, 0.7):
            basket(pen, pen.pick((RED, GOLD, FLAME, 0x8FAE45)))
    with pen.at(0, 0, pen.sway(5)):
        awning(pen, 66, 40, (*CLOTHS[:4], CLOTHS[5], 0x4F8339)[pen.variant])


def _bunting(pen: Pen) -> None:
    string = [(n * 12.0, 12 - n * n * 0.42) for n in range(-6, 7)]
    for n, ((a, b), (c, d)) in enumerate(pairwise(string)):
        flag = [(a + 1, b), (c - 1, d), ((a + c) / 2 + pen.sway(2), (b + d) / 2 + 11)]
        pen.shape(flag, tone(CLOTHS[(n + pen.variant) % 6], 0.12), True)
    pen.lines([string], CHALK, 1)


def _torch(pen: Pen) -> None:
    pen.glow(0, 0, 190, 0xFF9C3C, 0.46)
    pen.ball(0, 0, 9, 9, IRON)
    for share, paint in ((1, 0xD8481E), (0.74, FLAME), (0.48, GOLD), (0.24, SUN)):
        pen.shape(star(pen, 10 * share, 7, 0.62), paint, True)


def _lantern(pen: Pen) -> None:
    pen.glow(0, 0, 85, 0xFFC060, 0.4)
    pen.block(corners(0, 0, 11, 11), GOLD, 0.4)
    pen.dot(0, 0, 2.4, INK)


def _street_lamp(pen: Pen) -> None:
    pen.glow(0, 0, 150, 0xFFB050, 0.4)
    _lantern(pen)


def _drain(pen: Pen) -> None:
    pen.box(0, 0, 24, 16, 0x55555A, True)
    pen.lines([[(x, -4.5), (x, 4.5)] for x in (-7.5, -2.5, 2.5, 7.5)], INK, 2.4, 0.7)


def _towers(pen: Pen) -> None:
    for y in (-262, 272):
        with pen.at(0, y):
            pen.ball(0, 0, 56, 56, STONE)
            pen.oval(0, 0, 44, 44, tone(STONE, -0.45))
            for bearing in range(0, 360, 30):
                with pen.at(*polar(bearing, 50), bearing):
                    pen.block(corners(0, 0, 12, 16), STONE, 0.7)
            pen.block([polar(n * 30, 36) for n in range(12)], SLATE, 0.04)
            pen.ball(0, 0, 4, 4, GOLD)


def _doorposts(pen: Pen) -> None:
    for y in (-262, 270):
        pen.block(corners(0, y, 84, 104), 0x686874, 0.84)
        pen.block(corners(0, y, 50, 62), 0x7C7C88, 0.6)


def _door(pen: Pen) -> None:
    """An arch in a wall: a door of planks, a grating, or a passage into the dark."""
    arch = "M-{0} 31V-4C-{0} -{1} {0} -{1} {0} -4V31Z"
    pen.path(arch.format(42, 42), 0x8A8A98)
    pen.lines([[polar(-n * 30, 29, 0, -2), polar(-n * 30, 36, 0, -2)] for n in range(7)], INK, 1.6, 0.7)
    pen.path(arch.format(30, 30), 0x07070C if pen.variant == 2 else INK if pen.variant == 1 else 0x8A5A30)
    posts = [[(x, -21 + abs(x) * abs(x) / 45), (x, 30)] for x in (-20, -10, 0, 10, 20)]
    if pen.variant == 1:
        pen.lines([*posts, [(-29, 2), (29, 2)], [(-29, 18), (29, 18)]], 0x7A808C, 2.6)
    elif pen.variant != 2:
        pen.lines(posts, INK, 1.2, 0.6)
        pen.sticks([[(-29, y), (29, y)] for y in (-2, 20)], IRON, 4)
        pen.oval(17, 9, 3.4, 3.4, GOLD)


DOOR = Stamp(_door, 90, 68, variants=4)
GOODS = Stamp(_goods, 54, 32, 2.5)
STALL = Stamp(_stall, 102, 56, 10)
BUNTING = Stamp(_bunting, 148, 50, 11, 3)
TORCH = Stamp(_torch, 380, 380, variants=1)
LANTERN = Stamp(_lantern, 170, 170, variants=1)
STREET_LAMP = Stamp(_street_lamp, 300, 300, variants=1)
DRAIN = Stamp(_drain, 24, 16, variants=1)
PILLAR = Stamp(lambda pen: pen.block(corners(0, 0, 34, 34), pen.vary(0x7C7C88), 0.62), 36, 36, 6, 3)
TOWN_GATE = Stamp(_towers, 116, 600, 9, 1)
DUNGEON_GATE = Stamp(_doorposts, 88, 600, 7, 1)
