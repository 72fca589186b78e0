"""What a person may choose under the track rules, and Auto never does."""

import pytest

from chasemat.core import events as ev
from chasemat.core.scenario import Goal, Obstacle
from chasemat.play import edits
from chasemat.rules.track.events import HIDE_TOTAL, Rested, fork_of
from tests.rules.game import Game, pursuer, quarry

# With movement 3 a figure rolls one die.
HARE = quarry(at=10, movement=3, skills={"hide": 2})
HOUND = pursuer(movement=3, skills={"notice": 1})


def hidden(*pursuers, hare=HARE, **keys):
    """The quarry hides on space 12 with a total of 12, and the pursuers have run 2 a die."""
    pursuers = pursuers or (HOUND,)
    game = Game(hare, *pursuers, terrain="city alleys", **keys)
    game.round("2 " + "2 " * sum(each.movement_dice for each in pursuers) + "2 10")
    assert (game["Hare"].status, game["Hare"].at, HIDE_TOTAL.of(game["Hare"])) == ("hiding", 12, 12)
    return game


def test_a_rest_rolls_nothing_and_clears_all_fatigue():
    game = Game(quarry(at=20, movement=6, rest_at=9), HOUND).round("6 6 1 1  2  1")
    assert (game["Hare"].at, game["Hare"].fatigue) == (26, 2)
    game.do(edits.intend(0, "rest")).turn()
    assert (game["Hare"].at, game["Hare"].fatigue) == (26, 0)


def test_an_order_to_rest_holds_for_one_turn():
    game = Game(HARE, HOUND).do(edits.intend(0, "rest")).round("2  1").round("4  2  1")
    assert game["Hare"].at == 14


def test_a_figure_told_to_run_does_so_however_tired():
    game = Game(quarry(at=20, movement=6), HOUND).round("6 6 1 1  2  1")
    game.do(edits.intend(0, "run")).turn("5 5")
    assert (game["Hare"].at, game["Hare"].fatigue) == (32, 2)


def test_a_resting_pursuer_meets_nobody_in_its_space():
    game = Game(quarry(at=0), HOUND).do(edits.intend(0, "rest")).do(edits.intend(1, "rest")).round("1")
    assert game.state.played == 1
    assert not game.events(ev.Met)


def test_nobody_makes_obstacles_while_the_leader_rests():
    game = Game(HARE, quarry("Leveret", at=8, movement=3), HOUND, terrain="swamp")
    game.do(edits.intend(0, "rest")).round("1  2  6 6")
    assert (game["Leveret"].at, game.state.obstacles) == (10, ())


@pytest.mark.parametrize(
    ("at", "face", "status"),
    [(4, 11, "running"), (4, 10, "hiding"), (3, 20, "hiding")],
    ids=["meets the total", "one short", "seven spaces away"],
)
def test_a_search_finds_a_hider_within_six_spaces(at, face, status):
    game = hidden(pursuer(at=at, movement=3, skills={"notice": 1}))
    game.do(edits.intend(1, "search")).turn().turn(str(face))
    assert (game["Hare"].status, game["Hound"].at) == (status, at + 2)


def test_a_search_is_one_roll_against_every_hider_and_a_rest():
    figures = (HARE, quarry("Vole", at=10, movement=3), quarry("Mole", at=10, movement=3))
    game = Game(*figures, pursuer(at=4, movement=3), terrain="city alleys").round("2 2 2  6 1  2  5 9 15")
    assert game["Hound"].fatigue == 1
    game.do(edits.intend(3, "search")).turn().turn().turn().turn("9")
    assert [game[name].status for name in ("Hare", "Vole", "Mole")] == ["running", "running", "hiding"]
    assert game["Hound"].fatigue == 0


def test_only_a_pursuer_searches():
    game = Game(HARE, HOUND).do(edits.intend(0, "search")).turn()
    assert game.events(Rested) == [Rested(0, searching=False)]


