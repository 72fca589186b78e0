"""The ways that terrains lay out their ground. Rows are in units from the top; the road is from 78 to 534."""

from typing import NamedTuple

from chasemat.mat.scenery import plants, town
from chasemat.mat.scenery.ground import RUT, cracks, grass, patch, paving, pebbles, shelf, stain, turf
from chasemat.mat.scenery.paints import INK, SHADE, SUN
from chasemat.mat.scenery.pen import tone
from chasemat.mat.scenery.stamps import Band, Layers, Scatter, Stamp


class Look(NamedTuple):
    ground: Layers  # fades into the next zone's
    props: tuple[Scatter, ...]  # each stands whole in one zone
    gate: Stamp | None = None  # stands where this kind of place begins or ends
    lamps: tuple[Scatter, ...] = (Scatter(plants.FIREFLIES, 190, (64, 548), (70, 26), 0.75),)  # lit at night
    roofed: bool = False  # no rain falls here


def strewn(stamp: Stamp, step: int, chance: float = 1) -> Scatter:
    """All over the road."""
    return Scatter(stamp, step, range(70 + step // 3, 540, step), (step / 2, step / 2), chance)


def verges(stamp: Stamp, step: float, back: float, sway: float = 8, chance: float = 1) -> Scatter:
    """Along both sides, this far back from the road."""
    return Scatter(stamp, step, (78 - back, 534 + back), (step * 0.4, sway), chance)


def rows(stamp: Stamp, *ys: float) -> Scatter:
    """End to end, like masonry."""
    return Scatter(stamp, stamp.width, ys)


MOTTLE = strewn(stain(SHADE, 0.11), 180), strewn(stain(SUN, 0.05), 200)
GLOOM = Band(SHADE, 0, 78, (90, 90)), Band(SHADE, 78, 150, (90, 0)), Band(SHADE, 490, 600, (0, 90))
CRACKS = cracks(INK, 0.3)
STREET_LAMPS = (Scatter(town.STREET_LAMP, 330, (104, 508)),)


def soil(paint: int, growth: int) -> Layers:
    """Earth or turf, with patches of something else, thickest by the verges."""
    patches = patch(growth, 0.4, 130, 84)
    return Band(paint, 0, 600), strewn(patches, 135, 0.7), verges(patches, 52, -22, 18), *MOTTLE


def trail(paint: int, width: float, rutted: bool = True) -> Layers:
    """A worn way that winds down the middle of the road."""
    edges = (306 - width * 0.27, 306 + width * 0.27)
    earth = Scatter(patch(paint, 0.6, 150, width * 0.7), 44, edges, (14, 8), wander=46)
    stones = Scatter(pebbles(tone(paint, 0.14)), 70, edges, (30, 10), wander=46)
    ruts = Scatter(RUT, 20, edges, (8, 1.5), 0.85, wander=46)
    return (earth, ruts, stones) if rutted else (earth, stones)


def banks(paint: int) -> Layers:
    return Band(paint, 0, 70), Band(paint, 542, 600), verges(turf(paint), 34, 10, 7)


def meadow(paint: int) -> Layers:
    blades = grass(tone(paint, 0.2), 12), grass(tone(paint, -0.25), 12)
    shade = verges(patch(tone(paint, -0.2), 0.4, 110, 56), 110, 46, 14)
    return *banks(paint), shade, *(verges(stamp, 34, 34, 12) for stamp in blades)


def bare_rock(paint: int, smooth: bool = False) -> Layers:
    ledges, grit = shelf(tone(paint, 0.02), smooth), pebbles(tone(paint, 0.14))
    return Band(paint, 0, 600), strewn(ledges, 105, 0.8), *MOTTLE, strewn(grit, 100), strewn(CRACKS, 170, 0.6)


def street(paint: int, length: int, depth: int) -> Layers:
    cobbles = rows(paving(paint, length, depth, (4, 5), depth / 4), *range(100, 520, depth))
    kerbs = rows(paving(tone(paint, 0.1), 120, 22, (3, 4), 1.5), 1, 23, 45, 67, 89, 523, 545, 567, 589)
    beds = Band(tone(paint, -0.3), 0, 100), Band(tone(paint, -0.3), 512, 600)
    gutters = Band(SHADE, 100, 108, (90, 0)), Band(SHADE, 508, 512, (20, 90))
    drains = verges(town.DRAIN, 420, -32, 0, 0.7)
    return Band(tone(paint, -0.26), 0, 600), cobbles, *beds, kerbs, *gutters, *MOTTLE, drains
