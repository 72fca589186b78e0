"""The strip under the mat, which names those who are beyond either end of it, with their distances."""

import pygame

from chasemat.core.state import Figure
from chasemat.mat.animation.camera import waits_at_the_edge
from chasemat.mat.canvas import Canvas
from chasemat.mat.palette import MUTED, NIGHT, PAPER
from chasemat.mat.shapes import glyph
from chasemat.mat.text import lettering
from chasemat.mat.text.names import kind_of, name_of
from chasemat.mat.tokens.marks import pointer
from chasemat.mat.tokens.token import token


def stragglers(canvas: Canvas) -> list[Figure]:
    """Those who are neither on the mat nor waiting at its edge, the nearest first."""
    shot, state = canvas.shot, canvas.state
    return [
        state.figures[number]
        for number, spot in sorted(shot.spots.items(), key=lambda each: abs(each[1].at - shot.camera.middle))
        if not (number in shot.waiting or canvas.shows(spot.at, spot.way))
        and waits_at_the_edge(state.figures[number], state.round)
    ]


def paint_stragglers(canvas: Canvas, beyond: list[Figure]) -> None:
    """The party comes first. Like figures share an entry."""
    shot, state, area = canvas.shot, canvas.state, canvas.layout.numbers
    canvas.surface.fill(NIGHT, area)
    ends: dict[bool, dict[object, list[Figure]]] = {}
    for figure in sorted(beyond, key=lambda figure: not state.is_players(figure.side)):
        kin = ends.setdefault(shot.spots[figure.id].at > shot.camera.middle, {})
        kin.setdefault((kind_of(figure.sheet), figure.status, figure.in_view), []).append(figure)
    for ahead, kin in ends.items():
        _paint_end(canvas, list(kin.values()), ahead, area.width // len(ends) - canvas.px(20))


def _paint_end(canvas: Canvas, groups: list[list[Figure]], ahead: bool, room: int) -> None:
    shot, state, px, area = canvas.shot, canvas.state, canvas.px, canvas.layout.numbers
    size, kinds = (
        px(lettering.SMALLEST),
        frozenset(kind_of(figure.sheet) for figure in state.figures.values()),
    )
    columns, used = {number: spot.at for number, spot in shot.spots.items()}, px(8)

    def put(*pictures: pygame.Surface) -> pygame.Rect:
        nonlocal used
        width = sum(picture.width for picture in pictures)
        rect = area.move_to(left=area.right - used - width if ahead else used, width=width)
        x, used = rect.left, used + width + px(18)
        for picture in pictures:
            x = canvas.put(picture, midleft=(x, area.centery)).right
        return rect

    canvas.surface.set_clip(area)
    put(glyph("right" if ahead else "left", size, PAPER))
    for place, group in enumerate(groups):
        face = token(
            group[0].sheet, size, "solid" if group[0].in_view else "ghost", 0, state.scenario.players
        )
        name = name_of([figure.sheet for figure in group], kinds, size, 9 * size, 14 * size)
        name += f" ×{len(group)}" if len(group) > 1 and not name[-1].isdigit() else ""
        far = pointer(group[0], state, columns, shot.camera, False).word
        entry = face, lettering.text(name, size, PAPER, True), lettering.text(f" {far}", size, MUTED)
        if used + sum(part.width for part in entry) + px(130) * (place < len(groups) - 1) > room:
            put(lettering.text(f"{sum(map(len, groups[place:]))} more", size, MUTED))
            break
        rect = put(*entry)
        for figure in reversed(group):
            canvas.hit(rect, "figure", figure.id)
    canvas.surface.set_clip(None)
