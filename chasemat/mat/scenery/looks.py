"""How each terrain and weather looks. Rows are in units from the top; the road runs from 78 to 534."""

from typing import NamedTuple

from chasemat.core.terrain import TerrainName, Weather
from chasemat.mat.scenery import town, wilds
from chasemat.mat.scenery.ground import (
    RUT,
    cracks,
    grass,
    leaves,
    paving,
    pebbles,
    puddle,
    shelf,
    stain,
    turf,
)
from chasemat.mat.scenery.paints import (
    CHALK,
    GOLD,
    INK,
    LEAF,
    LIME,
    MOSS,
    PINE,
    RED,
    ROSE,
    SHADE,
    SNOW,
    STONE,
    SUN,
    tone,
)
from chasemat.mat.scenery.stamps import Band, Scatter, Stamp
from chasemat.mat.scenery.wilds import crags, ferns, flowers, pines, rocks, toadstools, trees

Layers = tuple[Band | Scatter, ...]


class Look(NamedTuple):
    swatch: int
    ground: Layers  # fades into the next zone's
    props: tuple[Scatter, ...]  # each stands whole in one zone
    gate: Stamp | None = None  # stands where this kind of place begins or ends


def _strewn(stamp: Stamp, step: int, chance: float = 1) -> Scatter:
    """All over the road."""
    return Scatter(stamp, step, range(70 + step // 3, 540, step), (step / 2, step / 2), chance)


def _verges(stamp: Stamp, step: float, back: float, sway: float = 8, chance: float = 1) -> Scatter:
    """Along both sides, this far back from the road."""
    return Scatter(stamp, step, (78 - back, 534 + back), (step * 0.4, sway), chance)


def _soil(paint: int) -> Layers:
    return Band(paint, 0, 600), _strewn(_DAMP, 170), _strewn(_DUST, 190)


def _banks(paint: int) -> Layers:
    return Band(paint, 0, 70), Band(paint, 542, 600), _verges(turf(paint), 34, 10, 7)


def _meadow(paint: int) -> Layers:
    blades = grass(tone(paint, 0.2), 14), grass(tone(paint, -0.25), 12)
    return *_banks(paint), _verges(_DAMP, 200, 50), *(_verges(stamp, 34, 34, 12) for stamp in blades)


def _track(paint: int) -> Layers:
    """A worn way down the middle of the road."""
    worn = Scatter(stain(paint, 0.6, 260, 150), 75, (262, 350), (30, 26))
    return worn, Scatter(RUT, 120, (256, 356), (40, 3))


def _street(paint: int, length: int, depth: int, worn: float) -> Layers:
    cobbles = Scatter(paving(paint, length, depth, (4, 5), worn), length, range(78, 540, depth))
    kerb = Scatter(
        paving(tone(paint, 0.1), 120, 22, (3, 4), 1.5), 120, (1, 23, 45, 67, 89, 523, 545, 567, 589)
    )
    gutters = Band(SHADE, 100, 108, (90, 0)), Band(SHADE, 508, 512, (20, 90))
    floor = (
        Band(tone(paint, -0.22), 0, 600),
        cobbles,
        Band(tone(paint, -0.3), 0, 100),
        Band(tone(paint, -0.3), 512, 600),
    )
    return (
        *floor,
        kerb,
        *gutters,
        _strewn(_DAMP, 170),
        _strewn(_DUST, 190),
        _verges(town.DRAIN, 420, -32, 0, 0.7),
    )


def _heights(floor: int, bank: Layers, *props: Scatter) -> tuple[Layers, tuple[Scatter, ...]]:
    bare = Band(floor, 0, 600), _strewn(shelf(tone(floor, 0.02)), 125, 0.7), *_soil(floor)[1:]
    return (*bare, _strewn(pebbles(tone(floor, 0.14)), 90), _strewn(_CRACKS, 170, 0.6), *bank, *_GLOOM), props


def _deep_woods(floor: int, *props: Scatter) -> tuple[Layers, tuple[Scatter, ...]]:
    needles = leaves((tone(floor, 0.1), tone(floor, -0.2), 0x5E4E34), 26, 0.7)
    ground = (
        *_soil(floor),
        _strewn(stain(0x34553A, 0.6), 170),
        _strewn(needles, 75),
        *_banks(0x1E3428),
        *_GLOOM,
    )
    return ground, (
        _verges(ferns(22, LEAF), 60, -12, chance=0.7),
        _verges(toadstools(RED), 260, -22, chance=0.6),
        *props,
    )


_DAMP, _DUST, _CRACKS = stain(SHADE, 0.13), stain(SUN, 0.055), cracks(INK, 0.3)
_GLOOM = Band(SHADE, 0, 78, (90, 90)), Band(SHADE, 78, 150, (90, 0)), Band(SHADE, 490, 600, (0, 90))
_PINES = pines(52, PINE)
_HOUSES = Scatter(
    town.houses((0xB0573A, 0x5F6E88, 0xB9803F, 0x96413A, 0x7E6650), 1.5), 108, (32, 580), (7, 5)
)
_HOVELS = Scatter(town.houses((0x4A5266, 0x5C4A44, 0x46565A, 0x6A4238, 0x555060), 7), 92, (46, 566), (9, 12))
_WALL = paving(0x6A6A78, 120, 20, (3, 4), 2)

LOOKS: dict[TerrainName, Look] = {
    "plains": Look(
        0x8FA552,
        (
            *_soil(0x58683A),
            *_track(0x6E6444),
            _strewn(grass(0x667842), 70),
            _strewn(grass(0x4A5A32), 90),
            *_meadow(0x7C9444),
        ),
        (
            _verges(ferns(20, 0xB8B85E, 22, 0.09), 44, 26, 26, 0.8),
            _verges(flowers((CHALK, RED, GOLD)), 64, 32, 26, 0.8),
            _verges(rocks(15, STONE), 330, 24, 18, 0.6),
        ),
    ),
    "fields": Look(
        0xD2B04E,
        (
            *_soil(0x675640),
            *_track(0x746248),
            _strewn(pebbles(0x7E6E56), 100),
            _strewn(grass(0x66683C, 5), 130),
            *_banks(0x5E7A38),
            Band(0x8A6A2E, 0, 62),
            Band(0x8A6A2E, 548, 600),
            Scatter(wilds.WHEAT, 58, (2, 15, 28, 41, 54, 556, 569, 582, 595), (3, 1)),
        ),
        (
            _verges(flowers((RED,), 3), 130, 40, 16, 0.7),
            _verges(trees(17, (LEAF, 0x3F7038)), 17, 3, 3, 0.9),
            _verges(trees(36, (LEAF,), RED), 520, 14, 8, 0.6),
        ),
    ),
    "shrubs": Look(
        0x9A7A9E,
        (
            *_soil(0x645C44),
            _strewn(stain(0x55603A, 0.7), 160),
            _strewn(grass(0x76704C), 90),
            _strewn(pebbles(0x7C745E), 130),
            *_meadow(0x77743F),
        ),
        (
            _verges(rocks(13, STONE), 190, 6, 14, 0.6),
            _verges(trees(19, (0x8A5C94, 0x9C6A98), ROSE), 36, 24, 28, 0.85),
            _verges(trees(28, (0x5E7C46, 0x76885A)), 80, 38, 22, 0.8),
            _verges(trees(23, (0x566E30,), GOLD), 120, 22, 20, 0.7),
        ),
    ),
    "low hills": Look(
        0x62A05A,
        (
            Band(0x476640, 0, 600),
            _strewn(shelf(0x4A6A42, True), 150, 0.7),
            *_soil(0)[1:],
            _strewn(grass(0x567848), 85),
            *_banks(0x5C9248),
            _verges(wilds.KNOLL, 130, 62, 14),
            _verges(grass(0x82B05C), 50, 40),
        ),
        (
            _verges(flowers((CHALK, GOLD), 5), 130, 36, 16, 0.7),
            Scatter(rocks(11, 0xA8A69C), 11, (78, 534), (2, 3), 0.97),
            _verges(wilds.GRAZING, 110, 40, 14, 0.6),
            _verges(trees(34, (LEAF,)), 480, 46, 10, 0.6),
        ),
    ),
    "steep hills": Look(
        0x9A8A62,
        *_heights(
            0x645C4C,
            (_strewn(grass(0x687044), 120), *_meadow(0x647A40)),
            _verges(rocks(11, 0x9A8E78), 44, -4, 12, 0.7),
            _verges(rocks(46, 0x978A72, MOSS), 74, 44, 18, 0.9),
            _verges(_PINES, 330, 50, 10, 0.6),
        ),
    ),
    "mountains": Look(
        0xC4D0E0,
        *_heights(
            0x545A66,
            (_verges(stain(SNOW, 0.3), 110, 0), *_banks(0xD2DEEE)),
            _verges(rocks(13, 0x7E8696, SNOW), 60, -6, 12, 0.7),
            _verges(crags(68, 0x737C90, SNOW), 78, 46, 14),
        ),
    ),
    "jagged ground": Look(
        0xB0603E,
        *_heights(
            0x5A4642,
            (_strewn(cracks(INK, 0.45), 130), *_banks(0x34262A)),
            _verges(wilds.LAVA, 170, 8, 6, 0.8),
            _verges(crags(17, 0x8A5A48), 46, -2, 14, 0.6),
            _verges(crags(40, 0x9C5A40), 40, 48, 18),
        ),
    ),
    "light forest": Look(
        0x7DB04A,
        (
            *_soil(0x575A38),
            *_track(0x665A3E),
            _strewn(leaves((0x74703A, 0x7A6238, 0x4A5230, 0x62703C), 12), 85),
            _strewn(stain(0xE8F0A0, 0.14, 110, 80), 150, 0.7),
            *_meadow(0x4C7038),
        ),
        (
            _verges(flowers((0x9A9AE8, CHALK)), 90, 4, 12, 0.7),
            _verges(ferns(20, LIME), 80, 0, 10, 0.7),
            _verges(wilds.BIRCH, 170, 8, 8, 0.7),
            _verges(trees(50, (LIME, 0x6C9E40, 0x7CA844, 0xC2AE42, LIME, 0x5E9440)), 72, 42, 18, 0.92),
        ),
    ),
    "heavy forest": Look(
        0x2F7050, *_deep_woods(0x433E30, _verges(_PINES, 56, 66, 6), _verges(_PINES, 58, 20, 14))
    ),
    "hilly forest": Look(
        0x4E7A66,
        *_deep_woods(
            0x45453A,
            _verges(rocks(32, 0x808478, MOSS), 70, 6, 10, 0.8),
            _verges(_PINES, 52, 62, 8),
            _verges(_PINES, 130, 22, 12, 0.8),
        ),
    ),
    "swamp": Look(
        0x3F7A74,
        (
            *_soil(0x484A34),
            _strewn(stain(0x3E5A36, 0.6), 160),
            _strewn(grass(0x5A663C), 95),
            _strewn(puddle(0x32443E, 52), 150, 0.6),
            _verges(turf(0x566A38), 34, -2, 7),
            Band(0x14282C, 0, 66),
            Band(0x14282C, 546, 600),
            _verges(puddle(0x14282C, 60), 40, 12, 6),
            _verges(stain(0x4E8A62, 0.3, 160, 70), 150, 44),
        ),
        (
            _verges(wilds.LILIES, 66, 36, 20, 0.85),
            _verges(wilds.RUSHES, 50, -2, 12, 0.7),
            _verges(wilds.SNAG, 340, 34, 14, 0.7),
        ),
    ),
    "dungeon": Look(
        0x74748C,
        (
            Band(0x32323C, 0, 600),
            Scatter(paving(0x4A4A56, 190, 46, (3, 4), 3), 190, range(99, 540, 46)),
            *_soil(0)[1:],
            _strewn(_CRACKS, 150, 0.6),
            _strewn(stain(0x44603C, 0.3, 110, 80), 210, 0.5),
            *_GLOOM,
            Band(INK, 0, 80),
            Band(INK, 532, 600),
            Scatter(_WALL, 120, (8, 28, 48, 68, 544, 564, 584, 604)),
            Band(INK, 0, 58, (250, 40)),
            Band(INK, 554, 600, (40, 240)),
        ),
        (
            _verges(rocks(8, 0x6A6A78), 70, -12, 6, 0.4),
            Scatter(town.TORCH, 340, (90, 522)),
            Scatter(town.PILLAR, 340, (74, 538), shift=0.25),
            Scatter(town.PILLAR, 340, (74, 538), shift=0.75),
        ),
        town.DUNGEON_GATE,
    ),
    "bumpy floor": Look(
        0x7A6690,
        (
            Band(0x4A4452, 0, 600),
            _strewn(shelf(0x4E4856, True), 100, 0.8),
            *_soil(0)[1:],
            _strewn(pebbles(0x625C6C), 95),
            _strewn(puddle(0x384654, 34), 240, 0.5),
            *_GLOOM,
            *_banks(INK),
        ),
        (
            _verges(toadstools(0x5ED6C0, 0.4), 230, -20, 6, 0.8),
            _verges(wilds.DRIPSTONE, 70, -8, 12, 0.6),
            _verges(rocks(40, 0x5A5268), 44, 28, 8),
            _verges(rocks(48, 0x302B3C), 50, 68, 6),
        ),
    ),
    "city streets": Look(
        0xB8664A,
        _street(0x625D5A, 100, 16, 4),
        (_verges(town.GOODS, 190, -13, 2, 0.6), _HOUSES, _verges(trees(27, (LEAF,)), 560, -6, 4, 0.6)),
        town.TOWN_GATE,
    ),
    "busy streets": Look(
        0xD98E6A,
        (*_street(0x6A5E50, 100, 16, 4), _strewn(leaves((0x86764C, 0x7A6A48), 7, 0.7), 130)),
        (
            _verges(town.GOODS, 130, -16, 2, 0.7),
            _HOUSES,
            Scatter(town.STALL, 128, (80, 534), (14, 4), 0.85),
            Scatter(town.BUNTING, 144, (26, 574), (0, 1)),
        ),
        town.TOWN_GATE,
    ),
    "city alleys": Look(
        0x56607E,
        (
            *_street(0x464850, 76, 13, 3.5),
            _strewn(puddle(0x343C4C, 36), 200, 0.6),
            _strewn(stain(0x3C4A34, 0.4), 220),
            *_GLOOM,
        ),
        (_verges(town.LANTERN, 380, -38, 2, 0.85), _verges(town.GOODS, 150, -26, 4, 0.6), _HOVELS),
        town.TOWN_GATE,
    ),
}

_MIST = 0xCED8E2
SKIES: dict[Weather, Layers] = {
    "clear": (),
    "light mist": (Scatter(stain(_MIST, 0.2, 520, 120), 300, range(30, 600, 108), (150, 40), 0.8),),
    "heavy fog": (
        Band(_MIST, 0, 600, (30, 30)),
        Scatter(stain(_MIST, 0.3, 540, 190), 260, range(10, 620, 118), (130, 45), 0.9),
    ),
}
