"""The GM's last word: each edit is made through its dialog, then undone, redone and found in the save."""

from contextlib import contextmanager

import pytest
from PIL import Image

from chasemat.core import events as ev
from chasemat.core.scenario import Goal, Obstacle
from chasemat.rules.track.events import DiceRolled
from tests.chases import events, pursuer, quarry
from tests.gm import made

FIELD = made(
    quarry(at=22),
    pursuer(at=2),
    pursuer("Lurcher", 4),
    obstacles=(Obstacle(38, "Cart"),),
    goal=Goal(300, "Den"),
)


@contextmanager
def one_edit(gm):
    before = gm.state
    yield
    gm.settle()
    after = gm.state
    assert not gm.dialog
    assert after != before
    gm.press("ctrl+z")
    assert gm.state == gm.saved().state == before
    gm.press("ctrl+y")
    assert gm.state == gm.saved().state == after


@pytest.fixture
def playing(gm):
    """Between two turns of the second round."""
    gm.open(FIELD)
    gm.press("space", "shift+space")
    return gm


def test_adding_several_from_the_bestiary(playing):
    with one_edit(playing):
        playing.choose("Figures", "Add a pursuer", "Bestiary…")
        playing.type("3 mastiffs")
        playing.key("return")
        playing.settle()
    assert [playing.figure(f"Mastiff {number}").sheet.movement for number in (1, 2, 3)] == [16] * 3


@pytest.mark.parametrize(("button", "side"), [("Add a pursuer", "pursuing"), ("Add a quarry", "fleeing")])
def test_adding_a_figure(playing, button, side):
    with one_edit(playing):
        playing.choose("Figures", button, "Wolf")
    assert playing.figure("Wolf").side == side
    playing.press("space", "space")
    playing.check_save()


def test_editing_a_figure(playing):
    with one_edit(playing):
        playing.choose("Figures", "Hound")
        playing.fill("Name", "<b>Бим</b> 盗賊")
        playing.fill("Movement", "150 ft")
        playing.fill("Fatigue", "2")
        playing.choose("Done")
    figure = playing.figure("<b>Бим</b> 盗賊")
    assert (figure.sheet.movement_dice, figure.fatigue) == (5, 2)


def test_a_mistake_keeps_the_form_and_what_was_typed(playing):
    playing.choose("Figures", "Hound")
    playing.fill("Name", "lurcher")
    playing.press("return")
    assert "already called" in playing.dialog.problem
    assert playing.field("Name").text == "lurcher"


@pytest.mark.parametrize(
    ("name", "ruling", "status"),
    [("Hound", "Give up", "lost"), ("Hare", "Caught", "caught"), ("Hare", "Escaped", "escaped")],
)
def test_taking_a_figure_out_and_putting_it_back(playing, name, ruling, status):
    with one_edit(playing):
        playing.choose("Figures", name, ruling)
    assert playing.figure(name).status == status
    with one_edit(playing):
        playing.choose("Figures", name, "Put back")
    assert playing.figure(name).status == "running"
    playing.press("space")
    assert playing.state.played == 2


def test_removing_a_figure(playing):
    with one_edit(playing):
        playing.choose("Figures", "Lurcher", "Remove")
    assert [figure.name for figure in playing.state.figures.values()] == ["Hare", "Hound"]
    playing.click_at(playing.token("Hound"))
    playing.press("delete")
    assert "needs somebody pursuing" in playing.dialog.words


def test_adding_editing_and_removing_an_obstacle(gm):
    gm.open()
    with one_edit(gm):
        gm.press("o")
        gm.type("Fish cart")
        gm.press("tab")
        gm.type("20")
        gm.press("return")
    assert gm.state.obstacles == (Obstacle(20, "Fish cart"),)
    with one_edit(gm):
        gm.click_at(gm.spot("obstacle", 20), button=3)
        gm.fill("Space", "22")
        gm.choose("Yes", "Done")
    assert gm.moment.table.state.obstacles == (Obstacle(22, "Fish cart", known=True),)
    with one_edit(gm):
        gm.click_at(gm.spot("obstacle", 22), button=3)
        gm.choose("Remove")
    assert not gm.state.obstacles


def test_changing_terrain_and_weather_is_one_thing_to_undo(playing):
    with one_edit(playing):
        playing.choose("Land", "Plains", "Swamp", "Clear", "Heavy fog")
        playing.fill("From space", "50")
        playing.choose("Done")
    state = playing.state
    assert (state.zone_at(49).terrain, state.zone_at(50).terrain, state.weather) == (
        "plains",
        "swamp",
        "heavy fog",
    )


