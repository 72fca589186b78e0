"""The Chase Deck in play. A terrain check of 1 always draws."""

import pytest

from chasemat.core import events as ev
from chasemat.core.cards import Card, CardCheck
from chasemat.core.effects import Effect
from chasemat.core.terrain import TERRAINS
from chasemat.files.scenario.deck_keys import bundled_deck
from chasemat.play import edits
from chasemat.rules.kit.events import ActionLost, CardDrawn
from tests.rules.game import Game, pursuer, quarry

COVER = {"plain": 0, "maneuver": 2, "hide": 2, "notice": -2}  # in close terrain
PAIR = quarry(), pursuer()


def game_with(*deck, figures=PAIR, **keys):
    return Game(*figures, rules="increments", deck=deck, **keys)


def suited_to(card):
    keys = {
        "beast": ("mind", "beast"),
        "mindless": ("mind", "mindless"),
        "no hands": ("hands", False),
        "flight": ("flies", True),
        "mount": ("mount", pursuer("Horse")),
    }
    return dict(keys[need] for need in card.needs if need in keys)


def drawn(game):
    return [(event.card.title, event.sides) for event in game.events(CardDrawn)]


@pytest.mark.parametrize("side", ["Hare", "Hound"])
@pytest.mark.parametrize(
    ("card", "passes"),
    [
        pytest.param(card, passes, id=f"{card.title}-{passes}")
        for card in bundled_deck()
        for passes in ((True, False) if card.check else (None,))
    ],
)
def test_a_bundled_card_does_what_it_says(card, passes, side):
    effect = {None: card.effect, True: card.success, False: card.failure}[passes]
    check = [card.check.dc - COVER[card.check.kind] - (not passes)] if card.check else []
    game = game_with(
        card,
        figures=(quarry(control="ask", **suited_to(card)), pursuer(control="ask", **suited_to(card))),
        terrain=(*card.terrains, "plains")[0],
        tightness="close",
    )
    game.turn(" ".join(map(str, [*((20, 1) if side == "Hare" else (1, 20)), 1, 1, *check])))

    drawer, rival = game[side], game["Hound" if side == "Hare" else "Hare"]
    assert drawer.at - (0 if side == "Hare" else -2) == effect.gain
    assert game.state.tightness == (effect.tightness or "close")
    assert (drawer.next_check, rival.loses_action) == (effect.next_check, effect.opponent_loses_action)
    assert bool(game.prompt) == card.keeps_action
    assert bool(drawer.sheet.mount) == ("mount" in card.needs and not effect.thrown)


@pytest.mark.parametrize("terrain", TERRAINS)
def test_twenty_cards_or_more_are_in_play_on_every_terrain(terrain):
    game = game_with(
        *(card.replace(check=None, keeps_action=False) for card in bundled_deck()), terrain=terrain
    )
    assert drawn(game.turn("20 1  1 1"))[0][1] >= 20


def test_a_card_turns_up_only_on_its_own_terrains():
    deck = Card("Barrels", terrains=("city streets",)), Card("Mire", terrains=("swamp",)), Card("Stitch")
    game = game_with(*deck, terrain="swamp").round("20 1  1 1  1 1").turn("1 2")
    assert drawn(game) == [("Mire", 2), ("Stitch", 1), ("Stitch", 2)]
    game.do(edits.set_scenery("city streets")).turn("1 1")
    assert drawn(game)[-1] == ("Barrels", 1)


def test_a_cards_bonus_skips_the_terrain_check_and_counts_once():
    game = game_with(Card("Luck", effect=Effect(next_check=4))).round("20 1  1 1  20 1")
    game.round("3 11  20 1").turn("3 11")
    checks = [check for check in game.events(ev.Checked) if check.figure == 0][2:]
    assert [(check.purpose, check.total) for check in checks] == [
        ("Terrain", 3),
        ("Chase", 15),
        ("Terrain", 3),
        ("Chase", 11),
    ]


def test_bonuses_from_cards_add_up_and_a_cards_own_check_spends_them():
    jump = Card("Jump", check=CardCheck("jump", 15), success=Effect(gain=1))
    game = game_with(
        Card("Luck", effect=Effect(next_check=4)), Card("Grit", effect=Effect(next_check=-1)), jump
    )
    game.round("20 1  1 1  20 1").round("1 1  20 1")
    assert game["Hare"].next_check == 3
    game.turn("1 1 12")
    assert (game["Hare"].at, game["Hare"].next_check) == (1, 0)


def test_a_card_takes_the_action_of_the_drawers_opponent_alone():
    figures = quarry(), pursuer(range="long"), pursuer("Pup", range="short")
    game = game_with(Card("Wings", effect=Effect(opponent_loses_action=True)), figures=figures)
    game.round("20 10 1  1 1  20 15  20")
    assert (game["Hound"].at, game["Pup"].at, game.events(ActionLost)) == (-2, -1, [ActionLost(2)])


def test_a_lost_action_is_spent_even_on_a_turn_that_a_card_takes():
    game = game_with(Card("Wings", effect=Effect(opponent_loses_action=True)), Card("Sheep"))
    assert not game.round("20 1  1 1  1 1")["Hound"].loses_action


def test_a_figure_that_a_card_drops_out_takes_no_action():
    figures = quarry(), pursuer(range="extreme", control="ask"), pursuer("Pup")
    game = game_with(Card("Pit", effect=Effect(gain=-2), keeps_action=True), figures=figures).turn(
        "1 20 1  1 1"
    )
    assert (game.fate("Hound"), game["Hound"].at, game.prompt) == (("lost", "outran"), -5, None)
