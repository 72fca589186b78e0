"""Choosing a mount, for one figure or for a whole side, and the forms of a rider and of its mount."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from chasemat.core.scenario import Sheet
from chasemat.files.library.bestiary import usual_mounts
from chasemat.files.library.own_figures import load_own_figures
from chasemat.files.scenario.keyed import Options
from chasemat.files.scenario.mount_key import RIDERS_KEYS, as_mount
from chasemat.ui.dialogs.dialog import Pick, ask
from chasemat.ui.dialogs.form import Row
from chasemat.ui.forms.bestiary import BestiaryDialog
from chasemat.ui.forms.sheet import SheetForm
from chasemat.ui.forms.sheet_preview import pace_words, token_within
from chasemat.ui.screen import Host
from chasemat.ui.widgets.kinds import Button, Widget

_MOUNT = Row("mount", "Mount")


def choose_mount(
    app: Host,
    title: str,
    options: Options,
    done: Callable[[Sheet | None], object],
    mounted: bool,
    first: Sequence[Pick] = (),
) -> None:
    """Those who are `mounted` can also go on foot, for which `done` gets None."""
    own, notice = load_own_figures()
    if notice:
        app.say(notice)

    def pick(sheet: Sheet) -> Pick:
        pace = ("flies " if sheet.flies else "") + pace_words(sheet.movement, options)
        return Pick(
            sheet.name, partial(done, sheet), pace, picture=partial(token_within, sheet, options=options)
        )

    def search() -> None:
        app.open_dialog(BestiaryDialog(app, options, "pursuing", lambda sheet, _: done(sheet), title, False))

    picks = [
        *first,
        *map(pick, usual_mounts(options, own)),
        Pick("Bestiary…", search, "or a stat block", "search"),
    ]
    ask(app, title, [*picks, *([Pick("On foot", partial(done, None), glyph="run")] if mounted else [])])


class FigureForm(SheetForm):
    """The form of a figure in a chase or a plan, which can be given a mount."""

    def pages(self, rows: Sequence[Row]) -> dict[str, Sequence[Row]]:
        return super().pages([_MOUNT, *rows])

    def changed(self) -> Sequence[str]:
        return [*super().changed(), *([_MOUNT.label] if self._sheet.mount != self._first.mount else [])]

    def _inputs(self, row: Row, cell: pygame.Rect) -> list[Widget]:
        widgets = super()._inputs(row, cell)
        return self._mount_buttons(widgets[0].rect) if row == _MOUNT else widgets

    def _mount_buttons(self, rect: pygame.Rect) -> list[Widget]:
        app, mount, options = self.app, self._sheet.mount, self._options
        choose = partial(choose_mount, app, "What does it ride?", options, self._ride, bool(mount))
        if not mount:
            return [Button(rect, "On foot", choose, glyph="down")]

        def edit() -> None:
            app.open_dialog(MountForm(app, mount, options, lambda new, _: self._ride(new)))

        pencil = rect.move_to(width=rect.height, right=rect.right)
        return [
            Button(
                rect.move_to(width=rect.width - pencil.width - app.px(6)), mount.name, choose, glyph="down"
            ),
            Button(pencil, "", edit, glyph="pencil", tip=f"Edit {mount.name}"),
        ]

    def _ride(self, mount: Sheet | None) -> None:
        self._sheet = self._sheet.replace(mount=mount and as_mount(mount))


class MountForm(SheetForm):
    """It leaves out whatever belongs to the rider."""

    def pages(self, rows: Sequence[Row]) -> dict[str, Sequence[Row]]:
        return super().pages([row for row in rows if row.name not in RIDERS_KEYS])

    def extras(self) -> Sequence[Pick]:
        return ()
