"""What `?` shows: the keys, and the rules in brief."""

from collections.abc import Sequence
from functools import partial
from math import ceil

import pygame

from chasemat.mat import lettering
from chasemat.mat.layout import grid
from chasemat.mat.palette import PAPER, QUARRY
from chasemat.ui.dialogs import Dialog
from chasemat.ui.keys import digit
from chasemat.ui.screen import Host
from chasemat.ui.widgets import Button, Widget

Lines = Sequence[tuple[str, str]]

_TRACK: Lines = (
    ("A round", "The fleeing move, then the pursuers. The ground slides back, and sight is rolled."),
    ("A move", "A d6 for each 3 points of movement. A space is 10 feet. A 1 still runs 2."),
    ("A 6", "A Body save: run 6 on a success, or run 3 and gain a point of fatigue."),
    ("Fatigue", "Comes off every die from the next round. Resting for a round clears it all."),
    (
        "Obstacles",
        "The leader's 1s put them ahead: one for each three on flat ground, two on some, one on many.",
    ),
    ("Stumbling", "Entering an obstacle takes a Speed save. A failure costs 3 spaces of the move."),
    (
        "Sight",
        "Lost when the terrain's roll falls short of the gap. From far behind, the pursuers may give up.",
    ),
    (
        "Even dice",
        "The quarry may hide. Each pursuer that passes rolls Notice; once all are past, it is gone.",
    ),
    ("Odd dice", "A fork. One Track roll keeps everyone on the trail; otherwise each pursuer picks a way."),
    ("Contact", "The GM's call: seize, grab (a Speed save slips it), fight, or let pass."),
)
_INCREMENTS: Lines = (
    ("Ranges", "Point-Blank, Short, Medium, Long and Extreme. Anyone past Extreme is out of the chase."),
    ("A turn", "In initiative order: a terrain check, then one action."),
    ("Terrain", "A bare d20 against DC 3 (open), 6 (close) or 9 (tight). A failure draws a card."),
    ("Cards", "A card takes the figure's action, unless it says that the figure keeps it."),
    (
        "Chase",
        "Strength against DC 15 gains an increment. Run and being faster give +2 each; the opponent's, −2.",
    ),
    ("Stunt", "The same with a skill. Close terrain gives +2 and tight +4; Notice takes that as a penalty."),
    (
        "Attacks",
        "Any other action loses an increment, unless it stops the opponent. Medium is −2 and Long −4.",
    ),
    (
        "Hide",
        "Not at Point-Blank. If no pursuer's Notice meets it the quarry is gone; otherwise it loses one.",
    ),
    ("Contact", "A gain at Point-Blank. The GM's call: seize, grab (opposed Strength), fight, or let pass."),
)


class Help(Dialog):
    def __init__(self, app: Host, rules: str, keys: Lines) -> None:
        super().__init__(app, "Help", (1640, 800))
        self._pages = {"Keys": keys, "Rules in brief": _TRACK if rules == "track" else _INCREMENTS}
        self._page = "Keys"

    def contents(self) -> list[Widget]:
        px = self.app.px
        tabs = pygame.Rect(self.body.left + px(160), self.rect.top + px(20), px(560), px(52))
        return [
            Button(
                cell,
                page,
                partial(self._turn_to, page),
                "chosen" if page == self._page else "plain",
                key=str(n),
            )
            for n, (page, cell) in enumerate(zip(self._pages, grid(tabs, 2, 1, px(10)), strict=True), 1)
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
        size, indent = (px(23), px(270)) if columns == 2 else (px(27), px(200))
        for (term, meaning), cell in zip(lines, cells, strict=False):
            lettering.write(surface, term, size, QUARRY, True, indent - px(10), midleft=cell.midleft)
            place = cell.left + indent, cell.centery
            lettering.write(surface, meaning, size, PAPER, room=cell.width - indent, midleft=place)

    def handle(self, event: pygame.Event) -> None:
        if (number := digit(event)) in (1, 2):
            self._turn_to(list(self._pages)[(number or 1) - 1])
        elif asks_for_help(event):
            self.dismiss()
        else:
            super().handle(event)

    def _turn_to(self, page: str) -> None:
        self._page = page


def asks_for_help(event: pygame.Event) -> bool:
    return event.type == pygame.KEYDOWN and (event.key == pygame.K_F1 or event.unicode == "?")


def open_help(app: Host, rules: str, keys: Lines) -> None:
    app.open_dialog(Help(app, rules, keys))
