"""What a person may choose under the increment rules, and Auto never does."""

import pytest
from icepool import d20

from chasemat.core import events as ev
from chasemat.core.cards import Card
from chasemat.core.effects import Effect
from chasemat.core.scenario import RANGES
from chasemat.play import edits
from chasemat.rules.increments.attacks import Acted
from chasemat.rules.kit.events import ActionLost
from tests.rules.game import Game, pursuer, quarry

CALM = (Card("Calm", keeps_action=True),)


def turn_of(name, *figures, **keys):
    """This figure has won the initiative and passed its terrain check, and is asked what it does."""
    game = Game(*figures, rules="increments", deck=CALM, **keys)
    return game.turn(" ".join("20" if figure.name == name else "1" for figure in figures) + " 20")


def hares_turn(*pursuers, tightness="open", **sheet):
    return turn_of("Hare", quarry(control="ask", **sheet), *(pursuers or [pursuer()]), tightness=tightness)


def hounds_turn(steps, *others):
    return turn_of("Hound", quarry(), pursuer(control="ask", range=RANGES[steps]), *others)


def gap(game, name="Hound"):
    return game["Hare"].at - game[name].at


@pytest.mark.parametrize(
    ("mine", "theirs", "needs"),
    [
        ({}, {}, 15),
        ({"strength": 3}, {}, 12),
        ({"run": True}, {}, 13),
        ({}, {"run": True}, 17),
        ({"run": True}, {"run": True}, 15),
        ({"movement": 13}, {}, 13),
        ({}, {"movement": 13}, 17),
    ],
)
def test_a_chase_gains_at_its_stated_chance(mine, theirs, needs):
    assert hares_turn(pursuer(**theirs), **mine).options["chase"].detail == f"{(21 - needs) * 5}% to gain"
    assert gap(hares_turn(pursuer(**theirs), **mine).reply("chase", str(needs))) == 3
    assert gap(hares_turn(pursuer(**theirs), **mine).reply("chase", str(needs - 1))) == 2


@pytest.mark.parametrize(
    ("skill", "switches", "needs"),
    [
        ("tumble", 0, 8),
        ("tumble", 1, 12),
        ("tumble", 2, 8),
        ("jump", 0, 11),
        ("notice", 0, 19),
        ("notice", 1, 19),
    ],
)
def test_a_stunt_is_tricky_until_switched_and_notice_never_is(skill, switches, needs):
    for face, steps in ((needs, 3), (needs - 1, 2)):
        game = hares_turn(tightness="tight", skills={"tumble": 3}).reply("stunt")
        for _ in range(switches):
            game.reply("tricky")
        assert game.options[f"skill:{skill}"].detail == f"{(21 - needs) * 5}% to gain"
        assert gap(game.reply(f"skill:{skill}", str(face))) == steps


def test_a_figures_own_stunt_is_among_those_that_can_be_switched():
    game = hares_turn(tightness="tight", stunt="strength", strength=2).reply("stunt").reply("tricky")
    assert game.options["skill:strength"].detail == "40% to gain"


def test_the_default_stunt_is_the_likeliest_on_this_ground():
    game = hares_turn(tightness="close", skills={"notice": 6, "balance": 5}).reply("stunt")
    assert game.prompt.auto == next(iter(game.options)) == "skill:balance"


def test_a_skill_called_back_is_not_the_back_button():
    assert gap(hares_turn(skills={"back": 5}).reply("stunt").reply("skill:back", "10")) == 3


@pytest.mark.parametrize("path", [["stunt"], ["shot"], ["other"]])
def test_back_costs_nothing_and_asks_for_the_action_again(path):
    game = hares_turn()
    for answer in (*path, "back"):
        game.reply(answer)
    assert (game.prompt.purpose, gap(game), game.events(Acted)) == ("action", 2, [])
    assert gap(game.reply("chase", "15")) == 3


def test_an_unnoticed_hider_escapes():
    game = hares_turn(pursuer(), pursuer("Pup"), tightness="close").reply("hide", "10  13 13")
    assert (game.fate("Hare"), game.state.over) == (("escaped", "hid"), True)


