"""Two running copies that write one file, and a copy that is killed in the editor."""

import pygame
import pytest

from chasemat.core.scenario import Clock, Sheet
from chasemat.files.disk.folders import drafts_folder
from chasemat.files.library.drafts import DraftFile
from chasemat.files.library.own_figures import OwnFigure, keep_figure, load_own_figures
from chasemat.files.library.party import load_party
from chasemat.files.library.settings import load_settings
from chasemat.files.scenario.reader import read_scenario
from chasemat.ui.opening import edit_file
from chasemat.ui.screens.start import StartScreen
from tests.ui.other_window import OtherWindow

PAIR = "title: Ours\nfigures:\n- {name: Hare, side: fleeing}\n- {name: Hound, side: pursuing}\n"
RETITLE = "window.click('Title'); window.fill('Title', 'Theirs'); window.click('Done')"


@pytest.fixture
def other():
    other = OtherWindow()
    yield other
    if other._process.returncode is None:
        other.kill()


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "hare.yaml").write_text(PAIR)
    return path


def start(gm):
    gm.app.show_start()
    gm.settle()


def titles(folder):
    return {file.name: read_scenario(file).scenario.title for file in folder.iterdir()}


def test_the_party_and_the_settings_keep_the_changes_of_both(gm, other):
    start(gm)
    other.do("app.show_start(); window.settle(); window.click('Edit Fighter'); window.fill('Name', 'Ash')")
    other.do("window.click('Done'); app.change_settings(speed=2)")
    for side, word in (("Flees", "fleeing"), ("Pursues", "pursuing")):
        gm.click(side)
        party = [(sheet.name, sheet.side) for sheet in load_party()[0].sheets]
        assert party == [(name, word) for name in ("Ash", "Magic-user", "Cleric", "Thief")]
    gm.app.change_settings(tray=True)
    assert (load_settings()[0].speed, load_settings()[0].tray) == (2, True)


def test_figures_that_both_remember_at_the_same_time_are_all_kept(other):
    other.do("from chasemat.files.library.own_figures import *")
    other.begin("for n in range(25): keep_figure(OwnFigure(Sheet(f'Imp {n}', 'fleeing'), False))")
    for n in range(25):
        keep_figure(OwnFigure(Sheet(f"Orc {n}", "fleeing"), False))
    other.finish()
    assert len(load_own_figures()[0]) == 50


@pytest.mark.parametrize(
    ("answer", "files"),
    [
        ("Save mine as a copy", {"hare.yaml": "Theirs", "hare-2.yaml": "Mine"}),
        ("Save over it", {"hare.yaml": "Mine", "hare.yaml-2.old": "Theirs"}),
    ],
)
def test_saving_over_what_another_window_saved_asks_and_keeps_both(gm, other, path, answer, files):
    edit_file(gm.app, path)
    editing = gm.app.screen.editing
    editing.change(editing.scenario.replace(title="Mine"))
    other.do(f"edit_file(app, Path({str(path)!r})); {RETITLE}; window.click('Save')")
    gm.click("home")
    gm.click("Save and leave")
    assert (gm.dialog.title, read_scenario(path).scenario.title) == ("This file has changed", "Theirs")
    gm.click(answer)
    assert titles(path.parent) == files | {"hare.yaml.old": "Ours"}
    assert isinstance(gm.app.screen, StartScreen)


def test_the_draft_comes_back_after_a_kill_and_not_before(gm, other, path):
    other.do(f"edit_file(app, Path({str(path)!r})); {RETITLE}")
    start(gm)
    assert gm.dialog is None
    other.kill()
    start(gm)
    gm.key("escape")  # which decides nothing
    start(gm)
    assert '"Theirs"' in gm.dialog.words
    gm.click("Go on editing")
    editing = gm.app.screen.editing
    assert (editing.scenario.title, editing.changed, path.read_text()) == ("Theirs", True, PAIR)
    editing.change(editing.scenario.replace(clock=Clock(4)))
    gm.click("Save")
    saved = read_scenario(path).scenario
    assert (saved.title, saved.clock, gm.dialog) == ("Theirs", Clock(4), None)
    assert not list(drafts_folder().iterdir())


def test_the_draft_has_what_was_typed_in_a_form_that_was_open_at_the_kill(gm, other, path):
    other.do(f"edit_file(app, Path({str(path)!r})); window.settle(); window.click('Obstacle')")
    other.do("window.fill('Check', 'Athletics or'); window.fill('Read aloud', 'It sways.'); window.step(1)")
    other.kill()
    start(gm)
    gm.click("Go on editing")
    (obstacle,) = gm.app.screen.editing.scenario.obstacles
    assert (obstacle.text, obstacle.check) == ("It sways.", ())


def drafts():
    return [DraftFile(file).read().scenario for file in drafts_folder().glob("*.draft")]


@pytest.mark.parametrize(
    ("clicks", "field"),
    [
        (["Title"], "Notes"),
        (["Hare"], "Name"),
        (["Clock"], "Name"),
        (["Goal"], "Name"),
        (["Cards", "New card"], "Title"),
        (["Pursuer", "Bestiary…", "New figure"], "Name"),
    ],
)
def test_typing_is_in_the_draft_and_changes_nothing_else_until_it_is_done(gm, path, clicks, field):
    path.write_text(f"rules: dash\n{PAIR}")
    edit_file(gm.app, path)
    gm.settle()
    for label in clicks:
        gm.click(label)
    dialogs = gm.app.dialogs[:]
    gm.fill(field, "Zebra")
    gm.step(1)
    assert ["Zebra" in repr(each) for each in drafts()] == [True]
    assert (gm.app.dialogs, gm.app.screen.editing.changed, load_own_figures()[0]) == (dialogs, False, [])
    gm.click("cross")
    gm.click("Discard")
    assert drafts() == []


def test_typing_that_is_discarded_on_quitting_leaves_no_draft(gm, path):
    edit_file(gm.app, path)
    gm.settle()
    gm.click("Title")
    gm.fill("Title", "Zebra")
    gm.post(pygame.QUIT)
    gm.click("Discard")
    gm.app.screen.close()
    assert (gm.app.running, drafts()) == (False, [])
