"""Dropping a map on the window, laying it, and what the save keeps of it."""

from threading import Event

import pytest

from chasemat.export import export_chase
from chasemat.files.pictures import maps as map_files
from chasemat.files.pictures.maps import read_map
from chasemat.play import opening
from chasemat.play.table_view import GmView
from chasemat.ui.dialogs.working import ProgressBar
from chasemat.ui.forms.map import MapDialog
from tests.files.test_map_files import FOREIGN
from tests.files.typed import PAIR
from tests.gm import bundled_scenario, pixels
from tests.maps import busy, quartered, saved, vtt

pytestmark = pytest.mark.usefixtures("whole_scenery")


@pytest.fixture
def docks(tmp_path):
    return saved(busy(), tmp_path / "Docks [32x22].png")


def loaded(gm):
    gm.wait(lambda: not isinstance(gm.dialog, ProgressBar))
    gm.settle()


def drop(gm, path):
    gm.drop(path)
    loaded(gm)


@pytest.mark.parametrize("name", ["cutpurse", "rooftops"])
def test_a_map_dropped_on_a_chase_is_laid_by_hand_and_can_be_undone(gm, docks, name):
    gm.open(bundled_scenario(name))
    drop(gm, docks)
    gm.choose("Turn right")
    gm.fill("Feet across", "200 ft")
    x, y = gm.dialog.body.move(-100, -80).center
    gm.drag((x, y), (x, y + 40))
    gm.choose("Done")
    map = gm.state.zones[0].map
    assert (map.turn, map.across, 35 < map.band < 45, gm.dialog) == (90, 200, True, None)
    assert gm.moment.table.state.zones[0].map == map
    gm.check_save()
    gm.press("ctrl+z")
    assert gm.state.zones[0].map is gm.moment.table.state.zones[0].map is None


def test_the_save_holds_the_picture_once_and_replays_and_exports_without_the_file(gm, docks, tmp_path):
    gm.open(bundled_scenario("cutpurse", control="auto", dice="auto"))
    drop(gm, docks)
    gm.choose("Done")
    for _ in range(2):
        drop(gm, docks)
        gm.choose("Larger", "Turn left", "Turn left" if gm.state.zones[0].map.turn else "Fog is on", "Done")
    gm.press("space", "space")
    export_chase(GmView(gm.moment.gm), tmp_path / "before.png")
    path, map = gm.chase.update.save, gm.state.zones[0].map
    docks.unlink()
    gm.app.show_start()
    gm.show(opening.go_on(path))
    export_chase(GmView(gm.moment.gm), tmp_path / "after.png")
    assert (tmp_path / "after.png").read_bytes() == (tmp_path / "before.png").read_bytes()
    gm.press("ctrl+z", "ctrl+z")
    drop(gm, saved(busy(), docks))
    gm.choose("Done")
    assert (gm.chase.update.save, path.read_text().count(map.picture)) == (path, 1)
    gm.check_save()


def test_a_map_from_a_space_on_is_a_secret_until_it_is_reached_and_can_be_taken_away(gm, tmp_path):
    gm.open()
    point = gm.across(gm.token(gm.state.figures[0].name), 8)
    gm.click_at(point, 3)
    gm.choose("A map from here…")
    drop(gm, vtt(quartered(), tmp_path / "sewer.dd2vtt"))
    gm.choose("Done")
    assert [(zone.start, zone.map and zone.map.across) for zone in gm.state.zones] == [(0, None), (20, 80)]
    assert len(gm.moment.table.state.zones) == 1
    gm.click_at(point, 3)
    gm.choose("Change this map…", "No map")
    assert not any(zone.map for zone in gm.state.zones)


def test_a_width_that_cannot_be_used_keeps_the_dialog_open(gm, docks):
    gm.open()
    drop(gm, docks)
    gm.fill("Feet across", "wide")
    gm.choose("Done")
    assert "such as 110 ft" in gm.dialog.problem


def test_on_the_start_screen(gm, docks, tmp_path):
    gm.app.show_start()
    gm.settle()
    drop(gm, saved(quartered(), tmp_path / "yard.png"))
    gm.click("The map")
    loaded(gm)
    drop(gm, docks)
    gm.choose("Done")
    assert gm.app.screen.set_up.scenario.land.map == read_map(docks)


@pytest.mark.parametrize("playing", [False, True])
@pytest.mark.parametrize("kind", ["HEIC", "PDF", "SVG", "PSD"])
def test_a_kind_that_cannot_be_opened_is_named(gm, tmp_path, kind, playing):
    gm.open() if playing else gm.app.show_start()
    (path := tmp_path / f"map.{kind}").write_bytes(FOREIGN[kind])
    drop(gm, path)
    assert kind in gm.dialog.words.partition('" is a')[2]


@pytest.fixture
def let_go(monkeypatch):
    """Reading a map stops half way until this is set."""
    go, read_picture = Event(), map_files.read_picture

    def slowly(*given, progress):
        progress(0.5)
        go.wait(60)
        return read_picture(*given, progress=progress)

    monkeypatch.setattr(map_files, "read_picture", slowly)
    yield go
    go.set()


def test_a_scenario_with_a_slow_map_opens_behind_a_bar(gm, docks, let_go):
    (path := docks.with_name("chase.yaml")).write_text(f"map: {docks.name}\n{PAIR}")
    gm.app.show_start()
    gm.drop(path)
    gm.wait(lambda: gm.dialog.percent > 40)
    let_go.set()
    loaded(gm)
    assert gm.state.zones[0].map.across == 160
    gm.check_save()


def test_cancelling_leaves_the_chase_as_it_was(gm, docks, let_go):
    gm.open()
    gm.drop(docks)
    bar = gm.dialog
    gm.choose("Cancel")
    let_go.set()
    gm.wait(bar.result.done)
    gm.settle()
    assert (gm.dialog, gm.moment.depth) == (None, 0)


def test_the_chooser_shows_thumbnails(gm, docks):
    (docks.parent / "broken.png").write_bytes(b"\x89PNG")
    gm.app.show_start()
    gm.choose("Map")
    gm.drop(docks.parent)
    plain = pixels(gm.button(docks.name).picture)
    gm.wait(lambda: pixels(gm.button(docks.name).picture) != plain)
    gm.click(docks.name)
    loaded(gm)
    assert isinstance(gm.dialog, MapDialog)
