"""A GM's map under the figures: where it lies, what can be read on it, and what the table is shown."""

from itertools import groupby, zip_longest

import pygame
import pytest
from PIL import Image, ImageDraw

from chasemat.core.scenario import Map, Zone
from chasemat.files.pictures.maps import read_map
from chasemat.files.scenario.reader import read_scenario
from chasemat.files.scenario.scenario_keys import new_scenario
from chasemat.mat.animation.stage import Stage, picture
from chasemat.mat.boards.ground import feet_on_mat
from chasemat.mat.canvas import Canvas
from chasemat.mat.maps import MapPlace, paint_map
from chasemat.mat.painter import Painter
from chasemat.mat.palette import INK, PAPER, SIGHT
from chasemat.play.headless import run_on_auto
from chasemat.play.history import Moment
from chasemat.rules import RULE_SETS
from tests.maps import busy, quartered, saved

SIZE = 960, 540


@pytest.fixture
def made(tmp_path):
    return lambda drawn, **how: read_map(saved(drawn, tmp_path / "map.png")).replace(**how)


def on(map, name="cutpurse", **changes):
    scenario = read_scenario(name).scenario
    return scenario.replace(**{"land": scenario.land.replace(map=map), "zones": (), **changes})


def ground(scenario):
    """The ground alone, and a function from a place in spaces, and feet below the route, to its pixel."""
    painter, surface = Painter(SIZE, "gm"), pygame.Surface(SIZE, 0, 32)
    canvas = Canvas(surface, painter.layout, painter.still(Moment.opening(scenario).gm), True)
    painter.ground.paint(canvas)
    middle = painter.layout.road.centery
    return lambda at, down: surface.get_at((int(canvas.x(at)), int(middle + down * canvas.space / 10)))


def hue(color):
    red, green, blue = (part > min(color[:3]) + 20 for part in color[:3])
    return {(1, 0, 0): "red", (0, 1, 0): "green", (0, 0, 1): "blue", (1, 1, 0): "yellow"}.get(
        (red, green, blue)
    )


def test_a_map_has_its_scale_and_repeats_mirrored(made):
    at = ground(on(made(quartered(), across=80)))
    assert [hue(at(space, -10)) for space in (0, 3, 4, 7, 8, 11, 12, 15, 16, 19, 20)] == (
        ["red"] * 2 + ["green"] * 4 + ["red"] * 4 + ["green"]
    )
    assert [hue(at(1, feet)) for feet in (-30, -20, 20, 30)] == ["red", "red", "blue", "blue"]


@pytest.mark.parametrize(("turn", "corner"), [(0, "red"), (90, "blue"), (180, "yellow"), (270, "green")])
def test_it_turns_clockwise(made, turn, corner):
    assert hue(ground(on(made(quartered(), across=160, turn=turn)))(1, -10)) == corner


def test_the_route_runs_along_the_band(made):
    at = ground(on(made(quartered(), across=160, band=25)))
    assert [hue(at(1, feet)) for feet in (20, 30)] == ["red", "blue"]


def test_a_map_ends_at_the_next_zone_unless_that_has_it_too(made):
    map, other = made(quartered(), across=80), made(quartered(), across=80, turn=180)
    zones = Zone.of("plains", 3), Zone.of("plains", 10), Zone.of("city streets", 20)
    at = ground(on(map, zones=(zones[0].replace(map=map), zones[1].replace(map=other), zones[2])))
    assert [hue(at(space, -10)) for space in (3, 4, 9, 10, 14)] == ["red", "green", "green", "yellow", "blue"]
    assert at(26, -10) == ground(on(None, zones=zones))(26, -10)


def test_pieces_join_unseen(made):
    map, whole, pieces = made(busy()), *(pygame.Surface((900, 300), 0, 32) for _ in range(2))
    paint_map(whole, map, MapPlace(-50, 40, 333, 229))
    for left in range(0, 900, 75):
        paint_map(pieces.subsurface(left, 0, 75, 300), map, MapPlace(-50 - left, 40, 333, 229))
    assert pygame.transform.threshold(None, whole, None, (2, 2, 2), None, 0, pieces) == 900 * 300


def test_it_lies_under_the_range_bands_too(made):
    assert hue(ground(on(made(Image.new("RGB", (90, 60), "red")), "rooftops"))(-2, 0)) == "red"


