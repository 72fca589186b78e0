"""Exporting from the window."""

import sys

import pygame
import pytest
from PIL import Image

from chasemat.play.headless import play_out
from chasemat.ui.dialogs import export as export_dialog
from chasemat.ui.dialogs.export import Exporting, open_export
from tests.chases import chase
from tests.twins import twins
from tests.window import Window


@pytest.fixture
def window(monkeypatch):
    monkeypatch.setattr(export_dialog, "_SLICE", 0)  # one piece of work to a step, on any machine
    with Window() as window:
        yield window


@pytest.fixture
def moment():
    session = chase(title="Über the wall", notes="The key is under the mat.")
    play_out(session, 1)
    return session.moment


def export(window, moment, *labels):
    open_export(window.app, moment, "gm")
    for label in labels:
        window.click(label)
    while isinstance(window.dialog, Exporting):
        window.step()
    said = window.dialog.words
    window.key("return")
    assert window.dialog is None
    return said


def test_each_export_gets_a_free_name_and_says_where_it_went(window, moment, home):
    names = "über-the-wall-round-1.png", "über-the-wall.gif", "über-the-wall.md", "über-the-wall-2.md"
    for label, name in zip(("Picture", "Animation", "Story", "Story"), names, strict=True):
        assert export(window, moment, label) == str(home / "exports" / name)
    assert {each.name for each in (home / "exports").iterdir()} == set(names)
    with Image.open(home / "exports" / names[1]) as gif:
        assert gif.n_frames > 10


def test_the_first_gif_on_offer_is_the_highlights(window, moment, home):
    assert export(window, moment, "Highlights") == str(home / "exports" / "über-the-wall-highlights.gif")
    with Image.open(home / "exports" / "über-the-wall-highlights.gif") as gif:
        assert gif.n_frames > 10


def test_secrets_are_exported_only_when_asked_for(window, moment, home):
    export(window, moment, "Story")
    export(window, moment, "With the secrets", "Story")
    assert "under the mat" not in (home / "exports/über-the-wall.md").read_text("utf-8")
    assert "under the mat" in (home / "exports/über-the-wall-secrets.md").read_text("utf-8")


@pytest.mark.parametrize("how", ["button", "key", "closing"])
def test_a_cancelled_animation_leaves_nothing(window, moment, home, how):
    open_export(window.app, moment, "table")
    window.key("2")
    while window.dialog.percent < 20:
        window.step()
    left_by_a_kill = set((home / "exports").iterdir())
    if sys.platform == "win32":  # which lists a temporary file, and removes it however the process ends
        left_by_a_kill -= set((home / "exports").glob("tmp*"))
    assert not left_by_a_kill
    {
        "button": lambda: window.click("Cancel"),
        "key": lambda: window.key("escape"),
        "closing": window.app.show_start,
    }[how]()
    assert window.dialog is None and not list((home / "exports").iterdir())


def test_a_refusing_folder_is_named(window, moment, home):
    (home / "exports").write_text("in the way")
    open_export(window.app, moment, "table")
    window.click("Story")
    assert f"Cannot write in the folder {home / 'exports'}" in window.dialog.words


@pytest.mark.usefixtures("lit_windows")
def test_the_dialog_looks_the_same_whatever_the_secret(window):
    pictures = set()
    for moment in twins("hid", 1)[0].moments[-1]:
        window.surface.fill("black")
        open_export(window.app, moment, "table")
        window.step()
        pictures.add(pygame.image.tobytes(window.surface.subsurface(window.dialog.body), "RGB"))
        window.dialog.dismiss()
    assert len(pictures) == 1


def test_a_name_that_another_window_takes_meanwhile_is_left_to_it(window, moment, home):
    open_export(window.app, moment, "gm")
    window.click("Animation")
    assert isinstance(window.dialog, Exporting)
    (theirs := home / "exports" / "über-the-wall.gif").write_bytes(b"theirs")
    while isinstance(window.dialog, Exporting):
        window.step()
    assert (theirs.read_bytes(), window.dialog.words) == (b"theirs", str(theirs.with_stem("über-the-wall-2")))
