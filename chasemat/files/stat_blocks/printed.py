"""A whole stat block, as it is pasted from a book, a web page or Markdown, to a chase's numbers.

YAML and some PDF readers run the lines together, so nothing here counts on a line break.
"""

import re

from chasemat.core.checks import chance_in
from chasemat.core.errors import ChaseError
from chasemat.core.reading import bonuses, values
from chasemat.core.reading.rates import MODE_WORD
from chasemat.core.reading.saves import Saves, other_saves
from chasemat.core.reading.words import quoted, spaced
from chasemat.core.skills import ABILITIES, ABILITY_OF
from chasemat.files.stat_blocks.ability_table import Cell, ability_tables
from chasemat.files.stat_blocks.block import StatBlock, several
from chasemat.files.stat_blocks.books import by_the_round, five_saves, pace_by_the_round, read_shadowdark
from chasemat.files.stat_blocks.markup import cleaned
from chasemat.files.stat_blocks.ranged import shot_in
from chasemat.files.stat_blocks.save_lines import FIVE_LETTERS, find_saves
from chasemat.files.stat_blocks.spells import spells_in
from chasemat.files.stat_blocks.traits import has_bonus_dash, proficiency_at, score_of
from chasemat.files.stat_blocks.vitals import vitals
from chasemat.games import game_named

LONGEST = 30_000  # characters

_LABELS = (
    "ac|armou?r class|hp|hit points|hd|hit dice|att|atk|attacks?|thac0|dmg|damage|sv|saves?|saving throws?|"
    "ml|morale|al|alignment|xp|init|initiative|speed|skills|senses|languages|challenge|cr|feats|melee|ranged|"
    "str|dex|con|int|wis|cha|strength|fort|ref|will|mod|space|base att?a?c?k|gear|sq|racial modifiers?|"
    "proficiency bonus|pb|passive perception|special|grapple|cmb|cmd"
)
_PACE = re.compile(
    r"(?<![a-z])(?:(speed|spd)|movement|move|mv)(?: rate)?(?![a-z])[\s.:=]*"
    rf"(?=/*[0-9]|\(?(?:{MODE_WORD})[\s.:]*[0-9]|(?:-|nil|none)[,;] )",
    re.IGNORECASE,
)
_ANY_PACE = re.compile(r"(?:\b(?:Speed|SPEED|Movement|MOVEMENT|Move|MOVE|MV))\b[\s.:]*(?P<rest>[^\n;,]*)")
_PACE_ENDS = re.compile(
    rf"\([^()]*\)|(?P<end>#|(?<![a-z])(?:{_LABELS})(?![a-z])(?<!base speed)"
    rf"|(?:\n(?![(/]|f(?:ee)?t\b)(?<![a-z,]\n)|(?-i:\b(?=[A-Z])))(?!(?:{MODE_WORD}|ft|feet|m|hover)\b))",
    re.IGNORECASE,
)
_SAVES = re.compile(r"(?<![a-z])(?<!mod )(?:sav(?:es?|ing throws?)|sv|st)(?![a-z])[\s.:]*", re.IGNORECASE)
_FORT_AND_REF = re.compile(
    r"(?<![a-z])fort(?:itude)?[\s.:]*[+-].{0,120}?ref(?:lex)?[\s.:]*[+-] ?[0-9]*", re.I | re.S
)
_WILL = re.compile(
    r"(?is)(?<![a-z])ref(?:lex)?[\s.:]*[+-].{0,120}?will[\s.:]*([+-] ?[0-9]{1,2})"
    r"|(?-i:Saving Throws|Saves)[\s:]*(?:[a-z]+ ?[+-] ?[0-9]+[\s,;]*){0,4}wis[a-z]* ?([+-] ?[0-9]{1,2})"
)
_ABILITY_SAVES = re.compile(
    r"(?:(?:str|dex|con|int|wis|cha)[a-z]*[\s.:]*[+-] ?[0-9]+[\s,;]*)+", re.IGNORECASE
)
_ONCE_EACH = (
    r"\b(?:HD|(?i:hit dice))[\s.:]*[0-9]",
    r"\b(?:SV|Save As|Saves?|Saving Throws?)\b[\s.:]*(?:[0-9]|[A-Za-z-]+[\s:]*[0-9])",
)
_SKILLS_LABEL = re.compile(
    r"(?<![a-z])skill(?:s(?: (?:and|&) feats)?|(?!\s(?:focus|mastery)))(?![a-z])[\s.:]*", re.IGNORECASE
)
_SKILL = re.compile(
    r"(?P<gap>[\s,;]*)(?P<name>[^\W0-9][^\W0-9]*+(?:[\s'/][^\W0-9]++){0,3}(?:\s?\([^()+]*\))?)[\s:]*"
    r"(?P<bonus>[+-] ?[0-9]{1,2}|[0-9]{1,3} ?%|[0-6]-in-6|[0-9]{1,2}|(?:-+\s?)?(?=,))(?![0-9])"
    r"(?:\s?\([^()]*\))?"
)
_CLASS = re.compile(
    r"(?i), (?:[\w-]+ )?(?:acrobat|assassin|barbarian|bard|cleric|druid|dwarf|elf|fighter|gnome|halfling"
    r"|illusionist|knight|magic[- ]user|monk|paladin|priest|ranger|rogue|sorcerer|thief|warlock|wizard) *$"
)


