"""Dragging, nudging and the camera."""

import pygame
import pytest

from chasemat.core.scenario import Obstacle, Place
from chasemat.mat.animation.camera import Lens
from chasemat.mat.canvas import Item
from tests.chases import gap_in, pursuer, quarry
from tests.gm import bundled_scenario, made, pixels

WITH_A_CART = made(obstacles=(Obstacle(20, "Cart"), Obstacle(24, "Well")))


def release(gm, point):
    gm.post(pygame.MOUSEBUTTONUP, pos=point, button=1, touch=False)
    gm.settle()


def places(gm):
    return [obstacle.at for obstacle in gm.state.obstacles]


def test_a_figure_snaps_to_the_nearest_space(gm):
    gm.open()
    gm.carry(gm.token("Hare"), 4.4)
    assert gm.figure("Hare").at == 16
    gm.carry(gm.token("Hare"), -2.6)
    assert gm.figure("Hare").at == 13
    gm.check_save()
    gm.press("ctrl+z", "ctrl+z")
    assert gm.figure("Hare").at == 12


def test_an_obstacle_is_dragged_with_its_name(gm):
    gm.open(WITH_A_CART)
    gm.carry(gm.spot("obstacle", 20), -3)
    assert [(each.at, each.name) for each in gm.state.obstacles] == [(17, "Cart"), (24, "Well")]
    assert gm.painter.selected == Item("obstacle", 17)


def test_an_obstacle_is_not_dropped_on_another(gm):
    gm.open(WITH_A_CART)
    gm.carry(gm.spot("obstacle", 20), 4)
    assert "Well" in gm.dialog.words
    assert places(gm) == [20, 24]


def test_a_shaky_click_selects_and_a_second_one_edits(gm):
    gm.open()
    x, y = gm.token("Hare")
    gm.drag((x, y), (x + 2, y + 1))
    assert gm.painter.selected == Item("figure", gm.figure("Hare").id)
    assert not gm.chase.update.can_undo
    assert not gm.dialog
    gm.click_at((x, y))
    assert gm.dialog.title == "Hare"


def test_a_figure_held_by_its_name_does_not_jump(gm):
    gm.open()
    _, plate = (hit.rect for hit in gm.painter.hits if hit.item == Item("figure", gm.figure("Hare").id))
    x, y = plate.right - 2, plate.centery
    gm.drag((x, y), (x, y + 30))
    gm.settle()
    assert not gm.chase.update.can_undo
    gm.carry((x, y), 2)
    assert gm.figure("Hare").at == 14


@pytest.mark.usefixtures("lit_windows")
def test_a_drag_shows_a_ghost_and_the_distance_clear_of_the_finger(gm):
    gm.open()
    x, y = end = gm.across(gm.token("Hare"), 5)
    above = pygame.Rect(x - 100, y - gm.app.px(130), 200, gm.app.px(46))
    gm.drag(gm.token("Hare"), end, release=False)
    assert gm.painter.lifted == Item("figure", gm.figure("Hare").id)
    assert gm.app.screen._pointer.drag._words(Place(17)) == "Space 17  ·  +50 ft  ·  gap 150 ft"
    assert min(pygame.transform.average_color(gm.surface, above)[:3]) > 150


@pytest.mark.parametrize("how", ["escape", "space", "tab", "x", "outside", "focus", "elsewhere", "resize"])
def test_a_broken_off_drag_moves_nothing_and_leaves_nothing_stuck(gm, how):
    gm.open()
    end = gm.across(gm.token("Hare"), 5)
    gm.drag(gm.token("Hare"), end, release=False)
    if how == "outside":
        end = (end[0], -40)
    elif how == "focus":
        gm.post(pygame.WINDOWFOCUSLOST)
    elif how == "elsewhere":  # the button came up over another window
        gm.move(end)
    elif how == "resize":
        gm.resize((1000, 600))
    else:
        gm.key(how)
    release(gm, end)
    assert not gm.chase.update.can_undo
    assert not gm.painter.lifted
    assert not gm.dialog
    gm.carry(gm.token("Hound"), 1)
    assert gm.figure("Hound").at == 3


@pytest.mark.parametrize("how", ["escape", "focus", "elsewhere"])
@pytest.mark.usefixtures("lit_windows")
def test_a_broken_off_drag_takes_its_ghost_off_the_screen(gm, how):
    gm.open()
    end = gm.across(gm.token("Hare"), 5)
    gm.drag(gm.token("Hare"), end, release=False)
    dragging = pixels(gm.surface)
    if how == "focus":
        gm.post(pygame.WINDOWFOCUSLOST)
    elif how == "elsewhere":  # the button came up over another window
        gm.move(end)
    else:
        gm.key(how)
    left = pixels(gm.surface)
    gm.app.refresh()
    gm.step(0)
    assert dragging != left == pixels(gm.surface)


