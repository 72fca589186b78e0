"""Reading a creature that a tool has stored, by that tool's table of paths."""

import re
from collections.abc import Callable, Iterator

from chasemat.core.errors import ChaseError
from chasemat.core.frozen import Frozen
from chasemat.core.reading import bonuses, values
from chasemat.core.reading.rates import MODES
from chasemat.core.reading.saves import Saves
from chasemat.core.reading.words import folded, quoted, spaced
from chasemat.core.scenario import MOST_HP
from chasemat.core.skills import ABILITIES, ABILITY_OF
from chasemat.files.stat_blocks.block import StatBlock
from chasemat.files.stat_blocks.data import Data, Misfit
from chasemat.files.stat_blocks.markup import cleaned
from chasemat.files.stat_blocks.ranged import shot_in
from chasemat.files.stat_blocks.spells import spells_in
from chasemat.files.stat_blocks.traits import has_bonus_dash, mind_of, proficiency_at, score_of, size_of

_MOST_FEET = 9999
_UNITS = {"": "ft.", "ft": "ft.", "feet": "ft.", "m": "m", "meters": "m"}
_SAVES = {"con": "body", "for": "body", "dex": "speed", "ref": "speed", "wis": "will", "wil": "will"}
_KNOWN = {folded(skill): skill for skill in ABILITY_OF}  # tools spell "animal handling" in many ways
_TAGS = (  # those of 5etools
    (r"\{@atkr? (?:m\w*,)?r\w*\}", "Ranged Attack:"),
    (r"\{@hit \+?(?=[0-9])(\w+)\}", r"+\1"),
    (r"\{@h\}", "Hit: "),
    (r"\{@recharge[^{}]*\}", "(Recharge)"),
    (r"\{@\w+ ?([^{}|]*)[^{}]*\}", r"\1"),
)


class Tool(Frozen, kw_only=True):
    """Where one tool keeps each thing. Each field has paths parted by spaces, the likeliest first.

    A path with {long}, {short} or {place} in it stands for one for each ability, and with {skill} for one
    for each skill.
    """

    marks: str  # a value at every one of these tells this tool from the others. | parts alternatives
    name: str = "name"
    size: str = "size"
    kind: str = "type"
    languages: str = "languages.as_string languages"
    hp: str
    ac: str
    speed: str = "speed"
    abilities: str
    scores: bool = True  # or else the abilities are modifiers
    saves: str = ""
    skills: str = ""
    perception: str = ""  # where it stands apart from the skills, and is the initiative too
    passive: str = ""
    initiative: str = ""
    rating: str = ""
    proficiency: str = ""
    traits: str = ""  # each is a list of names with their texts
    actions: str = ""
    bonus_actions: str = ""
    ignored: str = ""  # keys that look like saves or skills, and are either not needed or read by `finish`
    finish: Callable[[Data, StatBlock], StatBlock] = lambda data, block: block  # for what must be worked out

    def fits(self, data: Data) -> bool:
        return all(data[mark.replace("|", " ")] for mark in self.marks.split())


