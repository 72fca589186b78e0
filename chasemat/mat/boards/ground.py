"""The scenery or map under everything, kept in painted chunks that a frame only has to copy, and the fog."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from chasemat.core.terrain import TerrainName, Weather
from chasemat.mat.animation.camera import Camera, looks_back
from chasemat.mat.animation.shot import Shot
from chasemat.mat.boards.map_fog import hide_unseen
from chasemat.mat.boards.map_ground import MapGround
from chasemat.mat.boards.parting import paint_ways
from chasemat.mat.branches import FORK, Branch, Rows, near
from chasemat.mat.canvas import Canvas
from chasemat.mat.course import View
from chasemat.mat.layout import Layout
from chasemat.mat.maps import Stretch, map_place, paint_map, stretches
from chasemat.mat.palette import mix
from chasemat.mat.scenery import paint_land, paint_weather
from chasemat.rules import rules_of

_FOG = (84, 92, 132)  # multiplies what lies beyond sight
_VERGE = (176, 178, 190)  # multiplies a map beside the road


class _Key(NamedTuple):
    number: int
    space: float  # pixels
    land: tuple[tuple[int, TerrainName], ...]
    maps: tuple[Stretch, ...]
    weather: Weather
    feet: int  # to a space
    branches: tuple[Branch, ...]


class Ground:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._chunk_width = max(32, layout.mat.height // 2)
        self._across = layout.mat.width // self._chunk_width + 2
        self._chunks: dict[_Key, pygame.Surface] = {}  # the least recently used first
        self._map: MapGround | None = None

    def paint(self, canvas: Canvas) -> None:
        if view := canvas.shot.camera.view:
            self._map_for(view, canvas.shot).paint(canvas, view)
            return
        mat = self._layout.mat
        offset = round(canvas.shot.camera.ground * mat.width)
        made = {} if canvas.shot.made is None else canvas.shot.made
        for index in range(offset // self._chunk_width, (offset + mat.width - 1) // self._chunk_width + 1):
            if (chunk := made.get(("ground", index))) is None:
                chunk = self._chunk(self._key(index, canvas.shot), canvas.shot, canvas.surface)
                made["ground", index] = chunk
            canvas.surface.blit(chunk, (index * self._chunk_width - offset, mat.top))

    def prepare(self, shot: Shot, like: pygame.Surface) -> bool:
        """Paint one chunk of the way ahead, lest the next slide stutter. False if none is left."""
        if view := shot.camera.view:
            return self._map_for(view, shot).prepare(view, like)
        first = round(shot.camera.ground * self._layout.mat.width) // self._chunk_width
        for index in range(first, first + 2 * self._across):
            if (key := self._key(index, shot)) not in self._chunks:
                self._chunk(key, shot, like)
                return True
        return False

    def _map_for(self, view: View, shot: Shot) -> MapGround:
        if not (self._map and self._map.serves(view, shot.state.weather)):
            self._map = MapGround(self._layout, view, shot.state.weather)
        return self._map

    def _key(self, index: int, shot: Shot) -> _Key:
        """With only the zones that can touch the chunk, so that revealing one repaints little."""
        state, mat = shot.state, self._layout.mat
        space = mat.width / _spaces(shot)
        start = (index * self._chunk_width - mat.height) / space
        end = ((index + 1) * self._chunk_width + mat.height) / space
        zones = (
            state.zone_at(int(start)),
            *(zone for zone in state.zones[1:] if int(start) < zone.start <= end),
        )
        feet = rules_of(state.scenario).KEYS.places.true_feet
        land = tuple((zone.start, zone.terrain) for zone in zones)
        first, final = (each * self._chunk_width / space for each in (index, index + 1))
        ways = near(shot.camera.branches, first, final, shot.camera.spaces)
        return _Key(
            index,
            space,
            land,
            stretches(state.zones, start, end, shot.picture.board),
            state.weather,
            feet,
            ways,
        )

    def _chunk(self, key: _Key, shot: Shot, like: pygame.Surface) -> pygame.Surface:
        chunk = self._chunks.pop(key, None)
        if chunk is None:
            chunk = pygame.Surface((self._chunk_width, self._layout.mat.height), 0, like)
            left = key.number * self._chunk_width
            parts = [(each, each.on(chunk.get_rect(), -left, key.space)) for each in key.maps]
            if sum(part.width for _, part in parts) < chunk.width:
                paint_land(chunk, left, key.space, key.land, key.weather)
            for stretch, part in parts:
                if part.width:
                    self._lay_map(chunk.subsurface(part), left + part.left, stretch, key)
            rows = rows_of(key.branches, shot.camera, self._layout)
            if key.branches:
                paint_ways(chunk, left, key.space, key.feet, rows, key.weather)
            if shot.picture.ruled:
                self._rule_spaces(chunk, left, key.space, rows)
            if len(self._chunks) > 2 * self._across + 6:
                del self._chunks[next(iter(self._chunks))]
        self._chunks[key] = chunk
        return chunk

    def _lay_map(self, part: pygame.Surface, left: int, stretch: Stretch, key: _Key) -> None:
        road, whole = self._layout.road.move(0, -self._layout.mat.top), part.get_rect()
        start, foot = round(stretch.start * key.space) - left, key.space / key.feet
        paint_map(part, stretch.map, map_place(stretch.map, start, road.centery, foot, part.height))
        for verge in whole.move_to(bottom=road.top), whole.move_to(top=road.bottom):
            part.fill(_VERGE, verge.clip(whole), pygame.BLEND_RGB_MULT)
        paint_weather(part, left, stretch.terrain, key.weather)

    def _rule_spaces(self, chunk: pygame.Surface, left: int, space: float, rows: Rows) -> None:
        """A way has its own spaces, which are longer on the mat if it is a short cut."""
        weight, columns = (
            self._layout.px(1.4),
            range(int(left // space), int((left + chunk.width) // space) + 1),
        )
        lines = [(at, rows.painted(at - 0.5)[0]) for at in map(float, columns)]
        for way in rows.branches:
            for at in range(way.span.beside(columns[0] - 1), way.span.beside(columns[-1] + 1) + 2):
                level = way.span.level(at - 0.5)
                lines += [
                    (level + 0.5, band)
                    for each, band, away in rows.painted(level)[1]
                    if each is way and away > 0.7
                ]
        for edge, (top, foot) in lines:
            line = pygame.Rect(round(edge * space) - left, top, weight, foot - top).clip(chunk.get_rect())
            chunk.fill((20, 20, 18), line, pygame.BLEND_RGB_ADD)


def rows_of(branches: tuple[Branch, ...], camera: Camera, layout: Layout) -> Rows:
    mat, road = layout.mat, layout.road
    return _rows(branches, mat.height, (road.top - mat.top, road.bottom - mat.top), camera.spaces)


_rows = lru_cache(maxsize=16)(Rows)


def _spaces(shot: Shot) -> float:
    """Of ground, across the mat."""
    return shot.camera.spaces if shot.picture.ruled else 32


def feet_on_mat(shot: Shot) -> float:
    return _spaces(shot) * rules_of(shot.state.scenario).KEYS.places.true_feet


def paint_fog(canvas: Canvas) -> None:
    if canvas.shot.fog is not None and not canvas.shot.camera.view:
        camera, edge = canvas.shot.camera, canvas.shot.fog
        if not looks_back(canvas.state, canvas.shows_secrets):  # a fork is there to be seen
            edge = max(
                [edge, *(way.span.start + camera.spaces / 5 for way in camera.branches if way.name == FORK)]
            )
        _dim(canvas, round(canvas.x(edge)))
    hide_unseen(canvas)


def _dim(canvas: Canvas, edge: int) -> None:
    """From the edge onwards, in a bank on each side of every clearing."""
    mat, soft = canvas.layout.mat, canvas.px(110)
    left, right = mat.left - 2 * soft, mat.right + 2 * soft
    start, end = (left, edge) if looks_back(canvas.state, canvas.shows_secrets) else (edge, right)
    for first, final in sorted(canvas.shot.clearings):
        _dim_between(canvas, start, min(end, round(canvas.x(first))), soft)
        start = max(start, round(canvas.x(final)))
    _dim_between(canvas, start, end, soft)


def _dim_between(canvas: Canvas, start: int, end: int, soft: int) -> None:
    """The fog thins out towards both ends."""
    if start >= end:
        return
    mat, surface = canvas.layout.mat, canvas.surface
    width = min(soft, (end - start) // 2)
    for back, x, skipped in (False, start, 0), (True, end - width, soft - width):
        part = skipped, 0, width, mat.height
        surface.blit(_fade(soft, mat.height, back), (x, mat.top), part, pygame.BLEND_RGB_MULT)
    solid = mat.clip(start + width, mat.top, end - start - 2 * width, mat.height)
    if solid:
        surface.fill(_FOG, solid, pygame.BLEND_RGB_MULT)


@lru_cache(maxsize=4)
def _fade(width: int, height: int, back: bool) -> pygame.Surface:
    fade = pygame.Surface((width, height), 0, 32)
    for x in range(width):
        fade.fill(mix((235, 235, 240), _FOG, 1 - (1 - x / width) ** 2), (x, 0, 1, height))
    return pygame.transform.flip(fade, back, False)