def test_a_hider_breaks_cover_rested():
    game = Game(HARE, HOUND, terrain="city alleys").round("6 1  2  2 10")
    assert (game["Hare"].status, game["Hare"].at, game["Hare"].fatigue) == ("hiding", 13, 1)
    game.do(edits.intend(0, "run")).turn("5")
    assert (game["Hare"].status, game["Hare"].at, game["Hare"].fatigue) == ("running", 18, 0)


def test_a_quarry_may_run_on_instead_of_hiding_and_a_fast_one_may_hide():
    slow = Game(quarry(at=10, movement=3, control="ask"), HOUND, terrain="city alleys").round("2  2  2")
    assert slow.prompt.auto == "hide"
    assert slow.reply("run")["Hare"].status == "running"
    fast = Game(quarry(at=10, movement=6, control="ask"), HOUND, terrain="city alleys").round("2 2  2  2")
    assert fast.prompt.auto == "run"
    assert HIDE_TOTAL.of(fast.reply("hide", "7")["Hare"]) == 7


def test_one_answer_has_the_whole_party_run_on():
    party = (quarry(name, at=10, movement=3, control="ask") for name in ("Hare", "Vole", "Mole"))
    game = Game(*party, HOUND, terrain="city alleys").round("2 2 2  2  2").reply("hide", "7").reply("all run")
    assert not game.prompt
    assert [game[name].status for name in ("Hare", "Vole", "Mole")] == ["hiding", "running", "running"]


def test_a_missed_hider_does_not_break_the_pursuers_stride():
    game = hidden(pursuer(at=5, movement=6), pursuer("Pup", movement=3)).turn().turn("4 4  11")
    assert [move for move in game.events(ev.Moved) if move.figure == 1] == [ev.Moved(1, 9), ev.Moved(1, 17)]
    assert [check.purpose for check in game.events(ev.Checked)] == ["Hide", "Notice"]
    assert not game.events(ev.Checked, "table")


@pytest.mark.parametrize(("players", "asked"), [("pursuing", False), ("fleeing", True)])
def test_pursuing_players_are_never_asked_to_roll_for_a_hider_they_pass(players, asked):
    game = Game(HARE, pursuer(at=6, movement=3, dice="table"), terrain="city alleys", players=players)
    game.round("2").reply((2,), "2 10").round().reply((5,), "" if asked else "1")
    assert (game.prompt and game.prompt.purpose) == ("Notice" if asked else None)


def test_a_hider_waits_for_the_last_pursuer_to_go_by():
    game = hidden(pursuer(at=7, movement=3), pursuer("Pup", at=4, movement=3)).round("5 1  5")
    assert game["Hare"].status == "hiding"
    assert game.round("2  2 1").fate("Hare") == ("escaped", "hid")


def test_a_hider_that_slips_the_grab_is_running_again():
    game = hidden(pursuer(at=6, movement=3)).turn().turn("5 12").reply("grab", "14")
    assert (game["Hare"].status, game["Hound"].at) == ("running", 12)


def test_a_fight_takes_both_out_and_the_rest_run_on():
    game = Game(
        quarry(at=1, movement=3), quarry("Deer", at=20, movement=3), HOUND, pursuer("Pup", movement=3)
    )
    game.round("2 2  5").reply("fight", "2  1")
    assert (game.fate("Hare"), game.fate("Hound")) == (("fighting", "contact"),) * 2
    assert (game["Hare"].partner, game["Hound"].partner, game["Hound"].at) == (2, 0, 3)
    assert not game.state.over


def test_a_pursuer_that_lets_one_pass_goes_on_to_the_next():
    game = Game(quarry(at=1, movement=3), quarry("Deer", at=3, movement=3), HOUND).round("2 2  5")
    game.reply("let pass").reply("seize")
    assert (game["Deer"].status, game.fate("Hare")) == ("caught", ("escaped", "free"))