def read_stored(data: Data, tool: Tool) -> StatBlock:
    warnings = _unread(data, tool)
    given = _abilities(data, tool)
    abilities = {name: bonuses.modifier(each) if tool.scores else each for name, each in given.items()}
    if lacking := [name for name in ABILITIES if name not in given]:
        warnings.append(f"no number was found for {', '.join(lacking)}.")
    saves, skills = (_named(data, paths, warnings) for paths in (tool.saves, tool.skills))
    if len(skills) > values.MOST_SKILLS:
        raise ChaseError(values.TOO_MANY_SKILLS)
    if perception := _first_number(data[tool.perception].words()):
        skills["perception"] = int(perception)
    intelligence = given.get("intelligence")
    if intelligence is not None and not tool.scores:
        intelligence = score_of(intelligence)
    kind = " ".join(data[path].words() for path in tool.kind.split())
    if not tool.scores:
        kind = re.sub(r"(?i)\bbeast\b", "", kind)  # the beasts of Pathfinder 2 can think
    name = " ".join(data[tool.name].text.split())
    speaks = data[tool.languages].words().strip(" -–—").lower() not in ("", "none")
    features = _features(data, tool)
    keys = {
        "hp": _amount(data[tool.hp], MOST_HP, warnings),
        "ac": _amount(data[tool.ac], values.MOST_DC, warnings),
        "size": size_of(cleaned(data[tool.size].words()).strip("[]")),
        "mind": mind_of(name, kind, intelligence, speaks),
        "initiative": f"{int(perception) if perception else abilities.get('dexterity', 0):+}",
        "cunning": "yes" if has_bonus_dash(features) else None,
        **_fifth_edition(data, tool, skills.get("perception", abilities.get("wisdom", 0))),
    }
    block = StatBlock(
        name if name.isprintable() and len(name) <= values.LONGEST_NAME else "",
        pace=speed_of(data[tool.speed]),
        abilities=abilities,
        skills=skills,
        keys={key: value for key, value in keys.items() if value},
        warnings=tuple(warnings),
        shot=shot_in(features),
        spells=spells_in(features),
    )
    return tool.finish(data, with_saves(block, saves))


def with_saves(block: StatBlock, named: dict[str, int]) -> StatBlock:
    """The saves may be named for abilities, or be Fortitude, Reflex and Will."""
    saves = {_SAVES.get(name.lower()[:3]): bonus for name, bonus in named.items()}
    will = {"will_save": f"{saves['will']:+}"} if "will" in saves else {}
    return block.replace(saves=Saves(saves.get("body"), saves.get("speed"), True), keys=block.keys | will)


def speed_of(speed: Data) -> str:
    """As a book would print it, from a line, a list of lines or a mapping by the way of moving."""
    if speed.text or speed.is_list:
        lines = [_line(each.words()) for each in speed.items()]
        return ", ".join(f"{line} ft." if line.isdigit() else line for line in lines)
    unit = speed["units unit"]
    if unit.text not in _UNITS:
        raise Misfit(unit, f"is {quoted(unit.text)}, and a speed must be in feet or metres")
    rates = {mode: speed[f"{mode}.number {mode} speeds.{mode}"] for mode in MODES} | {
        "walk": speed["walk.number walk speeds.walk value"]
    }
    others = {each["type"].text.lower(): each["value"] for each in speed["otherSpeeds"].items()}
    parts = []
    for mode in MODES:
        rate = others.get(mode, rates[mode])
        rate = rates["walk"] if rate.is_true else rate
        if re.fullmatch(r"[0-9.]+ ?(?:ft\.?|feet)", rate.text):
            length = rate.text
        elif re.fullmatch(r"[0-9]{1,3}\.[1-9]", rate.text):
            length = f"{rate.text} {_UNITS[unit.text]}"
        else:
            length = f"{rate.number(_MOST_FEET)} {_UNITS[unit.text]}"
        if not length.startswith("0 "):
            parts.append(length if mode == "walk" else f"{mode} {length}")
    return ", ".join(parts)


def bonuses_in(data: Data) -> Iterator[tuple[str, int]]:
    """From a line, a mapping of names to bonuses, a name with its bonus, or a list of any of those."""
    for item in data.items():
        name, value = _line(item["name"].text), item["modifier desc value"]
        if item.text or (name and not re.match(r"[+-]? ?[0-9]+ ?(?:\(|$)", _line(value.text))):
            line = _line(item.text or value.text)
            yield from ((each, bonuses.skill_bonus(text)) for each, text in bonuses.skill_texts(line))
        elif name:
            yield values.skill_name(name), value.number()
        else:
            for key, value in item.pairs():
                if key not in ("other", "note"):  # a choice of skills, or a remark
                    yield (
                        _KNOWN.get(folded(key)) or values.skill_name(_line(key)),
                        value["base value ."].number(),
                    )


