"""The bundled figures that a new chase can be filled from."""

from functools import cache

from chasemat.core.reading.words import folded
from chasemat.core.scenario import Sheet
from chasemat.files import bundled
from chasemat.files.figure_keys import figure_keys
from chasemat.files.figure_reader import read_sheet
from chasemat.files.keyed import Game, names
from chasemat.files.nodes import Fields, Node, Source
from chasemat.files.yaml_file import read_yaml

_GAMES = {False: "old_school", True: "d20"}  # each holds the keys whose numbers are that game's own
_ANY_DC = 15  # only says that the saves are bonuses


@cache
def ready_made(d20: bool) -> tuple[Sheet, ...]:
    """Pursuers on Auto, with a d20 game's speed and saves or an old-school game's."""
    game = Game(save_dc=_ANY_DC if d20 else None, players="fleeing")
    keys = figure_keys(game)
    known = [*names(keys), *_GAMES.values()]
    sheets = []
    for item in read_yaml(Source(bundled.READY_MADE)).items():
        assert isinstance(item.content, dict)
        numbers = item.content[folded(_GAMES[d20])].value.content
        assert isinstance(numbers, dict)
        figure = Node(item.source, item.line, item.content | numbers)
        sheets.append(
            read_sheet(Fields(figure, "a ready-made figure", known, "name: Wolf"), keys, game, "pursuing")
        )
    return tuple(sheets)
