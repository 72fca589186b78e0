"""A whole stat block, as it is pasted from a book, a web page or Markdown, to a chase's numbers.

YAML and some PDF readers run the lines together, so nothing here counts on a line break.
"""

import html
import re
from bisect import bisect
from dataclasses import dataclass, field

from chasemat.core.errors import ChaseError
from chasemat.core.reading import bonuses, values
from chasemat.core.reading.ability_table import Cell, ability_tables
from chasemat.core.reading.rates import MODE_WORD
from chasemat.core.reading.saves import FIVE_LETTERS, Saves, find_saves
from chasemat.core.reading.words import quoted, spaced
from chasemat.core.skills import ABILITIES, ABILITY_OF

LONGEST = 30_000  # characters

_OLD_SCHOOL_SCORES = (4, 6, 9, 13, 16, 18)  # where the modifier steps up from -3
_LABELS = (
    "ac|armou?r class|hp|hit points|hd|hit dice|att|atk|attacks?|thac0|dmg|damage|sv|saves?|saving throws?|"
    "ml|morale|al|alignment|xp|init|initiative|speed|skills|senses|languages|challenge|cr|feats|melee|ranged|"
    "str|dex|con|int|wis|cha|strength|fort|ref|will|mod|space|base att?a?c?k|gear|sq|racial modifiers?|"
    "proficiency bonus|pb|passive perception|special|grapple|cmb|cmd"
)
_CLEANING = (
    (r"(?<![^\s>])- (?=\*\*)|(?<!\S)(?:>+|#+(?!\S))", " "),
    (r"<(?:br|/p|/div|/tr|/li|/h[1-6]|hr)\b[^<>]*>", "\n"),
    (r"</?[a-zA-Z][^<>]{0,300}>|\{\{[\w,]*|\}\}|:?-{3,}:?|:-+:?|-+:|::|\*\*+|__+|[|\\†‡•]|```\w*", " "),
    (r"\[([^\[\]]{0,80})\]\([^()\s]*(?:\([^()]*\)[^()\s]*)?(?: \"[^\"]*\")?\)", r"\1"),
    (r"\[\[(?:[^\[\]]{0,80} (?= ))?([^\[\]]{0,80})\]\]", r"\1"),
    (r"(?<!\")\*|\*(?![0-9])|_|(?m:^(?:[ \t>#]|- (?=\W*[A-Za-z]))+)", " "),
    (r"[^\S\n]+", " "),
    (r" ?\n\s*", "\n"),
    (r"(?<=[a-z])-[\n ](?=[a-z])", ""),
    (
        r"\b(S) (tr|TR)\b|\b(D) (ex|EX)\b|\b(C) (on|ON|ha|HA)\b|\b(I) (nt|NT)\b|\b(W) (is|IS)\b",
        r"\1\2\3\4\5\6\7\8\9\10",
    ),
    # Pathfinder gives a second set of numbers, for when the spells wear off, before the real ones.
    (r"(?is)\bbase statistics\b.{0,1500}?(?=\bstatistics\b\W*str)", " "),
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
_ABILITY_SAVES = re.compile(
    r"(?:(?:str|dex|con|int|wis|cha)[a-z]*[\s.:]*[+-] ?[0-9]+[\s,;]*)+", re.IGNORECASE
)
_SKILL = re.compile(
    r"(?P<gap>[\s,;]*)(?P<name>[^\W0-9][^\W0-9]*+(?:[\s'/][^\W0-9]++){0,3}(?:\s?\([^()+]*\))?)[\s:]*"
    r"(?P<bonus>[+-] ?[0-9]{1,2}|[0-9]{1,3} ?%|[0-6]-in-6|[0-9]{1,2}|(?=,))(?![0-9])(?:\s?\([^()]*\))?"
)


@dataclass(frozen=True)
class StatBlock:
    name: str = ""
    d20: bool = True  # or else old-school
    pace: str = ""  # its line of movement, as printed
    is_speed: bool = True  # that line is a d20 speed
    abilities: dict[str, int] = field(default_factory=dict)  # modifiers
    saves: Saves = Saves(None, None, True)  # noqa: RUF009 (a tuple)
    skills: dict[str, int] = field(default_factory=dict)
    keys: dict[str, str] = field(default_factory=dict)  # other keys of a figure, as they would be typed
    warnings: tuple[str, ...] = ()


def read_stat_block(pasted: str) -> StatBlock:
    """Raises ChaseError, which names no file or line, unless this is one stat block."""
    if len(pasted) > LONGEST:
        raise ChaseError(f"this is over {LONGEST:,} characters. Paste one creature's stat block.")
    text = _cleaned(pasted)
    paces = sorted(_PACE.finditer(text), key=lambda label: label[0][0].islower())  # prose is in lower case
    tables = ability_tables(text)
    whole = [table for table in tables if len(table) == len(ABILITIES)]
    labels = [label for label in paces if not label[0][0].islower()]
    if len(labels) > 1 and (len(whole) > 1 or not (tables or labels[0][1])):
        raise ChaseError(f"this has {len(labels)} stat blocks. Paste one creature's at a time.")
    table = tables[0] if tables else {}
    printed = _saves(text, bool(table))
    unread = _ANY_PACE.search(text)
    pace = _pace(text, paces[0]) if paces else unread["rest"].strip() if unread else ""
    called_speed = bool(paces and paces[0][1])
    d20 = printed.bonuses if printed else called_speed or not paces or any(c.modifier for c in table.values())
    abilities = {name: _modifier(table[name], d20) for name in ABILITIES if name in table}
    skills, warnings = _skills(text, abilities)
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
    keys = _keys(text, abilities, d20)
    saves = printed or Saves(_save(table, "constitution"), _save(table, "dexterity"), d20)
    return StatBlock(
        _name(text), d20, pace, called_speed or d20, abilities, saves, skills, keys, tuple(warnings)
    )


def _cleaned(pasted: str) -> str:
    text = re.sub("[\xad\u200b-\u200d\u2060\ufeff]\n?", "", "\n".join(html.unescape(pasted).splitlines()))
    text = text.translate(str.maketrans("″”“′’‘", "\"\"\"'''", "¹²³"))
    text = "\n".join(values.signs(line) for line in text.split("\n"))
    for pattern, replacement in _CLEANING:
        text = re.sub(pattern, replacement, text)
    return text.strip()


def _name(text: str) -> str:
    """What comes before the first label, size or number."""
    sizes = "tiny|small|medium|large|huge|gargantuan"
    start = re.sub(r"^[0-9]+ (?=[A-Za-z])", "", text[: values.LONGEST_NAME])
    name = re.split(
        rf"(?i)[\n:;(\[0-9]|\b(?:{_LABELS}|mv|move|movement|size|level)\b|(?<=.) (?:{sizes})\b", start
    )[0]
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
    return bonuses.modifier(cell.score) if d20 else bisect(_OLD_SCHOOL_SCORES, cell.score) - 3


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


def _skills(text: str, abilities: dict[str, int]) -> tuple[dict[str, int], list[str]]:
    printed: dict[str, str] = {}
    warnings = []
    for label in re.finditer(r"(?i)(?<![a-z])skills?(?: (?:and|&) feats)?(?![a-z])[\s.:]*", text):
        place = label.end()
        while (item := _SKILL.match(text, place)) and _is_a_skill(item, first=place == label.end()):
            if item["bonus"]:
                printed.setdefault(spaced(item["name"]), item["bonus"])
            place = item.end()
        if printed:
            if left := re.match(rf"(?i),\s(?!(?:{_LABELS})\b)([^\n]+)", text[place:]):
                warnings.append(f"the skills could not be read from {quoted(left[1])} on.")
            break
    else:
        if left := re.search(r"\b(?:Skills|SKILLS)\b[\s:]*([^\n]{0,40}?[+-][0-9][^\n]*)", text):
            warnings.append(f"the skills could not be read from {quoted(left[1])} on.")
    for sense in re.finditer(r"(?<![Pp]assive\s)\b(Perception|Listen|Spot):? ?([+-] ?[0-9]{1,2})\b", text):
        printed.setdefault(sense[1].lower(), sense[2])
    return bonuses.skills_of(printed, abilities), warnings


def _is_a_skill(item: re.Match[str], first: bool) -> bool:
    name = spaced(item["name"])
    if name in ABILITY_OF:
        return True
    listed = first or "," in item["gap"]
    is_label = re.match(rf"(?:{_LABELS})\b", name)
    return listed and not is_label and not item["bonus"].isdigit() and len(name) < values.LONGEST_NAME


def _keys(text: str, abilities: dict[str, int], d20: bool) -> dict[str, str]:
    keys = {}
    if found := re.search(r"(?<![A-Za-z])(?i:init(?:iative)?)[\s.:]*([+-] ?[0-9]{1,2})(?![0-9])", text):
        keys["initiative"] = found[1]
    elif d20 and "dexterity" in abilities:
        keys["initiative"] = f"{abilities['dexterity']:+}"
    if (found := re.search(r"\b(?:ML|Morale|MORALE)[\s.:]*(1[0-2]|[2-9])(?![0-9%-])", text)) and not d20:
        keys["morale"] = found[1]
    if re.search(r"\bFeats\b[^.]{0,300}?\bRunB?\b", text):
        keys["run"] = "yes"
    if re.search(r"\bCunning\sAction\b", text):
        keys["cunning"] = "yes"
    return keys
