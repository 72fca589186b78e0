"""Making a course of obstacles to order, and keeping one that was made in step with its scenario."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from random import Random

from chasemat.core.checks import Difficulty
from chasemat.core.scenario import Obstacle, Scenario
from chasemat.files.library.course_obstacles import course_obstacles
from chasemat.play.planning import cast
from chasemat.rules import LEAD, LEVEL, LEVELS, RACE, course_kind, party_wins, rounds_at, rules_of

LENGTHS = (6, 8, 10)
USUAL_LENGTH = 8
_EASIER: dict[Difficulty | None, Difficulty] = {"hard": "standard", "standard": "easy", "easy": "very easy"}
_HARD_ENOUGH = 0.3  # the party's chance, before any obstacle is eased
dealer = Random()


def made(scenario: Scenario, length: int = USUAL_LENGTH, level: int | None = None) -> Scenario:
    """It gets new obstacles for its terrain. With no level, it is made a close race for its party."""
    left, picked = list(course_obstacles(scenario.land.terrain)), list[Obstacle]()
    dealer.shuffle(left)
    used: Counter[str] = Counter()
    while left and len(picked) < length:
        # Skills that have not come up go first, so that everybody has a moment.
        obstacle = min(left[:4], key=lambda each: sum(used[way.name] for way in each.check))
        left.remove(obstacle)
        used.update(way.name for way in obstacle.check)
        picked.append(obstacle)
    # The party meets its worst first, so that it seldom wins before the chase has got going.
    state = rules_of(scenario).set_up(scenario)
    picked.sort(key=lambda each: rounds_at(state, each), reverse=True)
    if scenario.players == "fleeing":  # and an easy start keeps it from being caught at once
        picked.insert(0, picked.pop())
    scenario = scenario.replace(obstacles=tuple(each.replace(at=at) for at, each in enumerate(picked, 1)))
    return _suited(scenario) if level is None else scenario.having(LEVEL, level)


def kept_in_step(before: Scenario, after: Scenario) -> Scenario:
    """A course that was made to order is dealt again for another terrain, and kept close for another party.

    A level that the GM has set stays.
    """
    moved = course_obstacles(before.land.terrain) != course_obstacles(after.land.terrain)
    if not moved and (before.figures, before.game) == (after.figures, after.game):
        return after
    level = None if _suited(before) == before else after[LEVEL]
    if moved or before.players != after.players:
        return made(after, len(after.obstacles), level)
    return _suited(after) if level is None else after


def of_kind(scenario: Scenario, kind: str) -> Scenario:
    """The party changes sides if it must. The caller finds it another side, if it needs one."""
    if (scenario.party_side == "fleeing") != (kind in ("run away", "beat the clock")):
        scenario = cast.turned_about(scenario)
    if kind == "beat the clock":
        scenario = scenario.replace(figures=tuple(cast.sheets_on(scenario, "fleeing")))
    # The others move first in a race, which is lead enough. Pursuers only one behind often catch up at once.
    lead = {"race": 0, "run away": 2}.get(kind, LEAD.default)
    return scenario.having(RACE, kind == "race").having(LEAD, lead).replace(clock=None)


def _suited(scenario: Scenario) -> Scenario:
    """It gets a level that is a little too hard for its party, and is then eased until it is even."""
    stock = {each.name: each for each in course_obstacles(scenario.land.terrain)}
    obstacles = [stock[each.name].replace(at=each.at) for each in scenario.obstacles]
    members = len(cast.sheets_on(scenario, scenario.party_side))
    places = range(len(obstacles))[::-1]
    if course_kind(scenario) == "run away":
        # The party is caught in round 2 unless it clears the first, and is away in round 1 if it clears both.
        obstacles[0] = _with_fewer_points(members, _with_easier_checks(obstacles[0]))
        obstacles[1] = obstacles[1].replace(points=max(2, members))
        places = places[:-2]
    plain = scenario.replace(obstacles=tuple(obstacles))
    harder, _ = _around_even([plain.having(LEVEL, level) for level in reversed(LEVELS)])
    if _wins(harder) > _HARD_ENOUGH:
        harder = harder.having(LEVEL, min(LEVELS[-1], harder[LEVEL] + 1))
    steps = [harder]
    # The later half is eased first, which again keeps the chase from ending early.
    eases: list[Callable[[Obstacle], Obstacle]] = [_with_easier_checks, partial(_with_fewer_points, members)]
    for part in places[: len(places) // 2], places[len(places) // 2 :]:
        for ease, place in product(eases, part):
            obstacles[place] = ease(obstacles[place])
            steps.append(steps[-1].replace(obstacles=tuple(obstacles)))
    # A short course may have too little to ease, and then the level comes down again.
    while _wins(steps[-1]) < 0.5 and (level := steps[-1][LEVEL]) > LEVELS[0]:
        steps = [each.having(LEVEL, level - 1) for each in steps]
    return min(_around_even(steps), key=lambda each: abs(_wins(each) - 0.5))


def _with_easier_checks(obstacle: Obstacle) -> Obstacle:
    ways = (way.replace(difficulty=_EASIER.get(way.difficulty, way.difficulty)) for way in obstacle.check)
    return obstacle.replace(check=tuple(ways))


def _with_fewer_points(members: int, obstacle: Obstacle) -> Obstacle:
    return obstacle.replace(points=max(1, members // 2 - 1 + obstacle.at % 2))


def _around_even(steps: Sequence[Scenario]) -> tuple[Scenario, Scenario]:
    """Of steps from the hardest to the easiest, the last that is harder than even, and the next."""
    first = bisect_left(steps, 0.5, key=_wins)
    return steps[max(0, first - 1)], steps[min(first, len(steps) - 1)]


def _wins(scenario: Scenario) -> float:
    return party_wins(rules_of(scenario).set_up(scenario))
