"""The numbers under the track: the mat's own, which are alike in every window, and for the GM the route's."""

import pygame

from chasemat.boards import Route
from chasemat.mat.animation.camera import Camera
from chasemat.mat.canvas import Canvas
from chasemat.mat.palette import MUTED, NIGHT, PAPER, SIGHT
from chasemat.mat.text import lettering


def paint_numbers(canvas: Canvas, route: Route) -> None:
    area, px = canvas.layout.numbers, canvas.px
    canvas.surface.fill(NIGHT, area)
    _paint_mats(canvas, area.top + (0 if canvas.layout.scene else px(2 if canvas.shows_secrets else 12)))
    if canvas.shows_secrets:
        _paint_routes(canvas, area.top + px(31), route)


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
    camera, size = canvas.shot.camera, canvas.px(19)
    final = int(camera.left + camera.spaces) + 1
    name = route.place if route.in_feet else str
    every = _every(lettering.width("0" * len(name(final)), size), canvas.space)
    places = range(max(0, int(camera.left) - 1) // every * every, final + 1, every)
    _put(canvas, [(canvas.x(at), lettering.text(name(at), size, SIGHT)) for at in places], top)


def _put(canvas: Canvas, numbers: list[tuple[float, pygame.Surface]], top: int) -> None:
    """Part of a number would read as another, so one that the edge would cut is left out."""
    width = canvas.layout.mat.width
    whole = [(x, number) for x, number in numbers if number.width / 2 <= x <= width - number.width / 2]
    canvas.surface.fblits([(number, (x - number.width / 2, top)) for x, number in whole])


def _every(number_width: float, space: float, steps: tuple[int, ...] = (1, 2, 5, 10)) -> int:
    """How many spaces apart the numbers must be, not to touch."""
    return next((step for step in steps if step * space > number_width * 1.25), 20)
