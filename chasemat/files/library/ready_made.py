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
from chasemat.games import Game, games

_NUMBERS = ("old_school", "d20", "fifth")  # each holds the keys whose numbers are one game's own


def ready_made_for(options: Options) -> tuple[Sheet, ...]:
    """Rules that count speed in feet take their own game's figures in place of old-school ones."""
    fits = options.game.saves_are_bonuses or not options.in_speed
    return ready_made_in(options.game if fits else games()[options.keys.made_for])


@cache
def ready_made_in(game: Game) -> tuple[Sheet, ...]:
    """Pursuers on Auto, with that game's numbers."""
    options = Options(save_dc=game.save_dc, players="fleeing")
    keys = figure_keys(options)
    known = [*names(keys), *_NUMBERS]
    sheets = []
    for item in read_yaml(Source(bundled.READY_MADE)).items():
        assert isinstance(item.content, dict)
        numbers, common = item.content[folded(game.figures)].value.content, item.content
        assert isinstance(numbers, dict)
        if game.figures == "fifth":  # it shares no skill with the others
            common = {key: common[key] for key in ("name", "icon")}
        figure = Node(item.source, item.line, common | numbers)
        fields = Fields(figure, "a ready-made figure", known, "name: Wolf", spellings(keys))
        sheets.append(read_sheet(fields, keys, options, "pursuing"))
    return tuple(sheets)
