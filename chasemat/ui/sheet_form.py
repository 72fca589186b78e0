"""The form that edits a figure's sheet, with its token and dice shown as they change."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from chasemat.core.errors import ChaseError
from chasemat.core.reading import bonuses, movement, values
from chasemat.core.reading.rates import Mode
from chasemat.core.reading.stat_block import read_stat_block
from chasemat.core.scenario import Sheet
from chasemat.core.skills import ABILITIES
from chasemat.files import bundled
from chasemat.files.figure_keys import figure_keys
from chasemat.files.figure_numbers import with_abilities
from chasemat.files.icons import icon_for
from chasemat.files.keyed import Game, Shared, is_used, usual, warnings_of
from chasemat.files.own_figures import OwnFigure, keep_figure
from chasemat.files.picture_kinds import PICTURES
from chasemat.files.portraits import read_portrait
from chasemat.files.ready_made import ready_made
from chasemat.files.stats import SAVE_KEYS
from chasemat.mat.layout import grid
from chasemat.mat.palette import GOOD, MUTED, QUARRY, Color
from chasemat.ui.clipboard import clipboard_text
from chasemat.ui.dialogs import Pick, Picker
from chasemat.ui.file_dialog import choose_file
from chasemat.ui.form import Form, Row
from chasemat.ui.keys import key_name
from chasemat.ui.screen import Host
from chasemat.ui.sheet_paste import NUMBERS, form_texts, is_stat_block, what_was_taken
from chasemat.ui.sheet_preview import pace_words, paint_preview, token_within
from chasemat.ui.widgets import Button, Field, Style, Widget

NEW_FIGURE = "New figure"

_PREVIEW, _ABILITIES = 122, 66
_MOST_FATIGUE = 999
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
    """`done` gets the sheet and the fatigue, and may raise ChaseError. An extra closes the form after it.

    With `remember`, a changed sheet joins the GM's own figures unless the GM says not.
    """

    note_lines = 3

    def __init__(
        self,
        app: Host,
        sheet: Sheet,
        save_dc: int | None,
        rules: str,
        done: Callable[[Sheet, int], object],
        fatigue: int | None = None,
        extras: Sequence[Pick] = (),
        remember: bool = False,
    ) -> None:
        self._sheet, self._game = sheet, Game(rules, save_dc)
        self._done, self._extras = done, extras
        self._remember, self._unchanged = remember, sheet if remember else None
        self._moves: Mode | None = None
        self._taken, self._paste_warning = "", ""
        self._all_keys = {key.name: key for key in figure_keys(self._game)}
        used = [key for key in self._all_keys.values() if key.label and is_used(key, self._game.keys)]
        listed = [key for key in used if key.name not in ABILITIES]
        self._abilities = [self._all_keys[name] for name in ABILITIES]
        self._keys = [*self._abilities, *listed]
        rows = [_row(key, sheet) for key in listed]
        if fatigue is not None:
            rows.append(Row("Fatigue", str(fatigue)))
        super().__init__(app, sheet.name, rows)
        self.values |= {key.label: _row(key, sheet).value for key in self._abilities}
        self._as_opened = dict(self.values)
        self.size = self.size[0], self.size[1] + _PREVIEW
        self._abilities_shown = False
        if len(listed) < len(used) or any(sheet[key] for key in self._abilities if key.name != "strength"):
            self._show_abilities()

    def accept(self) -> None:
        sheet = self._sheet
        for key in self._touched():
            sheet = sheet.having(key, self.read(key.label, partial(self._value, key, sheet)))
        sheet = self._settled(sheet)
        fatigue = partial(values.whole_number, least=0, most=_MOST_FATIGUE)
        self._done(sheet, self.read("Fatigue", fatigue) if "Fatigue" in self.values else 0)
        if self._remember and sheet != self._unchanged:
            self._keep(replace(sheet, name=re.sub(r"(?<=\S) [0-9]+$", "", sheet.name)))

    def paste(self, pasted: str) -> None:
        """A stat block replaces every number. One that cannot be read changes nothing."""
        try:
            if not pasted.strip():
                raise ChaseError("there is no text on the clipboard. Copy a whole stat block first.")
            block = read_stat_block(pasted)
        except ChaseError as refusal:
            self.problem = f"Nothing was pasted: {refusal}"
            return
        texts, warnings = form_texts(block, self._game)
        stock = (NEW_FIGURE, *(each.name for each in ready_made(True)))
        if block.name and self.values["Name"] in ("", *stock):
            texts |= {"name": block.name, "icon": icon_for(block.name) or ""}
            self._remember = True
        self._moves = None
        for key in (*self._abilities, *self._all_keys.values()):
            if key.name in texts:
                self._fill(key, texts[key.name])
            elif key.name in NUMBERS:
                self._fill(key, _row(key, self._so_far().having(key, usual(key, self._so_far()))).value)
        self.ticked = {key.label for key in self._keys if key.name in texts}
        self._taken, self._paste_warning = what_was_taken(block), " ".join(warnings)
        if block.abilities:
            self._show_abilities()

    def warnings(self) -> Mapping[str, str]:
        keys = [key for key in self._keys if not key.choices and key.name != "portrait"]
        texts = {key.name: self.values[key.label] for key in keys} | {"moves": self._moves or ""}
        if self._game.in_speed:
            texts["speed"] = texts.pop("movement")
        found = warnings_of(keys, texts, self._so_far())
        return {key.label: found[key.name] for key in keys if key.name in found}

    def note(self) -> tuple[str, Color]:
        words, color = super().note()
        if self.problem or not self._taken:
            return words, color
        told = [
            self._taken,
            self._paste_warning and f"But {self._paste_warning}",
            "" if color == MUTED else words,
        ]
        return " ".join(filter(None, told)), QUARRY if any(told[1:]) else GOOD

    def hint(self) -> str:
        return " ".join(key.hint for key in self._keys if key.hint)

    def extras(self) -> Sequence[Pick]:
        return [pick._replace(action=partial(self._extra, pick)) for pick in self._extras]

    def contents(self) -> list[Widget]:
        widgets = super().contents()
        foot = len(widgets) - len(self._extras) - 1
        abilities = [
            Field(field, key.label, self.values[key.label], partial(self._put, key.label), self.submit)
            for key, _, field in self._ability_cells()
        ]
        widgets[foot:foot] = [*abilities, *self._side_buttons()]
        return [each._replace(takes=self._takes) if isinstance(each, Field) else each for each in widgets]

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        paint_preview(surface, self._preview()[0], self._so_far(), self._game, self.app.px)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self._set_portrait(Path(event.file))
        elif event.type == pygame.KEYDOWN and key_name(event) == "Ctrl+V":
            self.paste(clipboard_text())
        else:
            super().handle(event)

    def _value(self, key: Shared[Any], so_far: Sheet, text: str) -> Any:
        if key.name == "movement":
            return movement.pace(
                text, self._game.in_speed, self._moves if self._moves in self._modes() else None
            ).points
        if key.name == "skills":
            return bonuses.skills(text, {name: getattr(so_far, name) for name in ABILITIES})
        return _value(key, text)

    def _touched(self) -> list[Shared[Any]]:
        """Only these are read, since text may show a value rounded."""
        return [key for key in self._keys if self.values[key.label] != self._as_opened[key.label]]

    def _so_far(self) -> Sheet:
        sheet = self._sheet
        for key in self._touched():
            with suppress(ChaseError):
                sheet = sheet.having(key, self._value(key, sheet, self.values[key.label]))
        return self._settled(sheet)

    def _settled(self, sheet: Sheet) -> Sheet:
        return sheet if sheet.skills is self._sheet.skills else with_abilities(sheet)

    def _put(self, label: str, value: str) -> None:
        """A save that is just its ability follows the ability."""
        saves, before = [key for key in self._keys if key.name in SAVE_KEYS], self._so_far()
        following = [key for key in saves if key.label != label and before[key] == usual(key, before)]
        super()._put(label, value)
        self._taken, after = "", self._so_far()
        for key in following:
            if usual(key, after) != before[key]:
                self.values[key.label] = key.write(usual(key, after))
        self._fly_if_it_does(label)

    def _fill(self, key: Shared[Any], text: str) -> None:
        """Whether or not the form shows the key."""
        if key in self._keys:
            self._put(key.label, text)
        else:
            self._sheet = self._sheet.having(key, _value(key, text))

    def _takes(self, pasted: str) -> bool:
        if taken := is_stat_block(pasted):
            self.paste(pasted)
        return taken

    def _keep(self, sheet: Sheet) -> None:
        try:
            notice = keep_figure(OwnFigure(sheet, self._game.save_dc is not None))
            self.app.say(notice or f"{sheet.name} is in your bestiary.")
        except ChaseError as refusal:  # the figure is in the chase all the same
            self.app.say(str(refusal))

    def _modes(self) -> list[Mode]:
        try:
            return movement.modes(self.values[self._all_keys["movement"].label])
        except ChaseError:
            return []

    def _choose_mode(self, label: str) -> None:
        def choose(mode: Mode) -> None:
            self._moves = mode
            self._put(label, self.values[label])

        rates = {mode: movement.pace(self.values[label], self._game.in_speed, mode) for mode in self._modes()}
        picks = [
            Pick(mode.capitalize(), partial(choose, mode), pace_words(pace.points, self._game))
            for mode, pace in rates.items()
        ]
        self.app.open_dialog(Picker(self.app, "How does it move in this chase?", picks))

    def _mode(self) -> Mode | None:
        modes = self._modes()
        return self._moves if self._moves in modes else next(iter(modes), None)

    def _fly_if_it_does(self, label: str) -> None:
        flies, modes = self._all_keys.get("flies"), self._modes()
        if flies and label == self._all_keys["movement"].label and "fly" in modes:
            self._fill(flies, "yes" if self._mode() == "fly" else "no")

    def _show_abilities(self) -> None:
        if not self._abilities_shown:
            self._abilities_shown, self.size = True, (self.size[0], self.size[1] + _ABILITIES)

    def _under_rows(self, top: int, height: int) -> pygame.Rect:
        px = self.app.px
        return self.body.move_to(top=self._cells()[self._down - 1][1].bottom + px(top), height=px(height))

    def _ability_cells(self) -> list[tuple[Shared[Any], pygame.Rect, pygame.Rect]]:
        """Each with the places of its label and its field."""
        if not self._abilities_shown:
            return []
        px = self.app.px
        cells = grid(self._under_rows(12, _ABILITIES - 12), len(ABILITIES), 1, px(24))
        return [
            (key, cell.move_to(width=px(78)), cell.move_to(width=cell.width - px(82), right=cell.right))
            for key, cell in zip(self._abilities, cells, strict=True)
        ]

    def _labels(self) -> list[tuple[str, pygame.Rect]]:
        return [*super()._labels(), *((key.label, label) for key, label, _ in self._ability_cells())]

    def _caption(self, label: str) -> str:
        return label[:3] if label.lower() in ABILITIES else label

    def _preview(self) -> tuple[pygame.Rect, pygame.Rect]:
        """Its place, and that of the buttons beside it."""
        px = self.app.px
        area = self._under_rows(16 + (_ABILITIES if self._abilities_shown else 0), _PREVIEW - 12)
        return area.move_to(width=area.width - px(520)), area.move_to(width=px(510), right=area.right)

    def _side_buttons(self) -> list[Button]:
        def toggle() -> None:
            self._remember, self._unchanged = not self._remember, None

        px = self.app.px
        top, bottom = grid(self._preview()[1], 1, 2, px(6))
        cells = grid(bottom, 1 if self._abilities_shown else 2, 1, px(6))
        style: Style = "chosen" if self._remember else "plain"
        buttons = [
            Button(
                top, "Paste a stat block", lambda: self.paste(clipboard_text()), glyph="copy", tip="Ctrl+V"
            ),
            Button(
                cells[0], "Remember", toggle, style, "star", tip="Keep it in your bestiary, under its name"
            ),
        ]
        return buttons + [Button(cell, "Abilities", self._show_abilities, glyph="down") for cell in cells[1:]]

    def _inputs(self, row: Row, cell: pygame.Rect) -> list[Widget]:
        widgets = super()._inputs(row, cell)
        px, rect, value = self.app.px, widgets[0].rect, self.values[row.label]
        wide, narrow = grid(rect, 2, 1, px(6))
        if row.label == self._all_keys["movement"].label and len(self._modes()) > 1:
            button = rect.move_to(width=px(150), right=rect.right)
            mode = Button(
                button, str(self._mode()).capitalize(), partial(self._choose_mode, row.label), glyph="down"
            )
            return [widgets[0]._replace(rect=rect.move_to(width=rect.width - px(156))), mode]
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
