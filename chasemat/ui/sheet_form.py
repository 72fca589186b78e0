"""The form that edits a figure's sheet, with its token and dice shown as they change."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from chasemat.core.errors import ChaseError
from chasemat.core.reading import movement, values
from chasemat.core.scenario import Sheet
from chasemat.files import bundled
from chasemat.files.figure_keys import figure_keys
from chasemat.files.figure_numbers import with_abilities
from chasemat.files.keyed import Game, Shared, is_used
from chasemat.files.picture_kinds import PICTURES
from chasemat.files.portraits import read_portrait
from chasemat.mat import lettering
from chasemat.mat.layout import grid
from chasemat.mat.palette import BAD, MUTED, NIGHT
from chasemat.mat.shapes import box, die
from chasemat.mat.tokens import token
from chasemat.ui.dialogs import Pick, Picker
from chasemat.ui.file_dialog import choose_file
from chasemat.ui.form import Form, Row
from chasemat.ui.screen import Host
from chasemat.ui.widgets import Button, Field, Widget

_PREVIEW = 140
_MOST_FATIGUE = 999
_MOST_DICE_SHOWN = 16
_COLORS = (
    *("crimson", "coral", "gold", "lime", "green", "turquoise"),
    *("blue", "violet", "pink", "tan", "silver"),
)


def _row(key: Shared[Any], sheet: Sheet) -> Row:
    value = sheet[key]
    if key.choices:
        word = next(word for word, meaning in key.choices.items() if meaning == value)
        return Row(key.label, word, tuple(key.choices))
    return Row(key.label, "" if value is None else key.write(value))


def _value(key: Shared[Any], text: str) -> Any:
    if key.choices:
        return key.choices[text]
    if key.default is None and text.strip().lower() in ("", "none", *key.blank):
        return None
    return key.read(text)


class SheetForm(Form):
    """`done` gets the sheet and the fatigue, and may raise ChaseError. An extra closes the form after it."""

    def __init__(
        self,
        app: Host,
        sheet: Sheet,
        save_dc: int | None,
        rules: str,
        done: Callable[[Sheet, int], object],
        fatigue: int | None = None,
        extras: Sequence[Pick] = (),
    ) -> None:
        game = Game(rules, save_dc)
        self._sheet, self._rules = sheet, game.keys
        self._done, self._extras = done, extras
        self._keys = [key for key in figure_keys(game) if key.label and is_used(key, game.keys)]
        rows = [_row(key, sheet) for key in self._keys]
        if fatigue is not None:
            rows.append(Row("Fatigue", str(fatigue)))
        super().__init__(app, sheet.name, rows)
        self.size = self.size[0], self.size[1] + _PREVIEW

    def accept(self) -> None:
        sheet = self._sheet
        for key in self._touched():
            sheet = sheet.having(key, self.read(key.label, partial(_value, key)))
        if sheet.skills is not self._sheet.skills:
            sheet = with_abilities(sheet)
        fatigue = partial(values.whole_number, least=0, most=_MOST_FATIGUE)
        self._done(sheet, self.read("Fatigue", fatigue) if "Fatigue" in self.values else 0)

    def hint(self) -> str:
        return " ".join(key.hint for key in self._keys if key.hint)

    def extras(self) -> Sequence[Pick]:
        return [pick._replace(action=partial(self._extra, pick)) for pick in self._extras]

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, sheet = self.app.px, self._so_far()
        area = self.body.move_to(
            top=self._cells()[self._down - 1][1].bottom + px(18), height=px(_PREVIEW - 14)
        )
        box(surface, area, NIGHT, px(14))
        picture = token(sheet, px(96))
        surface.blit(picture, picture.get_rect(center=(area.left + px(84), area.centery)))
        left, room = area.left + px(170), area.width - px(190)
        lettering.write(surface, sheet.name, px(28), bold=True, room=room, topleft=(left, area.top + px(16)))
        middle = area.bottom - px(42)
        if self._rules.movement_dice:
            for number in range(min(sheet.movement_dice, _MOST_DICE_SHOWN)):
                left = surface.blit(die(2 + number % 4, px(40)), (left, middle - px(20))).right + px(8)
            words = f"{sheet.movement_dice}d6 spaces a round"
        else:
            words = f"Speed {sheet.movement * float(movement.SPEED_PER_POINT):g} ft"
        left = lettering.write(surface, words, px(24), MUTED, midleft=(left, middle)).right + px(20)
        doubt = area.move_to(left=left, top=middle - px(15), width=area.right - left - px(10), height=px(56))
        lettering.write_wrapped(surface, self.doubt(), px(22), doubt, BAD)

    def doubt(self) -> str:
        """What to say of a movement that looks like a speed."""
        typed = self.values.get("Movement", "")
        with suppress(ChaseError):
            if (found := movement.doubt(movement.pace(typed, False), d20=False)) and found.likely:
                feet = movement.speed(typed) * float(movement.FEET_PER_POINT)
                return f"Is that a d20 or 5e speed? Then type {feet:g} ft."
        return ""

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self._set_portrait(Path(event.file))
        else:
            super().handle(event)

    def _touched(self) -> list[Shared[Any]]:
        """Only these are read, since text may show a value rounded."""
        shown = zip(self._keys, self.rows, strict=False)
        return [key for key, row in shown if self.values[row.label] != row.value]

    def _so_far(self) -> Sheet:
        sheet = self._sheet
        for key in self._touched():
            with suppress(ChaseError):
                sheet = sheet.having(key, _value(key, self.values[key.label]))
        return sheet

    def _inputs(self, row: Row, cell: pygame.Rect) -> list[Widget]:
        widgets = super()._inputs(row, cell)
        px, rect, value = self.app.px, widgets[0].rect, self.values[row.label]
        wide, narrow = grid(rect, 2, 1, px(6))
        if row.label == "Colour":
            field = Field(wide, row.label, value, partial(self._put, row.label), self.submit)
            return [field, Button(narrow, "Colours", self._choose_color, glyph="down")]
        if row.label == "Icon":
            return [Button(rect, value.capitalize() or "Runner", self._choose_icon, glyph="down")]
        if row.label == "Portrait":
            choose = partial(choose_file, self.app, "Choose a portrait", PICTURES, self._set_portrait)
            none = partial(self._put, row.label, "")
            return [
                Button(wide, "Choose…", choose, glyph="folder", tip="Or drop a picture on the window"),
                Button(narrow, "No portrait", none, "plain" if value else "chosen"),
            ]
        return widgets

    def _choose_color(self) -> None:
        sheet = self._so_far()
        looks = {name: replace(sheet, color=values.color(name)) for name in _COLORS}
        self._choose_look("Colour", {"": replace(sheet, color=None)} | looks, sheet)

    def _choose_icon(self) -> None:
        sheet = replace(self._so_far(), portrait=None)
        self._choose_look("Icon", {name: replace(sheet, icon=name) for name in bundled.icon_names()}, sheet)

    def _choose_look(self, label: str, looks: dict[str, Sheet], now: Sheet) -> None:
        picks = [
            Pick(
                name.capitalize() or "Its side's",
                partial(self._put, label, name),
                picture=partial(token_within, look),
                chosen=look == now,
            )
            for name, look in looks.items()
        ]
        self.app.open_dialog(Picker(self.app, label, picks, cell=300))

    def _set_portrait(self, path: Path) -> None:
        self._put("Portrait", read_portrait(path))

    def _extra(self, pick: Pick) -> None:
        def act() -> None:
            pick.action()
            self.dismiss()

        self.leave(act)


def token_within(sheet: Sheet, height: int) -> pygame.Surface:
    """A token for a button of this height. Only its empty margin reaches beyond."""
    return token(sheet, round(height * 0.72))
