"""How each weather looks. It is painted into the land, so it costs a frame nothing and covers no token."""

from chasemat.core.terrain import Weather
from chasemat.mat.scenery.ground import stain
from chasemat.mat.scenery.layers import Layers
from chasemat.mat.scenery.pen import Pen, polar
from chasemat.mat.scenery.stamps import Band, Scatter, Stamp

_MIST, _RAIN, _DARK = 0xB4C0CE, 0xC4DAF0, 0x080E30


def _shower(pen: Pen) -> None:
    for count, length, width, alpha in ((16, 20, 1.1, 0.3), (6, 38, 1.8, 0.45)):
        drops = [(x, y, length * pen.between(0.3, 0.6)) for x, y in pen.spots(count, 84)]
        pen.lines(
            [[polar(110, -half, x, y), polar(110, half, x, y)] for x, y, half in drops], _RAIN, width, alpha
        )
    for x, y in pen.spots(3, 80):
        ring, size = [polar(n * 24, 1) for n in range(16)], pen.between(5, 10)
        pen.lines([[(x + a * r, y + b * r / 2) for a, b in ring] for r in (size, size * 0.4)], _RAIN, 1, 0.35)


SKIES: dict[Weather, Layers] = {
    "clear": (),
    "light mist": (Scatter(stain(_MIST, 0.2, 520, 120), 300, range(30, 600, 108), (150, 40), 0.8),),
    "heavy fog": (
        Band(_MIST, 0, 600, (30, 30)),
        Scatter(stain(_MIST, 0.3, 540, 190), 260, range(10, 620, 118), (130, 45), 0.9),
    ),
    "rain": (
        Band(0x1E2E48, 0, 600, (92, 92)),
        Scatter(Stamp(_shower, 190, 216), 130, range(20, 640, 120), (24, 24)),
    ),
    "night": (
        Band(_DARK, 0, 200, (178, 128)),
        Band(_DARK, 200, 410, (128, 128)),
        Band(_DARK, 410, 600, (128, 178)),
        Scatter(stain(0x7C9CF0, 0.15, 520, 220), 420, (190, 310, 430), (170, 40), 0.75),  # moonlight
    ),
}
