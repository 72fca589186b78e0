"""Abilities and skills as books print them, to bonuses. Errors here name no file or line."""

import re
from collections.abc import Iterator, Mapping

from chasemat.core.errors import ChaseError
from chasemat.core.reading import values
from chasemat.core.reading.values import Doubt
from chasemat.core.reading.words import quoted
from chasemat.core.skills import ABILITIES, ABILITY_OF, SHORT_ABILITIES, THIEF_SKILLS

# A bare number may be a score or a percentage from the first of a pair, and is read as one from the second.
LEAST_SCORE, LIKELY_SCORE = 3, 8
_LEAST_PERCENT, _LIKELY_PERCENT = 5, 15
_LIKELY_PERCENT_IN_D20 = 41  # where a skill can really be +25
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
_SKILL_FORMS = (
    rf"(?P<name>[^0-9+:=]+?) ?\((?P<bonus>{_BONUS})\)",  # Hide (+5)
    rf"(?P<name>[^0-9+:=]*?[^0-9+:=\s-])[\s:=]*(?P<bonus>{_BONUS})",  # Hide +5
    rf"(?P<bonus>{_IN_SIX}|[+-]? ?[0-9]+%?) (?P<name>[^0-9+:=]+)",  # +5 Hide
)
_LACKING = r"(?:-+|n/a|none)[*†‡§.]*(?: ?\([^()]*\))?"


def modifier(score: int) -> int:
    return (score - 10) // 2


def _bare(text: str) -> int:
    """The number, if it has no sign and nothing beside it, or else 0."""
    match = re.fullmatch(r"([0-9]{1,2})(?:\.0?)?[*†‡§]*", values.signs(text))
    return int(match[1]) if match else 0


def ability(text: str) -> int:
    """The modifier, from +3, 16 or 16 (+3). A dash is a creature without that ability."""
    typed = values.signs(text).rstrip("*")
    if (score := _bare(typed)) >= LIKELY_SCORE:
        return modifier(score)
    if match := _SCORE_FIRST.fullmatch(typed) or _SCORE_LAST.fullmatch(typed):
        return values.bonus(match[1])
    if re.fullmatch(r"18 ?[/(] ?[0-9]{2}\)?", typed):
        raise ChaseError(f"{quoted(text)} is a score. Write its modifier, such as +3.")
    return 0 if typed in ("-", "--") else values.bonus(typed)


def ability_doubt(name: str, text: str) -> Doubt | None:
    """A small number is in doubt only where there are scores beside it."""
    if (number := _bare(text)) < LEAST_SCORE:
        return None
    message = (
        f"{name} {number} is read as a modifier of +{number}. If it is a score, write "
        f'"{number} ({modifier(number):+})"; if not, write "+{number}".'
    )
    is_score = number >= LIKELY_SCORE
    return Doubt("score", message, likely=is_score, told=not is_score)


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


def as_meant(name: str, text: str, d20: bool) -> str:
    """A skill's bonus as printed, with the percent sign that a large bare number has lost."""
    is_chance = _bare(text) >= (_LIKELY_PERCENT_IN_D20 if d20 else _LIKELY_PERCENT)
    return f"{_bare(text)}%" if is_chance and skill_key(name, text) not in ABILITIES else text


def skill_doubt(name: str, text: str, d20: bool) -> Doubt | None:
    """A small number is in doubt only where there are bare percentages beside it."""
    if skill_key(name, text) in ABILITIES:
        return ability_doubt(name, text)
    if (number := _bare(text)) < _LEAST_PERCENT:
        return None
    message = (
        f'{name} {number} is read as a bonus of +{number}. If it is a percentage, write "{name} {number}%", '
        f'which is {skill_bonus(f"{number}%"):+}; if not, write "{name} +{number}".'
    )
    is_chance = as_meant(name, text, d20) != text
    return Doubt("percent", message, likely=is_chance, told=not is_chance)


def is_lacking(text: str) -> bool:
    """Whether this is printed in place of a bonus, as in "Swim —"."""
    return bool(re.fullmatch(_LACKING, values.signs(text), re.IGNORECASE))


def skill_texts(text: str) -> Iterator[tuple[str, str]]:
    """Each skill's name and its bonus as printed, from a line such as: hide +5, notice 2."""
    text = re.sub(
        r"(?i)^\s*skills\b[\s:]*(?=[^\W0-9])|[;,]\s*racial modifiers?\s*\+[0-9]+ \w(?s:.*)", "", text
    )
    text = re.sub(r"(?m)((?:^|[,;])[^0-9,;\n)]*)\n(?=.)|\n(?=\()", r"\1 ", text)  # a wrapped line
    # A comma inside brackets parts nothing: "Knowledge (local, history) +3".
    for part in re.findall(r"(?:\([^()]*\)|[^,;\n])+", text):
        part = values.signs(part)
        if not part or re.fullmatch(rf"[^0-9+]+[\s:]{_LACKING}|[^0-9+]+-", part, re.IGNORECASE):
            continue
        short = part if len(part) <= values.LONGEST_NAME else ""
        match = next(filter(None, (re.fullmatch(form, short, re.IGNORECASE) for form in _SKILL_FORMS)), None)
        if not match:
            raise ChaseError(f'{quoted(part)} is not a skill with its bonus, as in "hide +5, notice +2".')
        yield values.skill_name(match["name"]), match["bonus"]


def skill_key(name: str, text: str) -> str:
    """Its name on a sheet: "dex" is dexterity, and a thief's "hide in shadows 25%" is hide."""
    return THIEF_SKILLS.get(name, name) if "%" in text else SHORT_ABILITIES.get(name, name)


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


def skills(text: str, abilities: Mapping[str, int] | None = None, d20: bool = True) -> dict[str, int]:
    printed: dict[str, str] = {}
    for name, bonus in skill_texts(text):
        if name in printed:
            raise ChaseError(f"{quoted(name)} is given twice.")
        printed[name] = as_meant(name, bonus, d20)
    return skills_of(printed, abilities or {})
