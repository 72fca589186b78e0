"""Held figures, passengers and recast conditions, under every rule set."""

import pytest

from chasemat.core.cards import Card
from chasemat.core.effects import Condition, Effect
from chasemat.core.events import Checked, Met
from chasemat.core.scenario import Obstacle, Zone
from chasemat.play import deeds, edits
from chasemat.play.commands import Next, Undo
from chasemat.play.headless import never
from chasemat.rules.kit.deed_events import Shifted
from chasemat.rules.kit.packs import Split
from tests.plain_deed import plain_deed
from tests.rules.game import Game, pursuer, quarry

CART, IMP, HOUND = range(3)
NUMBERS = {"body_save": 20, "speed_save": 20}
SLOW = Condition("Slow", 3, "slower")
each_rule_set = pytest.mark.parametrize("rules", ["track", "increments", "dash"])


def race(rules, *figures, **keys):
    options = {"save_dc": 10, "complications": False, "contact": "grab", "deck": (Card("Nothing"),)}
    return Game(*figures, rules=rules, **options | keys)


def cart(rules, pack=0, aboard=True):
    game = race(rules, quarry("Cart", at=28, **NUMBERS), quarry("Imp", at=28, pack=pack), pursuer(**NUMBERS))
    return game.do(deeds.carry(game.state, CART, [IMP])) if aboard else game


def befall(game, targets, members=None, **effect):
    return game.do(
        plain_deed(game.state, None, "Spell", targets=targets, effect=Effect(**effect), members=members)
    )


def play(game, rounds=1):
    for _ in range(rounds):
        game.session.do(Next(), never)
    return game


@each_rule_set
def test_a_held_quarry_is_seized_with_no_roll(rules):
    game = race(rules, quarry(at=2, strength=20, **NUMBERS), pursuer(strength=20, **NUMBERS))
    play(befall(game, [0], held=9), 3)
    assert game.fate("Hare") == ("caught", "contact")
    assert not [each for each in game.events(Checked) if each.purpose in ("Grab", "Slip")]


UNABLE = {
    "held": {"held": 9},
    "paralysed": {"condition": Condition("Hold", 9, holds=True)},
    "incapacitated": {"condition": Condition("Daze", 9, idle=True)},
}
each_way_of_being_unable = pytest.mark.parametrize("effect", UNABLE.values(), ids=UNABLE)


@each_way_of_being_unable
@pytest.mark.parametrize("rules", ["track", "dash"])
def test_a_quarry_runs_past_a_pursuer_that_cannot_act(rules, effect):
    game = race(rules, quarry(at=1, **NUMBERS), pursuer(at=3, **NUMBERS), contact="seize")
    play(befall(game, [1], **effect))
    assert (game["Hare"].status, game["Hare"].at > 3, game.events(Met)) == ("running", True, [])


@each_way_of_being_unable
def test_of_two_pursuers_on_a_space_the_one_that_can_act_makes_contact(effect):
    game = race("track", quarry(at=1), pursuer(at=3), pursuer("Pup", at=3))
    assert befall(game, [1], **effect).turn("2 2 2 2").prompt.question == "Pup reaches Hare"


def test_a_pursuer_that_an_obstacle_holds_does_not_seize_a_quarry_that_is_there():
    web = Obstacle(5, chance=6, failure=Effect(held=2))
    game = befall(race("track", quarry(at=5), pursuer(), obstacles=(web,)), [0], held=2)
    play(game)
    assert (game["Hound"].at, game["Hound"].held, game.events(Met)) == (5, 2, [])


@pytest.mark.parametrize(("others", "met"), [((), []), (("Pup",), [Met(2, 0)])])
def test_at_point_blank_only_a_pursuer_that_can_act_makes_contact(others, met):
    pursuers = (pursuer(name, range="point-blank") for name in ("Hound", *others))
    game = race("increments", quarry(initiative=30), *pursuers)
    befall(befall(game, [1], **UNABLE["incapacitated"]), [1], gain=1)
    play(game.do(deeds.intend(game.state, [0], "stand")))
    assert game.events(Met) == met


