"""The form that edits a figure's sheet, with its token and dice shown as they change."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from chasemat.core.deeds import ReadyDeed
from chasemat.core.errors import ChaseError
from chasemat.core.reading import values
from chasemat.core.scenario import Sheet
from chasemat.core.skills import ABILITIES
from chasemat.files.disk import bundled
from chasemat.files.library.own_figures import OwnFigure, keep_figure
from chasemat.files.pictures.opening import PICTURES
from chasemat.files.pictures.portraits import read_portrait
from chasemat.files.scenario.keyed import CommonKey, Options
from chasemat.mat.layout import grid
from chasemat.mat.palette import GOOD, QUARRY, Color
from chasemat.ui.dialogs.dialog import Pick, ask
from chasemat.ui.dialogs.files import choose_file
from chasemat.ui.dialogs.form import Row
from chasemat.ui.forms.deeds import open_own_deeds
from chasemat.ui.forms.sheet_fields import SheetFields, block_in, is_block, is_stat_block
from chasemat.ui.forms.sheet_preview import pace_words, paint_preview, token_within
from chasemat.ui.screen import Host
from chasemat.ui.widgets.incoming import clipboard_text
from chasemat.ui.widgets.keys import key_name
from chasemat.ui.widgets.kinds import Button, Widget, lit

_PREVIEW, _ABILITIES = 122, 66
# The keys on the first tab. Every other key is under More, so that a new one crowds nobody's form.
_BASICS = (
    *("name", "movement", "body_save", "speed_save", "initiative", "skills", "flies", "morale", "pack"),
    *("rest_at", "hides", "run", "stunt", "free_dashes", "cunning", "proficiency", "passive_perception"),
    *("control", "dice", "color", "icon", "portrait", "fatigue"),
)
_COLORS = (
    *("crimson", "coral", "gold", "lime", "green", "turquoise"),
    *("blue", "violet", "pink", "tan", "silver"),
)


class SheetForm(SheetFields):
    """`done` gets the sheet and the fatigue, and may raise ChaseError. An extra closes the form after it.

    With `remember`, a changed sheet joins the GM's own figures unless the GM says not.
    """

    note_lines = 3

    def __init__(
        self,
        app: Host,
        sheet: Sheet,
        options: Options,
        done: Callable[[Sheet, int], object],
        fatigue: int | None = None,
        extras: Sequence[Pick] = (),
        remember: bool = False,
    ) -> None:
        self._first = sheet
        super().__init__(app, sheet, options, fatigue)
        self._done, self._extras = done, extras
        self._remember, self._unchanged = remember, sheet if remember else None
        self.size = self.size[0], self.size[1] + _PREVIEW
        self._abilities_shown = False
        # Every ready-made figure has a Strength, which is no reason to show a new GM six more fields.
        if any(
            self._options.keys.uses(key.name) or (key.name != "strength" and sheet[key])
            for key in self.abilities
        ):
            self._show_abilities()

    def pages(self, rows: Sequence[Row]) -> dict[str, Sequence[Row]]:
        rules = self._options.keys
        if not (rules.uses("initiative") or rules.uses("deck")):
            rows = [row for row in rows if row.name != "together"]
        basics = [row for row in rows if row.name in _BASICS]
        return {"Basics": basics, "More": [row for row in rows if row not in basics]}

    def accept(self) -> None:
        sheet = self.sheet()
        self._done(sheet, self.fatigue())
        if self._remember and sheet != self._unchanged:
            self._keep(sheet.replace(name=values.stem(sheet.name)))

    def send_so_far(self) -> None:
        self._done(self.so_far(), 0)

    def paste(self, pasted: str) -> None:
        """A stat block replaces every number. One that cannot be read changes nothing."""
        try:
            self._paste(pasted)
        except ChaseError as refusal:
            self.problem = f"Nothing was pasted: {refusal}"
            return
        self.problem = ""
        self._remember |= "Name" in self.ticked
        if any(key.label in self.ticked for key in self.abilities):
            self._show_abilities()

    def note(self) -> tuple[str, Color]:
        words, color = super().note()
        if self.problem or not self._pasted:
            return words, color
        warnings = [f"Note: {each}" for each in self._pasted.warnings] + ([words] if self.warnings() else [])
        return " ".join([self._pasted.words, *warnings]), QUARRY if warnings else GOOD

    def extras(self) -> Sequence[Pick]:
        count = len(self._sheet.deeds)
        deeds = Pick(f"Deeds ({count})" if count else "Deeds", self._open_deeds, glyph="spell")
        return [*(pick.replace(action=partial(self._extra, pick)) for pick in self._extras), deeds]

    def changed(self) -> Sequence[str]:
        return [*super().changed(), *(["Deeds"] if self._sheet.deeds != self._first.deeds else [])]

    def contents(self) -> list[Widget]:
        widgets = super().contents()
        foot = len(widgets) - len(self.extras()) - 1
        abilities = [self._field(field, key.label) for key, _, field in self._ability_cells()]
        widgets[foot:foot] = [*abilities, *self._side_buttons()]
        return widgets

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        paint_preview(surface, self._preview()[0], self.so_far(), self._options, self.app.px)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and key_name(event) == "Ctrl+V":
            self.paste(clipboard_text())
        else:
            super().handle(event)

    def takes(self, label: str, pasted: str) -> bool:
        if taken := is_stat_block(pasted):
            self.paste(pasted)
        return taken

    def _keep(self, sheet: Sheet) -> None:
        try:
            notice = keep_figure(OwnFigure(sheet, self._options.game.saves_are_bonuses))
            self.app.say(notice or f"{sheet.name} is in your bestiary.")
        except ChaseError as refusal:  # the figure is in the chase all the same
            self.app.say(str(refusal))

    def _open_deeds(self) -> None:
        def keep(deeds: tuple[ReadyDeed, ...]) -> None:
            self._sheet = self._sheet.replace(deeds=deeds)

        open_own_deeds(self.app, self._options, self._sheet.deeds, keep)

    def _choose_mode(self) -> None:
        picks = [
            Pick(mode.capitalize(), partial(self.move_by, mode), pace_words(points, self._options))
            for mode, points in self.rates().items()
        ]
        ask(self.app, "How does it move in this chase?", picks)

    def _show_abilities(self) -> None:
        if not self._abilities_shown:
            self._abilities_shown, self.size = True, (self.size[0], self.size[1] + _ABILITIES)

    def _under_rows(self, top: int, height: int) -> pygame.Rect:
        px = self.app.px
        return self.body.move_to(top=self._rows_area.bottom + px(top), height=px(height))

    def _ability_cells(self) -> list[tuple[CommonKey[Any], pygame.Rect, pygame.Rect]]:
        """Each ability, with the areas of its label and its field."""
        if not self._abilities_shown:
            return []
        px = self.app.px
        cells = grid(self._under_rows(12, _ABILITIES - 12), len(ABILITIES), 1, px(24))
        return [
            (key, cell.move_to(width=px(78)), cell.move_to(width=cell.width - px(82), right=cell.right))
            for key, cell in zip(self.abilities, cells, strict=True)
        ]

    def _labels(self) -> list[tuple[str, pygame.Rect]]:
        return [*super()._labels(), *((key.label, label) for key, label, _ in self._ability_cells())]

    def _caption(self, label: str) -> str:
        return label[:3] if label.lower() in ABILITIES else label

    def _preview(self) -> tuple[pygame.Rect, pygame.Rect]:
        """The area of the preview, and that of the buttons beside it."""
        px = self.app.px
        area = self._under_rows(16 + (_ABILITIES if self._abilities_shown else 0), _PREVIEW - 12)
        return area.move_to(width=area.width - px(520)), area.move_to(width=px(510), right=area.right)

    def _side_buttons(self) -> list[Button]:
        def toggle() -> None:
            self._remember, self._unchanged = not self._remember, None

        px = self.app.px
        top, bottom = grid(self._preview()[1], 1, 2, px(6))
        cells = grid(bottom, 1 if self._abilities_shown else 2, 1, px(6))
        buttons = [
            Button(
                top, "Paste a stat block", lambda: self.paste(clipboard_text()), glyph="copy", tip="Ctrl+V"
            ),
            Button(
                cells[0],
                "Remember",
                toggle,
                lit(self._remember),
                "star",
                tip="Keep it in your bestiary, under its name",
            ),
        ]
        if len(self.rates()) > 1:
            area = self._preview()[0].inflate(-px(24), -px(16))
            cell = area.move_to(size=(px(150), px(48)), topright=area.topright)
            moves = str(self.moves).capitalize()
            buttons.insert(0, Button(cell, moves, self._choose_mode, glyph="down", tip="How it moves"))
        return buttons + [Button(cell, "Abilities", self._show_abilities, glyph="down") for cell in cells[1:]]

    def _inputs(self, row: Row, cell: pygame.Rect) -> list[Widget]:
        widgets = super()._inputs(row, cell)
        px, rect, value = self.app.px, widgets[0].rect, self.values[row.label]
        wide, narrow = grid(rect, 2, 1, px(6))
        if row.label == "Colour":
            return [self._field(wide, row.label), Button(narrow, "Colours", self._choose_color, glyph="down")]
        if row.label == "Icon":
            return [Button(rect, value.capitalize() or "Runner", self._choose_icon, glyph="down")]
        if row.label == "Portrait":
            choose = partial(choose_file, self.app, "Choose a portrait", PICTURES, self.dropped)
            none = partial(self._put, row.label, "")
            return [
                Button(wide, "Choose…", choose, glyph="folder", tip="Or drop a picture on the window"),
                Button(narrow, "No portrait", none, lit(not value)),
            ]
        return widgets

    def _choose_color(self) -> None:
        sheet = self.so_far()
        looks = {name: sheet.replace(color=values.color(name)) for name in _COLORS}
        self._choose_look("Colour", {"": sheet.replace(color=None)} | looks, sheet)

    def _choose_icon(self) -> None:
        sheet = self.so_far().replace(portrait=None)
        self._choose_look("Icon", {name: sheet.replace(icon=name) for name in bundled.icon_names()}, sheet)

    def _choose_look(self, label: str, looks: dict[str, Sheet], now: Sheet) -> None:
        picks = [
            Pick(
                name.capitalize() or "Its side's",
                partial(self._put, label, name),
                picture=partial(token_within, look, options=self._options),
                chosen=look == now,
            )
            for name, look in looks.items()
        ]
        ask(self.app, label, picks, cell=300)

    def dropped(self, path: Path) -> None:
        if is_block(path):
            self.paste(block_in(path)[1])
        else:
            self._put("Portrait", read_portrait(path))

    def _extra(self, pick: Pick) -> None:
        def act() -> None:
            pick.action()
            self.dismiss()

        self.leave(act)