def test_a_hider_that_any_pursuer_notices_loses_an_increment():
    game = hares_turn(pursuer(), pursuer("Pup"), tightness="close").reply("hide", "10  1 14")
    assert (game["Hare"].status, gap(game)) == ("running", 1)


def test_only_a_quarry_beyond_point_blank_can_hide():
    assert "hide" in hares_turn(pursuer(range="short")).options
    assert "hide" not in hares_turn(pursuer(range="point-blank")).options
    assert "hide" not in hounds_turn(2).options


def test_a_quarry_that_meant_to_hide_at_point_blank_is_told_so_and_has_its_usual_choice():
    usual = hares_turn(pursuer(range="point-blank"))
    game = Game(quarry(control="ask"), pursuer(range="point-blank"), rules="increments", tightness="open")
    game.do(edits.intend(0, "hide")).turn("20 1 20")
    assert (game.prompt.question, game.options) == ("Hare is too close to hide", usual.options)
    assert game["Hare"].intent is None


def test_players_who_flee_learn_their_pursuers_notice_only_once_it_is_rolled():
    game = turn_of("Hare", quarry(control="ask"), pursuer(skills={"notice": 7}), players="fleeing")
    assert game.options["hide"].detail == "+0 against their Notice"
    look = game.reply("hide", "10 1").events(ev.Checked, "table")[-1]
    assert (look.purpose, look.face, look.total) == ("Notice", 1, 8)


@pytest.mark.parametrize(("tightness", "cover"), [("open", 0), ("close", 2), ("tight", 4)])
def test_the_stated_chance_to_hide_is_exact(tightness, cover):
    lookouts = pursuer(skills={"notice": 4}), pursuer("Pup", skills={"notice": -1})
    game = hares_turn(*lookouts, tightness=tightness, skills={"hide": 3})
    best_look = (d20 + 4).map(lambda first: (d20 - 1).map(lambda second: max(first, second))) - cover
    exact = (d20 + 3 + cover > best_look).probability(True)
    assert game.options["hide"].detail == f"{float(exact):.0%} to escape"


@pytest.mark.parametrize(
    ("steps", "melee", "shot", "spell"),
    [
        (0, "in reach", "no penalty", "any spell"),
        (1, "out of reach", "no penalty", "all but touch"),
        (2, "out of reach", "−2 to hit", "medium or long"),
        (3, "out of reach", "−4 to hit", "long only"),
        (4, "out of reach", "out of reach", "out of reach"),
    ],
)
def test_each_range_says_what_reaches(steps, melee, shot, spell):
    for action, words in (("melee", melee), ("shot", shot), ("spell", spell)):
        game = hounds_turn(steps)
        assert game.options[action].detail == words
        assert game.reply(action).options["0"].detail == f"{RANGES[steps].title()}: {words}"


def test_another_action_has_no_reach_even_at_extreme():
    game = hounds_turn(4)
    assert game.options["other"].detail == "lose 1 increment"
    assert game.reply("other").options["0"].detail == "Extreme"


def test_the_range_to_any_other_target_is_the_steps_between():
    game = hounds_turn(1, pursuer("Pup", range="long")).reply("shot")
    assert game.options["2"].detail == "Medium: −2 to hit"


@pytest.mark.parametrize("action", ["melee", "shot", "spell", "other"])
@pytest.mark.parametrize(("fate", "steps"), [("nothing", 4), ("1", 3), ("2", 2), ("3", 1), ("hindered", 4)])
def test_an_action_that_stops_nobody_costs_an_increment(action, fate, steps):
    game = hounds_turn(3).reply(action).reply("0").reply(fate)
    assert game.events(Acted) == [Acted(1, action, 0, 3, setback=4 - steps)]
    assert (gap(game), game["Hare"].loses_action) == (steps, fate == "hindered")


def test_an_action_with_no_target_costs_an_increment():
    assert gap(hounds_turn(2).reply("other").reply("nobody")) == 3


