"""Saving, watching and exporting a chase in play, and leaving it without losing a round."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from chasemat.files.disk.file_names import file_stem
from chasemat.files.disk.folders import exports_folder
from chasemat.files.saves.reader import SUFFIX
from chasemat.play.commands import SaveElsewhere
from chasemat.play.opening import Opened
from chasemat.ui.dialogs.dialog import Pick, ask
from chasemat.ui.dialogs.export import open_export
from chasemat.ui.dialogs.files import choose_new_file, make_folder
from chasemat.ui.screens.chase.live import LiveChase


def leave(chase: LiveChase, then: Callable[[], object]) -> None:
    if not (chase.update.unsaved and chase.update.can_undo):
        then()
        return
    picks = (
        Pick("Save it somewhere else", partial(save_elsewhere, chase), glyph="save"),
        Pick("Leave anyway", then, glyph="bin"),
    )
    ask(chase.app, "This chase is not saved", picks, chase.update.unsaved, cell=440)


def go_home(chase: LiveChase) -> None:
    leave(chase, chase.app.show_start)


def watch(chase: LiveChase) -> None:
    chase.finish()
    chase.app.pause_for_replay(Opened(chase.session), chase.update.save)


def export(chase: LiveChase) -> None:
    open_export(chase.app, chase.update.moment, chase.view)


def save_elsewhere(chase: LiveChase) -> None:
    suggestion = exports_folder() / f"{file_stem(chase.state.scenario.title)}{SUFFIX}"
    choose_new_file(chase.app, "Save the chase", suggestion, partial(_save_to, chase))


def _save_to(chase: LiveChase, path: Path) -> None:
    make_folder(path.parent)
    chase.send(SaveElsewhere(path))
