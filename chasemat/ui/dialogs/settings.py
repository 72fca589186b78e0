"""The settings of the picture, and those of the TV."""

from collections.abc import Sequence

from chasemat.core.errors import ChaseError
from chasemat.files.library.settings import DIAGONALS
from chasemat.ui.dialogs.dialog import Pick
from chasemat.ui.dialogs.displays import WhichDisplay, show_table
from chasemat.ui.dialogs.form import YES_NO, Form, Row, yes_no
from chasemat.ui.displays import connected as displays
from chasemat.ui.displays.table_place import remember_tv
from chasemat.ui.screen import Host

_SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.0}
_CLICKERS = {"page keys": False, "arrows too": True}
_DIAGONAL = "Diagonal, inches"


class SettingsForm(Form):
    def __init__(self, app: Host) -> None:
        settings = app.settings
        speed = min(_SPEEDS, key=lambda name: abs(_SPEEDS[name] - settings.speed))
        rows = (
            Row("Speed", speed, tuple(_SPEEDS)),
            yes_no("Motion", settings.motion),
            yes_no("Log", settings.log),
            Row("Clicker sends", "arrows too" if settings.arrow_clicker else "page keys", tuple(_CLICKERS)),
        )
        super().__init__(app, "Settings", rows)

    def hint(self) -> str:
        if self.chosen("Clicker sends", _CLICKERS):
            return "Right plays and Left undoes. With Shift they nudge a figure or pan."
        return "If your clicker pans the mat or moves a figure, choose Arrows too."

    def extras(self) -> Sequence[Pick]:
        return [Pick("The TV…", lambda: self.app.open_dialog(TvForm(self.app)), glyph="tv")]

    def accept(self) -> None:
        self.app.change_settings(
            speed=self.chosen("Speed", _SPEEDS),
            motion=self.chosen("Motion", YES_NO),
            log=self.chosen("Log", YES_NO),
            arrow_clicker=self.chosen("Clicker sends", _CLICKERS),
        )


class TvForm(Form):
    def __init__(self, app: Host) -> None:
        settings, found = app.settings, displays.connected()
        self._displays = {each.label: each for each in found if displays.apart_from(each, found)}
        window = app.table.window
        self._on = displays.display_of(window, found) if window else displays.remembered_tv(settings, found)
        choice = Row("Display", self._on.label if self._on else "none yet", tuple(self._displays))
        rows = (
            yes_no("Table window", app.table.is_open),
            *([choice] if self._displays else []),
            yes_no("Turn by 180°", settings.turned),
            yes_no("Lock the camera", settings.locked),
            yes_no("Miniatures", settings.one_inch),
            Row(_DIAGONAL, f"{settings.diagonal:g}" if settings.diagonal else ""),
            yes_no("On both edges", settings.both_edges),
            yes_no("Tray and log", settings.tray),
        )
        super().__init__(app, "The TV", rows)

    def hint(self) -> str:
        return "For a TV that lies flat: choose Miniatures, and give its diagonal for one-inch squares."

    def extras(self) -> Sequence[Pick]:
        return [Pick("Show numbers", self._show_numbers, glyph="tv")] if self._displays else []

    def accept(self) -> None:
        table, one_inch = self.app.table, self.chosen("Miniatures", YES_NO)
        diagonal = self.read(_DIAGONAL, _inches) if one_inch or self.values[_DIAGONAL].strip() else None
        self.app.change_settings(
            turned=self.chosen("Turn by 180°", YES_NO),
            locked=self.chosen("Lock the camera", YES_NO),
            tray=self.chosen("Tray and log", YES_NO),
            one_inch=one_inch,
            diagonal=diagonal,
            both_edges=self.chosen("On both edges", YES_NO),
        )
        display = self._displays.get(self.values.get("Display", ""), self._on)
        if display and display != self._on:
            remember_tv(self.app, display)
        if not self.chosen("Table window", YES_NO):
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
