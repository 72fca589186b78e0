"""A rider is the figure, and its mount is how it moves."""

import pytest

from chasemat.core.cards import Card
from chasemat.core.effects import Effect
from chasemat.core.events import Checked
from chasemat.core.scenario import Obstacle, PublicSheet
from chasemat.play import deeds
from chasemat.play.commands import Next, Undo
from chasemat.play.headless import never
from chasemat.play.narration import plain_story
from chasemat.rules import LOOSE, rules_of
from chasemat.rules.dash.exhaustion import free_left
from chasemat.rules.kit.deed_events import Paid
from tests.rules.game import Game, pursuer, quarry

ADA = 0
HORSE = pursuer("Horse", movement=24, body_save=5, strength=4, constitution=2, size="large", hp=13, ac=11)
each_rule_set = pytest.mark.parametrize("rules", ["track", "increments", "dash"])


def race(rules, *others, ada=None, **keys):
    rider = quarry("Ada", **{"at": 60, "mount": HORSE, "body_save": -5, "hides": False} | (ada or {}))
    options = {"save_dc": 10, "complications": False, "deck": (Card("Nothing"),), "give_up": 999}
    return Game(rider, *(others or [pursuer()]), rules=rules, **options | keys)


def befall(game, targets=(ADA,), members=None, **effect):
    return game.do(
        deeds.do(game.state, None, "Spell", targets=targets, effect=Effect(**effect), members=members)
    )


def play(game):
    game.session.do(Next(), never)
    return game


def story(game, view="gm"):
    return plain_story(game.session.moment.page(view))


def test_on_the_track_the_mount_gives_the_dice_and_makes_the_body_save():
    game = race("track").turn("2 2 2 2 2 2 6 6  5 4")
    assert [(each.total, each.passed) for each in game.events(Checked)] == [(10, True), (9, False)]
    assert (game["Ada"].at, game["Ada"].fatigue) == (81, 1)
    assert "Ada's mount" in story(game)


def test_under_increment_rules_the_mount_gives_speed_and_strength():
    chase = race("increments").turn("20 1  20 9").events(Checked)[-1]
    assert (chase.purpose, chase.total, chase.passed) == ("Chase", 15, True)


def test_under_dash_rules_the_mount_has_the_free_dashes_and_the_rider_keeps_its_own():
    game = race("dash").turn("20 1")
    assert (game["Ada"].at, free_left(game.state, game["Ada"])) == (84, 4)
    assert free_left(game.do(deeds.dismount(game.state, [ADA])).state, game["Ada"]) == 3
    assert free_left(game.do(deeds.mount(game.state, [ADA])).state, game["Ada"]) == 4
    assert free_left(game.do(deeds.mount(game.state, [ADA], HORSE)).state, game["Ada"]) == 5


def test_a_tired_mount_does_not_spoil_its_riders_rolls():
    game = befall(race("dash", obstacles=(Obstacle(62),)), fatigue=2).turn("20 1  10")
    assert [(each.total, each.passed) for each in game.events(Checked)][-1] == (10, True)


def test_a_spent_mount_drops_and_its_rider_goes_on_foot():
    game = befall(race("dash"), fatigue=5)
    ada = game["Ada"]
    assert (ada.status, ada.sheet.mount, ada.fatigue, LOOSE.of(ada)) == ("running", None, 0, None)
    assert "Ada's mount drops from exhaustion." in story(game)


@each_rule_set
def test_the_rider_is_named_and_seized_and_the_mount_is_no_figure(rules):
    game = befall(race(rules, pursuer(strength=20), ada={"at": 2}), held=9)
    for _ in range(3):
        game = game if game.state.over else play(game)
    assert "seizes Ada." in story(game)
    report = rules_of(game.state.scenario).report(game.state)["figures"]
    assert [(each["name"], each["status"], each.get("mount")) for each in report] == [
        ("Ada", "caught", "Horse"),
        ("Hound", "holding", None),
    ]


@each_rule_set
def test_a_thrown_rider_is_on_foot_until_auto_spends_a_turn_on_mounting(rules):
    game = befall(race(rules), thrown=True)
    assert (game["Ada"].movement, len(game.state.figures)) == (12, 2)
    assert (play(game)["Ada"].movement, game.events(Paid)) == (24, [Paid(ADA, "Mounting")])
    assert game.do(Undo())["Ada"].sheet.mount is None
    assert game.do(Undo())["Ada"].sheet.mount == HORSE


