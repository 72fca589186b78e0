"""Paints a chunk of the strip: each zone's ground, then what stands on it, then the weather."""

import math
from typing import NamedTuple

import pygame

from chasemat.core.terrain import TerrainName, Weather
from chasemat.mat.palette import Color
from chasemat.mat.scenery.layers import Layers, Look
from chasemat.mat.scenery.looks import LOOKS
from chasemat.mat.scenery.paints import SUN, rgb
from chasemat.mat.scenery.pen import Pen
from chasemat.mat.scenery.skies import SKIES
from chasemat.mat.scenery.stamps import HEIGHT, Band, Placed, Scatter, press

_FRINGE = 50  # how far one zone's ground reaches into the next, in units


class _Zone(NamedTuple):
    look: Look
    start: float  # world pixels
    end: float


def swatch(terrain: TerrainName) -> Color:
    """One colour that stands for the terrain."""
    return rgb(LOOKS[terrain].swatch)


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
        _Zone(LOOKS[terrain], start, end)
        for (_, terrain), start, end in zip(changes, edges, edges[1:], strict=False)
        if end > left - height / 2 and start < left + width + height / 2
    ]
    standing: list[Placed] = []
    for n, zone in enumerate(zones):
        _paint_ground(surface, left, zone)
        standing += _within(zone, zone.look.props, surface, left)
        if (
            n
            and (before := zones[n - 1].look.gate) is not zone.look.gate
            and (gate := zone.look.gate or before)
        ):
            standing.append(Placed(gate, 0, zone.start / scale, HEIGHT / 2, math.inf))
    press(surface, left, standing)
    for zone in zones:
        start, end = int(max(left, zone.start)), int(min(left + width, zone.end))
        if start < end:
            part = surface.subsurface(start - left, 0, end - start, height)
            _paint_layers(part, start, _sky(zone.look, weather))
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
            press(surface, left, list(layer.places(seed, left / scale, (left + surface.width) / scale)))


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


def _sky(look: Look, weather: Weather) -> Layers:
    return () if look.roofed and weather == "rain" else SKIES[weather]


def paint_weather(surface: pygame.Surface, left: int, terrain: TerrainName, weather: Weather) -> None:
    """Over ground that was painted some other way."""
    _paint_layers(surface, left, _sky(LOOKS[terrain], weather))
