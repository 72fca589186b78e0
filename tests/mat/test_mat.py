"""What the mat shows: the treadmill, a camera that loses nobody, tokens apart, and moments that read."""

from random import Random

import pygame
import pytest

from chasemat.mat.animation.camera import Lens
from chasemat.mat.animation.stage import Stage
from chasemat.mat.canvas import Item
from chasemat.mat.painter import Painter
from chasemat.mat.panels.tips import tip
from chasemat.mat.text import lettering
from chasemat.play.headless import play_out
from tests.chases import RULES, VIEWS, chase, fumble, play, pursuer, quarry, random_chase
from tests.moments import MOMENTS

SIZE = 1280, 720
pytestmark = pytest.mark.usefixtures("no_art")


def painted(page, view="gm", size=SIZE):
    stage = Stage(Painter(size, view), page)
    stage.paint(pygame.Surface(size, 0, 32))
    return stage


def rects_of(stage, figure):
    """Its token, and then its name."""
    return [hit.rect for hit in stage.painter.hits if hit.item == Item("figure", figure)]


def test_a_figure_that_runs_12_stands_still_on_the_mat_while_the_ground_slides_back():
    session = chase(quarry(at=10), pursuer(at=2))
    stage = painted(session.moment.gm)
    before = stage.shot.camera
    play(session, "3 3 3 3  4 4 4 3  1")
    stage.show(session.moment.gm, 0, speed=1.0)
    for now in (0.5, 1.0, 1.5, 9.0):
        stage.advance(now)
        assert stage.shot.spots[0].at - stage.shot.camera.left == pytest.approx(10 - before.left)
    assert stage.shot.camera.left == before.left + 12
    assert stage.shot.spots[1].at - stage.shot.camera.left == 2 + 3 - before.left
    assert stage.shot.slid == 0


def test_the_mat_slides_by_whole_spaces_for_a_fast_field_and_says_so():
    session = chase(quarry(at=20, movement=18), pursuer(at=12, movement=18))
    play(session, "4 4 4 4 4 4  4 4 4 4 4 4  1")
    shot = painted(session.moment.gm).shot
    assert shot.slid > 0 and shot.camera.left == 12 + shot.slid - 1
    assert shot.camera.left < 36 < 44 < shot.camera.left + shot.camera.spaces


def test_the_gms_pan_holds_until_the_camera_is_handed_back():
    session, painter = chase(), Painter(SIZE, "gm")
    painter.lens = Lens(slide=40)
    play(session, "3 3 3 3  3 3 3 3  1")
    assert painter.still(session.moment.gm).camera.left == 12 + 40 - 1


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("rules", RULES)
def test_everyone_in_the_chase_can_be_seen_whatever_the_gm_does(rules, seed):
    luck = Random(seed)
    session = random_chase(seed, rules, commands=0)
    surface = pygame.Surface((1, 1), 0, 32)  # no pixel is looked at
    stages = {view: Stage(Painter((640, 360), view), session.moment.page(view)) for view in VIEWS}
    for _ in range(14):
        fumble(luck, session)
        for view, stage in stages.items():
            stage.show(session.moment.page(view), 0, speed=1.0)
            for now in (0.1, 0.9, 2.3):
                if stage.advance(now) and stage.playing:
                    stage.paint(surface, whole=False)
            stage.advance(999)
            stage.paint(surface)
            for figure in stage.page.state.figures.values():
                if figure.in_chase:
                    assert stage.painter.layout.mat.collidepoint(rects_of(stage, figure.id)[0].center)


@pytest.mark.parametrize(
    ("moment", "figure", "word"),
    [
        ("a stumble", 1, "Stumbles"),
        ("a sprint that fails", 1, "Winded"),
        ("a rest", 0, "Rests"),
        ("sight lost", 0, "Out of sight"),
        ("a fork", 2, "Wrong way"),
        ("going to ground", 0, "Hiding"),
        ("a catch", 0, "Caught"),
        ("an escape", 0, "Escaped"),
    ],
)
def test_each_moment_is_marked_on_its_figure(moment, figure, word):
    view, reach = MOMENTS[moment]
    assert painted(reach().page(view), view).shot.marks[figure].word == word


def test_a_round_takes_about_three_seconds_with_two_figures_or_twenty():
    for count in (1, 19):
        session = chase(quarry(at=40), *(pursuer(f"Wolf {n}") for n in range(count)))
        stage = Stage(Painter(SIZE, "gm"), session.moment.gm)
        play_out(session, 1)
        stage.show(session.moment.gm, 0, speed=1.0)
        assert stage.advance(2.4) and stage.playing
        assert stage.advance(3.2) and not stage.playing


def test_the_tray_holds_every_face_and_groups_a_crowd():
    session = chase(quarry(at=20), pursuer())
    play(session, "1 3 5 6 14  2 2 4 4  3")
    dice = [hit.item.which for hit in painted(session.moment.gm).painter.hits if hit.item.kind == "die"]
    assert [c.dice.faces[c.place] for c in dice] == [
        1,
        3,
        5,
        6,
        14,
        2,
        2,
        4,
        4,
        3,
    ]

    session = chase(quarry(at=60), *(pursuer(f"Wolf {n}") for n in range(1, 12)))
    play_out(session, 1)
    assert Item("group", "Wolf") in [hit.item for hit in painted(session.moment.gm).painter.hits]


def test_hovering_over_a_check_says_where_each_modifier_comes_from():
    session = chase(quarry(run=True, movement=15, strength=2), pursuer(), rules="increments")
    play(session, "15 5  10 9  10 2")
    dice = [hit.item for hit in painted(session.moment.gm).painter.hits if hit.item.kind == "die"]
    words = tip(dice[2], session.state, shows_secrets=True)
    assert "+2 Strength: from the figure's sheet" in words
    assert "+2 Run: it has the Run feat" in words and "+2 faster: it is faster" in words


@pytest.mark.parametrize("words", ["", "\0", "\u200b", "\u0301", "a\ud800b", "\n"])
def test_text_that_sdl_cannot_render_draws_without_raising(words):
    assert lettering.text(words, 22).height == lettering.line_height(22)


def test_a_long_name_is_shortened_and_keeps_its_number():
    short = lettering.fit("Watchman of the Lower Harbour 12", 22, 160)
    assert short.startswith("Watch") and short.endswith("… 12") and lettering.width(short, 22) <= 160


def test_the_tray_and_the_log_do_not_give_a_run_away_before_it_is_over():
    session = chase(quarry(at=6), pursuer())
    stage = Stage(Painter(SIZE, "table"), session.moment.table)
    play(session, "2 2 2 2  6 5 5 5 18")
    stage.show(session.moment.table, 0, speed=1.0)
    stage.advance(0.1)
    assert {told.dice.name for told in stage.shot.this_round if told.dice} == {"Movement"}
    assert stage.shot.logged.state.round == 0 and stage.shot.state.figures[0].status == "running"
    stage.finish()
    assert stage.shot.logged is session.moment.table and stage.shot.marks[0].word == "Caught"
