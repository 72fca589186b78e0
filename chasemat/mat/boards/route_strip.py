"""The strip in the header that shows the whole route."""

from functools import lru_cache

import pygame

from chasemat.core.scenario import Side
from chasemat.core.state import IN_CHASE
from chasemat.mat.canvas import Canvas
from chasemat.mat.palette import GOOD, INK, MUTED, NIGHT, SIDES, mix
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
        (figure.sheet.side, spot.at)
        for number, spot in shot.spots.items()
        if (figure := figures[number]).status in IN_CHASE and (figure.seen or canvas.shows_secrets)
    ]
    final = state.zones[-1]
    reach = shot.camera.left + shot.camera.spaces
    end = max(60, reach, final.start + 15, state.goal.at + 3 if state.goal else 0, *(at for _, at in shown))

    def x(at: float) -> int:
        return round(bar.left + bar.width * max(0, at) / end)

    for zone in state.zones:
        pygame.draw.rect(
            surface,
            mix(swatch(zone.terrain), NIGHT, 0.15),
            bar.move_to(left=x(zone.start), width=bar.right - x(zone.start)),
        )
    frame = pygame.Rect(
        x(shot.camera.left), bar.top - px(11), x(reach) - x(shot.camera.left), bar.height + px(22)
    )
    pygame.draw.rect(surface, MUTED, frame, px(2), px(6))
    if state.goal:
        canvas.put(glyph("flag", px(26), GOOD), center=(x(state.goal.at), bar.centery - px(4)))
    size, scale = px(22), bar.width / end
    left, top = bar.left - size / 2, bar.centery - size // 2
    surface.fblits([(_pin(side, size), (left + at * scale, top)) for side, at in shown])
    if canvas.layout.scene:
        return
    lettering.write(surface, "Start", px(22), MUTED, bottomleft=(bar.left, frame.top - px(4)))
    ahead = state.goal.name if state.goal else final.terrain.capitalize() if final.start else ""
    lettering.write(
        surface, ahead, px(22), MUTED, room=bar.width * 0.7, bottomright=(bar.right, frame.top - px(4))
    )


@lru_cache(maxsize=8)
def _pin(side: Side, size: int) -> pygame.Surface:
    shape = (
        'circle cx="11" cy="11" r="9.5"'
        if side == "fleeing"
        else 'rect x="3" y="3" width="16" height="16" rx="3"'
    )
    return drawing(
        f'<{shape} fill="{hex_of(SIDES[side])}" stroke="{hex_of(INK)}" stroke-width="2"/>',
        (22, 22),
        (size, size),
    )
