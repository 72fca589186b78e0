"""Opening a scenario or a save from its file: to play, or to edit."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from chasemat.core.errors import ChaseError
from chasemat.files.disk import bundled
from chasemat.files.library.own_scenarios import version_of
from chasemat.files.pictures.opening import Progress
from chasemat.files.saves.reader import is_save
from chasemat.files.scenario.reader import Reading, read_scenario
from chasemat.play import opening
from chasemat.play.planning.plan import Plan
from chasemat.ui.dialogs.dialog import message
from chasemat.ui.dialogs.working import behind_bar
from chasemat.ui.screen import Host


def play_file(app: Host, path: Path) -> None:
    def play(reading: Reading) -> None:
        app.show_chase(opening.new_chase(reading.scenario)._replace(notices=reading.warnings))

    if is_save(path):
        behind_bar(app, f"Opening {path.name}", partial(opening.go_on, path, None), app.show_chase)
    else:
        _read(app, path, partial(read_scenario, path), play)


def edit_file(app: Host, path: Path) -> None:
    """A bundled scenario, or that of a save, opens as a copy."""

    version = version_of(path)

    def edit(reading: Reading) -> None:
        if version_of(path) != version:  # it was saved elsewhere while its maps were being read
            edit_file(app, path)
            return
        own = path.resolve().parent != bundled.SCENARIOS
        app.show_editor(Plan(reading.scenario), path if own else None, reading.warnings)

    if is_save(path):
        app.show_editor(Plan(opening.look_at(path).session.header.scenario), None)
    else:
        _read(app, path, partial(read_scenario, path, to_edit=True), edit)


def _read(
    app: Host, path: Path, read: Callable[[Progress], Reading], then: Callable[[Reading], None]
) -> None:
    """A refusal quotes the scenario, so on one screen it is covered."""

    def work(progress: Progress) -> Reading | str:
        try:
            return read(progress)
        except ChaseError as refusal:
            return str(refusal)

    def done(result: Reading | str) -> None:
        if isinstance(result, str):
            app.open_dialog(message(app, "That did not work", result))
            app.cover_secrets()
        else:
            then(result)

    behind_bar(app, f"Opening {path.name}", work, done)
