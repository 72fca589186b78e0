"""Deeds, conditions, packs, morale and the clock. On the plains, sight is one d6 and is never lost."""

import pytest

from chasemat.core.cards import Card, CardCheck
from chasemat.core.checks import read_check
from chasemat.core.effects import Condition, Effect
from chasemat.core.errors import ChaseError
from chasemat.core.events import Checked
from chasemat.core.prompts import called, with_edge
from chasemat.core.scenario import Clock, Goal, Obstacle
from chasemat.files.scenario.obstacle_keys import ready_made_obstacles
from chasemat.play import deeds, edits
from chasemat.play.commands import ChangeRoll, Undo
from chasemat.play.narration import plain_story
from chasemat.play.odds.counting import odds_from
from chasemat.play.odds.start import start_of
from chasemat.rules import rules_of
from chasemat.rules.kit.deed_events import MoraleRolled
from chasemat.rules.track.events import DiceRolled
from tests.chases import gap_in
from tests.plain_deed import plain_deed
from tests.rules.game import Game, pursuer, quarry

HARE, HOUND, DOE = range(3)
EIGHT, TWELVE, SIGHT = "2 2 2 2 ", "3 3 3 3 ", "1 "
READY = {obstacle.name: obstacle for obstacle in ready_made_obstacles()}
MUD = Card("Mud", effect=Effect(gain=-1))


def race(*others, hare=None, hound=None, **keys):
    return Game(quarry(**{"at": 20, **(hare or {})}), pursuer(**(hound or {})), *others, **keys)


def ranges(*others, hare=None, **keys):
    """After a first round in which nothing happens. The hare goes first."""
    game = race(*others, hare=hare, rules="increments", deck=(MUD,), **keys)
    return game.round(" ".join(["20", "10", *["5"] * len(others)]) + " 20 1" * (2 + len(others)))


def story(game, view="gm"):
    return plain_story(game.session.moment.page(view))


def test_a_shot_takes_the_move_and_is_told_with_its_range():
    game = race()
    game.do(plain_deed(game.state, HARE, "Shot", "shot", [HOUND])).round(TWELVE + SIGHT)
    assert (game["Hare"].at, game["Hound"].at) == (20, 12)
    assert "Hare shoots at Hound (200 ft)." in story(game)
    assert game.round(EIGHT + EIGHT + SIGHT)["Hare"].at == 28


def test_a_waived_cost_leaves_the_move():
    game = race()
    game.do(plain_deed(game.state, HARE, "Trip", targets=[HOUND], effect=Effect(held=1), free=True))
    assert (game.round(EIGHT + SIGHT)["Hare"].at, game["Hound"].at) == (28, 0)


def test_a_deed_at_a_dice_prompt_takes_the_place_of_that_roll_and_is_undone_whole():
    game = race(hare={"dice": "table"}, hound={"dice": "table"}).round()
    game.do(plain_deed(game.state, HARE, "Sleep", "spell", [HOUND], Effect(out=True)))
    assert (game.state.over, game.fate("Hound")) == (True, ("lost", "stopped"))
    game.do(Undo())
    assert (game.prompt.figure, game["Hound"].status) == (HARE, "running")
    game.do(plain_deed(game.state, HARE, "Taunt"))
    assert (game.prompt.figure, game["Hare"].at) == (HOUND, 20)


@pytest.mark.parametrize(("pace", "dice", "covered"), [("faster", EIGHT * 2, 16), ("slower", "2 2 ", 4)])
def test_a_condition_changes_the_pace_for_its_rounds_and_its_end_is_told(pace, dice, covered):
    game = race()
    game.do(
        plain_deed(
            game.state, None, "Spell", targets=[HARE], effect=Effect(condition=Condition("Spell", 2, pace))
        )
    )
    game.round(dice + EIGHT + SIGHT).round(dice + EIGHT + SIGHT)
    assert (game["Hare"].at, game["Hare"].conditions) == (20 + 2 * covered, ())
    assert story(game).count("Spell ends for Hare.") == 1


def test_a_condition_that_comes_after_a_figures_turn_counts_from_the_next_round():
    game = race().turn(EIGHT)
    game.do(
        plain_deed(
            game.state,
            None,
            "Haste",
            targets=[HARE],
            effect=Effect(condition=Condition("Haste", 1, "faster")),
        )
    )
    assert game.round(EIGHT + SIGHT).round(EIGHT * 3 + SIGHT)["Hare"].at == 44


@pytest.mark.parametrize(
    ("conditions", "faces", "passed"),
    [
        ([Condition("Luck", edge="advantage")], "3 14", True),
        ([Condition("Curse", edge="disadvantage")], "3 14", False),
        ([Condition("Luck", edge="advantage"), Condition("Curse", edge="disadvantage")], "14", True),
        ([Condition("Bless", bonus=2)], "12", True),
    ],
)
def test_conditions_count_on_a_d20(conditions, faces, passed):
    game = race(obstacles=(Obstacle(21),))
    for each in conditions:
        game.do(plain_deed(game.state, None, each.name, targets=[HARE], effect=Effect(condition=each)))
    assert game.turn(EIGHT + faces).events(Checked)[0].passed == passed


