"""A dialog of labelled fields and choices, which stays open until what was typed can be used.

Every form is read as a file is: its texts become `Fields`, whose errors begin with the label of their row.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import chain
from math import ceil
from typing import TypeVar

import pygame

from chasemat.core.errors import ChaseError
from chasemat.core.frozen import Frozen
from chasemat.core.phrases import capital
from chasemat.files.scenario.parts import fields_of
from chasemat.files.yaml.nodes import Fields
from chasemat.mat.layout import grid
from chasemat.mat.palette import BAD, GOOD, MUTED, QUARRY, Color
from chasemat.mat.shapes import glyph
from chasemat.mat.text import lettering
from chasemat.ui.dialogs.dialog import Dialog, Pick, ask
from chasemat.ui.screen import Host
from chasemat.ui.widgets.kinds import Button, Field, Widget, lit

_T = TypeVar("_T")
_ROW, _FOOT, _LINE = 66, 80, 30
_ACROSS, _PICK_ROW = 4, 70  # for the amounts that are offered
_TAB = 150
_SIDE_BY_SIDE = 3  # more options than this open a picker


YES_NO = {"yes": "yes", "no": "no"}


class Row(Frozen):
    """One key's place in a form."""

    name: str
    label: str  # also its key in the form's `values`
    options: Mapping[str, str] = {}  # the text that each word stands for; none for a text field

    def shown(self, text: str) -> str:
        if not self.options:
            return text
        words = {meaning: word for word, meaning in self.options.items()}
        return words.get(text) or words.get("") or next(iter(self.options))


def words(*each: str) -> dict[str, str]:
    """Options that stand for themselves."""
    return {word: word for word in each}


def _shown(option: str) -> str:
    return option if re.match("d[0-9]", option) else capital(option)


def read_labelled(label: str, text: str, convert: Callable[[str], _T]) -> _T:
    """A refusal begins with the label, by which a form marks the field."""
    try:
        return convert(text)
    except ChaseError as problem:
        raise ChaseError(f"{label}: {problem}") from None


