"""The panel for a roll of which only the total counts, such as damage."""

import pygame

from chasemat.core.effects import MOST_DAMAGE
from chasemat.core.prompts import Roll, called
from chasemat.play.commands import Reply
from chasemat.ui.screens.chase.dice_entry import DiceEntry
from chasemat.ui.screens.chase.live import LiveChase
from chasemat.ui.widgets.kinds import Widget


class TotalEntry(DiceEntry):
    def __init__(self, chase: LiveChase, roll: Roll) -> None:
        super().__init__(chase, roll)
        self._by_pips = False

    def _face_buttons(self, keys: pygame.Rect) -> list[Widget]:
        return self._keypad(keys)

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
