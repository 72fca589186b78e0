"""One game: what a sheet's numbers mean in it, and how it rolls a check."""

import re
from typing import Literal, NamedTuple

from chasemat.core.checks import SAVES, Approach
from chasemat.core.dice import D20, Method, Modifier
from chasemat.core.frozen import Frozen
from chasemat.core.reading.saves import USUAL_DC
from chasemat.core.scenario import Sheet
from chasemat.core.skills import ABILITIES, ABILITY_OF, Chance, ability_on, skill_on, trained_in

Stock = Literal["figures", "obstacles", "deeds", "conditions"]  # the ready-made things in a game's file

_ABILITY_OF_SAVE = {"body": "constitution", "speed": "dexterity"}
# For each save, those that serve in a game that lacks it, the nearest first.
_STAND_INS = {
    "strength": ("paralysis", "body"),
    "intelligence": ("spells", "wisdom"),
    "wisdom": ("spells",),
    "charisma": ("spells", "wisdom"),
    "wands": ("speed",),
    "paralysis": ("body",),
    "spells": ("wisdom",),
}
# What a sheet lacks of the five old-school saves is as far from Body or Speed as a first-level fighter's is.
_BESIDE = {"wands": ("body", 1), "paralysis": ("body", 2), "spells": ("speed", 1)}
_EVEN_DC = 11  # half of the faces of a d20 meet it
_USUAL_SCORE = 10


class Terms(NamedTuple):
    """One way of a check, as one sheet rolls it."""

    label: str
    dc: int | None
    modifiers: tuple[Modifier, ...]
    method: Method


