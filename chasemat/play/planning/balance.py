"""Finding the gap that makes a good race: somebody is caught half of the time, in rounds 3 to 10."""

from collections.abc import Callable
from functools import partial
from math import ceil, hypot, log2, sqrt
from random import Random
from typing import NamedTuple

from chasemat.core.scenario import Scenario
from chasemat.files.pictures.opening import Progress, unwatched
from chasemat.files.scenario.reader import misfits
from chasemat.play.history import Moment
from chasemat.play.odds.counting import endings, somebody_caught
from chasemat.play.odds.start import start_of
from chasemat.play.planning.gap import gap_of, gap_words, with_gap
from chasemat.play.planning.ready_ways import has_ready_ways
from chasemat.rules import rules_of

_LEAST, _MOST = 30, 300  # chases for one gap. A plainly uneven gap gets fewer than the most
_PLAINLY = 3  # standard errors from a half, at which a gap is plainly uneven
_FIRST_ROUND, _LAST_ROUND = 3, 10  # a good race ends in these rounds or between them
_CLOSE = 0.15  # how far from a half the chance of a catch can be
_UNTIMELY = 0.1  # the share of chases that can end too soon or too late


class Closest(NamedTuple):
    """A scenario with one gap, and the shares of its chases that end in each way."""

    scenario: Scenario
    caught: float  # at least one quarry is caught
    soon_caught: float  # before the first good round
    soon_escaped: float
    late: float
    hemmed_in: bool = False  # a wider gap might be better, but would skip something on the route

    @property
    def untimely(self) -> float:
        return self.soon_caught + self.soon_escaped + self.late

    @property
    def miss(self) -> float:
        """How far it is from a good race. A late end counts for half, since a clock is the better cure."""
        return hypot(self.caught - 0.5, max(0, self.untimely - self.late / 2 - _UNTIMELY))


def closest(scenario: Scenario, progress: Progress = unwatched) -> Closest:
    """It changes the gap, or else each of the rule set's dials in turn until the race is close."""
    keys = rules_of(scenario).KEYS
    dials = keys.dials(scenario)
    if not dials:
        gaps = keys.start_gap.to_try(gap_of(scenario))
        return _closest(scenario, [with_gap(scenario, gap) for gap in gaps], progress)
    found: list[Closest] = []
    for dial in dials:
        # The dials before it go back to where they were if that serves better, since they are coarse.
        for start in [scenario, found[-1].scenario] if found else [scenario]:
            done, tries = len(found), [start.having(dial.key, step) for step in dial.steps]
            found.append(_closest(start, tries, partial(_part, progress, done, 2 * len(dials) - 1)))
            if abs(found[-1].caught - 0.5) <= _CLOSE * 2 / 3:
                return found[-1]
    return min(found, key=lambda each: each.miss)


def taken_from(scenario: Scenario, found: Closest) -> Scenario:
    """The scenario, with whatever was changed to make it close."""
    for dial in rules_of(scenario).KEYS.dials(scenario):
        scenario = scenario.having(dial.key, found.scenario[dial.key])
    return with_gap(scenario, gap_of(found.scenario))


def _part(progress: Progress, done: int, parts: int, share: float) -> None:
    progress((done + share) / parts)


def _closest(scenario: Scenario, steps: list[Scenario], progress: Progress) -> Closest:
    """It finds the even step by halving, and then tries the next ones while they make a better race."""
    fitting = [each for each in steps if not misfits(each)]
    tries = [each for each in fitting if not _skips(scenario, each)] or [scenario]
    tried: dict[int, Closest] = {}
    most_tried = ceil(log2(len(tries) + 1)) + 2

    def trial(place: int) -> Closest:
        if place not in tried:
            tried[place] = _play(
                tries[place], lambda share: progress(min(1, (len(tried) + share) / most_tried))
            )
        return tried[place]

    low, high = 0, len(tries) - 1
    while low <= high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if trial(middle).caught > 0.5 else (low, middle - 1)
    if low == len(tries) and tried[high].caught > 0.5 + _CLOSE:  # even the widest is too narrow
        return tried[high]._replace(hemmed_in=len(tries) < len(fitting))
    return tried[_best_near(min(tried, key=lambda place: tried[place].miss), len(tries), trial)]


def verdict(before: Scenario, found: Closest) -> str:
    """What was changed, and what still keeps it from being a good race."""
    keys, after = rules_of(before).KEYS, found.scenario
    dials = [(d.label, d.words(before[d.key]), d.words(after[d.key])) for d in keys.dials(before)]
    words = [
        f"The {label} stays at {was}." if was == now else f"The {label} was {was}, and is now {now}."
        for label, was, now in dials or [(keys.start_gap.label, gap_words(before), gap_words(after))]
    ]
    if abs(found.caught - 0.5) > _CLOSE:
        words.append(f"It still favours the {'pursuers' if found.caught > 0.5 else 'quarry'}.")
        words.append(
            "A longer one would skip an obstacle, a split or a zone: move those on, or try another speed."
            if found.hemmed_in
            else f"Try {keys.also_evens}."
        )
    elif found.untimely > 2 * _UNTIMELY:
        words.append(
            f"It often runs past round {_LAST_ROUND}: a clock would shorten it."
            if found.late > found.untimely / 2
            else f"It is often over before round {_FIRST_ROUND}."
        )
    return " ".join(words)


def _skips(before: Scenario, after: Scenario) -> bool:
    """Whether anybody would start on or past an obstacle, past a split or in a zone that lay ahead of it."""
    placed = [obstacle.at for obstacle in before.obstacles] + [zone.start for zone in before.zones]
    if not has_ready_ways(before):  # those move on with the quarry
        placed += [way.start + 1 for way in before.ways]
    moves = zip(before.figures, after.figures, strict=True)
    return any(
        was.way != now.way
        or any(was.at < at <= now.at for at in placed if not was.way)
        or any(was.at < o.at <= now.at for o in before.all_obstacles if was.way and o.way == was.way)
        for was, now in moves
    )


def _best_near(place: int, places: int, trial: Callable[[int], Closest]) -> int:
    """Chases that end in an early catch call for a wider gap, and early escapes for a narrower one."""
    step = 1 if trial(place).soon_caught > trial(place).soon_escaped else -1
    while (
        trial(place).untimely > _UNTIMELY
        and 0 <= place + step < places
        and trial(place + step).miss < trial(place).miss
    ):
        place += step
    return place


def _play(scenario: Scenario, progress: Progress) -> Closest:
    catches = soon_caught = soon_escaped = late = 0
    for played, state in enumerate(endings(start_of(Moment.opening(scenario)), Random(0)), 1):
        caught, soon = somebody_caught(state), state.round < _FIRST_ROUND
        catches += caught
        soon_caught += soon and caught
        soon_escaped += soon and not caught
        late += state.round > _LAST_ROUND
        progress(played / _MOST)
        if played == _MOST or (played >= _LEAST and abs(2 * catches - played) > _PLAINLY * sqrt(played)):
            break
    return Closest(scenario, catches / played, soon_caught / played, soon_escaped / played, late / played)
