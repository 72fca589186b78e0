"""Fields under an input method, and with text that runs from right to left."""

from itertools import pairwise

import pygame
import pytest

from tests.gm import pixels


def name_field(gm, text=""):
    gm.open()
    gm.press("o")
    gm.fill("Name", text)
    gm.settle()
    return gm.field("Name").rect


def test_text_input_is_on_only_while_a_field_has_the_focus(gm, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    gm.open()
    gm.press("space")
    assert "on" not in calls
    gm.press("o")
    assert calls[-2:] == [gm.field("Name").rect, "on"]
    gm.press("escape")
    assert calls[-1] == "off"


@pytest.mark.usefixtures("lit_windows")
def test_what_is_being_composed_is_seen_and_its_keys_are_the_input_methods(gm):
    rect = name_field(gm, "A")
    seen = set()
    for syllables in ("に", "にほん"):
        gm.post(pygame.TEXTEDITING, text=syllables, start=len(syllables), length=0)
        gm.settle()
        seen.add(pixels(gm.surface.subsurface(rect)))
    gm.press("backspace", "return", "escape")
    assert len(seen) == 2 and gm.field("Name").text == "A"
    gm.post(pygame.TEXTINPUT, text="日本")
    assert gm.field("Name").text == "A日本"
    gm.press("backspace")
    assert gm.field("Name").text == "A日"


@pytest.mark.usefixtures("lit_windows")
def test_an_idle_field_is_redrawn_only_to_blink(gm):
    rect, looks = name_field(gm, "Cart"), []
    frames = gm.app.frames
    for _ in range(60):
        looks.append(pixels(gm.surface.subsurface(rect)))
        gm.step(0.05)
    looks.append(pixels(gm.surface.subsurface(rect)))
    assert len(set(looks)) == 2
    assert gm.app.frames - frames == sum(a != b for a, b in pairwise(looks)) > 3


@pytest.mark.usefixtures("lit_windows")
def test_a_drag_in_a_field_shows_its_selection_as_it_goes(gm):
    rect = name_field(gm, "Vat of dye")
    gm.drag(rect.move(3, 0).midleft, rect.move(30, 0).midleft, release=False)
    some = pixels(gm.surface.subsurface(rect))
    gm.move(rect.center, held=True)
    assert pixels(gm.surface.subsurface(rect)) != some
    gm.post(pygame.MOUSEBUTTONUP, pos=rect.center, button=1, touch=False)
    gm.type("A")
    assert gm.field("Name").text == "A"


@pytest.mark.usefixtures("lit_windows")
def test_a_long_phrase_that_comes_in_pieces_is_shown_whole(gm):
    rect = name_field(gm)

    def seen(*pieces):
        for text, start in pieces:
            gm.post(pygame.TEXTEDITING, text=text, start=start, length=len(text))
        gm.settle()
        return pixels(gm.surface.subsurface(rect))

    assert seen(("にほん", 0), ("ご", 3)) == seen(("にほんご", 0)) != seen(("ご", 0))


def test_hebrew_begins_at_the_right_of_a_field_and_the_arrows_go_where_they_point(gm):
    rect = name_field(gm, "אב")
    gm.click_at((rect.right - 5, rect.centery))
    gm.type("1")
    gm.press("left")
    gm.type("2")
    gm.click_at((rect.left + 5, rect.centery))
    gm.type("3")
    assert gm.field("Name").text == "1א2ב3"


def test_the_window_says_when_a_name_cannot_be_drawn(gm):
    gm.open()
    gm.press("o")
    gm.fill("Name", "盗\U000efffe")
    gm.settle()
    assert "no font" in gm.notice


@pytest.mark.parametrize(("key", "unicode"), [("/", "/"), ("ß", ""), (",", ",")], ids=["us", "de", "fr"])
def test_the_question_mark_opens_the_help_with_text_input_off(gm, key, unicode):
    gm.open()
    gm.post(pygame.KEYDOWN, key=ord(key), mod=pygame.KMOD_LSHIFT, unicode=unicode, scancode=0)
    assert gm.dialog is not None
