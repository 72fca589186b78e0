"""The one colour that stands for each terrain, where there is no room or no time for its scenery."""

import pygame

from chasemat.core.terrain import TerrainName, Weather
from chasemat.mat.palette import LINE, NIGHT, Color, mix
from chasemat.mat.scenery.pen import rgb
from chasemat.mat.scenery.stamps import ROAD_BOTTOM, ROAD_TOP

_SWATCHES: dict[TerrainName, int] = {
    "plains": 0x8FA552,
    "fields": 0xD2B04E,
    "shrubs": 0x9A7A9E,
    "low hills": 0x62A05A,
    "steep hills": 0x9A8A62,
    "mountains": 0xC4D0E0,
    "jagged ground": 0xB0603E,
    "light forest": 0x7DB04A,
    "heavy forest": 0x2F7050,
    "hilly forest": 0x4E7A66,
    "swamp": 0x3F7A74,
    "dungeon": 0x74748C,
    "bumpy floor": 0x7A6690,
    "city streets": 0xB8664A,
    "busy streets": 0xD98E6A,
    "city alleys": 0x56607E,
    "market": 0xC8507A,
    "rooftops": 0xA04A48,
    "sewers": 0x6E8C34,
    "desert": 0xECCB84,
    "snow": 0xF0F6FC,
    "river": 0x3C98B0,
    "open sea": 0x2860A8,
}


def swatch(terrain: TerrainName) -> Color:
    return rgb(_SWATCHES[terrain])


def sketch_land(surface: pygame.Surface, terrain: TerrainName, weather: Weather) -> None:
    """A bare road and its verges, about as dark as the scenery that will take their place."""
    dark = 0.7 if weather == "night" else 0.35
    surface.fill(mix(swatch(terrain), NIGHT, dark))
    road = 0, surface.height * ROAD_TOP, surface.width, surface.height * (ROAD_BOTTOM - ROAD_TOP)
    surface.fill(mix(mix(swatch(terrain), LINE, 0.7), NIGHT, dark - 0.15), road)
