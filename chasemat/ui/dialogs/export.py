"""The exports on a button. The dialog shows nothing of the chase, as the players may be watching."""

import time
from collections.abc import Generator
from functools import partial
from pathlib import Path

import pygame

from chasemat.core.errors import ChaseError
from chasemat.files.disk.file_names import file_stem
from chasemat.files.disk.folders import exports_folder
from chasemat.files.disk.writing import Taken, unused
from chasemat.mat.layout import grid
from chasemat.mat.palette import MUTED
from chasemat.mat.text import lettering
from chasemat.play.history import Moment
from chasemat.play.pages import View
from chasemat.play.recap import recap
from chasemat.play.table_feed import view_to_export
from chasemat.play.table_view import EitherView
from chasemat.ui.dialogs.dialog import Dialog, message
from chasemat.ui.dialogs.working import ProgressBar
from chasemat.ui.screen import Host
from chasemat.ui.widgets.keys import digit
from chasemat.ui.widgets.kinds import Button, Widget

_KINDS = {".png": ("Picture", "camera"), ".gif": ("Animation", "play"), ".md": ("Story", "log")}
_VIEWS: dict[View, tuple[str, str]] = {
    "table": ("As the table saw it", "eye-shut"),
    "gm": ("With the secrets", "eye"),
}
_SLICE = 0.03  # seconds of work between looks at the mouse and keys


def open_export(app: Host, moment: Moment, view: View, last: Moment | None = None) -> None:
    """The picture is of `moment`. The animation and the story run to `last`, if the chase goes on from it.

    Whichever `view` is on the screen, an export starts out as the table's: it is most often for the players.
    """
    app.open_dialog(ExportDialog(app, moment, last or moment, view))


class ExportDialog(Dialog):
    def __init__(self, app: Host, moment: Moment, last: Moment, on_screen: View) -> None:
        super().__init__(app, "Export", (1600, 270))
        self._moment, self._last, self._on_screen = moment, last, on_screen
        self.view: View = "table"

    def contents(self) -> list[Widget]:
        px, body = self.app.px, self.body
        number = self._moment.state.round
        details = (
            f"PNG of {f'round {number}' if number else 'the set-up'}",
            "GIF, sized for a chat",
            "Markdown, by round",
        )
        *kinds, fourth, fifth = grid(body.move_to(top=body.top + px(84), height=px(110)), 5, 1, px(10))
        views = grid(body.move_to(height=px(60)), 2, 1, px(10))
        return [
            *(
                Button(
                    cell, name, partial(self._export, suffix), "plain", glyph, None, detail, key=key, size=28
                )
                for key, cell, detail, (suffix, (name, glyph)) in zip(
                    "123", kinds, details, _KINDS.items(), strict=True
                )
            ),
            Button(fourth, "Recap", self._copy, "plain", "copy", None, "To the clipboard", key="4", size=28),
            Button(
                fifth, "Scenario", self._keep, "plain", "pencil", None, "Keep the set-up", key="5", size=28
            ),
            *(
                Button(
                    cell, name, partial(self._look, view), "chosen" if view == self.view else "plain", glyph
                )
                for cell, (view, (name, glyph)) in zip(views, _VIEWS.items(), strict=True)
            ),
        ]

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, body = self.app.px, self.body
        words = f"A file goes in {exports_folder()}"
        if self.view == "gm" and self._on_screen == "table":
            words = f"The secrets go in the file only, not on this screen. {words}"
        lettering.write_wrapped(
            surface, words, px(22), body.move_to(top=body.top + px(210), height=px(60)), MUTED
        )

    def handle(self, event: pygame.Event) -> None:
        number = digit(event)
        if number and number <= len(_KINDS):
            self._export(list(_KINDS)[number - 1])
        elif number == len(_KINDS) + 1:
            self._copy()
        elif number == len(_KINDS) + 2:
            self._keep()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_v:
            self._look("table" if self.view == "gm" else "gm")
        else:
            super().handle(event)

    def _look(self, view: View) -> None:
        self.view = view

    def _keep(self) -> None:
        from chasemat.files.library.own_scenarios import keep_scenario  # neither is needed to play
        from chasemat.play.planning.changes import scenario_of
        from chasemat.play.planning.plan import Plan

        kept = keep_scenario(Plan(scenario_of(self._last)).finished())
        self.dismiss()
        self.app.say(f"The set-up is saved as {kept.path}, and listed on the start screen.")

    def _copy(self) -> None:
        self.dismiss()
        pygame.scrap.put_text("\n".join(recap(view_to_export(self._last, self.view).page)))
        secrets = ", with the secrets," if self.view == "gm" else ""
        self.app.say(f"The recap{secrets} is on the clipboard. Paste it in your group's chat.")

    def _export(self, suffix: str) -> None:
        view = view_to_export(self._moment if suffix == ".png" else self._last, self.view)
        path = _free_name(view, suffix)
        self.dismiss()
        self.app.open_dialog(Exporting(self.app, view, path))


class Exporting(ProgressBar):
    """The mat's caches are not safe to share with a thread, so the work is done in slices between frames."""

    def __init__(self, app: Host, view: EitherView, path: Path) -> None:
        self._kind = _KINDS[path.suffix][0].lower()
        super().__init__(app, f"Making the {self._kind}")
        self._path = path
        self._work = self._exporting(view)

    def _exporting(self, view: EitherView) -> Generator[float]:
        from chasemat.export import exporting  # Pillow is slow to load

        try:
            yield from exporting(view, self._path)
        except Taken:  # by another window, since the name was chosen
            self._path = _free_name(view, self._path.suffix)
            yield from self._exporting(view)

    def tick(self, now: float) -> bool:
        until = time.monotonic() + _SLICE
        try:
            for share in self._work:
                self.show(share)
                if time.monotonic() >= until:
                    return False
            title, words = f"The {self._kind} is saved", str(self._path)
        except ChaseError as refusal:
            title, words = "That did not work", str(refusal)
        self.dismiss()
        self.app.open_dialog(message(self.app, title, words))
        return False

    def close(self) -> None:
        self._work.close()


def _free_name(view: EitherView, suffix: str) -> Path:
    folder, stem = exports_folder(), file_stem(view.page.state.scenario.title)
    if suffix == ".png":
        stem += f"-round-{view.page.state.round}"
    if view.name == "gm":
        stem += "-secrets"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ChaseError(f"Cannot write in the folder {folder}: {error.strerror}.") from None
    return unused(folder / f"{stem}{suffix}")
