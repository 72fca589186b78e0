"""The editor, by mouse and keyboard."""

import pygame
import pytest

from chasemat.core.checks import read_check
from chasemat.core.effects import Effect
from chasemat.core.scenario import Clock, Goal, Obstacle, Sheet, Zone
from chasemat.files.disk import bundled
from chasemat.files.library.own_scenarios import own_scenarios
from chasemat.files.library.party import Party, store_party
from chasemat.files.scenario.reader import read_scenario
from chasemat.mat.canvas import Item
from chasemat.play import edits
from chasemat.play.odds.live import LiveOdds
from chasemat.play.planning.plan import Plan
from chasemat.rules.increments.keys import RANGE
from chasemat.ui.dialogs.working import ProgressBar
from chasemat.ui.opening import edit_file
from chasemat.ui.screens.start import StartScreen
from tests.window import Window

TYPED = "# my notes\nfigures:\n- {name: Hare, side: fleeing}  # quick\n- {name: Hound, side: pursuing}\n"


@pytest.fixture
def window(monkeypatch):
    monkeypatch.setattr(LiveOdds, "ask", lambda *_: None)
    with Window((960, 540)) as window:
        yield window


def edit(window, path=None):
    """That file, or else a new chase."""
    if path:
        edit_file(window.app, path)
    else:
        window.app.show_editor(Plan.new(Party()), None)
    window.settle()
    window.wait(lambda: not isinstance(window.dialog, ProgressBar))  # while a map is opened
    window.settle()
    return window.app.screen.editing


def space(editing, at):
    """A point on the verge, clear of the figures."""
    mat = editing.stage.painter.layout.mat
    return round(editing.stage.shot.camera.x(at, mat.width)), mat.bottom - 4


def token(editing, figure):
    return next(hit.rect.center for hit in editing.stage.painter.hits if hit.item == Item("figure", figure))


def test_an_obstacle_is_placed_dragged_and_undone(window):
    editing = edit(window)
    window.click_at(space(editing, 20))
    window.click("An obstacle here")
    window.fill("Check", "DC 13 Athletics")
    window.fill("Failure, feet lost", "20")
    window.click("Done")
    placed = Obstacle(20, check=read_check("Athletics 13"), failure=Effect(lose=20))
    window.drag(space(editing, 20), space(editing, 24))
    assert editing.scenario.obstacles == (placed.replace(at=24),)
    window.key("ctrl+z")
    assert editing.scenario.obstacles == (placed,)
    window.key("ctrl+z")
    assert not editing.changed


def test_a_ready_made_obstacle_fills_the_form_and_keeps_its_place(window):
    editing = edit(window)
    window.key("o")
    window.fill("Space", "300 ft")
    window.click("Ready-made…")
    window.click("Rations")
    window.click("Done")
    [rations] = editing.scenario.obstacles
    assert (rations.at, rations.chance, rations.failure, rations.hinders) == (
        30,
        3,
        Effect(held=2),
        "pursuing",
    )


def test_a_form_warns_and_refuses_at_the_field_and_loses_nothing(window):
    editing = edit(window)
    window.key("o")
    form = window.dialog
    window.fill("Check", "Athletcs 13")
    assert 'Did you mean "athletics"?' in form.warnings()["Check"]
    window.fill("Failure, turns held", "many")
    window.click("Done")
    assert form.problem.startswith('Failure, turns held: "many" is not a whole number')
    window.key("escape")
    window.click("Go on editing")
    assert (window.dialog, form.values["Check"], editing.changed) == (form, "Athletcs 13", False)


def test_a_figure_is_dragged_as_far_as_the_goal_and_escape_cancels(window):
    editing = edit(window)
    editing.change(editing.scenario.replace(goal=Goal(20)))
    window.step()
    x, y = token(editing, 4)
    step = space(editing, 1)[0] - space(editing, 0)[0]
    window.drag((x, y), (x + 8 * step, y))
    assert editing.scenario.figures[4].at == 18  # the last place on the way that was short of it
    window.drag(token(editing, 4), (x, y), release=False)
    window.key("escape")
    assert editing.stage.page.state.figures[4].at == editing.scenario.figures[4].at == 18


