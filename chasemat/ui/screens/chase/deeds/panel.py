"""The parts that the deeds' panels share: a frame and a dial."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from chasemat.core.scenario import Players
from chasemat.core.state import Figure
from chasemat.mat.layout import Layout, Scale, grid
from chasemat.mat.palette import NIGHT, PAPER
from chasemat.mat.shapes import box
from chasemat.mat.text import lettering
from chasemat.ui.screens.chase.decision import TITLE, paint_panel
from chasemat.ui.widgets.kinds import Button, Widget

_ROW, _GAP = 55, 8


class Frame:
    """It stands over the tray as far as `right`, and grows upwards for more than three rows."""

    def __init__(self, layout: Layout, right: int, rows: int = 3) -> None:
        self.px = px = layout.px
        self._layout = layout
        height = max(layout.side.height, px(TITLE + 14 + rows * (_ROW + _GAP) - _GAP - 1))
        self.rect = pygame.Rect(
            layout.tray.left, layout.side.bottom - height, right - layout.tray.left, height
        )
        self.inside = self.rect.inflate(-px(28), 0).move_to(
            top=self.rect.top + px(TITLE), height=height - px(TITLE + 14)
        )
        self.rows = self.split(self.inside, 1, max(3, rows))
        self._title_ends = self.inside.right

    def split(self, area: pygame.Rect, columns: int, rows: int = 1) -> list[pygame.Rect]:
        return grid(area, columns, rows, self.px(_GAP))

    def corner(self, width: int) -> pygame.Rect:
        """The next place for a button on the title's line, from the right."""
        px = self.px
        rect = pygame.Rect(self._title_ends - px(width), self.rect.top + px(10), px(width), px(48))
        self._title_ends = rect.left - px(_GAP)
        return rect

    def paint(
        self, surface: pygame.Surface, figure: Figure | None, title: str, hint: str, players: Players
    ) -> None:
        paint_panel(
            surface,
            self._layout,
            self.rect,
            PAPER,
            figure,
            title,
            hint,
            self._title_ends - self.px(8),
            players,
        )


class Dial(NamedTuple):
    """A number with a button on each side."""

    rect: pygame.Rect
    words: str
    turn: Callable[[int], object]  # it is given 1 or -1

    def widgets(self, px: Scale) -> list[Widget]:
        less = self.rect.move_to(width=px(44))
        more = less.move_to(right=self.rect.right)
        return [
            Button(less, "", partial(self.turn, -1), glyph="minus", tip=f"Less: {self.words}"),
            Button(more, "", partial(self.turn, 1), glyph="plus", tip=f"More: {self.words}"),
        ]

    def paint(self, surface: pygame.Surface, px: Scale) -> None:
        cell = self.rect
        box(surface, cell, NIGHT, px(10))
        room = cell.width - px(92)
        size = lettering.size_to_fit(self.words, range(px(22), px(15), -1), px(15), room, True)
        lettering.write(surface, self.words, size, PAPER, True, room, center=cell.center)
