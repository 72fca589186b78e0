"""What a scenario lays along its route."""

from chasemat.core.errors import ChaseError
from chasemat.core.scenario import MOST_OBSTACLES, MOST_ZONES, Map, Obstacle, Scenario, Zone
from chasemat.core.terrain import TerrainName
from chasemat.rules import rules_of


def with_obstacle(scenario: Scenario, old: Obstacle | None, new: Obstacle | None) -> Scenario:
    """One is added, changed or removed."""
    obstacles = [each for each in scenario.obstacles if each != old]
    if new and any(each.at == new.at for each in obstacles):
        raise ChaseError(f"There is an obstacle at {rules_of(scenario).KEYS.places.words(new.at)} already.")
    obstacles += [new] if new else []
    if len(obstacles) > MOST_OBSTACLES:
        raise ChaseError(f"A scenario can place at most {MOST_OBSTACLES:,} obstacles.")
    return scenario.replace(obstacles=tuple(sorted(obstacles, key=lambda each: each.at)))


def with_zone(scenario: Scenario, old: Zone | None, new: Zone | None) -> Scenario:
    zones = [each for each in scenario.zones if each != old]
    if new and any(each.start == new.start for each in zones):
        raise ChaseError(f"A zone begins at {rules_of(scenario).KEYS.places.words(new.start)} already.")
    zones += [new] if new else []
    if len(zones) > MOST_ZONES:
        raise ChaseError(f"A scenario can have at most {MOST_ZONES:,} zones.")
    return scenario.replace(zones=tuple(sorted(zones, key=lambda each: each.start)))


def zone_at(scenario: Scenario, at: int) -> Zone | None:
    """None where the scenario's own land lies."""
    return next((zone for zone in reversed(scenario.zones) if zone.start <= at), None)


def on_terrain(scenario: Scenario, terrain: TerrainName) -> Scenario:
    land = scenario.land
    if terrain == land.terrain:
        return scenario
    return scenario.replace(land=Zone.of(terrain, mapped=land.mapped).replace(map=land.map))


def with_map(scenario: Scenario, zone: Zone | None, map: Map | None) -> Scenario:
    if zone:
        return with_zone(scenario, zone, zone.replace(map=map))
    return scenario.replace(land=scenario.land.replace(map=map))
