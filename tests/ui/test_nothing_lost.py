"""Slips of the hand that must cost nothing: Esc, a stray click, a held key, a look at the replay."""

import pygame
import pytest

from chasemat.files.pictures.maps import read_map
from chasemat.play.opening import go_on
from chasemat.ui.dialogs.dialog import message
from chasemat.ui.dialogs.files import choose_new_file
from chasemat.ui.forms.map import open_map
from chasemat.ui.screens.start import StartScreen
from tests.gm import pixels
from tests.maps import busy, saved

WAYS_OUT = {
    "escape": lambda gm: gm.key("escape"),
    "outside": lambda gm: gm.click_at((5, 5)),
    "cross": lambda gm: gm.click("cross"),
    "quit": lambda gm: gm.post(pygame.QUIT),
}


def hold(gm, key, text=""):
    for _ in range(5):
        gm.post(pygame.KEYDOWN, key=key, mod=0, unicode=text, scancode=0)
        if text:
            gm.post(pygame.TEXTINPUT, text=text)
    gm.post(pygame.KEYUP, key=key, mod=0, unicode=text, scancode=0)
    gm.settle()


@pytest.mark.parametrize("way", WAYS_OUT)
def test_a_form_asks_before_it_throws_typing_away(gm, way):
    gm.open()
    gm.press("o")
    gm.type("Vat")
    WAYS_OUT[way](gm)
    assert (gm.dialog.words, gm.app.running) == ("You changed: Name.", True)
    gm.press("escape")
    assert gm.field("Name").text == "Vat"
    WAYS_OUT[way](gm)
    gm.choose("Discard")
    assert not gm.app.running if way == "quit" else not gm.dialog
    assert not gm.state.obstacles


@pytest.mark.parametrize("way", WAYS_OUT)
def test_a_typed_file_name_is_asked_about_too(gm, tmp_path, way):
    gm.open()
    choose_new_file(gm.app, "Save as", tmp_path / "chase.yaml", print)
    gm.settle()
    gm.type("docks")
    typed = gm.field("file name").text
    WAYS_OUT[way](gm)
    assert (gm.dialog.words, gm.app.running) == ("You changed: Name.", True)
    gm.press("escape")
    assert "docks" in gm.field("file name").text == typed


@pytest.mark.parametrize("way", ["escape", "cross", "quit"])
def test_a_map_that_was_being_laid_is_asked_about_too(gm, tmp_path, way):
    gm.open()
    laid = []
    open_map(gm.app, read_map(saved(busy(), tmp_path / "docks.png")), laid.append)
    gm.settle()
    gm.choose("Turn right")
    WAYS_OUT[way](gm)
    assert (gm.dialog.words, gm.app.running) == ("You changed: the map.", True)
    gm.choose("Go on editing")
    gm.choose("Done")
    assert [each.turn for each in laid] == [90]


@pytest.mark.parametrize("way", ["escape", "outside", "cross"])
def test_an_untouched_form_just_closes(gm, way):
    gm.open()
    gm.press("o")
    WAYS_OUT[way](gm)
    assert not gm.dialog


def test_enter_held_in_a_dialog_does_not_go_on_to_the_start_screen(gm):
    gm.app.show_start()
    gm.settle()
    gm.app.open_dialog(message(gm.app, "Read this", "Then press Enter."))
    hold(gm, pygame.K_RETURN)
    assert isinstance(gm.app.top, StartScreen)


def test_a_held_key_does_not_type_into_the_form_that_it_opened(gm):
    gm.open()
    hold(gm, pygame.K_o, "o")
    assert gm.field("Name").text == ""
    hold(gm, pygame.K_o, "o")
    assert gm.field("Name").text == "ooooo"


@pytest.mark.parametrize("way", ["escape", "button"])
@pytest.mark.usefixtures("lit_windows")
def test_a_replay_leads_back_to_the_same_chase_zoom_and_all(gm, way):
    gm.open()
    gm.press("w", "space", "+", "right", "down")
    chase, lens, title = gm.chase, gm.painter.lens, gm.app.window.title
    mat, tv = pixels(gm.surface.subsurface(gm.painter.layout.mat)), pixels(gm.tv)
    gm.press("ctrl+r", "home")
    assert pixels(gm.tv) != tv
    gm.press("escape") if way == "escape" else gm.choose("Back to the chase")
    assert (gm.chase, gm.painter.lens, gm.app.window.title) == (chase, lens, title)
    assert (pixels(gm.surface.subsurface(gm.painter.layout.mat)), pixels(gm.tv)) == (mat, tv)
    gm.press("space")
    assert gm.state.round == 2
    gm.check_save()


def test_going_home_from_that_replay_frees_the_save(gm):
    gm.open()
    gm.press("space")
    save = gm.chase.update.save
    gm.press("ctrl+r")
    gm.choose("home")
    gm.show(go_on(save))
    assert (gm.chase.update.save, gm.dialog) == (save, None)


def test_a_ruling_in_a_figures_form_asks_before_it_drops_what_was_typed(gm):
    gm.open()
    gm.click_at(gm.token("Hound"), button=3)
    gm.fill("Name", "Fang")
    gm.choose("Give up")
    assert gm.figure("Hound").in_chase
    gm.choose("Discard")
    assert (gm.figure("Hound").status, gm.dialog) == ("lost", None)