class Game(Frozen, forbid_unknown_fields=True, kw_only=True):
    """The fields from `title` on are the keys of its file in assets/games."""

    name: str  # its file's, with spaces for underscores
    file: str
    stocks: tuple[Stock, ...]  # those that its own file lists
    base: "Game | None" = None  # the game that it is `like`
    # False for a scenario that names no game. Its checks are then rolled and worded as they are written.
    named: bool = True
    lender: "Game | None" = None  # whose stock such a scenario gets, if not this game's

    title: str  # on the start screen
    blurb: str
    place: int  # in the list of games
    like: str | None = None  # the game from which it takes every key and list that its file leaves out
    rules: tuple[str, ...] = ()  # the rule sets that suit it, besides those that are made for it
    # How its books print a rate: feet a turn, feet a round, a d20 speed, or words such as "double near".
    rate: Literal["turn", "round", "speed", "near"]
    save_names: tuple[str, ...]  # in the order that its books print them. Without any, abilities serve
    save_tables: dict[str, dict[int, tuple[int, ...]]] = {}  # by class, and then from each level up
    save_dc: int | None = None  # the usual one, where saves are bonuses. Without it they are numbers to roll
    skills: Method = D20
    abilities: Method = D20
    saves: Method = D20
    has_skills: bool = True  # if not, a check goes by the skill's ability
    skill_words: dict[str, str] = {}  # its own word for each skill of another game
    skill_abilities: dict[str, str] = {}  # for the untrained, where that is not the usual one
    modifiers: dict[int, int] = {}  # of an ability, from each score up
    adds: dict[str, str] = {}  # the ability whose modifier is added to each of these chances in 6
    labels: dict[str, str] = {}  # its own words for keys in a form. An empty one marks a key that it lacks
    skills_hint: str = ""  # in the figure form
    check_hint: str = "Athletics 13 or Acrobatics 15"  # an example, in a form that takes a check
    doubles_dice: bool = False  # a natural 20 to hit rolls twice the dice of damage
    shows_abilities: bool = False  # a figure is summed up by its abilities, and not by its saves

    def __hash__(self) -> int:
        return hash(self.name)

    def is_a(self, name: str) -> bool:
        """Whether it is that game, or takes after it."""
        return name == self.name or (self.base is not None and self.base.is_a(name))

    def stocked_by(self, kind: Stock) -> "Game":
        """The game whose file lists its things of this kind."""
        if self.lender:
            return self.lender.stocked_by(kind)
        return self if kind in self.stocks or not self.base else self.base.stocked_by(kind)

    @property
    def saves_are_bonuses(self) -> bool:
        return self.save_dc is not None

    @property
    def rolls_under(self) -> bool:
        """Whether its sheets have chances and scores, where others have bonuses."""
        return self.skills.under

    @property
    def offers_advantage(self) -> bool:
        """A scenario that names no game may be fifth edition's, unless all of it is old-school."""
        return self.saves.edges or not (self.named or (self.rolls_under and not self.lender))

    @property
    def d20(self) -> Method:
        """For a roll that a rule set has as a d20 in every game."""
        return D20 if self.saves.edges or not self.named else Method(edges=False)

    # Saves

    def save_words(self, save: int, bare: bool = False) -> str:
        """Such as "+3", "14+" or "45 or less". With `bare`, a number to roll stands alone."""
        if self.saves_are_bonuses:
            return f"{save:+}"
        return str(save) if bare else self.saves.words(save) if self.saves.under else f"{save}+"

    def save_on(self, sheet: Sheet, name: str) -> int:
        """The sheet's bonus or number for a save, by a name that `SAVES` gives."""
        if self.named and not self.save_names:
            return ability_on(sheet, _ABILITY_OF_SAVE.get(name, name))
        own: int | None = getattr(sheet, f"{'will' if name == 'wisdom' else name}_save", None)
        if own is not None:
            return own
        if name in _BESIDE:
            beside, further = _BESIDE[name]
            return self.save_on(sheet, beside) + (0 if self.saves.under else further)
        return ability_on(sheet, name)

    def numbers(self, sheet: Sheet) -> list[str]:
        """A sheet's saves and any scores, in words."""
        if not (self.named and self.save_tables):
            saves = ("Body save", self.save_on(sheet, "body")), ("Speed save", self.save_on(sheet, "speed"))
            return [f"{self.worded(name)} {self.save_words(save)}" for name, save in saves]
        five = (f"{name[0].upper()}{self.save_on(sheet, SAVES[name])}" for name in self.save_names)
        scores = (
            f"{name[:3].capitalize()} {sheet.chances[name].words}"
            for name in ABILITIES
            if name in sheet.chances
        )
        return [f"saves {' '.join(five)}", *scores]

    def worded(self, text: str) -> str:
        """A sentence, with this game's own words for the Body and Speed saves, and for its checks."""

        def own(found: re.Match[str]) -> str:
            way = self.in_own_terms(Approach("save", found[1].lower()))
            if way.kind == "skill":
                return f"{way.words} check"
            return way.words.replace("Save", "save") if found.start() else way.words

        text = text.replace("on d20s", "on checks") if self.skills.sides != 20 else text
        return re.sub(r"(Body|Speed) save", own, text)

    def _own_save(self, name: str) -> str:
        """Its own word for this save, or for the one that serves for it."""
        name = SAVES[name]
        words = {SAVES[word]: word for word in self.save_names or ABILITIES}
        return next((words[each] for each in (name, *_STAND_INS.get(name, ())) if each in words), name)

    # Abilities

    def score_on(self, sheet: Sheet, ability: str) -> int:
        """A sheet that has only the modifier gets the most ordinary score that gives it."""
        if given := sheet.chances.get(ability):
            return given.number
        modifier = ability_on(sheet, ability)
        scores = [score for score in range(3, 19) if self.modifier_of(score) == modifier]
        nearest = min(scores, key=lambda score: abs(score - _USUAL_SCORE), default=None)
        return nearest or (18 if modifier > 0 else 3)

    def modifier_of(self, score: int) -> int:
        if not self.modifiers:
            return (score - _USUAL_SCORE) // 2
        return self.modifiers[max((each for each in self.modifiers if each <= score), default=3)]

    # Checks

    def in_own_terms(self, way: Approach) -> Approach:
        """The approach in this game's own words. One with a DC keeps about the same chance."""
        if not self.named or way.under:
            return way
        if way.kind == "save":
            name = self._own_save(way.name)
            kind: Literal["skill", "save"] = "save" if self.save_names else "skill"
            return way.replace(kind=kind, name=name, dc=way.dc if self.saves_are_bonuses else None)
        if not self.has_skills:
            return way.replace(name=way.ability or ABILITY_OF.get(way.name, way.name), ability=None)
        way = way.replace(name=self.skill_words.get(way.name, way.name))
        method = self.abilities if way.name in ABILITIES else self.skills
        if not method.under:
            return way
        if way.name in ABILITIES:
            return Approach("skill", way.name, None, None, method.sides, _EVEN_DC - (way.dc or _EVEN_DC))
        usual = method.scaled(21 - (way.dc or USUAL_DC))
        return Approach("skill", way.name, min(method.sides, max(1, usual)), None, method.sides)

    def terms(self, sheet: Sheet, way: Approach, save_dc: int | None, has_saves: bool) -> Terms:
        own = self.in_own_terms(way)
        if own.under:
            return self._under(sheet, own, way.name)
        if way.kind == "save":
            return self._save(sheet, way, own.words, save_dc, has_saves)
        word, value = skill_on(sheet, way.name, way.ability or self._untrained(sheet, way.name))
        word = self.in_own_terms(Approach("skill", word)).name
        method = (self.abilities if way.name in ABILITIES else self.skills) if self.named else D20
        return Terms(word.capitalize(), way.dc, (Modifier(word.capitalize(), value),), method)

    def skill_text(self, sheet: Sheet, name: str) -> tuple[str, str]:
        """Its word for a skill and what the sheet rolls for it, such as "+5", "3-in-6" or "87%"."""
        own = self.in_own_terms(Approach("skill", name))
        if not own.under:
            return own.name, f"{skill_on(sheet, name).bonus:+}"
        _, number, _, method = self._under(sheet, own, name)
        return own.name, Chance(number or 0, method.sides).words

    def skill_texts(self, sheet: Sheet) -> dict[str, str]:
        """Of every skill on the sheet. A chance is given as it was typed."""
        texts = {}
        for name in sheet.skills if self.has_skills or not self.named else ():
            word, text = self.skill_text(sheet, name)
            given = sheet.chances.get(name) if self.rolls_under else None
            texts[name if given or word in sheet.skills else word] = given.words if given else text
        return texts

    def _untrained(self, sheet: Sheet, skill: str) -> str | None:
        """The ability that this game has for a skill that the sheet lacks. "Sailing lore" goes by "lore"."""
        return None if trained_in(sheet, skill) else self.skill_abilities.get(skill.rpartition(" ")[2])

    def _save(self, sheet: Sheet, way: Approach, label: str, save_dc: int | None, has_saves: bool) -> Terms:
        """A save that is a number to roll goes by the sheet's own, whatever DC is written."""
        name, method = way.name, self.saves if self.named else D20
        if self.named or (name in _BESIDE and self.saves_are_bonuses):
            name = SAVES[self._own_save(name)]
        ruled = (Modifier("ruling", way.bonus),) if way.bonus else ()
        if name in _ABILITY_OF_SAVE and not (has_saves or self.saves_are_bonuses or self.named):
            value = ability_on(sheet, _ABILITY_OF_SAVE[name])
        else:
            value = self.save_on(sheet, name)
            if not self.saves_are_bonuses and name not in ABILITIES:
                return Terms(label, value, ruled, method)
        dc = next(each for each in (way.dc, save_dc, USUAL_DC) if each is not None)
        return Terms(label, dc, (Modifier("Save bonus", value), *ruled), method)

    def _under(self, sheet: Sheet, way: Approach, written: str) -> Terms:
        """The sheet's own chance replaces the written one. On another die it must be better to do so."""
        ruled = (Modifier("ruling", way.bonus),) if way.bonus else ()
        method = Method(way.under, under=True, edges=False)
        if way.dc is None:
            return Terms(way.name.capitalize(), self.score_on(sheet, way.name), ruled, method)
        word = trained_in(sheet, way.name) or trained_in(sheet, written)
        chance = Chance(way.dc, way.under)
        if given := sheet.chances.get(word or ""):
            if given.sides == chance.sides or given.number * chance.sides > chance.number * given.sides:
                chance = given
        elif word:
            chance = chance._replace(number=chance.number + method.scaled(sheet.skills[word]))
        elif way.name in self.adds and way.under == 6:
            modifier = self.modifier_of(self.score_on(sheet, self.adds[way.name]))
            chance = chance._replace(number=chance.number + modifier)
        number = chance.number if chance is given else min(chance.sides, max(1, chance.number))
        return Terms(way.name.capitalize(), number, ruled, method.replace(sides=chance.sides))
