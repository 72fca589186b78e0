"""The end of the chase: who got away, and how."""

from functools import lru_cache

import pygame

from chasemat.core.outcome import fate, fate_of_many, headline, quarry
from chasemat.core.phrases import counted, listed
from chasemat.core.state import Figure, State, head_count
from chasemat.mat.canvas import Canvas
from chasemat.mat.layout import Scale
from chasemat.mat.palette import BAD, INK, MUTED, PAPER, Color, side_color
from chasemat.mat.panels.card import card_slot, clear_of_figures
from chasemat.mat.shapes import glyph, tile
from chasemat.mat.text import lettering
from chasemat.mat.text.names import kind_of
from chasemat.mat.tokens.token import number_of

_MOST_FATES = 3  # sentences. Beyond that, they do not say by whom each was caught


def paint_ending(canvas: Canvas) -> None:
    """It goes where it covers no figure or label, if the GM's mat has such a place."""
    layout, px, mat = canvas.layout, canvas.px, canvas.layout.mat
    at_the_front = bool(canvas.shot.picture.card_share)
    widths = [card_slot(layout).width] if at_the_front else [px(600), card_slot(layout).width]
    shapes = [ending_picture(canvas.state, width, mat.height - px(20), px) for width in widths]
    usual = shapes[0].get_frect(center=card_slot(layout).center if at_the_front else mat.center)
    banner, place = clear_of_figures(canvas, shapes, usual) or (shapes[0], usual)
    canvas.surface.blit(banner, place.move(0, -((1 - canvas.shot.entrance) ** 3) * mat.height))


def ending_picture(state: State, width: int, tallest: int, px: Scale) -> pygame.Surface:
    length = counted(state.round, "round")
    return _banner(headline(state), *_emblem(state), _fates(state), length, (width, tallest), px)


def _emblem(state: State) -> tuple[str, Color]:
    figures, players = quarry(state), state.scenario.players
    hunters, hunted = side_color("pursuing", players), side_color("fleeing", players)
    if all(figure.how == "cold" for figure in figures):
        return "lost", hunted
    statuses = {figure.status for figure in figures}
    if len(statuses) > 1:
        return "flag", PAPER
    return {"caught": ("caught", hunters), "escaped": ("escaped", hunted)}.get(statuses.pop(), ("fight", BAD))


def _fates(state: State) -> tuple[str, ...]:
    """Those with the same fate share a sentence, so that a whole party can be read from across a room."""
    figures = quarry(state)
    in_full = len({fate(figure, state) for figure in figures}) <= _MOST_FATES
    sharing: dict[str, list[Figure]] = {}
    for figure in figures:
        sharing.setdefault(fate(figure, state) if in_full else _in_brief(figure, state), []).append(figure)
    return tuple(
        f"{_names(alike)} {end if head_count(alike) == 1 else fate_of_many(end, state)}."
        for end, alike in sharing.items()
    )


def _in_brief(figure: Figure, state: State) -> str:
    return "turns to fight" if figure.status == "fighting" else fate(figure.replace(partner=None), state)


def _names(figures: list[Figure]) -> str:
    """A kind is named once, as in "Goblin 1, 2 and 5". It is counted where numbers would not say how many."""
    kinds: dict[str, list[Figure]] = {}
    for figure in figures:
        kinds.setdefault(kind_of(figure.sheet), []).append(figure)
    names = []
    for kind, kin in kinds.items():
        numbers, count = [number_of(figure.sheet) for figure in kin], head_count(kin)
        named = count == 1 or (count == len(kin) and all(numbers))
        names += [kin[0].name, *numbers[1:]] if named else [f"{kind} ×{count}"]
    return listed(names)


@lru_cache(maxsize=6)
def _banner(
    title: str,
    symbol: str,
    color: Color,
    fates: tuple[str, ...],
    length: str,
    limit: tuple[int, int],
    px: Scale,
) -> pygame.Surface:
    width, tallest = limit
    room = width - px(48)
    large = lettering.size_to_fit(title, map(px, (68, 52, 42)), px(32), room, True)
    frame = px(150) + lettering.line_height(large)
    for size in map(px, (30, 26, lettering.SMALLEST)):
        if frame + sum(lettering.wrapped_height(sentence, size, room) for sentence in fates) <= tallest:
            break
    most = max(1, (tallest - frame) // lettering.line_height(size))
    lines = [line for sentence in fates for line in lettering.wrap(sentence, size, room)]
    lines[most - 1 :] = [" ".join(lines[most - 1 :])] * (len(lines) >= most)

    banner = tile((width, frame + len(lines) * lettering.line_height(size)), INK, color, px(24), px(5))
    y = banner.blit(glyph(symbol, px(64), color), (width // 2 - px(32), px(22))).bottom
    y = lettering.write(banner, title, large, color, True, room, midtop=(width // 2, y)).bottom + px(4)
    for line in lines:
        y = lettering.write(banner, line, size, PAPER, room=room, midtop=(width // 2, y)).bottom
    lettering.write(banner, f"after {length}", px(22), MUTED, midtop=(width // 2, y + px(10)))
    return banner
