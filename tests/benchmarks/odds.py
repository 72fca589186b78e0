"""What the odds cost on one core, beside the cost of only rolling their dice."""

from functools import partial
from itertools import islice
from random import Random, randint
from time import process_time
from unittest.mock import patch

from chasemat.core.checks import read_check
from chasemat.core.effects import Condition, Damage, Effect
from chasemat.core.prompts import Roll
from chasemat.core.scenario import Clock, Obstacle, Scenario, Sheet, Zone
from chasemat.files.scenario.deed_keys import ready_deeds
from chasemat.files.scenario.figure_reader import default_sheet
from chasemat.files.scenario.keyed import Options
from chasemat.files.scenario.reader import read_scenario
from chasemat.files.scenario.scenario_keys import new_scenario
from chasemat.games import games
from chasemat.play.odds import counting
from chasemat.play.odds.counting import CHASES, Start, count, endings, odds_from
from chasemat.rules import RULE_SETS
from chasemat.rules.kit.conditions import ConditionBegan
from tests.chases import set_up

STREETS = Scenario(
    (Sheet("Thief", "fleeing", at=6), *(Sheet(f"Guard {number}", "pursuing") for number in (1, 2, 3))),
    land=Zone.of("city streets"),
)


class _CountedDice(Random):
    """The odds call `random` once for each die."""

    rolled = 0

    def random(self):
        self.rolled += 1
        return super().random()


def measure(repeats: int = 3) -> tuple[float, float]:
    """Seconds for the odds of one quarry and three pursuers, and for randint to roll as many dice."""
    start, dice = Start(set_up(STREETS)), _CountedDice(0)
    count(start.state, islice(endings(start, dice), CHASES))

    def roll():
        for _ in range(dice.rolled):
            randint(1, 6)

    runs = [(_seconds(lambda: odds_from(start)), _seconds(roll)) for _ in range(repeats)]
    return min(odds for odds, _ in runs), min(rolls for _, rolls in runs)


def harm(chases: int = 500) -> dict[str, tuple[float, float]]:
    """Seconds for the odds of one chase under each rule set, with no harm and with all of it."""
    return {rules: _with_and_without_harm(rules, chases) for rules in ("track", "increments", "dash")}


def _with_and_without_harm(rules, chases):
    """Every obstacle and every card's failure hurts, and a pursuer saves against a spell on each turn.

    Nobody has so few hit points as to fall, which would shorten the chase.
    """
    sides = {"Thief": "fleeing", "Guard 1": "pursuing", "Guard 2": "pursuing", "Guard 3": "pursuing"}
    sheets = [
        default_sheet(name, side, Options(rules, players="both")).replace(control="auto")
        for name, side in sides.items()
    ]
    plain = new_scenario(
        rules, {"figures": tuple(sheets), "land": Zone.of("city streets"), "clock": Clock(10)}
    )
    plain = plain.replace(obstacles=tuple(Obstacle(at, failure=Effect(lose=10)) for at in range(20, 200, 40)))
    own, damage = ready_deeds(games()["fifth"])[:10], Damage(1, 6)
    harmful = plain.replace(
        figures=tuple(sheet.replace(hp=400, ac=14, deeds=own) for sheet in plain.figures),
        obstacles=tuple(o.replace(failure=o.failure.replace(damage=damage)) for o in plain.obstacles),
        deck=tuple(card.replace(failure=card.failure.replace(damage=damage)) for card in plain.deck),
    )
    spell = ConditionBegan(3, Condition("Bane", 10, bonus=-1, again=read_check("Wisdom save 13")), 10)
    starts = Start(set_up(plain)), Start(spell.apply(set_up(harmful)))
    runs = [[_seconds(partial(odds_from, start, chases)) for start in starts] for _ in range(3)]
    return tuple(map(min, zip(*runs, strict=True)))


def rolls(chases: int = 200) -> dict[str, float]:
    """Seconds that the odds take for each roll under each rule set, over two of its bundled chases."""
    names = {
        "track": ("cutpurse", "wolves"),
        "increments": ("rooftops", "courier"),
        "dash": ("spy", "moor"),
        "points": ("lantern", "tomb"),
    }
    costs = {}
    for rules, pair in names.items():
        starts = [Start(set_up(read_scenario(name).scenario)) for name in pair]
        seconds = sum(min(_seconds(partial(odds_from, start, chases)) for _ in range(3)) for start in starts)
        costs[rules] = seconds / sum(_rolls_in(start, chases) for start in starts)
    return costs


def _rolls_in(start, chases):
    """A roll of several dice counts once."""
    auto, asked = counting._auto, []

    def counted(*arguments):
        answer = auto(*arguments)
        return lambda prompt: asked.append(isinstance(prompt, Roll)) or answer(prompt)

    with patch.object(counting, "_auto", counted):
        odds_from(start, chases)
    return sum(asked)


def crowds() -> dict[str, tuple[float, float]]:
    """Seconds for a round on Auto with 4 and with 32 a side, under each rule set."""
    return {rules: (_round(rules, 4), _round(rules, 32)) for rules in RULE_SETS}


def _round(rules, a_side):
    """The first round, after which the sides are still whole."""
    sheets = [
        default_sheet(f"{side} {number}", side, Options(rules))
        for side in ("fleeing", "pursuing")
        for number in range(a_side)
    ]
    sheets = [sheet.replace(control="auto", at=sheet.at * 4) for sheet in sheets]
    start = Start(set_up(new_scenario(rules, {"figures": tuple(sheets), "clock": Clock(1)})))
    chases = 1600 // a_side
    return min(_seconds(lambda: odds_from(start, chases)) for _ in range(3)) / chases


def _seconds(work):
    began = process_time()
    work()
    return process_time() - began
