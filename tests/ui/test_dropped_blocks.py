"""Stat blocks that are dropped on the window, or pasted into it as data."""

import json

import pytest

from chasemat.core.scenario import Scenario
from chasemat.files.library.own_figures import load_own_figures
from chasemat.play.planning.plan import Plan
from tests.core.test_stat_block_data import NAME, OBSIDIAN, OPEN5E, fenced
from tests.core.test_stat_block_games import basic_fantasy
from tests.gm import bundled_scenario
from tests.ui.test_bestiary_dialog import BLOCK, bestiary, form, paste
from tests.window import Window


@pytest.fixture
def window():
    with Window() as window:
        yield window


@pytest.fixture
def wriggler(tmp_path):
    path = tmp_path / "wriggler.json"
    path.write_text(json.dumps(OPEN5E, indent=2), encoding="utf-8-sig", newline="\r\n")
    return path


def numbers(sheet):
    return sheet.name, sheet.movement, sheet.hp, sheet.ac, sheet.mind, sheet.size, sheet.deeds[0].name


WRIGGLER = NAME, 16, 30, 13, "beast", "large", "Spit"


def added(scenario: Scenario):
    (sheet,) = (each for each in scenario.figures if each.name == NAME)
    return sheet


def test_on_the_start_screen(window, wriggler):
    window.app.show_start()
    window.step()
    screen = window.app.top
    window.drop(wriggler)
    window.click("Add a quarry")
    window.click("Done")
    sheet = added(screen.set_up.scenario)
    assert (numbers(sheet), sheet.side) == (WRIGGLER, "fleeing")
    assert [numbers(each.sheet) for each in load_own_figures()[0]] == [WRIGGLER]


def test_in_the_editor(window, tmp_path):
    path = tmp_path / "Dune Wriggler.md"
    path.write_text(fenced(OBSIDIAN), encoding="utf-16")
    window.app.show_editor(Plan(bundled_scenario("cutpurse")), None)
    window.step()
    editing = window.app.top.editing
    window.drop(path)
    window.click("Add a pursuer")
    window.click("Done")
    assert numbers(added(editing.scenario)) == WRIGGLER


def test_in_a_chase_where_it_can_be_undone(gm, wriggler):
    gm.open(bundled_scenario("cutpurse"))
    before = len(gm.state.figures)
    gm.drop(wriggler)
    gm.choose("Add a pursuer", "Done")
    assert numbers(gm.figure(NAME).sheet) == WRIGGLER
    gm.check_save()
    gm.press("ctrl+z")
    assert len(gm.state.figures) == before


def test_on_the_bestiary(window, wriggler):
    chosen = bestiary(window)
    window.drop(wriggler)
    window.click("Done")
    assert [numbers(sheet) for sheet, _ in chosen] == [WRIGGLER]


def test_on_a_figures_form_where_the_next_block_replaces_it(window, wriggler, tmp_path):
    done = form(window)
    window.drop(wriggler)
    assert numbers(window.dialog.so_far()) == ("Bob", *WRIGGLER[1:])
    assert "Spit is one of its deeds" in window.dialog.note()[0]
    paste(window, BLOCK)
    window.click("Done")
    assert (done[0].hp, done[0].size, done[0].flies, done[0].movement) == (None, "medium", True, 24)
    assert done[0].deeds == ()


def test_a_rate_by_the_round_keeps_its_meaning_in_a_d20_form(window):
    done = form(window)
    paste(window, basic_fantasy("60'"))
    window.click("Done")
    assert (done[0].movement, done[0].morale) == (18, 8)


def test_a_file_that_cannot_be_read_names_its_line(window, wriggler):
    wriggler.write_text(json.dumps(OPEN5E, indent=1).replace("40", '"fast"'))
    window.app.show_start()
    window.step()
    window.drop(wriggler)
    assert 'wriggler.json, line 10: "speed.walk" is "fast"' in window.dialog.words


def test_one_line_of_unknown_json_is_refused_and_not_typed_into_a_field(window):
    form(window)
    window.fill("Skills", "")
    paste(window, '{"speed": 30, "dex_mod": 3}')
    assert ("is not a creature as Open5e" in window.dialog.problem, window.dialog.values["Skills"]) == (
        True,
        "",
    )
