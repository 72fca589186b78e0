"""The sheet for a fight, which is for the GM's eyes."""

import pygame

from chasemat.core.state import State
from chasemat.mat.layout import grid
from chasemat.mat.palette import MUTED, PAPER, RAISED, side_color
from chasemat.mat.shapes import box
from chasemat.mat.text import lettering
from chasemat.play.fight import fight_text, fight_title, fighters
from chasemat.rules import rules_of
from chasemat.ui.dialogs.dialog import Dialog
from chasemat.ui.screen import Host
from chasemat.ui.widgets.kinds import Button, Widget

_ROW, _FOOT, _MOST_ROWS = 46, 80, 16
_SMALL = 20  # the size of conditions that take several lines
_WIDTHS = {
    "name": 250,
    "arrives": 400,
    "distance": 250,
    "hp": 210,
    "ac": 100,
    "fatigue": 150,
    "conditions": 420,
}


class FightSheet(Dialog):
    """A column that is empty for everybody is left out."""

    def __init__(self, app: Host, state: State) -> None:
        self._state, self.fighters = state, fighters(state)
        tiredness = rules_of(state.scenario).FATIGUE.capitalize()
        self._headings = {"name": "Who", "hp": "Hit points", "ac": "AC", "fatigue": tiredness}
        self._columns = [name for name in _WIDTHS if any(getattr(each, name) for each in self.fighters)]
        width = max(1100, sum(_WIDTHS[name] for name in self._columns))
        room = _WIDTHS["conditions"] - 40
        tallest = max(lettering.wrapped_height(each.conditions, _SMALL, room) for each in self.fighters)
        self._row = max(_ROW, tallest + 12)
        self._rows = max(1, min(_MOST_ROWS * _ROW // self._row, len(self.fighters)))
        super().__init__(app, fight_title(state), (width, _ROW + self._rows * self._row + _FOOT))

    def contents(self) -> list[Widget]:
        px = self.app.px
        foot = self.body.move_to(height=px(60), bottom=self.body.bottom)
        back, on, *_, copy = grid(foot, 5, 1, px(10))
        self.pager.on_page(self.fighters, self._rows)
        pages = self.pager.back_and_more(back, on) if self.pager.pages > 1 else []
        return [Button(copy, "Copy", self._copy, "primary", "copy"), *pages]

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, scale = self.app.px, self.body.width / sum(_WIDTHS[name] for name in self._columns)
        for place, fighter in enumerate((None, *self.pager.on_page(self.fighters, self._rows))):
            top, height = (_ROW + (place - 1) * self._row, self._row) if place else (0, _ROW)
            row = self.body.move_to(top=self.body.top + px(top), height=px(height))
            if place % 2:
                box(surface, row, RAISED, px(8))
            left = row.left + px(12)
            for name in self._columns:
                words = getattr(fighter, name) if fighter else self._headings.get(name, name.capitalize())
                color = PAPER if fighter else MUTED
                if fighter and name == "name":
                    color = side_color(fighter.figure.side, self._state.scenario.players)
                room = round(_WIDTHS[name] * scale) - px(20)
                bold, least = name == "name", px(_SMALL if name == "conditions" else 18)
                size, lines = lettering.squeezed(words, px(24), least, room, row.height, bold)
                for number, line in enumerate(lines):
                    middle = row.centery + round(
                        (number - (len(lines) - 1) / 2) * lettering.line_height(size)
                    )
                    lettering.write(surface, line, size, color, bold, room, midleft=(left, middle))
                left += room + px(20)

    def _copy(self) -> None:
        self.dismiss()
        pygame.scrap.put_text(fight_text(self._state))
        self.app.say("The sheet for the fight is on the clipboard, with the other side's numbers.")
