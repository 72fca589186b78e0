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
from chasemat.files.flat import flat
from chasemat.files.portraits import read_portrait
from chasemat.mat import lettering
from chasemat.mat.layout import grid
from chasemat.mat.palette import BAD, MUTED, NIGHT
from chasemat.mat.shapes import box, die
from chasemat.mat.tokens import token
from chasemat.rules import own_figure_keys
from chasemat.rules.increments.keys import RUN, STUNT
from chasemat.rules.track.keys import REST_AT
from chasemat.ui.dialogs import Pick, Picker
from chasemat.ui.file_dialog import choose_file
from chasemat.ui.form import YES_NO, Form, Row, yes_no
from chasemat.ui.screen import Host
from chasemat.ui.widgets import Button, Field, Widget

PICTURES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".avif")

_PREVIEW = 140
_MOST_FATIGUE = 999
_MOST_DICE_SHOWN = 16
_COLORS = (
    *("crimson", "coral", "gold", "lime", "green", "turquoise"),
    *("blue", "violet", "pink", "tan", "silver"),
)
_HIDES = {"if not faster": None, "always": True, "never": False}
_CONTROL = {"ask each time": "ask", "auto": "auto"}
_DICE = {"rolled for it": "auto", "real dice": "table"}

_Entry = tuple[Row, str, Callable[[str], object]]  # a row, the field of Sheet that it sets, and its reader


def _choice(label: str, key: str, sheet: Sheet, meanings: dict[str, Any]) -> _Entry:
    value = next(word for word, meaning in meanings.items() if meaning == flat(sheet)[key])
    return Row(label, value, tuple(meanings)), key, meanings.__getitem__


def _having(sheet: Sheet, name: str, value: Any) -> Sheet:
    key = own_figure_keys().get(name)
    return sheet.having(key, value) if key else replace(sheet, **{name: value})


def _unless_blank(read: Callable[[str], str]) -> Callable[[str], str | None]:
    return lambda text: None if text.strip().lower() in ("", "none") else read(text)


def _pace(sheet: Sheet, in_speed: bool) -> _Entry:
    if in_speed:
        feet = sheet.movement * float(movement.SPEED_PER_POINT)
        return Row("Speed", f"{feet:g} ft"), "movement", movement.speed
    feet = sheet.movement * float(movement.FEET_PER_POINT)
    text = f"{feet:g} ft" if feet >= movement.LEAST_SURE_FEET else f'{sheet.movement:g}"'
    return Row("Movement", text), "movement", movement.movement


def _save(text: str, save_dc: int | None) -> int:
    if save_dc is None and values.is_signed(text):  # the reader's advice is for a file
        raise ChaseError("these saves are numbers to reach on a d20, such as 14, not bonuses.")
    return values.save(text, save_dc)


def _entries(sheet: Sheet, save_dc: int | None, rules: str) -> list[_Entry]:
    numbers: list[_Entry]
    if rules == "track":
        form, save = "{}" if save_dc is None else "{:+}", partial(_save, save_dc=save_dc)
        rest_at = REST_AT.read
        numbers = [
            (Row("Body save", form.format(sheet.body_save)), "body_save", save),
            (Row("Speed save", form.format(sheet.speed_save)), "speed_save", save),
            (Row("Rests at fatigue", str(sheet[REST_AT])), "rest_at", rest_at),
            _choice("Hides", "hides", sheet, _HIDES),
        ]
    else:
        numbers = [
            (Row("Strength", f"{sheet.strength:+}"), "strength", values.bonus),
            (Row("Initiative", f"{sheet.initiative:+}"), "initiative", values.bonus),
            (yes_no("Run feat", sheet[RUN]), "run", YES_NO.__getitem__),
            (Row("Stunt skill", sheet[STUNT] or ""), "stunt", _unless_blank(values.skill_name)),
        ]
    skills = ", ".join(f"{skill} {bonus:+}" for skill, bonus in sheet.skills.items())
    return [
        (Row("Name", sheet.name), "name", values.name),
        _pace(sheet, save_dc is not None or rules == "increments"),
        *numbers,
        (Row("Skills", skills), "skills", values.skills),
        _choice("Decisions", "control", sheet, _CONTROL),
        _choice("Dice", "dice", sheet, _DICE),
        (Row("Colour", sheet.color or ""), "color", _unless_blank(values.color)),
        (Row("Icon", sheet.icon or ""), "icon", _unless_blank(str)),
        (Row("Portrait", sheet.portrait or ""), "portrait", _unless_blank(str)),
    ]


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
        self._sheet, self._save_dc, self._rules = sheet, save_dc, rules
        self._done, self._extras = done, extras
        self._entries = _entries(sheet, save_dc, rules)
        rows = [row for row, _, _ in self._entries]
        if fatigue is not None:
            rows.append(Row("Fatigue", str(fatigue)))
        super().__init__(app, sheet.name, rows)
        self.size = self.size[0], self.size[1] + _PREVIEW

    def accept(self) -> None:
        sheet = self._sheet
        for row, key, read in self._touched():
            sheet = _having(sheet, key, self.read(row.label, read))
        if "strength" in sheet.skills and sheet.skills is not self._sheet.skills:
            # The rules look for Strength in one place only, wherever it was typed.
            sheet = replace(sheet, strength=sheet.skills.pop("strength"))
        fatigue = partial(values.whole_number, least=0, most=_MOST_FATIGUE)
        self._done(sheet, self.read("Fatigue", fatigue) if "Fatigue" in self.values else 0)

    def hint(self) -> str:
        if self._rules == "increments":
            return "Skills are typed as: tumble +5, hide +2. Drop a picture on the window for a portrait."
        saves = (
            "numbers to reach on a d20" if self._save_dc is None else f"bonuses against DC {self._save_dc}"
        )
        return f"Saves are {saves}. The rules roll three skills, typed as: hide +5, notice +2, track +0."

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
        if self._rules == "track":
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
            if movement.movement_warning(typed):
                feet = movement.speed(typed) * float(movement.FEET_PER_POINT)
                return f"Is that a d20 or 5e speed? Then type {feet:g} ft."
        return ""

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self._set_portrait(Path(event.file))
        else:
            super().handle(event)

    def _touched(self) -> list[tuple[Row, str, Callable[[str], Any]]]:
        """Only these are read, since text may show a value rounded."""
        return [entry for entry in self._entries if self.values[entry[0].label] != entry[0].value]

    def _so_far(self) -> Sheet:
        sheet = self._sheet
        for row, key, read in self._touched():
            with suppress(ChaseError):
                sheet = _having(sheet, key, read(self.values[row.label]))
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
        pick.action()
        self.dismiss()


def token_within(sheet: Sheet, height: int) -> pygame.Surface:
    """A token for a button of this height. Only its empty margin reaches beyond."""
    return token(sheet, round(height * 0.72))
