"""The ready-made ways of each terrain, laid out ahead of the quarry."""

from functools import cache
from typing import NamedTuple

from chasemat.core.scenario import MOST_WAYS, Obstacle, Scenario, Way, Zone
from chasemat.core.terrain import TERRAINS, TerrainName
from chasemat.core.ways import fault_of
from chasemat.files.disk import bundled
from chasemat.files.scenario.obstacle_keys import ready_made_obstacles
from chasemat.files.yaml.nodes import Fields, Source
from chasemat.files.yaml.reader import read_yaml


class _Shape(NamedTuple):
    """In spaces, of which a figure runs about 12 a round under any rules."""

    beside: int  # the part of the main route that it stands in for
    length: int
    obstacles: tuple[int, ...] = ()  # steps from its split


_SHAPES = {"short cut": _Shape(24, 16, (4, 11)), "cover": _Shape(20, 22), "gamble": _Shape(24, 12, (6,))}
_APART = 6  # spaces from the quarry to the first split, and from each way's end to the next split


@cache
def _listed() -> dict[TerrainName, list[Fields]]:
    terrains = Fields(read_yaml(Source(bundled.WAYS)), "the ways", list(TERRAINS), "")
    keys = "name", "kind", "terrain", "obstacle"
    return {
        name: [Fields(each, "a way", keys, "") for each in terrains.require(name).items()]
        for name in TERRAINS
    }


def _way(fields: Fields, terrain: TerrainName, start: int) -> Way:
    name, shape = fields.text("name", str), _SHAPES[fields.text("kind", str)]
    like = next((o for o in ready_made_obstacles() if o.name == fields.text("obstacle", str)), Obstacle(0))
    obstacles = tuple(like.replace(at=start + step, way=name, known=True) for step in shape.obstacles)
    land = Zone.of(fields.choice("terrain", TERRAINS, terrain), start)
    return Way(name, start, start + shape.beside, shape.length, land, obstacles)


def _laid_out(terrain: TerrainName, start: int) -> tuple[Way, ...]:
    ways = []
    for fields in _listed()[terrain]:
        ways.append(way := _way(fields, terrain, start))
        start = way.end + _APART
    return tuple(ways)


def ready_ways(scenario: Scenario) -> list[Way]:
    """Those of its ways that are ready-made, and that the GM has neither changed nor given to a figure."""
    used = {name for sheet in scenario.figures for name in (sheet.way, *sheet.takes)}
    return [
        way
        for way in scenario.ways
        if way.name not in used
        and any(
            fields.text("name", str) == way.name and _way(fields, terrain, way.start) == way
            for terrain, listed in _listed().items()
            for fields in listed
        )
    ]


def without_ready_ways(scenario: Scenario) -> Scenario:
    ready = ready_ways(scenario)
    return scenario.replace(ways=tuple(way for way in scenario.ways if way not in ready))


def with_ready_ways(scenario: Scenario) -> Scenario:
    """The GM's own ways stay. One that has the name of those, or would run past the goal, is left out."""
    own = without_ready_ways(scenario).ways
    front = max((sheet.at for sheet in scenario.figures if sheet.side == "fleeing"), default=0)
    ways = _laid_out(scenario.land.terrain, front + _APART)
    fitting = (way for way in ways if not fault_of(way, own, scenario.goal, str))
    return scenario.replace(ways=(*own, *fitting)[:MOST_WAYS])


def has_ready_ways(scenario: Scenario) -> bool:
    """Whether its ways are the ready-made ones, and the GM has done nothing with them."""
    ways, used = scenario.ways, any(sheet.way or sheet.takes for sheet in scenario.figures)
    return bool(ways) and not used and ways == _laid_out(scenario.land.terrain, ways[0].start)


def with_ways_in_step(before: Scenario, after: Scenario) -> Scenario:
    """Ready-made ways follow a change of terrain or of head start."""
    return with_ready_ways(after.replace(ways=())) if has_ready_ways(before) else after
