"""What `?` shows: the keys, and the rules in brief."""

from collections.abc import Sequence
from functools import partial
from math import ceil

import pygame

from chasemat.core.scenario import Scenario
from chasemat.mat.layout import grid
from chasemat.mat.palette import PAPER, QUARRY
from chasemat.mat.text import lettering
from chasemat.rules import rules_of
from chasemat.ui.dialogs.dialog import Dialog
from chasemat.ui.screen import Host
from chasemat.ui.widgets.keys import key_name
from chasemat.ui.widgets.kinds import Button, Widget, lit

Lines = Sequence[tuple[str, str]]

_DEEDS: Lines = (
    ("A deed", "Click a figure, or Deed. It can drop something, shoot, cast, carry a friend or stand."),
    ("Targets", "The nearest are suggested. Click others or drag across them, on the mat or in the list."),
    ("Hit or miss", "Click the result and type the damage if the table has rolled. Or have it rolled."),
    ("Its cost", "Its next turn pays, unless you waive that. At its dice prompt, that is this turn."),
    ("Again", "The last few deeds are in each menu. Drag across new targets, and click one to repeat it."),
    ("Conditions", "They count down on the token. To end one early, or a hold, click the figure."),
    ("Crowds", "Shift-click, or drag a box. Drag one and all move, and their menu is for them all."),
    ("Stacks", "Rest the pointer on one to read its names. Click it, or pick a name under Deed."),
    ("Packs", "One token with one roll. Click it to split members off, or to strike them out."),
    ("The clock", "When its last round is over, the quarry has escaped or is caught."),
    ("Call it", "This shows on the toolbar when the odds leave next to no doubt."),
)


class Help(Dialog):
    def __init__(self, app: Host, scenario: Scenario, keys: Lines) -> None:
        super().__init__(app, "Help", (1640, 800))
        self._pages = {"Keys": keys, "Rules in brief": rules_of(scenario).BRIEF, "Deeds and crowds": _DEEDS}
        self._page = "Keys"

    def contents(self) -> list[Widget]:
        px = self.app.px
        tabs = pygame.Rect(self.body.left + px(160), self.rect.top + px(20), px(900), px(52))
        cells = grid(tabs, len(self._pages), 1, px(10))
        return [
            Button(cells[n], page, partial(self._turn_to, page), lit(page == self._page), key=str(n + 1))
            for n, page in enumerate(self._pages)
        ]

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, lines = self.app.px, self._pages[self._page]
        columns = 2 if self._page == "Keys" else 1
        area = self.body.inflate(0, -px(20))
        area.height = min(area.height, ceil(len(lines) / columns) * px(76))
        cells = [
            cell
            for part in grid(area, columns, 1, px(40))
            for cell in grid(part, 1, ceil(len(lines) / columns), 0)
        ]
        size = px(23 if columns == 2 else 27)
        indent = max(lettering.width(term, size, True) for term, _ in lines) + px(28)
        for (term, meaning), cell in zip(lines, cells, strict=False):
            lettering.write(surface, term, size, QUARRY, True, midleft=cell.midleft)
            room = cell.width - indent
            height = min(cell.height, lettering.wrapped_height(meaning, size, room))
            beside = pygame.Rect(cell.left + indent, cell.centery - height // 2, room, height)
            lettering.write_wrapped(surface, meaning, size, beside, PAPER)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and key_name(event) in ("?", "F1"):
            self.dismiss()
        else:
            super().handle(event)

    def _turn_to(self, page: str) -> None:
        self._page = page


def open_help(app: Host, scenario: Scenario, keys: Lines) -> None:
    app.open_dialog(Help(app, scenario, keys))
