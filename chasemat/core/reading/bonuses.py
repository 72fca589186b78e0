"""Abilities and skills as books print them, to bonuses. Errors here name no file or line."""

import re
from collections.abc import Iterator, Mapping

from chasemat.core.errors import ChaseError
from chasemat.core.reading import values
from chasemat.core.reading.doubts import Doubt
from chasemat.core.reading.words import quoted
from chasemat.core.skills import ABILITIES, ABILITY_OF, SHORT_ABILITIES

_LEAST_SCORE, _LIKELY_SCORE = 3, 7
_LEAST_PERCENT, _LIKELY_PERCENT = 5, 15
_PERCENT_PER_POINT = 5
_POINTS_PER_SIXTH = 3

_SIGNED = r"[+-] ?[0-9]{1,2}"
_SCORE_FIRST = re.compile(
    rf"[0-9]{{1,2}}(?:/[0-9]{{2}})? ?[(\[/,]? ?({_SIGNED}|(?<=[(\[])0)[)\]]?(?: {_SIGNED})?"
)
_SCORE_LAST = re.compile(rf"({_SIGNED}) ?[(\[][0-9]{{1,2}}[)\]]")
_IN_SIX = r"(?:1 ?- ?)?([0-6]) ?(?:-? ?in ?-? ?|/|:|on (?:an? )?1?d)6"
_FOOTNOTES = r"[*†‡§.]*"
_BONUS = rf"(?:{_IN_SIX}|[+-]? ?[0-9]+(?: ?%)?){_FOOTNOTES}(?: ?[(\[][^()\[\]]*[)\]]{_FOOTNOTES})?"
_SKILL = re.compile(rf"(?P<name>[^0-9+:=]*?[^0-9+:=\s-])[\s:=]*(?P<bonus>{_BONUS})", re.IGNORECASE)
_BONUS_FIRST = re.compile(rf"(?P<bonus>{_IN_SIX}|[+-]? ?[0-9]+%?) (?P<name>[^0-9+:=]+)", re.IGNORECASE)
_BRACKETED = re.compile(rf"(?P<name>[^0-9+:=]+?) ?\((?P<bonus>{_BONUS})\)", re.IGNORECASE)
_THIEF_SKILLS = {"hide in shadows": "hide", "climb walls": "climb", "climb sheer surfaces": "climb"}


def modifier(score: int) -> int:
    return (score - 10) // 2


def ability(text: str) -> int:
    """A modifier, alone or beside its score: +3, 16 (+3). A dash is a creature without that ability."""
    typed = values.signs(text).rstrip("*")
    if match := _SCORE_FIRST.fullmatch(typed) or _SCORE_LAST.fullmatch(typed):
        return values.bonus(match[1])
    if re.fullmatch(r"18 ?[/(] ?[0-9]{2}\)?", typed):
        raise ChaseError(f"{quoted(text)} is a score. Write its modifier, such as +3.")
    return 0 if typed in ("-", "--") else values.bonus(typed)


def ability_doubt(name: str, text: str) -> Doubt | None:
    if not re.fullmatch(r"[0-9]+(?:\.0?)?", values.signs(text)) or (number := ability(text)) < _LEAST_SCORE:
        return None
    message = (
        f"{name} {number} is read as a modifier of +{number}. If it is a score, write "
        f'"{number} ({modifier(number):+})"; if not, write "+{number}".'
    )
    return Doubt("score", message, number >= _LIKELY_SCORE)


def skill_bonus(text: str, talent: int = 0) -> int:
    """A bonus, or an old-school chance as one. A chance adds to the `talent` that the untrained roll with."""
    typed = re.sub(r" ?[(\[].*", "", values.signs(text)).rstrip("*†‡§.") or text
    if match := re.fullmatch(_IN_SIX, typed, re.IGNORECASE):
        training = max(0, int(match[1]) - 1) * _POINTS_PER_SIXTH
    elif match := re.fullmatch(r"\+?([0-9]{1,3}) ?%", typed):
        training = int(match[1]) // _PERCENT_PER_POINT
    else:
        return values.bonus(typed)
    return min(values.MOST_BONUS, training + max(0, talent))


def skill_doubt(name: str, text: str) -> Doubt | None:
    if skill_key(name, text) in ABILITIES:
        return ability_doubt(name, text)
    typed = values.signs(text).rstrip(".")
    if not re.fullmatch("[0-9]{1,2}", typed) or int(typed) < _LEAST_PERCENT:
        return None
    message = (
        f'{name} {typed} is read as a bonus of +{typed}. If it is a percentage, write "{name} {typed}%", '
        f'which is {skill_bonus(f"{typed}%"):+}; if not, write "{name} +{typed}".'
    )
    return Doubt("percent", message, int(typed) >= _LIKELY_PERCENT)


def skill_texts(text: str) -> Iterator[tuple[str, str]]:
    """Each skill's name and its bonus as printed, from a line such as: hide +5, notice 2."""
    text = re.sub(
        r"(?i)^\s*skills\b[\s:]*(?=[^\W0-9])|[;,]\s*racial modifiers?\s*\+[0-9]+ \w(?s:.*)", "", text
    )
    text = re.sub(r"(?m)((?:^|[,;])[^0-9,;\n)]*)\n(?=.)|\n(?=\()", r"\1 ", text)  # a wrapped line
    # A comma inside brackets parts nothing: "Knowledge (local, history) +3".
    for part in re.findall(r"(?:\([^()]*\)|[^,;\n])+", text):
        part = values.signs(part)
        if not part:
            continue
        short = part if len(part) <= values.LONGEST_NAME else ""
        match = _BRACKETED.fullmatch(short) or _SKILL.fullmatch(short) or _BONUS_FIRST.fullmatch(short)
        if not match:
            raise ChaseError(f'{quoted(part)} is not a skill with its bonus, as in "hide +5, notice +2".')
        yield values.skill_name(match["name"]), match["bonus"]


def skill_key(name: str, text: str) -> str:
    """Its name on a sheet: "dex" is dexterity, and a thief's "hide in shadows 25%" is hide."""
    return _THIEF_SKILLS.get(name, name) if "%" in text else SHORT_ABILITIES.get(name, name)


def listed_bonus(name: str, text: str, abilities: Mapping[str, int]) -> int:
    """Of a skill, or of an ability that is listed among them."""
    name = skill_key(name, text)
    return (
        ability(text) if name in ABILITIES else skill_bonus(text, abilities.get(ABILITY_OF.get(name, ""), 0))
    )


def skills_of(printed: Mapping[str, str], abilities: Mapping[str, int]) -> dict[str, int]:
    """Bonuses by skill."""
    if len(printed) > values.MOST_SKILLS:
        raise ChaseError(values.TOO_MANY_SKILLS)
    found: dict[str, int] = {}
    for name, text in printed.items():
        key = skill_key(name, text)
        found[name if key in printed or key in found else key] = listed_bonus(name, text, abilities)
    return found


def skills(text: str, abilities: Mapping[str, int] | None = None) -> dict[str, int]:
    printed: dict[str, str] = {}
    for name, bonus in skill_texts(text):
        if name in printed:
            raise ChaseError(f"{quoted(name)} is given twice.")
        printed[name] = bonus
    return skills_of(printed, abilities or {})
