"""A check as an adventure prints it: one or more ways to get past, of which a figure picks one."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from chasemat.core.errors import ChaseError
from chasemat.core.frozen import Frozen
from chasemat.core.reading.values import MOST_DC
from chasemat.core.reading.words import nearest, quoted, spaced, unknown
from chasemat.core.skills import ABILITIES, ABILITY_OF, KNOWN, SHORT_ABILITIES, THIEF_SKILLS, Chance

MOST_APPROACHES = 8
OLD_SCHOOL_SAVES = ("death", "wands", "paralysis", "breath", "spells")
_LONGEST = 400  # characters

Difficulty = Literal["very easy", "easy", "standard", "hard", "very hard"]


class Approach(Frozen):
    kind: Literal["skill", "save"]
    name: str  # a skill or an ability; for a save, one of the names that `SAVES` gives
    dc: int | None = None  # only a save can leave it to the scenario
    ability: str | None = None  # where it is not the skill's usual one
    # The sides of the die, for a roll under a number. `dc` is then the chance of a figure that has none of
    # its own, or None for an ability's score.
    under: int = 0
    bonus: int = 0  # to a roll that has no DC to change
    difficulty: Difficulty | None = None  # in place of a DC, under rules that set one by the level
    aim: str = ""  # what it is for, as in "to weave through"

    @property
    def words(self) -> str:
        """Without the DC: "Athletics", "Constitution (Athletics)" or "Speed save"."""
        name = self.name.capitalize()
        if self.kind == "save":
            return f"Save vs {self.name}" if self.name in OLD_SCHOOL_SAVES else f"{name} save"
        return f"{self.ability.capitalize()} ({name})" if self.ability else name

    @property
    def written(self) -> str:
        """Such as "Athletics 13", "Open doors 2-in-6", "Roll under Dex" or "Save vs spells at +2"."""
        ruling = f" at {self.bonus:+}" if self.bonus else ""
        if self.dc is None:
            return (f"Roll under {self.words[:3]}" if self.under else self.words) + ruling
        return f"{self.words} {Chance(self.dc, self.under).words if self.under else self.dc}{ruling}"


Check = tuple[Approach, ...]

SPEED_SAVE: Check = (Approach("save", "speed"),)

_ABILITIES = {ability: ability for ability in ABILITIES} | SHORT_ABILITIES
_ONLY_SAVES = {
    **dict.fromkeys(("body", "fortitude", "fort"), "body"),
    **dict.fromkeys(("speed", "reflex", "ref"), "speed"),
    "will": "wisdom",
}
_SAVES = (
    _ABILITIES | _ONLY_SAVES | {"dexterity": "speed", "dex": "speed", "constitution": "body", "con": "body"}
)
_AGAINST = {
    **dict.fromkeys(("death", "poison", "doom"), "body"),
    **dict.fromkeys(("breath", "blast"), "speed"),
    **dict.fromkeys(("wands", "wand", "ray", "rays"), "wands"),
    **dict.fromkeys(("paralysis", "paralyzation", "paralysation", "hold"), "paralysis"),
    **dict.fromkeys(("petrification", "petrify", "stone"), "paralysis"),
    **dict.fromkeys(("spells", "spell", "magic"), "spells"),
}
SAVES = _SAVES | _AGAINST  # by each game's word for it

_MARKS = str.maketrans("’[]", "'()")
_OR = re.compile(r"\s*(?:[,;]\s*or\b|\bor\b|[/;]|,(?!\s*(?:dc\s*)?[0-9]+\s*(?:$|[,;/]|or\b)))\s*")
_PAIRS = re.compile(rf"\b({'|'.join(_ABILITIES)}) ?\(([^()]*)\)")
_NUMBER = re.compile(
    r"(?:\b(?:vs\.?|against|at) (?:a )?)?\(?(?:(?:\bdc|\bdifficulty)[ :=]*|\b)([0-9]+)\b\+?\)?"
)
_SAVE = re.compile(r"\b(?:sav(?:e|es|ing throws?))\b")
_CHECK = re.compile(r"\b(?:(?:skill|ability) )?(?:checks?|rolls?|tests?)\b")
_LEAD_IN = re.compile(r"^(?:(?:must|makes?|succeeds?|successful|on|either|an?|group) )+")
_CHOICE = re.compile(r"\([^()]*\bchoice\)")
_TOOLS = re.compile(r"(\w+) (?:using|with) (.+)")
# Books name some of the five saves by a list, which is no choice of ways.
_ONE_SAVE = {
    "death": r"\bdeath(?: ray)? ?(?:or|/) ?poison\b|\bpoison ?(?:or|/) ?death(?: ray)?",
    "wands": r"\bmagic(?:al)? wands?\b",
    "paralysis": r"\bparaly\w+ ?(?:or|/) ?(?:petrif\w+|turn(?:ed|ing)? to stone)",
    "spells": r"\b(?:(?:spell|rod|stave|staff)s?(?:,? or |, | ?/ ?)){2}(?:spell|rod|stave|staff)s?\b",
}
_IN_SIX = re.compile(r"(?<![0-9])(?:1 ?[-–] ?)?([0-9]{1,2})[ \-–‐]*(?:in|/|on (?:an? )?1?d)[ \-–‐]*6\b")
_CHANCE = re.compile(r"\(?(?:([0-9]{1,2})-in-6|([0-9]{1,3}) ?%)(?: chance)?\)?(?: (?:to|of)\b)?")
_RULING = re.compile(
    r" ?\(?(?:(?:at|with)(?: an?)? )?(?<![0-9])(?<!-in)([+−–-]) ?([0-9]{1,2})(?: bonus| penalty)?\)?$"
)
_ROLL_UNDER = re.compile(r"(?:(?:roll )?(?:(?:a )?1?d20 )?(?:under|below)) (\w+)(?: on (?:a )?1?d20)?")
_EXAMPLE = 'as in "Athletics 13 or Acrobatics 15" or "DC 12 Dexterity saving throw"'


class _Part(Struct):
    """What is written between two "or"s."""

    name: str
    dc: int | None
    dc_first: bool
    said: Literal["skill", "save"] | None


def write_check(check: Check) -> str:
    return " or ".join(way.written for way in check)


def unknown_skills(check: Check, on_sheets: Collection[str]) -> Iterator[str]:
    """A warning for each skill in the check that everybody would roll at +0."""
    for way in check:
        if way.kind == "skill" and not (
            way.under or way.ability or way.name in KNOWN or way.name in on_sheets
        ):
            near = nearest(way.name, (*KNOWN, *on_sheets))
            advice = f' Did you mean "{near}"?' if near else ""
            yield f"no figure has the skill {quoted(way.name)}, so it rolls at +0.{advice}"


def read_check(text: str, dc: int | None = None, rolls_under: bool = False) -> Check:
    """The ways in `text`. Errors name no file or line.

    Those that have no DC written take `dc`. In a game that `rolls_under`, a known skill needs none.
    """
    if len(text) > _LONGEST:
        raise ChaseError(f"{quoted(text)} is too long. Give the check alone, {_EXAMPLE}.")
    plain = " ".join(unicodedata.normalize("NFKC", text).lower().translate(_MARKS).replace("*", "").split())
    pieces = list(_pieces(_IN_SIX.sub(r"\1-in-6", plain)))
    old_school = [_old_school(text, piece) for piece in pieces]
    rest = [piece for piece, way in zip(pieces, old_school, strict=True) if not way]
    _refuse_what_is_no_check(text, " or ".join(rest) if any(old_school) else plain)
    parts = [_part(text, piece) for piece in rest]
    if not pieces:
        raise ChaseError(f"{quoted(text)} names no skill or save. Write it {_EXAMPLE}.")
    _share(parts)
    others = (_way(part, dc, rolls_under) for part in parts)
    ways = tuple(dict.fromkeys([way or next(others) for way in old_school]))
    if len(ways) > MOST_APPROACHES:
        raise ChaseError(f"a check can have at most {MOST_APPROACHES} ways to choose from.")
    return ways


def chance_in(text: str) -> Chance | None:
    """From a text that begins with one, such as "2-in-6" or "87%"."""
    found = _CHANCE.match(_IN_SIX.sub(r"\1-in-6", text.lower().replace(":", "/")).lstrip("+ "))
    return found and (Chance(int(found[1]), 6) if found[1] else Chance(int(found[2]), 100))


def _old_school(text: str, piece: str) -> Approach | None:
    """The way, if it is a chance, a roll under an ability, or a save that is made harder or easier."""
    piece, bonus = _LEAD_IN.sub("", piece), 0
    if ruling := _RULING.search(piece):
        piece, bonus = piece[: ruling.start()], int(ruling[2]) * (1 if ruling[1] == "+" else -1)
    if under := _ROLL_UNDER.fullmatch(piece):
        if under[1] not in _ABILITIES:
            raise ChaseError(unknown("ability", under[1], _ABILITIES))
        return Approach("skill", _ABILITIES[under[1]], under=20, bonus=bonus)
    if chance := _CHANCE.search(piece):
        name = spaced(_CHECK.sub(" ", piece[: chance.start()] + " " + piece[chance.end() :])).strip(" .,:=")
        if not re.fullmatch(r"[^0-9%()&+]+", name) or re.search(r"\b(?:and|then)\b", name):
            return None
        number, sides = chance_in(chance[0]) or (0, 6)
        if not 0 < number <= sides:
            most = Chance(sides, sides).words
            raise ChaseError(f"{quoted(text)} needs a chance from {Chance(1, sides).words} to {most}.")
        return Approach(
            "skill", THIEF_SKILLS.get(name, _ABILITIES.get(name, name)), number, None, sides, bonus
        )
    if bonus and re.fullmatch(
        r"(?:save|saving throw) (?:vs|versus|against)\b[^0-9]+|(?:body|speed) save", piece
    ):
        return Approach("save", _save(_SAVE.sub("", piece).strip()), bonus=bonus)
    return None


def _refuse_what_is_no_check(text: str, plain: str) -> None:
    causes = {
        r"[0-9][ -]?in[ -]?[0-9]|%": "is a chance with no skill or on no known die. Write it as in "
        '"Open doors 2-in-6" or "Climb 87%". What only tempts a figure takes "chance: 3-in-6"',
        r"[+−–]\s*[0-9]|\s-[0-9]": f"has a bonus where a check has a DC, {_EXAMPLE}",
        r"\b[0-9]*d[0-9]": f"has dice in it. Give the skill and its number, {_EXAMPLE}",
        r"\bpassive\b": 'is passive, and every check here is rolled. Leave out "passive"',
        r"\b(?:and|then)\b(?![^()]*\))|&": 'asks for two rolls. A check is one roll, or a choice with "or"',
        r"advantage\b": "has advantage or disadvantage, which is given at the roll. Leave it out",
    }
    for pattern, cause in causes.items():
        if re.search(pattern, plain):
            raise ChaseError(f"{quoted(text)} {cause}.")
    if re.search("[()]", re.sub(r"\([^()]*\)", "", re.sub(r"\([^()]*\)", "", plain))):
        raise ChaseError(f"{quoted(text)} has a bracket that is not closed or not opened.")


def _pieces(plain: str) -> Iterator[str]:
    plain = _CHOICE.sub("", plain).strip(" .")
    for save, pattern in _ONE_SAVE.items():
        plain = re.sub(pattern, save, plain)
    # "Strength (Athletics or Acrobatics)" is two ways.
    plain = _PAIRS.sub(lambda pair: " or ".join(f"{pair[1]} ({each})" for each in _OR.split(pair[2])), plain)
    piece = ""
    for place, each in enumerate(re.split(f"({_OR.pattern})", plain)):
        if place % 2 and piece.count("(") == piece.count(")"):
            yield from filter(None, [piece])
            piece = ""
        else:
            piece += each
    yield from filter(None, [piece])


def _part(text: str, piece: str) -> _Part:
    piece = _LEAD_IN.sub("", piece)
    numbers = list(_NUMBER.finditer(piece))
    if len(numbers) > 1:
        raise ChaseError(
            f'{quoted(text)} has two numbers for one roll. Put "or" between its ways, {_EXAMPLE}.'
        )
    dc = int(numbers[0][1]) if numbers else None
    if dc is not None and dc > MOST_DC:
        raise ChaseError(f"{quoted(text)} has a DC over {MOST_DC}.")
    name = _NUMBER.sub(" ", piece)
    said: Literal["skill", "save"] | None = "save" if _SAVE.search(name) else None
    if said is None and (mention := _CHECK.search(name)):
        said, after = "skill", name[mention.end() :].strip()
        if after.startswith("to "):
            name = name[: mention.end()]  # "check to leap the gap"
    name = spaced(_CHECK.sub(" ", _SAVE.sub(" ", name))).strip(" .,:=")
    if not any(letter.isalpha() for letter in name):
        raise ChaseError(f"{quoted(text)} does not say which skill or save. Write it {_EXAMPLE}.")
    return _Part(name, dc, bool(numbers) and numbers[0].start() == 0, said)


def _share(parts: list[_Part]) -> None:
    """One DC, or one "saving throw", often stands for the whole list."""
    for before, part in pairwise(parts):
        if part.dc is None and before.dc_first:
            part.dc, part.dc_first = before.dc, True
    for after, part in pairwise(reversed(parts)):
        # "Speed save or Athletics 13" leaves the save at the scenario's own DC.
        ended = part.said == "save" or (part.dc is not None and not part.dc_first)
        if not ended and part.said is None and after.said == "save" and part.name in _SAVES:
            part.said = "save"
        if not ended and part.dc is None and not after.dc_first:
            part.dc = after.dc
    for before, part in pairwise(parts):
        if part.dc is None and not _is_save(part):
            part.dc = before.dc


def _is_save(part: _Part) -> bool:
    return part.said == "save" or part.name in _ONLY_SAVES


def _way(part: _Part, dc: int | None, rolls_under: bool) -> Approach:
    dc = dc if part.dc is None else part.dc
    if _is_save(part):
        return Approach("save", _save(part.name), dc)
    name, ability = _ABILITIES.get(part.name, part.name), None
    if (pair := _PAIRS.fullmatch(name) or _TOOLS.fullmatch(name)) and pair[1] in _ABILITIES:
        name, ability = pair[2].strip() or _ABILITIES[pair[1]], _ABILITIES[pair[1]]
    elif (pair := re.fullmatch(r"(.+?) ?\((\w+)\)", name)) and pair[2] in _ABILITIES:
        name, ability = pair[1], _ABILITIES[pair[2]]
    way = Approach("skill", name, dc, None if ability in (name, ABILITY_OF.get(name)) else ability)
    if dc is None and rolls_under and name not in KNOWN:
        raise ChaseError(f"{quoted(way.words)} needs a chance, as in {quoted(f'{way.words} 2-in-6')}.")
    if dc is None and not rolls_under:
        raise ChaseError(f"{quoted(way.words)} needs a DC, as in {quoted(f'{way.words} 13')}.")
    return way


def _save(name: str) -> str:
    if name in _SAVES:
        return _SAVES[name]
    for word in re.findall(r"\w+", name):
        if word in _AGAINST:
            return _AGAINST[word]
    if re.match(r"(?:vs?|versus|against)\b", name):
        raise ChaseError(
            f"there is no save {quoted(name)}. The five old-school saves are {', '.join(OLD_SCHOOL_SAVES)}."
        )
    raise ChaseError(unknown("save", name, ("body", "speed", "fortitude", "reflex", "will", *ABILITIES)))
