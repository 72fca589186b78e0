"""Draws the map of the bundled harbour chase: `uv run python tools/make_harbour_map.py`.

Every length here is in feet. The scenario's paths follow these streets, so change the two together.
"""

from itertools import pairwise
from math import cos, sin, tau
from pathlib import Path
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

OUT = Path(__file__).parent.parent / "scenarios" / "harbour.jpg"
WIDTH, HEIGHT = 280, 175
FOOT = 16  # pixels while drawing, which are halved at the end to smooth the edges

Color = tuple[int, ...]
Box = tuple[float, float, float, float]
Dot = tuple[float, float]

INK, STONE, WATER, GRASS, WOOD = (34, 28, 30), (128, 120, 108), (38, 100, 122), (88, 124, 66), (150, 108, 66)
ROOFS = (
    (178, 86, 60),
    (196, 112, 68),
    (150, 70, 58),
    (92, 110, 138),
    (186, 142, 84),
    (170, 92, 66),
    (84, 122, 122),
)
CLOTHS = (196, 62, 58), (226, 176, 66), (66, 128, 176), (92, 150, 96)
RIVER = [(146, -1), (188, -1), (188, 112), (204, 134), (240, 134), (240, 176), (140, 176), (146, 120)]
QUAY = [(238, 146), (281, 146), (281, 176), (238, 176)]
BLOCKS = [  # each is a row of houses
    *((-4, -4, 100, 14), (100, -4, 142, 23), (192, -4, 284, 23), (-4, 20, 14, 108), (84, 20, 103, 91)),
    *((20, 73, 78, 91), (121, 41, 142, 62), (121, 74, 142, 112), (81, 109, 116, 128), (121, 118, 139, 178)),
    *((192, 41, 213, 62), (192, 74, 213, 108), (231, 29, 250, 91), (262, 29, 284, 140), (81, 161, 116, 178)),
    *((-4, 163, 76, 180), (208, 110, 243, 128), (20, 97, 63, 114)),
]

luck = Random(7)


def shade(color: Color, by: float) -> Color:
    return tuple(round(each + (255 - each) * by if by > 0 else each * (1 + by)) for each in color[:3])


def vary(color: Color, by: float) -> Color:
    return shade(color, luck.uniform(-by, by * 0.6))


def spaced(first: float, final: float, step: float) -> list[float]:
    count = max(1, round((final - first) / step))
    return [first + (final - first) * number / count for number in range(count + 1)]


