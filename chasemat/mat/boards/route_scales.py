"""The scales of a route: the strip in the header that shows all of it, and the numbers under the mat."""

from functools import lru_cache
from typing import get_args

import pygame

from chasemat.boards import Route
from chasemat.core.scenario import Side
from chasemat.core.state import IN_CHASE
from chasemat.mat.animation.camera import Camera
from chasemat.mat.canvas import Canvas
from chasemat.mat.palette import GOOD, INK, MUTED, NIGHT, PAPER, SIGHT, Color, mix, side_color
from chasemat.mat.scenery import swatch
from chasemat.mat.shapes import drawing, glyph, hex_of
from chasemat.mat.text import lettering


def paint_strip(canvas: Canvas, area: pygame.Rect) -> None:
    """The whole route, with the mat's part of it framed."""
    surface, px, state, shot = canvas.surface, canvas.px, canvas.state, canvas.shot
    surface.fill(NIGHT, area)
    bar = pygame.Rect(
        area.left + px(14), area.bottom - px(34 if canvas.layout.scene else 38), area.width - px(28), px(12)
    )
    figures = state.figures
    shown = [
        (figure.sheet.side, spot.at, spot.way)
        for number, spot in shot.spots.items()
        if (figure := figures[number]).status in IN_CHASE and (figure.in_view or canvas.shows_secrets)
    ]
    final = state.zones[-1]
    reach = shot.camera.left + shot.camera.spaces
    end = max(
        60,
        reach,
        final.start + 15,
        state.goal.at + 3 if state.goal else 0,
        *(at for _, at, _ in shown),
        *(way.end + 3 for way in state.ways),
    )

    def x(at: float) -> int:
        return round(bar.left + bar.width * max(0, at) / end)

    rises: dict[str | None, int] = {
        each.name: px(9) * max(-2, min(2, each.row)) for each in shot.camera.branches
    }
    for way in state.ways:
        start, finish, y = x(way.start), x(way.end), bar.centery + rises[way.name] * 1.4
        lean = min(px(8), (finish - start) // 3)
        bend = [(start, bar.centery), (start + lean, y), (finish - lean, y), (finish, bar.centery)]
        pygame.draw.lines(surface, mix(swatch(way.land.terrain), PAPER, 0.25), False, bend, px(5))
    for zone in state.zones:
        onward = bar.move_to(left=x(zone.start), width=bar.right - x(zone.start))
        pygame.draw.rect(surface, mix(swatch(zone.terrain), NIGHT, 0.15), onward)
    frame = pygame.Rect(
        x(shot.camera.left), bar.top - px(11), x(reach) - x(shot.camera.left), bar.height + px(22)
    )
    if not canvas.layout.scene:
        pygame.draw.rect(surface, MUTED, frame, px(2), px(6))
    if state.goal:
        canvas.put(glyph("flag", px(26), GOOD), center=(x(state.goal.at), bar.centery - px(4)))
    size, scale = px(22), bar.width / end
    left, top = bar.left - size / 2, bar.centery - size // 2
    pins = {side: _pin(side, side_color(side, state.scenario.players), size) for side in get_args(Side)}
    surface.fblits([(pins[side], (left + at * scale, top + rises.get(way, 0))) for side, at, way in shown])
    if canvas.layout.scene:
        return
    lettering.write(surface, "Start", px(22), MUTED, bottomleft=(bar.left, frame.top - px(4)))
    ahead = state.goal.name if state.goal else final.terrain.capitalize() if final.start else ""
    lettering.write(
        surface, ahead, px(22), MUTED, room=bar.width * 0.7, bottomright=(bar.right, frame.top - px(4))
    )


@lru_cache(maxsize=8)
def _pin(side: Side, color: Color, size: int) -> pygame.Surface:
    circle, square = 'circle cx="11" cy="11" r="9.5"', 'rect x="3" y="3" width="16" height="16" rx="3"'
    paint = f'fill="{hex_of(color)}" stroke="{hex_of(INK)}" stroke-width="2"'
    return drawing(f"<{circle if side == 'fleeing' else square} {paint}/>", (22, 22), (size, size))


def paint_numbers(canvas: Canvas, route: Route) -> None:
    """The route's own, as the dialogs count. A scene has the mat's instead, for miniatures."""
    area, px = canvas.layout.numbers, canvas.px
    canvas.surface.fill(NIGHT, area)
    if view := canvas.shot.camera.view:
        _paint_ruler(canvas, view.course.step() * view.scale, route)
    elif canvas.layout.scene:
        _paint_mats(canvas, area.top)
    else:
        _paint_routes(canvas, area.top + px(12), route)


def _paint_ruler(canvas: Canvas, space: float, route: Route) -> None:
    """Under a map, whose spaces are not in a row: how long so many of them are."""
    area, px = canvas.layout.numbers, canvas.px
    steps = next((steps for steps in (1, 2, 5, 10, 20, 50) if steps * space >= px(150)), 100)
    bar = pygame.Rect(px(20), area.centery - px(2), steps * space, px(4))
    for part in bar, *(pygame.Rect(x, bar.top - px(6), px(3), px(16)) for x in (bar.left, bar.right)):
        canvas.surface.fill(MUTED, part)
    place = bar.right + px(14), area.centery
    lettering.write(canvas.surface, route.distance(steps), px(lettering.SMALLEST), MUTED, midleft=place)


def mat_numbers(camera: Camera, track: int) -> list[tuple[float, int]]:
    """Each place in view and its number. Like a treadmill's belt, they go round again beyond the track."""
    first = int(camera.left - camera.zero) - 1
    return [(camera.zero + n, n % track) for n in range(first, first + int(camera.spaces) + 3)]


def _paint_mats(canvas: Canvas, top: int) -> None:
    camera, track, size = canvas.shot.camera, canvas.state.scenario.track, canvas.px(lettering.SMALLEST)
    every = _every(lettering.width(str(track), size, True) * 1.4, canvas.space, (1, 5, 10))
    numbers = [
        (at, lettering.text(str(number), size, MUTED if number % 5 else PAPER, not number % 5))
        for at, number in mat_numbers(camera, track)
        if number % every == 0 and number + every <= track
    ]
    width = canvas.layout.mat.width
    _put(canvas, [(round(camera.x(at, width), 2), number) for at, number in numbers], top)


def _paint_routes(canvas: Canvas, top: int, route: Route) -> None:
    camera, size = canvas.shot.camera, canvas.px(lettering.SMALLEST)
    final = int(camera.left + camera.spaces) + 1
    name = route.place if route.in_feet else str
    every = _every(lettering.width("0" * len(name(final)), size), canvas.space)
    places = range(max(0, int(camera.left) - 1) // every * every, final + 1, every)
    _put(canvas, [(canvas.x(at), lettering.text(name(at), size, SIGHT)) for at in places], top)


def _put(canvas: Canvas, numbers: list[tuple[float, pygame.Surface]], top: int) -> None:
    """Part of a number would read as another, so one that the edge would cut is left out."""
    width = canvas.layout.mat.width
    whole = [(x, number) for x, number in numbers if number.width / 2 + 1 <= x < width - number.width / 2]
    canvas.surface.fblits([(number, (x - number.width / 2, top)) for x, number in whole])


def _every(number_width: float, space: float, steps: tuple[int, ...] = (1, 2, 5, 10)) -> int:
    """How many spaces apart the numbers must be, not to touch."""
    return next((step for step in steps if step * space > number_width * 1.25), 20)
