"""Paints a chunk of the strip: each zone's ground, then what stands on it, then the weather."""

import math
from typing import TYPE_CHECKING

import pygame

from chasemat.core.frozen import Frozen
from chasemat.core.terrain import TerrainName, Weather
from chasemat.mat.scenery.ground import stain
from chasemat.mat.scenery.paints import SUN
from chasemat.mat.scenery.pen import Pen, polar
from chasemat.mat.scenery.stamps import HEIGHT, Band, Layers, Placed, Scatter, Stamp, press

if TYPE_CHECKING:
    from chasemat.mat.scenery.layers import Look

_FRINGE = 50  # how far one zone's ground reaches into the next, in units


class _Zone(Frozen):
    terrain: TerrainName
    look: "Look"
    start: float  # world pixels
    end: float


def _look(terrain: TerrainName) -> "Look":
    from chasemat.mat.scenery.looks import LOOKS  # slow to load, and a window's first picture does without

    return LOOKS[terrain]


def paint_land(
    surface: pygame.Surface,
    left: int,
    space: float,
    land: tuple[tuple[int, TerrainName], ...],
    weather: Weather,
) -> None:
    """Fill the surface with the part of the strip that starts at world pixel `left`.

    `land` lists each zone's first space and terrain, and a space is `space` pixels long. The picture depends
    only on zones within half its height of it.
    """
    width, height = surface.get_size()
    scale = height / HEIGHT
    changes = [zone for n, zone in enumerate(land) if n == 0 or zone[1] != land[n - 1][1]]
    edges = [-math.inf, *(round(first * space) for first, _ in changes[1:]), math.inf]
    zones = [
        _Zone(terrain, _look(terrain), start, end)
        for (_, terrain), start, end in zip(changes, edges, edges[1:], strict=False)
        if end > left - height / 2 and start < left + width + height / 2
    ]
    standing: list[Placed] = []
    for n, zone in enumerate(zones):
        _paint_ground(surface, left, zone)
        standing += _within(zone, zone.look.props, surface, left)
        before = zones[max(0, n - 1)].look.gate
        if before is not zone.look.gate and (gate := zone.look.gate or before):
            standing.append(Placed(gate, 0, zone.start / scale, HEIGHT / 2, math.inf))
    press(surface, left, standing)
    for zone in zones:
        start, end = int(max(left, zone.start)), int(min(left + width, zone.end))
        if start < end:
            paint_weather(
                surface.subsurface(start - left, 0, end - start, height), start, zone.terrain, weather
            )
    if weather == "night":
        press(
            surface, left, [lamp for zone in zones for lamp in _within(zone, zone.look.lamps, surface, left)]
        )


def _within(zone: _Zone, scatters: tuple[Scatter, ...], surface: pygame.Surface, left: int) -> list[Placed]:
    """The stamps that stand in this zone and may show on this chunk."""
    scale = surface.height / HEIGHT
    return [
        placed
        for seed, scatter in enumerate(scatters, 20)
        for placed in scatter.places(seed, left / scale, (left + surface.width) / scale)
        if zone.start <= placed.x * scale < zone.end
    ]


def _paint_layers(surface: pygame.Surface, left: int, layers: Layers) -> None:
    scale = surface.height / HEIGHT
    for seed, layer in enumerate(layers):
        if isinstance(layer, Band):
            layer.paint_on(surface)
        else:
            press(surface, left, layer.places(seed, left / scale, (left + surface.width) / scale))


def _paint_ground(surface: pygame.Surface, left: int, zone: _Zone) -> None:
    """Lay a zone's ground, with a ragged start over the last zone's and an end for the next to cover."""
    width, height = surface.get_size()
    fringe = math.ceil(_FRINGE * height / HEIGHT)
    start, end = int(max(left, zone.start + fringe)), int(min(left + width, zone.end + fringe))
    if start < end:
        _paint_layers(surface.subsurface(start - left, 0, end - start, height), start, zone.look.ground)
    if left - fringe < zone.start < left + width + fringe:
        start = int(zone.start) - fringe
        ground = pygame.Surface((2 * fringe, height), pygame.SRCALPHA)
        _paint_layers(ground, start, zone.look.ground)
        ground.blit(_ragged_edge(ground.get_size(), start), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        surface.blit(ground, (start - left, 0))


def _ragged_edge(size: tuple[int, int], variant: int) -> pygame.Surface:
    """A white mask that goes from clear on the left to solid on the right, in drifts and crumbs."""
    pen = Pen("edge", variant)
    bays = [(15 * math.sin(variant + y / 31) + pen.sway(5), y) for y in range(-340, 341, 17)]
    for x, alpha in ((-20, 0.25), (-8, 0.45), (5, 0.7), (19, 1)):
        shore = [(x + bay + pen.sway(10), y) for bay, y in bays]
        pen.blob([*shore, (200, 400), (200, -400)], SUN, True, alpha)
    for y in range(-300, 300, 9):
        pen.blob(pen.ring(pen.between(-42, 0), y, pen.between(2, 7), 4, 5), SUN, True, 0.8)
    mask = pen.picture(size, size[1] / HEIGHT)
    mask.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    return mask


def paint_weather(surface: pygame.Surface, left: int, terrain: TerrainName, weather: Weather) -> None:
    if not (_look(terrain).roofed and weather == "rain"):
        _paint_layers(surface, left, SKIES[weather])


# The weather is painted into the land, so it costs a frame nothing and covers no token.
_MIST, _RAIN, _DARK = 0xB4C0CE, 0xC4DAF0, 0x080E30


def _shower(pen: Pen) -> None:
    for count, length, width, alpha in ((16, 20, 1.1, 0.3), (6, 38, 1.8, 0.45)):
        drops = [(x, y, length * pen.between(0.3, 0.6)) for x, y in pen.spots(count, 84)]
        pen.lines(
            [[polar(110, -half, x, y), polar(110, half, x, y)] for x, y, half in drops], _RAIN, width, alpha
        )
    for x, y in pen.spots(3, 80):
        ring, size = [polar(n * 24, 1) for n in range(16)], pen.between(5, 10)
        pen.lines([[(x + a * r, y + b * r / 2) for a, b in ring] for r in (size, size * 0.4)], _RAIN, 1, 0.35)


SKIES: dict[Weather, Layers] = {
    "clear": (),
    "light mist": (Scatter(stain(_MIST, 0.2, 520, 120), 300, range(30, 600, 108), (150, 40), 0.8),),
    "heavy fog": (
        Band(_MIST, 0, 600, (30, 30)),
        Scatter(stain(_MIST, 0.3, 540, 190), 260, range(10, 620, 118), (130, 45), 0.9),
    ),
    "rain": (
        Band(0x1E2E48, 0, 600, (92, 92)),
        Scatter(Stamp(_shower, 190, 216), 130, range(20, 640, 120), (24, 24)),
    ),
    "night": (
        Band(_DARK, 0, 200, (178, 128)),
        Band(_DARK, 200, 410, (128, 128)),
        Band(_DARK, 410, 600, (128, 178)),
        Scatter(stain(0x7C9CF0, 0.15, 520, 220), 420, (190, 310, 430), (170, 40), 0.75),  # moonlight
    ),
}
