"""Pictures of what blocks the road."""

import pygame

from chasemat.core.terrain import TerrainName
from chasemat.mat.scenery.obstacles import afloat, holes, local, tricks
from chasemat.mat.scenery.obstacles.names import drawing_for
from chasemat.mat.scenery.pen import LINE_WEIGHT, Site, with_shadow
from chasemat.mat.scenery.stamps import HEIGHT, ROAD_BOTTOM, ROAD_TOP

_WIDTH, _SHORTEST = 62, 320  # the units that a drawing and its shadow need
_SUNKEN = {
    *(holes.gully, holes.crevasse, holes.fissure, holes.ditch, holes.stream, holes.pit, holes.sinkholes),
    *(local.roof_gap, tricks.burning_oil, tricks.grease, tricks.ice),
    *(afloat.rapids, afloat.sandbar, afloat.whirlpools, local.sludge),
}
_STONES: dict[TerrainName, int] = {
    "bumpy floor": 0xB0A4B8,
    "steep hills": 0xBCAE92,
    "mountains": 0xB0B8C8,
    "jagged ground": 0xD08A60,
    "desert": 0xDCB484,
    "snow": 0xB0B8C8,
}


def obstacle_picture(name: str, terrain: TerrainName, size: tuple[int, int], variant: int) -> pygame.Surface:
    """The obstacle lying across the road, on a clear surface one space wide and as high as the road."""
    width, height = size
    drawing, scale = drawing_for(name), min(width / _WIDTH, height / _SHORTEST)
    land_scale = height / (HEIGHT * (ROAD_BOTTOM - ROAD_TOP))
    # Outlines match the land's, but thin down with a drawing too small to bear them.
    site = Site(drawing.__name__, variant, LINE_WEIGHT * min(1.15, land_scale / scale))
    site.half, site.stone = height / scale / 2 - 4, _STONES.get(terrain, 0xB2AEA6)
    with site.at(-1, -1):
        drawing(site)
    picture = site.picture(size, scale)
    return picture if drawing in _SUNKEN else with_shadow(picture, 3.5 * scale)
