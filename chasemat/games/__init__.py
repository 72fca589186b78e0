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
    return {game.name: game for game in sorted(map(game_named, game_files()), key=lambda game: game.place)}


@cache
def game_files() -> dict[str, Path]:
    """By the game's name."""
    return {path.stem.replace("_", " "): path for path in FOLDER.glob("*.yaml")}


@cache
def game_named(name: str) -> Game:
    """It reads only the game's own file, and those of the games that it is like."""
    found = msgspec.convert(_keys(name), Game)
    return found.replace(base=game_named(found.like)) if found.like else found


@cache
def _keys(name: str) -> dict[str, Any]:
    own = _keys_in(game_files()[name])
    return (_keys(like) if (like := own.get("like")) else {}) | own | {"name": name}


def _keys_in(path: Path) -> dict[str, Any]:
    """Its stock is left to `files`, which reads it as it does a scenario."""
    keys: dict[str, Any] = msgspec.yaml.decode(path.read_bytes())
    stocks = [kind for kind in get_args(Stock) if keys.pop(kind, None) is not None]
    return keys | {"file": str(path), "stocks": stocks}


def game_for(named: str | None, save_dc: int | None, made_for: str) -> Game:
    """A scenario's game, from its keys `game` and `save_dc` and the game that its rules are made for."""
    return game_named(named) if named else _unnamed(save_dc is not None, made_for)


@cache
def _unnamed(saves_are_bonuses: bool, made_for: str) -> Game:
    """Rules that are made for a d20 game have its stock, even where saves are numbers to reach."""
    own = game_named(made_for)
    if own.saves_are_bonuses == saves_are_bonuses:
        return own.replace(named=False)
    if saves_are_bonuses:
        return game_named("d20").replace(named=False)
    return game_named("old-school").replace(named=False, lender=own)
