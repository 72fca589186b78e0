"""The chase in points: its rulings, its endings and its exact odds. points.yaml has the worked examples."""

from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

from chasemat.core.effects import Condition, Effect
from chasemat.core.errors import ChaseError
from chasemat.core.events import Checked, TurnBegan
from chasemat.core.outcome import ending, headline
from chasemat.core.prompts import called
from chasemat.core.scenario import Obstacle
from chasemat.files.scenario.course_checks import read_approaches
from chasemat.play import deeds, edits
from chasemat.play.captions import caption
from chasemat.play.commands import ChangeRoll, Undo
from chasemat.play.narration import plain_story
from chasemat.play.odds.counting import Start, odds_from
from chasemat.play.recap import recap
from tests.chases import set_up
from tests.courses import HARE, HOUND, Playing, course, fleeing, party, walls
from tests.plain_deed import plain_deed

ROPE = Obstacle(0, "Rope", check=read_approaches("Athletics 10"))


def asked(obstacles=None, **keys):
    """The hare has moved, and Ann is asked what she tries."""
    return Playing(course([HARE, *party(**keys)], obstacles)).round()


def spell(game, doer, target, effect, **more):
    return game.do(plain_deed(game.state, doer, "Spell", "spell", [target], effect.named("Spell"), **more))


def test_four_at_13_catch_a_quarry_over_six_obstacles_of_dc_20_as_often_as_the_manual_says():
    """What each face is worth comes from the rules, and the rest is worked out here."""
    figures = [HARE, *party(size=4, control="auto", skills={"athletics": 13})]
    scenario = course(figures, walls(check="Athletics 20"))
    roomy = course(figures, walls(check="Athletics 20", points=9))
    worth = Counter(
        Playing(roomy).turn().turn("7").turn(str(face)).pool - 1 for face in range(1, 21)
    )  # the 7 leaves a point to lose

    @cache
    def caught(quarry, at, pool, to_act):
        if at == quarry:
            return 1
        if not to_act:
            return 0 if quarry + 1 == 6 else caught(quarry + 1, at, pool, 4)
        pools = {points: max(0, pool + points) for points in worth}
        after = {p: (at + 1, 0) if each >= 3 - at % 2 else (at, each) for p, each in pools.items()}
        return sum(Fraction(worth[p], 20) * caught(quarry, *after[p], to_act - 1) for p in worth)

    assert round(float(caught(1, 0, 0, 0)), 4) == 0.6779
    odds = odds_from(Start(set_up(scenario)), 4000)
    assert odds.figures[0].caught == pytest.approx(0.6779, abs=odds.margin)
    assert set(odds.figures[0].how) == {"contact", "goal"}


@pytest.mark.parametrize(
    ("level", "written", "dc"),
    [
        *((0, "standard", 14), (1, "very easy", 10), (3, "easy", 16), (3, "", 18), (12, "hard", 32)),
        *((13, "standard", 31), (25, "very hard", 55), (9, "17", 17)),
    ],
)
def test_a_word_is_set_against_the_level(level, written, dc):
    game = Playing(course(obstacles=walls(check=f"Reflex {written}", points=9), level=level)).round("9 9 9")
    assert {each.dc for each in game.events(Checked)} == {dc}


def test_each_save_is_its_own_bonus_and_wisdom_serves_for_a_missing_will():
    figures = [HARE, *party(size=1, fortitude="+3", reflex="+5", will="+7", wisdom="+1")]
    saves = walls(check="Fortitude 15 or Reflex 15 or Will 15 or Sailing Lore 15")
    labels = {
        o.label: o.roll.needed for o in Playing(course(figures, saves)).round().prompt.options if o.roll
    }
    assert labels == {"Fortitude 15": 12, "Reflex 15": 10, "Will 15": 8, "Sailing lore 15": 15}
    assert asked(saves, wisdom="+1").options["2"].roll.needed == 14


def test_the_untrained_roll_the_ability_that_the_game_gives_the_skill():
    checks = walls(check="Nature 15 or Religion 15 or Sailing Lore 15")
    game = asked(checks, wisdom="+4", intelligence="+1", skills={"religion": 7})
    assert [option.roll.needed for option in game.prompt.options[:3]] == [11, 8, 14]


