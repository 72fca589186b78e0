"""The strip over the scene, with the round, the turn, the leader and the clock, and the caption under it."""

from functools import lru_cache

import pygame

from chasemat.core.phrases import listed
from chasemat.core.prompts import Prompt, Roll
from chasemat.core.state import Figure, head_count
from chasemat.mat.animation.shot import Shot
from chasemat.mat.canvas import Canvas
from chasemat.mat.layout import Scale
from chasemat.mat.palette import BAD, INK, MUTED, NIGHT, PAPER, SIGHT, Color, side_color
from chasemat.mat.shapes import box, pill
from chasemat.mat.text import lettering
from chasemat.mat.text.names import kind_of, name_of
from chasemat.mat.tokens.absent import whereabouts
from chasemat.mat.tokens.token import token

_SMALLEST = 28  # px at 1080p


class Strip:
    """Its words are written again only when they change."""

    def __init__(self) -> None:
        self._shows: object = None

    def paint(self, canvas: Canvas, asked: Prompt | None, whole: bool) -> pygame.Rect:
        """Returns the room that it leaves for the board's overview."""
        px, area, shot, state = canvas.px, canvas.layout.header, canvas.shot, canvas.state
        mover = None if shot.lit.mover is None else state.figures.get(shot.lit.mover)
        pattern, lead, unplaced = _turn_pattern(shot, asked), _leaders(shot), _no_leader(shot)
        clock = shot.rounds_left
        overview = area.move_to(left=round(area.width * 0.41), width=px(460 if clock is None else 330))
        known = [(f.name, f.in_view) for f in (*lead, *state.in_chase("fleeing"))]
        shows = state.round, state.over, clock, mover, pattern, _no_turn(shot), known, unplaced
        if whole or shows != self._shows:
            self._shows = shows
            canvas.surface.fill(NIGHT, area.move_to(width=overview.left))
            canvas.surface.fill(NIGHT, area.move_to(left=overview.right))
            words = f"Round {state.round}" if state.round else "Ready"
            _write(canvas, words, PAPER, px(215), midleft=(px(20), area.centery))
            turn = area.move_to(left=px(245), width=overview.left - px(261)).inflate(0, -px(6))
            _paint_turn(canvas, turn, mover, pattern)
            right = area.right - px(20) if clock is None else _paint_clock(canvas, clock).left - px(24)
            place = area.move_to(left=overview.right, width=right - overview.right)
            if lead:
                _paint_lead(canvas, place, lead)
            elif unplaced:
                color = side_color("fleeing", state.scenario.players)
                _write(canvas, unplaced, color, place.width - px(20), midright=place.midright)
        return overview


def _size(canvas: Canvas, words: str, room: float) -> int:
    return lettering.size_to_fit(words, map(canvas.px, (38, 35, 32)), canvas.px(_SMALLEST), room, True)


def _write(canvas: Canvas, words: str, color: Color, room: float, **anchor: tuple[int, int]) -> pygame.Rect:
    size = _size(canvas, words, room)
    return lettering.write(canvas.surface, words, size, color, True, room, **anchor)


def _named(canvas: Canvas, pattern: str, figure: Figure, room: float) -> str:
    """The name is shortened, and not the words around it, if the smallest letters leave no room for both."""
    if lettering.width(whole := pattern.format(figure.name), canvas.px(_SMALLEST), True) <= room:
        return whole
    size, kinds = canvas.px(32), frozenset(kind_of(each.sheet) for each in canvas.state.figures.values())
    return pattern.format(
        name_of([figure.sheet], kinds, size, int(room - lettering.width(pattern.format(""), size, True)))
    )


def _turn_pattern(shot: Shot, asked: Prompt | None = None) -> str:
    """A question may come between rounds or in another's turn, and so may a card."""
    if asked and asked.figure not in (None, shot.state.turn):
        return "{} to roll" if isinstance(asked, Roll) else "{} to choose"
    if shot.lit.next_up:
        return "Next up: {}"
    state, mover = shot.state, shot.lit.mover
    in_its_turn = mover == state.turn and state.round != state.played
    return "{}'s card" if shot.lit.reading and mover == state.card_holder and not in_its_turn else "{}'s turn"


