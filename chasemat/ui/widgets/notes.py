"""Words that float over everything: a passing notice, and the tip under a resting pointer."""

from collections.abc import Callable

import pygame

from chasemat.mat.layout import Scale
from chasemat.mat.palette import INK, LINE, PAPER, SIGHT, Color
from chasemat.mat.shapes import framed
from chasemat.mat.text import lettering

_TIP_AFTER = 0.45  # seconds of a resting pointer


class Notes:
    def __init__(self) -> None:
        self.notice = self.tip = ""
        self._notice_until = 0.0
        self._tip_at: float | None = None
        self._pointer = (0, 0)

    def say(self, words: str, now: float) -> None:
        self.notice, self._notice_until = words, now + 2.5 + len(words) / 18  # time to read it

    def point(self, pointer: tuple[int, int], now: float) -> None:
        self.tip, self._pointer, self._tip_at = "", pointer, now + _TIP_AFTER

    def drop_tip(self) -> None:
        self.tip, self._tip_at = "", None

    def tick(self, now: float, tip_at: Callable[[tuple[int, int]], str]) -> bool:
        """Returns whether one has come or gone."""
        shown = self.notice, self.tip
        if self._tip_at is not None and now >= self._tip_at:
            self.tip, self._tip_at = tip_at(self._pointer), None
        if now >= self._notice_until:
            self.notice = ""
        return shown != (self.notice, self.tip)

    def paint(self, surface: pygame.Surface, px: Scale) -> None:
        if self.notice:
            _bubble(
                surface, self.notice, px, px(1200), SIGHT, midtop=(surface.width // 2, px(4))
            )  # over the header
        if self.tip:
            x, y = self._pointer
            _bubble(surface, self.tip, px, px(620), LINE, midbottom=(x, y - px(28)))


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
