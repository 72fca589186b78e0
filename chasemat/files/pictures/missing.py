"""Stand-ins for pictures that cannot be opened, so that the editor can keep, replace or remove them.

A stand-in is a small JPEG of a crossed frame, with the path of the real picture in its comment. It goes
wherever a picture does, and a scenario that is written names that path again.
"""

import base64
import io
import json
from pathlib import Path
from typing import NamedTuple

from chasemat.core.scenario import Scenario, Zone

KEPT = "A crossed frame stands in for it, and Save keeps its name."
_MARK = b"chasemat stands in for "
_SIDE = 256  # pixels


class Missing(NamedTuple):
    path: Path
    scaled_by_file: bool = False  # it is a map, and its scenario gives no "across"

    def stand_in(self) -> str:
        """In base64."""
        from PIL import Image, ImageDraw  # slow to import, and seldom needed

        picture, end = Image.new("RGB", (_SIDE, _SIDE), (70, 74, 86)), _SIDE - 1
        corners = [(0, 0), (end, end), (end, 0), (0, end), (0, 0), (end, 0), (end, end), (0, end)]
        ImageDraw.Draw(picture).line(corners, (130, 134, 146), 4)
        comment = _MARK + json.dumps([str(self.path.absolute()), self.scaled_by_file]).encode()
        picture.save(file := io.BytesIO(), "JPEG", comment=comment)
        return base64.b64encode(file.getvalue()).decode("ascii")

    def name_in(self, folder: Path) -> str:
        """The path as a scenario in this folder gives it."""
        folder = folder.absolute()
        return (self.path.relative_to(folder) if self.path.is_relative_to(folder) else self.path).as_posix()


def missing(picture: str | None) -> Missing | None:
    """What this picture stands in for, if it is a stand-in."""
    if not picture or _MARK not in base64.b64decode(picture[:200]):
        return None
    from PIL import Image

    comment = Image.open(io.BytesIO(base64.b64decode(picture))).info["comment"]
    path, scaled_by_file = json.loads(comment.removeprefix(_MARK))
    return Missing(Path(path), scaled_by_file)


def without_stand_ins(scenario: Scenario) -> Scenario:
    """The scenario as it is played: terrain replaces a missing map, and a token a missing portrait."""

    def bare(zone: Zone) -> Zone:
        return zone.replace(map=None) if zone.map and missing(zone.map.picture) else zone

    figures = tuple(s.replace(portrait=None) if missing(s.portrait) else s for s in scenario.figures)
    return scenario.replace(land=bare(scenario.land), zones=tuple(map(bare, scenario.zones)), figures=figures)