class Layer:
    def __init__(self, color: Color = (0, 0, 0, 0)) -> None:
        self.image = Image.new("RGBA", (WIDTH * FOOT, HEIGHT * FOOT), color)
        self._pen = ImageDraw.Draw(self.image)

    def box(self, box: Box, color: Color, edge: Color | None = None, corner: float = 0) -> None:
        self._pen.rounded_rectangle([each * FOOT for each in box], corner * FOOT, color, edge, FOOT // 5)

    def shape(self, dots: list[Dot], color: Color, edge: Color | None = None) -> None:
        self._pen.polygon([(x * FOOT, y * FOOT) for x, y in dots], color)
        if edge:
            self.line([*dots, dots[0]], edge, 0.25)

    def line(self, dots: list[Dot], color: Color, weight: float) -> None:
        self._pen.line([(x * FOOT, y * FOOT) for x, y in dots], color, round(weight * FOOT), "curve")

    def disc(self, x: float, y: float, reach: float, color: Color, edge: Color | None = None) -> None:
        self._pen.circle((x * FOOT, y * FOOT), reach * FOOT, color, edge, FOOT // 5)

    def lay(self, other: "Layer", height: float) -> None:
        """With the shadow that something so high would cast."""
        cast = ImageChops.offset(other.image.getchannel("A"), round(height * FOOT), round(height * FOOT))
        cast.paste(0, (0, 0, cast.width, round(height * FOOT)))
        cast.paste(0, (0, 0, round(height * FOOT), cast.height))
        soft = cast.filter(ImageFilter.BoxBlur(FOOT * 0.6)).point(lambda level: level * 0.5)
        self.image.paste((16, 16, 36, 255), mask=soft)
        self.image.alpha_composite(other.image)


def pave(layer: Layer, box: Box, color: Color, size: float) -> None:
    layer.box(box, shade(color, -0.16))
    for top, foot in pairwise(spaced(box[1], box[3], size)):
        x = box[0] - luck.uniform(0, size)
        while x < box[2] - 0.5:
            end = x + size * luck.uniform(1.1, 1.7)
            if (right := min(box[2], end) - 0.1) > (left := max(box[0], x) + 0.1):
                layer.box((left, top + 0.1, right, foot - 0.1), vary(color, 0.07), corner=size / 4)
            x = end


def house(layer: Layer, box: Box) -> None:
    """A hipped roof, lit from the top left, with its ridge along the longer side."""
    left, top, right, foot = box
    color, half = vary(luck.choice(ROOFS), 0.1), min(right - left, foot - top) / 2
    hip, (x, y) = half * luck.choice((0.05, 0.6, 0.8)), ((left + right) / 2, (top + foot) / 2)
    wide = right - left > foot - top
    one, other = ((left + hip, y), (right - hip, y)) if wide else ((x, top + hip), (x, foot - hip))
    corners = [(left, top), (right, top), (right, foot), (left, foot)]
    ridge = [one, other, other, one] if wide else [one, one, other, other]
    for side, light in enumerate((0.14, -0.16, -0.3, 0.03)):
        a, b, c, d = corners[side], corners[(side + 1) % 4], ridge[(side + 1) % 4], ridge[side]
        for near, far in pairwise(spaced(0, 1, 1.3 / half)):  # the courses of tiles
            edges = ((a, d, near), (b, c, near), (b, c, far), (a, d, far))
            course = [(p[0] + (q[0] - p[0]) * share, p[1] + (q[1] - p[1]) * share) for p, q, share in edges]
            layer.shape(course, vary(shade(color, light), 0.04))
            layer.line(course[:2], shade(color, light - 0.2), 0.14)
    for corner, end in zip(corners, ridge, strict=True):
        layer.line([corner, end], shade(color, -0.45), 0.3)
    layer.line([one, other], shade(color, 0.3), 0.55)
    layer.line([*corners, corners[0]], INK, 0.35)
    x, y = x + luck.uniform(-0.5, 0.4) * half, y + luck.uniform(-0.5, 0.4) * half
    layer.box((x + 0.6, y + 0.6, x + 2.8, y + 2.8), shade(color, -0.5))
    layer.box((x, y, x + 2, y + 2), (168, 158, 146), INK)
    layer.box((x + 0.6, y + 0.6, x + 1.4, y + 1.4), INK)


def terrace(layer: Layer, block: Box) -> None:
    left, top, right, foot = block
    wide = right - left > foot - top
    cuts = spaced(left, right, 13) if wide else spaced(top, foot, 13)
    cuts[1:-1] = [cut + luck.uniform(-2.5, 2.5) for cut in cuts[1:-1]]
    for first, final in pairwise(cuts):
        near, far = luck.uniform(0, 1.8), luck.uniform(0, 1.8)
        house(
            layer,
            (first, top + near, final, foot - far) if wide else (left + near, first, right - far, final),
        )


def tree(layer: Layer, x: float, y: float, reach: float, color: Color = (70, 122, 58)) -> None:
    for light, size, lean in (-0.45, 1, 0), (-0.15, 0.86, 0.07), (0.04, 0.6, 0.18), (0.2, 0.3, 0.3):
        layer.disc(x - lean * reach, y - lean * reach, reach * size * 0.7, shade(color, light))
        for turn in spaced(0, tau, 0.62):
            out, at = reach * size * luck.uniform(0.55, 0.72), turn + luck.random() / 3
            middle = x - lean * reach + out * cos(at), y - lean * reach + out * sin(at)
            layer.disc(*middle, reach * size * 0.33, vary(shade(color, light), 0.06))


def planks(layer: Layer, box: Box) -> None:
    """They lie across the longer side."""
    left, top, right, foot = box
    wide = right - left > foot - top
    for first, final in pairwise(spaced(left, right, 1.3) if wide else spaced(top, foot, 1.3)):
        plank = (first, top, final, foot) if wide else (left, first, right, final)
        layer.box(plank, vary(WOOD, 0.14), shade(WOOD, -0.4))


def boat(layer: Layer, x: float, y: float, length: float, beam: float, upright: bool = True) -> None:
    def place(along: float, across: float) -> Dot:
        return (x + across, y + along) if upright else (x - along, y + across)

    def hull(inset: float) -> list[Dot]:
        side = [
            (s * (length / 2 - inset), (beam / 2 - inset) * (1 - abs(s) ** 3.2)) for s in spaced(-1, 1, 0.1)
        ]
        return [place(a, b) for a, b in side] + [place(a, -b) for a, b in side[::-1]]

    layer.shape(hull(0), shade(WOOD, -0.42), INK)
    layer.shape(hull(0.8), vary(WOOD, 0.12))
    for share in spaced(-0.6, 0.6, 2.6 / beam):
        layer.line(
            [place(way * length * 0.34, share * beam / 2) for way in (-1, 1)], shade(WOOD, -0.25), 0.14
        )
    for way in -1, 1:
        layer.line(
            [place(way * length * 0.3, side * beam * 0.38) for side in (-1, 1)], shade(WOOD, -0.4), 0.8
        )


def barrels(layer: Layer, x: float, y: float) -> None:
    for across, down in (0, 0), (2.3, 0.4), (1, 2.2):
        layer.disc(x + across, y + down, 1.2, vary(WOOD, 0.2), INK)
        layer.disc(x + across, y + down, 0.7, shade(WOOD, 0.15))


def stall(layer: Layer, x: float, y: float) -> None:
    cloth = luck.choice(CLOTHS)
    for number, (left, right) in enumerate(pairwise(spaced(x, x + 9, 1.3))):
        stripe = (236, 226, 204) if number % 2 else cloth
        layer.box((left, y, right, y + 3), stripe)
        layer.box((left, y + 3, right, y + 6.4), shade(stripe, -0.2))
    layer.line([(x, y), (x + 9, y), (x + 9, y + 6.4), (x, y + 6.4), (x, y)], INK, 0.25)


def ground() -> Layer:
    layer = Layer((*STONE, 255))
    pave(layer, (0, 0, WIDTH, HEIGHT), STONE, 2)
    pave(layer, (0, 118, 62, 162), (150, 134, 110), 3.2)  # the market
    layer.box((19, 19, 79, 68), GRASS, shade(STONE, 0.3), 3)  # the garden
    for _ in range(260):
        layer.disc(luck.uniform(22, 76), luck.uniform(22, 65), luck.uniform(0.5, 2), vary(GRASS, 0.08))
    for path in [(49, 19), (49, 68)], [(19, 43.5), (79, 43.5)]:
        layer.line(path, (180, 162, 124), 4)
    layer.disc(49, 43.5, 10, (180, 162, 124))
    layer.box((81, 132, 117, 157), GRASS, shade(STONE, 0.3), 3)
    for shore in RIVER, QUAY:
        layer.line([*shore, shore[0]], INK, 4.2)
        layer.line([*shore, shore[0]], shade(STONE, 0.28), 3.6)
    water = Layer()
    for shore in RIVER, QUAY:
        water.shape(shore, WATER)
    deep = water.image.getchannel("A").filter(ImageFilter.BoxBlur(4 * FOOT))
    wet = water.image.getchannel("A")
    water.image.paste((*shade(WATER, -0.55), 255), mask=ImageChops.invert(deep))
    for _ in range(1100):
        x, y, long = luck.uniform(138, 280), luck.uniform(0, HEIGHT), luck.uniform(1.5, 4)
        wave = [(x + along, y + 0.25 * sin(along * 2.2)) for along in spaced(0, long, 0.4)]
        water.line(wave, shade(WATER, luck.uniform(0.05, 0.2)), 0.2)
    layer.image.paste(water.image, mask=wet)
    return layer


def low_things() -> Layer:
    layer = Layer()
    pave(layer, (142, 24, 192, 40), shade(STONE, 0.14), 2.6)  # the bridge
    for y in 22.6, 39.4:
        for left, right in pairwise(spaced(141, 193, 4)):
            layer.box((left, y, right, y + 2), vary(shade(STONE, 0.36), 0.08), INK)
    for x, y in (153.5, 67), (167, 70), (180.5, 66):  # the barges
        boat(layer, x, y, 36, 12)
        barrels(layer, x - 1, y + 7)
    for left, right in (144, 150), (157, 164), (170, 177), (184, 190):
        planks(layer, (left, 66.2, right, 69.8))
    planks(layer, (247, 143, 257, 174))  # the pier
    planks(layer, (141, 146, 172, 152))
    boat(layer, 269, 163, 31, 13)
    layer.line([(259, 159), (279, 157)], INK, 1.9)
    layer.line([(259, 159), (279, 157)], (236, 226, 204), 1.4)
    layer.disc(269, 158, 1, WOOD, INK)
    for x, y, length, upright in (
        (160, 157, 20, False),
        (152, 104, 16, True),
        (214, 141, 22, False),
        (182, 9, 14, True),
    ):
        boat(layer, x, y, length, length * 0.36, upright)
    for x, y in (3, 121), (16, 120), (29, 122), (46, 120), (8, 135), (24, 136), (44, 135):
        stall(layer, x, y)
    for x, y in (
        (57, 131),
        (37, 131),
        (104, 24),
        (245, 135),
        (257, 108),
        (232, 24),
        (76, 157),
        (2, 110),
        (254, 40),
    ):
        barrels(layer, x, y)
    for reach, color in (6, shade(STONE, 0.4)), (4.8, shade(WATER, 0.15)), (1.4, shade(STONE, 0.5)):
        layer.disc(49, 43.5, reach, color, INK)
    return layer


def high_things() -> Layer:
    layer = Layer()
    for block in BLOCKS:
        terrace(layer, block)
    for x, y, reach in (29, 29, 8), (68, 58, 8), (89, 143, 7), (108, 147, 8), (256, 60, 5), (200, 116, 5):
        tree(layer, x, y, reach)
    for x, y, reach in (68, 29, 7), (30, 58, 7), (100, 136, 4.5):
        tree(layer, x, y, reach, (198, 128, 58))
    return layer


def main() -> None:
    town = ground()
    town.lay(low_things(), 0.7)
    town.lay(high_things(), 1.8)
    town.image.convert("RGB").reduce(2).save(OUT, quality=62, optimize=True)


if __name__ == "__main__":
    main()
