from unittest.mock import patch

import pytest

from chasemat.core.errors import ChaseError
from chasemat.core.scenario import Sheet
from chasemat.files.library.own_figures import load_own_figures
from chasemat.files.scenario.keyed import Options
from chasemat.ui.forms.bestiary import BestiaryDialog
from chasemat.ui.forms.sheet import SheetForm
from tests.window import Window

BLOCK = """Night Hawk
Armor Class 13
Speed 10 ft., fly 60 ft.
STR DEX CON INT WIS CHA
6 (-2) 16 (+3) 12 (+1) 3 (-4) 14 (+2) 6 (-2)
Saving Throws Dex +5
Skills Perception +4
"""


@pytest.fixture
def window():
    with Window() as window:
        yield window


def bestiary(window, add=None):
    added = []
    add = add or (lambda sheet, count: added.append((sheet, count)))
    window.app.open_dialog(BestiaryDialog(window.app, Options(save_dc=15), "pursuing", add))
    window.step()
    return added


def form(window, save_dc=15, sheet=None):
    done, sheet = [], sheet or Sheet("Bob", "fleeing", body_save=0, speed_save=0, skills={"hide": 9})
    window.app.open_dialog(
        SheetForm(window.app, sheet, Options(save_dc=save_dc), lambda sheet, _: done.append(sheet))
    )
    window.step()
    return done


def paste(window, text):
    with patch("pygame.scrap.get_text", return_value=text):
        window.key("ctrl+v")


def test_typing_and_enter_add_a_number_of_them(window):
    added = bestiary(window)
    window.type("9 goblins")
    window.key("down")
    window.key("return")
    assert ([(sheet.name, sheet.side, count) for sheet, count in added], window.dialog) == (
        [("Goblin Boss", "pursuing", 9)],
        None,
    )
    assert load_own_figures() == ([], None)


def test_another_rate_and_the_count_are_clicked(window):
    added = bestiary(window)
    window.type("giant eagle")
    window.click("One more")
    window.click("Walk")
    assert [(sheet.movement, count) for sheet, count in added] == [(4, 2)]


def test_a_refusal_leaves_the_search_open(window):
    def refuse(sheet, count):
        raise ChaseError("Too many.")

    bestiary(window, refuse)
    window.key("return")
    assert window.dialog.problem == "Too many."
    window.fill("How many", "lots")
    window.key("return")
    assert window.dialog.problem.startswith('How many: "lots"')


def test_a_pasted_figure_is_added_remembered_and_forgotten(window):
    added = bestiary(window)
    paste(window, BLOCK)
    window.click("Done")
    ((hawk, _),) = added
    assert (hawk.name, hawk.icon, hawk.movement, hawk.body_save, hawk.speed_save) == (
        "Night Hawk",
        "flier",
        24,
        1,
        5,
    )
    assert window.dialog is None

    again = bestiary(window)
    window.key("return")
    assert again == added
    bestiary(window)
    window.click("Forget Night Hawk")
    window.click("Forget it")
    assert "Night Hawk" not in window.labels()


def test_a_correction_is_remembered_and_a_look_is_not(window):
    for speed, kept in ((None, []), ("50", [20])):
        bestiary(window)
        window.type("mastiff")
        window.click("Change Mastiff first")
        if speed:
            window.fill("Speed", speed)
        window.click("Done")
        assert [each.sheet.movement for each in load_own_figures()[0]] == kept


def test_a_stat_block_replaces_the_numbers_and_leaves_a_typed_name(window):
    done = form(window, save_dc=None)
    paste(window, BLOCK)
    assert {"Movement", "Dexterity", "Speed save", "Skills"} <= window.dialog.ticked
    assert "Body 14 and Speed 10 to reach" in window.dialog.note()[0]
    window.click("Fly")
    window.click("Walk")
    window.click("Done")
    (bob,) = done
    assert not bob.flies
    assert (bob.name, bob.movement, bob.body_save, bob.initiative, bob.skills) == (
        "Bob",
        4,
        14,
        3,
        {"perception": 4},
    )
    assert load_own_figures() == ([], None)


@pytest.mark.parametrize(
    ("text", "cause"), [(BLOCK * 2, "2 stat blocks"), ("", "no text"), ("Hello", "not a stat")]
)
def test_a_paste_that_cannot_be_read_changes_nothing(window, text, cause):
    form(window)
    before = dict(window.dialog.values)
    with patch("pygame.scrap.get_text", return_value=text):
        window.click("Paste a stat block")
    assert cause in window.dialog.problem
    assert window.dialog.values == before


def test_one_fields_text_is_pasted_into_that_field(window):
    form(window)
    window.fill("Skills", "")
    paste(window, "Skills Stealth +6, Perception +2")
    assert (window.dialog.values["Skills"], window.dialog.ticked) == (
        "Skills Stealth +6, Perception +2",
        set(),
    )


def test_abilities_show_when_asked_for_and_saves_follow_them(window):
    done = form(window)
    window.fill("Speed save", "+6")
    window.click("Abilities")
    window.fill("Constitution", "14 (+2)")
    window.fill("Dexterity", "+3")
    window.fill("Skills", "hide 10%")
    window.click("Done")
    assert [(s.constitution, s.body_save, s.speed_save, s.skills) for s in done] == [(2, 2, 6, {"hide": 5})]


def test_the_form_warns_at_each_field_as_a_file_would(window):
    form(window)
    window.click("Abilities")
    for label, text in {
        "Speed": "9",
        "Body save": "13",
        "Strength": "16",
        "Wisdom": "5",
        "Skills": "hdie 25",
    }.items():
        window.fill(label, text)
    warnings = window.dialog.warnings()
    assert warnings.keys() == {"Speed", "Wisdom", "Skills"}
    assert '"5 (-3)"' in warnings["Wisdom"]
    assert window.dialog.note()[0].startswith("Skills: the skill")
