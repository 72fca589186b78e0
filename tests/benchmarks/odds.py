"""What the odds cost on one core, beside the cost of only rolling their dice."""

from itertools import islice
from random import Random, randint
from time import process_time

from chasemat.core.scenario import Clock, Scenario, Sheet, Zone
from chasemat.files.scenario.figure_reader import default_sheet
from chasemat.files.scenario.scenario_keys import new_scenario
from chasemat.play.odds.counting import CHASES, Start, count, endings, odds_from
from chasemat.rules import RULE_SETS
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
    count(islice(endings(start, dice), CHASES))

    def roll():
        for _ in range(dice.rolled):
            randint(1, 6)

    runs = [(_seconds(lambda: odds_from(start)), _seconds(roll)) for _ in range(repeats)]
    return min(odds for odds, _ in runs), min(rolls for _, rolls in runs)


def crowds() -> dict[str, tuple[float, float]]:
    """Seconds for a round on Auto with 4 and with 32 a side, under each rule set."""
    return {rules: (_round(rules, 4), _round(rules, 32)) for rules in RULE_SETS}


def _round(rules, a_side):
    """The first round, after which the sides are still whole."""
    sheets = [
        default_sheet(f"{side} {number}", side, "pursuing", None, rules)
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


if __name__ == "__main__":
    odds, rolls = measure()
    print(f"odds {odds:.3f} s, randint {rolls:.3f} s, ratio {odds / rolls:.1f}")
