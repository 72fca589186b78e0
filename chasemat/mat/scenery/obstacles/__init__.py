"""Pictures of what blocks the road. assets/obstacle-art.yaml says which drawing a name calls for."""

import re
from collections import ChainMap
from collections.abc import Callable
from functools import cache, lru_cache

import msgspec
import pygame

from chasemat.core.assets import ASSETS
from chasemat.core.frozen import Frozen
from chasemat.core.terrain import TerrainName
from chasemat.mat.scenery.pen import LINE_WEIGHT, Heap, Site, with_shadow
from chasemat.mat.scenery.stamps import HEIGHT, ROAD_BOTTOM, ROAD_TOP

_WIDTH, _SHORTEST = 62, 320  # the units that a drawing and its shadow need
_STONE = 0xB2AEA6
_ONE_WORD = re.compile(r"(?<=trap)[ -](?=door)")


class _Art(Frozen):
    words: dict[str, str]
    kinds: dict[str, dict[str, str]]
    flat: set[str]
    loose: set[str]
    piled: set[str]
    stones: dict[TerrainName, int]


@cache
def _art() -> _Art:
    return msgspec.yaml.decode((ASSETS / "obstacle-art.yaml").read_bytes(), type=_Art)


def _drawings() -> ChainMap[str, Callable[[Site], None]]:
    """They are slow to load, and many a chase opens with no obstacle in view."""
    from chasemat.mat.scenery.obstacles import afloat, barriers, clutter, growth, holes, local, stones, tricks

    return ChainMap(*map(vars, (afloat, barriers, clutter, growth, holes, local, stones, tricks)))


def drawing_for(name: str) -> str:
    """Go by the last word that is known, which is mostly the thing itself: stone wall, wall of fire."""
    words = re.findall(r"[a-z]+", _ONE_WORD.sub("", name.casefold()))
    forms = [
        form for word in reversed(words) for form in (word, word.removesuffix("s"), word.removesuffix("es"))
    ]
    # A compound counts by its ending (campfire), unless that is too short to trust (pulpit).
    endings = (form[start:] for form in forms for start in (0, *range(3, len(form) - 3)))
    known = {word: drawing for drawing, its_words in _art().words.items() for word in its_words.split()}
    thing = next((known[ending] for ending in endings if ending in known), "barricade")
    kinds = _art().kinds.get(thing, {})
    return next((kind for kind, marks in kinds.items() if set(marks.split()) & set(forms)), thing)


@lru_cache(maxsize=128)
def is_heaped(name: str, dropped: bool) -> bool:
    """Loose things always are, and some others if somebody has dropped them."""
    drawing = drawing_for(name)
    return drawing in _art().loose or (dropped and drawing in _art().piled)


@lru_cache(maxsize=16)
def heap_picture(name: str, size: int) -> pygame.Surface:
    """The obstacle in one heap, on a clear square."""
    drawing, scale = drawing_for(name), max(1, size) / (2.7 * Heap.half)
    site = Heap(drawing, 0) if is_heaped(name, True) else Site(drawing, 0)
    site.half, site.stone = Heap.half, _STONE
    _drawings()[drawing](site)
    picture = site.picture((max(1, size), max(1, size)), scale)
    return picture if drawing in _art().flat else with_shadow(picture, 3.5 * scale)


def obstacle_picture(name: str, terrain: TerrainName, size: tuple[int, int], variant: int) -> pygame.Surface:
    """The obstacle lying across the road, on a clear surface one space wide and as high as the road."""
    width, height = size
    drawing, scale = drawing_for(name), min(width / _WIDTH, height / _SHORTEST)
    land_scale = height / (HEIGHT * (ROAD_BOTTOM - ROAD_TOP))
    # Outlines match the land's, but thin down with a drawing too small to bear them.
    site = Site(drawing, variant, LINE_WEIGHT * min(1.15, land_scale / scale))
    site.half, site.stone = height / scale / 2 - 4, _art().stones.get(terrain, _STONE)
    with site.at(-1, -1):
        _drawings()[drawing](site)
    picture = site.picture(size, scale)
    return picture if drawing in _art().flat else with_shadow(picture, 3.5 * scale)
