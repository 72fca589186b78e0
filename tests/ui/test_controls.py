"""Buttons and fields under the keyboard, the help, and what scales with the window."""

import pygame
import pytest

from chasemat.mat.layout import Scale
from chasemat.mat.text import lettering
from chasemat.ui.screens.chase.actions import actions
from chasemat.ui.widgets import kinds
from chasemat.ui.widgets.kinds import Button, paint_button
from tests.chases import pursuer, quarry
from tests.gm import bundled_scenario, made, pixels


def tab_to(gm, label):
    for _ in gm.buttons():
        gm.key("tab")
        if focused(gm) == label:
            return
    raise AssertionError(f"Tab never reaches {label}")


def focused(gm):
    place = gm.app.controls.focused
    return None if place is None else getattr(gm.app.top.widgets()[place], "label", "")


def test_on_the_mat_enter_presses_the_focused_button_and_space_still_plays(gm):
    gm.open()
    gm.press("space")
    tab_to(gm, "Undo")
    gm.press("space")
    assert gm.state.played == 2
    gm.press("return")
    assert gm.state.played == 1


def test_in_a_dialog_space_presses_the_focused_button(gm):
    gm.open()
    gm.press("s")
    tab_to(gm, "Fast")
    gm.press("space")
    tab_to(gm, "Done")
    gm.press("space")
    assert (gm.app.settings.speed, gm.dialog, gm.state.round) == (2, None, 0)


def test_the_focus_does_not_fall_on_another_button_when_a_decision_goes(gm):
    gm.open(made(quarry(at=3, movement=3), pursuer(at=2, movement=24)))
    chase = gm.app.screen
    gm.press("space")
    tab_to(gm, "Let pass")
    gm.press("return")
    assert focused(gm) is None
    gm.press("return")
    assert gm.app.screen is chase


def test_the_focus_stays_on_the_toolbar_when_a_decision_comes(gm):
    gm.open(made(quarry(at=3, movement=3), pursuer(at=2, movement=24)))
    tab_to(gm, "View")
    gm.press("space")
    assert focused(gm) == "View"


@pytest.mark.usefixtures("lit_windows")
def test_a_button_answers_the_pointer_and_acts_only_if_it_is_let_go_where_it_was_pressed(gm):
    gm.open()
    run, menu = gm.button("Run!").rect, gm.button("Menu").rect
    shades = []
    for kind in pygame.WINDOWLEAVE, pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN:
        gm.post(kind, pos=run.center, button=1, buttons=(0, 0, 0))
        shades.append(sum(gm.surface.get_at(run.midtop)))
    plain, hovered, held = shades
    assert held < plain < hovered
    gm.drag(run.center, menu.center)
    gm.click_at(run.center, button=3)
    gm.settle()
    assert (gm.state.round, gm.dialog) == (0, None)
    gm.drag(run.center, run.midtop)
    gm.settle()
    assert gm.state.round == 1


@pytest.mark.usefixtures("lit_windows")
def test_a_button_is_redrawn_when_it_is_let_go(gm):
    gm.open()
    gm.press("s")
    fast, shades = gm.button("Fast").rect, []
    for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
        gm.post(kind, pos=fast.center, button=1)
        shades.append(sum(gm.surface.get_at(fast.midtop)))
    assert shades[0] < shades[1]


@pytest.mark.parametrize("closing", ["escape", "return"])
def test_a_closed_field_leaves_key_repeat_off(gm, closing):
    gm.open()
    gm.press("o")
    assert pygame.key.get_repeat() != (0, 0)
    gm.press(closing)
    assert pygame.key.get_repeat() == (0, 0)


def test_typing_goes_on_through_a_resize_and_sets_off_no_keys(gm):
    gm.open()
    gm.press("o")
    gm.type("Vat of ")
    gm.resize((1100, 700))
    gm.type("dye?")
    assert gm.field("Name").text == "Vat of dye?"
    assert (gm.chase.view, gm.state.round, len(gm.app.dialogs)) == ("gm", 0, 1)


@pytest.mark.parametrize("pasted", [False, True])
@pytest.mark.parametrize(
    "text", ["\u200b", "\ufeffCart", "\u0301", "\u00ad", "🐺", "盗賊", "<img src=x>", "Cart\r\n"]
)
def test_a_field_takes_any_text(gm, text, pasted):
    gm.open()
    gm.press("o", "x", "ctrl+a")
    if pasted:
        pygame.scrap.put_text(text)
        gm.key("ctrl+v")
    else:
        gm.post(pygame.TEXTINPUT, text=text)
    for _ in range(12):  # the cursor blinks
        gm.step(0.2)
    gm.press("home", "shift+right", "end")
    gm.click_at(gm.field("Name").rect.move(2, 0).midleft)
    assert gm.field("Name").text == (text.strip() if pasted else text)
    gm.press("end", *["backspace"] * len(text))
    assert gm.field("Name").text == ""


@pytest.mark.usefixtures("lit_windows")
def test_a_resized_field_looks_as_if_it_had_opened_at_that_size(gm):
    def opened():
        gm.press("o")
        gm.post(pygame.TEXTINPUT, text="\u200b")
        gm.press("tab", "tab")

    gm.open()
    opened()
    gm.resize((1280, 720))
    resized = pixels(gm.surface.subsurface(gm.dialog.body))
    gm.press("escape")
    gm.choose("Discard")
    opened()
    assert pixels(gm.surface.subsurface(gm.dialog.body)) == resized


def test_help_lists_every_key(gm):
    gm.open()
    keys = {action.key_names for action in actions(gm.app.screen)}
    gm.press("?")
    assert keys | {"F11"} <= {key for key, _ in gm.dialog._pages["Keys"]}
    gm.press("2", "?")
    assert not gm.dialog


def test_no_key_has_two_meanings(gm):
    gm.open()
    keys = [key for action in actions(gm.app.screen) for key in action.keys]
    assert len(keys) == len(set(keys))


def test_the_screen_saver_stays_off(gm):
    assert not pygame.display.get_allow_screensaver()


@pytest.mark.parametrize("size", [(640, 360), (1024, 768), (3840, 2160)])
def test_controls_fit_the_window_and_their_corners_scale(gm, size, monkeypatch):
    gm.open(bundled_scenario("rooftops"))
    gm.resize(size)
    gm.play_until(lambda: gm.prompt)
    rects = [button.rect for button in gm.buttons()]
    assert all(gm.rect.contains(rect) for rect in rects)
    assert [rect.collidelistall(rects) for rect in rects] == [[place] for place in range(len(rects))]
    drawn = []
    monkeypatch.setattr(kinds, "box", lambda surface, rect, color, corner: drawn.append((rect, corner)))
    gm.app.refresh()
    gm.step()
    assert drawn == [(rect, gm.app.px(10)) for rect in rects]


def test_a_detail_shrinks_before_its_number_is_cut_off(monkeypatch):
    detail, written, write = "Point-Blank: no penalty", [], lettering.write
    monkeypatch.setattr(
        lettering,
        "write",
        lambda on, words, *rest, **at: written.append(words) or write(on, words, *rest, **at),
    )
    pygame.font.init()
    rect = pygame.Rect(0, 0, lettering.width(detail, 20), 80)
    paint_button(pygame.Surface(rect.size), Button(rect, "Ogre", print, detail=detail), Scale((1920, 1080)))
    assert written == ["Ogre", detail]
