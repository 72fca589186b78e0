"""The `map` of a scenario or a zone, read and written."""

import re
from decimal import Decimal

from chasemat.core.errors import ChaseError
from chasemat.core.reading import values
from chasemat.core.reading.words import quoted
from chasemat.core.scenario import TURNS, Map
from chasemat.files.pictures.maps import feet_typed, read_map
from chasemat.files.pictures.missing import KEPT, Missing, missing
from chasemat.files.pictures.opening import Stopped
from chasemat.files.yaml.nodes import Fields, Node
from chasemat.files.yaml.style import Beside, Inline, changed

MAP_KEYS = ("image", "across", "turn", "band", "fog")
MOST_MAPS = 20  # different ones, in a scenario
_WITHOUT = "The terrain is drawn in place of the map."
_WAYS = {"right": 90, "left": 270, "none": 0, "no": 0}


def map_in(land: Fields) -> Map | None:
    """A file that cannot be used is only a warning: the chase is then run on its terrain."""
    node = land.node("map", "none", "no")
    if node is None:
        return None
    if node.is_one_of("yes", "true"):
        raise node.error('map takes the name of a picture. For ground that is known, write "mapped: yes".')
    if isinstance(node.content, str):
        return _picture(node, scaled_by_file=True)
    fields = Fields(node, "a map", MAP_KEYS, "image: docks.jpg")
    how = Map(
        "",
        fields.get("across", feet_typed, None),
        fields.get("turn", _turn, Map.by_default().turn),
        fields.get(
            "band", lambda text: values.whole_number(text.rstrip("% "), 0, 100), Map.by_default().band
        ),
        fields.get("fog", values.yes_no, Map.by_default().fog),
    )
    if not (image := fields.node("image")):
        node.warn(f'this map has no "image". {_WITHOUT}')
        return None
    found = _picture(image, scaled_by_file=not fields.node("across"))
    return found and how.replace(
        picture=found.picture, across=(how if fields.node("across") else found).across
    )


def write_map(map: Map) -> Inline:
    across = f"{Decimal(str(map.across)).normalize():f} ft" if map.across else "fill"
    absent = missing(map.picture)
    scale = {} if absent and absent.scaled_by_file and not map.across else {"across": across}
    return Inline(image=Beside("map", map.picture), **scale, **changed(map, Map(""), "turn", "band", "fog"))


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
