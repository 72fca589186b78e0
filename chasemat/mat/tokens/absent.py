"""The boards at the two ends of the mat, which name those who are beyond it or whose place is not known."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

import pygame

from chasemat.core.state import Figure, State, head_count
from chasemat.mat.animation.camera import waits_at_the_edge
from chasemat.mat.animation.shot import Shot
from chasemat.mat.canvas import Canvas
from chasemat.mat.layout import Scale
from chasemat.mat.palette import INK, MUTED, PAPER, Color, side_color
from chasemat.mat.shapes import glyph, tile
from chasemat.mat.text import lettering
from chasemat.mat.text.names import kind_of, name_of
from chasemat.mat.tokens.marks import pointer
from chasemat.mat.tokens.signs import dressed
from chasemat.mat.tokens.token import token

_FACE, _NAME, _WORDS, _HEIGHT, _GAP = 62, 34, 30, 92, 14  # px at 1080p


class Entry(NamedTuple):
    """One figure, or several that are alike."""

    figures: tuple[int, ...]
    face: pygame.Surface
    name: str
    words: str
    color: Color
    creatures: int


class EndBoard(NamedTuple):
    picture: pygame.Surface
    cells: Mapping[int, pygame.Rect]  # where on it each figure is named or counted


def absent(canvas: Canvas, among: Iterable[int]) -> list[int]:
    """Those who have no token on the mat, nor at its edge. The ending tells of them itself."""
    shot, state = canvas.shot, canvas.state

    def is_absent(figure: Figure) -> bool:
        if (spot := shot.spots.get(figure.id)) is None:
            return figure.in_chase
        drawn = figure.id in shot.waiting or canvas.shows(spot.at, spot.way)
        return not drawn and waits_at_the_edge(figure, state.round)

    return [number for number in among if not state.over and is_absent(state.figures[number])]


def whereabouts(figure: Figure, state: State) -> str:
    """All that the table can say of one that is not in view. It may have been cut off, or run past."""
    if not figure.seen:
        return "out of sight"
    flees = figure.side == "fleeing"
    for other in state.in_chase("pursuing" if flees else "fleeing"):
        start = state.start_of(other.id) or other.place
        lead = figure.level - state.level_of(*start)
        if (lead < 0 if flees else lead > 0) or (flees and other.way != figure.way):
            return "on the move"
    return "somewhere ahead" if flees else "somewhere behind"


def entries(rest: Shot, state: State, figures: Iterable[int], px: Scale) -> dict[bool, tuple[Entry, ...]]:
    """By whether they are at the front end. Those not in view come first, then the party, nearest first."""
    columns, middle = {number: spot.at for number, spot in rest.spots.items()}, rest.camera.middle
    kinds, players = frozenset(kind_of(f.sheet) for f in state.figures.values()), state.scenario.players

    def precedence(figure: Figure) -> tuple[bool, bool, bool, float]:
        far = abs(columns.get(figure.id, middle) - middle)
        return figure.id in columns, not figure.in_chase, not state.is_players(figure.side), far

    groups: dict[tuple[bool, str, str], list[Figure]] = {}
    for figure in sorted((state.figures[number] for number in figures), key=precedence):
        placed = figure.id in columns
        ahead = columns[figure.id] > middle if placed else figure.side == "fleeing"
        how = figure.status if placed else whereabouts(figure, state)
        groups.setdefault((ahead, kind_of(figure.sheet), how), []).append(figure)

    ends: dict[bool, tuple[Entry, ...]] = {}
    for (ahead, _, words), group in groups.items():
        first, size = group[0], px(_NAME)
        face = token(first.sheet, px(_FACE), players=players)
        if first.id in columns:
            words = pointer(rest.state.figures[first.id], rest.state, columns, rest.camera, False).word
        signs = rest.signs.get(first.id, ())
        if shared := tuple(sign for sign in signs if all(sign in rest.signs.get(f.id, ()) for f in group)):
            face = dressed(face, px(_FACE), shared)
        name = name_of([figure.sheet for figure in group], kinds, size, 8 * size, 12 * size)
        count, named = head_count(group), len(group) if name[-1].isdigit() else 1
        name += f" ×{count}" if count > named else ""
        entry = Entry(tuple(f.id for f in group), face, name, words, side_color(first.side, players), count)
        ends[ahead] = (*ends.get(ahead, ()), entry)
    return ends


@lru_cache(maxsize=16)
def end_board(listed: tuple[Entry, ...], most: int, ahead: bool, px: Scale) -> EndBoard:
    """It has an arrow at its outer end, the first so many entries in a row, and a count of the rest."""
    parts = [
        (each.figures, each.face, _lines(each.name, each.words, each.color, px)) for each in listed[:most]
    ]
    if others := tuple(number for each in listed[most:] for number in each.figures):
        count = sum(each.creatures for each in listed[most:])
        parts.append((others, pygame.Surface((0, 0)), _lines(f"+{count}", "more", MUTED, px)))
    widths = [face.width + max(line.width for line in lines) + px(_GAP) for _, face, lines in parts]
    arrow, height = glyph("right" if ahead else "left", px(44), PAPER), px(_HEIGHT)
    picture = tile((sum(widths) + arrow.width + px(8), height), INK, listed[0].color, px(18), px(4))
    inside = picture.get_rect().inflate(-px(12), 0)
    picture.blit(
        arrow, arrow.get_rect(midright=inside.midright) if ahead else arrow.get_rect(midleft=inside.midleft)
    )
    cells, x = dict[int, pygame.Rect](), px(4) if ahead else arrow.width
    for (figures, face, (name, words)), width in zip(parts, widths, strict=True):
        left = picture.blit(face, face.get_rect(midleft=(x, height // 2))).width + x
        picture.blit(name, (left, px(4)))
        picture.blit(words, words.get_rect(bottomleft=(left, height - px(8))))
        cells |= dict.fromkeys(figures, pygame.Rect(x, 0, width, height))
        x += width
    return EndBoard(picture, cells)


def _lines(name: str, words: str, color: Color, px: Scale) -> tuple[pygame.Surface, ...]:
    return lettering.text(name, px(_NAME), PAPER, True), lettering.text(words, px(_WORDS), color, True)
