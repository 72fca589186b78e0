"""The bundled figures that a new chase can be filled from."""

from functools import cache

from chasemat.core.reading.words import folded
from chasemat.core.scenario import Sheet
from chasemat.files.disk import bundled
from chasemat.files.scenario.figure_keys import figure_keys
from chasemat.files.scenario.figure_reader import read_sheet
from chasemat.files.scenario.keyed import Options, names, spellings
from chasemat.files.yaml.nodes import Fields, Node, Source
from chasemat.files.yaml.reader import read_yaml
from chasemat.rules.keys import Edition

# Each holds the keys whose numbers are that game's own.
_GAMES: dict[Edition, str] = {"old-school": "old_school", "d20": "d20", "fifth edition": "fifth"}
_ANY_DC = 15  # only says that the saves are bonuses


def ready_made(d20: bool) -> tuple[Sheet, ...]:
    return ready_made_in("d20" if d20 else "old-school")


def ready_made_for(game: Options) -> tuple[Sheet, ...]:
    if game.keys.made_for == "fifth edition":
        return ready_made_in("fifth edition")
    return ready_made(game.in_speed)


@cache
def ready_made_in(edition: Edition) -> tuple[Sheet, ...]:
    """Pursuers on Auto, with that game's numbers."""
    game = Options(save_dc=None if edition == "old-school" else _ANY_DC, players="fleeing")
    keys = figure_keys(game)
    known = [*names(keys), *_GAMES.values()]
    sheets = []
    for item in read_yaml(Source(bundled.READY_MADE)).items():
        assert isinstance(item.content, dict)
        numbers, common = item.content[folded(_GAMES[edition])].value.content, item.content
        assert isinstance(numbers, dict)
        if edition == "fifth edition":  # it shares no skill with the others
            common = {key: common[key] for key in ("name", "icon")}
        figure = Node(item.source, item.line, common | numbers)
        fields = Fields(figure, "a ready-made figure", known, "name: Wolf", spellings(keys))
        sheets.append(read_sheet(fields, keys, game, "pursuing"))
    return tuple(sheets)
