"""The scenery's colours, written 0xRRGGBB, and how sun and shade change them."""

from chasemat.mat.palette import Color, mix

INK, SUN, SHADE = 0x17141C, 0xFFF6D8, 0x0E0F1E
WOOD, TIMBER, BARK, STRAW, IRON = 0xA9773F, 0xD6B077, 0x7A5234, 0xD9B654, 0x58606E
STONE, SLATE, CHALK, SNOW, EARTH = 0x9C9890, 0x66728A, 0xE8E0CA, 0xE6EEF6, 0x8F6A44
LEAF, LIME, PINE, MOSS, WATER = 0x4F8339, 0x8FAE45, 0x2C6249, 0x6D8C3C, 0x3F8399
RED, ROSE, PLUM, TEAL, GOLD, FLAME = 0xBF4536, 0xE59AAE, 0x83579B, 0x37908A, 0xEBC845, 0xF5822B
CLOTHS = (RED, TEAL, PLUM, GOLD, CHALK, 0x4A69A8)


def rgb(paint: int) -> Color:
    return paint >> 16, paint >> 8 & 255, paint & 255


def tone(paint: int, light: float) -> int:
    """The paint in warm sun (up to 1) or cool shade (down to -1)."""
    red, green, blue = mix(rgb(paint), rgb(SUN if light > 0 else SHADE), abs(light))
    return red << 16 | green << 8 | blue