def luminance(color):
    linear = [
        c / 12.92 if (c := part / 255) <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for part in color[:3]
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05


@pytest.mark.parametrize("kind", ["busy", "white", "black"])
def test_every_pixel_of_any_map_stands_apart_from_a_labels_ink_or_paper_and_from_the_sight_line(made, kind):
    surface = pygame.Surface((200, 140), 0, 32)
    paint_map(
        surface,
        made(busy() if kind == "busy" else Image.new("RGB", (96, 66), kind)),
        MapPlace(0, 0, 200, 140),
    )
    levels = [luminance(surface.get_at((x, y))) for x in range(200) for y in range(140)]
    assert min(max(level / luminance(INK), luminance(PAPER) / level) for level in levels) >= 4
    assert luminance(SIGHT) / (sum(levels) / len(levels)) >= 3


def test_a_damaged_copy_leaves_bare_ground():
    assert picture(Moment.opening(on(Map("AAAA"))).gm, "gm", SIZE).size == SIZE


def film(last, view):
    """The set-up, and then each frame on the way to the last page."""
    surface = pygame.Surface((480, 270), 0, 32)
    stage = Stage(Painter(surface.size, view), list(last.back())[-1])
    stage.paint(surface)
    yield surface.get_buffer().raw
    stage.show(last, now := 0.0, speed=1.0)
    while stage.advance(now := now + 0.15):
        stage.paint(surface)
        yield surface.get_buffer().raw


@pytest.mark.parametrize("seed", range(4))
def test_the_table_sees_no_map_past_the_furthest_that_anybody_has_seen(made, seed):
    played = run_on_auto(on(None), seed, None, 1, None).moment
    sight = played.state.sight
    seen = max(sight.origin + sight.spaces, *(f.at for f in played.state.figures.values() if f.seen)) + 2
    seen = max(seen, *(sheet.at + 7 for sheet in played.state.scenario.figures))
    moments = {}
    for mark_at in seen - 6, seen + 1:
        for mark in 0, 1:  # the same bar higher or lower, so that the map's tones are the same
            drawn = Image.new("RGB", (1600, 320), "grey")
            left = (mark_at + 1) * 16
            ImageDraw.Draw(drawn).rectangle((left, 128 + 32 * mark, left + 15, 159 + 32 * mark), "red")
            moment = run_on_auto(on(made(drawn, across=1000)), seed, None, 1, None).moment
            moments[mark_at > seen, mark] = moment

    def shows_the_mark(view, beyond):
        films = (film(moments[beyond, mark].page(view), view) for mark in (0, 1))
        return any(one != other for one, other in zip_longest(*films))

    assert not shows_the_mark("table", beyond=True)
    assert shows_the_mark("gm", beyond=True)
    assert shows_the_mark("table", beyond=False)


@pytest.mark.parametrize("rounds", [0, 2])
def test_among_range_bands_fog_covers_the_map_ahead_of_the_foremost_figure(made, rounds):
    scenario = on(made(Image.new("RGB", (90, 60), "red")), "rooftops")
    moment = run_on_auto(scenario, 1, None, rounds, None).moment
    for view in ("table", "gm"):
        painter, surface = Painter(SIZE, view), pygame.Surface(SIZE, 0, 32)
        shot = painter.still(moment.page(view))
        canvas = Canvas(surface, painter.layout, shot, view == "gm")
        painter.ground.paint(canvas)
        shot.picture.paint(canvas)
        front, y = max(spot.at for spot in shot.spots.values()), painter.layout.road.centery
        assert hue(surface.get_at((int(canvas.x(front)), y))) == "red"
        ahead = {hue(surface.get_at((x, y))) for x in range(int(canvas.x(front + 0.8)) + 1, SIZE[0])}
        assert ("red" in ahead) == (view == "gm")


@pytest.mark.parametrize("name", ["cutpurse", "rooftops"])
def test_a_map_without_fog_is_shown_whole(made, name):
    red = Image.new("RGB", (90, 60), "red")
    pages = [Moment.opening(on(made(red, fog=fog), name)).table for fog in (True, False)]
    assert [hue(picture(page, "table", SIZE).get_at((950, 200))) == "red" for page in pages] == [False, True]


def test_the_map_of_a_zone_ahead_is_not_on_the_tables_page(made):
    hidden = made(quartered())
    state = Moment.opening(on(None, zones=(Zone.of("plains", 28).replace(map=hidden),))).table.state
    assert not any(zone.map for zone in (*state.zones, *state.scenario.zones))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_under_any_rules_a_map_keeps_its_feet(made, rules):
    figures = read_scenario("cutpurse").scenario.figures
    land = Zone.of("plains").replace(map=made(quartered(), across=100))
    shot = Painter(SIZE, "gm").still(
        Moment.opening(new_scenario(rules, {"figures": figures, "land": land})).gm
    )
    painter, surface = Painter(SIZE, "gm"), pygame.Surface(SIZE, 0, 32)
    painter.ground.paint(Canvas(surface, painter.layout, shot, True))
    row = (hue(surface.get_at((x, painter.layout.road.centery - 20))) for x in range(SIZE[0]))
    widest = max(len(list(run)) for color, run in groupby(row) if color == "green")
    assert widest / SIZE[0] * feet_on_mat(shot) == pytest.approx(100, abs=2)