class Form(Dialog):
    """Subclasses give `accept`, which calls `fields` or `read`, and raises ChaseError to refuse."""

    note_lines = 2  # the lines under the rows, for a problem, a warning or the hint
    label_width = 230

    def __init__(
        self,
        app: Host,
        title: str,
        rows: Sequence[Row],
        texts: Mapping[str, str],
        confirm: str = "Done",
        apart: Sequence[Row] = (),  # rows that a subclass lays out
    ) -> None:
        self._pages = {name: page for name, page in self.pages(rows).items() if page}
        self._page = next(iter(self._pages))
        self._all_rows, self._confirm = [*rows, *apart], confirm
        self._all_rows += [row for row in chain(*self._pages.values()) if row not in rows]
        longest = max(map(len, self._pages.values()))
        self.values = {row.label: row.shown(texts.get(row.name, "")) for row in self._all_rows}
        self._as_opened = dict(self.values)
        self.problem = ""
        self.ticked: set[str] = set()  # the labels of fields that were filled in for the user
        self._last_typed = ""
        self._columns = 1 if longest <= 6 else 2
        self._down = ceil(longest / self._columns)
        self.first_focus = None if rows[0].options else 0
        super().__init__(
            app, title, (760 * self._columns, self._down * _ROW + _FOOT + self.note_lines * _LINE)
        )

    @property
    def rows(self) -> Sequence[Row]:
        """Those on show."""
        return self._pages[self._page]

    def pages(self, rows: Sequence[Row]) -> dict[str, Sequence[Row]]:
        """The rows, by the name of their tab. The first holds all that a newcomer needs."""
        return {"": rows}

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

    def takes(self, label: str, pasted: str) -> bool:
        """Whether the form has made its own use of what was pasted into this field."""
        return False

    def texts(self) -> dict[str, str]:
        """The text of each row, by its name."""
        shown = ((row, self.values[row.label]) for row in self._all_rows)
        return {row.name: row.options.get(value, value) for row, value in shown}

    def label_of(self, name: str) -> str:
        return next((row.label for row in self._all_rows if row.name == name), name)

    def fields(self) -> Fields:
        return fields_of(self.texts(), self.label_of)

    def read(self, name: str, convert: Callable[[str], _T]) -> _T:
        """One row by itself. `convert` judges even a blank."""
        row = next(row for row in self._all_rows if row.name == name)
        value = self.values[row.label]
        return read_labelled(row.label, row.options.get(value, value), convert)

    def leniently(self, read: Callable[[], _T]) -> _T:
        """What `read` gives if each field that it refuses counts as unchanged."""
        typed, self.values = self.values, dict(self.values)
        try:
            while True:
                try:
                    return read()
                except ChaseError as problem:
                    label = str(problem).partition(": ")[0]
                    if self.values.get(label) == self._as_opened.get(label):
                        raise
                    self.values[label] = self._as_opened[label]
        finally:
            self.values = typed

    def submit(self) -> None:
        try:
            self.accept()
        except ChaseError as problem:
            self.problem = str(problem)
            for name, page in self._pages.items():
                if any(self.problem.startswith(f"{row.label}: ") for row in page):
                    self._turn_to(name)
        else:
            self.dismiss()

    def changed(self) -> Sequence[str]:
        return [label for label, value in self.values.items() if value != self._as_opened.get(label)]

    def contents(self) -> list[Widget]:
        px = self.app.px
        widgets = [widget for row, cell in self._cells() for widget in self._inputs(row, cell)]
        foot = pygame.Rect(self.body.left, self.body.bottom - px(60), self.body.width, px(60))
        *cells, last = grid(foot, max(3 * self._columns, len(self.extras()) + 1), 1, px(10))
        widgets += [pick.button(cell) for pick, cell in zip(self.extras(), cells, strict=False)]
        return [*widgets, Button(last, self._confirm, self.submit, "primary", "tick")]

    def widgets(self) -> list[Widget]:
        *widgets, cross = super().widgets()
        if len(self._pages) > 1:
            px = self.app.px
            area = cross.rect.move_to(width=px(_TAB * len(self._pages)), right=cross.rect.left - px(16))
            for name, cell in zip(self._pages, grid(area, len(self._pages), 1, px(6)), strict=True):
                widgets.append(Button(cell, name, partial(self._turn_to, name), lit(name == self._page)))
        return [*widgets, cross]

    def _turn_to(self, page: str) -> None:
        if page != self._page:
            self._page = page
            self.app.controls.focus(None)

    def _title_room(self) -> int:
        return super()._title_room() - (
            self.app.px(_TAB * len(self._pages) + 16) if len(self._pages) > 1 else 0
        )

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
            size, lines = lettering.squeezed(self._caption(label), px(22), px(18), room, area.height + px(8))
            top, right = area.centery - len(lines) * lettering.line_height(size) // 2, area.left
            for line in lines:
                written = lettering.write(surface, line, size, color, topleft=(area.left, top))
                top, right = written.bottom, max(right, written.right)
            if mark:
                surface.blit(glyph(mark, px(22), color), (right + px(6), area.centery - px(11)))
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

    def enter(self) -> None:
        self.submit()

    def _cells(self) -> list[tuple[Row, pygame.Rect]]:
        px = self.app.px
        columns, used = grid(self._rows_area, self._columns, 1, px(40)), ceil(len(self.rows) / self._columns)
        cells = [cell for column in columns for cell in grid(column, 1, self._down, px(12))[:used]]
        return list(zip(self.rows, cells, strict=False))

    @property
    def _rows_area(self) -> pygame.Rect:
        return self.body.move_to(height=self.app.px(self._down * _ROW - 12))

    def _labels(self) -> list[tuple[str, pygame.Rect]]:
        return [
            (row.label, cell.move_to(width=self.app.px(self.label_width - 6))) for row, cell in self._cells()
        ]

    def _caption(self, label: str) -> str:
        return label

    def _field(self, rect: pygame.Rect, label: str) -> Field:
        put, takes = partial(self._put, label), partial(self.takes, label)
        return Field(rect, label, self.values[label], put, self.submit, takes)

    def _inputs(self, row: Row, cell: pygame.Rect) -> list[Widget]:
        px, value = self.app.px, self.values[row.label]
        rect = cell.move_to(width=cell.width - px(self.label_width), right=cell.right)
        put = partial(self._put, row.label)
        if not row.options:
            return [self._field(rect, row.label)]
        picks = [Pick(_shown(option), partial(put, option), chosen=option == value) for option in row.options]
        if len(picks) > _SIDE_BY_SIDE:
            choose = partial(ask, self.app, row.label, picks)
            return [Button(rect, _shown(value), choose, glyph="down")]
        return [pick.button(part) for pick, part in zip(picks, grid(rect, len(picks), 1, px(6)), strict=True)]

    def _put(self, label: str, value: str) -> None:
        self.values[label], self.problem = value, ""
        self._last_typed = label
        self.ticked.discard(label)


class Amount(Form):
    """It asks for one amount, which is typed or picked. `done` gets the text, and may raise ChaseError."""

    note_lines = 1

    def __init__(
        self,
        app: Host,
        title: str,
        label: str,
        text: str,
        offered: Sequence[str],
        done: Callable[[str], object],
    ) -> None:
        super().__init__(app, title, [Row("amount", label)], {"amount": text})
        self._label, self._text, self._offered, self._done = label, text, offered, done
        self._lines = ceil(len(offered) / _ACROSS)
        self.size = self.size[0], self.size[1] + self._lines * _PICK_ROW + 10

    def accept(self) -> None:
        self.read("amount", self._done)

    def changed(self) -> Sequence[str]:
        return ()

    def contents(self) -> list[Widget]:
        px = self.app.px
        area = self.body.move_to(top=self.body.top + px(_PICK_ROW), height=px(self._lines * _PICK_ROW))
        field, confirm = super().contents()
        picks = [
            Button(cell, text, partial(self._pick, text), lit(text == self._text))
            for text, cell in zip(self._offered, grid(area, _ACROSS, self._lines, px(8)), strict=False)
        ]
        return [field, *picks, confirm]

    def _pick(self, text: str) -> None:
        self.values[self._label] = text
        self.submit()
