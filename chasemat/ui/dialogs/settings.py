"""The settings of the picture, and those of the TV."""

from collections.abc import Sequence
from functools import partial

import pygame

from chasemat.core.errors import ChaseError
from chasemat.core.keys import yes_or_no
from chasemat.files.library.settings import DIAGONALS
from chasemat.ui.dialogs.dialog import Pick
from chasemat.ui.dialogs.displays import WhichDisplay, show_table
from chasemat.ui.dialogs.form import YES_NO, Form, Row, words
from chasemat.ui.displays import connected as displays
from chasemat.ui.displays.table_place import remember_tv
from chasemat.ui.screen import Host
from chasemat.ui.widgets.kinds import Button, lit

_SPEEDS = {"slow": "0.6", "normal": "1", "fast": "2"}
_DIAGONAL = Row("diagonal", "Diagonal, inches")

# Each of these rows is named for the setting that it switches.
_SWITCHES = (
    Row("motion", "Motion", YES_NO),
    Row("log", "Log", YES_NO),
    Row("arrow_clicker", "Clicker sends", {"page keys": "no", "arrows too": "yes"}),
)
_TV_SWITCHES = (
    Row("turned", "Turn by 180°", YES_NO),
    Row("locked", "Lock the camera", YES_NO),
    Row("one_inch", "Miniatures", YES_NO),
    Row("both_edges", "On both edges", YES_NO),
    Row("tray", "Tray and log", YES_NO),
)


def _switched(app: Host, rows: Sequence[Row]) -> dict[str, str]:
    return {row.name: yes_or_no(getattr(app.settings, row.name)) for row in rows}


class SettingsForm(Form):
    def __init__(self, app: Host) -> None:
        speed = min(_SPEEDS.values(), key=lambda each: abs(float(each) - app.settings.speed))
        texts = {"speed": speed} | _switched(app, _SWITCHES)
        super().__init__(app, "Settings", [Row("speed", "Speed", _SPEEDS), *_SWITCHES], texts)

    def hint(self) -> str:
        if self.fields().flag("arrow_clicker"):
            return "Right plays and Left undoes. With Shift they nudge a figure or pan."
        return "If your clicker pans the mat or moves a figure, choose Arrows too."

    def extras(self) -> Sequence[Pick]:
        return [Pick("The TV…", lambda: self.app.open_dialog(TvForm(self.app)), glyph="tv")]

    def accept(self) -> None:
        fields = self.fields()
        switches = {row.name: fields.flag(row.name) for row in _SWITCHES}
        self.app.change_settings(speed=self.read("speed", float), **switches)


class TvForm(Form):
    def __init__(self, app: Host) -> None:
        settings, found = app.settings, displays.connected()
        self._displays = {each.label: each for each in found if displays.apart_from(each, found)}
        window = app.table.window
        self._on = displays.display_of(window, found) if window else displays.remembered_tv(settings, found)
        choice = [Row("display", "Display", words(*self._displays))] if self._displays else []
        rows = [Row("open", "Table window", YES_NO), *choice, *_TV_SWITCHES[:3], _DIAGONAL, *_TV_SWITCHES[3:]]
        diagonal = f"{settings.diagonal:g}" if settings.diagonal else ""
        texts = {"open": yes_or_no(app.table.is_open), "diagonal": diagonal} | _switched(app, _TV_SWITCHES)
        super().__init__(app, "The TV", rows, texts)
        if choice:  # what it starts with need not be on offer
            self.values["Display"] = self._as_opened["Display"] = self._on.label if self._on else "none yet"

    def hint(self) -> str:
        return "For a TV that lies flat: choose Miniatures, and give its diagonal for one-inch squares."

    def extras(self) -> Sequence[Pick]:
        return [Pick("Show numbers", self._show_numbers, glyph="tv")] if self._displays else []

    def accept(self) -> None:
        table, fields = self.app.table, self.fields()
        switches = {row.name: fields.flag(row.name) for row in _TV_SWITCHES}
        sized = switches["one_inch"] or fields.node("diagonal")
        diagonal = self.read("diagonal", _inches) if sized else None
        self.app.change_settings(diagonal=diagonal, **switches)
        display = self._displays.get(fields.get("display", str, ""), self._on)
        if display and display != self._on:
            remember_tv(self.app, display)
        if not fields.flag("open"):
            table.close()
        elif display != self._on or not table.is_open:
            show_table(self.app, by_hand=True)

    def _show_numbers(self) -> None:
        self.submit()
        found = displays.connected()
        if displays.extended(found) and not (self.problem or isinstance(self.app.top, WhichDisplay)):
            self.app.open_dialog(WhichDisplay(self.app, found))


def _inches(text: str) -> float:
    least, most = DIAGONALS
    try:
        inches = float(text.lower().strip().rstrip('"”″ inches.').replace(",", "."))
    except ValueError:
        inches = 0
    if not least <= inches <= most:
        raise ChaseError("give the screen's size as a number, such as 43.")
    return inches


def open_settings(app: Host) -> None:
    app.open_dialog(SettingsForm(app))


def open_tv(app: Host) -> None:
    """The TV button: it opens the table window, and once that is open, its settings."""
    if app.table.is_open:
        app.open_dialog(TvForm(app))
    else:
        show_table(app, by_hand=True)


def tv_switch(app: Host, rect: pygame.Rect, tip: str) -> Button:
    """For a screen that has nothing to show on the TV yet."""
    on = app.table.is_open
    switch = app.table.close if on else partial(open_tv, app)
    return Button(rect, "TV is on" if on else "Show on TV", switch, lit(on), "tv", tip=tip)
