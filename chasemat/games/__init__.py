"""The games that a table can play. Each says what a sheet's numbers mean, and how its checks are rolled."""

from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

import msgspec

from chasemat.core.assets import ASSETS
from chasemat.core.checks import Approach
from chasemat.core.dice import D20, Method, Modifier
from chasemat.core.frozen import Frozen
from chasemat.core.reading.saves import USUAL_DC
from chasemat.core.scenario import Sheet
from chasemat.core.skills import ability_on, skill_on

Stock = Literal["figures", "obstacles", "deeds", "conditions"]  # the ready-made things in a game's file

FOLDER = ASSETS / "games"
_ABILITY_OF_SAVE = {"body": "constitution", "speed": "dexterity"}


class Terms(NamedTuple):
    """One way of a check, as one sheet rolls it."""

    label: str
    dc: int | None
    modifiers: tuple[Modifier, ...]
    method: Method


class Game(Frozen, forbid_unknown_fields=True, kw_only=True):
    """The fields after `stocks` are the keys of its file in assets/games."""

    name: str  # its file's, with spaces for underscores
    file: str
    stocks: tuple[Stock, ...]  # those that its own file lists
    title: str  # on the start screen's button
    blurb: str  # that button's tip
    place: int  # among those buttons
    like: str | None = None  # the game from which it takes every key and list that its file leaves out
    # How its books print a rate: feet a turn, feet a round, a d20 speed, or words such as "double near".
    rate: Literal["turn", "round", "speed", "near"]
    save_names: tuple[str, ...]  # in the order that its books print them
    save_tables: dict[str, dict[int, tuple[int, ...]]] = {}  # by class, and then from each level up
    save_dc: int | None = None  # the usual one, where saves are bonuses. Without it they are numbers to roll
    skills: Method = D20
    saves: Method = D20
    shows_abilities: bool = False  # a figure is summed up by its abilities, and not by its saves

    def __hash__(self) -> int:
        return hash(self.name)

    def is_a(self, name: str) -> bool:
        """Whether it is that game, or takes after it."""
        return name == self.name or (self.like is not None and games()[self.like].is_a(name))

    def stocked_by(self, kind: Stock) -> "Game":
        """The game whose file lists its things of this kind."""
        return self if kind in self.stocks or not self.like else games()[self.like].stocked_by(kind)

    def saves_as(self, calling: str, level: int) -> dict[str, int]:
        """By name, the saves of a class in `save_tables`."""
        table = self.save_tables[calling]
        return dict(zip(self.save_names, table[max(each for each in table if each <= level)], strict=True))

    @property
    def saves_are_bonuses(self) -> bool:
        return self.save_dc is not None

    def save_words(self, save: int, bare: bool = False) -> str:
        """Such as "+3", "14+" or "45 or less". With `bare`, a number to roll stands alone."""
        if self.saves_are_bonuses:
            return f"{save:+}"
        return str(save) if bare else self.saves.words(save) if self.saves.under else f"{save}+"

    def terms(self, sheet: Sheet, way: Approach, save_dc: int | None, has_saves: bool) -> Terms:
        """A roll under a number goes by the sheet's own, whatever DC is written."""
        if way.kind == "skill":
            word, value = skill_on(sheet, way.name, way.ability)
            if self.skills.under:
                return Terms(word.capitalize(), value, (), self.skills)
            return Terms(word.capitalize(), way.dc, (Modifier(word.capitalize(), value),), self.skills)
        value = ability_on(sheet, _ABILITY_OF_SAVE.get(way.name, way.name))
        own_number = self.saves.under
        if way.name in _ABILITY_OF_SAVE and (has_saves or self.saves_are_bonuses):
            value = sheet.body_save if way.name == "body" else sheet.speed_save
            own_number = own_number or not self.saves_are_bonuses
        if own_number:
            return Terms(way.words, value, (), self.saves)
        dc = next(each for each in (way.dc, save_dc, USUAL_DC) if each is not None)
        return Terms(way.words, dc, (Modifier("Save bonus", value),), self.saves)


@cache
def games() -> dict[str, Game]:
    """By name, in the order of the start screen."""
    files = {_name_of(path): _keys_in(path) for path in FOLDER.glob("*.yaml")}

    def keys(name: str) -> dict[str, Any]:
        return (keys(like) if (like := files[name].get("like")) else {}) | files[name]

    found = [msgspec.convert(keys(name), Game) for name in files]
    return {game.name: game for game in sorted(found, key=lambda game: game.place)}


def _name_of(path: Path) -> str:
    return path.stem.replace("_", " ")


def _keys_in(path: Path) -> dict[str, Any]:
    """Its stock is left to `files`, which reads it as it does a scenario."""
    keys: dict[str, Any] = msgspec.yaml.decode(path.read_bytes())
    stocks = [kind for kind in get_args(Stock) if keys.pop(kind, None) is not None]
    return keys | {"name": _name_of(path), "file": str(path), "stocks": stocks}


def game_for(named: str | None, save_dc: int | None, made_for: str) -> Game:
    """A scenario's game, from its keys `game` and `save_dc` and the game that its rules are made for."""
    with_bonuses = made_for if games()[made_for].saves_are_bonuses else "d20"
    return games()[named or ("old-school" if save_dc is None else with_bonuses)]
