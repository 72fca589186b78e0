"""Most tests read and paint the same things, so the run keeps what is slow to make."""

from functools import cache, lru_cache
from io import BytesIO

import pygame
from pygame_gui.core.surface_cache import SurfaceCache

from chasemat.files.disk import bundled
from chasemat.files.scenario import reader
from chasemat.mat import shapes
from chasemat.mat.scenery import land, stamps, swatch
from chasemat.mat.scenery.pen import Pen
from chasemat.mat.text import faces, lettering
from chasemat.mat.tokens import token

_pen_picture = Pen.picture


def _more(cached, count):
    """The product keeps only what one chase in two windows needs."""
    return lru_cache(maxsize=count)(cached.__wrapped__)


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


def load_svg(source, size):
    return _loaded(source.getvalue() if isinstance(source, BytesIO) else source, size).copy()


@lru_cache(maxsize=1024)
def _loaded(source, size, load=shapes.load_svg):
    return load(BytesIO(source) if isinstance(source, bytes) else source, size)


def font(face, bold, size, leftward=False):
    """A font forgets its letters each time that it is resized, so the Latin face has one for each size."""
    if face != faces.LATIN or leftward:
        return faces.font(face, bold, size, leftward)
    return _latin(bold, size)


@lru_cache(maxsize=256)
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
    "chasemat.mat.scenery.stamps._drawing": cache(stamps._drawing),
    "chasemat.mat.scenery.stamps._column": _more(stamps._column, 32768),
    "chasemat.mat.scenery.land._ragged_edge": lru_cache(maxsize=256)(land._ragged_edge),
    "chasemat.mat.shapes.load_svg": load_svg,
    "chasemat.mat.tokens.token.load_svg": load_svg,
    "chasemat.ui.displays.windows.load_svg": load_svg,
    "chasemat.mat.tokens.token._token": _more(token._token, 384),
    "chasemat.mat.text.lettering.text": _more(lettering.text, 2048),
    "chasemat.mat.text.lettering.width": _more(lettering.width, 131072),
    "chasemat.mat.text.lettering.wrap": _more(lettering.wrap, 8192),
    "chasemat.mat.scenery.pen.Pen.picture": pen_picture,
    "chasemat.mat.text.lettering.font": font,
    "pygame_gui.core.ui_appearance_theme.SurfaceCache": lambda: _SHAPES,
}
