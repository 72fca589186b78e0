"""The tools whose JSON or YAML is read, each with its table of paths."""

import re

from chasemat.core.reading.words import quoted, spaced
from chasemat.files.stat_blocks.block import StatBlock, Unreadable, several
from chasemat.files.stat_blocks.data import Data, from_json
from chasemat.files.stat_blocks.foundry import finish_fifth, finish_pathfinder
from chasemat.files.stat_blocks.markup import cleaned
from chasemat.files.stat_blocks.pathbuilder import finish_character
from chasemat.files.stat_blocks.stored import Tool, read_stored, with_saves

_WRAPPERS = "monster results fields build StatBlock"  # keys under which a tool keeps its creatures
_TITLES = "Open5e, the 5e SRD API, Improved Initiative, 5etools, Foundry, Pathbuilder or Fantasy Statblocks"


def _plus(block: StatBlock, initiative: int) -> StatBlock:
    return block.replace(keys=block.keys | {"initiative": f"{int(block.keys['initiative']) + initiative:+}"})


def _finish_improved_initiative(data: Data, block: StatBlock) -> StatBlock:
    return _plus(block, data["InitiativeModifier"].number())


def _finish_5etools(data: Data, block: StatBlock) -> StatBlock:
    """Its initiative is a bonus, or says how many times the proficiency bonus is added."""
    if own := data["initiative.initiative"] or (data["initiative"].text and data["initiative"]):
        return block.replace(keys=block.keys | {"initiative": f"{own.number():+}"})
    return _plus(block, data["initiative.proficiency"].number(2) * int(block.keys.get("proficiency", 0)))


def _finish_srd_api(data: Data, block: StatBlock) -> StatBlock:
    """Saves and skills share a list, with names such as "saving-throw-dex" and "skill-stealth"."""
    listed = {spaced(each["proficiency.index"].text): each["value"] for each in data["proficiencies"].items()}

    def named(start: str) -> dict[str, int]:
        return {
            name.removeprefix(start): each.number() for name, each in listed.items() if name.startswith(start)
        }

    return with_saves(block.replace(skills=named("skill ")), named("saving throw "))


def _finish_obsidian(data: Data, block: StatBlock) -> StatBlock:
    layout = data["layout"].text
    if layout and not re.search(r"(?i)5e|5\.5|20[12]4|^basic$|pathfinder.?1|pf1", layout):
        doubt = f"the layout {quoted(layout)} is not known, and is read as the Basic 5e Layout."
        return block.replace(warnings=(*block.warnings, doubt))
    return block


def _finish_obsidian_pathfinder(data: Data, block: StatBlock) -> StatBlock:
    """The saves follow the armour class, in its text."""
    saves = re.findall(r"\b(Fort|Ref|Will)\w*[\s:]*([+-][0-9]{1,2})\b", cleaned(data["armorclass"].words()))
    if saves:
        return with_saves(block, {name: int(bonus) for name, bonus in reversed(saves)})
    if block.saves.body is None:
        return block.replace(warnings=(*block.warnings, "no saves were found, so they follow its abilities."))
    return block


def _in_system(paths: str) -> str:
    """Foundry keeps a creature's numbers under "system", and older exports under "data"."""
    return " ".join(f"{root}.{path}" for path in paths.split() for root in ("system", "data"))


def _marks(paths: str) -> str:
    return " ".join(_in_system(path).replace(" ", "|") for path in paths.split())


_OPEN5E = Tool(
    marks="strength dexterity armor_class|hit_points",
    hp="hit_points",
    ac="armor_class",
    speed="speed_json speed",
    abilities="{long}",
    saves="{long}_save",
    skills="skills_json skills",
    passive="senses",
    rating="challenge_rating cr",
    traits="special_abilities special_abilities_json",
    actions="actions actions_json",
    bonus_actions="bonus_actions bonus_actions_json",
)
_OPEN5E_2 = Tool(
    marks="ability_scores.dexterity armor_class|hit_points",
    size="size.name size",
    hp="hit_points",
    ac="armor_class",
    abilities="ability_scores.{long}",
    saves="saving_throws",
    skills="skill_bonuses",
    passive="passive_perception",
    initiative="initiative_bonus",
    rating="challenge_rating challenge_rating_decimal",
    proficiency="proficiency_bonus",
    traits="traits",
    actions="actions",
    ignored="saving_throws_all skill_bonuses_all",
)