def read_printed(pasted: str) -> StatBlock:
    """Raises ChaseError, which names no file or line, unless this is one stat block."""
    if len(pasted) > LONGEST:
        raise ChaseError(f"this is over {LONGEST:,} characters. Paste one creature's stat block.")
    text = cleaned(pasted)
    if shadowdark := read_shadowdark(_name(text), text):
        return shadowdark
    if book := by_the_round(text):
        text = re.sub(r"(?<=: )- (?=\w)| -(?=\n|$| [A-Z])", "", text)  # dashes mark a cell that spans a table
    paces = sorted(_PACE.finditer(text), key=lambda label: label[0][0].islower())  # prose is in lower case
    tables = ability_tables(text)
    whole = [table for table in tables if len(table) == len(ABILITIES)]
    if (creatures := _creatures(text, paces, len(whole) if tables else None)) > 1:
        raise several(creatures)
    table = tables[0] if tables else {}
    five, doubts = five_saves(book, text)
    printed = Saves(five[0], five[3], False) if book and five else _saves(text, bool(table))
    unread = _ANY_PACE.search(text)
    pace = _pace(text, paces[0]) if paces else unread["rest"].strip() if unread else ""
    called_speed = bool(paces and paces[0][1])
    d20 = printed.bonuses if printed else called_speed or not paces or any(c.modifier for c in table.values())
    if book:
        d20, called_speed, pace = False, False, pace_by_the_round(pace)
    abilities = {name: _modifier(table[name], d20) for name in ABILITIES if name in table}
    meant, warnings = _skills(text, d20)
    skills = bonuses.skills_of(meant, abilities)
    warnings += doubts
    if book and re.search(r"(?i)\barmou?r class[ :]*[0-9]+(?: ?\([^()]*\))* [0-9]", text):
        warnings.append("this is a table of several creatures, and its first column is taken.")
    if not (paces or table or printed or skills):
        raise ChaseError(
            f"{quoted(' '.join(pasted.split()))} is not a stat block: it has no speed or movement with a "
            "number, and no abilities, saves or skills."
        )
    if len(whole) > 1:
        warnings.append("this has more than one set of abilities, and the first is taken.")
    if d20 and len(table) < len(ABILITIES) and (table or re.search(r"\b(?:STR|Str)\b", text)):
        lacking = ", ".join(name for name in ABILITIES if name not in table)
        warnings.append(f"no number was found for {lacking}. Was all of the stat block copied?")
    if not d20 and not printed:
        warnings.append("no saves were found in the stat block, so the figure keeps the usual ones.")
    if not d20 and called_speed and "(" not in pace:
        warnings.append(
            "its saves are old-school, but its speed is read as a d20 game's. If that is old-school feet per "
            "round, give it as a movement, such as 40' per round."
        )
    keys = _keys(text, abilities, skills, d20) | vitals(_name(text), text, d20, _intelligence(table))
    if five and printed == Saves(five[0], five[3], False):
        keys |= other_saves(five)
    if will := _WILL.search(text):
        keys["will_save"] = will[1] or will[2]
    elif (wisdom := _save(table, "wisdom")) is not None:
        keys["will_save"] = f"{wisdom:+}"
    as_printed = {} if d20 else _as_printed(table, abilities, meant)
    saves = printed or Saves(_save(table, "constitution"), _save(table, "dexterity"), d20)
    return StatBlock(
        _name(text),
        d20,
        pace,
        called_speed or d20,
        abilities,
        saves,
        skills,
        keys,
        tuple(warnings),
        as_printed,
        shot_in(text),
        spells_in(text),
    )


