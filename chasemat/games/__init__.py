"""The games that a table can play, each read from a file in assets/games."""

from functools import cache
from pathlib import Path
from typing import Any, get_args

import msgspec

from chasemat.core.assets import ASSETS
from chasemat.games.game import Game as Game
from chasemat.games.game import Stock as Stock
from chasemat.games.game import Terms as Terms

FOLDER = ASSETS / "games"


@cache
def games() -> dict[str, Game]:
    """By name, in the order of the start screen."""
    files = {path.stem.replace("_", " "): _keys_in(path) for path in FOLDER.glob("*.yaml")}

    def keys(name: str) -> dict[str, Any]:
        return (keys(like) if (like := files[name].get("like")) else {}) | files[name] | {"name": name}

    @cache
    def game(name: str) -> Game:
        found = msgspec.convert(keys(name), Game)
        return found.replace(base=game(found.like)) if found.like else found

    return {name: game(name) for name in sorted(files, key=lambda name: game(name).place)}


def _keys_in(path: Path) -> dict[str, Any]:
    """Its stock is left to `files`, which reads it as it does a scenario."""
    keys: dict[str, Any] = msgspec.yaml.decode(path.read_bytes())
    stocks = [kind for kind in get_args(Stock) if keys.pop(kind, None) is not None]
    return keys | {"file": str(path), "stocks": stocks}


def game_for(named: str | None, save_dc: int | None, made_for: str) -> Game:
    """A scenario's game, from its keys `game` and `save_dc` and the game that its rules are made for."""
    return games()[named] if named else _unnamed(save_dc is not None, made_for)


@cache
def _unnamed(saves_are_bonuses: bool, made_for: str) -> Game:
    """Rules that are made for a d20 game have its stock, even where saves are numbers to reach."""
    own = games()[made_for]
    if own.saves_are_bonuses == saves_are_bonuses:
        return own.replace(named=False)
    if saves_are_bonuses:
        return games()["d20"].replace(named=False)
    return games()["old-school"].replace(named=False, lender=own)
