"""Damage and hit points, under every rule set, with packs, mounts and the table's view."""

import pytest

from chasemat.core.cards import Card
from chasemat.core.deeds import ReadyDeed
from chasemat.core.effects import Condition, Damage, Effect
from chasemat.core.errors import ChaseError
from chasemat.core.reading.damage import read_damage
from chasemat.core.scenario import Obstacle
from chasemat.play import deeds, edits
from chasemat.play.captions import caption
from chasemat.play.commands import ChangeRoll, Edit, Undo
from chasemat.play.narration import plain_story
from chasemat.rules import Deal, rules_of
from chasemat.rules.kit.harm import DamageRolled, Hurt
from tests.plain_deed import plain_deed
from tests.rules.game import Game, pursuer, quarry

HARE, HOUND, PUP = range(3)
each_rule_set = pytest.mark.parametrize("rules", ["track", "increments", "dash"])


def race(rules="track", hare=None, players="pursuing", **hound):
    figures = quarry(at=20, **hare or {}), pursuer(at=10, **hound), pursuer("Pup", at=5)
    return Game(*figures, rules=rules, save_dc=10, players=players)


def blow(game, target, damage, by=None, faces="", **more):
    deed = ReadyDeed("shot", "Shot", Effect(damage=read_damage(damage)), cost="nothing")
    return game.do(deeds.perform(game.state, by, deed, [target], **more), faces)


def badges(game, who, view):
    state = game.session.moment.page(view).state
    return [
        each.word
        for each in rules_of(state.scenario).badges(state, state.figures[who])
        if each.glyph == "heart"
    ]


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        ("2d6", Damage(2, 6)),
        ("1d4+2", Damage(1, 4, 2)),
        ("3", Damage(plus=3)),
        ("D8 − 1", Damage(1, 8, -1)),
        ("7 (2d6)", Damage(2, 6)),
        ("half of 8d6", Damage(8, 6, half=True)),
    ],
)
def test_damage_is_read_as_it_is_printed(text, damage):
    assert read_damage(text) == damage == read_damage(str(damage))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2d7", "no d7"),
        ("0d6", "from 1 to 40"),
        ("41d6", "from 1 to 40"),
        ("1d6 fire", "no words"),
        ("-3", "not damage"),
    ],
)
def test_bad_damage_is_refused_with_its_cause(text, cause):
    with pytest.raises(ChaseError, match=cause):
        read_damage(text)


@each_rule_set
def test_damage_counts_down_to_out_and_undo_brings_it_back(rules):
    game = blow(race(rules, hp=9), HOUND, "2d6", faces="2 3")
    assert (game["Hound"].hp, game["Hound"].status) == (4, "running")
    assert (blow(game, HOUND, "7")["Hound"].hp, game.fate("Hound")) == (0, ("lost", "down"))
    assert [each.get("hp") for each in rules_of(game.state.scenario).report(game.state)["figures"]] == [
        None,
        0,
        None,
    ]
    assert (game.do(Undo())["Hound"].hp, game["Hound"].status) == (4, "running")


@each_rule_set
def test_a_quarry_that_is_down_is_caught(rules):
    game = blow(race(rules, {"hp": 3}), HARE, "3", HOUND)
    assert (game.fate("Hare"), game.state.over) == (("caught", "down"), True)
    assert caption(game.session.moment.table).words == "Hound hits for 3, and brings Hare down"


def test_a_figure_with_no_hit_points_is_only_marked():
    game = blow(race(), HOUND, "99")
    assert (game["Hound"].status, badges(game, HOUND, "table")) == ("running", ["−99"])


def test_damage_never_heals():
    game = blow(race(hp=9), HOUND, "1d4-3", faces="1")
    assert (game["Hound"].hp, game.events(Hurt)) == (9, [])


def test_it_comes_after_fatigue_and_before_out():
    failure = Effect(fatigue=1, damage=Damage(plus=2), out=True)
    game = Game(quarry(at=6, hp=5), pursuer(), obstacles=(Obstacle(7, chance=6, failure=failure),)).turn(
        "3 3 3 3 1"
    )
    assert [type(each).__name__ for each in game.events()[-4:]] == ["Tired", "Hurt", "StatusChanged", "Ended"]
    assert (game["Hare"].hp, game.fate("Hare")) == (3, ("caught", "stopped"))


