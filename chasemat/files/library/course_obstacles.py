"""The bundled obstacles from which a chase in points is made to order."""

from functools import cache

import msgspec

from chasemat.core.frozen import Frozen
from chasemat.core.scenario import Obstacle
from chasemat.core.terrain import TerrainName
from chasemat.files.scenario.course_checks import read_approaches
from chasemat.games import FOLDER

_FILE = FOLDER / "pathfinder_2" / "obstacles.yaml"


class _Written(Frozen, forbid_unknown_fields=True, rename={"lands": "in"}):
    name: str
    lands: tuple[str, ...]
    check: str
    text: str


class _File(Frozen, forbid_unknown_fields=True):
    lands: dict[str, tuple[TerrainName, ...]]
    obstacles: tuple[_Written, ...]


@cache
def _file() -> _File:
    return msgspec.yaml.decode(_FILE.read_bytes(), type=_File)


@cache
def course_obstacles(terrain: TerrainName) -> tuple[Obstacle, ...]:
    """Those that fit the terrain. None has a place yet."""
    file = _file()
    return tuple(
        Obstacle(0, each.name, check=read_approaches(each.check), text=each.text)
        for each in file.obstacles
        if any(terrain in file.lands[land] for land in each.lands)
    )