@pytest.mark.parametrize(
    ("answer", "face", "total"),
    [((9,), 9, 12), (with_edge("advantage", (4, 16)), 16, 19), (called(15), 12, 15), (called(26), 20, 26)],
)
def test_a_player_gives_a_face_both_faces_or_the_total(answer, face, total):
    wall = Obstacle(21, "Wall", check=read_check("Climb 13"))
    game = race(hare={"dice": "table", "skills": {"athletics": 3}}, obstacles=(wall,))
    (check,) = game.turn().reply((2, 2, 2, 2)).reply(answer).events(Checked)
    assert (check.name, check.face, check.total) == ("Athletics", face, total)


def test_a_player_picks_a_way_past_seeing_each_chance():
    gap = Obstacle(21, "Gap", check=read_check("Athletics 13 or Acrobatics 15"))
    game = race(hare={"control": "ask", "skills": {"tumble": 6}}, obstacles=(gap,)).turn(EIGHT)
    assert [(each.label, each.detail) for each in game.prompt.options] == [
        ("Athletics 13", "40%: 13 or more"),
        ("Tumble 15", "60%: 9 or more"),
    ]
    assert game.reply("0", "13").events(Checked)[0].name == "Athletics"


def test_a_flier_passes_obstacles_unless_they_say_otherwise():
    game = race(hare={"flies": True}, obstacles=(Obstacle(21), Obstacle(22, hinders_fliers=True)))
    assert [check.at for check in game.turn(EIGHT + "20").events(Checked)] == [22]


def test_an_obstacles_text_is_read_once():
    game = race(quarry("Doe", at=19), obstacles=(Obstacle(21, "Pit", text="It yawns."),))
    assert story(game.turn(EIGHT + "20").turn(EIGHT + "20")).count("It yawns.") == 1


def test_what_is_dropped_lies_behind_for_the_other_side_alone_and_costs_no_move():
    game = race(quarry("Doe", at=15), hound={"at": 10}, players="fleeing")
    for name in ("Rations", "Gold"):
        game.do(deeds.drop(game.state, HARE, READY[name]))
    assert [(each.at, each.name) for each in game.session.moment.table.state.obstacles] == [
        (19, "Gold"),
        (20, "Rations"),
    ]
    game.round(EIGHT + EIGHT + TWELVE + "4 3 " + SIGHT)
    assert (game["Hare"].at, game["Doe"].at, game["Hound"].at, game["Hound"].held) == (28, 23, 20, 2)


def test_a_drop_follows_its_figure_when_an_earlier_die_is_changed():
    game = race().turn(EIGHT)
    game.do(deeds.drop(game.state, HARE, READY["Caltrops"]))
    game.session.do(ChangeRoll(game.events(DiceRolled)[0].key, (5, 5, 5, 5)))
    assert [each.at for each in game.state.obstacles] == [40]


def test_the_odds_take_account_of_a_deed():
    game = race(hare={"at": 4}, goal=Goal(40))
    before = odds_from(start_of(game.session.moment), 200).figures[0].escaped
    game.do(plain_deed(game.state, HARE, "Web", "spell", [HOUND], Effect(held=3)))
    assert before < 0.7 < 0.95 < odds_from(start_of(game.session.moment), 200).figures[0].escaped


def test_two_move_as_one_until_they_part_and_reach_the_goal_together():
    game = race(quarry("Dwarf", at=18, movement=6), goal=Goal(45))
    game.do(deeds.carry(game.state, HARE, [DOE], 9)).round("4 4 4 " + EIGHT + SIGHT)
    assert (game["Hare"].at, game["Dwarf"].at) == (32, 32)
    assert game.do(deeds.part(DOE)).round(EIGHT + "2 2 " + EIGHT + SIGHT)["Dwarf"].at == 36
    game.do(edits.place(game.state, DOE, 38))
    game.do(deeds.carry(game.state, HARE, [DOE])).round(EIGHT)
    assert game.fate("Hare") == game.fate("Dwarf") == ("escaped", "goal")


def test_nobody_carries_an_opponent():
    with pytest.raises(ChaseError, match="same side"):
        deeds.carry(race().state, HARE, [HOUND])


def test_going_slower_keeps_a_party_together():
    game = race(quarry("Dwarf", at=20, movement=6))
    game.do(edits.intend(HARE, "slow"))
    for _ in range(2):
        game.round("3 3 " + TWELVE + EIGHT + SIGHT)
    assert game["Hare"].at == game["Dwarf"].at == 32


def test_one_who_stands_fights_whoever_comes_and_a_friend_can_join():
    game = race(quarry("Doe", at=40), pursuer("Pug"), hound={"at": 10})
    game.do(deeds.stand(game.state, HARE)).round(EIGHT + TWELVE)
    assert game.prompt.auto == "fight"
    game.round(EIGHT + SIGHT).do(edits.place(game.state, 3, 20))
    game.do(deeds.stand(game.state, 3))
    assert (game.fate("Pug"), game["Pug"].partner) == (("fighting", "joined"), HARE)


