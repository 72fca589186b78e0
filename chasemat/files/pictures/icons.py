"""Which bundled icon suits a creature, going by its name."""

import re

from chasemat.files.disk.bundled import icon_names

# In the singular. Every icon is found by its own name too.
_WORDS = {
    "angel": "deva planetar solar couatl celestial sprite pixie",
    "ape": "baboon gorilla monkey yeti",
    "bandit": "thug tough pirate brigand",
    "bat": "stirge cloaker darkmantle",
    "bear": "owlbear werebear badger",
    "boar": "wereboar pig",
    "boat": "ship barge raft canoe galley longship rowboat keelboat skiff",
    "bull": "minotaur gorgon ox cow rhinoceros elephant mammoth hippopotamus",
    "cat": "lion tiger weretiger panther leopard sphinx manticore chimera rakshasa",
    "cleric": "priest acolyte",
    "construct": "golem animated homunculus guardian gargoyle",
    "crab": "chuul lobster",
    "cultist": "fanatic warlock",
    "cutpurse": "thief pickpocket",
    "dragon": "wyrmling wyvern pseudodragon drake hydra",
    "elemental": "mephit djinni efreeti magmin azer",
    "elf": "drow dryad",
    "fiend": "devil demon imp quasit succubus incubus balor oni",
    "fighter": "knight warrior veteran gladiator berserker paladin",
    "flier": "bird eagle hawk owl raven vulture roc griffon hippogriff harpy cockatrice pteranodon beak",
    "frog": "toad",
    "ghost": "specter spectre wraith shadow banshee wisp",
    "giant": "ettin cyclops",
    "goblin": "hobgoblin bugbear",
    "guard": "soldier watchman",
    "halfling": "gnome",
    "horse": "warhorse pony pegasus unicorn nightmare camel",
    "hound": "dog mastiff jackal hyena gnoll",
    "insect": "ant beetle wasp centipede scorpion ankheg",
    "kraken": "octopus squid aboleth otyugh roper aberration",
    "lizard": "lizardfolk kobold crocodile basilisk behir troglodyte dinosaur tyrannosaurus allosaurus "
    "ankylosaurus plesiosaurus triceratops tarrasque turtle archelon",
    "mule": "donkey",
    "ooze": "jelly pudding cube slime mouther mimic",
    "orc": "grimlock",
    "plant": "tree treant shrub fungus mound",
    "ranger": "scout archer hunter",
    "rat": "wererat weasel",
    "rider": "centaur",
    "rogue": "assassin spy",
    "shark": "fish piranha whale dolphin seahorse sahuagin merfolk merrow",
    "skeleton": "lich",
    "snake": "serpent naga medusa salamander",
    "spider": "drider ettercap",
    "stag": "deer elk goat satyr",
    "troll": "hag",
    "wagon": "cart carriage coach chariot",
    "wizard": "mage archmage sorcerer druid",
    "wolf": "wolves werewolf worg",
    "worm": "remorhaz grick bulette",
    "zombie": "ghoul ghast wight mummy undead",
}
_TRADES = ("warrior", "warriors")
_ICONS = {word: icon for icon, words in _WORDS.items() for word in words.split()}


def icon_for(name: str, kind: str = "") -> str | None:
    """By the last known word of the name (giant rat, fire giant), or else of its `kind`, such as "fiend"."""
    icons = {icon: icon for icon in icon_names()} | _ICONS
    words = re.findall(r"[a-z]+", f"{kind} {name}".casefold())
    words.sort(key=lambda word: word not in _TRADES)  # a goblin warrior is a goblin
    forms = (form for word in reversed(words) for form in (word, word.removesuffix("s")))
    return next((icons[form] for form in forms if form in icons), None)
