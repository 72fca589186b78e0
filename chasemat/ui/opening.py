"""Opening a scenario or a save from its file: to play, or to edit."""

from functools import partial
from pathlib import Path

from chasemat.files import bundled
from chasemat.files.own_scenarios import version_of
from chasemat.files.save_reader import is_save
from chasemat.files.scenario_reader import Reading, read_scenario
from chasemat.play import opening
from chasemat.play.planning.plan import Plan
from chasemat.ui.screen import Host
from chasemat.ui.working import behind_bar


def play_file(app: Host, path: Path) -> None:
    def play(reading: Reading) -> None:
        app.show_chase(opening.new_chase(reading.scenario)._replace(notices=reading.warnings))

    if is_save(path):
        app.show_chase(opening.go_on(path))
    else:
        behind_bar(app, f"Opening {path.name}", partial(read_scenario, path), play)


def edit_file(app: Host, path: Path) -> None:
    """A bundled scenario, or that of a save, opens as a copy."""

    version = version_of(path)

    def edit(reading: Reading) -> None:
        if version_of(path) != version:  # it was saved elsewhere while its maps were being read
            edit_file(app, path)
            return
        own = path.resolve().parent != bundled.SCENARIOS
        app.show_editor(Plan.of(reading.scenario), path if own else None, reading.warnings)

    if is_save(path):
        app.show_editor(Plan.of(opening.look_at(path).session.header.scenario), None)
    else:
        behind_bar(app, f"Opening {path.name}", partial(read_scenario, path, to_edit=True), edit)
