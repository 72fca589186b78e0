"""Words that float over everything: a passing notice, and the tip under a resting pointer."""

import pygame

from chasemat.mat import lettering
from chasemat.mat.layout import Scale
from chasemat.mat.palette import INK, LINE, PAPER, SIGHT, Color
from chasemat.mat.shapes import framed


def reading_time(words: str) -> float:
    return 2.5 + len(words) / 18


def paint_notice(surface: pygame.Surface, words: str, px: Scale) -> None:
    _bubble(surface, words, px, px(1200), SIGHT, midtop=(surface.width // 2, px(108)))


def paint_tip(surface: pygame.Surface, words: str, px: Scale, point: tuple[int, int]) -> None:
    _bubble(surface, words, px, px(620), LINE, midbottom=(point[0], point[1] - px(28)))


def _bubble(
    surface: pygame.Surface, words: str, px: Scale, room: int, edge: Color, **anchor: tuple[int, int]
) -> None:
    size = px(22)
    lines = [line for part in words.splitlines() for line in lettering.wrap(part, size, room)]
    rect = pygame.Rect(
        0, 0, max(lettering.width(line, size) for line in lines), len(lines) * lettering.line_height(size)
    )
    rect = rect.inflate(px(32), px(20)).move_to(**anchor).clamp(surface.get_rect())
    framed(surface, rect, INK, edge, px(12), px(2))
    y = rect.top + px(10)
    for line in lines:
        y = lettering.write(surface, line, size, PAPER, topleft=(rect.left + px(16), y)).bottom
