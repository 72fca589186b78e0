"""How each terrain looks. One that is drawn with things of its own has a file in `places`."""

from chasemat.core.terrain import TerrainName
from chasemat.mat.scenery import plants, town
from chasemat.mat.scenery.ground import HILL, cracks, grass, leaves, patch, paving, puddle, stain, turf
from chasemat.mat.scenery.layers import (
    CRACKS,
    GLOOM,
    MOTTLE,
    STREET_LAMPS,
    Look,
    banks,
    bare_rock,
    meadow,
    rows,
    soil,
    street,
    strewn,
    trail,
    verges,
)
from chasemat.mat.scenery.paints import CHALK, GOLD, INK, LEAF, LIME, MOSS, PINE, RED, SNOW, STONE
from chasemat.mat.scenery.places import desert, market, rooftops, sewers, snow, waters
from chasemat.mat.scenery.plants import ferns, flowers, heather, pines, toadstools, trees
from chasemat.mat.scenery.rocks import BLUFF, DRIPSTONE, LAVA, crags, rocks
from chasemat.mat.scenery.stamps import Band, Scatter

_PINES = pines(52, PINE)
_NEEDLES = strewn(leaves((0x5A5240, 0x343026, 0x66543A), 26, 0.8), 75)
_FOREST_FLOOR = (*trail(0x4E4232, 150, False), _NEEDLES, *banks(0x1E3428), *GLOOM)
_UNDERGROWTH = verges(ferns(26, LEAF), 48, -18, 12, 0.75), verges(toadstools(RED), 260, -30, chance=0.6)
_HOUSES = Scatter(town.houses((0xB0573A, 0x5F6E88, 0xB9803F, 0x96413A, 0x7E6650), 2), 114, (32, 580), (7, 6))
_HOVELS = Scatter(town.houses((0x56607A, 0x6C564C, 0x506468, 0x7C4A3C, 0x625A70), 7), 92, (46, 566), (9, 12))
_FEN_WATER = 0x24525C
_TORCHES = tuple(Scatter(town.TORCH, 340, (y,)) for y in (82, 530))
_PITCH = 0x06060C

