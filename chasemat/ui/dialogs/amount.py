"""Asking for one amount, which is typed or picked."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

import pygame

from chasemat.mat.layout import grid
from chasemat.ui.dialogs.form import Form, Row
from chasemat.ui.screen import Host
from chasemat.ui.widgets.kinds import Button, Widget

_ACROSS, _ROW = 4, 70


class Amount(Form):
    """`done` gets the text, and may raise ChaseError."""

    note_lines = 1

    def __init__(
        self, app: Host, title: str, row: Row, offered: Sequence[str], done: Callable[[str], object]
    ) -> None:
        super().__init__(app, title, [row])
        self._label, self._offered, self._done = row.label, offered, done
        self._lines = ceil(len(offered) / _ACROSS)
        self.size = self.size[0], self.size[1] + self._lines * _ROW + 10

    def accept(self) -> None:
        self.read(self._label, self._done)

    def changed(self) -> Sequence[str]:
        return ()

    def contents(self) -> list[Widget]:
        px = self.app.px
        area = pygame.Rect(self.body.left, self.body.top + px(_ROW), self.body.width, px(self._lines * _ROW))
        field, confirm = super().contents()
        picks = [
            Button(cell, text, partial(self._pick, text), "chosen" if text == self.rows[0].value else "plain")
            for text, cell in zip(self._offered, grid(area, _ACROSS, self._lines, px(8)), strict=False)
        ]
        return [field, *picks, confirm]

    def _pick(self, text: str) -> None:
        self.values[self._label] = text
        self.submit()
