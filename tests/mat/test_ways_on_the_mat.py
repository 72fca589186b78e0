"""Ways on the plain mat: the road parts and joins, and each figure is drawn on its own."""

from itertools import combinations, pairwise

import pygame
import pytest

from chasemat.core.scenario import MOST_WAYS, Obstacle, Place, Way, Zone
from chasemat.mat.animation.camera import Lens
from chasemat.mat.animation.stage import Stage, painter_for
from chasemat.mat.boards import route_things
from chasemat.mat.branches import FORK
from chasemat.mat.canvas import Canvas, Item
from chasemat.mat.shapes import pill
from chasemat.play.commands import Next
from chasemat.play.headless import never
from tests.chases import chase, pursuer, quarry
from tests.gm import pixels
from tests.mat.test_miniatures import FlatTv
from tests.mat.test_paths import staged, tokens
from tests.moments import MOMENTS

SEWER = Way(
    "Sewer", 6, 26, 10, Zone.of("sewers", 6, known=True), (Obstacle(11, "Grating", True, way="Sewer"),)
)
SNOW = Way("Snow", 6, 20, 14, Zone.of("snow", 6, known=True))
DUNES = Way("Dunes", 12, 30, 18, Zone.of("desert", 12, known=True))
ON_EACH = (
    quarry(at=16),
    pursuer("Al", 11, way="Sewer"),
    pursuer("Bo", 16, way="Snow"),
    pursuer("Cy", 16, way="Dunes"),
)


def parted(*figures, ways=(SEWER, SNOW, DUNES), **options):
    return chase(*(figures or ON_EACH), terrain="city streets", ways=ways, **options)


def band(stage, column, way=None):
    return [
        stage.shot.picture.point(stage.shot.camera, stage.painter.layout, column, lane, way).y
        for lane in (0, 1)
    ]


@pytest.mark.parametrize("view", ["gm", "table"])
def test_ways_that_share_a_split_or_overlap_each_have_a_row_a_name_and_their_figures(view):
    stage, _ = staged(parted(), view)
    bands = [band(stage, 16, figure.way) for figure in ON_EACH]
    assert all(one[1] < other[0] or other[1] < one[0] for one, other in combinations(bands, 2))
    assert all(
        top < y < foot
        for (top, foot), (_, y) in zip(bands, (tokens(stage)[n] for n in range(4)), strict=True)
    )
    assert len({round(x) for x, _ in tokens(stage).values()}) == 1  # they are all level with space 16
    assert {hit.item.which for hit in stage.painter.hits if hit.item.kind == "way"} == {
        "Sewer",
        "Snow",
        "Dunes",
    }
    (grating,) = (hit.rect for hit in stage.painter.hits if hit.item == Item("obstacle", 11, "Sewer"))
    assert (grating.top, grating.bottom) == pytest.approx(bands[1], abs=2)


def test_the_road_is_whole_before_the_split_and_after_the_join_and_a_way_has_its_own_scenery():
    figures = quarry(at=28), pursuer(at=27)
    (stage, surface), (_, plain) = (staged(parted(*figures, ways=ways)) for ways in ((SNOW,), ()))
    layout = stage.painter.layout
    assert band(stage, 6, "Snow") == band(stage, 20, "Snow") == [layout.road.top, layout.road.bottom]
    x, (top, foot) = Canvas(surface, layout, stage.shot, True).x, band(stage, 13, "Snow")
    for column in 2.5, 22.3:
        strip = pygame.Rect(x(column), layout.mat.top, 10, layout.mat.height)
        assert pixels(surface.subsurface(strip)) == pixels(plain.subsurface(strip))
    patch = pygame.Rect(x(13), top + 20, 60, foot - top - 30)
    snow, street = (pygame.transform.average_color(each, patch) for each in (surface, plain))
    assert snow[2] - snow[0] > street[2] - street[0] + 15


@pytest.mark.parametrize("view", ["gm", "table"])
def test_a_way_that_the_table_does_not_know_leaves_no_mark_on_its_picture(view):
    secret = DUNES.replace(start=25, end=43, land=Zone.of("desert", 25))
    one, other = (
        staged(parted(quarry(at=5), pursuer(at=1), ways=ways), view)[1] for ways in ((SNOW, secret), (SNOW,))
    )
    assert (pixels(one) == pixels(other)) == (view == "table")


def test_a_point_on_the_mat_names_the_way_and_the_space_under_it():
    stage, _ = staged(parted())
    for way in SEWER, SNOW, DUNES, None:
        for at in way.spaces[1:-1] if way else range(30):
            point = stage.shot.picture.point(
                stage.shot.camera,
                stage.painter.layout,
                way.span.level(at) if way else at,
                0.5,
                way and way.name,
            )
            assert stage.painter.pointed_at(stage.shot, point[:2]) == Place(at, way and way.name)


