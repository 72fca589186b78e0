"""The one line that is read aloud."""

from functools import lru_cache

import pygame

from chasemat.mat.layout import Scale
from chasemat.mat.palette import NIGHT, PAPER
from chasemat.mat.text import lettering

_MOST_LINES = 3


@lru_cache(maxsize=4)
def caption_picture(words: str, width: int, px: Scale, height: int = 0) -> pygame.Surface:
    """Centred on a bar of at least this height. Long words are set smaller, and then make the bar taller."""
    room = width - px(48)
    for size in map(px, (72, 62, 54, 48, 42, 38)):
        lines = lettering.wrap(words, size, room, True)
        if len(lines) * lettering.line_height(size) <= (height or px(74)):
            break
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = [" ".join(lines[_MOST_LINES - 1 :])]
    needed = len(lines) * lettering.line_height(size)
    bar = pygame.Surface((max(1, width), max(height, needed + px(4))), 0, 32)
    bar.fill(NIGHT)
    y = (bar.height - needed) // 2
    for line in lines:
        y = lettering.write(bar, line, size, PAPER, True, room, midtop=(width // 2, y)).bottom
    return bar
