"""Whatever goes wrong in the window, it says so, logs it, and the chase goes on."""

from threading import Thread

import pygame
import pytest

from chasemat.files.disk.folders import log_file
from chasemat.mat.animation.stage import Stage
from chasemat.play.odds.live import LiveOdds
from chasemat.play.session import Session
from chasemat.ui.dialogs.form import Form
from chasemat.ui.displays.table import Table
from chasemat.ui.screens.chase import ChaseScreen
from chasemat.ui.screens.start import StartScreen
from tests.gm import Gm

pytestmark = pytest.mark.logs_errors


@pytest.fixture
def gm(monkeypatch):
    monkeypatch.setattr(LiveOdds, "ask", lambda *_: None)
    with Gm((960, 540)) as gm:
        del gm.app.faults.report
        gm.open()
        yield gm


def broken(*_, **__):
    raise KeyError("the hare hides at 31")


def steps(gm):
    gm.answered()
    for _ in range(5):
        gm.step()


@pytest.mark.parametrize(
    ("owner", "name"),
    [(ChaseScreen, "handle"), (ChaseScreen, "widgets"), (Stage, "show"), (Session, "do"), (Table, "tick")],
)
def test_an_error_is_told_and_logged_once_and_play_goes_on(gm, monkeypatch, owner, name):
    with monkeypatch.context() as patch:
        patch.setattr(owner, name, broken)
        gm.key("space")
        steps(gm)
    assert [each.title for each in gm.app.dialogs] == ["Something went wrong"]
    assert str(log_file()) in gm.dialog.words
    assert "hides" not in gm.dialog.words
    assert log_file().read_text().count("KeyError: 'the hare hides at 31'") == 1
    gm.press("return")
    played = gm.state.played
    gm.press("space")
    assert gm.state.played == played + 1
    gm.check_save()


@pytest.mark.usefixtures("whole_scenery")
@pytest.mark.parametrize("name", ["paint", "prepare"])
def test_a_mat_that_can_never_be_drawn_leaves_the_buttons_working(gm, monkeypatch, name):
    monkeypatch.setattr(Stage, name, broken)
    gm.app.refresh()
    steps(gm)
    for label in ("OK", "Run!", "Next round", "Undo"):
        gm.click(label)
        steps(gm)
    assert (gm.state.round, gm.dialog) == (1, None)
    assert "KeyError" in gm.notice


def test_a_dialog_that_cannot_go_on_is_closed(gm, monkeypatch):
    monkeypatch.setattr(Form, "contents", broken)
    gm.press("o")
    assert [each.title for each in gm.app.dialogs] == ["Something went wrong"]


def test_a_screen_that_cannot_be_made_leads_to_the_start_screen(gm, monkeypatch):
    monkeypatch.setattr(ChaseScreen, "__init__", broken)
    gm.press("space", "ctrl+r")
    gm.choose("Play on from here")
    assert isinstance(gm.app.screen, StartScreen)
    assert gm.dialog.title == "Something went wrong"


def test_any_thread_is_heard_even_with_no_room_for_the_log(gm):
    log_file().mkdir(parents=True)
    Thread(target=broken).start()
    gm.wait(lambda: gm.dialog)
    assert "could not be written" in gm.dialog.words


def owner_gone():
    raise pygame.error("Selection timeout")


@pytest.mark.parametrize(
    ("clipboard", "text"),
    [(owner_gone, "ab!c"), (b"Zo\xeb".decode, "abZo\ufffd!c"), (lambda: "狼\r\npack\n", "ab狼 pack!c")],
)
def test_any_clipboard_can_be_pasted(gm, monkeypatch, clipboard, text):
    monkeypatch.setattr(pygame.scrap, "get_text", clipboard)
    gm.press("o", *"abc", "left", "ctrl+v", "!")
    assert gm.field("Name").text == text
