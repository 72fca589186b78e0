"""A whole game that rolls a d100 under the sheet's own number, and that nothing else knows of."""

import pytest

from chasemat.core.events import Checked
from chasemat.core.phrases import roll_request
from chasemat.files.scenario.reader import read_scenario
from chasemat.mat.scene.question import Line, Question

PERCENT = """
title: Percent
blurb: Roll under your own number
place: 9
like: old-school
skills: {sides: 100, under: true, edges: false}
saves: {sides: 100, under: true, edges: false}
"""
CHASE = """
game: percent
players: fleeing
obstacles: [{{at: 13, name: Fence, check: {check}}}]
figures:
  - {{name: Hare, side: fleeing, at: 12, speed_save: 45, skills: [climb 30%, jump 60%], dice: table}}
  - {{name: Hound, side: pursuing}}
"""


@pytest.fixture(autouse=True)
def percent(add_game):
    add_game("percent", PERCENT)


def at_the_fence(gm, tmp_path, check="Speed save"):
    (path := tmp_path / "fence.yaml").write_text(CHASE.format(check=check))
    gm.open(read_scenario(path).scenario)
    gm.press("space", *"3333", "return")


def told(gm):
    return next(each for each in gm.chase.stage.shot.this_round if isinstance(each.event, Checked))


def test_the_question_is_to_roll_under(gm, tmp_path):
    at_the_fence(gm, tmp_path)
    assert roll_request(gm.prompt, gm.state) == "Hare: Save vs breath for Fence, 45 or less on a d100"
    assert Question.of(gm.prompt, gm.state).lines == (Line("Roll 45 or less", "on a d100", chance="45%"),)
    assert not {"Advantage", "Total"} & set(gm.labels())


@pytest.mark.parametrize(
    ("typed", "face", "passed"), [("45", 45, True), ("46", 46, False), ("00", 100, False)]
)
def test_a_real_die_is_typed_and_told(gm, tmp_path, typed, face, passed):
    at_the_fence(gm, tmp_path)
    gm.press(*typed, "return")
    check = told(gm)
    assert (check.event.face, check.event.passed, check.dice.sides) == (face, passed, 100)
    assert f"(Save vs breath {face} against 45%)" in check.text
    assert check.dice.labels[0] == f"Breath {face} vs 45%"


def test_a_die_is_tapped_and_changed_and_the_save_replays(gm, tmp_path, monkeypatch):
    at_the_fence(gm, tmp_path)
    gm.press(*"101", "return")
    assert gm.notice == "A d100 has no 101. Type the roll again."
    gm.choose("8", "7", "Enter")
    assert (told(gm).event.face, told(gm).event.passed) == (87, False)
    gm.click_at(gm.dice()[4].rect.center)
    gm.settle()
    gm.press(*"21", "return")
    assert (told(gm).event.face, told(gm).event.passed) == (21, True)
    gm.check_save()


def test_auto_takes_the_highest_number_to_roll_under(gm, tmp_path):
    at_the_fence(gm, tmp_path, "Climb or Jump")
    options = gm.prompt.options
    assert [each.detail for each in options] == ["30%: 30 or less", "60%: 60 or less"]
    assert gm.prompt.auto == options[1].value
    assert Question.of(gm.prompt, gm.state).lines[1] == Line("Jump 60%", "roll 60 or less", chance="60%")
