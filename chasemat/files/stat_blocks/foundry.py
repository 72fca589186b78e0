"""The numbers that Foundry VTT works out as it loads a creature, and so leaves out of an export."""

import re

from chasemat.core.reading.words import quoted, spaced
from chasemat.core.skills import ABILITY_OF, SHORT_ABILITIES
from chasemat.files.stat_blocks.block import StatBlock
from chasemat.files.stat_blocks.data import Data
from chasemat.files.stat_blocks.markup import cleaned
from chasemat.files.stat_blocks.stored import speed_of, with_saves
from chasemat.files.stat_blocks.traits import has_bonus_dash, proficiency_at

_SKILLS = {
    **{"acr": "acrobatics", "ani": "animal handling", "arc": "arcana", "ath": "athletics"},
    **{"dec": "deception", "his": "history", "ins": "insight", "itm": "intimidation"},
    **{"inv": "investigation", "med": "medicine", "nat": "nature", "prc": "perception"},
    **{"prf": "performance", "per": "persuasion", "rel": "religion", "slt": "sleight of hand"},
    **{"ste": "stealth", "sur": "survival"},
}
_HALVES = {"0.5": 1, "1": 2, "2": 4}  # of the proficiency bonus, by how well it is trained
# Without armour: the number to start from, and the ability that is added besides Dexterity.
_UNARMOURED = {
    **{"default": (10, ""), "mage": (13, ""), "draconic": (13, "")},
    **{
        "unarmoredMonk": (10, "wisdom"),
        "unarmoredBarb": (10, "constitution"),
        "unarmoredBard": (10, "charisma"),
    },
}
_CHANGED_BY_EFFECTS = re.compile(r"\b(?:abilities|skills|attributes\.(?:ac|hp|init|movement))\b")


def finish_fifth(data: Data, block: StatBlock) -> StatBlock:
    system, items, warnings = data["system data"], data["items"].items(), list(block.warnings)
    level = sum(item["system.levels data.levels"].number() for item in items if item["type"].text == "class")
    proficiency = int(block.keys.get("proficiency") or proficiency_at(level))

    def extra(*formulas: Data) -> int:
        """The sum of bonuses such as "2" and "@prof"."""
        total = 0
        for formula in filter(None, formulas):
            if found := re.fullmatch(
                r"\+?(-?[0-9]{1,2})|\+?(?:([12])\*)?@prof", formula.text.replace(" ", "")
            ):
                total += int(found[1]) if found[1] else int(found[2] or 1) * proficiency
            else:
                warnings.append(f"the bonus {quoted(formula.text)} is a formula, and is left out.")
        return total

    def trained(how_well: Data) -> int:
        return proficiency * _HALVES.get(how_well.text, 0) // 2

    for_all, saves, skills = system["bonuses.abilities"], {}, {}
    for short in ("con", "dex", "wis"):
        own = system[f"abilities.{short}"]
        if more := trained(own["proficient"]) + extra(own["bonuses.save"], for_all["save"]):
            saves[short] = block.abilities.get(SHORT_ABILITIES[short], 0) + more
    for short, name in _SKILLS.items():
        own = system[f"skills.{short}"]
        ability = SHORT_ABILITIES.get(own["ability"].text, ABILITY_OF[name])
        more = trained(own["value"]) + extra(own["bonuses.check"], for_all["skill"], for_all["check"])
        if more or ability != ABILITY_OF[name]:
            skills[name] = block.abilities.get(ability, 0) + more
    initiative = int(block.keys["initiative"]) + extra(system["attributes.init.bonus"])
    keys = block.keys | {"proficiency": f"{proficiency:+}", "initiative": f"{initiative:+}"}
    if passive := extra(system["skills.prc.bonuses.passive"]):
        keys["passive_perception"] = str(
            10 + skills.get("perception", block.abilities.get("wisdom", 0)) + passive
        )
    if ac := _armour_class(system["attributes.ac"], items, block.abilities):
        keys["ac"] = str(ac)
    else:
        warnings.append("its armour class is a formula, and is left out.")
    if any(map(_is_a_bonus_dash, items)):
        keys["cunning"] = "yes"
    if effects := _effects([data, *items]):
        warnings.append(f"Foundry's effects are not counted, so check its numbers for: {', '.join(effects)}.")
    # A character that has no speed of its own has that of its species.
    species = [item["system.movement"] for item in items if item["type"].text == "race"]
    pace = block.pace or next(map(speed_of, species), "")
    block = block.replace(pace=pace, skills=skills, keys=keys, warnings=tuple(dict.fromkeys(warnings)))
    return with_saves(block, saves)


def _armour_class(ac: Data, items: list[Data], abilities: dict[str, int]) -> int | None:
    way, dexterity = ac["calc"].text, abilities.get("dexterity", 0)
    if way in ("flat", ""):
        return ac["flat value"].number()
    owned = [item["system data"] for item in items if item["type"].text == "equipment"]
    worn = {each["type.value armor.type"].text: each["armor"] for each in owned if each["equipped"].is_true}

    def worth(kind: str) -> int:
        return worn[kind]["value"].number() + worn[kind]["magicalBonus"].number() if kind in worn else 0

    if way == "natural":
        return ac["flat"].number() + worth("shield")
    if way == "default" and (
        kind := next((each for each in ("heavy", "medium", "light") if each in worn), None)
    ):
        most = worn[kind]["dex"].number() if worn[kind]["dex"] else dexterity
        return worth(kind) + (0 if kind == "heavy" else min(dexterity, most)) + worth("shield")
    if way not in _UNARMOURED:
        return None
    base, ability = _UNARMOURED[way]
    return base + dexterity + abilities.get(ability, 0) + worth("shield")


def _is_a_bonus_dash(item: Data) -> bool:
    own = item["system data"]
    if item["type"].text != "feat" or own["uses.max"].text not in ("", "0"):
        return False
    uses = [own, *(activity for _, activity in own["activities"].pairs())]
    heading = "Bonus Actions\n" if any(each["activation.type"].text == "bonus" for each in uses) else ""
    return has_bonus_dash(f"{heading}{item['name'].text}. {cleaned(own['description.value'].text)}")


def _effects(owners: list[Data]) -> list[str]:
    """The names of those that are always on, and change a number that a chase uses."""
    return [
        quoted(effect["name label"].text)
        for owner in owners
        for effect in owner["effects"].items()
        if (owner is owners[0] or effect["transfer"].is_true)
        and not effect["disabled"].is_true
        and _CHANGED_BY_EFFECTS.search(effect["changes system.changes"].words())
    ]


def finish_pathfinder(data: Data, block: StatBlock) -> StatBlock:
    """Lores are items, and in older exports so is every skill."""
    lores = {
        spaced(item["name"].text): item["system.mod.value data.mod.value"].number()
        for item in data["items"].items()
        if item["type"].text == "lore" and item["name"].text
    }
    adjustment = data["system.attributes.adjustment"].text
    unread = [f"its {quoted(adjustment)} adjustment is not counted."] if adjustment else []
    return block.replace(skills=block.skills | lores, warnings=(*block.warnings, *unread))
