"""A brick tunnel, with a walkway on each side of a green channel."""

from chasemat.mat.scenery import town
from chasemat.mat.scenery.ground import patch, paving, puddle
from chasemat.mat.scenery.layers import GLOOM, MOTTLE, Look, rows, verges
from chasemat.mat.scenery.paints import INK, IRON, ROSE, SHADE, TIMBER
from chasemat.mat.scenery.pen import Pen, polar, tone
from chasemat.mat.scenery.places.waters import current
from chasemat.mat.scenery.plants import toadstools
from chasemat.mat.scenery.stamps import Band, Scatter, Stamp

SLIME, RUST = 0x8CB83C, 0xB06A40
_WATER, _BRICK = 0x365836, 0x58483E


def rat(pen: Pen, fur: int) -> None:
    pen.sticks([[(-8, 0), (-14, 1), (-19, 5), (-24, 4)]], ROSE, 1.4)
    pen.path("M16 0Q6 -8 -3 -7C-13 -6 -13 6 -3 7Q6 8 16 0", fur)
    pen.oval(*pen.sunward(1.5, -2, 0), 6, 3, tone(fur, 0.25), True)
    for side in (-1, 1):
        pen.oval(6, side * 5.5, 2.8, 3, ROSE)
        pen.dot(11, side * 1.7, 1, INK)


def _rats(pen: Pen) -> None:
    for x, y in pen.spots(1 + pen.variant % 2, 14, 6):
        with pen.at(x, y, pen.pick((0, 180)) + pen.sway(35), 0.75):
            rat(pen, 0x8C8078)


def _outfall(turn: float) -> Stamp:
    """A pipe from the wall, and the gutter that leads its water to the channel."""

    def draw(pen: Pen) -> None:
        with pen.at(0, 0, turn):
            pen.box(0, 32, 32, 104, tone(_BRICK, -0.45), True)
            pen.box(0, 34, 20, 108, tone(_WATER, 0.06), True)
            for radius in (14, 24, 34):
                pen.lines([[polar(n * 18, radius, 0, 84) for n in range(11)]], SLIME, 1.8, 0.5 - radius / 100)
            pen.lines(
                [[(x, y), (x, y + 14)] for x, y in pen.spots(7, 7, 30) for y in [y + 40]], SLIME, 1.4, 0.5
            )
            pen.path("M-12 -26H12L9 8Q0 16 -9 8Z", SLIME, True, 0.85)
            pen.beam(0, -68, 34, 80, tone(RUST, -0.15))
            for y in (-70, -30):
                pen.box(0, y, 42, 8, RUST)
            pen.path("M-17 -26A17 9 0 0 0 17 -26Z", INK, True, 0.75)

    return Stamp(draw, 76, 244, variants=2)


def _daylight(pen: Pen) -> None:
    """What falls through a grating in the street."""
    pen.glow(0, 0, 100, 0xD8F0C0, 0.2)
    for x in range(-24, 25, 12):
        half = (30**2 - x * x) ** 0.5
        pen.shape([(x + 1, -half), (x + 9, -half), (x - 1, half), (x - 9, half)], 0xE8F8D0, True, 0.17)


def _flotsam(pen: Pen) -> None:
    with pen.at(0, 0, 90 + pen.sway(40)):
        if pen.variant % 2:
            pen.box(0, 0, 6, 34, tone(TIMBER, -0.45), True)
    for x, y in pen.spots(5, 24, 12):
        pen.lines([[polar(n * 40, 2 + abs(x) % 2.5, x, y) for n in range(10)]], SLIME, 1, 0.5)


def _rib(pen: Pen) -> None:
    pen.beam(0, 0, 30, 88, pen.vary(0x7C7468))
    pen.lines([[(-14, y), (14, y)] for y in (-22, 0, 22)], INK, 1.2, 0.6)
    pen.box(0, 0, 8, 8, IRON)


_CHANNEL = range(226, 400, 40)

SEWERS = Look(
    (
        Band(tone(_BRICK, -0.4), 0, 600),
        rows(paving(_BRICK, 120, 16, (4,), 2), *range(86, 190, 16), *range(430, 540, 16)),
        verges(patch(0x58782C, 0.25, 120, 60), 110, -84, 18, 0.8),
        verges(puddle(0x34482E, 26), 230, -48, 16, 0.7),
        Band(_WATER, 192, 420),
        Scatter(patch(0x64863A, 0.2, 150, 56), 130, _CHANNEL, (60, 6), 0.6),
        Scatter(current(0x84A858, 0.35), 120, _CHANNEL, (50, 10), 0.8),
        Scatter(Stamp(_flotsam, 64, 44), 210, (240, 306, 372), (90, 16), 0.6),
        Band(SHADE, 198, 232, (150, 0)),
        Band(SHADE, 400, 414, (0, 90)),
        rows(paving(0x6C6A5E, 150, 16, (3,), 2), 192, 420),
        *MOTTLE,
        *GLOOM,
        Band(INK, 0, 80),
        Band(INK, 532, 600),
        rows(paving(0x7C5644, 96, 13, (4,), 1.5), *range(8, 80, 13), *range(539, 610, 13)),
        verges(patch(0x6C9434, 0.45, 80, 34), 70, 4, 8, 0.7),
        Band(INK, 0, 62, (250, 30)),
        Band(INK, 550, 600, (30, 240)),
    ),
    (
        Scatter(_outfall(0), 520, (108,), shift=0.25),
        Scatter(_outfall(180), 520, (504,), shift=0.75),
        Scatter(Stamp(_rib, 32, 90, 6, 3), 260, (42,)),
        Scatter(Stamp(_rib, 32, 90, 6, 3), 260, (570,)),
        Scatter(Stamp(_daylight, 200, 200, variants=1), 640, (306,), (120, 40), shift=0.5),
        verges(Stamp(_rats, 68, 40, 2), 240, -18, 6, 0.7),
        verges(toadstools(0xB0E060, 0.35), 330, -8, 4, 0.7),
    ),
    town.DUNGEON_GATE,
    lamps=(Scatter(town.LANTERN, 520, (92, 520), shift=0.08),),
    roofed=True,
)
