"""No common job takes more clicks than it took in release 27de8d4, where these same steps were counted."""

import pytest

from tests.chases import pursuer, quarry
from tests.gm import bundled_scenario, made


def at_the_start(gm):
    gm.app.change_settings(motion=False)
    gm.app.show_start()
    gm.settle()


def ready(gm):
    gm.open()


def after_a_round(gm):
    gm.open()
    gm.press("space")


def undone(gm):
    after_a_round(gm)
    gm.press("ctrl+z")


def on_the_tv(gm):
    gm.open()
    gm.press("w")


def zoomed(gm):
    gm.open()
    gm.press("+")


def asked_to_dash(gm):
    gm.open(made(quarry(at=12, control="ask"), pursuer(), rules="dash", save_dc=15))
    gm.play_until(lambda: gm.prompt)


def on_range_bands(gm):
    gm.open(bundled_scenario("courier", control="auto", dice="auto"))


def at_the_end(gm):
    gm.open(made(quarry(at=3, movement=3), pursuer(at=2, movement=24)))
    gm.press("space")
    gm.choose("Seize")


def screen_is(name):
    return lambda gm: type(gm.app.screen).__name__ == name


# Each job has where it starts, the release's clicks, the buttons to press, and how to tell that it is done.
JOBS = {
    "a first chase": (at_the_start, 1, ["Start"], screen_is("ChaseScreen")),
    "a surprise chase against nine goblins, to its first round on the TV": (
        at_the_start,
        9,
        ["Flees", "Goblin", "How many", "9", "Change the gap", "120 ft", "Show on TV", "Start", "Run!"],
        lambda gm: (len(gm.state.in_chase("pursuing")), gm.state.round, gm.app.table.is_open) == (9, 1, True),
    ),
    "a plain round": (after_a_round, 1, ["Next round"], lambda gm: gm.state.played == 2),
    "a round on range bands": (on_range_bands, 1, ["Run!"], lambda gm: gm.state.round == 1),
    "one turn": (ready, 1, ["One turn"], lambda gm: (gm.state.round, gm.state.played) == (1, 0)),
    "a Dash": (asked_to_dash, 1, ["Dash"], lambda gm: gm.figure("Hare").at == 24),
    "undo": (after_a_round, 1, ["Undo"], lambda gm: gm.state.played == 0),
    "redo": (undone, 1, ["Redo"], lambda gm: gm.state.played == 1),
    "the round again": (after_a_round, 2, ["Dice", "Roll again"], lambda gm: gm.figure("Hare").at != 28),
    "another pursuer": (
        ready,
        3,
        ["Figures", "Add a pursuer", "Wolf"],
        lambda gm: len(gm.state.figures) == 3,
    ),
    "giving up": (ready, 3, ["Figures", "Hound", "Give up"], lambda gm: gm.state.over),
    "an obstacle": (ready, 2, ["Obstacle", "Done"], lambda gm: gm.state.obstacles),
    "fog": (ready, 4, ["Land", "Clear", "Heavy fog", "Done"], lambda gm: gm.state.weather == "heavy fog"),
    "caltrops": (ready, 4, ["Deed…", "Hare", "Drop…", "Caltrops"], lambda gm: gm.state.obstacles),
    "the table's view": (ready, 1, ["View"], lambda gm: gm.chase.view == "table"),
    "the TV": (ready, 1, ["TV"], lambda gm: gm.app.table.is_open),
    "blanking it": (on_the_tv, 1, ["Blank"], lambda gm: gm.app.feed.blank),
    "the camera back": (zoomed, 1, ["camera"], lambda gm: not gm.painter.lens.spaces),
    "help": (ready, 1, ["lost"], lambda gm: gm.dialog.title == "Help"),
    "watching it again": (at_the_end, 1, ["Watch it again"], screen_is("ReplayScreen")),
    "exporting it": (at_the_end, 1, ["Export"], lambda gm: gm.dialog.title == "Export"),
    "the next chase": (at_the_end, 1, ["New chase"], screen_is("StartScreen")),
}


@pytest.mark.parametrize("job", JOBS)
def test_it_takes_no_more_clicks_than_in_the_release(gm, job):
    begin, released, buttons, is_done = JOBS[job]
    begin(gm)
    gm.clicks = 0
    gm.choose(*buttons)
    assert is_done(gm)
    assert gm.clicks <= released


def test_beside_the_party_and_the_list_of_chases_the_start_screen_has_no_more_buttons_than_the_release(gm):
    at_the_start(gm)
    in_rows = (
        "Edit Fighter",
        "Edit Magic-user",
        "Edit Cleric",
        "Edit Thief",
        "Remove ",
        "Leave ",
        "Play ",
        "Edit a copy",
    )
    assert len([label for label in gm.labels() if not label.startswith(in_rows)]) <= 42