TOOLS = {
    "the 5e SRD API": _OPEN5E.replace(
        marks="index strength dexterity armor_class|hit_points",
        ac="armor_class.0.value armor_class",
        passive="senses.passive_perception",
        proficiency="proficiency_bonus",
        ignored="proficiencies",
        finish=_finish_srd_api,
    ),
    "Open5e": _OPEN5E.replace(marks=f"{_OPEN5E.marks} skills|skills_json"),
    "Open5e, with a key for each skill": _OPEN5E.replace(skills="{skill}", ignored="skills_json"),
    "Open5e, version 2": _OPEN5E_2.replace(saves="saving_throws_all saving_throws"),
    "Open5e's own files": _OPEN5E_2.replace(
        marks="ability_score_dexterity armor_class|hit_points",
        speed=".",
        abilities="ability_score_{long}",
        saves="saving_throw_{long}",
        skills="skill_bonus_{skill}",
    ),
    "Improved Initiative": Tool(
        marks="HP.Value|AC.Value Abilities.Dex",
        size="Type",
        hp="HP.Value",
        ac="AC.Value",
        abilities="Abilities.{short}",
        saves="Saves",
        skills="Skills",
        passive="Senses",
        rating="Challenge",
        traits="Traits",
        actions="Actions",
        bonus_actions="BonusActions",
        finish=_finish_improved_initiative,
    ),
    "5etools": Tool(
        marks="str dex hp.average|hp.special|size.0",
        size="size.1 size",  # "Small or Medium"
        kind="type.type type",
        hp="hp.average hp.special",
        ac="ac.0.ac ac.0",
        abilities="{short}",
        saves="save",
        skills="skill",
        passive="passive",
        rating="cr.cr cr",
        traits="trait",
        actions="action",
        bonus_actions="bonus",
        ignored="savingThrowForced savingThrowForcedSpell savingThrowForcedLegendary",
        finish=_finish_5etools,
    ),
    "Foundry, for Pathfinder 2": Tool(
        marks=_marks("saves.fortitude.value abilities.dex.mod"),
        size=_in_system("traits.size.value"),
        kind=_in_system("traits.value traits.traits.value"),
        languages=_in_system("details.languages traits.languages"),
        hp=_in_system("attributes.hp.max"),
        ac=_in_system("attributes.ac.value"),
        speed=_in_system("attributes.speed"),
        abilities=_in_system("abilities.{short}.mod"),
        scores=False,
        saves=_in_system("saves"),
        skills=_in_system("skills"),
        perception=_in_system("perception.mod attributes.perception.value"),
        finish=finish_pathfinder,
    ),
    "Foundry, for fifth edition": Tool(
        marks=_marks("abilities.dex.value attributes.movement"),
        size=_in_system("traits.size"),
        kind=_in_system("details.type"),
        languages=_in_system("traits.languages"),
        hp=_in_system("attributes.hp.max attributes.hp.value"),
        ac="",
        speed=_in_system("attributes.movement"),
        abilities=_in_system("abilities.{short}.value"),
        rating=_in_system("details.cr"),
        finish=finish_fifth,
    ),
    "Pathbuilder": Tool(
        marks="level abilities.dex attributes.classhp proficiencies.perception",
        size="sizeName",
        hp="",
        ac="acTotal.acTotal",
        abilities="abilities.{short}",
        ignored="proficiencies specificProficiencies",
        finish=finish_character,
    ),
    "Fantasy Statblocks, for Pathfinder 2": Tool(
        marks="abilityMods.5|attributes.5.cha",
        kind=" ".join(["traits", *(f"trait_0{number}" for number in range(1, 10))]),
        hp="hp",
        ac="ac",
        abilities="abilityMods.{place} attributes.{place}.{short}",
        scores=False,
        saves="saves",
        skills="skills",
        perception="modifier perception",
        actions="attacks",
        finish=_finish_obsidian_pathfinder,
    ),
    "Fantasy Statblocks": Tool(
        marks="stats.5",
        hp="hp",
        ac="ac ac_class",
        abilities="stats.{place}",
        saves="saves",
        skills="skillsaves skills",
        passive="senses",
        initiative="modifier",
        rating="cr",
        traits="traits",
        actions="actions",
        bonus_actions="bonus_actions",
        finish=_finish_obsidian,
    ),
}


def tool_of(data: Data) -> Tool | None:
    return next((tool for tool in TOOLS.values() if tool.fits(data)), None)


def creatures_in(data: Data, depth: int = 0) -> list[Data]:
    """What it holds, from inside the lists and keys that tools put around a creature."""
    if tool_of(data) or data.text or depth > 4:
        return [data]
    inside = data.items() if data.is_list else [value for value in [data[_WRAPPERS]] if not value.text]
    # Improved Initiative exports a key for each creature, and some as text.
    inside += [
        from_json(value.text) if value.text.startswith("{") else value
        for key, value in data.pairs()
        if re.search(r"(?:Creatures|Characters)\.", key)
    ]
    return [each for value in inside if value for each in creatures_in(value, depth + 1)] or [data]


def read_data(data: Data) -> StatBlock:
    found = creatures_in(data)
    if len(found) > 1 and any(map(tool_of, found)):
        raise several(len(found))
    creature = found[0]
    other = creature["_copy.name extends.0 extends monster creature"].text
    if other and not (creature["speed"] and tool_of(creature)):
        raise Unreadable(f"this takes its numbers from {quoted(other)}. Give that creature's own stat block.")
    if tool := tool_of(creature):
        return read_stored(creature, tool)
    raise Unreadable(_cause(creature))


def _cause(data: Data) -> str:
    if data["type"].text == "character" and data["system.build system.details.keyability"]:
        return "Foundry exports a Pathfinder character without its totals. Export it from Pathbuilder."
    if data["layout stats"]:
        return (
            'Fantasy Statblocks needs six numbers under "stats" or "abilityMods", as its basic layouts have.'
        )
    keys = ", ".join(quoted(key) for key, _ in list(data.pairs())[:4])
    return f"this is not a creature as {_TITLES} keeps one.{f' Its first keys are {keys}.' if keys else ''}"
