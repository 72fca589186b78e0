"""Reading and writing what lies along the route: the land, its zones, obstacles and the goal."""

from typing import Any, get_args

from chasemat.core.reading import values
from chasemat.core.scenario import MOST_OBSTACLES, MOST_ZONES, PLAINS, Goal, Obstacle, Zone
from chasemat.core.terrain import TERRAINS, Ground, TerrainName
from chasemat.files.scenario.map_key import map_in, write_map
from chasemat.files.scenario.obstacle_keys import read_obstacle
from chasemat.files.yaml.nodes import Fields, Node
from chasemat.files.yaml.style import Bare, Inline, changed
from chasemat.rules.keys import Keys, Places

ZONE_KEYS = ("from", "terrain", "ground", "sight", "mapped", "map", "known")
PLACE_KEYS = ("at", "name", "known")
_GROUNDS: tuple[Ground, ...] = get_args(Ground)


def read_land(fields: Fields, default: TerrainName, places: Places, start: int = 0) -> Zone:
    """The land that a scenario, or one of its zones, describes."""
    terrain = fields.choice("terrain", TERRAINS, default)
    return Zone(
        start,
        terrain,
        ground=fields.choice("ground", _GROUNDS, TERRAINS[terrain].ground),
        sight=fields.get("sight", values.sight, TERRAINS[terrain].sight),
        mapped=fields.flag("mapped"),
        map=map_in(fields, places),
        known=fields.flag("known"),
    )


def read_zones(node: Node, terrain: TerrainName, places: Places) -> tuple[Zone, ...]:
    zones: dict[int, tuple[Zone, int]] = {}
    items = node.items()
    if len(items) > MOST_ZONES:
        raise items[MOST_ZONES].error(f"a scenario can have at most {MOST_ZONES:,} zones.")
    for item in items:
        fields = Fields(item, "a zone", ZONE_KEYS, "from: 40")
        start = fields.require("from").read("from", places.read)
        if start in zones:
            raise item.error(
                f'two zones have "from: {places.write(start)}"; the first is on line {zones[start][1]}.'
            )
        zones[start] = read_land(fields, terrain, places, start), item.line
    return tuple(zones[start][0] for start in sorted(zones))


def read_obstacles(node: Node, rules: Keys) -> tuple[Obstacle, ...]:
    items = node.items()
    if len(items) > MOST_OBSTACLES:
        raise items[MOST_OBSTACLES].error(f"a scenario can place at most {MOST_OBSTACLES:,} obstacles.")
    obstacles: dict[int, Obstacle] = {}
    for item in items:
        if item is node and isinstance(item.content, str) and "," in item.content:
            # Without this, "12,140" would be one obstacle, a very long way off.
            raise item.error("obstacles: put a list of places in brackets, as in [12, 20].")
        obstacle = read_obstacle(item, rules)
        if obstacle.at not in obstacles or obstacle != Obstacle(obstacle.at):  # of two, the later stands
            obstacles[obstacle.at] = obstacle
    return tuple(obstacles[at] for at in sorted(obstacles))


def read_goal(node: Node, places: Places) -> Goal:
    if isinstance(node.content, str):
        return Goal(node.read("goal", places.read))
    fields = Fields(node, "the goal", PLACE_KEYS, "at: 40")
    at = fields.require("at").read("at", places.read)
    return Goal(at, fields.text("name", values.name) or Goal.by_default().name, fields.flag("known"))


def write_land(zone: Zone, default: TerrainName) -> dict[str, Any]:
    terrain = {} if zone.terrain == default else {"terrain": zone.terrain}
    map = {"map": write_map(zone.map)} if zone.map else {}
    return terrain | changed(zone, Zone.of(zone.terrain), "ground", "sight", "mapped") | map


def write_zone(zone: Zone, default: TerrainName, places: Places) -> Inline:
    start = Bare(places.write(zone.start))
    return Inline({"from": start, **write_land(zone, default), **changed(zone, PLAINS, "known")})


def write_place(place: Goal, places: Places) -> Bare | Inline:
    at, more = Bare(places.write(place.at)), changed(place, Goal(place.at), "name", "known")
    return Inline(at=at, **more) if more else at
