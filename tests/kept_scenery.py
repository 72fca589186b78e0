"""Scenery is the slowest thing to paint, and most tests paint the same, so the run keeps what it paints."""

from functools import lru_cache

import pygame

from chasemat.mat.scenery import land, stamps

stamp_picture = lru_cache(maxsize=4096)(stamps._picture)


def paint_land(surface, *place):
    """The same pixels that chasemat's own would put on a new surface."""
    surface.blit(_painted(surface.size, surface.get_masks(), *place))


@lru_cache(maxsize=256)
def _painted(size, masks, *place):
    surface = pygame.Surface(size, 0, 32, masks)
    land.paint_land(surface, *place)
    return surface