def test_changing_terrain_and_tightness_under_increments(gm):
    gm.open(made(rules="increments"))
    with one_edit(gm):
        gm.choose("Land", "Plains", "Swamp", "Tight", "Done")
    for state in (gm.state, gm.chase.update.moment.table.state):
        assert (state.zones[0].terrain, state.tightness) == ("swamp", "tight")


def test_land_that_is_changed_out_of_sight_is_kept_from_the_table(gm):
    gm.open()
    gm.choose("Land", "Plains", "Swamp")
    gm.fill("From space", "500")
    gm.choose("Done")
    assert gm.state.zone_at(500).terrain == "swamp"
    assert [zone.terrain for zone in gm.chase.update.moment.table.state.zones] == ["plains"]


def test_marking_the_route_as_mapped_from_here(gm):
    gm.open()
    with one_edit(gm):
        gm.click_at(gm.across(gm.token("Hare"), 13), button=3)
        gm.choose("Mapped from here")
    assert [gm.state.zone_at(at).mapped for at in (24, 25)] == [False, True]


def test_setting_and_removing_the_goal(playing):
    playing.press("g")
    playing.fill("Space", "3")
    playing.press("return")
    assert "must lie ahead" in playing.dialog.problem
    with one_edit(playing):
        playing.fill("Space", "90")
        playing.press("return")
    assert playing.state.goal == Goal(90, "Den")
    with one_edit(playing):
        playing.choose("Goal", "Remove")
    assert playing.state.goal is None


@pytest.mark.parametrize("key", "otg")
def test_a_form_left_as_it_was_or_closed_records_nothing(gm, key):
    gm.open(FIELD)
    gm.press(key, "escape" if key == "o" else "return")
    assert not gm.dialog
    assert not gm.chase.update.can_undo


def rolls(gm):
    return [each.faces for each in events(gm.moment.gm, DiceRolled)]


def test_a_changed_die_plays_on_and_the_other_dice_stay(gm):
    gm.open(made(quarry(at=22, dice="table"), pursuer()))
    gm.press("space", *"2345", "return")
    _, hounds = rolls(gm)
    with one_edit(gm):
        gm.click_at(gm.dice()[1].rect.center)
        gm.press("5")
    assert rolls(gm) == [(2, 5, 4, 5), hounds]
    assert (gm.figure("Hare").at, gm.state.played) == (38, 1)


@pytest.fixture
def at_a_save(gm):
    """The dialog of a Body save that failed."""
    gm.open(made(quarry(at=22, body_save=16, dice="table"), pursuer()))
    gm.press("space", *"6222", "return", "3", "return")
    assert gm.figure("Hare").fatigue == 1
    check = next(hit for hit in gm.dice() if hit.item.which.dice.sides == 20)
    gm.click_at(check.rect.center)
    return gm


def test_a_ruled_check(at_a_save):
    with one_edit(at_a_save):
        at_a_save.choose("Success")
    assert (at_a_save.figure("Hare").at, at_a_save.figure("Hare").fatigue) == (34, 0)


def test_a_face_of_two_digits_is_typed(at_a_save):
    with one_edit(at_a_save):
        at_a_save.press("1", "7", "return")
    assert events(at_a_save.moment.gm, ev.Checked)[0].face == 17


def test_a_die_is_reached_and_the_round_rolled_again_by_keyboard(gm):
    gm.open(FIELD)
    gm.press("space")
    face = 2 if rolls(gm)[0][0] != 2 else 3
    with one_edit(gm):
        gm.press("d", "1", "1", str(face))
    assert rolls(gm)[0][0] == face
    before = rolls(gm)
    gm.choose("Dice", "Roll again")
    assert rolls(gm) != before
    assert gm.state.played == 1
    gm.check_save()


@pytest.mark.usefixtures("lit_windows")
def test_a_dropped_portrait_goes_to_the_selected_figure(gm, tmp_path):
    Image.new("RGB", (40, 60), (255, 0, 255)).save(tmp_path / "é face.png")
    (tmp_path / "notes.png").write_text("not a picture")
    gm.open()
    gm.click_at(gm.token("Hound"))
    gm.drop(tmp_path / "notes.png")
    assert "notes.png" in gm.dialog.words
    gm.press("page down")
    with one_edit(gm):
        gm.drop(tmp_path / "é face.png")
    red, green, blue, _ = gm.surface.get_at(gm.token("Hound"))
    assert min(red, blue) > 200 > 60 > green


def test_no_form_opens_for_an_edit_that_would_be_refused(gm):
    gm.open(made(quarry(at=3, movement=3), pursuer(movement=30)))
    gm.key("space")
    gm.settle()
    assert gm.prompt.purpose == "contact"
    gm.key("t")
    assert gm.dialog is None and "mid-move" in gm.notice
