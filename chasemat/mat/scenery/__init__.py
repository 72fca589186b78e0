"""The land a chase runs through, seen from above: ground, verges, weather and obstacles."""

from chasemat.mat.scenery.land import paint_land, paint_weather
from chasemat.mat.scenery.obstacles import heap_picture, is_heaped, obstacle_picture
from chasemat.mat.scenery.stamps import ROAD_BOTTOM, ROAD_TOP
from chasemat.mat.scenery.swatches import sketch_land, swatch

__all__ = [
    "ROAD_BOTTOM",
    "ROAD_TOP",
    "heap_picture",
    "is_heaped",
    "obstacle_picture",
    "paint_land",
    "paint_weather",
    "sketch_land",
    "swatch",
]
