"""The chase screen's toolbar and its menu, and finding a figure in a stack."""

import pytest

from tests.chases import pursuer, quarry
from tests.gm import bundled_scenario, made

ALWAYS = ["Undo", "Redo", "Figures", "Obstacle", "Land", "Dice", "View", "TV", "Help", "Menu"]


def on_the_toolbar(gm):
    return {b.label: b.rect for b in gm.buttons() if gm.painter.layout.foot.colliderect(b.rect)}


def stacked(gm):
    names = "Ada", "Bo", "Cyril", "Dunna", "Edda", "Fenn", "Gil", "Hob", "Ilm"
    gm.open(made(quarry(at=12), *(pursuer(name, at=2) for name in names)))
    stack = {number: spot.placing.stack for number, spot in gm.chase.stage.shot.spots.items()}
    under = next(number for number, top in stack.items() if number != top)
    return [gm.state.figures[number] for number in (stack[under], under)]


@pytest.mark.parametrize("name", ["wolves", "courier", "moor", "tomb"])
def test_every_rule_set_has_at_most_ten_buttons_and_each_has_a_word(gm, name):
    gm.open(bundled_scenario(name))
    obstacles = gm.chase.rules.KEYS.uses("obstacles")
    assert list(on_the_toolbar(gm)) == [label for label in ALWAYS if obstacles or label != "Obstacle"]


def test_blank_and_camera_come_when_they_are_of_use_and_move_no_other_button(gm):
    gm.open()
    before = on_the_toolbar(gm)
    gm.press("w", "+")
    after = on_the_toolbar(gm)
    assert after.keys() - before.keys() == {"Blank", "Camera"}
    assert all(after[label] == rect for label, rect in before.items())


def test_the_menu_lists_what_can_be_done_in_this_view(gm):
    gm.open()
    gm.choose("Menu")
    anywhere = ["Phones", "Log", "Note", "Export", "Save as", "Settings", "New chase", "Close (Esc)"]
    assert gm.labels() == ["Goal", "Clock", *anywhere]
    gm.press("f10", "v", "f10")
    assert gm.labels() == anywhere


def test_a_button_of_the_menu_or_its_key_does_its_job_and_closes_the_menu(gm):
    gm.open()
    gm.choose("Menu", "Log")
    assert (gm.app.settings.log, gm.dialog) == (False, None)
    gm.press("f10", "l")
    assert (gm.app.settings.log, gm.dialog) == (True, None)


def test_a_figures_menu_does_not_repeat_the_dash_buttons_of_its_question(gm):
    gm.open(made(quarry(at=12, control="ask"), pursuer(), rules="dash", save_dc=15))
    gm.play_until(lambda: gm.prompt)
    gm.choose("Deed…")
    assert [gm.labels().count(label) for label in ("No Dash", "Dash", "Dash while free")] == [1, 1, 1]
    assert "Go slower" in gm.labels()
    gm.pick("Hound")
    assert "Dash" in [button.label for button in gm.app.screen.deeds.widgets()]


def test_a_stacks_tip_names_those_who_are_underneath(gm):
    top, under = stacked(gm)
    first_line = gm.app.screen.tip(gm.token(top.name)).splitlines()[0]
    assert top.name in first_line and under.name in first_line and "Hare" not in first_line


def test_picking_a_name_lays_out_its_stack_with_that_figure_selected(gm):
    _, under = stacked(gm)
    gm.choose("Deed…", under.name)
    laid_out = [hit for hit in gm.painter.hits if gm.painter.in_opened_stack(hit.rect.center)]
    assert gm.painter.selected.which == under.id
    assert gm.painter.selected in [hit.item for hit in laid_out]
