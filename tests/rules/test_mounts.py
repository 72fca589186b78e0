"""A rider is the figure, and its mount is how it moves."""

import pytest

from chasemat.core.cards import Card, CardCheck
from chasemat.core.checks import Approach
from chasemat.core.deeds import ReadyDeed, Trial
from chasemat.core.effects import Condition, Damage, Effect
from chasemat.core.errors import ChaseError
from chasemat.core.events import Checked
from chasemat.core.scenario import Goal, Obstacle, PublicSheet
from chasemat.play import deeds, edits
from chasemat.play.commands import Next, Undo
from chasemat.play.fight import fight_text
from chasemat.play.headless import never
from chasemat.play.narration import plain_story
from chasemat.rules import LOOSE, mount_of, rules_of
from chasemat.rules.dash.exhaustion import free_left
from chasemat.rules.kit.deed_events import Paid
from chasemat.rules.kit.mounts import LeftSaddle
from tests.plain_deed import plain_deed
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
        plain_deed(game.state, None, "Spell", targets=targets, effect=Effect(**effect), members=members)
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
    for _ in range(5):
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
    deed = "Getting up and mounting" if rules == "dash" else "Mounting"
    assert (play(game)["Ada"].movement, game.events(Paid)) == (24, [Paid(ADA, deed)])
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


def told_of_a_failure(game, view="gm"):
    pages = game.session.moment.page(view).in_order()
    return next(
        t for page in pages for t in page.told if isinstance(t.event, Checked) and t.event.passed is False
    )


@pytest.mark.parametrize("view", ["gm", "table"])
@pytest.mark.parametrize("test", [{}, {"chance": 6}])
@pytest.mark.parametrize(
    ("failure", "flies"), [(Effect(thrown=True), False), (Effect(prone=True), True), (Effect(lose=5), False)]
)
def test_a_failure_that_costs_nothing_is_not_told_as_a_stumble(failure, flies, test, view):
    gate = Obstacle(63, "Gate", failure=failure, hinders_fliers=True, **test)
    game = race("track", ada={"mount": None, "speed_save": 0, "flies": flies}, obstacles=(gate,))
    told = told_of_a_failure(game.turn("2 2 2 2 1"), view)
    assert (game["Ada"].at, told.captions) == (68, ("Ada is none the worse for the gate",))
    assert (told.mark, told.motion, told.highlight) == (None, "", None)
    assert "is none the worse for Gate (" in story(game, view)


@pytest.mark.parametrize("players", ["fleeing", "pursuing"])
def test_the_same_failure_is_a_stumble_for_a_rider(players):
    gate = Obstacle(63, "Gate", failure=Effect(thrown=True))
    game = race("track", ada={"speed_save": 0}, obstacles=(gate,), players=players).turn("2 " * 8 + "1")
    assert told_of_a_failure(game, "table").captions[0] == "Ada stumbles at the gate"


def test_nobody_is_said_to_stop_for_what_only_hurts():
    darts = Obstacle(63, "Darts", failure=Effect(damage=Damage(0, 0, 1)), chance=6)
    game = race("track", ada={"mount": None}, obstacles=(darts,)).turn("2 2 2 2 1")
    assert game["Ada"].at == 68 and "stops" not in story(game)


def test_a_card_that_would_throw_a_rider_does_not_trip_one_on_foot():
    card = Card("Rope", check=CardCheck("acrobatics", 30), failure=Effect(thrown=True))
    game = race("dash", ada={"mount": None}, complications=True, deck=(card,), order="initiative")
    told = told_of_a_failure(game.turn("1 20").turn("1 1 1"))
    assert (told.captions, told.motion) == (("Ada does not make it",), "")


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


FALLS = Effect(thrown=True), Effect(thrown=True, held=1), Effect(damage=Damage(0, 0, 20), lose=30)
SURE = {"chance": 6}


def with_a_passenger(rules, **keys):
    game = race(rules, quarry("Imp", at=60), pursuer(), **keys)
    return game.do(deeds.carry(game.state, ADA, [1]))


