"""The totals of a Pathbuilder character, whose export has only their parts."""

from chasemat.core.creatures import SIZES
from chasemat.core.reading.words import spaced
from chasemat.files.stat_blocks.block import StatBlock
from chasemat.files.stat_blocks.data import Data
from chasemat.files.stat_blocks.stored import with_saves

_SAVES = {"fortitude": "constitution", "reflex": "dexterity", "will": "wisdom"}
_SKILLS = {
    "strength": "athletics",
    "dexterity": "acrobatics stealth thievery",
    "intelligence": "arcana crafting occultism society",
    "wisdom": "medicine nature religion survival",
    "charisma": "deception diplomacy intimidation performance",
}


def finish_character(data: Data, block: StatBlock) -> StatBlock:
    level, parts = data["level"].number(), data["attributes"]
    improvises = any(feat["0"].text == "Untrained Improvisation" for feat in data["feats"].items())
    untrained = level - (0 if level >= 7 else 1 if level >= 5 else 2) if improvises else 0

    def total(name: str, ability: str, rank: Data) -> int:
        """A rank is kept as its bonus: 2 for trained, and up to 8."""
        others = sum(bonus.number() for _, bonus in data["mods"].along(name).pairs())
        training = level + rank.number() if rank.number() else untrained
        return block.abilities.get(ability, 0) + training + others

    def totals(abilities: dict[str, str]) -> dict[str, int]:
        return {
            name: total(name, ability, data["proficiencies"][name]) for name, ability in abilities.items()
        }

    usual = {name: ability for ability, names in _SKILLS.items() for name in names.split()}
    skills = {
        name: bonus for name, bonus in totals(usual).items() if bonus != block.abilities.get(usual[name])
    }
    skills = dict(sorted(skills.items())) | totals({"perception": "wisdom"})
    for lore in data["lores"].items():
        name = f"{spaced(lore['0'].text).removesuffix(' lore')} lore"
        skills[name] = total(name, "intelligence", lore["1"])
    each_level = (
        parts["classhp"].number() + parts["bonushpPerLevel"].number() + block.abilities.get("constitution", 0)
    )
    hp = parts["ancestryhp"].number() + parts["bonushp"].number() + level * each_level
    keys = block.keys | {"hp": str(max(1, hp)), "initiative": f"{skills['perception']:+}", "mind": "thinking"}
    if "size" not in keys and data["size"] and 0 <= data["size"].number() < len(SIZES):
        keys["size"] = SIZES[data["size"].number()]
    pace = f"{parts['speed'].number() + parts['speedBonus'].number()} ft."
    return with_saves(block.replace(pace=pace, skills=skills, keys=keys), totals(_SAVES))
