"""The numbers under the track. The mat's own stay; for the GM, the route's slide with the ground."""

import pygame

from chasemat.mat import lettering
from chasemat.mat.canvas import Canvas
from chasemat.mat.palette import MUTED, NIGHT, PAPER, SIGHT


def paint_numbers(canvas: Canvas, whole: bool) -> None:
    area, px = canvas.layout.numbers, canvas.px
    if whole:
        canvas.surface.fill(NIGHT, area)
        _paint_mats(canvas, area.top + px(2 if canvas.secrets else 12))
    if canvas.secrets:
        _paint_routes(canvas, area.move_to(top=area.top + px(31), height=lettering.line_height(px(19))))


def _paint_mats(canvas: Canvas, top: int) -> None:
    size, spaces = canvas.px(lettering.SMALLEST), int(canvas.shot.camera.spaces) - 2
    for number in range(0, spaces, _every(lettering.width(str(spaces), size, True), canvas.space)):
        fifth, x = number % 5 == 0, (number + 1.5) * canvas.space
        lettering.write(canvas.surface, str(number), size, PAPER if fifth else MUTED, fifth, midtop=(x, top))


def _paint_routes(canvas: Canvas, row: pygame.Rect) -> None:
    camera, size = canvas.shot.camera, canvas.px(19)
    final = int(camera.left + camera.spaces) + 1
    every = _every(lettering.width("0" * len(str(final)), size), canvas.space)
    places = range(max(0, int(camera.left) - 1) // every * every, final + 1, every)
    numbers = [(at, lettering.text(str(at), size, SIGHT)) for at in places]
    canvas.surface.fill(NIGHT, row)
    canvas.surface.fblits([(number, (canvas.x(at) - number.width / 2, row.top)) for at, number in numbers])


def _every(number_width: int, space: float) -> int:
    """How many spaces apart the numbers must be, not to touch."""
    return next((step for step in (1, 2, 5, 10) if step * space > number_width * 1.25), 20)