def _named(data: Data, paths: str, warnings: list[str]) -> dict[str, int]:
    if "{skill}" in paths:
        each = {name: data[paths.format(skill=name.replace(" ", "_"))] for name in ABILITY_OF}
    elif "{" in paths:
        each = _by_ability(data, paths)
    else:
        found: dict[str, int] = {}
        try:
            for name, bonus in bonuses_in(data[paths]):
                found[name] = bonus
        except ChaseError as fault:
            warnings.append(f"{quoted(data[paths].path[-1])} could not all be read: {fault}")
        return found
    return {name: value.number() for name, value in each.items() if value}


def _by_ability(data: Data, paths: str) -> dict[str, Data]:
    return {
        name: data[paths.format(long=name, short=name[:3], place=place)]
        for place, name in enumerate(ABILITIES)
    }


def _abilities(data: Data, tool: Tool) -> dict[str, int]:
    cells = _by_ability(data, tool.abilities)
    cells = {name: cell for name, cell in cells.items() if cell and not bonuses.is_lacking(cell.text)}
    for cell in cells.values():
        if tool.scores and values.is_signed(cell.text):
            raise Misfit(
                cell, f"is {quoted(cell.text)}, where an ability score should be, and not a modifier"
            )
    return {name: cell.number() for name, cell in cells.items()}


def _unread(data: Data, tool: Tool) -> list[str]:
    """A warning for each key that looks like saves or skills, and is not where this tool keeps them."""
    paths = f"{tool.saves} {tool.skills} {tool.proficiency} {tool.ignored}".split()
    known = "|".join(
        re.sub(r"\{\w+\}", ".*", folded(path.split(".")[0])) if path != "{skill}" else "" for path in paths
    )
    return [
        f"{quoted(key)} is not one of the keys that are read."
        for key, _ in data.pairs()
        if re.search("saves?$|saving|skill|proficiencies", folded(key))
        and not re.fullmatch(known, folded(key))
    ]


def _amount(value: Data, most: int, warnings: list[str]) -> str | None:
    """Hit points or an armour class, which a chase can do without."""
    found = re.match(r"([0-9]{1,4})(?:\.0)?(?:$| ?[(,;]| [A-Za-z(])", _line(value.text))
    if found and 0 < int(found[1]) <= most:
        return found[1]
    if value and value.text != "0":
        warnings.append(f"{quoted('.'.join(value.path))} is not a plain number, and is left out.")
    return None


def _first_number(text: str) -> str:
    found = re.search(r"[+-]?[0-9]{1,2}(?![0-9])", values.signs(text))
    return found[0] if found else ""


def _fifth_edition(data: Data, tool: Tool, perception: int) -> dict[str, str]:
    keys = {}
    if initiative := data[tool.initiative]:
        keys["initiative"] = f"{initiative.number():+}"
    passive = re.search(
        r"(?i)(?:^|passive perception )([0-9]{1,2})(?:$|[,;]| \()", _line(data[tool.passive].words())
    )
    if passive and int(passive[1]) != 10 + perception:  # or else it goes on following the skill
        keys["passive_perception"] = passive[1]
    if 2 <= (printed := data[tool.proficiency].number()) <= 9:
        keys["proficiency"] = f"{printed:+}"
    elif rating := re.match(r"(?:[0-2]?[0-9]|30)(?![0-9])", data[tool.rating].text):
        keys["proficiency"] = f"{proficiency_at(int(rating[0])):+}"
    return keys


def _features(data: Data, tool: Tool) -> str:
    """Its traits, actions and bonus actions, in the order and the words of a printed block."""
    usual: list[str] = []
    bonus: list[str] = []
    for path in f"{tool.traits} {tool.actions} {tool.bonus_actions}".split():
        for each in data[path].items():
            is_bonus = (
                path in tool.bonus_actions.split() or spaced(each["action_type"].text) == "bonus action"
            )
            name = each["name 0"].text + (" (Recharge)" if each["usage usage_limits"] else "")
            (bonus if is_bonus else usual).append(f"{name}. {each['desc content entries 1'].words()}")
    text = "\n".join([*usual, "Bonus Actions", *bonus])
    for tag, words in _TAGS:
        text = re.sub(tag, words, text)
    return cleaned(text)


def _line(text: str) -> str:
    return " ".join(cleaned(text).split())
