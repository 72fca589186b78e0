"""The exports on a button. The dialog shows nothing of the chase, as the players may be watching."""

import time
from collections.abc import Generator
from functools import partial
from pathlib import Path

import pygame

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
from chasemat.ui.dialogs.dialog import Dialog, Pick, message
from chasemat.ui.dialogs.files import make_folder
from chasemat.ui.dialogs.working import ProgressBar
from chasemat.ui.screen import Host
from chasemat.ui.widgets.kinds import Button, Widget, lit

_KINDS = {".png": "picture", ".gif": "animation", ".md": "story"}
_SLICE = 0.03  # seconds of work between looks at the mouse and keys


def open_export(app: Host, moment: Moment, view: View, last: Moment | None = None) -> None:
    """The picture is of `moment`. The animation and the story run to `last`, if the chase goes on from it.

    Whichever `view` is on the screen, an export starts out as the table's: it is most often for the players.
    """
    app.open_dialog(ExportDialog(app, moment, last or moment, view))


class ExportDialog(Dialog):
    def __init__(self, app: Host, moment: Moment, last: Moment, on_screen: View) -> None:
        super().__init__(app, "Export", (1300, 390))
        self._moment, self._last, self._on_screen = moment, last, on_screen
        self.view: View = "table"

    def contents(self) -> list[Widget]:
        px, body = self.app.px, self.body
        number = self._moment.state.round
        still = f"PNG of {f'round {number}' if number else 'the set-up'}"
        kinds = (
            Pick("Picture", partial(self._export, ".png"), still, "camera"),
            Pick("Highlights", partial(self._export, ".gif", True), "A 20-second GIF, for a chat", "star"),
            Pick("Story", partial(self._export, ".md"), "Markdown, by round", "log"),
            Pick("Recap", self._copy, "To the clipboard", "copy"),
            Pick("Scenario", self._keep, "Keep the set-up", "pencil"),
            Pick("Animation", partial(self._export, ".gif"), "A GIF of the whole chase", "play"),
        )
        cells = grid(body.move_to(top=body.top + px(84), height=px(230)), 3, 2, px(10))
        table, gm = grid(body.move_to(height=px(60)), 2, 1, px(10))
        return [
            *(kind.button(cells[n], key=str(n + 1), size=28) for n, kind in enumerate(kinds)),
            Button(
                table,
                "As the table saw it",
                partial(self._look, "table"),
                lit(self.view == "table"),
                "eye-shut",
            ),
            Button(gm, "With the secrets", partial(self._look, "gm"), lit(self.view == "gm"), "eye"),
        ]

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, body = self.app.px, self.body
        words = f"A file goes in {exports_folder()}"
        if self.view == "gm" and self._on_screen == "table":
            words = f"The secrets go in the file only, not on this screen. {words}"
        lettering.write_wrapped(
            surface, words, px(22), body.move_to(top=body.top + px(330), height=px(60)), MUTED
        )

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_v:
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

    def _export(self, suffix: str, highlights: bool = False) -> None:
        view = view_to_export(self._moment if suffix == ".png" else self._last, self.view)
        path = _free_name(view, suffix, highlights)
        self.dismiss()
        self.app.open_dialog(Exporting(self.app, view, path, highlights))


class Exporting(ProgressBar):
    """The mat's caches are not safe to share with a thread, so the work is done in slices between frames."""

    def __init__(self, app: Host, view: EitherView, path: Path, highlights: bool = False) -> None:
        self._kind = _KINDS[path.suffix]
        super().__init__(app, f"Making the {self._kind}")
        self._path, self._highlights = path, highlights
        self._work = self._exporting(view)

    def _exporting(self, view: EitherView) -> Generator[float]:
        from chasemat.export import exporting  # Pillow is slow to load

        try:
            yield from exporting(view, self._path, highlights=self._highlights)
        except Taken:  # by another window, since the name was chosen
            self._path = _free_name(view, self._path.suffix, self._highlights)
            yield from self._exporting(view)

    def tick(self, now: float) -> bool:
        until = time.monotonic() + _SLICE
        for share in self._work:
            self.show(share)
            if time.monotonic() >= until:
                return False
        self.dismiss()
        self.app.open_dialog(message(self.app, f"The {self._kind} is saved", str(self._path)))
        return False

    def close(self) -> None:
        self._work.close()


def _free_name(view: EitherView, suffix: str, highlights: bool) -> Path:
    folder, stem = exports_folder(), file_stem(view.page.state.scenario.title)
    if suffix == ".png":
        stem += f"-round-{view.page.state.round}"
    if highlights:
        stem += "-highlights"
    if view.name == "gm":
        stem += "-secrets"
    make_folder(folder)
    return unused(folder / f"{stem}{suffix}")