def test_a_figure_that_runs_a_whole_way_in_one_move_is_seen_on_it_and_never_jumps():
    cut = Way("Cut", 3, 18, 4, Zone.of("plains", 3, known=True))
    session = parted(quarry(at=25), pursuer(at=2, takes=("Cut",)), ways=(cut,), players="both")
    stage, _ = staged(session)
    session.do(Next(), never)
    stage.show(session.moment.gm, now := 0, 1.0)
    ways, heights = [], [tokens(stage)[1][1]]
    while stage.advance(now := now + 0.005):
        ways.append(stage.shot.spots[1].way)
        heights.append(tokens(stage)[1][1])
    assert ways[0] is ways[-1] is None and "Cut" in ways
    assert max(abs(one - other) for one, other in pairwise(heights)) < 20


def test_the_gap_goes_by_the_shortest_run_and_there_is_none_across_ways():
    def gap(*figures):
        stage, surface = staged(parted(*figures, ways=(SEWER,)))
        canvas = Canvas(surface, stage.painter.layout, stage.shot, True)
        return route_things._gap(canvas, stage.shot.picture.board)

    assert gap(quarry(at=28), pursuer(at=4)) == (4, 28, 14)
    assert gap(quarry(at=20), pursuer(at=8, way="Sewer")) is None


@pytest.mark.parametrize("view", ["gm", "table"])
def test_a_random_fork_parts_the_road_and_nobody_is_moved_to_it(view):
    stage = Stage(painter_for((960, 540), view), MOMENTS["a fork"][1]().page(view))
    assert [branch.name for branch in stage.shot.camera.branches] == [FORK]
    assert stage.shot.picture.winds(stage.shot.camera)
    assert all(
        stage.shot.spots[f.id].at == f.at for f in stage.shot.state.figures.values() if f.side == "pursuing"
    )


def test_as_many_ways_as_a_chase_may_have_can_share_one_split(plain_scenery):
    ways = tuple(SNOW.replace(name=f"Way {n}") for n in range(MOST_WAYS))
    stage, _ = staged(parted(quarry(at=12, way="Way 49"), pursuer(at=1), ways=ways), size=(480, 270))
    assert len({tuple(band(stage, 13, way.name)) for way in ways}) == MOST_WAYS


def test_a_miniature_stands_on_its_own_way():
    tv = FlatTv(parted(*ON_EACH[:3], ways=(SEWER, SNOW)))
    for number, ring in tv.rings().items():
        top, foot = band(tv.stage, 16, ON_EACH[number].way)
        assert top < ring.centery < foot


@pytest.mark.parametrize("view", ["gm", "table"])
def test_a_random_fork_beside_a_way_is_a_sign_and_leaves_the_roads_as_they_are(view, monkeypatch):
    page, painter, signs = MOMENTS["a fork"][1]().page(view), painter_for((960, 540), view), []
    shot = painter.still(page)
    (turning,) = shot.camera.branches
    way = SNOW.replace(start=turning.span.start - 3, end=turning.span.start + 11)
    shot = shot.replace(state=shot.state.replace(ways=(way,)))
    camera = shot.picture.framed(shot, painter.layout, view == "gm", Lens())
    assert [(branch.name, branch.row) for branch in camera.branches] == [("Snow", -1)]
    monkeypatch.setattr(route_things, "pill", lambda words, *rest: signs.append(words) or pill(words, *rest))
    painter.paint(pygame.Surface((960, 540), 0, 32), shot.replace(camera=camera))
    assert any(words.startswith("A fork") for words in signs) and "Left" not in signs


def test_a_new_way_leaves_the_others_on_their_own_side_of_the_road():
    def rows(*ways):
        stage, _ = staged(parted(quarry(at=5), pursuer(at=1), ways=ways), "table")
        return {branch.name: branch.row for branch in stage.shot.camera.branches}

    assert rows(DUNES) == {"Dunes": -1}
    assert rows(DUNES, SNOW) == {"Dunes": -1, "Snow": 1}


def test_the_table_is_shown_the_split_at_which_a_straggler_has_to_choose():
    figures = quarry(at=52), pursuer("Al", 50), pursuer("Bo", 5, control="ask")
    session = chase(*figures, terrain="plains", ways=(SNOW,), players="pursuing", give_up=999)
    session.do(Next())
    state = session.state
    assert (state.turn, state.figures[2].at) == (2, SNOW.start)
    camera = staged(session, "table")[0].shot.camera
    assert all(0.04 < camera.x(at, 1) < 0.96 for at in (SNOW.start, state.figures[1].at))