def test_a_quarry_is_not_pushed_back_past_point_blank():
    game = hounds_turn(1).reply("spell").reply("0")
    assert [game.options[fate].warning for fate in "123"] == ["", *["only to Point-Blank"] * 2]
    game.reply("3")
    assert (gap(game), game.events(ev.Met)) == (1, [])


@pytest.mark.parametrize("action", ["melee", "shot", "spell"])
def test_stopping_the_opponent_costs_nothing(action):
    game = hounds_turn(0, quarry("Deer")).reply(action).reply("0").reply("stopped")
    assert (game.fate("Hare"), game["Hound"].status, game["Hound"].at) == (
        ("caught", "stopped"),
        "running",
        0,
    )


def test_stopping_somebody_else_still_costs_an_increment():
    game = hares_turn(pursuer(), pursuer("Pup", range="long")).reply("shot").reply("2").reply("stopped")
    assert (game.fate("Pup"), gap(game)) == (("lost", "stopped"), 1)


def test_stopping_the_last_pursuer_ends_the_chase():
    game = hares_turn().reply("shot").reply("1").reply("stopped")
    assert (game["Hare"].status, game.state.over) == ("escaped", True)


def test_a_pursuer_pushed_past_extreme_is_lost_before_the_attacker_pays():
    game = hares_turn(pursuer(range="long")).reply("spell").reply("1").reply("2")
    assert (game.fate("Hound"), game["Hare"].status, game["Hare"].at) == (("lost", "outran"), "escaped", 0)


def test_a_hindered_figure_loses_one_action_but_still_checks_the_terrain():
    game = hounds_turn(1).reply("shot").reply("0").reply("hindered").turn("20")
    assert (game.events(ActionLost), game["Hare"].loses_action) == ([ActionLost(0)], False)
    assert gap(game.turn("20").reply("chase", "1").turn("20 15")) == 3


def test_the_mat_warns_before_an_action_drops_a_pursuer_out():
    assert not any(option.warning for option in hounds_turn(3).options.values())
    assert not any(option.warning for option in hares_turn(pursuer(range="extreme")).options.values())
    game = hounds_turn(4)
    assert [key for key, option in game.options.items() if option.warning] == [
        "melee",
        "shot",
        "spell",
        "other",
    ]
    assert "drops out of the chase" in game.reply("other").prompt.question
    assert game.reply("nobody").fate("Hound") == ("lost", "outran")


@pytest.mark.parametrize(
    ("answer", "hare", "hound"), [("fight", "fighting", "fighting"), ("let pass", "running", "running")]
)
def test_contact_may_be_a_fight_or_nothing(answer, hare, hound):
    game = hounds_turn(0).reply("chase", "15").reply(answer)
    assert (game["Hare"].status, game["Hound"].status, gap(game)) == (hare, hound, 0)


def test_a_catch_lets_go_whoever_is_past_extreme_of_the_other_pursuers():
    game = hounds_turn(0, quarry("Deer"), pursuer("Pup", range="extreme"))
    game.do(edits.place(game.state, 2, 1)).reply("chase", "15").reply("seize")
    assert (game.fate("Deer"), game.fate("Pup")) == (("escaped", "outran"), ("lost", "outran"))


def test_a_latecomer_rolls_initiative_next_round():
    game = Game(quarry(), pursuer(), rules="increments", deck=CALM).turn("10 5  20 1")
    game.do(edits.add_figure(game.state, pursuer("Pup"))).round("20 1")
    assert (game.state.played, game["Pup"].initiative) == (1, None)
    assert game.turn("7  20 1").state.order == (0, 2, 1)


def test_initiative_ties_go_to_the_bonus_and_then_the_list():
    figures = quarry(), pursuer(), pursuer("Pup", initiative=1)
    assert Game(*figures, rules="increments", deck=CALM).turn("9 9 8  20 1").state.order == (2, 0, 1)


def test_a_tightness_that_a_card_sets_is_the_next_terrain_checks_dc():
    deck = (Card("Market", effect=Effect(tightness="tight")),)
    game = Game(quarry(), pursuer(), rules="increments", deck=deck).round("20 1  2 1  9 1")
    assert [check.dc for check in game.events(ev.Checked) if check.purpose == "Terrain"] == [3, 9]