def _creatures(text: str, paces: list[re.Match[str]], sets_of_abilities: int | None) -> int:
    """One creature may have a rate for each of its shapes, but it has its hit dice and saves only once."""
    labels = [label for label in paces if not label[0][0].islower()]
    if sets_of_abilities is not None:
        return min(len(labels), sets_of_abilities)
    counts = [len(re.findall(each, text)) for each in _ONCE_EACH]
    if any(counts):
        return min(len(labels), max(counts))
    return 1 if labels and labels[0][1] else len(labels)


def _name(text: str) -> str:
    """What comes before the first label, size or number, without a class that has a level after it."""
    sizes = "tiny|small|medium|large|huge|gargantuan"
    start = re.sub(r"^[0-9]+ (?=[A-Za-z])", "", text[: values.LONGEST_NAME])
    name = re.split(
        rf"(?i)[\n:;(\[0-9]|\b(?:{_LABELS}|mv|move|movement|size|level)\b|(?<=.) (?:{sizes})\b"
        r"| creature -?[0-9]",
        start,
    )[0]
    if re.match(r"(?i)[ (]*(?:level )?[0-9]", start[len(name) :]):
        name = _CLASS.sub("", name)
    name = name.strip(" ,.-")
    if len(name) > 40 or not name.isprintable() or re.match(rf"(?i)(?:{sizes}) \w+,", name):
        return ""
    return name.title() if name.isupper() else name


def _pace(text: str, label: re.Match[str]) -> str:
    rest = text[label.end() : label.end() + 300]
    end = next((each.start() for each in _PACE_ENDS.finditer(rest) if each["end"] is not None), len(rest))
    return " ".join(rest[:end].split()).rstrip(" ,;")


def _modifier(cell: Cell, d20: bool) -> int:
    if cell.modifier is not None or cell.score is None:
        return cell.modifier or 0
    return bonuses.modifier(cell.score) if d20 else game_named("old-school").modifier_of(cell.score)


def _as_printed(table: dict[str, Cell], abilities: dict[str, int], skills: dict[str, str]) -> dict[str, str]:
    scores = {
        name: f"{table[name].score} ({bonus:+})" for name, bonus in abilities.items() if table[name].score
    }
    listed = ", ".join(f"{name} {text}" for name, text in skills.items())
    return scores | ({"skills": listed} if any(map(chance_in, skills.values())) else {})


def _intelligence(table: dict[str, Cell]) -> int | None:
    """Its score, which is 0 for a creature that has a dash in place of one."""
    if (cell := table.get("intelligence")) is None:
        return None
    if cell.lacking:
        return 0
    return score_of(cell.modifier or 0) if cell.score is None else cell.score


def _save(table: dict[str, Cell], ability: str) -> int | None:
    """From the ability's own column, where it is more than the modifier."""
    cell = table.get(ability)
    return cell.save if cell and cell.save != cell.modifier else None


def _saves(text: str, has_abilities: bool) -> Saves | None:
    if found := _FORT_AND_REF.search(text) or FIVE_LETTERS.search(text.replace("\n", " ")):
        return find_saves(found[0]) if found.re is FIVE_LETTERS else _bonuses(found[0])
    for label in _SAVES.finditer(text):
        rest = text[label.end() : label.end() + 120]
        if label[0][0].islower() and not text.islower():
            continue  # "a Dexterity saving throw", in a trait
        if line := _ABILITY_SAVES.match(rest):
            return _bonuses(line[0])
        fifth_edition = has_abilities and re.search(r"(?i)\bspeed\b", text[: label.start()])
        if not fifth_edition and (saves := find_saves(rest)):
            return saves
    return None


def _bonuses(line: str) -> Saves:
    return find_saves(re.sub(r"\([^()]*\)", "", line)) or Saves(None, None, True)


