"""The figure form and the file dialog."""

import os
from contextlib import suppress

import pytest
from PIL import Image

from chasemat.core.errors import ChaseError
from chasemat.files.library.ready_made import ready_made_in
from chasemat.files.scenario.keyed import Options
from chasemat.games import games
from chasemat.ui.dialogs.dialog import Pick
from chasemat.ui.dialogs.files import choose_file, choose_new_file
from chasemat.ui.forms.sheet import SheetForm
from tests.keyed import changed, sheet_of
from tests.window import Window

ODD = sheet_of("<b>Bob</b> 龍", "fleeing", movement=10 / 3, skills={"hide": -2}, hides=False, color="#123456")


@pytest.fixture
def window():
    with Window() as window:
        yield window


def edit(window, sheet=ODD, save_dc=None, rules="track", **more):
    results = []
    window.app.open_dialog(
        SheetForm(window.app, sheet, Options(rules, save_dc), lambda *r: results.append(r), **more)
    )
    return results


def browse(window, folder):
    chosen = []
    choose_file(window.app, "Open", [".yaml"], chosen.append)
    window.fill("file name", str(folder))
    window.key("return")
    return chosen


@pytest.mark.parametrize("rules", ["track", "increments"])
@pytest.mark.parametrize("save_dc", [None, 15])
def test_untouched_fields_keep_their_exact_values(window, rules, save_dc):
    results = edit(window, ODD, save_dc, rules, fatigue=3)
    window.click("Done")
    assert (results, window.dialog) == ([(ODD, 3)], None)


def test_typed_and_picked_values_reach_the_sheet(window):
    results = edit(window, fatigue=0)
    for name, text in {
        "Movement": "90’",
        "Body save": "11+",
        "Skills": "notice 3, Strength +2",
        "Fatigue": "2",
    }.items():
        window.fill(name, text)
    for label in ("Always", "Real dice", "Runner", "Wolf", "Colours"):
        window.click(label)
    window.key("2")
    window.click("Done")
    changes = {"movement": 9, "body_save": 11, "skills": {"notice": 3}, "strength": 2, "hides": True}
    assert results == [(changed(ODD, **changes, dice="table", icon="wolf", color="#dc143c"), 2)]


def test_increment_rules_take_a_speed_and_a_stunt(window):
    rogue = ready_made_in(games()["d20"])[3]
    results = edit(window, rogue, 15, "increments")
    window.fill("Speed", "40")
    window.fill("Stunt skill", "")
    window.click("Yes")
    window.click("Done")
    assert results == [(changed(rogue, movement=16, stunt=None, run=True), 0)]


def test_a_speed_typed_as_a_movement_is_doubted(window):
    edit(window)
    assert window.dialog.warnings() == {}
    window.fill("Movement", "30")
    assert "d20 or 5e speed, which rolls 4 dice" in window.dialog.warnings()["Movement"]


def test_an_old_school_form_takes_bare_feet_and_scores(window):
    results = edit(window, changed(ODD, movement=6))
    window.fill("Movement", "120")
    window.fill("Skills", "hide 25, dex 8")
    assert window.dialog.warnings() == {}
    window.click("Done")
    assert results[0][0] == changed(
        ODD, movement=12, skills={"hide": 5}, dexterity=-1, chances={"hide": (25, 100)}
    )


@pytest.mark.parametrize(
    ("name", "text"), [("Name", " "), ("Movement", "fast"), ("Body save", "+3"), ("Colour", "x")]
)
def test_a_bad_field_is_named_and_the_form_stays(window, name, text):
    results = edit(window)
    window.fill(name, text)
    window.key("return")
    assert window.dialog.problem.startswith(f"{name}: ")
    assert results == []


def test_a_refusal_shows_in_the_form_and_an_extra_closes_it(window):
    def refuse(sheet, fatigue):
        raise ChaseError("Taken.")

    removed = []
    extras = [Pick("Remove", lambda: removed.append(True))]
    window.app.open_dialog(SheetForm(window.app, ODD, Options(), refuse, extras=extras))
    window.click("Done")
    assert window.dialog.problem == "Taken."
    window.click("Remove")
    assert (removed, window.dialog) == ([True], None)


def test_a_portrait_is_dropped_chosen_or_taken_away(window, tmp_path):
    Image.new("RGB", (40, 60), "teal").save(tmp_path / "face.jpg")
    (tmp_path / "not.png").write_text("words")
    dropped = edit(window)
    window.drop(tmp_path / "not.png")
    assert "not a picture" in window.dialog.words
    window.click("OK")
    window.drop(tmp_path / "face.jpg")
    window.click("Done")
    assert dropped[0][0].portrait

    chosen = edit(window)
    window.click("Choose…")
    window.fill("file name", f'"{tmp_path / "face.jpg"}"')
    window.key("return")
    window.click("Done")
    assert chosen == dropped

    bare = edit(window, dropped[0][0])
    window.click("No portrait")
    window.click("Done")
    assert bare == [(ODD, 0)]


def test_odd_names_are_listed_as_they_are(window, tmp_path):
    folder = tmp_path / ("&lt; é 龍" if os.name == "nt" else "<img src=x> é 龍")
    folder.mkdir()
    for name in ("Chase.YAML", "other.txt", ".hidden.yaml", "\u200b.yaml"):
        (folder / name).touch()
    with suppress(OSError, UnicodeError):  # only Linux takes a name that is not Unicode
        name = os.fsdecode(b"\xff.yaml")
        (folder / name).touch()
    chosen = browse(window, tmp_path)
    window.click(folder.name)
    assert not {"other.txt", ".hidden.yaml"} & set(window.labels())
    window.click("Chase.YAML")
    assert (chosen, window.dialog) == ([folder / "Chase.YAML"], None)


def test_a_long_folder_turns_pages_and_typing_narrows_it(window, tmp_path):
    for number in range(60):
        (tmp_path / f"chase-{number:02}.yaml").touch()
    chosen = browse(window, tmp_path)
    window.click("More")
    window.wheel(-1)
    assert "chase-59.yaml" in window.labels()
    window.fill("file name", "37")
    window.key("return")
    assert chosen == [tmp_path / "chase-37.yaml"]


def test_a_folder_that_cannot_be_read_and_a_missing_file_are_told_of(window, tmp_path):
    folder = tmp_path / "gone"
    folder.mkdir()
    chosen = browse(window, tmp_path)
    folder.rmdir()
    folder.touch()
    window.click("gone")
    assert "cannot be read" in window.dialog.problem
    window.fill("file name", "~nobody/" + "x" * 300)
    window.key("return")
    assert window.dialog.words.startswith("There is no")
    assert chosen == []


def test_a_new_file_gets_its_suffix_and_never_an_old_name(window, tmp_path):
    (tmp_path / "old.yaml").touch()
    chosen = []
    choose_new_file(window.app, "Save", tmp_path / "old.yaml", chosen.append)
    assert window.field("file name").text == "old-2.yaml"
    window.type("old")
    window.key("return")
    assert "already exists" in window.dialog.words
    window.click("OK")
    window.fill("file name", "Mr. Wolf")
    window.click("Save")
    assert chosen == [tmp_path / "Mr. Wolf.yaml"]
