"""Most tests read and paint the same things, so the run keeps what is slow to make."""

from functools import cache, lru_cache

import pygame
from pygame_gui.core.surface_cache import SurfaceCache

from chasemat.files.disk import bundled
from chasemat.files.scenario import reader
from chasemat.mat.scenery import land, stamps, swatch
from chasemat.mat.scenery.pen import Pen
from chasemat.mat.text import faces

_pen_picture = Pen.picture


def paint_land(surface, left, space, zones, weather):
    """For a new surface. Land of one terrain looks the same however long a space is."""
    if len({terrain for _, terrain in zones}) == 1:
        space, zones = 1, ((0, zones[0][1]),)
    surface.blit(_painted(surface.size, surface.get_masks(), left, space, zones, weather))


@lru_cache(maxsize=768)
def _painted(size, masks, *place):
    surface = pygame.Surface(size, 0, 32, masks)
    land.paint_land(surface, *place)
    return surface


def plain_land(surface, left, space, zones, weather):
    """A colour for each terrain, and stripes that tell the weather and show when the ground slides."""
    surface.fill(swatch(zones[0][1]))
    for first, terrain in zones[1:]:
        surface.fill(swatch(terrain), (max(0, round(first * space) - left), 0, *surface.size))
    for x in range(-left % 37, surface.width, 37):
        surface.fill((40 * list(land.SKIES).index(weather), 0, 0), (x, 0, 1, surface.height))


def pen_picture(pen, size, scale):
    return _drawn("".join(pen._svg), size, scale).copy()


@lru_cache(maxsize=1024)
def _drawn(svg, size, scale):
    pen = Pen("", 0)
    pen._svg.append(svg)
    return _pen_picture(pen, size, scale)


def font(face, bold, size, leftward=False):
    """A font forgets its letters each time that it is resized, so the Latin face has one for each size."""
    if face != faces.LATIN or leftward:
        return faces.font(face, bold, size, leftward)
    return _latin(bold, size)


@lru_cache(maxsize=128)
def _latin(bold, size):
    opened = faces._opened.__wrapped__(faces.LATIN, bold, False)
    opened.point_size = size
    return opened


def read_scenario(path):
    """The start screen reads every bundled scenario each time that it is shown."""
    return read_bundled(path) if path.parent == bundled.SCENARIOS else reader.read_scenario(path)


read_bundled = cache(reader.read_scenario)


class _Shapes(SurfaceCache):
    def update(self):
        """pygame-gui would pack the shapes into sheets, which gets slower as they grow in number."""
        if len(self.cache_short_term_lookup) > 2000:
            self.cache_short_term_lookup.clear()


_SHAPES = _Shapes()

STAND_INS = {
    "chasemat.mat.boards.ground.paint_land": paint_land,
    "chasemat.mat.boards.parting.paint_land": paint_land,
    "chasemat.ui.screens.start.pictures.paint_land": paint_land,
    "chasemat.ui.screens.start.chase_list.read_scenario": read_scenario,
    "chasemat.mat.scenery.stamps._picture": lru_cache(maxsize=4096)(stamps._picture),
    "chasemat.mat.scenery.pen.Pen.picture": pen_picture,
    "chasemat.mat.text.lettering.font": font,
    "pygame_gui.core.ui_appearance_theme.SurfaceCache": lambda: _SHAPES,
}
