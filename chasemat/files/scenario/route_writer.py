"""Writing what lies along the route: the land, its zones, obstacles and the goal."""

from typing import Any

from chasemat.core.scenario import PLAINS, Goal, Zone
from chasemat.core.terrain import TerrainName
from chasemat.files.scenario.map_key import write_map
from chasemat.files.yaml.style import Bare, Inline, changed
from chasemat.rules.keys import Places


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