def test_in_fifth_edition_a_skill_goes_by_its_name_there_and_still_has_four_degrees():
    figures = [HARE, *party(size=1, skills={"persuasion": 9}, dexterity="+2")]
    game = Playing(course(figures, walls(check="Diplomacy 10 or Reflex 12", points=9), game="fifth")).round()
    assert [(o.label, o.roll.needed) for o in game.prompt.options[:2]] == [
        ("Persuasion 10", 1),
        ("Dexterity save 12", 10),
    ]
    assert game.reply("0", "11").pool == 2


def test_auto_takes_the_lowest_number_and_the_first_on_a_tie():
    checks = walls(check="Stealth 16 or Athletics 17 or Society 15")
    assert asked(checks, skills={"athletics": 2}).prompt.auto == "1"


def test_a_race_goes_on_when_the_party_draws_level_and_is_won_at_the_last_obstacle():
    game = Playing(course(obstacles=walls(4, points=1), race="yes")).round("15 15 15")
    assert (game.places(), game.state.over) == ([2, 3, 3, 3], False)
    game.round("15")
    assert (game.fate("Hare"), game.fate("Ann")) == (("caught", "goal"), ("running", ""))
    assert (headline(game.state), ending(game.state)) == (
        "The party wins the race!",
        ["Hare loses the race."],
    )


def test_the_others_win_a_race_by_clearing_the_last_first():
    game = Playing(course(obstacles=walls(3), race="yes")).round("9 9 9").round()
    assert (game.fate("Hare"), ending(game.state)) == (("escaped", "goal"), ["Hare wins the race."])


def test_a_lead_of_three_counts_only_at_the_end_of_a_round():
    assert not Playing(fleeing(obstacles=walls(points=1))).round("15 15 9").state.over
    game = Playing(fleeing(obstacles=walls(points=1))).round("15 15 15")
    assert (game.places(), game.fate("Ann")) == ([3, 3, 3, 0], ("escaped", "outran"))


def test_against_the_clock_the_party_is_too_late_whatever_the_clock_says():
    game = Playing(fleeing(2, (), clock={"rounds": 1, "quarry": "escapes"})).round("9 9")
    assert (game.fate("Bo"), headline(game.state)) == (("caught", "clock"), "Too late!")
    assert "Ann and Bo are too late." in plain_story(game.session.moment.table)
    assert recap(game.session.moment.table)[1:] == [
        "Plains: Ann and Bo against the clock.",
        *recap(game.session.moment.table)[2:-1],
        "After 1 round: Ann and Bo are too late.",
    ]
    game.do(edits.put_back(game.state, 0))
    assert not game.state.over


def test_taking_away_the_last_pursuer_starts_the_clock_and_another_can_join():
    game = Playing(fleeing(obstacles=walls(points=2))).round("15 15 9")
    game.do(edits.remove_figure(game.state, game["Hound"].id))
    assert (game.state.over, game.state.rounds_left, game.state.clock.quarry) == (False, 5, "caught")
    game.do(edits.add_figure(game.state, fleeing().figures[-1]))
    assert game.places() == [1, 1, 1, 0]


@pytest.mark.parametrize(("ruling", "pool"), [("help", 2), ("great help", 3), ("skip", 0)])
def test_the_gm_rules_on_help_or_a_skipped_turn_with_no_roll(ruling, pool):
    game = asked(walls(points=9)).reply("0", "15").reply("else")
    assert game.prompt.side is None
    assert (game.reply(ruling).pool, game.prompt.figure) == (pool, game["Cy"].id)


def test_the_gm_allows_another_check_at_a_dc_near_the_obstacles():
    game = asked(walls(points=9), skills={"arcana": 6}).reply("else").reply("check").reply("0")
    assert list(game.options) == ["13", "15", "17", "20", "back"]
    assert game.reply("13", "17").pool == 2
    assert game.reply("else").reply("check").reply("back").prompt.purpose == "approach"


def test_the_party_acts_in_any_order_and_each_acts_once():
    game = asked(walls(points=9))
    game.reply("later").reply(str(game["Cy"].id)).reply("0", "15")
    assert game.prompt.figure == game["Ann"].id
    game.reply("later").reply("0", "15")
    assert "later" not in game.options
    game.reply("0", "15")
    assert [game.state.figures[each.figure].name for each in game.events(Checked)] == ["Cy", "Bo", "Ann"]
    assert (game.pool, game.state.played) == (3, 1)
    game.do(ChangeRoll(game.events(Checked)[0].key, (9,)))
    assert (game.pool, game.state.played) == (2, 1)


