"""Finding hit points, armour class, morale, size and mind in a printed stat block."""

import re

from chasemat.core.scenario import MOST_HP
from chasemat.files.stat_blocks.traits import mind_of, size_of

_SIZES = "fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal"
_KINDS = (
    "aberration|animal|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|"
    "plant|undead|vermin|outsider|swarm|magical beast|monstrous humanoid"
)
# Such as "Medium or Small Humanoid", "Medium swarm of Tiny beasts" and "Medium-size animal".
_SIZE_AND_KIND = re.compile(
    rf"\b(?-i:(?=[A-Z]))({_SIZES})(?:-sized?| or (?:{_SIZES}))?,? ((?:swarm of \w+ )?(?:{_KINDS})s?)\b", re.I
)
_HEADING = re.compile(r"(?i)\bcreature -?[0-9]+\b(.{0,200}?)\b(?:perception|source|recall knowledge)\b", re.S)
_FIRST_NUMBERS = re.compile(r"\b(?:AC|HP|(?i:armou?r class|hit points|hit dice))[\s.:]*[0-9]")
_AC = re.compile(
    r"(?<![a-z])(?:ac|armou?r class)[\s.:=]*(-?[0-9]{1,2})(?![0-9]|d[0-9]| to [0-9])(?: ?\[([0-9]{1,2})\])?",
    re.I,
)
# Dark Dungeons gives an alignment only to those that can think.
_SPEECHLESS = re.compile(r"\b(?:Languages[\s:]*(?:-|None\b)|Alignment: None\b)")
_HIT_DICE = re.compile(r"(?<![A-Za-z])(?:HD|(?i:hit dice))[\s.:=]*(?=[0-9])([^\n;]{1,40})")
_HP = re.compile(
    r"(?<![A-Za-z])(?:(?i:hp)|Hit [Pp]oints|HIT POINTS|hit points(?=:))[\s:=]*"
    r"(?:[0-9]+d[0-9]+(?: ?[+-] ?[0-9]+)? \()?([0-9]+)(?![0-9d])"
)


def vitals(name: str, text: str, d20: bool, intelligence: int | None) -> dict[str, str]:
    """Keys of a figure, as they would be typed. `intelligence` is the score in its table of abilities."""
    size, kind = _size_and_kind(text)
    if intelligence is None and (own := re.search(r"\bIntelligence:\s*([0-9]{1,2})\b", text)):
        intelligence = int(own[1])
    hp = _hit_points(text, d20)
    keys = {
        "hp": str(hp) if hp and hp <= MOST_HP else None,
        "size": size_of(size),
        "mind": mind_of(name, kind, intelligence, not _SPEECHLESS.search(text)) if kind or d20 else None,
    }
    if ac := _AC.search(text):
        keys["ac"] = ac[1]
    if not d20 and (morale := re.search(r"\b(?:M[Ll]|Morale|MORALE)[\s.:]*(1[0-2]|[2-9])(?![0-9%-])", text)):
        keys["morale"] = morale[1]
    return {key: value for key, value in keys.items() if value}


def _size_and_kind(text: str) -> tuple[str, str]:
    if traits := _HEADING.search(text):  # Pathfinder 2 lists them among its traits, in any order
        size = re.search(rf"(?i)\b(?:{_SIZES})\b", traits[1])
        return size[0] if size else "", re.sub(r"(?i)\bbeast\b", "", traits[1])  # its beasts can think
    numbers = _FIRST_NUMBERS.search(text)
    head = text[: numbers.start() if numbers else 200]
    # The name comes first, and may look the same: "Small Dragon Statue".
    if found := _SIZE_AND_KIND.findall(head):
        return found[-1][0], found[-1][1]
    size = re.search(rf"\b(?:Size|SIZE):\s*((?i:{_SIZES}|[tsmlhg]))\b", text)
    kind = re.search(r"(?<!Treasure )\bType:\s*([A-Z][a-z-]+(?:, [A-Z][a-z-]+)*)", text)
    return size[1] if size else "", kind[1] if kind else ""


def _hit_points(text: str, d20: bool) -> int | None:
    """As printed, or else the average of an old-school creature's hit dice."""
    dice = _HIT_DICE.search(text)
    if dice and (total := re.match(r"(?i)(?:[^(,]*\()?([0-9]+) ?(?:hp|hit points?)\b", dice[1])):
        return int(total[1])
    if total := _HP.search(text):
        return int(total[1][:9])
    if not dice or d20:
        return None
    if one := re.match(r"(?i)(?:1[/⁄]2[ (]*)?([0-9]{1,2})d([0-9]{1,2})(?![0-9]| ?[+-]| +per)", dice[1]):
        return int(one[1]) * (int(one[2]) + 1) // 2
    if re.match(r"1[/⁄]2(?![0-9+])", dice[1]):
        return 2
    found = re.match(r"([0-9]{1,2})(?: ?(\+ ?[0-9]{1,2}|-1))?(?![0-9d/⁄-]|,? (?:to|or|-)|, [0-9])", dice[1])
    return found and max(1, (int(found[1]) * 9 + 1) // 2 + int((found[2] or "0").replace(" ", "")))
