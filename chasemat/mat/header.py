"""The top of the picture: title, land and round, and between them the route strip or the initiative order."""

from functools import lru_cache

import pygame

from chasemat.core.scenario import Side
from chasemat.core.state import IN_CHASE, State, front
from chasemat.mat import lettering
from chasemat.mat.canvas import Canvas
from chasemat.mat.layout import Layout
from chasemat.mat.palette import GOOD, INK, MUTED, NIGHT, PAPER, RAISED, SECRET, SIDES, SIGHT, mix
from chasemat.mat.scenery import swatch
from chasemat.mat.shapes import box, disc, drawing, glyph, hex_of
from chasemat.mat.tokens import number_of, token
from chasemat.play.phrases import land_words


def _middle(layout: Layout) -> pygame.Rect:
    left = round(layout.header.width * 0.44)
    return pygame.Rect(left, 0, layout.header.width - layout.px(300) - left, layout.header.height)


def paint_header(canvas: Canvas, caption: str) -> None:
    surface, px, area, state = canvas.surface, canvas.px, canvas.layout.header, canvas.state
    surface.fill(NIGHT, area)
    room = _middle(canvas.layout).left - px(50)
    lettering.write(surface, state.scenario.title, px(38), bold=True, room=room, topleft=(px(28), px(6)))
    pursuers = [figure for figure in state.figures.values() if figure.side == "pursuing"]
    leader = front([figure for figure in pursuers if figure.takes_part(state.round)] or pursuers)
    land = "  ·  ".join(land_words(state, leader.at))
    lettering.write(surface, land, px(22), MUTED, room=room, topleft=(px(28), px(58)))
    right = area.right - px(28)
    title = f"Round {state.round}" if state.round else "Ready"
    lettering.write(
        surface, title, px(42), bold=True, room=px(265), topright=(right, px(4 if caption else 18))
    )
    lettering.write(surface, caption, px(22), SECRET if canvas.secrets else MUTED, topright=(right, px(58)))
    if state.scenario.rules == "increments":
        _paint_order(canvas, state)


def paint_strip(canvas: Canvas) -> None:
    """The whole route, with the mat's part of it framed."""
    surface, px, state, shot = canvas.surface, canvas.px, canvas.state, canvas.shot
    area = _middle(canvas.layout)
    surface.fill(NIGHT, area)
    bar = pygame.Rect(area.left + px(14), area.top + px(58), area.width - px(28), px(12))
    figures = state.figures
    shown = [
        (figure.sheet.side, spot.at)
        for number, spot in shot.spots.items()
        if (figure := figures[number]).status in IN_CHASE and (figure.seen or canvas.secrets)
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


def _paint_order(canvas: Canvas, state: State) -> None:
    surface, px, area = canvas.surface, canvas.px, _middle(canvas.layout)
    order = [state.figures[number] for number in state.order if state.figures[number].in_chase]
    if state.over or not order:
        return
    mover = state.figures.get(-1 if state.turn is None else state.turn)
    words = "Initiative" if mover is None else f"{lettering.fit(mover.name, px(22), px(300), True)}'s turn"
    lettering.write(
        surface, words, px(22), SIGHT if mover else MUTED, bool(mover), topleft=(area.left + px(6), px(4))
    )
    cell = pygame.Rect(area.left, px(36), px(94 if len(order) * px(94) <= area.width else 56), px(54))
    most = area.width // cell.width
    first = max(0, order.index(mover) - most + 2) if mover in order else 0
    for figure in order[first : first + most]:
        if figure is mover:
            box(surface, cell, RAISED, px(12))
            pygame.draw.rect(surface, SIGHT, cell, px(2), px(12))
        canvas.put(token(figure.sheet, px(42)), center=(cell.left + px(27), cell.centery))
        if number := number_of(figure.sheet):
            badge = canvas.put(disc(px(26), INK), center=(cell.left + px(42), cell.bottom - px(12)))
            lettering.write(surface, number, px(22), bold=True, center=badge.center)
        if cell.width > px(60):
            lettering.write(
                surface,
                str(figure.initiative),
                px(22),
                PAPER if figure is mover else MUTED,
                center=(cell.left + px(73), cell.centery),
            )
        cell = cell.move(cell.width, 0)
