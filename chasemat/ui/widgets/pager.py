"""A long list, shown a page at a time."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import TypeVar

import pygame

from chasemat.ui.widgets.kinds import Button

_T = TypeVar("_T")


class Pager:
    """A list that `cycles` gives its last cell to one button, which goes round the pages."""

    def __init__(self, cycles: bool = False) -> None:
        self._cycles = cycles
        self.page, self.pages = 0, 1

    def on_page(self, items: Sequence[_T], cells: int, showing: int | None = None) -> Sequence[_T]:
        """It also counts the pages, and turns to the item at the place `showing`."""
        each = cells - 1 if self._cycles and len(items) > cells else cells
        self.pages = max(1, ceil(len(items) / each))
        self.page = min(self.page, self.pages - 1) if showing is None else showing // each
        return items[self.page * each :][:each]

    def turn(self, step: int) -> None:
        page = self.page + step
        self.page = page % self.pages if self._cycles else min(self.pages - 1, max(0, page))

    def back_and_more(self, back: pygame.Rect, on: pygame.Rect) -> list[Button]:
        return [
            Button(back, "Back", partial(self.turn, -1), glyph="left", enabled=self.page > 0),
            Button(on, "More", partial(self.turn, 1), glyph="right", enabled=self.page < self.pages - 1),
        ]

    def more(self, cell: pygame.Rect) -> list[Button]:
        """The button of a list that cycles, if it needs one."""
        label = f"More ({self.page + 1} of {self.pages})"
        return [Button(cell, label, partial(self.turn, 1), "quiet", "down")] if self.pages > 1 else []
