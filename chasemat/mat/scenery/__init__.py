"""The land a chase runs through, seen from above: ground, verges, weather and obstacles."""

from chasemat.mat.scenery.land import paint_land, paint_weather, swatch
from chasemat.mat.scenery.obstacles import heap_picture, is_heaped, obstacle_picture
from chasemat.mat.scenery.stamps import ROAD_BOTTOM, ROAD_TOP

__all__ = [
    "ROAD_BOTTOM",
    "ROAD_TOP",
    "heap_picture",
    "is_heaped",
    "obstacle_picture",
    "paint_land",
    "paint_weather",
    "swatch",
]