def test_taking_the_other_way_empties_the_pool_and_auto_keeps_to_the_partys_choice():
    cellar = {"name": "Cellar", "check": "Thievery 19", "points": 4}
    game = asked(walls(points=3, **{"or": cellar}))
    assert game.prompt.auto == "0"
    assert game.reply("0", "15").options["other way"].warning == "Loses 1 point"
    game.reply("other way")
    assert (game.pool, game.prompt.figure, game.prompt.auto) == (0, game["Bo"].id, "0")
    assert game.options["0"].label == "Thievery 19"
    assert game.session.moment.table.state.obstacles == game.state.obstacles[:1]
    assert game.do(Undo()).pool == 1


def test_auto_takes_the_quicker_way():
    game = Playing(course(obstacles=walls(**{"or": {"name": "Arch", "check": "Society 5", "points": 2}})))
    assert game.turn().turn("9").state.obstacles[0].name == "Arch"


def test_a_critical_failure_has_its_effect_and_each_turn_held_costs_a_point():
    game = Playing(course(obstacles=walls(points=9, critical_failure={"held": 1}))).round("20 15 5")
    assert (game.pool, game["Cy"].held, game["Bo"].held) == (2, 1, 0)
    assert (game.round("9 9").pool, game["Cy"].held) == (1, 0)


def test_a_deed_takes_the_turn_but_no_point_and_its_ground_is_points():
    game = Playing(course(obstacles=walls(points=9)))
    assert spell(game, 1, 2, Effect(gain=2)).pool == 2
    assert spell(game, None, 0, Effect(gain=-1)).pool == 3
    assert (game.round("9 9").pool, game["Hare"].at) == (3, 2)


def test_a_spell_gives_its_range_only_where_obstacles_lie_between():
    on_an_ally, on_the_quarry = (
        plain_story(spell(Playing(), 1, target, Effect(gain=1)).session.moment.table) for target in (2, 0)
    )
    assert "casts Spell on Bo" in on_an_ally and "on Bo (" not in on_an_ally
    assert "on Hare (1 obstacle)" in on_the_quarry


def test_a_deed_that_fills_the_pool_moves_the_party_at_once():
    assert spell(Playing(), 1, 0, Effect(gain=-2)).fate("Hare") == ("caught", "contact")


def test_the_others_stand_still_only_while_none_of_them_is_free():
    game = Playing(fleeing(1, [HOUND, HOUND | {"name": "Wolf"}], lead=3))
    assert spell(game, None, 1, Effect(held=2)).round("9").places() == [0, -2, -2]
    assert spell(game, None, 2, Effect(held=1)).round("9").places() == [0, -2, -2]
    assert game.round("9").places() == [0, -1, -1]


@pytest.mark.parametrize(
    ("target", "pace", "needed"), [(1, "faster", 13), (1, "slower", 17), (0, "faster", 17), (0, "slower", 13)]
)
def test_pace_is_worth_two_either_way(target, pace, needed):
    game = spell(Playing(course([HARE, *party()])), None, target, Effect(condition=Condition("", 2, pace)))
    assert game.round().options["0"].roll.needed == needed


@pytest.mark.parametrize(("face", "at"), [("9", -2), ("10", -1)])
def test_one_of_the_others_rolls_for_what_was_dropped(face, at):
    game = Playing(fleeing(1, [HOUND, HOUND | {"name": "Wolf"}], lead=2))
    game.do(deeds.drop(game.state, 0, ROPE)).round(face)
    assert game.places() == [0, at, at]
    assert not any(figure.hurdles for figure in game.state.figures.values())


def test_a_passenger_has_no_turn_and_goes_with_the_party():
    game = Playing(course(obstacles=walls(points=2)))
    game.do(deeds.carry(game.state, 1, [2])).round("15 15")
    assert game.places() == [2, 1, 1, 1]
    assert [each.figure for each in game.events(TurnBegan)] == [0, 1, 3]


def test_a_total_beyond_the_sheet_is_no_natural_20():
    game = asked(walls(check="Athletics 25", points=9), dice="table").reply("0")
    assert game.reply(called(26)).pool == 1


