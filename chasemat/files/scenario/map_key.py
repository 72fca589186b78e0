"""The `map` of a scenario or a zone, and the `path` of a map or a way, read and written."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import partial

from chasemat.core.errors import ChaseError
from chasemat.core.maps import MOST_POINTS, Dot
from chasemat.core.reading import values
from chasemat.core.reading.words import quoted
from chasemat.core.scenario import TURNS, Map
from chasemat.files.pictures.maps import feet_typed, read_map
from chasemat.files.pictures.missing import KEPT, Missing, missing
from chasemat.files.pictures.opening import Stopped
from chasemat.files.yaml.nodes import Fields, Node
from chasemat.files.yaml.style import Bare, Beside, Inline, changed
from chasemat.rules.keys import Places

MAP_KEYS = ("image", "across", "turn", "band", "fog", "path", "length")
MOST_MAPS = 20  # different ones, in a scenario
_WITHOUT = "The terrain is drawn in place of the map."
_WAYS = {"right": 90, "left": 270, "none": 0, "no": 0}


def map_in(land: Fields, places: Places) -> Map | None:
    """A file that cannot be used is only a warning: the chase is then run on its terrain."""
    node = land.node("map", "none", "no")
    if node is None:
        return None
    if node.is_one_of("yes", "true"):
        raise node.error('map takes the name of a picture. For ground that is known, write "mapped: yes".')
    if isinstance(node.content, str):
        return _picture(node, scaled_by_file=True)
    fields = Fields(node, "a map", MAP_KEYS, "image: docks.jpg")
    path = fields.node("path", "none")
    if path:
        for key in "turn", "band":
            fields.warn_unused(key, "on a map that has a path, which is shown as it is")
    else:
        fields.warn_unused("length", "on a map with no path")
    how = Map(
        "",
        fields.get("across", feet_typed, None),
        fields.get("turn", _turn, Map.by_default().turn),
        fields.get(
            "band", lambda text: values.whole_number(text.rstrip("% "), 0, 100), Map.by_default().band
        ),
        fields.get("fog", values.yes_no, Map.by_default().fog),
        read_path(path) if path else (),
        fields.get("length", partial(feet_long, places=places), None),
    )
    if not (image := fields.node("image")):
        node.warn(f'this map has no "image". {_WITHOUT}')
        return None
    found = _picture(image, scaled_by_file=not fields.node("across"))
    if not found:
        return None
    across = (how if fields.node("across") else found).across
    if path and not (across or how.length or missing(found.picture)):
        raise path.error(
            'this map has no scale, so its path needs a length, such as "length: 600 ft". '
            'Or give the map\'s width, such as "across: 200 ft".'
        )
    return how.replace(picture=found.picture, across=across)


def feet_long(text: str, places: Places) -> int:
    """The length of a path, which is written as a place on the route is."""
    if not (steps := places.read(text)):
        raise ChaseError(f"a path must be at least {places.feet(1)} long.")
    return steps * places.true_feet


def read_path(node: Node) -> tuple[Dot, ...]:
    points = node.items()
    if len(points) > MOST_POINTS:
        raise node.error(f"a path can have at most {MOST_POINTS} points, and this has {len(points):,}.")
    path = tuple(map(_point, points))
    if len(set(path)) < 2:
        raise node.error("a path needs at least two different points, as in [[5, 92], [48, 90]].")
    return path


def _point(node: Node) -> Dot:
    try:
        across, down = (float(each.text("path").rstrip("% ")) for each in node.items())
    except ValueError:
        raise node.error(
            "each point of a path is two numbers in brackets, as in [[5, 92], [48, 90]]."
        ) from None
    if not (0 <= across <= 100 and 0 <= down <= 100):
        raise node.error(
            f"the point [{across:g}, {down:g}] of this path is off the picture. "
            "Its numbers are per cent from the left and from the top, from 0 to 100."
        )
    return across, down


def write_path(path: Sequence[Dot]) -> tuple[tuple[Bare, ...], ...]:
    return tuple(tuple(Bare(f"{Decimal(str(each)).normalize():f}") for each in point) for point in path)


def write_map(map: Map) -> Inline:
    across = f"{Decimal(str(map.across)).normalize():f} ft" if map.across else "fill"
    absent = missing(map.picture)
    scale = {} if absent and absent.scaled_by_file and not map.across else {"across": across}
    keys = Inline(image=Beside("map", map.picture), **scale, **changed(map, Map(""), "turn", "band", "fog"))
    if map.length:
        keys["length"] = f"{map.length} ft"
    if map.path:
        keys["path"] = write_path(map.path)
    return keys


def _picture(node: Node, scaled_by_file: bool) -> Map | None:
    path, read = node.path("map"), node.source.maps
    if path not in read:
        if len(read) == MOST_MAPS:
            raise node.error(f"a scenario can have at most {MOST_MAPS} different maps.")
        try:
            read[path] = read_map(path, node.source.progress)
        except Stopped:
            raise
        except ChaseError as problem:
            read[path] = None
            node.warn(f"{problem}{node.advice_if_cut} {KEPT if node.source.to_edit else _WITHOUT}")
    if node.source.to_edit and not read[path]:
        return Map(Missing(path, scaled_by_file).stand_in())
    return read[path]


def _turn(text: str) -> int:
    typed = text.strip().lower().replace("−", "-")
    number = re.fullmatch(r"([+-]?[0-9]{1,3})\s*(°|deg|degrees)?", typed)
    degrees = int(number[1]) % 360 if number else _WAYS.get(typed)
    if degrees not in TURNS or degrees is None:
        raise ChaseError(f"{quoted(text)} is not a quarter turn. Give 90, 180 or 270 degrees clockwise.")
    return degrees
