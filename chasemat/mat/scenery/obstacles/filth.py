"""Obstacles of the sewers."""

from chasemat.mat.scenery.obstacles.site import Site
from chasemat.mat.scenery.paints import CHALK, INK, SUN, tone
from chasemat.mat.scenery.pen import polar
from chasemat.mat.scenery.places.sewers import RUST, SLIME, rat


def sludge(pen: Site) -> None:
    rim = pen.banks(pen.course(19, 3), 24, 0.08)
    pen.puff(rim, tone(SLIME, -0.3))
    pen.puff([(x * 0.7 - 1, y * 0.97) for x, y in rim], SLIME, True)
    for n in pen.strew(21, 16, least=0.5):
        if n % 7 == 3:
            pen.sticks([[(-10, 0), (13, 0)], *([(x, -5), (x, 5)] for x in (-2, 3, 8))], CHALK, 1.6)
            pen.shape([(-16, 0), (-7, -6), (-7, 6)], CHALK)
        else:
            pen.ball(0, 0, 8.5, 8.5, tone(SLIME, 0.3))
            pen.dot(*pen.sunward(3.5), 2, SUN)


def rats(pen: Site) -> None:
    for _ in pen.strew(21, 23, 55, 0.88):
        with pen.at(-4, 0, 180, 1.3):
            rat(pen, pen.pick((0xA8A0A0, 0xB08C68, 0xC8C0B8)))


def burst_pipe(pen: Site) -> None:
    pen.blob(pen.ring(0, 0, 30, 84, 14, 0.25), tone(SLIME, -0.1), True)
    for side in (-1, 1):
        with pen.at(0, 0, 90 - side * 90):
            pen.beam(0, pen.half / 2 + 14, 30, pen.half - 34, RUST)
            pen.shape(
                [(-15, 36), (-18, 20), (-8, 28), (-2, 17), (5, 28), (17, 19), (15, 36)], tone(RUST, 0.2)
            )
            for y in [y for y in pen.steps(70, 9) if y > 50]:
                pen.box(0, y, 42, 11, tone(RUST, 0.2))
                for x in (-15, 0, 15):
                    pen.dot(x, y, 1.7, INK)
    jets = [[polar(bearing, 6), polar(bearing + 8, pen.between(19, 27))] for bearing in range(0, 360, 30)]
    pen.lines(jets, tone(SLIME, 0.55), 4)
    pen.puff(pen.ring(0, 0, 11, 13, 8), tone(SLIME, 0.7), True)
    with pen.at(0, -pen.half * 0.55):
        pen.sticks(
            [[polar(n * 30, 17) for n in range(13)], [(-16, 0), (16, 0)], [(0, -16), (0, 16)]], 0xD84838, 4
        )