def until_it_falls(game):
    for _ in game.state.figures:
        game.session.do(Next(whole_round=False), never)
        if game.events(LeftSaddle):
            return game
    raise AssertionError(story(game))


@pytest.mark.parametrize("rules", ["track", "dash"])
@pytest.mark.parametrize("players", ["fleeing", "pursuing"])
@pytest.mark.parametrize(
    ("failure", "at"), [*((each, 63) for each in FALLS), (Effect(thrown=True, stop=True), 62)]
)
def test_a_passenger_lands_where_the_rider_does(rules, players, failure, at):
    branch = Obstacle(63, "Branch", failure=failure, **SURE)
    game = until_it_falls(with_a_passenger(rules, obstacles=(branch,), players=players))
    for state in (game.state, game.session.moment.table.state):
        assert [(state.figures[each].at, state.figures[each].carrier) for each in (ADA, 1)] == [
            (at, None)
        ] * 2
    assert "Imp falls too." in story(game) and "Imp covers" not in story(game)


def test_a_passenger_that_falls_on_the_goal_gets_away_with_the_rider():
    branch = Obstacle(63, "Branch", failure=FALLS[0], **SURE)
    game = until_it_falls(with_a_passenger("track", obstacles=(branch,), goal=Goal(63)))
    assert game.state.over and game.fate("Imp") == game.fate("Ada") == ("escaped", "goal")


@pytest.mark.parametrize("players", ["fleeing", "pursuing"])
def test_one_of_a_pack_whose_mount_goes_down_lands_on_the_obstacle(players):
    spikes = Obstacle(63, "Spikes", failure=Effect(damage=Damage(0, 0, 20)), **SURE)
    game = until_it_falls(race("track", ada={"pack": 3}, obstacles=(spikes,), players=players))
    assert [each.at for each in game.state.in_chase("fleeing") if not each.sheet.mount] == [63]
    assert story(play(game), "table")


@pytest.mark.parametrize("failure", FALLS)
def test_under_increment_rules_a_passenger_that_falls_is_past_what_was_dropped(failure):
    game = Game(
        pursuer("Ada", mount=HORSE), pursuer("Imp"), quarry(), rules="increments", deck=(Card("Nothing"),)
    )
    game.do(deeds.carry(game.state, ADA, [1]))
    until_it_falls(game.do(deeds.drop(game.state, 2, Obstacle(0, "Rope", failure=failure, **SURE))))
    assert (game["Imp"].at, game["Imp"].hurdles) == (game["Ada"].at, ())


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


def test_only_figures_that_are_together_can_carry_and_nobody_carries_a_rider():
    game = race("track", quarry("Near", at=57), quarry("Far", at=56), pursuer())
    assert game.do(deeds.carry(game.state, ADA, [1]))["Near"].carrier == ADA
    with pytest.raises(ChaseError, match="together"):
        deeds.carry(game.state, ADA, [2])
    with pytest.raises(ChaseError, match="Ada is mounted"):
        deeds.carry(game.do(deeds.part(1)).state, 1, [ADA])


def shoot(game, targets=(ADA,), faces="", members=None, **deed):
    deed = ReadyDeed("shot", "Bow", **{"effect": Effect(damage=Damage(plus=7)), "cost": "nothing"} | deed)
    game.do(deeds.perform(game.state, 1, deed, targets, members=members, at_mounts=True))
    return game.reply((int(faces),)) if faces else game


def captions(game, view="table"):
    return [
        each
        for page in game.session.moment.page(view).in_order()
        for told in page.told
        for each in told.captions
    ]


@each_rule_set
def test_a_mount_has_its_own_hit_points_and_its_rider_goes_on_foot_when_it_is_down(rules):
    game = shoot(race(rules, ada={"hp": 5}))
    report = rules_of(game.state.scenario).report(game.state)["figures"][ADA]
    assert (report["hp"], report["mount_hp"]) == (5, 6)
    ada = shoot(game)["Ada"]
    assert (ada.status, ada.hp, ada.sheet.mount, LOOSE.of(ada)) == ("running", 5, None, None)
    assert {"Hound hits Ada's mount for 7", "Hound hits for 7, and brings Ada's mount down"} <= set(
        captions(game)
    )
    assert mount_of(game.do(Undo())["Ada"]).hp == 6