def test_each_of_six_wolves_in_one_space_can_be_picked_up(gm):
    gm.open(made(quarry(at=25), *(pursuer(f"Wolf {number}", 4) for number in range(1, 7))))
    for number in range(1, 7):
        gm.carry(gm.token(f"Wolf {number}"), 9)
        assert [figure.id for figure in gm.state.figures.values() if figure.at == 13] == [number]
        gm.press("ctrl+z")


def test_a_figure_is_dragged_to_a_band_but_not_past_its_quarry(gm):
    gm.open(made(quarry(), pursuer(range="medium"), rules="increments"))
    for bands, gap in ((-2, 4), (3, 1), (2, 0)):
        gm.carry(gm.token("Hound"), bands)
        assert gap_in(gm.state) == gap
    gm.carry(gm.token("Hare"), 1)
    assert gap_in(gm.state) == 1


def test_arrows_select_and_nudge(gm):
    gm.open(WITH_A_CART)
    reached = set()
    for _ in range(4):
        gm.press("down")
        reached.add(gm.painter.selected)
    assert reached == {Item("figure", 0), Item("figure", 1), Item("obstacle", 20), Item("obstacle", 24)}
    gm.press("up", "left", "left")
    assert places(gm) == [18, 24]
    gm.press("escape")
    assert not gm.painter.selected


def test_no_nudge_is_lost_to_a_slow_disk(gm, engine_free):
    gm.open()
    gm.click_at(gm.token("Hare"))
    engine_free.clear()
    for key in ("right", "right", "right", "left", "right"):
        gm.key(key)
    engine_free.set()
    gm.settle()
    assert gm.figure("Hare").at == 15


def test_the_selection_outlasts_a_resize(gm):
    gm.open()
    gm.click_at(gm.token("Hare"))
    gm.resize((1024, 768))
    gm.press("l", "right")
    assert gm.figure("Hare").at == 13


def test_a_pan_and_a_zoom_hold_until_the_camera_is_handed_back(gm):
    gm.open()
    mat = gm.painter.layout.mat
    gm.carry((mat.right - 20, mat.top + 5), -6)
    assert gm.chase.stage.shot.camera.slide == 6
    gm.press("right")
    assert gm.chase.stage.shot.camera.slide == 10
    gm.move(mat.center)
    gm.wheel(-1)
    gm.press("-", "+")
    chosen = gm.chase.stage.shot.camera
    assert chosen.spaces == 42
    gm.press("space")
    camera = gm.chase.stage.shot.camera
    assert (camera.spaces, camera.slide) == (42, chosen.slide)
    gm.press("c")
    assert gm.painter.lens == Lens()
    assert gm.chase.stage.shot.camera.spaces == 32


@pytest.mark.usefixtures("lit_windows")
def test_the_gms_pan_does_not_move_the_table(gm):
    gm.open()
    gm.press("w")
    before = pixels(gm.tv)
    gm.press("right", "-")
    assert pixels(gm.tv) == before


@pytest.mark.parametrize(("name", "nearer"), [("cutpurse", 27), ("moor", 42)])
def test_a_zoom_in_is_a_whole_step_and_a_zoom_out_leads_back(gm, name, nearer):
    gm.open(bundled_scenario(name))
    usual = gm.chase.stage.shot.camera
    gm.press("+")
    assert gm.chase.stage.shot.camera.spaces == nearer
    gm.press("-")
    assert gm.chase.stage.shot.camera == usual


def test_a_drag_lands_right_when_zoomed_and_panned(gm):
    gm.open()
    gm.press("+", "+", "right")
    gm.carry(gm.token("Hare"), 3)
    assert gm.figure("Hare").at == 15


def test_a_click_opens_a_stack_and_any_member_can_be_dragged_out(gm):
    gm.open(made(quarry(at=25), *(pursuer(f"Watchman {n}") for n in range(1, 21))))
    stack = gm.token("Watchman 1")
    assert gm.token("Watchman 17") == stack
    gm.click_at(stack)
    member = [hit for hit in gm.painter.hits if hit.item == Item("figure", gm.figure("Watchman 17").id)][-1]
    gm.drag(member.rect.center, gm.across(stack, 19))
    gm.settle()
    assert [figure.at for figure in gm.state.in_chase("pursuing")] == [*[0] * 16, 19, 0, 0, 0]
