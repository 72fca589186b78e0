"""Reading and writing the ways of a route, and a figure's `way` and `takes`."""

from collections.abc import Sequence
from typing import Any

from chasemat.core.errors import ChaseError
from chasemat.core.reading import values
from chasemat.core.reading.words import folded, nearest, quoted
from chasemat.core.scenario import MAIN_ROUTE, MOST_OBSTACLES, MOST_WAYS, Scenario, Sheet, Way, Zone
from chasemat.core.ways import extent, fault_of
from chasemat.files.scenario.keyed import CommonKey, Options
from chasemat.files.scenario.map_key import read_path, write_path
from chasemat.files.scenario.obstacle_keys import write_obstacle
from chasemat.files.scenario.route_keys import ZONE_KEYS, read_land, read_obstacles, write_land
from chasemat.files.yaml.nodes import Fields, Node
from chasemat.files.yaml.style import Bare, changed
from chasemat.rules.keys import Keys, Places

WAY_KEYS = ("name", "from", "to", "length", *ZONE_KEYS[1:], "obstacles", "path")


def read_ways(node: Node, scenario: Scenario, places: Places) -> tuple[Way, ...]:
    """The scenario's zones and goal have been read already."""
    items = node.items()
    if len(items) > MOST_WAYS:
        raise items[MOST_WAYS].error(f"a scenario can have at most {MOST_WAYS} ways.")
    ways: list[Way] = []
    for item in items:
        fields = Fields(item, "a way", WAY_KEYS, "from: 20")
        way = _read_way(fields, scenario, places)
        if fault := fault_of(way, ways, scenario.goal, places.words):
            key, problem = fault
            raise (fields.node(key) or item).error(problem)
        ways.append(way)
        if sum(len(each.obstacles) for each in ways) > MOST_OBSTACLES:
            raise item.error(f"the ways can hold at most {MOST_OBSTACLES:,} obstacles in all.")
    return tuple(ways)


def _read_way(fields: Fields, scenario: Scenario, places: Places) -> Way:
    name = fields.text("name", values.name)
    if not name:
        raise fields.missing("name")
    start, end = (_end_of(name, fields.require(key), key, places) for key in ("from", "to"))
    beside = _land_at(scenario, start)
    land = read_land(fields, beside.terrain, places, start)
    if not fields.node("terrain"):
        left_out = (key for key in ("ground", "sight", "mapped") if not fields.node(key))
        land = land.replace(**{key: getattr(beside, key) for key in left_out})
    placed, path = fields.node("obstacles", "none"), fields.node("path", "none")
    return Way(
        name,
        start,
        end,
        fields.get("length", places.read, end - start),
        land,
        tuple(each.replace(way=name) for each in read_obstacles(placed, Options.of(scenario).keys))
        if placed
        else (),
        read_path(path) if path else (),
    )


def _end_of(name: str, node: Node, key: str, places: Places) -> int:
    try:
        return places.read(node.text(key))
    except ChaseError as error:
        if not isinstance(node.content, str):
            raise
        raise node.error(f"{key}: {quoted(name)} must start and end on the main route. {error}") from None


def _land_at(scenario: Scenario, at: int) -> Zone:
    return [scenario.land, *(zone for zone in scenario.zones if zone.start <= at)][-1]


def write_way(way: Way, scenario: Scenario, rules: Keys) -> dict[str, Any]:
    places, beside = rules.places, _land_at(scenario, way.start)
    keys: dict[str, Any] = {
        "name": way.name,
        "from": Bare(places.write(way.start)),
        "to": Bare(places.write(way.end)),
    }
    if way.length != way.end - way.start:
        keys["length"] = Bare(places.write(way.length))
    land = write_land(way.land, beside.terrain)
    if "terrain" not in land:
        land = changed(way.land, beside, "ground", "sight", "mapped") | {
            k: v for k, v in land.items() if k == "map"
        }
    keys |= land | ({"known": True} if way.known else {})
    if way.obstacles:
        keys["obstacles"] = [write_obstacle(obstacle, rules) for obstacle in way.obstacles]
    if way.path:
        keys["path"] = write_path(way.path)
    return keys


# A figure's keys


def _load_takes(fields: Fields, sheet: Sheet) -> tuple[str, ...] | None:
    node = fields.node("takes", "none")
    return tuple(item.read("takes", values.name) for item in node.items()) if node else None


WAY: CommonKey[str | None] = CommonKey("way", "", None, values.name, blank=("none",), optional=True)
TAKES: CommonKey[tuple[str, ...]] = CommonKey(
    "takes",
    "",
    (),
    lambda text: (values.name(text),),
    optional=True,
    load=_load_takes,
    dump=lambda sheet: {"takes": sheet.takes if len(sheet.takes) > 1 else sheet.takes[0]},
)


def on_the_ways(sheet: Sheet, fields: Fields, scenario: Scenario) -> Sheet:
    """With its ways spelt as the scenario has them. Raises ChaseError if it names one that is not there."""
    ways = scenario.ways
    if sheet.takes:
        node = fields.require("takes")
        names = (each for typed in sheet.takes for each in _parted(typed, ways))
        sheet = sheet.replace(takes=tuple(dict.fromkeys(_spelt(name, ways, node) for name in names)))
    if sheet.way:
        name = _spelt(sheet.way, ways, fields.require("way"))
        way = next((each for each in ways if each.name == name), None)
        if way and sheet.at not in way.spaces:
            words = Options.of(scenario).keys.places.words
            raise (fields.node("at") or fields.require("way")).error(
                f"{quoted(sheet.name)} starts at {words(sheet.at)}, off its way. {extent(way, words)}"
            )
        sheet = sheet.replace(way=way and way.name)
    return sheet


def _parted(typed: str, ways: Sequence[Way]) -> list[str]:
    """A comma parts two names, unless a way has it in its own."""
    whole = any(folded(way.name) == folded(typed) for way in ways)
    return [typed] if whole else [each.strip() for each in typed.split(",") if each.strip()]


def _spelt(typed: str, ways: Sequence[Way], node: Node) -> str:
    names = [*(way.name for way in ways), MAIN_ROUTE]
    for name in names:
        if folded(name) == folded(typed):
            return name
    near = nearest(typed, names)
    advice = f"Did you mean {quoted(near)}?" if near else 'A way is listed under "ways".'
    raise node.error(f"there is no way called {quoted(typed)}. {advice}")