def test_the_table_learns_only_how_hurt_the_other_sides_mount_looks():
    shown = mount_of(shoot(race("track")).session.moment.table.state.figures[ADA])
    assert (shown.harm, shown.wounds, shown.hp) == ("half", 0, None)


def test_the_mark_beside_a_rider_says_that_it_was_the_mount_that_was_hit():
    marks = [told.mark for told in shoot(race("track")).session.moment.table.told if told.figure == ADA]
    assert [mark.word for mark in marks if mark] == ["Mount hit for 7"]


@pytest.mark.parametrize(("face", "does"), [("11", "hits"), ("10", "misses")])
def test_an_attack_on_a_mount_goes_by_the_mounts_armour_class(face, does):
    game = shoot(race("track", pursuer(dice="table"), ada={"ac": 20}), faces=face, trial=Trial(attack=0))
    assert f"Hound {does} Ada's mount" in captions(game)


def test_a_mount_makes_its_own_save_and_takes_its_rider_out_of_nothing():
    poison = {"effect": Effect(out=True), "trial": Trial(save=(Approach("save", "body", 10),))}
    game = shoot(race("track", ada={"dice": "table"}), faces="5", **poison)
    assert "Ada's mount saves against Bow" in captions(game)
    ada = shoot(game, faces="4", **poison)["Ada"]
    assert (ada.status, ada.sheet.mount) == ("running", None)


def test_a_mount_keeps_its_wounds_and_a_new_one_has_none():
    game = play(befall(shoot(race("track")), thrown=True))
    assert mount_of(game["Ada"]).hp == 6
    assert mount_of(game.do(deeds.mount(game.state, [ADA], HORSE))["Ada"]).hp == 13
    game = shoot(game)
    game.do(edits.edit_figure(game.state, ADA, game["Ada"].sheet.replace(mount=HORSE.replace(name="Cob")), 0))
    assert mount_of(game["Ada"]).hp == 13


def test_in_a_pack_each_mount_keeps_its_own_wounds_and_the_worst_hurt_goes_down_first():
    def riders():
        fleeing = game.state.in_chase("fleeing")
        return [(f.members, f.sheet.mount and mount_of(f).members_wounds) for f in fleeing]

    game = shoot(race("track", ada={"pack": 4}), members=3)
    assert riders() == [(4, (7, 7, 7))]
    game = shoot(game, members=1)
    assert riders() == [(3, (7, 7)), (1, None)]
    game = shoot(game, members=3)
    assert riders() == [(1, (7,)), (1, None), (2, None)]


@pytest.mark.parametrize(("keys", "hp"), [({}, (9, 10)), ({"hinders_fliers": True}, (6, 13))])
def test_what_lies_on_the_ground_hurts_the_mount_and_anything_else_the_rider(keys, hp):
    trap = Obstacle(63, "Trap", failure=Effect(damage=Damage(plus=3)), **keys)
    ada = race("track", ada={"hp": 9, "speed_save": 0}, obstacles=(trap,)).turn("2 " * 8 + "1")["Ada"]
    assert (ada.hp, mount_of(ada).hp) == hp


def test_the_gm_sets_a_mounts_hit_points():
    game = race("track")
    assert mount_of(game.do(deeds.set_mount_hp(game.state, ADA, "-4"))["Ada"]).hp == 9
    assert game.do(deeds.set_mount_hp(game.state, ADA, "0"))["Ada"].sheet.mount is None


def test_the_rider_fights_and_the_sheet_for_the_fight_has_its_mount():
    game = (
        befall(shoot(race("track", ada={"at": 2, "hp": 9})), held=2, fatigue=1)
        .round("2 2 2 2")
        .reply("fight")
    )
    assert "Ada: there, fighting Hound; hp 9 of 9; Rides Horse (hp 6 of 13, AC 11)" in fight_text(game.state)


