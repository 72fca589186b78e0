"""Dice rolled at the table, typed or touched."""

import pytest

from chasemat.core import events as ev
from chasemat.core.prompts import Choice
from chasemat.play.driver import auto_answer
from chasemat.play.headless import ROUNDS, run_on_auto
from chasemat.rules.kit.events import CardDrawn
from chasemat.rules.track.events import DiceRolled
from chasemat.ui.screens.chase.decision import question
from tests.chases import events, pursuer, quarry
from tests.gm import bundled_scenario, made

YSOLDE = made(quarry("Ysolde", 22, dice="table", body_save=13), pursuer(dice="table"))


def rolls(gm):
    return [each.faces for each in events(gm.moment.gm, DiceRolled)]


def by_keyboard(gm, answer):
    if isinstance(gm.prompt, Choice):
        gm.key(str([option.value for option in gm.prompt.options].index(answer) + 1))
    else:
        gm.type("".join(map(str, answer)))
        gm.key("return")


def by_pointer(gm, answer):
    if isinstance(gm.prompt, Choice):
        gm.click(next(option.label for option in gm.prompt.options if option.value == answer))
    elif gm.prompt.sides == 6:
        for face in answer:
            gm.click_at(gm.buttons()[face - 1].rect.center)
        gm.click("Done")
    else:
        gm.click(str(answer[0]))


def short_chase(name):
    """Every figure rolls real dice, and the seed is the first for a chase of three rounds."""
    scenario = bundled_scenario(name, dice="table")
    runs = (run_on_auto(scenario, seed, None, ROUNDS, None) for seed in range(500))
    return next(run for run in runs if run.state.round == 3)


@pytest.mark.parametrize("enter", [by_keyboard, by_pointer])
@pytest.mark.parametrize("name", ["cutpurse", "rooftops"])
def test_a_whole_chase_with_the_faces_of_another_comes_out_the_same(gm, name, enter):
    model = short_chase(name)
    gm.open(model.header.scenario, model.header.seed)
    asked = 0
    while not gm.state.over:
        before = gm.moment
        if gm.prompt:
            asked += not isinstance(gm.prompt, Choice)
            with gm.at_once():
                enter(gm, auto_answer(*gm.chase.update.waiting, model.header.seed))
        else:
            gm.key("space") if enter is by_keyboard else gm.click_at(gm.buttons()[0].rect.center)
        gm.settle()
        assert gm.moment is not before
    assert asked > 8
    assert events(gm.saved().gm) == events(model.moment.gm)


def test_it_asks_by_name_and_purpose(gm):
    gm.open(YSOLDE)
    gm.press("space")
    assert question(gm.prompt, gm.state) == "Ysolde: movement, 4d6"
    gm.press(*"3561", "return")
    assert question(gm.prompt, gm.state) == "Ysolde: Body save for a sprint, 13 or more"
    assert rolls(gm) == [(3, 5, 6, 1)]


@pytest.mark.parametrize(("keys", "fatigue"), [("p", 0), ("f", 1), ("13", 0), ("12 ", 1)])
def test_a_d20_is_a_bare_face_or_pass_or_fail(gm, keys, fatigue):
    gm.open(YSOLDE)
    gm.press("space", *"3562", "return")
    gm.type(keys)
    gm.press("return")
    assert gm.figure("Ysolde").fatigue == fatigue
    assert gm.prompt.figure == gm.figure("Hound").id
    assert not gm.dialog


@pytest.mark.parametrize("motion", [True, False])
def test_typing_ahead_of_a_slow_disk_loses_no_digit(gm, engine_free, motion):
    gm.open(YSOLDE, motion=motion)
    engine_free.clear()
    for key in ("space", *"3562", "return", *"17", "return", *"2345", "return"):
        gm.key(key)
    engine_free.set()
    gm.settle()
    assert rolls(gm) == [(3, 5, 6, 2), (2, 3, 4, 5)]
    assert events(gm.moment.gm, ev.Checked)[0].face == 17


def test_slips_of_the_finger_are_named_and_send_no_roll(gm):
    gm.open(YSOLDE)
    gm.press("space", *"2734", "return")
    assert gm.notice == "A d6 has no 7. Type the roll again."
    gm.press("2", "space", "3", "return")
    assert gm.notice == "4 faces are needed, not 2."
    gm.press(*"45533", "return")
    assert gm.notice == "That is more than 4 dice. Type the roll again."
    gm.press(*"2345", "backspace", "2", "return")
    assert rolls(gm) == [(2, 3, 4, 2)]


def test_half_typed_dice_outlast_a_focused_button_a_resize_and_the_other_view(gm):
    gm.open(made(quarry(at=22), pursuer(dice="table")))
    gm.press("space", "tab", *"23", "v")
    gm.resize((1000, 600))
    gm.press("v", *"45", "return")
    assert rolls(gm)[1] == (2, 3, 4, 5)


def test_a_late_click_on_the_big_button_types_no_face(gm):
    gm.open(YSOLDE)
    gm.key("space")
    gm.answered()
    gm.click_at(gm.buttons()[5].rect.center)
    gm.press(*"2345", "return")
    assert rolls(gm) == [(2, 3, 4, 5)]


