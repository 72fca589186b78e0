"""Drawing a route and its ways with the mouse, and dragging things onto them."""

import pytest
import yaml

from chasemat.core.scenario import Obstacle, Place, Zone
from chasemat.files.scenario.reader import read_scenario
from chasemat.mat.canvas import Item
from chasemat.play import opening
from chasemat.play.planning.plan import Plan
from chasemat.ui.forms.path import PathDialog
from chasemat.ui.screens.edit_forms import change_map
from tests.chases import pursuer, quarry
from tests.files.typed import PAIR
from tests.gm import bundled_scenario, made
from tests.maps import busy, saved
from tests.mat.test_paths import ALLEY, LANE, ROUTE, on_map, on_screen
from tests.mat.test_ways_on_the_mat import SEWER, SNOW
from tests.ui.test_editor_keeps import edit
from tests.ui.test_maps_in_the_window import drop


@pytest.fixture
def town(tmp_path):
    return saved(busy((400, 400)), tmp_path / "Town [40x40].png")


def click_along(gm, path):
    picture = gm.dialog.picture
    for across, down in path:
        x, y = picture.left + picture.width * across / 100, picture.top + picture.height * down / 100
        gm.click_at((round(x), round(y)))


def draw(gm, town):
    drop(gm, town)
    gm.choose("Draw the route along its streets…")
    click_along(gm, ROUTE)
    gm.choose("Another way")
    click_along(gm, ALLEY)


def point(stage, at, way=None):
    shot = stage.shot
    x, y, _ = shot.picture.point(shot.camera, stage.painter.layout, shot.state.level_of(at, way), 0.5, way)
    return round(x), round(y)


def test_a_dropped_map_becomes_a_running_chase_with_a_second_way_in_under_25_clicks(gm, town):
    gm.app.show_start()
    gm.settle()
    draw(gm, town)
    assert next(gm.dialog.summary()) == "The route is 650 ft long, and lasts about 4 rounds."
    gm.choose("Done", "Start")
    (way,) = gm.state.ways
    assert (way.start, way.end, way.length) == pytest.approx((9, 45, 20), abs=1)
    assert gm.chase.stage.shot.camera.view and gm.clicks < 25


def test_the_editor_writes_the_paths_and_the_length_and_a_missing_map_loses_nothing(gm, town, tmp_path):
    editing = edit(gm, path := tmp_path / "chase.yaml", PAIR)
    draw(gm, town)
    gm.fill("Name", "Rat Lane")
    gm.fill("Length", "1300 ft")
    gm.choose("Done", "Save")
    scenario, warnings = read_scenario(path)
    assert (scenario, warnings) == (editing.scenario, ())
    assert (scenario.ways[0].name, scenario.ways[0].length) == ("Rat Lane", pytest.approx(41, abs=1))
    (tmp_path / yaml.safe_load(path.read_text())["map"]["image"]).rename(hidden := tmp_path / "elsewhere")
    assert read_scenario(path).scenario == scenario.replace(land=scenario.land.replace(map=None))
    editing = edit(gm, path)
    editing.change(editing.scenario.replace(title="Mine"))
    gm.choose("Save")
    again = read_scenario(path)
    assert again.warnings and again.scenario.ways == scenario.ways
    assert "length: 1300 ft" in path.read_text() and path.read_text().count("path:") == 2 and hidden.exists()


def test_a_route_that_is_drawn_in_a_chase_is_one_step_and_is_saved(gm, town):
    gm.open()
    draw(gm, town)
    gm.choose("Done")
    assert gm.state.ways and gm.moment.table.state.zones[0].map.path
    gm.check_save()
    gm.press("ctrl+z")
    assert (gm.state.ways, gm.state.zones[0].map) == ((), None)


def test_a_route_is_opened_again_to_be_changed_and_untouched_changes_nothing(gm):
    gm.app.show_editor(Plan(on_map(ways=(LANE.replace(length=7),)).header.scenario), None)
    gm.settle()
    editing = gm.app.screen.editing
    gm.choose("Map", "Done")
    assert not editing.changed
    gm.choose("Map", "Undo a point", "A round longer", "Done")
    assert (editing.scenario.land.map.path, editing.scenario.land.map.length) == (ROUTE[:-1], 770)
    assert editing.scenario.ways[0].length > 20