@pytest.mark.parametrize(("mount", "feet"), [(HORSE, 120), (None, 30)])
@pytest.mark.parametrize("drops", [False, True])
def test_under_dash_rules_a_riders_deed_does_not_cost_its_mount_the_dash(mount, feet, drops):
    game = race("dash", ada={"mount": mount})
    state = game.state
    game.do(deeds.drop(state, ADA, Obstacle(0, "Caltrops")) if drops else plain_deed(state, ADA, "Shot"))
    assert 5 * (game.turn("20 1")["Ada"].at - 60) == feet


@pytest.mark.parametrize(("face", "feet", "words"), [("10", 60, "jumps clear"), ("9", 45, "falls prone")])
def test_under_dash_rules_a_rider_whose_mount_goes_down_saves_or_is_prone(face, feet, words):
    game = race("dash", ada={"speed_save": 0})
    game.do(deeds.set_mount_hp(game.state, ADA, "0"), face)
    assert words in story(game)
    assert 5 * (game.turn("20 1")["Ada"].at - 60) == feet


def test_the_dice_panel_gives_the_feet_that_a_rider_covered_before_it_was_stopped():
    game = race("dash", pursuer(at=0, mount=HORSE), ada={"at": 10, "mount": None})
    game.round("20 1")
    told = [each for page in game.session.moment.gm.back() for each in reversed(page.told)]
    totals = [each.total for each in told if each.figure == 1 and each.total]
    assert totals == ["110 ft", "120 ft"]  # the latest first


def cast(game, at_mounts, **traits):
    deed = ReadyDeed("spell", "Spell", Effect(condition=Condition("Spell", 9, **traits)))
    return game.do(deeds.perform(game.state, None, deed, [ADA], at_mounts=at_mounts))


@each_rule_set
@pytest.mark.parametrize(
    ("traits", "at_mount", "riding", "walking"),
    [
        ({"pace": "faster"}, False, 24, 24),
        ({"pace": "faster"}, True, 48, 12),
        ({"pace": "slower"}, False, 24, 6),
        ({"pace": "slower"}, True, 12, 12),
        ({"movement": 360}, False, 24, 36),
        ({"movement": 360}, True, 36, 12),
    ],
)
def test_a_pace_belongs_to_whichever_it_was_cast_on(rules, traits, at_mount, riding, walking):
    game = cast(race(rules), at_mount, **traits)
    assert (game["Ada"].movement, "when on foot" in story(game)) == (riding, not at_mount)
    assert game.do(deeds.dismount(game.state, [ADA]))["Ada"].movement == walking
    assert game.do(Undo())["Ada"].movement == riding


@pytest.mark.parametrize(("at_mount", "feet"), [(False, 120), (True, 360)])
def test_haste_gives_a_mount_another_dash_only_if_it_was_cast_on_the_mount(at_mount, feet):
    game = cast(race("dash", pursuer(at=50)), at_mount, pace="faster", dashes=True)
    assert 5 * (game.turn("20 1")["Ada"].at - 60) == feet


def test_under_dash_rules_a_thrown_rider_is_prone_and_spends_its_own_speed_to_ride_on():
    game = befall(race("dash"), thrown=True)
    assert [each.condition.name for each in game["Ada"].conditions] == ["Prone"]
    assert (5 * (game.turn("20 1")["Ada"].at - 60), game["Ada"].conditions) == (120 - 30, ())


def test_under_dash_rules_mounting_costs_half_the_riders_speed_and_no_dash():
    game = race("dash", pursuer(at=40), ada={"mount": None}).round("20 1  6")
    at = game.do(deeds.mount(game.state, [ADA], HORSE))["Ada"].at
    assert 5 * (game.turn()["Ada"].at - at) == 120 - 15
    assert "spends half its speed on Mounting" in story(game)
