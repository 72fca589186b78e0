"""A stat block that is pasted into the window, as the texts of a form."""

from chasemat.core.errors import ChaseError
from chasemat.core.reading.stat_block import StatBlock, read_stat_block
from chasemat.core.skills import ABILITIES
from chasemat.files.keyed import Game
from chasemat.files.stats import SAVE_KEYS, Typed, typed_stats

# What a stat block replaces, even where it is silent.
NUMBERS = (*ABILITIES, *SAVE_KEYS, "skills", "initiative", "run", "stunt", "cunning", "morale", "flies")


def is_stat_block(pasted: str) -> bool:
    """Rather than one field's text. So is what has many lines, whose refusal will say what is wrong."""
    if len(pasted.strip().splitlines()) > 4:
        return True
    try:
        block = read_stat_block(pasted)
    except ChaseError:
        return False
    return sum(map(bool, (block.pace, block.abilities, block.saves.words(), block.skills))) > 1


def form_texts(block: StatBlock, game: Game) -> Typed:
    """By the name of the key. A label keeps a speed a speed in a form that asks for a movement."""
    texts, warnings = typed_stats(block, game)
    texts.pop("speed", None)
    if block.pace:
        label = "" if block.is_speed == game.in_speed else "speed " if block.is_speed else "movement "
        texts["movement"] = label + block.pace
    else:
        warnings = ["it has no speed or movement: type that in.", *warnings]
    return Typed(texts, warnings)


def what_was_taken(block: StatBlock) -> str:
    skills = len(block.skills)
    parts = {
        "speed" if block.is_speed else "movement": block.pace,
        "abilities": block.abilities,
        "saves": block.saves.words(),
        f"{skills} skill{'' if skills == 1 else 's'}": skills,
    }
    return (
        f"Took from the stat block, as ticked: {', '.join(name for name, found in parts.items() if found)}."
    )