def test_a_pursuer_is_dragged_to_another_range(window):
    editing = edit(window)
    editing.take(editing.plan.under("increments"))
    window.step()
    x, y = token(editing, 0)
    window.drag((x, y), (x + space(editing, 1)[0] - space(editing, 0)[0], y))
    assert [sheet[RANGE] for sheet in editing.scenario.figures[:2]] == ["short", "medium"]


def test_a_card_joins_the_bundled_ones_in_a_short_file(window):
    editing = edit(window, bundled.scenarios()["rooftops"])
    window.click("Cards")
    window.fill("Find", "something else")
    window.click("New card")
    window.fill("Title", "Pigeons")
    window.fill("Success, gain", "-1")
    window.click("Done")
    assert window.button("Pigeons")
    window.key("escape")
    window.click("Save")
    assert (editing.scenario.deck[0].title, editing.scenario.deck[0].effect) == ("Pigeons", Effect(gain=-1))
    assert "- bundled\n" in editing.path.read_text(encoding="utf-8")
    assert read_scenario(editing.path) == (editing.scenario, ())


def test_a_bundled_scenario_is_a_copy_for_my_party_and_is_listed_once_saved(window):
    store_party(Party("old-school", (Sheet("Ash", "pursuing", control="ask"),)))
    path = bundled.scenarios()["wolves"]
    before = path.read_bytes()
    edit(window, path)
    window.click("My party")
    window.click("home")
    window.click("Save and leave")
    window.settle()
    assert path.read_bytes() == before
    window.click("Play The wolves of Harrow Wood")
    assert [figure.name for figure in window.app.screen.chase.state.in_chase("fleeing")] == ["Ash"]


def test_a_typed_file_is_kept_beside_the_saved_one_whenever_it_was_typed_in(window, tmp_path):
    path = tmp_path / "mine" / "hare.yaml"
    path.parent.mkdir()
    path.write_text(TYPED)
    editing = edit(window, path)
    for rounds in (5, 6):
        editing.change(editing.scenario.replace(clock=Clock(rounds)))
        window.key("ctrl+s")
    assert (read_scenario(path).scenario.clock, own_scenarios()) == (Clock(6), [path])
    path.write_text("# again\n")
    window.key("ctrl+s")
    window.click("Save over it")
    assert sorted(old.read_text() for old in path.parent.glob("*.old")) == ["# again\n", TYPED]


def test_a_save_that_fails_keeps_the_editor_open(window, tmp_path):
    editing = edit(window)
    (tmp_path / "file").touch()
    editing.path = tmp_path / "file" / "chase.yaml"
    editing.change(editing.scenario.replace(title="Mine"))
    window.click("home")
    window.click("Save and leave")
    assert "cannot be written" in window.dialog.words
    assert window.app.screen.editing.changed


def test_pasted_notes_keep_their_paragraphs(window):
    editing = edit(window)
    window.click("Title")
    assert window.field("Notes").takes("One.\r\n\r\nTwo.")
    window.click("Done")
    assert editing.scenario.notes == "One.\n\nTwo."


def test_a_check_is_shown_in_the_rule_sets_terms_and_kept_as_written(window):
    editing = edit(window)
    wall = Obstacle(30, check=read_check("Climb 13"))
    editing.take(editing.plan.under("dash"))
    editing.change(editing.scenario.replace(obstacles=(wall,)))
    window.step()
    window.click_at(space(editing, 30))
    assert window.field("Check").text == "Athletics 13"
    window.fill("At", "200")
    window.click("Done")
    assert editing.scenario.obstacles == (wall.replace(at=40),)


def test_closing_the_window_asks_only_after_a_change(window):
    editing = edit(window)
    editing.change(editing.scenario.replace(title="Mine"))
    window.post(pygame.WINDOWCLOSE, window=window.app.window)
    window.post(pygame.QUIT)  # SDL sends both for one click on the cross
    assert (window.app.running, window.dialog.title) == (True, "This scenario is not saved")
    window.key("escape")
    assert window.dialog is None
    window.key("ctrl+z")
    window.click("home")
    assert isinstance(window.app.screen, StartScreen)