@each_rule_set
def test_a_card_can_hurt(rules):
    game = race(rules, hp=9)
    game.do(Edit((Deal(HOUND, Card("Slates", effect=Effect(damage=Damage(1, 6)))),)), "4")
    assert game["Hound"].hp == 5


def test_each_roll_of_damage_for_one_figure_has_a_key_of_its_own():
    spikes = [Obstacle(at, chance=6, failure=Effect(damage=Damage(1, 6))) for at in (7, 8)]
    game = Game(quarry(at=6, hp=50), pursuer(), obstacles=tuple(spikes)).turn("3 3 3 3  1 2  1 3")
    blow(blow(game, HARE, "1d6", faces="4"), HARE, "1d6", faces="5")
    keys = [each.key for each in game.events(DamageRolled)]
    assert (len(set(keys)), game["Hare"].hp) == (4, 36)
    game.session.do(ChangeRoll(keys[3], "total 11"))
    assert game["Hare"].hp == 30


def test_a_pack_loses_one_member_at_a_time_and_nothing_spills_over():
    game = blow(race(hp=7, pack=3), HOUND, "5", members=1)
    assert (game["Hound"].members, game["Hound"].hp) == (3, 2)
    assert (blow(game, HOUND, "30", members=1)["Hound"].members, game["Hound"].hp) == (2, 7)
    assert (blow(game, HOUND, "7", members=1)["Hound"].members, game["Hound"].status) == (1, "running")
    assert blow(game, HOUND, "7").fate("Hound") == ("lost", "down")


def test_a_blast_hits_as_many_of_a_pack_as_it_touches():
    game = blow(race(hp=7, pack=6), HOUND, "8", HARE, members=4)
    assert (game["Hound"].members, len(game.state.figures)) == (2, 3)
    assert caption(game.session.moment.gm).words == "Hare hits Hound for 8, and 4 fall"


def test_each_member_that_a_blast_touches_has_wounds_of_its_own():
    game = blow(race(hp=13, pack=5), HOUND, "10", HARE, members=4)
    assert (game["Hound"].members, game["Hound"].members_wounds) == (5, (10, 10, 10, 10))
    assert "takes 10 damage (4 at 3 hp)" in plain_story(game.session.moment.gm)
    assert blow(game, HOUND, "3", members=1)["Hound"].members_wounds == (10, 10, 10)
    assert (blow(game, HOUND, "4")["Hound"].members, game["Hound"].hp) == (1, 9)
    assert (game.do(Undo())["Hound"].members, game["Hound"].hp) == (4, 3)
    game.do(deeds.split(game.state, HOUND, 2))
    assert (game["Hound 1"].members_wounds, game["Hound"].members_wounds) == ((10, 10), (10,))


def test_no_member_is_left_worse_than_the_hit_points_that_the_gm_gives_a_pack():
    game = blow(race(hp=13, pack=3), HOUND, "10")
    assert game.do(deeds.set_hp(game.state, HOUND, "0"))["Hound"].members_wounds == (10, 10)
    assert game.do(deeds.set_hp(game.state, HOUND, "9"))["Hound"].members_wounds == (4, 4)
    assert game.do(deeds.set_hp(game.state, HOUND, "13"))["Hound"].members_wounds == ()


@pytest.mark.parametrize("thin", [deeds.split, deeds.strike, lambda s, who, _: deeds.set_hp(s, who, "0")])
def test_the_table_sees_how_hurt_the_rest_of_a_pack_look_and_none_of_their_numbers(thin):
    game = blow(blow(race(hare={"hp": 13, "pack": 3}), HARE, "2", HOUND), HARE, "8", HOUND, members=1)
    assert badges(game, HARE, "table") == ["At half"]
    assert badges(game.do(thin(game.state, HARE, 1)), HARE, "table") == ["Hurt"]
    assert {(each.wounds, each.others) for each in game.events(Hurt, "table")} == {(0, None)}


def test_the_wounded_member_goes_with_those_who_split_off():
    game = blow(race(hp=7, pack=3), HOUND, "5", members=1)
    game.do(deeds.split(game.state, HOUND, 1))
    assert (game["Hound"].hp, game["Hound 1"].hp) == (7, 2)


