"""What follows from a creature's kind and traits, whether they were printed or stored."""

import re

from chasemat.core.creatures import SIZES, Mind, Size

_OTHER_SIZES: dict[str, Size] = {
    **{size[0]: size for size in SIZES},
    **{"fine": "tiny", "diminutive": "tiny", "colossal": "gargantuan"},
    **{"sm": "small", "med": "medium", "lg": "large", "grg": "gargantuan"},
}


def size_of(text: str) -> Size | None:
    """From its first word, which may be a tool's abbreviation or one of the further sizes of 3.5."""
    word = re.split(r"\W+", text.strip().lower())[0]
    return next((size for size in SIZES if size == word), _OTHER_SIZES.get(word))


def mind_of(name: str, kind: str, intelligence: int | None, speaks: bool = True) -> Mind | None:
    """`kind` has words such as "undead". `intelligence` is a score, and 0 for a creature that has none."""
    words = set(re.findall(r"[a-z]+", kind.lower()))
    is_dull = intelligence is not None and intelligence < 8
    is_made = words & {"construct", "ooze"} or re.search(r"(?i)\b(?:skeleton|zombie)\b", name)
    if "mindless" in words or (is_made and is_dull):
        return "mindless"
    if words & {"beast", "beasts", "animal", "vermin"} and "magical" not in words and (intelligence or 0) < 8:
        return "beast"
    if intelligence is None:
        return None
    if intelligence < 5 or (is_dull and not speaks):
        return "mindless" if words & {"undead", "plant", "fungus"} else "beast"
    return "thinking"


def score_of(modifier: int) -> int:
    """The higher of the two scores that have this modifier."""
    return 11 + 2 * modifier


def proficiency_at(rating: int) -> int:
    """The fifth-edition bonus for a challenge rating or a level."""
    return 2 + max(0, rating - 1) // 4


def has_bonus_dash(text: str) -> bool:
    """Whether it can Dash as a bonus action on every turn, whatever the trait is called."""
    text = " ".join(text.lower().split())
    if "cunning action" in text:
        return True
    heading = re.search(r"\bbonus actions\b(?![,.])(.*?)(?:\b(?:reactions|legendary actions)\b|$)", text)
    listed = range(*heading.span(1)) if heading else range(0)
    for dash in re.finditer(r"\bdash\b", text):
        # The sentence that has the word, and the one before it, which is the trait's name.
        name, before = ["", *text[max(0, dash.start() - 300) : dash.start()].split(".")][-2:]
        sentence = before + text[dash.start() : dash.start() + 200].partition(".")[0]
        is_bonus = "bonus action" in sentence or dash.start() in listed
        is_taken = re.search(r"\b(?:takes?|uses?|can)\b", before) and not re.search(r"can(?:'t|not)", before)
        is_limited = re.search(r"recharge|[0-9] ?/ ?(?:day|short|long)|once per", name[-40:] + sentence)
        if is_bonus and is_taken and not is_limited:
            return True
    return False
