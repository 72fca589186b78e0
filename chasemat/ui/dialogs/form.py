"""A dialog of labelled fields and choices, which stays open until what was typed can be used."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple, TypeVar

import pygame

from chasemat.core.errors import ChaseError
from chasemat.mat.layout import grid
from chasemat.mat.palette import BAD, GOOD, MUTED, QUARRY, Color
from chasemat.mat.shapes import glyph
from chasemat.mat.text import lettering
from chasemat.ui.dialogs.dialog import Dialog, Pick, Picker
from chasemat.ui.screen import Host
from chasemat.ui.widgets.kinds import Button, Field, Widget

_T = TypeVar("_T")
_ROW, _FOOT, _LINE = 66, 80, 30
_ACROSS, _PICK_ROW = 4, 70  # for the amounts that are offered
_SIDE_BY_SIDE = 3  # more options than this open a picker


class Row(NamedTuple):
    label: str  # also its key in `values`
    value: str
    options: Sequence[str] = ()  # none for a text field


class Form(Dialog):
    """Subclasses give `accept`, which raises ChaseError to refuse."""

    note_lines = 2  # the lines under the rows, for a problem, a warning or the hint
    label_width = 230

    def __init__(self, app: Host, title: str, rows: Sequence[Row], confirm: str = "Done") -> None:
        self.rows, self._confirm = rows, confirm
        self.values = {row.label: row.value for row in rows}
        self._as_opened = dict(self.values)
        self.problem = ""
        self.ticked: set[str] = set()  # the labels of fields that were filled in for the user
        self._last_typed = ""
        self._columns = 1 if len(rows) <= 6 else 2
        self._down = ceil(len(rows) / self._columns)
        self.first_focus = None if rows[0].options else 0
        super().__init__(
            app, title, (760 * self._columns, self._down * _ROW + _FOOT + self.note_lines * _LINE)
        )

    def accept(self) -> None:
        raise NotImplementedError

    def hint(self) -> str:
        """Shown under the rows while there is no problem."""
        return ""

    def warnings(self) -> Mapping[str, str]:
        """Each warning marks the field with its label, and one is shown under the rows. None refuses."""
        return {}

    def extras(self) -> Sequence[Pick]:
        """More buttons, beside the one that confirms."""
        return ()

    def read(self, label: str, convert: Callable[[str], _T]) -> _T:
        try:
            return convert(self.values[label])
        except ChaseError as problem:
            raise ChaseError(f"{label}: {problem}") from None

    def chosen(self, label: str, meanings: Mapping[str, _T]) -> _T:
        return meanings[self.values[label]]

    def submit(self) -> None:
        try:
            self.accept()
        except ChaseError as problem:
            self.problem = str(problem)
        else:
            self.dismiss()

    def changed(self) -> Sequence[str]:
        return [label for label, value in self.values.items() if value != self._as_opened.get(label)]

    def contents(self) -> list[Widget]:
        px = self.app.px
        widgets = [widget for row, cell in self._cells() for widget in self._inputs(row, cell)]
        foot = pygame.Rect(self.body.left, self.body.bottom - px(60), self.body.width, px(60))
        *cells, last = grid(foot, max(3 * self._columns, len(self.extras()) + 1), 1, px(10))
        extras = zip(self.extras(), cells, strict=False)
        widgets += [Button(cell, pick.label, pick.action, glyph=pick.glyph) for pick, cell in extras]
        return [*widgets, Button(last, self._confirm, self.submit, "primary", "tick")]

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, warnings = self.app.px, self.warnings()
        for label, area in self._labels():
            mark, color = "", MUTED
            if self.problem.startswith(f"{label}: "):
                mark, color = "cross", BAD
            elif label in warnings:
                mark, color = "warning", QUARRY
            elif label in self.ticked:
                mark, color = "tick", GOOD
            room = area.width - (px(28) if mark else 0)
            words = lettering.write(
                surface, self._caption(label), px(22), color, room=room, midleft=area.midleft
            )
            if mark:
                surface.blit(glyph(mark, px(22), color), (words.right + px(6), area.centery - px(11)))
        note, color = self.note()
        height = self.note_lines * _LINE
        area = self.body.move_to(top=self.body.bottom - px(_FOOT + height - 4), height=px(height + 4))
        lettering.write_wrapped(surface, note, px(22), area, color)

    def note(self) -> tuple[str, Color]:
        """What stands under the rows."""
        if self.problem:
            return self.problem, BAD
        if warnings := self.warnings():
            label = self._last_typed if self._last_typed in warnings else next(iter(warnings))
            return f"{label}: {warnings[label]}", QUARRY
        return self.hint(), MUTED

    def tip(self, point: tuple[int, int]) -> str:
        label = next((label for label, area in self._labels() if area.collidepoint(point)), "")
        return self.warnings().get(label, "")

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.submit()
        else:
            super().handle(event)

    def _cells(self) -> list[tuple[Row, pygame.Rect]]:
        px = self.app.px
        columns = grid(self.body.move_to(height=px(self._down * _ROW - 12)), self._columns, 1, px(40))
        cells = [cell for column in columns for cell in grid(column, 1, self._down, px(12))]
        return list(zip(self.rows, cells, strict=False))

    def _labels(self) -> list[tuple[str, pygame.Rect]]:
        return [
            (row.label, cell.move_to(width=self.app.px(self.label_width - 6))) for row, cell in self._cells()
        ]

    def _caption(self, label: str) -> str:
        return label

    def _inputs(self, row: Row, cell: pygame.Rect) -> list[Widget]:
        px, value = self.app.px, self.values[row.label]
        rect = cell.move_to(width=cell.width - px(self.label_width), right=cell.right)
        put = partial(self._put, row.label)
        if not row.options:
            return [Field(rect, row.label, value, put, self.submit)]
        picks = [
            Pick(option.capitalize(), partial(put, option), chosen=option == value) for option in row.options
        ]
        if len(picks) > _SIDE_BY_SIDE:
            choose = partial(self.app.open_dialog, Picker(self.app, row.label, picks))
            return [Button(rect, value.capitalize(), choose, glyph="down")]
        parts = zip(picks, grid(rect, len(picks), 1, px(6)), strict=True)
        return [
            Button(part, pick.label, pick.action, "chosen" if pick.chosen else "plain")
            for pick, part in parts
        ]

    def _put(self, label: str, value: str) -> None:
        self.values[label], self.problem = value, ""
        self._last_typed = label
        self.ticked.discard(label)


YES_NO = {"yes": True, "no": False}


def yes_no(label: str, value: bool) -> Row:
    return Row(label, "yes" if value else "no", tuple(YES_NO))


class Amount(Form):
    """It asks for one amount, which is typed or picked. `done` gets the text, and may raise ChaseError."""

    note_lines = 1

    def __init__(
        self, app: Host, title: str, row: Row, offered: Sequence[str], done: Callable[[str], object]
    ) -> None:
        super().__init__(app, title, [row])
        self._label, self._offered, self._done = row.label, offered, done
        self._lines = ceil(len(offered) / _ACROSS)
        self.size = self.size[0], self.size[1] + self._lines * _PICK_ROW + 10

    def accept(self) -> None:
        self.read(self._label, self._done)

    def changed(self) -> Sequence[str]:
        return ()

    def contents(self) -> list[Widget]:
        px = self.app.px
        area = pygame.Rect(
            self.body.left, self.body.top + px(_PICK_ROW), self.body.width, px(self._lines * _PICK_ROW)
        )
        field, confirm = super().contents()
        picks = [
            Button(cell, text, partial(self._pick, text), "chosen" if text == self.rows[0].value else "plain")
            for text, cell in zip(self._offered, grid(area, _ACROSS, self._lines, px(8)), strict=False)
        ]
        return [field, *picks, confirm]

    def _pick(self, text: str) -> None:
        self.values[self._label] = text
        self.submit()