def test_roll_for_me_is_always_there(gm):
    gm.open(YSOLDE)
    gm.press("space", "6")
    while gm.prompt:
        gm.choose("Roll for me")
    assert events(gm.moment.gm) == events(run_on_auto(YSOLDE, 1, None, 1, None).moment.gm)


def test_a_face_that_the_die_lacks_is_not_sent_in_part(gm):
    gm.open(made(quarry(at=20, dice="table"), pursuer()))
    for keys in ("space", *"6222", "return", *"25", "return"):
        gm.key(keys)
        gm.settle()
    assert gm.prompt.purpose == "Body save" and "no 25" in gm.notice


@pytest.mark.parametrize("typed", ["4 16", "1,6", "1+5", "216", "0"])
def test_what_is_not_one_face_of_a_d20_goes_to_nobody(gm, typed):
    gm.open(YSOLDE)
    gm.press("space", *"3562", "return")
    before = gm.moment
    gm.press(*("space" if key == " " else key for key in typed), "return")
    assert gm.moment is before
    assert gm.notice.endswith("Type the roll again.")
    gm.press(*"16", "return")
    assert events(gm.moment.gm, ev.Checked)[0].face == 16


@pytest.mark.parametrize("key", ["space", "shift+space", "page down"])
def test_the_key_that_skips_never_rolls_a_players_dice(gm, key):
    gm.open(YSOLDE, motion=True)
    gm.press("space")
    gm.step(5)
    gm.press(key)
    assert rolls(gm) == []
    assert "press R" in gm.notice
    gm.press("r")
    assert len(rolls(gm)) == 1


@pytest.fixture
def at_a_check(gm):
    """A Body save at +3 against 13."""
    gm.open(made(quarry(at=22, dice="table", body_save=3), pursuer(dice="table"), save_dc=13))
    gm.press("space", *"6222", "return")
    return gm


def checked(gm):
    check = events(gm.moment.gm, ev.Checked)[0]
    return check.face, check.other, check.edge, check.total


@pytest.mark.parametrize(
    ("keys", "result"),
    [
        ("a4 16", (16, 4, "advantage", 19)),
        ("d16,4", (4, 16, "disadvantage", 7)),
        ("a16", (16, None, None, 19)),
        ("aa16", (16, None, None, 19)),
        ("t15", (12, None, None, 15)),
        ("t27", (20, None, None, 27)),
        ("t-1", (1, None, None, -1)),
    ],
)
def test_a_face_both_faces_or_a_total(at_a_check, keys, result):
    at_a_check.type(keys)
    at_a_check.press("return")
    assert checked(at_a_check) == result
    at_a_check.check_save()


@pytest.mark.parametrize(
    ("labels", "result"),
    [
        (("Advantage", "4", "16"), (16, 4, "advantage", 19)),
        (("Disadvantage", "4", "Done"), (4, None, None, 7)),
        (("Total", "23"), (20, None, None, 23)),
    ],
)
def test_and_by_touch(at_a_check, labels, result):
    at_a_check.choose(*labels)
    assert checked(at_a_check) == result


@pytest.mark.parametrize(("edge", "counts"), [("Advantage", max), ("Disadvantage", min)])
def test_both_dice_can_be_rolled_for_a_player(at_a_check, edge, counts):
    at_a_check.choose(edge, "Roll for me")
    face, other, *_ = checked(at_a_check)
    assert face == counts(face, other)


@pytest.mark.parametrize("keys", ["t12 4", "t100", "t-", "a1 2 3", "a4 21"])
def test_what_is_no_total_and_no_pair_goes_to_nobody(at_a_check, keys):
    before = at_a_check.moment
    at_a_check.type(keys)
    at_a_check.press("return")
    assert at_a_check.moment is before


def test_a_table_that_calls_totals_is_asked_for_them_from_then_on(at_a_check):
    at_a_check.press("t", *"15", "return", *"6222", "return")
    assert at_a_check.button("Total").style == "chosen"


@pytest.mark.parametrize(("dice", "entries"), [("table", 9), ("all", 13)])
def test_a_round_of_increment_rules_for_four_players(gm, dice, entries):
    """One to begin it, and then an action and its d20 for each. Nobody draws a card."""
    party = (pursuer(name, control="ask", dice=dice, range="medium") for name in "ABCD")
    gm.open(made(quarry(), *party, rules="increments", tightness="open"), seed=1)
    for this_round in (1, 2):
        before = gm.clicks
        while gm.state.played < this_round:
            if not gm.prompt:
                gm.choose(gm.labels()[0])
            elif isinstance(gm.prompt, Choice):
                gm.choose("Chase")
            else:
                gm.choose("20" if gm.prompt.purpose == "Terrain" else "2")
    assert not events(gm.moment.gm, CardDrawn)
    assert gm.clicks - before == entries


def test_a_d12_has_twelve_faces_to_touch(gm):
    gm.open(made(quarry(at=30, dice="all"), pursuer(dice="all"), rules="dash"))
    gm.press("space")
    while gm.prompt.sides != 12:
        gm.choose("10")
    assert [label for label in gm.labels() if label.isdigit()] == [str(face) for face in range(1, 13)]