def _no_leader(shot: Shot) -> str:
    """What stands in place of who leads, while no quarry is in view."""
    state, quarry = shot.state, shot.state.in_chase("fleeing")
    if not (quarry and state.in_chase("pursuing")) or any(figure.in_view for figure in quarry):
        return ""
    words = {whereabouts(figure, state) for figure in quarry}
    return f"Quarry {words.pop() if len(words) == 1 else 'not in view'}"


def _no_turn(shot: Shot) -> str:
    """What stands in place of whose turn it is."""
    state = shot.state
    if state.over:
        return "The chase is over"
    if deeds := [told for told in shot.lit.turn if told.motion == "deed"]:  # everybody else stands still
        return f"{deeds[-1].subject} acts" if deeds[-1].subject else ""
    if shot.moving:
        return "All on the move"
    return "Between rounds" if state.round and state.round == state.played else ""


def _paint_turn(canvas: Canvas, area: pygame.Rect, mover: Figure | None, pattern: str) -> None:
    px, next_up = canvas.px, canvas.shot.lit.next_up
    if mover is None:
        _write(canvas, _no_turn(canvas.shot), MUTED, area.width, midleft=area.midleft)
        return
    room = area.width - px(84)
    words = _named(canvas, pattern, mover, room)
    if not next_up:
        width = min(area.width, lettering.width(words, _size(canvas, words, room), True) + px(84))
        box(canvas.surface, area.move_to(width=width), SIGHT, px(16))
    face = token(mover.sheet, px(40), players=canvas.state.scenario.players)
    canvas.put(face, center=(area.left + px(32), area.centery))
    _write(canvas, words, SIGHT if next_up else INK, room, midleft=(area.left + px(66), area.centery))


def _paint_clock(canvas: Canvas, rounds: int) -> pygame.Rect:
    px, area = canvas.px, canvas.layout.header
    words = "Last round" if rounds <= 1 else f"{rounds} rounds left"
    sign = pill(words, px(34), INK, BAD if rounds <= 2 else PAPER, "clock")
    return canvas.put(sign, midright=(area.right - px(12), area.centery))


def _leaders(shot: Shot) -> list[Figure]:
    """The figures drawn furthest ahead, so that a run's result is not told early. A quarry wins a tie."""
    if not (shot.state.in_chase("pursuing") and any(f.in_view for f in shot.state.in_chase("fleeing"))):
        return []
    places = {
        figure.id: (round(shot.spots[figure.id].at), figure.side == "fleeing")
        for figure in shot.state.figures.values()
        if figure.in_chase and figure.id in shot.spots and figure.in_view
    }
    best = max(places.values(), default=None)
    return [shot.state.figures[number] for number, place in places.items() if place == best]


def _paint_lead(canvas: Canvas, area: pygame.Rect, leaders: list[Figure]) -> None:
    room, lead, others = area.width - canvas.px(20), leaders[0], head_count(leaders[1:])
    pattern = f"{{}} and {others} more lead" if others else "{} leads"
    by_name = f"{listed([each.name for each in leaders])} lead"
    if not all(figure.in_view for figure in canvas.state.in_chase("fleeing")):  # another may be further on
        pattern, by_name = f"In sight, {pattern}", f"In sight, {by_name}"
    words = _named(canvas, pattern, lead, room)
    if others and lettering.width(by_name, canvas.px(32), True) <= room:
        words = by_name
    _write(canvas, words, side_color(lead.side, canvas.state.scenario.players), room, midright=area.midright)


@lru_cache(maxsize=4)
def caption_picture(words: str, width: int, px: Scale, height: int, tallest: int) -> pygame.Surface:
    """The caption, centred on a bar of this height. A long one is set smaller, and the bar may grow."""
    room = width - px(48)
    tries = [(size, height) for size in (72, 62, 54, 48, 42)] + [(size, tallest) for size in (38, 32, 26, 22)]
    for size, limit in ((px(size), limit) for size, limit in tries):
        if lettering.wrapped_height(words, size, room, True) <= limit:
            break
    lines = lettering.wrap(words, size, room, True, max(1, tallest // lettering.line_height(size)))
    needed = len(lines) * lettering.line_height(size)
    bar = pygame.Surface((max(1, width), max(height, min(tallest, needed + px(4)))), 0, 32)
    bar.fill(NIGHT)
    y = (bar.height - needed) // 2
    for line in lines:
        y = lettering.write(bar, line, size, PAPER, True, room, midtop=(width // 2, y)).bottom
    return bar