LOOKS: dict[TerrainName, Look] = {
    "plains": Look(
        (*soil(0x58683A, 0x4E6236), strewn(grass(0x687A42), 62), *trail(0x6C6044, 170), *meadow(0x849A48)),
        (
            verges(ferns(22, 0xD0C870, 22, 0.1), 44, 22, 28, 0.8),
            verges(flowers((CHALK, RED, GOLD)), 54, 32, 26, 0.8),
            verges(rocks(17, STONE), 330, 24, 18, 0.6),
            verges(trees(22, (LEAF,)), 410, 44, 14, 0.6),
        ),
    ),
    "fields": Look(
        (
            *soil(0x5C5A3A, 0x545E38),
            strewn(grass(0x6A703E, 6), 100),
            *trail(0x705E46, 210),
            *banks(0x5E7A38),
            Band(0x8A6A2E, 0, 62),
            Band(0x8A6A2E, 548, 600),
            Scatter(plants.WHEAT, 58, (2, 15, 28, 41, 54, 556, 569, 582, 595), (3, 1)),
        ),
        (
            verges(flowers((RED,), 3), 130, 40, 16, 0.7),
            verges(trees(17, (LEAF, 0x3F7038)), 17, 3, 3, 0.9),
            verges(trees(36, (LEAF,), RED), 520, 14, 8, 0.6),
        ),
    ),
    "shrubs": Look(
        (
            *soil(0x585A3C, 0x58543E),
            strewn(grass(0x70704A), 75),
            *trail(0x6E624A, 130, False),
            *meadow(0x6E703E),
        ),
        (
            verges(heather(0xA068A8), 44, 26, 26, 0.9),
            verges(rocks(16, STONE), 190, 6, 14, 0.6),
            verges(trees(29, (0x5E7C46, 0x76885A)), 100, 38, 22, 0.8),
            verges(trees(23, (0x566E30,), GOLD), 150, 16, 20, 0.7),
        ),
    ),
    "low hills": Look(
        (
            *soil(0x46603C, 0x425C3A),
            strewn(HILL, 240),
            strewn(grass(0x567848), 70),
            *trail(0x626046, 90, False),
            *meadow(0x62984A),
        ),
        (
            verges(flowers((CHALK, GOLD), 5), 130, 36, 16, 0.7),
            Scatter(rocks(13, 0xA8A69C), 12, (76, 536), (2, 3), 0.98, wander=12),
            verges(plants.GRAZING, 100, 44, 10, 0.65),
            verges(trees(34, (LEAF,)), 480, 46, 10, 0.6),
        ),
    ),
    "steep hills": Look(
        (
            *bare_rock(0x625A4A),
            verges(patch(0x58663C, 0.5, 130, 84), 60, -24, 22),
            strewn(grass(0x687044), 120),
            *meadow(0x647A40),
        ),
        (
            verges(rocks(13, 0x9A8E78), 44, -4, 12, 0.7),
            verges(rocks(26, 0x978A72, MOSS), 110, 2, 8, 0.6),
            verges(BLUFF, 104, 44, 12),
            verges(pines(36, PINE), 260, 20, 14, 0.6),
        ),
    ),
    "mountains": Look(
        (*bare_rock(0x525864), verges(patch(0x8A96AA, 0.35, 120, 56), 56, -8, 10), *banks(0xC4D0E2)),
        (
            verges(rocks(14, 0x7E8696, SNOW), 60, -6, 12, 0.7),
            verges(pines(22, PINE), 120, -6, 6, 0.5),
            Scatter(crags(170, 100, 0x747C90, SNOW), 96, (14, 48, 570, 606), (36, 6)),
        ),
        lamps=(),
    ),
    "jagged ground": Look(
        (*bare_rock(0x564442), strewn(cracks(INK, 0.45), 130), *GLOOM, *banks(0x34262A)),
        (
            verges(LAVA, 150, 10, 6, 0.8),
            verges(crags(32, 38, 0x8A5A48), 60, -6, 12, 0.6),
            Scatter(crags(62, 78, 0x9C5A40), 36, (0, 32, 578, 606), (14, 10), 0.85),
        ),
    ),
    "light forest": Look(
        (
            *soil(0x4E5A36, 0x465A32),
            strewn(grass(0x5E6E3C), 90),
            *trail(0x64563C, 150, False),
            strewn(leaves((0x74703A, 0x7A6238, 0x4A5230, 0x62703C), 12), 85),
            *meadow(0x4C7038),
        ),
        (
            verges(flowers((0x9A9AE8, CHALK)), 90, 0, 12, 0.7),
            verges(ferns(22, LIME), 70, -6, 10, 0.7),
            verges(plants.BIRCH, 210, 2, 8, 0.7),
            verges(trees(56, (LIME, 0x6C9E40, 0x7CA844, 0xC2AE42, LIME, 0x5E9440)), 66, 44, 20, 0.95),
        ),
    ),
    "heavy forest": Look(
        (*soil(0x3A4230, 0x344C32), *_FOREST_FLOOR),
        (*_UNDERGROWTH, verges(_PINES, 56, 66, 6), verges(_PINES, 58, 20, 14)),
    ),
    "hilly forest": Look(
        (*soil(0x3A4234, 0x384A38), strewn(HILL, 260), *_FOREST_FLOOR),
        (
            *_UNDERGROWTH,
            verges(rocks(36, 0x808478, MOSS), 56, 8, 10, 0.8),
            verges(_PINES, 52, 62, 8),
            verges(_PINES, 130, 22, 12, 0.8),
        ),
    ),
    "swamp": Look(
        (
            *soil(0x464632, 0x405434),
            strewn(grass(0x5A663C), 80),
            strewn(puddle(0x2F5A5A, 62), 135, 0.6),
            verges(turf(0x566A38), 34, -6, 9),
            Band(_FEN_WATER, 0, 66),
            Band(_FEN_WATER, 546, 600),
            verges(patch(_FEN_WATER, 1, 110, 56), 40, 14, 9),
            verges(patch(0x4E8A62, 0.25, 110, 44), 130, 44, 16),
        ),
        (
            verges(plants.LILIES, 66, 36, 20, 0.85),
            verges(plants.RUSHES, 36, -6, 14, 0.7),
            verges(plants.SNAG, 340, 34, 14, 0.7),
        ),
    ),
    "dungeon": Look(
        (
            Band(0x30303A, 0, 600),
            rows(paving(0x4A4A56, 190, 46, (3, 4), 3), *range(99, 540, 46)),
            *MOTTLE,
            strewn(CRACKS, 130, 0.6),
            verges(patch(0x44603C, 0.2, 110, 70), 150, -20, 16, 0.6),
            *GLOOM,
            Band(_PITCH, 0, 600, (95, 95)),
            Band(_PITCH, 78, 190, (190, 0)),
            Band(_PITCH, 440, 534, (0, 170)),
            Band(INK, 0, 80),
            Band(INK, 532, 600),
            rows(paving(0x74707C, 120, 17, (3, 4), 2), 18, 35, 52, 69, 542, 559, 576, 593),
            Band(_PITCH, 0, 44, (255, 0)),
            Band(_PITCH, 560, 600, (0, 235)),
            Scatter(stain(_PITCH, 0.4, 260, 260), 170, (230, 380), (40, 30)),
        ),
        (
            verges(rocks(8, 0x6A6A78), 70, -12, 6, 0.4),
            *(Scatter(town.DOOR, 340, (y,), chance=0.85, shift=0.5) for y in (47, 567)),
            *(Scatter(town.PILLAR, 340, (y,), shift=shift) for y in (74, 538) for shift in (0.22, 0.78)),
            *_TORCHES,
        ),
        town.DUNGEON_GATE,
        lamps=_TORCHES,
        roofed=True,
    ),
    "bumpy floor": Look(
        (*bare_rock(0x4A4452, True), strewn(puddle(0x3C4654, 34), 240, 0.5), *GLOOM, *banks(INK)),
        (
            verges(toadstools(0x5ED6C0, 0.4), 230, -20, 6, 0.8),
            verges(DRIPSTONE, 70, -14, 10, 0.6),
            verges(rocks(40, 0x5A5268), 44, 28, 8),
            verges(rocks(48, 0x302B3C), 50, 68, 6),
        ),
        lamps=(),
        roofed=True,
    ),
    "city streets": Look(
        street(0x625D5A, 100, 16),
        (verges(town.GOODS, 190, -13, 2, 0.6), _HOUSES, verges(trees(27, (LEAF,)), 460, -8, 4, 0.6)),
        town.TOWN_GATE,
        lamps=STREET_LAMPS,
    ),
    "busy streets": Look(
        (*street(0x6A5E50, 100, 16), strewn(leaves((0x86764C, 0x7A6A48), 7, 0.7), 130)),
        (
            verges(town.GOODS, 130, -16, 2, 0.7),
            _HOUSES,
            Scatter(town.STALL, 128, (80, 534), (14, 4), 0.85),
            Scatter(town.BUNTING, 144, (26, 574)),
        ),
        town.TOWN_GATE,
        lamps=STREET_LAMPS,
    ),
    "city alleys": Look(
        (
            *street(0x464850, 76, 13),
            strewn(puddle(0x363E4C, 40), 200, 0.6),
            verges(patch(0x3C4A34, 0.25, 130, 84), 110, -40),
            *GLOOM,
        ),
        (verges(town.LANTERN, 380, -38, 2, 0.85), verges(town.GOODS, 150, -26, 4, 0.6), _HOVELS),
        town.TOWN_GATE,
        lamps=STREET_LAMPS,
    ),
    "market": market.MARKET,
    "rooftops": rooftops.ROOFTOPS,
    "sewers": sewers.SEWERS,
    "desert": desert.DESERT,
    "snow": snow.SNOWFIELD,
    "river": waters.RIVER,
    "open sea": waters.OPEN_SEA,
}