def test_a_passenger_that_is_down_is_carried_no_further():
    game = race(hp=3)
    game.do(edits.place(game.state, PUP, 10)).do(deeds.carry(game.state, PUP, [HOUND]))
    assert (blow(game, HOUND, "3")["Pup"].passengers, game["Pup"].harm) == ((), "")


def test_the_table_sees_only_how_hurt_the_other_side_is():
    game, seen = race(hare={"hp": 20}), []
    for damage in ("9", "1", "9"):
        blow(game, HARE, damage, HOUND)
        seen += zip(badges(game, HARE, "table"), badges(game, HARE, "gm"), strict=True)
    assert seen == [("Hurt", "11/20"), ("At half", "10/20"), ("At half", "1/20")]
    assert {each.wounds for each in game.events(Hurt, "table")} == {0}
    assert "20" not in plain_story(game.session.moment.table)


def test_the_table_hears_the_damage_that_it_deals_and_takes_and_no_other():
    game = race(hare={"hp": 20}, hp=20)
    blow(game, HARE, "1d6", faces="5")
    blow(game, HARE, "1d6", HOUND, "4")
    blow(game, HOUND, "1d6", HARE, "3")
    assert [each.amount for each in game.events(Hurt, "table")] == [None, 4, 3]
    assert [each.total for each in game.events(DamageRolled, "table")] == [4, 3]
    assert badges(game, HOUND, "table") == ["17/20"]


@pytest.mark.parametrize(("text", "left"), [("4", 4), ("-3", 3), ("+2", 8), ("+50", 9)])
def test_the_gm_sets_hit_points_or_changes_them(text, left):
    game = blow(race(hp=9), HOUND, "3")
    assert game.do(deeds.set_hp(game.state, HOUND, text))["Hound"].hp == left


def test_none_left_is_out_and_one_that_is_put_back_has_one():
    game = race(hp=9)
    with pytest.raises(ChaseError, match="from 0 to 9"):
        deeds.set_hp(game.state, HOUND, "10")
    assert game.do(deeds.set_hp(game.state, HOUND, "0")).fate("Hound") == ("lost", "down")
    assert (game.do(edits.put_back(game.state, HOUND))["Hound"].hp, game["Hound"].status) == (1, "running")


def test_a_sheet_with_fewer_hit_points_than_wounds_leaves_it_one():
    game = blow(race(hare={"hp": 30}), HARE, "8")
    game.do(edits.edit_figure(game.state, HARE, game["Hare"].sheet.replace(hp=5), 0))
    assert (game["Hare"].hp, badges(game, HARE, "table")) == (1, ["At half"])


def test_damage_wakes_a_sleeper():
    game, doze = race(), Condition("Doze", 5, holds=True, wakes=True)
    assert game.do(plain_deed(game.state, None, "Doze", targets=[HOUND], effect=Effect(condition=doze)))[
        "Hound"
    ].held
    assert (blow(game, HOUND, "1")["Hound"].held, game["Hound"].conditions) == (0, ())


@each_rule_set
def test_a_mount_has_its_own_hit_points_and_its_rider_comes_down_with_it(rules):
    horse = pursuer("Horse", hp=13, movement=24)
    game = blow(race(rules, players="fleeing", hp=9, mount=horse), HOUND, "8", HARE, at_mounts=True)
    assert (game["Hound"].hp, game["Hound"].movement) == (9, 24)
    assert caption(game.session.moment.table).words == "Hare hits Hound's mount for 8"
    assert "5 of 13" in plain_story(game.session.moment.gm) and "13" not in plain_story(
        game.session.moment.table
    )
    blow(game, HOUND, "5", HARE, at_mounts=True)
    assert (game["Hound"].hp, game["Hound"].sheet.mount, game["Hound"].status) == (9, None, "running")


def test_a_quarry_whose_pursuers_are_all_down_is_not_said_to_leave_them_busy():
    game = blow(Game(quarry(), pursuer(hp=1)), HOUND, "1", HARE)
    assert "Hare gets away with nobody left to follow." in plain_story(game.session.moment.gm)
