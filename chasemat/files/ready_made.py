"""The bundled figures that a new chase can be filled from."""

from functools import cache

from chasemat.core.reading import values
from chasemat.core.scenario import Sheet
from chasemat.files import bundled
from chasemat.files.figure_reader import default_sheet, read_abilities, read_legs
from chasemat.files.nodes import Fields, Node, Source
from chasemat.files.yaml_file import read_yaml

_KEYS = ("name", "icon", "old_school", "d20", "skills", "strength", "initiative", "run", "stunt")
_ANY_DC = 15  # only says that the saves are bonuses


@cache
def ready_made(d20: bool) -> tuple[Sheet, ...]:
    """Pursuers on Auto, with a d20 game's speed and saves or an old-school game's."""
    return tuple(_sheet(item, d20) for item in read_yaml(Source(bundled.READY_MADE)).items())


def _sheet(node: Node, d20: bool) -> Sheet:
    fields = Fields(node, "a ready-made figure", _KEYS, "name: Wolf")
    game, pace, save_dc = ("d20", "speed", _ANY_DC) if d20 else ("old_school", "movement", None)
    legs = Fields(fields.require(game), game, (pace, "body_save", "speed_save"), f"{pace}: 30")
    plain = default_sheet(fields.require("name").read("name", values.name), "pursuing", "fleeing", save_dc)
    return read_legs(legs, read_abilities(fields, plain), save_dc)
