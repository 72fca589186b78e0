"""The games that a table can play. Each says what a sheet's numbers mean, and how its checks are rolled."""

from functools import cache
from typing import NamedTuple

import msgspec

from chasemat.core.assets import ASSETS
from chasemat.core.checks import Approach
from chasemat.core.dice import D20, Method, Modifier
from chasemat.core.frozen import Frozen
from chasemat.core.reading.saves import USUAL_DC
from chasemat.core.scenario import Sheet
from chasemat.core.skills import ability_on, skill_on

_ABILITY_OF_SAVE = {"body": "constitution", "speed": "dexterity"}


class Terms(NamedTuple):
    """One way of a check, as one sheet rolls it."""

    label: str
    dc: int | None
    modifiers: tuple[Modifier, ...]
    method: Method


class Game(Frozen, forbid_unknown_fields=True):
    """The fields after `name` are the keys of its file in assets/games."""

    name: str
    title: str  # on the start screen's button
    blurb: str  # that button's tip
    place: int  # among those buttons
    figures: str  # which set of numbers it takes from assets/figures.yaml
    save_dc: int | None = None  # the usual one, where saves are bonuses. Without it they are numbers to roll
    skills: Method = D20
    saves: Method = D20
    shows_abilities: bool = False  # a figure is summed up by its abilities, and not by its saves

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
    found = [
        msgspec.convert({"name": path.stem, **msgspec.yaml.decode(path.read_bytes())}, Game)
        for path in (ASSETS / "games").glob("*.yaml")
    ]
    return {game.name: game for game in sorted(found, key=lambda game: game.place)}


def game_for(named: str | None, save_dc: int | None, made_for: str) -> Game:
    """A scenario's game, from its keys `game` and `save_dc` and the game that its rules are made for."""
    with_bonuses = made_for if games()[made_for].saves_are_bonuses else "d20"
    return games()[named or ("old-school" if save_dc is None else with_bonuses)]
