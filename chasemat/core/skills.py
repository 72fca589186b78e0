"""The six abilities, the skills that stand in for one another, and what a sheet rolls for each."""

import difflib
from typing import TYPE_CHECKING, NamedTuple

from chasemat.core.reading.words import quoted

if TYPE_CHECKING:
    from chasemat.core.scenario import Sheet

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
SHORT_ABILITIES = {ability[:3]: ability for ability in ABILITIES}

# Each fifth-edition skill serves for its older kin, and they for it. They do not serve for each other.
_OLDER_KIN = {
    "athletics": ("climb", "jump", "swim"),
    "acrobatics": ("balance", "tumble"),
    "stealth": ("hide", "sneak"),
    "perception": ("notice", "spot"),
    "survival": ("track", "tracking"),
    "animal handling": ("ride",),
    "deception": ("bluff",),
}
NEWER_WORD = {older: newer for newer, kin in _OLDER_KIN.items() for older in kin}
_NEWER_KIN = {older: (newer,) for older, newer in NEWER_WORD.items()}
_SAME_SKILL = {
    word: other
    for pair in (("hide", "sneak"), ("notice", "spot"), ("track", "tracking"))
    for word, other in (pair, pair[::-1])
}
_SKILLS_OF = {
    "strength": "athletics, climb, jump, swim",
    "dexterity": "acrobatics, balance, tumble, stealth, hide, sneak, sleight of hand, move silently, "
    "escape artist, fly, open lock, use rope, thievery",
    "constitution": "endurance, concentration",
    "intelligence": "arcana, history, investigation, nature, religion, search, crafting, occultism, society",
    "wisdom": "perception, notice, spot, survival, track, tracking, animal handling, ride, insight, "
    "medicine, listen, sense motive, heal",
    "charisma": "deception, bluff, intimidation, performance, persuasion, diplomacy, disguise, intimidate, "
    "handle animal, perform",
}
ABILITY_OF = {skill: ability for ability, skills in _SKILLS_OF.items() for skill in skills.split(", ")}
THIEF_SKILLS = {"hide in shadows": "hide", "climb walls": "climb", "climb sheer surfaces": "climb"}
KNOWN = (*ABILITY_OF, *ABILITIES)


class Skill(NamedTuple):
    word: str  # in lower case, as the sheet has it
    bonus: int


class Chance(NamedTuple):
    """A number to roll under: so many in 6, a percentage, or an ability's score on a d20."""

    number: int
    sides: int

    @property
    def words(self) -> str:
        if self.sides == 20:
            return str(self.number)
        return f"{self.number}%" if self.sides == 100 else f"{self.number}-in-{self.sides}"


def ability_on(sheet: "Sheet", ability: str) -> int:
    """The modifier, from its own field or from among the skills."""
    own: int = getattr(sheet, ability)
    return own or sheet.skills.get(ability, 0)


def trained_in(sheet: "Sheet", name: str) -> str | None:
    """The skill on the sheet that serves for `name`: itself, or else the best of its kin."""
    skills = sheet.skills
    if name in skills:
        return name
    if (same := _SAME_SKILL.get(name)) in skills:
        return same
    kin = [each for each in _OLDER_KIN.get(name) or _NEWER_KIN.get(name, ()) if each in skills]
    return max(kin, key=skills.__getitem__, default=None)


def skill_on(sheet: "Sheet", name: str, ability: str | None = None) -> Skill:
    """What the sheet rolls for a skill or an ability. `ability` replaces the one that goes with the skill."""
    if name in ABILITIES:
        return Skill(name, ability_on(sheet, name))
    usual = ABILITY_OF.get(name)
    if word := trained_in(sheet, name):
        swap = ability_on(sheet, ability) - ability_on(sheet, usual) if ability and usual else 0
        return Skill(word, sheet.skills[word] + swap)
    ability = ability or usual
    if ability and (bonus := ability_on(sheet, ability)):
        return Skill(ability, bonus)
    return Skill(name, 0)  # the sheet has nothing to say, so the check keeps its own word


def misspelt(name: str) -> str | None:
    """A warning for a skill on a sheet that is all but a known one."""
    if name in KNOWN:
        return None
    stem = name.removesuffix("ing")
    near = difflib.get_close_matches(stem, KNOWN, n=1, cutoff=0.75)
    if not near:
        return None
    return f'the skill {quoted(name)} does not count as "{near[0]}". Did you mean "{near[0]}"?'