def _skills(text: str, d20: bool) -> tuple[dict[str, str], list[str]]:
    # The word also turns up in feats and traits, so the list is the one with the most known skills.
    lists = [_listed_skills(text, label.end()) for label in _SKILLS_LABEL.finditer(text)]
    printed, end = max(
        (each for each in lists if each[0]),
        key=lambda each: len(each[0].keys() & ABILITY_OF),
        default=({}, 0),
    )
    if printed:
        left = re.match(rf"(?i),\s(?!(?:{_LABELS})\b|[^\n,0-9]*-+(?:\s|$))([^\n]+)", text[end:])
    else:
        left = re.search(r"\b(?:Skills|SKILLS)\b[\s:]*([^\n]{0,40}?[+-][0-9][^\n]*)", text)
    warnings = [f"the skills could not be read from {quoted(left[1])} on."] if left else []
    for sense in re.finditer(r"(?<![Pp]assive\s)\b(Perception|Listen|Spot):? ?([+-] ?[0-9]{1,2})\b", text):
        printed.setdefault(sense[1].lower(), sense[2])
    meant = {name: bonuses.as_meant(name, bonus, d20) for name, bonus in printed.items()}
    return meant, warnings


def _listed_skills(text: str, start: int) -> tuple[dict[str, str], int]:
    """Each bonus as printed from `start` on, and where the list ends."""
    printed: dict[str, str] = {}
    place = start
    while (item := _SKILL.match(text, place)) and _is_a_skill(item, first=place == start):
        if item["bonus"].strip("- \n"):
            printed.setdefault(spaced(item["name"]), item["bonus"])
        place = item.end()
    return printed, place


def _is_a_skill(item: re.Match[str], first: bool) -> bool:
    name = spaced(item["name"])
    if name in ABILITY_OF:
        return True
    # A list can lose the comma at the end of a line, and then what comes next shows that it goes on.
    after = _SKILL.match(item.string, item.end())
    goes_on = bool(item["bonus"] and after and ("," in after["gap"] or spaced(after["name"]) in ABILITY_OF))
    listed = first or "," in item["gap"] or goes_on
    is_label = re.match(rf"(?:{_LABELS})\b", name) or re.search(r"\bskills\b", name)
    return listed and not is_label and not item["bonus"].isdigit() and len(name) < values.LONGEST_NAME


def _keys(text: str, abilities: dict[str, int], skills: dict[str, int], d20: bool) -> dict[str, str]:
    keys = {}
    if found := re.search(r"(?<![A-Za-z])(?i:init(?:iative)?)[\s.:]*([+-] ?[0-9]{1,2})(?![0-9])", text):
        keys["initiative"] = found[1]
    elif "perception" in skills and _is_pathfinder_2(text):
        keys["initiative"] = f"{skills['perception']:+}"
    elif d20 and "dexterity" in abilities:
        keys["initiative"] = f"{abilities['dexterity']:+}"
    if re.search(r"\bFeats\b[^.]{0,300}?\bRunB?\b", text):
        keys["run"] = "yes"
    if has_bonus_dash(text):
        keys["cunning"] = "yes"
    if found := re.search(r"(?i)\bpassive\s(?:wisdom\s\()?perception\)?[\s:]*([0-9]{1,2})\b", text):
        usual = 10 + skills.get("perception", abilities.get("wisdom", 0))
        if int(found[1]) != usual:  # or else it goes on following the skill
            keys["passive_perception"] = found[1]
    if d20 and (proficiency := _proficiency(text)):
        keys["proficiency"] = f"{proficiency:+}"
    return keys


def _is_pathfinder_2(text: str) -> bool:
    """It has the three saves of 3.5, but prints abilities as modifiers."""
    return bool(_FORT_AND_REF.search(text) and re.search(r"(?i)\bstr[\s:]*[+-] ?[0-9]", text))


def _proficiency(text: str) -> int | None:
    """As printed, or else from a fifth-edition creature's challenge rating."""
    if found := re.search(r"\b(?:PB|(?i:proficiency(?:\sbonus)?))(?:\s\(PB\))?[\s:]*\+ ?([2-9])\b", text):
        return int(found[1])
    rating = re.search(r"\b(?:CR|(?i:challenge(?:\srating)?))[\s:]*([0-2]?[0-9]|30)\b", text)
    if not rating or _FORT_AND_REF.search(text):
        return None
    return proficiency_at(int(rating[1]))
