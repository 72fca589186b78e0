"""The lists of ready-made figures, obstacles, deeds and conditions in a game's file."""

from functools import cache
from pathlib import Path

from chasemat.files.yaml.nodes import Node, Source
from chasemat.files.yaml.reader import read_yaml
from chasemat.games import Game, Stock


def stock(game: Game, kind: Stock) -> list[Node]:
    """The game's things of one kind, to be read as those of a scenario are."""
    keys = _read(game.stocked_by(kind).file).content
    assert isinstance(keys, dict)
    return list(keys[kind].value.items()) if kind in keys else []


@cache
def _read(file: str) -> Node:
    return read_yaml(Source(Path(file)))
