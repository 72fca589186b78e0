"""The bundled figures that a new chase can be filled from."""

from functools import cache

from chasemat.core.scenario import Sheet
from chasemat.files.disk import bundled
from chasemat.files.library.own_figures import OwnFigure
from chasemat.files.scenario.figure_keys import figure_keys
from chasemat.files.scenario.figure_reader import read_sheet
from chasemat.files.scenario.keyed import Options, names, spellings
from chasemat.files.scenario.stock import stock
from chasemat.files.yaml.nodes import Entry, Fields, Node, Source
from chasemat.files.yaml.reader import read_yaml
from chasemat.games import Game, games

_USUAL_NAMES = {"magic-user": "Wizard", "thief": "Rogue"}


def usual_name(name: str) -> str:
    """What most games call a ready-made figure that some call otherwise."""
    return _USUAL_NAMES.get(name.casefold(), name)


def ready_made_for(options: Options) -> tuple[Sheet, ...]:
    """Rules that count speed in feet take their own game's figures in place of old-school ones."""
    fits = options.game.saves_are_bonuses or not options.in_speed
    return ready_made_in(options.game if fits else games()[options.keys.made_for])


@cache
def ready_made_in(game: Game) -> tuple[Sheet, ...]:
    """Pursuers on Auto, with that game's numbers."""
    if game.lender:  # its saves are numbers to reach, where the lender's are bonuses
        return tuple(OwnFigure(sheet, True).under(None) for sheet in ready_made_in(game.lender))
    game = game.stocked_by("figures")
    options = Options(save_dc=game.save_dc, players="fleeing", named_game=game.name)
    keys = figure_keys(options)
    common = {
        _keys(item)["name"].value.content: _keys(item)
        for item in read_yaml(Source(bundled.READY_MADE)).items()
    }
    sheets = []
    for item in stock(game, "figures"):
        name = usual_name(str(_keys(item)["name"].value.content))
        figure = item.replace(content=common.get(name, {}) | _keys(item))
        fields = Fields(figure, "a ready-made figure", names(keys), "name: Wolf", spellings(keys))
        sheets.append(read_sheet(fields, keys, options, "pursuing"))
    return tuple(sheets)


def _keys(figure: Node) -> dict[str, Entry]:
    assert isinstance(figure.content, dict)
    return figure.content