def test_a_side_is_dragged_as_one_and_never_past_the_quarry_or_the_end():
    game = Playing().round("15 9 9")
    assert (game.do(edits.place(game.state, 2, 9)).places(), game.pool) == ([2, 2, 2, 2], 0)
    assert game.do(edits.place(game.state, 0, 9)).places() == [5, 2, 2, 2]
    assert [each.at for each in game.session.moment.table.state.obstacles] == [1, 2, 3]


def test_obstacles_close_up_and_make_room_but_those_that_are_cleared_stay():
    game = Playing(course(obstacles=walls(4, points=1))).round("15 9 9")
    game.do(edits.place_obstacle(game.state, ROPE.replace(at=2))).do(edits.remove_obstacle(game.state, 4))
    assert [(each.at, each.name) for each in game.state.obstacles] == [
        *((1, "Wall 1"), (2, "Rope"), (3, "Wall 2"), (4, "Wall 4"))
    ]
    with pytest.raises(ChaseError, match="has cleared obstacle 1"):
        edits.remove_obstacle(game.state, 1)
    game.do(edits.remove_obstacle(game.state, 4))
    with pytest.raises(ChaseError, match="no obstacle ahead"):
        edits.remove_obstacle(game.state, 3)
    assert game.round().fate("Hare") == ("escaped", "goal")


def test_lowering_the_points_to_the_pool_moves_the_party():
    game = Playing().round("15 9 9")
    game.do(edits.place_obstacle(game.state, game.state.obstacles[0].replace(points=1), 1))
    assert (game.places(), game.pool) == ([2, 1, 1, 1], 0)


def test_the_table_is_told_of_an_obstacle_only_when_the_party_comes_to_it():
    game = Playing().round("9 9 9").round("15 15 9")
    assert [each.name for each in game.session.moment.table.state.obstacles] == ["Wall 1", "Wall 2"]
    assert "Hare clears obstacle 3." in plain_story(game.session.moment.table)
    assert "Wall 3" not in plain_story(game.session.moment.table)
    assert "Wall 3" in plain_story(game.session.moment.gm)


@pytest.mark.parametrize(
    ("bonus", "detail"),
    [
        (0, "5%: 20 or more"),
        (4, "5%: 20 or more"),
        (12, "40%: 13 or more"),
        (24, "95%: 2 or more"),
        (34, "100%: 1 or more"),
        (-5, "0%: 30 or more"),
    ],
)
def test_the_face_that_is_asked_for_allows_for_a_natural_20_or_1(bonus, detail):
    assert asked(walls(check="Athletics 25"), skills={"athletics": bonus}).options["0"].detail == detail


@pytest.mark.parametrize("face", range(2, 10))
def test_a_caption_keeps_its_wording_when_the_next_question_comes(face):
    game = asked(walls(check="Athletics 10", points=1)).reply("0", str(face))
    for label in "Something else…", "It simply helps":
        game.reply(next(each.value for each in game.prompt.options if each.label == label))
    page = game.session.moment.table
    assert page.open and "Wall 1" in caption(page).words
    assert caption(page).words == caption(page.before).words


@pytest.mark.parametrize("face", [10, 11, 12, 13, 17, 18, 19, 20])
def test_a_caption_does_not_say_that_an_obstacle_is_beaten_while_it_stands(face):
    game = asked(walls(check="Athletics 7", points=9)).reply("0", str(face))
    said = caption(game.session.moment.table).words
    assert said.endswith(" at Wall 1") and game.places()[1] == 0


def test_a_total_beyond_the_sheet_is_told_with_no_die():
    game = asked(walls(check="Athletics 25", points=9), dice="table").reply("0").reply(called(36))
    assert "Wall 1 (Athletics, called as 36 against 25, critical)" in plain_story(game.session.moment.table)
    page = game.session.moment.table
    (dice,) = (told.dice for each in page.this_round() for told in each.told if told.dice)
    assert (dice.faces, dice.answer) == ((), called(36))


@pytest.mark.parametrize(("dazed", "catcher"), [([1], 2), ([1, 2], None)])
def test_a_pursuer_that_cannot_act_catches_nobody(dazed, catcher):
    game = Playing(course([HARE, *party(size=2)], walls(points=1), lead=1))
    for each in dazed:
        spell(game, None, each, Effect(condition=Condition("", 9, idle=True)))
    spell(game, None, 1, Effect(gain=1))
    assert (game.state.figures[0].partner, game.state.over) == (catcher, catcher is not None)
