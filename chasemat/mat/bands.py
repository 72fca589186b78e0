"""The five ranges of the increment rules, as bands behind the rearmost quarry, and the steps ahead of it."""

import pygame

from chasemat.core.scenario import RANGES
from chasemat.mat import lettering
from chasemat.mat.camera import CARD_SHARE, steps_ahead
from chasemat.mat.canvas import Canvas
from chasemat.mat.palette import BAD, GOOD, INK, MUTED, NIGHT, PANEL, PAPER, QUARRY, RAISED, SIGHT, mix
from chasemat.mat.shapes import box, dashes, pill
from chasemat.play.phrases import reckoning
from chasemat.rules.increments.attacks import reach
from chasemat.rules.increments.line import EXTREME


def band_name(step: int) -> str:
    """`step` counts from the rearmost quarry: negative behind it."""
    return f"+{step}" if step > 0 else RANGES[-step].title()


def _bands(canvas: Canvas) -> list[tuple[int, pygame.Rect]]:
    road = canvas.layout.road
    edges = {step: round(canvas.x(step - 0.5)) for step in range(-EXTREME, steps_ahead(canvas.state) + 2)}
    return [
        (step, pygame.Rect(left, road.top, edges[step + 1] - left, road.height))
        for step, left in edges.items()
        if step + 1 in edges
    ]


def paint_bands(canvas: Canvas) -> None:
    px, mat = canvas.px, canvas.layout.mat
    for step, band in _bands(canvas):
        if step < 0:  # the further behind, the darker
            shade = mix((255, 255, 255), (120, 128, 170), -step / EXTREME)
            canvas.surface.fill(shade, (band.left, mat.top, band.width, mat.height), pygame.BLEND_RGB_MULT)
        dashes(canvas.surface, band.right, band, SIGHT if step in (-1, 0) else MUTED, px(3))
        size = px(26) if band.width > px(200) else px(lettering.SMALLEST)
        sign = pill(
            band_name(step), size, *((INK, SIGHT) if step == 0 else (QUARRY if step > 0 else PAPER, INK))
        )
        canvas.put(sign, center=(band.centerx, (mat.top + band.top) // 2))

    check = canvas.shot.last_check
    if check and check.figure in canvas.state.figures:
        room, size = mat.width * (1 - CARD_SHARE), px(24)
        name = lettering.fit(canvas.state.figures[check.figure].name, size, px(260), True)
        color, glyph = {True: (GOOD, "tick"), False: (BAD, "cross"), None: (PAPER, "die")}[check.passed]
        words = lettering.fit(f"{name}: {reckoning(check)}", size, room - px(80), True)
        canvas.put(
            pill(words, size, color, INK, glyph),
            center=(room / 2, (canvas.layout.road.bottom + mat.bottom) // 2),
        )


def paint_reach(canvas: Canvas) -> None:
    """Under each band, what can be done from it."""
    area, px = canvas.layout.numbers, canvas.px
    canvas.surface.fill(NIGHT, area)
    for step, band in _bands(canvas):
        cell = pygame.Rect(band.left, area.top + px(8), band.width, area.height - px(18)).inflate(-px(6), 0)
        box(canvas.surface, cell, RAISED if step == 0 else PANEL, px(10))
        words = "ahead" if step > 0 else "melee" if step == 0 else reach("shot", -step)
        lettering.write(canvas.surface, words, px(22), MUTED, room=cell.width, center=cell.center)