def test_the_grab_button_says_that_a_held_quarry_gets_no_roll():
    game = befall(race("track", quarry(at=2), pursuer()), [0], held=2).round("2 2 2 2")
    assert game.options["grab"].detail == "no roll: it is held"


@pytest.mark.parametrize(("turns", "faces", "status"), [(2, "", "running"), (1, "10", "hiding")])
def test_a_quarry_cannot_hide_while_it_has_turns_to_lose(turns, faces, status):
    game = befall(race("track", quarry(at=20), pursuer(), terrain="city alleys"), [0], held=turns)
    assert game.round(f"2 2 2 2  2 {faces}")["Hare"].status == status


@each_rule_set
def test_a_held_passenger_is_carried_on_and_its_turns_run_down(rules):
    game = cart(rules)
    at = game["Cart"].at
    assert befall(game, [IMP], held=2)["Cart"].at == at
    assert [play(game)["Imp"].held for _ in range(2)] == [1, 0]
    assert (game["Imp"].carrier, game["Imp"].at) == (CART, game["Cart"].at)
    assert game.do(Undo())["Imp"].held == 1


def test_one_who_is_picked_up_after_losing_a_turn_does_not_lose_two_that_round():
    game = cart("track", aboard=False)
    befall(game.do(edits.place(game.state, IMP, 29)), [IMP], held=3).turn()
    assert play(game.do(deeds.carry(game.state, CART, [IMP])))["Imp"].held == 2


@each_rule_set
def test_a_passenger_pays_for_a_deed_while_it_rides(rules):
    game = cart(rules)
    assert game.do(plain_deed(game.state, IMP, "Shot", "shot", [HOUND]))["Imp"].busy == "Shot"
    assert play(game)["Imp"].busy == ""


def test_a_passenger_is_past_a_dropped_obstacle_once_its_carrier_is():
    game = race("increments", quarry(), pursuer("Cart", **NUMBERS), pursuer("Imp"))
    game.do(deeds.carry(game.state, 1, [2])).do(deeds.drop(game.state, 0, Obstacle(0, "Oil"), free=True))
    assert len(game["Imp"].hurdles) == 1
    assert play(game)["Imp"].hurdles == ()


def test_a_carrier_and_its_passenger_lose_ground_once():
    game = befall(cart("track"), [CART, IMP], lose=30)
    assert (game["Cart"].at, game["Imp"].at, len(game.events(Shifted))) == (25, 25, 1)


@each_rule_set
def test_members_that_are_split_from_a_carried_pack_ride_on(rules):
    game = befall(cart(rules, pack=6), [IMP], members=2, condition=SLOW)
    play(game.do(deeds.split(game.state, IMP, 1)))
    passengers = [game.state.figures[each] for each in game["Cart"].passengers]
    assert [(each.members, len(each.conditions), each.at) for each in passengers] == [
        (3, 0, game["Cart"].at),
        (2, 1, game["Cart"].at),
        (1, 0, game["Cart"].at),
    ]


def test_a_split_in_an_older_save_leaves_the_carrier_as_it_did():
    state = Split(IMP, 3, "Imp 1", 2).apply(cart("track", pack=6).state)
    assert (state.figures[3].carrier, state.team(CART)) == (None, (CART, IMP))


@each_rule_set
@pytest.mark.parametrize("castings", [(10, 1), (1, 10)])
def test_the_longer_of_two_castings_stands(rules, castings):
    game = cart(rules)
    for rounds in castings:
        befall(game, [CART], condition=Condition("Bless", rounds, bonus=1))
    assert play(game)["Cart"].conditions == ((Condition("Bless", 10, bonus=1), 10),)


def test_another_effect_under_the_same_name_replaces_the_first():
    game = befall(cart("track"), [CART], condition=Condition("Slow", 10, bonus=-2))
    assert befall(game, [CART], condition=SLOW)["Cart"].conditions == ((SLOW, 3),)


def test_the_dice_put_no_obstacle_on_mapped_ground_ahead():
    game = Game(quarry(at=20), pursuer(), terrain="swamp", zones=(Zone.of("dungeon", 22, mapped=True),))
    assert [each.at for each in game.turn("1 1 1 2 20").state.obstacles] == [21]
