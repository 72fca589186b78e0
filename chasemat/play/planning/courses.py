"""Making a course of obstacles to order, and keeping one that was made in step with its scenario."""

from collections import Counter
from random import Random

from chasemat.core.scenario import Obstacle, Scenario
from chasemat.files.library.course_obstacles import course_obstacles
from chasemat.play.planning import cast
from chasemat.rules import LEAD, LEVEL, RACE, course_kind, level_for

LENGTHS = (6, 8, 10)
USUAL_LENGTH = 8
_LONG_LEAD = 2  # With less, a quarry is often caught in the first round or two.
dealer = Random()


def made(scenario: Scenario, length: int = USUAL_LENGTH, level: int | None = None) -> Scenario:
    """It gets new obstacles for its terrain. With no level, it gets the one that suits its party."""
    left, picked = list(course_obstacles(scenario.land.terrain)), list[Obstacle]()
    dealer.shuffle(left)
    used: Counter[str] = Counter()
    while left and len(picked) < length:
        # Skills that have not come up go first, so that everybody has a moment.
        obstacle = min(left[:4], key=lambda each: sum(used[way.name] for way in each.check))
        left.remove(obstacle)
        used.update(way.name for way in obstacle.check)
        picked.append(obstacle.replace(at=len(picked) + 1))
    return at_level(scenario.replace(obstacles=tuple(picked)), level)


def at_level(scenario: Scenario, level: int | None) -> Scenario:
    return scenario.having(LEVEL, level_for(scenario) if level is None else level)


def following(before: Scenario, after: Scenario) -> Scenario:
    """A course that was made to order is made again for another terrain, and its level follows its party."""
    if course_obstacles(before.land.terrain) != course_obstacles(after.land.terrain):
        after = made(after, len(after.obstacles), after[LEVEL])

    def bearing(scenario: Scenario) -> object:
        return scenario.obstacles, scenario.figures, scenario.game, course_kind(scenario)

    if bearing(before) != bearing(after) and after[LEVEL] == before[LEVEL] == level_for(before):
        return after.having(LEVEL, level_for(after))
    return after


def of_kind(scenario: Scenario, kind: str) -> Scenario:
    """The party changes sides if it must. Whoever calls this finds it another side, if it needs one."""
    if (cast.party_side(scenario) == "fleeing") != (kind in ("run away", "beat the clock")):
        scenario = cast.turned_about(scenario)
    if kind == "beat the clock":
        scenario = scenario.replace(figures=tuple(cast.sheets_on(scenario, "fleeing")))
    return scenario.having(RACE, kind == "race").having(LEAD, LEAD.default).replace(clock=None)


def with_usual_lead(scenario: Scenario, length: int = USUAL_LENGTH) -> Scenario:
    is_long = course_kind(scenario) in ("chase down", "run away") and length >= USUAL_LENGTH
    return scenario.having(LEAD, _LONG_LEAD if is_long else LEAD.default)
