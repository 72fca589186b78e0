"""The odds of being caught, as bars."""

from collections.abc import Sequence
from math import ceil

import pygame

from chasemat.mat.layout import Scale, grid
from chasemat.mat.palette import BAD, GOOD, LINE, MUTED, NIGHT, PANEL, PAPER, mix
from chasemat.mat.shapes import box
from chasemat.mat.text import lettering
from chasemat.play.table_view import Chance, Chances

_LINE = 27  # the height of the heading, and of each row
_ROWS = 3


def odds_height(quarries: int) -> int:
    """At 1080p."""
    return _LINE * (1 + _rows(quarries))


def _rows(quarries: int) -> int:
    return max(1, quarries) if quarries <= _ROWS else min(_ROWS, ceil(quarries / 2))


def paint_odds(surface: pygame.Surface, area: pygame.Rect, chances: Chances | None, px: Scale) -> None:
    surface.fill(NIGHT, area)
    if not (chances and chances.quarries):
        box(surface, area.move_to(top=area.bottom - px(18), height=px(16)), PANEL, px(8))
        lettering.write(surface, "Working out the odds…", px(22), MUTED, topleft=area.topleft)
    elif len(chances.quarries) == 1:
        _paint_one(surface, area, chances.quarries[0], bool(chances.rough), px)
    else:
        _paint_each(surface, area, chances, px)


def _paint_one(surface: pygame.Surface, area: pygame.Rect, chance: Chance, rough: bool, px: Scale) -> None:
    caught, escaped, _ = chance.words
    lettering.write(surface, f"Caught {caught}", px(22 if rough else 24), BAD, True, topleft=area.topleft)
    lettering.write(
        surface, f"Escapes {escaped}", px(22 if rough else 24), GOOD, True, topright=area.topright
    )
    bar = pygame.Rect(area.left, area.bottom - px(18), area.width, px(16))
    if rough:
        bar.width -= lettering.write(
            surface, "rough", px(22), MUTED, midright=bar.move(0, -px(3)).midright
        ).width + px(8)
    box(surface, bar, LINE, px(8))
    left, right = (max(0, round(bar.width * share) - px(2)) for share in (chance.caught, chance.escaped))
    box(surface, bar.move_to(width=left), BAD, px(8))
    box(surface, bar.move_to(left=bar.right - right, width=right), GOOD, px(8))


def _paint_each(surface: pygame.Surface, area: pygame.Rect, chances: Chances, px: Scale) -> None:
    heading = f"Caught (rough, from {chances.rough})" if chances.rough else "Chance of being caught"
    lettering.write(surface, heading, px(22), MUTED, room=area.width, midleft=(area.left, area.top + px(12)))
    lines = odds_lines(chances.quarries)
    below = area.move_to(top=area.top + px(_LINE), height=area.height - px(_LINE))
    cells = grid(below, 1 if len(lines) <= _ROWS else 2, _rows(len(lines)), px(3))
    for (name, words, share), cell in zip(lines, cells, strict=False):
        box(surface, cell, PANEL, px(6))
        box(surface, cell.move_to(width=round(cell.width * share)), mix(BAD, NIGHT, 0.6), px(6))
        cell.inflate_ip(-px(12), 0)
        number = lettering.write(surface, words, px(22), PAPER, True, midright=cell.midright)
        lettering.write(
            surface, name, px(22), PAPER, room=number.left - cell.left - px(4), midleft=cell.midleft
        )


def odds_lines(quarries: Sequence[Chance]) -> list[tuple[str, str, float]]:
    """Each name and its chance of being caught. Of a crowd, those in most danger, then the rest as one."""
    if len(quarries) <= 2 * _ROWS:
        return [(each.name, each.words[0], each.caught) for each in quarries]
    ranked = sorted(quarries, key=lambda each: -each.caught)
    named, rest = ranked[: 2 * _ROWS - 1], ranked[2 * _ROWS - 1 :]
    return [*odds_lines(named), (f"+{len(rest)}", f"to {rest[0].words[0].strip('<>')}", rest[0].caught)]
