"""Laying a map under a chase in play. It is an edit like any other, so it can be undone."""

from functools import partial
from pathlib import Path

from chasemat.core.scenario import Map
from chasemat.files.pictures.maps import is_surely_map
from chasemat.mat.boards.ground import feet_on_mat
from chasemat.play import edits
from chasemat.ui.forms.map import open_map, open_map_file
from chasemat.ui.screens.chase.figure_editor import give_portrait
from chasemat.ui.screens.chase.live import LiveChase


def take_picture(chase: LiveChase, path: Path) -> None:
    """A dropped file is the portrait of the figure that is selected, or else the map."""
    selected = chase.stage.painter.selected
    if selected and selected.kind == "figure" and not is_surely_map(path):
        give_portrait(chase, path)
    else:
        chase.open_editor(_open_file, path)


def change_map(chase: LiveChase, at: int) -> None:
    open_map(chase.app, chase.state.zone_at(at).map, partial(_lay, chase, at), feet_on_mat(chase.stage.shot))


def start_map(chase: LiveChase, at: int) -> None:
    def start(map: Map | None) -> None:
        chase.send(edits.start_map(chase.state, at, map))

    open_map(chase.app, None, start, feet_on_mat(chase.stage.shot))


def _open_file(chase: LiveChase, path: Path) -> None:
    """It is for the zone in the middle of the mat."""
    chase.finish()
    shot = chase.stage.shot
    middle = round(shot.camera.left + shot.camera.spaces / 2)
    open_map_file(chase.app, path, partial(_lay, chase, middle), feet_on_mat(shot))


def _lay(chase: LiveChase, at: int, map: Map | None) -> None:
    if map != chase.state.zone_at(at).map:
        chase.send(edits.set_map(chase.state, at, map))