def test_a_pack_rolls_once_and_leaves_one_member_to_hold_its_catch():
    game = race(quarry("Doe", at=40), hare={"at": 2}, hound={"pack": 9})
    game.round(EIGHT * 2 + TWELVE).round(SIGHT)
    assert (game["Hound"].members, game["Hound"].status, game["Hound 1"].status) == (8, "running", "holding")


def test_a_deed_strikes_or_splits_off_the_members_that_it_touches():
    game = race(hound={"pack": 9})
    game.do(plain_deed(game.state, HARE, "Sleep", "spell", [HOUND], Effect(out=True), members=4))
    game.do(plain_deed(game.state, HARE, "Web", "spell", [HOUND], Effect(held=2), members=2))
    assert [(each.members, each.held) for each in game.state.in_chase("pursuing")] == [(3, 0), (2, 2)]


def test_morale_is_one_roll_that_breaks_whoever_it_beats_and_can_be_changed():
    game = race(pursuer("Wolf", morale=9), hound={"morale": 7}).round(EIGHT * 3 + SIGHT)
    game.do(deeds.roll_morale(game.state, [HOUND, 2]))
    key = game.events(MoraleRolled)[0].key
    for faces, statuses in ((3, 4), "running running"), ((4, 4), "lost running"), ((5, 5), "lost lost"):
        game.session.do(ChangeRoll(key, faces))
        assert f"{game['Hound'].status} {game['Wolf'].status}" == statuses
    assert game.fate("Hare") == ("escaped", "morale")


def test_two_morale_rolls_in_a_round_are_two_rolls():
    game = race(hound={"morale": 12})
    game.do(deeds.roll_morale(game.state, [HOUND])).do(deeds.roll_morale(game.state, [HOUND]))
    assert len({roll.key for roll in game.events(MoraleRolled)}) == 2


@pytest.mark.parametrize(("fate", "status"), [("escapes", "escaped"), ("caught", "caught")])
def test_the_clock_ends_an_increment_chase_too(fate, status):
    game = ranges(clock=Clock(2, "The gate closes", fate))
    assert game.state.rounds_left == 1
    assert (game.round("20 1 20 1").fate("Hare"), game["Hound"].status) == ((status, "clock"), "running")
    assert "The gate closes!" in story(game, "table")


def test_under_increments_a_deed_costs_an_increment_and_a_held_pursuer_falls_back():
    game = ranges()
    game.do(plain_deed(game.state, HARE, "Web", "spell", [HOUND], Effect(held=1)))
    assert gap_in(game.state) == 3
    assert gap_in(game.round("20").state) == 2


def test_under_increments_a_door_bars_each_pursuer_until_one_breaks_it():
    game = ranges(pursuer("Ogre"), pursuer("Imp"))
    game.do(deeds.drop(game.state, HARE, READY["Spiked door"], free=True))
    game.round("20 1  14  15 20 1  20 1")
    assert (game["Hound"].at, game["Ogre"].at, game["Imp"].at) == (-3, -2, -2)
    assert not any(figure.hurdles for figure in game.state.figures.values())


def test_a_card_can_be_played_out_of_turn_and_ask_for_its_roll():
    card = Card("Ditch", check=CardCheck("jump", 12), failure=Effect(gain=-1, held=1))
    game = ranges()
    game.do(edits.edit_figure(game.state, HOUND, pursuer(dice="table"), 0))
    game.do(edits.play_card(game.state, HOUND, card)).reply((11,))
    assert (gap_in(game.state), game["Hound"].held, game.state.round, game.prompt) == (3, 1, 1, None)


def test_what_befalls_an_unseen_quarry_is_told_only_once_it_is_seen():
    game = race(hare={"at": 12, "hides": False}, terrain="city alleys").round(EIGHT * 2 + "2")
    before = game.session.moment.table
    game.do(plain_deed(game.state, HARE, "Haste", "spell", [HARE], Effect(condition=Condition("Haste", 5))))
    assert game.session.moment.table is before
    game.round(EIGHT + "6")
    assert game.session.moment.table.state.figures[HARE].conditions == game["Hare"].conditions != ()


def test_a_condition_on_one_that_has_moved_shows_the_rounds_that_it_was_given():
    game = race(hound={"dice": "table"}).round(EIGHT)
    haste = Effect(condition=Condition("Haste", 3, "faster"))
    game.do(plain_deed(game.state, None, "Haste", targets=[HARE], effect=haste))
    assert [mark.word for mark in rules_of(game.state.scenario).badges(game.state, game["Hare"])] == [
        "Haste 3"
    ]


def test_one_who_leaves_a_pack_keeps_a_digit_that_is_part_of_its_name():
    game = Game(quarry(at=9), pursuer("Unit K9", pack=3))
    assert game.do(deeds.split(game.state, HOUND, 1)).state.figures[2].name == "Unit K9 1"