def test_a_player_may_leave_the_mount_behind_and_is_asked_only_once():
    game = befall(race("track", ada={"control": "ask"}), thrown=True).turn()
    assert list(game.options) == ["mount", "on foot"]
    assert game.reply("on foot", "2 2 2 2")["Ada"].at == 68
    assert play(play(game))["Ada"].sheet.mount is None


def test_a_held_rider_mounts_only_once_it_is_free():
    game = befall(race("track"), thrown=True, held=1)
    assert [bool(play(game)["Ada"].sheet.mount) for _ in range(2)] == [False, True]


def test_each_keeps_its_own_fatigue():
    game = befall(befall(race("track"), fatigue=3), thrown=True)
    assert befall(game, fatigue=1)["Ada"].fatigue == 1
    assert game.do(deeds.mount(game.state, [ADA]))["Ada"].fatigue == 3
    assert game.do(deeds.dismount(game.state, [ADA]))["Ada"].fatigue == 1


@pytest.mark.parametrize(("mount", "faces", "at"), [(HORSE, "2 " * 8, 63), (None, "2 " * 4, 68)])
def test_an_obstacle_that_throws_ends_the_move_of_a_rider_only(mount, faces, at):
    ditch = Obstacle(63, "Ditch", failure=Effect(thrown=True))
    game = race("track", ada={"mount": mount, "speed_save": 0}, obstacles=(ditch,)).turn(faces + "1")
    assert (game["Ada"].at, game["Ada"].sheet.mount) == (at, None)


def test_a_card_that_throws_ends_the_turn_under_dash_rules():
    game = race(
        "dash", complications=True, deck=(Card("Bucked", effect=Effect(thrown=True)),), order="initiative"
    )
    game.turn("1 20").turn("1 1")
    assert (game["Ada"].at, game["Ada"].sheet.mount) == (60, None)


def test_a_flying_mount_passes_obstacles_and_a_flier_on_a_horse_does_not():
    assert race("track", ada={"mount": HORSE.replace(flies=True)})["Ada"].flies
    assert not race("track", ada={"flies": True})["Ada"].flies


@each_rule_set
def test_members_of_a_mounted_pack_are_thrown_by_themselves(rules):
    game = befall(race(rules, ada={"pack": 5}), members=2, thrown=True)
    riders = [(f.members, bool(f.sheet.mount)) for f in game.state.in_chase("fleeing")]
    assert riders == [(3, True), (2, False)]


@each_rule_set
def test_a_passenger_rides_pillion_and_falls_with_the_rider(rules):
    game = race(rules, quarry("Imp", at=60), pursuer())
    play(game.do(deeds.carry(game.state, ADA, [1], 18)))
    assert (game["Imp"].at, game["Ada"].movement) == (game["Ada"].at, 18)
    assert (befall(game, thrown=True)["Imp"].carrier, game["Ada"].movement) == (None, 12)
    assert "Ada is thrown. Imp falls too." in story(game)


def test_a_thrown_passenger_leaves_the_rider_in_the_saddle():
    game = race("track", quarry("Imp", at=60), pursuer())
    befall(game.do(deeds.carry(game.state, ADA, [1])), [1], thrown=True)
    assert (game["Imp"].carrier, game["Ada"].sheet.mount) == (None, HORSE)


@each_rule_set
def test_a_whole_side_mounts_for_nothing_before_the_first_round_and_for_a_deed_after(rules):
    game = race(rules, pursuer("Bo"), pursuer("Cy"))
    game.do(deeds.mount(game.state, [1, 2], HORSE))
    assert [(game[name].movement, game[name].busy) for name in ("Bo", "Cy")] == [(24, "")] * 2
    assert play(game).do(deeds.mount(game.state, [1], HORSE))["Bo"].busy == "Mounting"


@each_rule_set
def test_the_table_sees_the_other_sides_mount_and_none_of_its_numbers(rules):
    game = race(rules, ada={"mount": None})
    game.do(deeds.mount(game.state, [ADA], HORSE))
    shown = game.session.moment.table.state.figures[ADA].sheet.mount
    assert shown == PublicSheet("Horse", "pursuing", size="large")
    assert "movement=24" not in repr(game.events(view="table"))