def test_a_damaged_scenario_of_ones_own_is_listed_with_its_fault(window):
    edit(window)
    window.click("Save")
    own_scenarios()[0].write_text(f"{TYPED}terrain: swmap\n")
    window.click("home")
    window.settle()
    assert "line 5" in window.button("bandit-in-the-fields.yaml").warning


@pytest.mark.parametrize("name", bundled.scenarios())
def test_done_on_any_untouched_form_changes_nothing(window, name):
    editing = edit(window, bundled.scenarios()[name])
    listed = [b for b in window.buttons() if b.picture]
    for button in (*listed, *map(window.button, ("Title", "Land", "Options"))):
        button.action()
        window.dialog.submit()
        assert (window.dialog, editing.changed) == (None, False), button.label


def test_the_clock_and_any_card_are_set_in_a_running_chase(gm):
    gm.open(read_scenario("rooftops").scenario)
    gm.key("k")
    gm.fill("Last round", "4")
    gm.click("Done")
    gm.settle()
    gm.key("j")
    gm.type("second w")
    gm.key("return")
    gm.click("Tuck")
    gm.settle()
    state = gm.app.screen.chase.state
    assert (state.clock.rounds, state.card.title, state.figures[state.card_holder].name) == (
        4,
        "Second wind",
        "Tuck",
    )


@pytest.mark.parametrize("name", ["wolves", "rooftops"])
def test_a_set_up_made_in_a_chase_is_kept_as_a_scenario(gm, name):
    scenario = read_scenario(name).scenario
    gm.open(scenario)
    gm.chase.send(edits.together(edits.set_clock(gm.state, Clock(3)), edits.set_weather("rain")))
    gm.settle()
    gm.press("space")
    gm.click("Export")
    gm.click("Scenario")
    assert read_scenario(own_scenarios()[0]) == (scenario.replace(clock=Clock(3), weather="rain"), ())


def test_a_zone_and_the_goal_are_dragged_and_a_zone_is_removed(window):
    editing = edit(window)
    swamp = Zone.of("swamp", 20, known=True)
    editing.change(editing.scenario.replace(zones=(swamp,), goal=Goal(26, "Den")))
    window.step()
    window.drag(space(editing, 20), space(editing, 22))
    window.drag(space(editing, 26), space(editing, 24))
    assert (editing.scenario.zones, editing.scenario.goal) == ((swamp.replace(start=22),), Goal(24, "Den"))
    window.click_at(space(editing, 22))
    window.click("Remove")
    assert (editing.scenario.zones, editing.scenario.land.terrain) == ((), "fields")


def test_a_zone_that_covers_the_start_is_changed_and_removed_without_losing_the_land(window):
    editing = edit(window)
    editing.change(editing.scenario.replace(zones=(Zone.of("swamp"),)))
    editing.send(edits.set_land(editing.state, 0, "swamp", True))
    assert editing.scenario.zones == (Zone.of("swamp", mapped=True),)
    editing.send(edits.remove_zone(0))
    assert (editing.scenario.zones, editing.scenario.land) == ((), Zone.of("fields"))


def test_an_edit_keeps_what_the_rules_do_not_use(window):
    editing = edit(window)
    laid = {"zones": (Zone.of("swamp", 20),), "obstacles": (Obstacle(22),), "goal": Goal(40)}
    editing.change(editing.scenario.replace(**laid))
    editing.take(editing.plan.under("increments"))
    before = editing.scenario
    editing.send(edits.together(edits.set_scenery("dungeon"), edits.place(editing.state, 0, -1)))
    assert (editing.scenario.land.terrain, editing.scenario.figures[0][RANGE]) == ("dungeon", "short")
    assert all(
        getattr(editing.scenario, name) == getattr(before, name) and getattr(before, name) for name in laid
    )