def test_an_unfinished_drawing_says_what_it_lacks_and_stays_open(gm, tmp_path):
    gm.open()
    drop(gm, saved(busy((400, 400)), tmp_path / "plan.dd.png"))
    gm.choose("Draw the route along its streets…", "Done")
    assert gm.dialog.problem == "Click at least two points along the streets."
    click_along(gm, ROUTE)
    gm.choose("Another way")
    click_along(gm, ALLEY[:1])
    gm.choose("Done")
    assert "has to leave the route at one place" in gm.dialog.problem
    gm.choose("Remove way")
    gm.fill("Length", "")
    gm.choose("Done")
    assert "no scale" in gm.dialog.problem
    gm.press("escape")
    gm.choose("Go on editing")
    assert isinstance(gm.dialog, PathDialog)


def test_a_figure_and_an_obstacle_are_dragged_onto_a_way_and_off_it(gm):
    gm.open(made(quarry(at=28), pursuer(at=2), ways=(SEWER, SNOW), obstacles=(Obstacle(4, "Crates"),)))
    for place in Place(9, "Sewer"), Place(14, "Snow"), Place(14):
        gm.drag(gm.token("Hound"), point(gm.chase.stage, *place))
        gm.settle()
        assert gm.figure("Hound").place == place
    gm.drag(gm.spot("obstacle", 4), point(gm.chase.stage, 10, "Snow"))
    gm.settle()
    assert (gm.state.obstacles, gm.state.obstacle_at(10, "Snow").name) == ((), "Crates")
    assert gm.painter.selected == Item("obstacle", 10, "Snow")
    gm.press("delete")
    assert gm.state.way("Snow").obstacles == ()
    gm.check_save()


def test_a_figure_is_dragged_round_a_corner_and_onto_a_way_of_a_map_and_the_map_is_panned(gm):
    gm.open(on_map(quarry(at=11), pursuer(at=6), ways=(LANE,)).header.scenario)
    for place in Place(10), Place(11, "Lane"):
        gm.drag(gm.token("Hound"), point(gm.chase.stage, *place))
        gm.settle()
        assert gm.figure("Hound").place == place
    x, y = on_screen(gm.chase.stage, 30, 78)
    gm.drag((x, y), (x, y + 60))
    gm.settle()
    assert on_screen(gm.chase.stage, 30, 78) == pytest.approx((x, y + 60), abs=1)


def test_a_replay_shows_each_round_on_the_map_as_it_was_played(gm):
    gm.open(bundled_scenario("harbour", control="auto", dice="auto"))
    gm.play_until(lambda: gm.state.played == 2)
    live = gm.chase.stage.shot
    gm.app.show_replay(opening.look_at(gm.chase.update.save), None)
    gm.settle()
    gm.press("end")
    shot = gm.app.screen.playback.stage.shot
    assert shot.camera.view.course.map == live.camera.view.course.map
    assert [(spot.at, spot.way) for spot in shot.spots.values()] == [
        (spot.at, spot.way) for spot in live.spots.values()
    ]


def test_one_drag_along_a_verge_draws_a_way_and_its_name_opens_it(gm, tmp_path):
    editing = edit(gm, tmp_path / "chase.yaml", PAIR)
    y = editing.stage.painter.layout.mat.top + 5
    gm.drag((point(editing.stage, 10)[0], y), (point(editing.stage, 24)[0], y))
    gm.settle()
    (way,) = editing.scenario.ways
    assert (way.start, way.end, way.length, gm.dialog) == (10, 24, 14, None)
    gm.click_at(next(hit.rect.center for hit in editing.stage.painter.hits if hit.item.kind == "way"))
    assert gm.dialog.title == "Way"


def test_one_drag_from_a_path_and_back_to_it_draws_a_way_on_the_map(gm):
    gm.app.show_editor(Plan(on_map(quarry(at=13), pursuer(at=2)).header.scenario), None)
    gm.settle()
    editing = gm.app.screen.editing
    gm.drag(point(editing.stage, 6), point(editing.stage, 11))
    gm.settle()
    (way,) = editing.scenario.ways
    assert (way.start, way.end, way.length, len(way.path) > 2) == (6, 11, 4, True)


def test_a_map_is_changed_in_its_own_zone_beyond_a_path_that_is_counted_in_yards(gm):
    scenario = on_map(scale="yards", length=600).header.scenario  # its path ends on space 20
    gm.open(scenario.replace(zones=(Zone.of("fields", 40),)))
    change_map(gm.chase, 45)
    assert gm.dialog.title == "Choose a map"
