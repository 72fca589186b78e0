"""The sheet that the GM takes to a fight."""

import pytest

from chasemat.core.effects import Condition, Damage, Effect
from chasemat.core.events import StatusChanged
from chasemat.play import deeds
from chasemat.play.commands import Edit
from chasemat.play.fight import fight_text, fighters, has_a_fight
from tests.plain_deed import plain_deed
from tests.rules.game import Game, pursuer, quarry


def at_bay(game, hunted=0, hunter=1):
    pairs = (hunted, hunter), (hunter, hunted)
    return game.do(Edit(tuple(StatusChanged(one, "fighting", "contact", other) for one, other in pairs)))


def befall(game, who, **effect):
    return game.do(plain_deed(game.state, None, "Bane", targets=[who], effect=Effect(**effect), members=1))


def test_the_sheet_says_who_is_there_when_the_others_come_and_how_each_stands():
    game = Game(
        *(quarry(at=40, hp=9, ac=12), pursuer(at=40), quarry("Doe", at=52), pursuer("Ogre", at=15, hp=30)),
        *(pursuer("Rat", at=28, hp=3, pack=5), pursuer("Imp", at=39, hp=2)),
        rules="dash",
        save_dc=10,
        title="Night run",
    )
    befall(game, 3, damage=Damage(plus=17), held=1, fatigue=1)
    befall(game, 0, condition=Condition("Bane", 3, bonus=-2))
    befall(befall(game, 4, damage=Damage(plus=1)), 5, damage=Damage(plus=2))
    assert not has_a_fight(game.state)
    assert fight_text(at_bay(game).state).splitlines() == [
        "Night run. The fight, before the chase.",
        "There at the start: Hare and Hound.",
        "",
        "Fleeing:",
        "- Hare: there, fighting Hound; hp 9 of 9; AC 12; Bane: −2 on d20s, 3 rounds left",
        "- Doe: arrives in round 1; 60 ft ahead",
        "",
        "Pursuing:",
        "- Hound: there, fighting Hare",
        "- Rat ×5: arrives in round 1; 60 ft behind; hp 3 each, one at 2",
        "- Ogre: arrives in round 4; 125 ft behind; hp 13 of 30; exhaustion 1; Held: it loses 1 more turn",
        "- Imp: down; 5 ft behind; hp 0 of 2",
    ]


@pytest.mark.parametrize(
    ("rules", "distance", "arrives"), [("track", "300 ft behind", 3), ("increments", "Medium", 2)]
)
def test_each_rule_set_has_its_own_pace(rules, distance, arrives):
    figures = quarry(at=40), pursuer(at=40, range="point-blank"), pursuer("Pup", at=10, range="medium", ac=7)
    pup = fighters(at_bay(Game(*figures, rules=rules)).state)[-1]
    assert (pup.distance, pup.arrives, pup.ac) == (distance, f"Round {arrives}", "7 [12]")


def test_a_passenger_comes_at_its_carriers_pace():
    game = Game(
        quarry(at=40), pursuer(at=40), pursuer("Cart", at=12, movement=24), pursuer("Imp", at=12, movement=3)
    )
    at_bay(game.do(deeds.carry(game.state, 2, [3])))
    assert [each.arrives for each in fighters(game.state)[2:]] == ["Round 1", "Round 1"]