def test_a_moving_quarry_that_slips_a_grab_meets_the_next_pursuer_and_runs_on():
    game = Game(quarry(at=0, movement=3), pursuer(at=2), pursuer("Pup", at=2)).turn("5").reply("grab", "14")
    assert game.prompt.question == "Pup reaches Hare"
    assert (game.reply("grab", "14")["Hare"].at, game["Hare"].status) == (5, "running")


@pytest.mark.parametrize(
    ("answer", "fate"), [("seize", ("caught", "contact")), ("let pass", ("escaped", "goal"))]
)
def test_a_pursuer_on_the_goal_is_met_first(answer, fate):
    game = Game(HARE, pursuer(at=12), goal=Goal(12)).turn("5").reply(answer)
    assert (game.fate("Hare"), game["Hare"].at) == (fate, 12)


def test_a_figure_stopped_short_meets_the_same_obstacle_again():
    game = Game(HARE, HOUND, obstacles=(Obstacle(11),)).round("3 13  2  1")
    assert game["Hare"].at == 10
    assert game.turn("3 14")["Hare"].at == 13


def at_a_fork(hare=HARE, control="auto"):
    """The sight roll is odd, and falls short."""
    hounds = (pursuer(name, movement=3, control=control) for name in ("Hound", "Pup"))
    return Game(hare, *hounds, terrain="city alleys")


def test_straight_on_there_is_no_fork():
    game = at_a_fork(quarry(at=10, movement=3, control="ask")).round("2  2 2  3").reply("straight")
    assert (fork_of(game.state), game.prompt, game.state.played) == (None, None, 1)
    assert (game["Hound"].status, game["Pup"].status) == ("running", "running")


@pytest.mark.parametrize(("way", "lost"), [("left", "Pup"), ("right", "Hound")])
def test_the_leader_may_pick_its_way_without_a_die(way, lost):
    game = at_a_fork(quarry(at=10, movement=3, control="ask")).round("2  2 2  3").reply(way, "14")
    assert [figure.name for figure in game.state.figures.values() if figure.status == "lost"] == [lost]


def test_pursuers_who_all_guess_wrong_lose_the_quarry():
    game = at_a_fork(control="ask").round("2  2 2  3  1").reply("guess").reply("right").reply("right")
    assert (game.fate("Hare"), game.fate("Hound")) == (("escaped", "fork"), ("lost", "fork"))


def test_pursuers_who_fail_to_track_can_still_all_guess_right():
    game = at_a_fork(control="ask").round("2  2 2  3  2")
    assert game.options["track"].detail == "30% for Hound"
    game.reply("track", "14").reply("right").reply("right")
    assert len(game.state.in_chase("pursuing")) == 2


def test_a_fork_lies_at_the_last_runner():
    game = Game(HARE, quarry("Deer", at=20, movement=3), HOUND, terrain="city alleys").round(
        "2 2  2  3  1 15"
    )
    assert fork_of(game.state) == (12, "left")


def test_pursuers_who_keep_on_get_the_rest_of_the_sight_roll():
    game = Game(quarry(at=31, movement=3), pursuer(movement=3, control="ask"), terrain="city alleys")
    assert game.round("2  2  2").prompt.auto == "give up"
    game.reply("keep on", "10")
    assert (game["Hare"].status, game["Hound"].status) == ("hiding", "running")


def test_nobody_gives_up_at_exactly_the_distance():
    game = Game(quarry(at=30, movement=3), HOUND, terrain="city alleys").round("2  2  2 10")
    assert game["Hound"].status == "running"


def test_putting_a_captive_back_opens_the_chase_again():
    game = Game(quarry(at=1, movement=3), HOUND).round("2  5").reply("seize")
    assert game.state.over
    game.do(edits.put_back(game.state, 0)).round("1").turn("4")
    assert (game.state.over, game["Hare"].at, game["Hound"].status) == (False, 7, "running")
