"""The top of the picture: title, land and round, and between them room for the board's own."""

import pygame

from chasemat.core.state import front
from chasemat.mat.canvas import Canvas
from chasemat.mat.layout import Layout
from chasemat.mat.palette import INK, MUTED, NIGHT, PAPER, RAISED, SECRET, SIGHT
from chasemat.mat.shapes import box, disc, pill
from chasemat.mat.text import lettering
from chasemat.mat.tokens.token import number_of, token
from chasemat.rules import rules_of


def middle(layout: Layout) -> pygame.Rect:
    left = round(layout.header.width * 0.44)
    return pygame.Rect(left, 0, layout.header.width - layout.px(300) - left, layout.header.height)


def paint_header(canvas: Canvas, caption: str) -> None:
    surface, px, area, state = canvas.surface, canvas.px, canvas.layout.header, canvas.state
    surface.fill(NIGHT, area)
    room = middle(canvas.layout).left - px(50)
    lettering.write(surface, state.scenario.title, px(38), bold=True, room=room, topleft=(px(28), px(6)))
    pursuers = [figure for figure in state.figures.values() if figure.side == "pursuing"]
    pursuers = pursuers or list(state.figures.values())
    leader = front([figure for figure in pursuers if figure.takes_part(state.round)] or pursuers)
    land = "  ·  ".join(rules_of(state.scenario).land_words(state, *leader.place))
    lettering.write(surface, land, px(22), MUTED, room=room, topleft=(px(28), px(58)))
    right = area.right - px(28)
    clock = "" if canvas.shot.rounds_left is None else f"{canvas.shot.rounds_left} left"
    title = f"Round {state.round}" if state.round else "Ready"
    lettering.write(
        surface, title, px(42), bold=True, room=px(265), topright=(right, px(4 if caption or clock else 18))
    )
    color = SECRET if canvas.shows_secrets else MUTED
    line = lettering.write(surface, caption, px(22), color, topright=(right, px(58)))
    if clock:
        canvas.put(pill(clock, px(22), INK, PAPER, "clock"), midright=(line.left - px(10), line.centery))


def paint_order(canvas: Canvas, area: pygame.Rect) -> None:
    surface, px, state = canvas.surface, canvas.px, canvas.state
    surface.fill(NIGHT, area)
    order = [state.figures[number] for number in state.order if state.figures[number].in_chase]
    if state.over or not order:
        return
    mover = state.figures.get(-1 if state.turn is None else state.turn)
    if not canvas.layout.scene:
        words = f"{lettering.fit(mover.name, px(22), px(300), True)}'s turn" if mover else "Initiative"
        corner = area.left + px(6), px(4)
        lettering.write(surface, words, px(22), SIGHT if mover else MUTED, bool(mover), topleft=corner)
    numbered = len(order) * px(94) <= area.width and not canvas.layout.scene
    cell = pygame.Rect(area.left, px(1 if canvas.layout.scene else 36), px(94 if numbered else 56), px(54))
    most = area.width // cell.width
    first = max(0, min(order.index(mover) + 2, len(order)) - most) if mover in order else 0
    for figure in order[first : first + most]:
        if figure is mover:
            box(surface, cell, RAISED, px(12))
            pygame.draw.rect(surface, SIGHT, cell, px(2), px(12))
        canvas.put(
            token(figure.sheet, px(42), players=state.scenario.players),
            center=(cell.left + px(27), cell.centery),
        )
        if number := number_of(figure.sheet):
            badge = canvas.put(disc(px(26), INK), center=(cell.left + px(42), cell.bottom - px(12)))
            lettering.write(surface, number, px(22), bold=True, center=badge.center)
        if numbered:
            color, beside = PAPER if figure is mover else MUTED, (cell.left + px(73), cell.centery)
            lettering.write(surface, str(figure.initiative), px(22), color, center=beside)
        cell = cell.move(cell.width, 0)
