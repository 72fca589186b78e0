"""The panel for a roll of which only the total counts, such as damage."""

from functools import partial

import pygame

from chasemat.core.effects import MOST_DAMAGE
from chasemat.core.prompts import Roll, called
from chasemat.mat.layout import grid
from chasemat.play.commands import Reply
from chasemat.ui.screens.chase.dice_entry import DiceEntry
from chasemat.ui.screens.chase.live import LiveChase
from chasemat.ui.widgets.kinds import Button, Widget


class TotalEntry(DiceEntry):
    def __init__(self, chase: LiveChase, roll: Roll) -> None:
        super().__init__(chase, roll)
        self._by_pips = False

    def _face_buttons(self, keys: pygame.Rect) -> list[Widget]:
        *cells, rub, done = grid(keys, 6, 2, self._chase.app.px(6))
        return [
            *(Button(cell, str(n), partial(self._touch, n), size=26) for n, cell in enumerate(cells)),
            Button(rub, "", self._rub_out, glyph="left", tip="Take one back (Backspace)", size=32),
            Button(done, "Enter", self._confirm, enabled=bool(self._typed)),
        ]

    def _hint(self) -> str:
        return "Type the total, then Enter"

    def _slip(self) -> str:
        numbers = self._faces
        if len(numbers) > 1:
            return "A total is one number."
        return f"No total comes to {numbers[0]}." if numbers and numbers[0] > MOST_DAMAGE else ""

    def _confirm(self) -> None:
        if self._faces and not self._refuse_slip():
            self._chase.send(Reply(called(self._faces[0])))
