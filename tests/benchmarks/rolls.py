"""What the odds cost for each roll, under each rule set."""

from time import process_time

from chasemat.core.prompts import Roll
from chasemat.files.scenario.reader import read_scenario
from chasemat.play.odds import counting
from tests.chases import set_up

NAMES = ("cutpurse", "wolves", "rooftops", "courier", "spy", "moor", "lantern", "tomb")
_CHASES = 200


def rolls_in(start):
    """A roll of several dice counts once."""
    auto, rolls = counting._auto, []

    def counted(*arguments):
        answer = auto(*arguments)
        return lambda prompt: rolls.append(isinstance(prompt, Roll)) or answer(prompt)

    counting._auto = counted
    try:
        counting.odds_from(start, _CHASES)
    finally:
        counting._auto = auto
    return sum(rolls)


def seconds(start):
    began = process_time()
    counting.odds_from(start, _CHASES)
    return process_time() - began


if __name__ == "__main__":
    for name in NAMES:
        scenario = read_scenario(name).scenario
        start = counting.Start(set_up(scenario))
        cost = min(seconds(start) for _ in range(2)) / rolls_in(start)
        print(f"{name} ({scenario.rules}): {cost * 1e6:.0f} µs for each roll")
