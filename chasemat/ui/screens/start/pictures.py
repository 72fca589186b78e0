"""Pictures that are slow to paint. They are painted one at a time, after the screen is up."""

from collections.abc import Callable, Hashable
from functools import partial

import pygame

from chasemat.core.scenario import Scenario
from chasemat.core.terrain import TerrainName, Weather
from chasemat.mat.maps import map_picture
from chasemat.mat.palette import NIGHT, RAISED, Color, mix
from chasemat.mat.scenery import paint_land, swatch
from chasemat.mat.shapes import box, clear, glyph
from chasemat.mat.tokens.token import token

Size = tuple[int, int]

_KEPT = 48  # more than the screen and the terrain picker show together


class SlowPictures:
    def __init__(self) -> None:
        self._painted: dict[Hashable, pygame.Surface] = {}
        self._wanted: dict[Hashable, Callable[[], pygame.Surface]] = {}

    def picture(
        self,
        key: Hashable,
        size: Size,
        radius: int,
        paint: Callable[[Size], pygame.Surface],
        until: Color = RAISED,
    ) -> pygame.Surface:
        """With round corners, and in one plain colour until it has been painted."""
        key = key, size
        if key in self._painted:
            return self._painted.setdefault(key, self._painted.pop(key))  # now the last to be dropped
        self._wanted[key] = lambda: _rounded(paint(size), radius)
        plain = clear(*size)
        box(plain, plain.get_rect(), until, radius)
        return plain

    def land(self, terrain: TerrainName, weather: Weather, size: Size, radius: int) -> pygame.Surface:
        paint = partial(land_picture, terrain, weather)
        return self.picture((terrain, weather), size, radius, paint, mix(swatch(terrain), NIGHT, 0.3))

    def paint_next(self) -> bool:
        """Returns whether one was waiting."""
        if not self._wanted:
            return False
        key = next(iter(self._wanted))
        self._painted[key] = self._wanted.pop(key)()
        if len(self._painted) > _KEPT:
            del self._painted[next(iter(self._painted))]
        return True

    def forget_wanted(self) -> None:
        """Call this before a redraw, which asks again for those that are still on show."""
        self._wanted.clear()

    def clear(self) -> None:
        self._painted.clear()
        self._wanted.clear()


def land_picture(terrain: TerrainName, weather: Weather, size: Size) -> pygame.Surface:
    surface = pygame.Surface(size, 0, 32)
    paint_land(surface, 0, size[1] / 10, ((0, terrain),), weather)
    return surface


def scenario_picture(scenario: Scenario, size: Size) -> pygame.Surface:
    """Its land, with a pursuer and a quarry large enough to know at a glance."""
    land = scenario.land
    surface = map_picture(land.map, size) if land.map else land_picture(land.terrain, scenario.weather, size)
    for side, across, down in (("pursuing", 0.25, 0.4), ("fleeing", 0.73, 0.46)):
        sheet = next((sheet for sheet in scenario.figures if sheet.side == side), None)
        width = round(min(size[1] * 0.56, size[0] * 0.3))
        picture = token(sheet, width, players=scenario.players) if sheet else glyph("clock", width)
        surface.blit(picture, picture.get_rect(center=(size[0] * across, size[1] * down)))
    return surface


def _rounded(picture: pygame.Surface, radius: int) -> pygame.Surface:
    mask = clear(*picture.size)
    box(mask, mask.get_rect(), (255, 255, 255), radius)
    mask.blit(picture.convert(mask), special_flags=pygame.BLEND_RGB_MULT)
    return mask
