"""Each key that the chase screen had in release 27de8d4 does the job that it did there."""

import pytest

from tests.chases import pursuer, quarry
from tests.gm import bundled_scenario, made


def opens(title):
    return lambda gm: gm.dialog.title == title


def played(rounds):
    return lambda gm: gm.state.played == rounds


def picks(name):
    return lambda gm: gm.painter.selected.which == gm.figure(name).id


def moves_the_hare(spaces):
    return lambda gm: gm.figure("Hare").at == 28 + spaces


# They are pressed after one round, which leaves the hare on space 28 and lower on the mat than the hound.
KEYS = {
    "space": played(2),
    "page down": played(2),
    "shift+space": lambda gm: (gm.state.round, gm.state.played) == (2, 1),
    "e": opens("Who does something?"),
    "ctrl+n": lambda gm: type(gm.app.screen).__name__ == "StartScreen",
    "ctrl+z": played(0),
    "page up": played(0),
    "ctrl+z, ctrl+y": played(1),
    "ctrl+z, ctrl+shift+z": played(1),
    "f": opens("Figures"),
    "o": lambda gm: type(gm.dialog).__name__ == "ObstacleForm",
    "t": lambda gm: "Plains" in gm.labels(),
    "g": lambda gm: type(gm.dialog).__name__ == "GoalForm",
    "k": lambda gm: type(gm.dialog).__name__ == "ClockForm",
    "d": lambda gm: "Roll again" in gm.labels(),
    "v": lambda gm: gm.chase.view == "table",
    "w": lambda gm: gm.app.table.is_open,
    "w, w": opens("The TV"),
    "w, b": lambda gm: gm.app.feed.blank,
    "w, .": lambda gm: gm.app.feed.blank,
    "+": lambda gm: gm.chase.stage.shot.camera.spaces < 32,
    "=": lambda gm: gm.chase.stage.shot.camera.spaces < 32,
    "-": lambda gm: gm.chase.stage.shot.camera.spaces > 32,
    "-, c": lambda gm: gm.chase.stage.shot.camera.spaces == 32,
    "right": lambda gm: gm.chase.stage.shot.camera.slide == 4,
    "left": lambda gm: gm.chase.stage.shot.camera.slide == -4,
    "l": lambda gm: not gm.app.settings.log,
    "v, l": lambda gm: gm.app.settings.tray,
    "ctrl+r": lambda gm: type(gm.app.screen).__name__ == "ReplayScreen",
    "n": lambda gm: "story" in gm.dialog.title,
    "x": opens("Export"),
    "ctrl+s": opens("Save the chase"),
    "s": opens("Settings"),
    "?": opens("Help"),
    "f1": opens("Help"),
    "down": picks("Hound"),
    "up": picks("Hare"),
    "up, escape": lambda gm: gm.painter.selected is None,
    "up, right": moves_the_hare(1),
    "up, left": moves_the_hare(-1),
    "up, return": lambda gm: "Hare" in gm.dialog.title,
    "up, i": lambda gm: gm.figure("Hare").intent == "rest",
    "up, delete": lambda gm: len(gm.state.figures) == 2,
    "up, backspace": lambda gm: len(gm.state.figures) == 2,
}


@pytest.mark.parametrize("keys", KEYS)
def test_a_key_does_its_job(gm, keys):
    spare = [quarry("Fox", at=12)] if keys.endswith(("delete", "backspace")) else []
    gm.open(made(quarry(at=12), pursuer(at=2), *spare))
    gm.press("space", *keys.split(", "))
    assert KEYS[keys](gm)


def test_j_plays_a_card(gm):
    gm.open(bundled_scenario("courier"))
    gm.press("j")
    assert "card" in gm.dialog.title


def test_m_brings_the_miniatures_to_the_middle(gm, monkeypatch):
    gm.app.change_settings(one_inch=True, diagonal=43)
    gm.open()
    centred = []
    monkeypatch.setattr(gm.app.table, "centre_miniatures", lambda: centred.append(True))
    gm.press("w", "m")
    assert centred


def test_u_shows_the_odds(gm_with_odds):
    gm = gm_with_odds
    gm.open()
    gm.wait(lambda: gm.chase.may_send_odds)
    gm.press("u")
    assert gm.app.feed.chances
