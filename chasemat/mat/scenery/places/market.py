"""A tiled square, walled in by tents, rugs and wares."""

from chasemat.mat.scenery import town
from chasemat.mat.scenery.ground import leaves
from chasemat.mat.scenery.layers import MOTTLE, STREET_LAMPS, Look, rows, strewn, verges
from chasemat.mat.scenery.paints import CHALK, FLAME, GOLD, INK, LIME, PLUM, RED, SHADE, TEAL, TIMBER
from chasemat.mat.scenery.pen import LINE_WEIGHT, Pen, polar, tone
from chasemat.mat.scenery.stamps import Band, Scatter, Stamp

DYES = RED, TEAL, PLUM, FLAME, 0x4A69A8, 0xC84878
_FLOOR = 0x74604C


def _diamond(x: float, y: float, across: float, down: float) -> list[tuple[float, float]]:
    return [(x, y - down), (x + across, y), (x, y + down), (x - across, y)]


def rug(pen: Pen, width: float, length: float, paint: int) -> None:
    tassels = [width * (n / 8 - 0.5) * 0.92 for n in range(9)]
    pen.lines([[(x, -length / 2 - 4), (x, length / 2 + 4)] for x in tassels], CHALK, 1.6)
    pen.box(0, 0, width, length, paint)
    pen.box(0, 0, width - 8, length - 8, tone(GOLD, 0.15), True)
    pen.box(0, 0, width - 13, length - 13, tone(paint, -0.35), True)
    for y in (-0.26, 0, 0.26):
        for share, thread in ((1, CHALK), (0.6, paint)):
            pen.shape(_diamond(0, y * length, width * 0.26 * share, length * 0.13 * share), thread, True)


def _tent(pen: Pen) -> None:
    paint, radius = DYES[pen.variant], pen.between(46, 54)
    rim = [polar(n * 30 + pen.variant * 7, radius) for n in range(13)]
    pen.puff(rim[:-1], tone(paint, -0.3))
    for n in range(12):
        cloth = pen.facing(CHALK if n % 2 else paint, n * 30 + 15 + pen.variant * 7, 0.26)
        pen.shape([(0, 0), rim[n], rim[n + 1]], cloth, True)
    pen.lines([rim], INK, LINE_WEIGHT * 0.6, 0.6)
    pen.ball(0, 0, 5, 5, GOLD)


def _wares(pen: Pen) -> None:
    """A rug, spread with spices, pots or fruit."""
    with pen.at(0, 0, 90 + pen.sway(7)):
        rug(pen, 42, 74, DYES[pen.variant])
    for n, x in enumerate((-23, 0, 23)):
        with pen.at(x, pen.sway(7), 0, 0.85):
            if pen.variant % 3 == 0:
                pen.oval(0, 0, 12, 12, TIMBER)
                pen.ball(0, 0, 9, 9, (GOLD, 0xD8481E, LIME)[n])
            elif pen.variant % 3 == 1:
                pen.ball(0, 0, 12 - n, 12 - n, (0xD08850, 0x58B0C0, CHALK)[n])
                pen.oval(0, 0, 4, 4, tone(INK, 0.1))
            else:
                town.basket(pen, (FLAME, LIME, RED)[n])


def _tiles(pen: Pen) -> None:
    for x in (-38, 0, 38):
        pen.box(x, 0, 36.6, 36.6, pen.vary(_FLOOR, 0.07), True)
        pen.shape(_diamond(x, 0, 18, 18), pen.vary(tone(_FLOOR, -0.1), 0.05), True)
        pen.shape(_diamond(x, 0, 5, 5), pen.pick((0x4C6868, 0x80523E)), True)


def _mosaic(pen: Pen) -> None:
    for radius, paint in (
        (104, tone(_FLOOR, -0.26)),
        (101, 0x4C6464),
        (88, tone(_FLOOR, 0.06)),
        (82, 0x6C4A3E),
    ):
        pen.dot(0, 0, radius, paint)
    pen.lines([[polar(n * 10, 88), polar(n * 10, 101)] for n in range(36)], SHADE, 1, 0.3)
    for turn, reach, paint in ((22.5, 66, 0x4C6464), (0, 80, 0x8A744E)):
        pen.shape([polar(turn + n * 22.5, 34 if n % 2 else reach) for n in range(16)], paint, True)
    pen.dot(0, 0, 22, 0x6C4A3E)
    pen.dot(0, 0, 13, 0x4C6464)


MARKET = Look(
    (
        Band(tone(_FLOOR, -0.26), 0, 600),
        *(rows(Stamp(_tiles, 114, 38), y) for y in range(2, 620, 38)),
        Scatter(Stamp(_mosaic, 210, 210, variants=1), 684, (306,), shift=0.5),
        *MOTTLE,
        strewn(leaves((0x94804C, 0x5E7040, 0x8C5A48), 6, 1.4), 150),
        Band(SHADE, 0, 130, (110, 0)),
        Band(SHADE, 490, 600, (0, 110)),
    ),
    (
        verges(town.GOODS, 170, -22, 3, 0.5),
        verges(Stamp(_wares, 90, 58, 1.5), 104, -2, 5, 0.92),
        Scatter(town.STALL, 96, (2, 610), (8, 4)),
        Scatter(Stamp(_tent, 124, 124, 10.5), 150, (22, 590), (14, 7)),
    ),
    town.TOWN_GATE,
    lamps=STREET_LAMPS,
)
