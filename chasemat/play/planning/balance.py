"""Finding the gap that makes a chase most nearly even: somebody is caught half of the time."""

from math import ceil, log2, sqrt
from random import Random
from typing import NamedTuple

from chasemat.core.scenario import Scenario
from chasemat.files.pictures import Progress, unwatched
from chasemat.files.scenario_reader import misfits
from chasemat.play.history import Moment
from chasemat.play.odds import endings, somebody_caught
from chasemat.play.odds_start import start_of
from chasemat.play.planning.gap import with_gap
from chasemat.rules import rules_of

_LEAST, _MOST = 30, 300  # chases for one gap. It stops between them once the gap is plainly uneven
_PLAINLY = 3  # standard errors
_FURTHEST = 4  # times the last of the usual head starts


class Closest(NamedTuple):
    scenario: Scenario
    caught: float  # the chance that anybody is


def closest(scenario: Scenario, progress: Progress = unwatched) -> Closest:
    """By halving, as a wider gap is taken to favour the quarry."""
    keys = rules_of(scenario).KEYS
    steps = keys.start_gap.steps
    if not keys.gap:
        steps = range(steps[0], _FURTHEST * steps[-1] + 1, steps[0])
    tries = [each for step in steps if not misfits(each := with_gap(scenario, step))] or [scenario]
    tried: dict[int, float] = {}
    low, high, most_tried = 0, len(tries) - 1, ceil(log2(len(tries) + 1))
    while low <= high:
        middle = (low + high) // 2
        tried[middle] = _caught(tries[middle], lambda share: progress((len(tried) + share) / most_tried))
        low, high = (middle + 1, high) if tried[middle] > 0.5 else (low, middle - 1)
    best = min(sorted(tried.keys() & {low, high}), key=lambda place: abs(tried[place] - 0.5))
    return Closest(tries[best], tried[best])


def _caught(scenario: Scenario, progress: Progress) -> float:
    catches = 0
    for played, state in enumerate(endings(start_of(Moment.opening(scenario)), Random(0)), 1):
        catches += somebody_caught(state)
        progress(played / _MOST)
        if played == _MOST or (played >= _LEAST and abs(2 * catches - played) > _PLAINLY * sqrt(played)):
            break
    return catches / played
