"""Every face is put through the rules, and the result held against icepool's exact arithmetic."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from icepool import Die, d6, d20

from chasemat.core.events import LinedUp, RoundBegan
from chasemat.core.prompts import FAIL, PASS, Choice
from chasemat.core.terrain import TERRAINS
from chasemat.play.driver import drive
from chasemat.rules import rules_of
from chasemat.rules.protocol import Now
from tests.chases import set_up
from tests.rules.game import pursuer, quarry, scenario

SIGHT = {
    d6 + 100: ("plains", "fields", "desert", "open sea"),
    (3 @ d6) * 2: ("shrubs", "low hills", "snow"),
    3 @ d6: ("steep hills", "mountains", "jagged ground", "rooftops", "river"),
    2 @ d6: ("dungeon", "bumpy floor", "light forest", "swamp", "city streets", "busy streets"),
    d6: ("heavy forest", "hilly forest", "city alleys", "market", "sewers"),
}


def play(state, answers):
    """One turn, as far as these answers go."""
    now, left = Now(rules_of(state.scenario), state), iter(answers)

    def happen(event):
        now.state = event.apply(now.state)

    return drive(rules_of(state.scenario).turn(now), now, lambda *_: next(left, None), happen), now.state


def outcomes(state, result, ruled=False, answers=()):
    """The chance of each `result` of the next turn. `ruled` saves time: a check branches in two, not 20."""
    waiting, after = play(state, answers)
    if waiting is None or isinstance(waiting.prompt, Choice):
        return {result(after): Fraction(1)}
    roll = waiting.prompt
    if ruled and roll.dc:
        branches = {PASS: Fraction(21 - roll.dc, 20), FAIL: Fraction(roll.dc - 1, 20)}
    else:
        faces = product(range(1, roll.sides + 1), repeat=roll.dice)
        branches = dict.fromkeys(faces, Fraction(1, roll.sides**roll.dice))
    chances = Counter()
    for answer, weight in branches.items():
        for value, chance in outcomes(state, result, ruled, (*answers, answer)).items():
            chances[value] += weight * chance
    return chances


def chances_of(die):
    return {value: die.probability(value) for value in die.outcomes()}


def moves(dice, tired=0, body_save=14, **keys):
    sheet = quarry(at=100, movement=3 * dice, rest_at=99, body_save=body_save)
    state = set_up(scenario(sheet, pursuer(), **keys)).with_figure(0, fatigue=tired)
    # With no leader there are no obstacles, so this is the bare move.
    state = LinedUp((0,), "fleeing", None).apply(RoundBegan(1).apply(state))
    return outcomes(state, lambda after: after.figures[0].at - 100, ruled=dice > 2)


def pace(saves):
    return Die([2, 2, 3, 4, 5, saves.if_else(6, 3)])


def test_an_ordinary_move_has_the_exact_mean_and_spread():
    found, exact = moves(4), 4 @ pace(d20 >= 14)
    mean = sum(spaces * chance for spaces, chance in found.items())
    variance = sum((spaces - mean) ** 2 * chance for spaces, chance in found.items())
    assert (mean, variance) == (exact.mean(), exact.variance())
    assert found == chances_of(exact)


def test_a_move_with_a_save_bonus_is_exact():
    assert moves(2, body_save=3, save_dc=12) == chances_of(2 @ pace(d20 + 3 >= 12))


@pytest.mark.parametrize("fatigue", [1, 3, 7])
def test_a_tired_move_is_exact_under_both_readings(fatigue):
    die = pace(d20 >= 14)
    assert moves(3, fatigue) == chances_of(3 @ (die - fatigue).clip(0, None))
    assert moves(3, fatigue, fatigue="per round") == chances_of((3 @ die - fatigue).clip(0, None))


def chance_to_lose_sight(gap, **keys):
    figures = quarry(at=gap), pursuer()
    state = LinedUp((), "pursuing").apply(RoundBegan(1).apply(set_up(scenario(*figures, **keys))))
    return outcomes(state, lambda after: after.sight.lost).get(True, 0)


@pytest.mark.parametrize("terrain", TERRAINS)
def test_the_chance_of_losing_sight_is_exact(terrain):
    die = next(die for die, terrains in SIGHT.items() if terrain in terrains)
    for gap in (0, 2, 6, 7, 11, 21, 37, 104):
        assert chance_to_lose_sight(gap, terrain=terrain) == (die < gap).probability(True)


@pytest.mark.parametrize(
    ("terrain", "weather", "die"),
    [
        ("plains", "light mist", 2 @ d6),
        ("mountains", "heavy fog", d6),
        ("city alleys", "light mist", d6),
        ("open sea", "rain", 3 @ d6),
        ("swamp", "rain", 2 @ d6),
        ("rooftops", "night", d6),
    ],
)
def test_weather_only_ever_shortens_sight(terrain, weather, die):
    assert chance_to_lose_sight(5, terrain=terrain, weather=weather) == (die < 5).probability(True)


@pytest.mark.parametrize(("terrain", "ones"), [("plains", 3), ("fields", 2), ("swamp", 1)])
def test_the_number_of_new_obstacles_is_exact(terrain, ones):
    state = set_up(scenario(quarry(at=100, movement=9), pursuer(), terrain=terrain))
    found = outcomes(state, lambda after: len(after.obstacles), ruled=True)
    assert found == chances_of((3 @ d6.map(lambda face: int(face == 1))) // ones)
