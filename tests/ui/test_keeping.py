"""What the window keeps and what it lets go: the save, its threads and its process."""

import errno
import os
import threading

import pygame
import pytest

from chasemat.files.disk.folders import chases_folder, exports_folder
from chasemat.play import opening
from tests.gm import Gm
from tests.systems import moves_an_open_file

WARNING = "This chase is not being saved. Click to save it somewhere else."


@pytest.fixture
def unsaved(gm, monkeypatch):
    """The disk filled up in the second round."""

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    gm.open()
    gm.press("space")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        gm.press("space")
        gm.make_room = patch.undo
        yield gm


def test_a_refusing_disk_stops_no_play_and_the_whole_chase_is_saved_elsewhere(unsaved):
    gm = unsaved
    assert "No space left" in gm.button(WARNING).warning
    gm.press("ctrl+z", "ctrl+y")
    gm.make_room()
    gm.choose(WARNING, "Save")
    assert WARNING not in gm.labels()
    assert gm.chase.update.save.parent == exports_folder()
    assert gm.saved().state.played == 2
    gm.press("ctrl+z")
    gm.check_save()


def test_saving_goes_on_by_itself_once_there_is_room(unsaved):
    gm = unsaved
    gm.make_room()
    gm.press("space")
    assert WARNING not in gm.labels()
    assert "No space left" in gm.notice and str(gm.chase.update.save) in gm.notice
    gm.check_save()


@pytest.mark.parametrize("leave", ["close", "ctrl+n"])
def test_leaving_an_unsaved_chase_asks_first(unsaved, leave):
    gm, chase = unsaved, unsaved.app.screen
    for answer, stays in (("escape", True), ("2", False)):
        gm.post(pygame.WINDOWCLOSE) if leave == "close" else gm.press(leave)
        assert gm.dialog.title == "This chase is not saved"
        gm.key(answer)
        assert (gm.app.running and gm.app.screen is chase) == stays


@pytest.mark.parametrize("button", ["home", "Play on from here"])
def test_so_does_leaving_it_by_way_of_its_replay(unsaved, button):
    gm, chase = unsaved, unsaved.app.screen
    gm.press("ctrl+r")
    gm.choose(button)
    assert (gm.app.screen, gm.dialog.title) == (chase, "This chase is not saved")


def test_a_folder_that_cannot_be_made_is_named_and_the_dialog_stays(gm, tmp_path):
    (tmp_path / "a file").touch()
    gm.open()
    gm.press("ctrl+s")
    gm.fill("file name", str(tmp_path / "a file" / "chase"))
    gm.press("return")
    assert "Cannot write in the folder" in gm.dialog.words
    gm.press("return")
    gm.fill("file name", str(tmp_path / "Après midi" / "chase"))
    gm.press("return")
    assert gm.chase.update.save == tmp_path / "Après midi" / "chase.chase"


def test_a_chase_plays_with_no_folder_to_save_in(gm):
    chases_folder().touch()
    gm.open()
    gm.press("space")
    assert gm.state.played == 1
    assert "Cannot write" in gm.button(WARNING).warning


@moves_an_open_file
def test_a_save_deleted_in_mid_play_is_written_again_and_the_window_says_where(gm):
    gm.open()
    gm.press("space")
    gm.chase.update.save.unlink()
    gm.press("space")
    assert "was moved or deleted" in gm.notice and str(gm.chase.update.save) in gm.notice
    assert gm.saved().state.played == 2


@moves_an_open_file
def test_it_says_so_too_when_the_save_was_deleted_after_the_last_step(gm):
    gm.open()
    gm.press("space")
    gm.chase.update.save.unlink()
    gm.press("ctrl+n")
    assert "was moved or deleted" in gm.notice


def test_a_chase_goes_on_from_its_save_with_its_undo(gm):
    gm.open()
    gm.press("space")
    state, save = gm.state, gm.chase.update.save
    gm.press("ctrl+n")
    gm.show(opening.go_on(save))
    assert (gm.state, gm.chase.update.save) == (state, save)
    gm.press("ctrl+z")
    assert gm.state.round == 0


def test_the_engine_and_the_odds_end_with_the_window(eager_odds):
    before = set(threading.enumerate())
    with Gm((640, 360)) as gm:
        gm.open()
        gm.wait(lambda: gm.chase.odds)
        worker, save = gm.chase._live_odds._worker, gm.chase.update.save
        gm.key("space")
    assert set(threading.enumerate()) == before
    assert worker.exitcode is not None
    assert opening.look_at(save).session.state.played == 1


def test_nothing_is_drawn_while_idle_in_either_window(gm, monkeypatch):
    gm.open(motion=True)
    gm.press("w", "t")
    gm.choose("Clear", "Heavy fog", "Done")
    gm.press("space")
    gm.move(gm.painter.layout.header.center)
    gm.step(10)
    frames, painted = gm.app.frames, []
    monkeypatch.setattr(gm.app.table.stage, "paint", lambda *given: painted.append(given))
    for _ in range(100):
        gm.step(0.1)
    assert (gm.app.frames, painted) == (frames, [])
