"""Pictures of what blocks the road."""

import pygame

from chasemat.core.terrain import TerrainName
from chasemat.mat.scenery.pen import Pen, with_shadow
from chasemat.mat.scenery.town import barrel, crate


def obstacle_picture(name: str, terrain: TerrainName, size: tuple[int, int], variant: int) -> pygame.Surface:
    """The obstacle lying across the road, on a clear surface of this size."""
    pen, scale = Pen(name + terrain, variant), min(size[0] / 60, size[1] / 320)
    half = int(size[1] / scale / 2)
    for y in range(26 - half, half - 20, 42):
        with pen.at(pen.sway(6), y, pen.sway(30)):
            pen.pick((barrel, crate))(pen)
    return with_shadow(pen.picture(size, scale), 4 * scale)
