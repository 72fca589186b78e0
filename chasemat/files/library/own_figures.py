"""The GM's own figures, and corrections of bundled ones, remembered by name."""

from typing import Any, NamedTuple

from msgspec import convert

from chasemat.core.reading.saves import Saves, armour_class
from chasemat.core.scenario import Sheet
from chasemat.files.disk.folders import own_figures_file
from chasemat.files.library.remembered import recall, remember
from chasemat.files.pictures.missing import missing
from chasemat.files.saves.stored import check_sheet, flat, sheet_fields


class OwnFigure(NamedTuple):
    sheet: Sheet
    d20: bool  # its saves are bonuses

    def under(self, save_dc: int | None) -> Sheet:
        saves = Saves(self.sheet.body_save, self.sheet.speed_save, self.d20).under(save_dc)
        mount = self.sheet.mount and self._replace(sheet=self.sheet.mount).under(save_dc)
        ac = None if self.sheet.ac is None else armour_class(self.sheet.ac, self.d20, save_dc is not None)
        return self.sheet.replace(body_save=saves.body or 0, speed_save=saves.speed or 0, ac=ac, mount=mount)


def load_own_figures() -> tuple[list[OwnFigure], str | None]:
    """The latest first, with a notice if their file could not be used."""
    return recall(own_figures_file(), "figures", _parse, [])


def keep_figure(figure: OwnFigure) -> str | None:
    """Store the figure in place of any with the same name. Returns the notice of `load_own_figures`."""
    if missing(figure.sheet.portrait):
        figure = figure._replace(sheet=figure.sheet.replace(portrait=None))
    sheet = figure.sheet.replace(way=None, takes=())  # its ways belong to one scenario
    return _replace(sheet.name, [figure._replace(sheet=sheet)])


def forget_figure(name: str) -> str | None:
    return _replace(name, [])


def _replace(name: str, new: list[OwnFigure]) -> str | None:
    def change(figures: list[OwnFigure]) -> dict[str, Any]:
        kept = [*new, *(each for each in figures if each.sheet.name.casefold() != name.casefold())]
        return {"figures": [{"d20": d20, "sheet": flat(sheet)} for sheet, d20 in kept]}

    nobody: list[OwnFigure] = []
    return remember(own_figures_file(), "figures", _parse, nobody, change)


def _parse(data: dict[str, Any]) -> list[OwnFigure]:
    stored = convert(data.get("figures"), list[dict[str, Any]])
    pairs = [(sheet_fields(each.get("sheet")), each.get("d20")) for each in stored]
    figures = convert(pairs, list[OwnFigure])
    for figure in figures:
        check_sheet(figure.sheet)
    return figures
