"""What the editor must not lose: missing pictures, what other rules do not use, and unsaved changes."""

import pytest

from chasemat.core.scenario import Clock
from chasemat.files.disk import bundled
from chasemat.files.disk.folders import drafts_folder
from chasemat.files.scenario.reader import read_scenario
from chasemat.play import edits
from chasemat.play.planning import cast
from chasemat.play.planning.losses import left_out
from chasemat.play.planning.plan import Plan
from chasemat.rules import RULE_SETS
from chasemat.ui.dialogs.working import ProgressBar
from chasemat.ui.opening import edit_file
from tests.maps import busy, saved

PAIR = "figures:\n- {name: Hare, side: fleeing}\n- {name: Hound, side: pursuing}\n"
PICTURED = """
map: art/Docks [22x16].png
zones:
- {from: 20, map: {image: "art/Docks [22x16].png", across: fill, turn: 90, fog: no}}
- {from: 40, map: {image: ../far.png, across: 200 ft}}
figures:
- {name: Hare, side: fleeing, image: art/hare.png}
- {name: Hound, side: pursuing}
"""
SET_PIECE = f"goal: 60\nzones: [{{from: 20, terrain: swamp}}]\nobstacles: [12, 30]\n{PAIR}"


@pytest.fixture
def path(tmp_path):
    (tmp_path / "mine").mkdir()
    return tmp_path / "mine" / "hare.yaml"


def edit(gm, path, text=None):
    if text:
        path.write_text(text, encoding="utf-8")
    edit_file(gm.app, path)
    gm.wait(lambda: not isinstance(gm.dialog, ProgressBar))  # while a map is opened
    gm.settle()
    if gm.dialog:
        gm.click("OK")
    return gm.app.screen.editing


def stopped(gm):
    """The editor goes with no question asked, as it does for Ctrl+C."""
    gm.app.show_start()
    gm.settle()


@pytest.mark.parametrize("elsewhere", [False, True])
def test_missing_pictures_are_there_again_when_their_files_are(gm, path, tmp_path, elsewhere):
    editing = edit(gm, path, PICTURED)
    gm.click("Hare")
    gm.fill("Name", "Jack")
    gm.click("Done")
    editing.send(edits.set_zone(editing.state, editing.scenario.zones[0].replace(start=21), 20))
    stopped(gm)
    gm.click("Go on editing")
    editing = gm.app.screen.editing
    editing.save(tmp_path / "other" / "copy.yaml" if elsewhere else None)
    assert elsewhere or ("art/hare.png" in path.read_text() and str(tmp_path) not in path.read_text())
    assert not list(tmp_path.rglob("*.jpeg"))

    (path.parent / "art").mkdir()
    for name in ("art/Docks [22x16].png", "art/hare.png", "../far.png"):
        saved(busy(), path.parent / name)
    (expected := path.with_name("expected.yaml")).write_text(
        PICTURED.replace("Hare", "Jack").replace("20,", "21,")
    )
    assert read_scenario(editing.path) == (read_scenario(expected).scenario, ())


def test_a_chase_played_from_the_editor_has_no_stand_ins(gm, path):
    edit(gm, path, PICTURED)
    gm.click("Play")
    gm.settle()
    assert gm.state.scenario == read_scenario(path).scenario


def test_a_missing_map_can_be_removed(gm, path):
    editing = edit(gm, path, f"map: gone.png\n{PAIR}")
    editing.send(edits.set_map(editing.state, 0, None))
    editing.save()
    assert read_scenario(path).warnings == ()


def test_a_change_of_rules_says_what_would_go_and_keeps_the_old_file(gm, path):
    editing = edit(gm, path, SET_PIECE)
    editing.change(editing.scenario.replace(clock=Clock(5)))
    editing.save()
    before = path.read_bytes()
    for answer, rules in (("Stay with Track", "track"), ("Switch to Increments", "increments")):
        gm.key("r")
        gm.click("Another game…")
        gm.click("d20 / 3.5")
        assert "would lose 1 zone, 2 obstacles and the goal." in gm.dialog.words
        gm.click(answer)
        assert editing.scenario.rules == rules
    gm.click("Save")
    assert path.with_name("hare.yaml-2.old").read_bytes() == before
    assert "hare.yaml-2.old" in gm.app.notes.notice


@pytest.mark.parametrize(
    ("text", "rules", "lost"),
    [
        (PAIR, "dash", ""),
        (PAIR, "increments", ""),
        (f"rules: dash\nobstacles: [100, 105]\n{PAIR}", "track", "1 obstacle"),
        (f"sight: d6\n{PAIR}", "increments", "the sight"),
    ],
)
def test_what_a_change_of_rules_leaves_out(path, text, rules, lost):
    path.write_text(text)
    plan = Plan(read_scenario(path).scenario)
    assert left_out(plan, plan.under(rules)) == lost


@pytest.mark.parametrize("name", bundled.scenarios())
def test_a_draft_holds_even_what_its_rules_do_not_use(gm, name):
    for rules in RULE_SETS:
        editing = edit(gm, bundled.scenarios()[name])
        editing.take(
            editing.plan.under(rules).having(editing.plan.under(rules).scenario.replace(title="Mine"))
        )
        stopped(gm)
        gm.click("Go on editing")
        assert (gm.app.screen.editing.scenario, gm.app.screen.editing.path) == (editing.scenario, None)
        gm.click("home")
        gm.click("Leave without saving")
        assert not list(drafts_folder().iterdir())


def test_a_draft_goes_when_its_change_is_undone_or_it_is_discarded(gm, path):
    editing = edit(gm, path, PAIR)
    editing.change(cast.turned_about(editing.scenario))
    editing.undo()
    assert not list(drafts_folder().iterdir())
    editing.redo()
    stopped(gm)
    gm.click("Discard")
    assert (list(drafts_folder().iterdir()), path.read_text()) == ([], PAIR)


def test_a_draft_does_not_replace_what_was_saved_since(gm, path):
    editing = edit(gm, path, PAIR)
    editing.change(editing.scenario.replace(title="Mine"))
    stopped(gm)
    path.write_text(SET_PIECE)
    gm.click("Go on editing")
    gm.click("Save")
    assert (gm.dialog.title, path.read_text()) == ("This file has changed", SET_PIECE)
