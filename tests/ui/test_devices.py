"""Clickers, keyboard layouts, trackpads, Retina displays and what macOS sends at launch."""

import sys

import pygame
import pytest

from tests.chases import pursuer, quarry
from tests.gm import Gm, made

RUSSIAN = {"a": "ф", "b": "и", "v": "м", "w": "ц", "x": "ч", "z": "я", "period": "ю"}


def strike(gm, place, key, text="", mod=0):
    scancode = getattr(pygame, f"KSCAN_{place.upper()}")
    gm.post(pygame.KEYDOWN, key=key, scancode=scancode, unicode=text, mod=mod)
    gm.settle()


def russian(gm, place, mod=0):
    strike(gm, place, ord(RUSSIAN[place]), RUSSIAN[place], mod)


def camera(gm):
    return gm.chase.stage.shot.camera


def test_a_clicker_that_sends_arrows_plays_and_undoes_by_a_setting(gm):
    gm.open()
    gm.press("right")
    assert (gm.state.played, camera(gm).slide) == (0, 4)
    gm.choose("gear", "Arrows too", "Done")
    gm.press("down", "right")
    assert gm.state.played == 1
    gm.press("left")
    assert gm.state.played == 0
    gm.press("page down", "page up", "escape", "c", "shift+right")
    assert (gm.state.played, camera(gm).slide) == (0, 4)


def test_arrows_still_move_the_cursor_in_a_field(gm):
    gm.open()
    gm.app.change_settings(arrow_clicker=True)
    gm.press("w", "w")
    gm.fill("Diagonal, inches", "3")
    gm.press("left", "4")
    assert gm.field("Diagonal, inches").text == "43"


def test_letter_keys_work_everywhere_on_a_russian_layout(gm):
    gm.open()
    gm.press("space", "space")
    russian(gm, "z", pygame.KMOD_LCTRL)
    assert gm.state.played == 1
    gm.press("ctrl+r")
    russian(gm, "v")
    assert gm.app.screen.cursor.view == "gm"
    russian(gm, "w")
    russian(gm, "period")
    assert gm.app.feed.blank
    russian(gm, "x")
    view = gm.dialog.view
    russian(gm, "v")
    assert gm.dialog.view != view
    gm.press("escape", "w")
    gm.fill("Diagonal, inches", "43")
    russian(gm, "a", pygame.KMOD_LCTRL)
    gm.type("5")
    assert gm.field("Diagonal, inches").text == "5"


@pytest.mark.parametrize(("letter", "opens"), [("'", True), ("ς", True), ("z", False), (",", False)])
def test_the_key_in_the_place_of_w_in_hebrew_greek_french_and_dvorak(gm, letter, opens):
    gm.open()
    strike(gm, "w", ord(letter), letter)
    assert gm.app.table.is_open == opens


@pytest.mark.parametrize(
    ("place", "text", "mod", "left"),
    [("backspace", "\b", 0, 1), ("kp_period", ".", 0, 1), ("kp_period", ".", pygame.KMOD_NUM, 2)],
)
def test_backspace_and_keypad_del_remove_and_blank_nothing(gm, place, text, mod, left):
    gm.open(made(quarry(at=12), pursuer(at=2), pursuer("Lurcher", at=6)))
    gm.press("w")
    gm.click_at(gm.token("Lurcher"))
    strike(gm, place, getattr(pygame, f"K_{place.upper()}"), text, mod)
    assert (len(gm.state.in_chase("pursuing")), gm.app.feed.blank) == (left, False)


def test_a_swipe_zooms_as_far_as_two_clicks_of_a_wheel(gm):
    gm.open()
    gm.move(gm.painter.layout.mat.center)
    before = camera(gm).spaces
    gm.wheel(-1)
    gm.wheel(-1)
    by_wheel = camera(gm).spaces
    gm.press("c")
    for _ in range(40):
        gm.scroll(0.3, -1.6)
    assert before < camera(gm).spaces == by_wheel


def test_a_sideways_swipe_pans_and_its_drift_does_not_zoom(gm):
    gm.open()
    gm.move(gm.painter.layout.mat.center)
    before = camera(gm)
    for x, y in ((2.2, 0.4), (3.1, 1.0), (0.2, 1.1), (1.0, 0.0)):
        gm.scroll(x, y)
    assert (camera(gm).slide, camera(gm).spaces) == (before.slide + 6, before.spaces)


@pytest.mark.usefixtures("lit_windows")
def test_where_a_point_is_two_pixels_the_picture_has_them_all_and_clicks_land(monkeypatch):
    class Retina(pygame.Window):
        size = property(lambda self: tuple(side // 2 for side in self.get_surface().size))

    monkeypatch.setattr(pygame, "Window", Retina)
    with Gm((1280, 720)) as gm:
        gm.open()
        assert (gm.app.window.size, gm.painter.layout.whole.size) == ((640, 360), (1280, 720))
        x, y = gm.button("Run!").rect.center
        gm.click_at((x // 2, y // 2))
        gm.settle()
        assert gm.state.played == 1


def test_the_command_line_is_not_taken_for_dropped_files(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["chasemat", "play", "cutpurse"])
    with Gm() as gm:
        gm.app.show_start()
        for name, complains in (("play", False), ("cutpurse", False), ("lost.chase", True)):
            pygame.event.post(pygame.Event(pygame.DROPFILE, file=name, window=None))
            gm.step()
            assert bool(gm.dialog) == complains
