"""Finding a creature's plain ranged attack: one with a bonus and damage, that it can make on every turn."""

import re

from chasemat.core.phrases import capital
from chasemat.files.stat_blocks.block import Shot

_BONUS = r"(?P<bonus>[+-] ?[0-9]{1,2})"
_DAMAGE = r"(?P<damage>[12]?[1-9]d(?:4|6|8|10|12|2|3)(?: ?[+-] ?[0-9]{1,2})?)(?![0-9d])"
_WORDS = r"(?P<name>[a-z][a-z'-]{0,20}(?: [a-z'-]{1,20}){0,3})"
_NAMED = r"(?P<name>[A-Z][A-Za-z'-]{0,20}(?: (?:of )?[A-Z][A-Za-z'-]{0,20}){0,3})"
_PATTERNS = [
    re.compile(pattern)
    for pattern in (
        # Fifth edition: "Shortbow. Ranged Weapon Attack: +4 to hit, ... Hit: 5 (1d6 + 2) piercing damage."
        rf"{_NAMED} ?\. (?:Melee or )?Ranged (?:Weapon |Spell )?Attack(?: Roll)? ?: {_BONUS}[^:]{{0,120}}?"
        rf"Hit ?: [0-9]+ \({_DAMAGE}\) \w+ damage(?:\.| in melee|, or | if the)",
        # Shadowdark: "1 shortbow (far) +1 (1d4)"
        rf"[0-9] {_WORDS} \((?:far|(?:close|near)/(?:near|far))\) {_BONUS} \({_DAMAGE}\)",
        # Pathfinder 2: "Ranged [one-action] shortbow +7 (deadly d10), Damage 1d6 piercing"
        rf"\bRanged\.? (?:\[[^\]]*\] |[^\w\s]+ |(?i:single|one|1) [Aa]ction )?{_WORDS} {_BONUS}"
        rf"(?: \[[^\]]*\])?(?: \([^()]*\))?[,;]? Damage {_DAMAGE} (?:\([^()]*\) )?[a-z]+\b(?! plus)",
        # Pathfinder 1: "Ranged short bow +4 (1d4/x3)"
        rf"\bRanged (?:mwk |\+[1-5] )?{_WORDS} {_BONUS}(?:/[+-][0-9]+)* \({_DAMAGE}(?:/[^() ]*)?\)",
        # 3.5: "or javelin +3 ranged (1d4)"
        rf"(?:Attack: |Atk | or )(?i:{_WORDS}) {_BONUS} ranged \({_DAMAGE}(?:/[^() ]*)?\)",
    )
]
# An old-school block does not say which attacks are ranged, so they are known by their names.
_MISSILE = re.compile(
    r"(?i)\b(?P<name>(?:(?:short|long|composite) ?)?bow|(?:(?:light|heavy) )?crossbow|sling|javelin|dart)"
    rf" \({_DAMAGE}(?: or by weapon)?\)"
)
_THAC0 = re.compile(r"(?i)\bTHAC[0O][ :]*([0-9]{1,2})\b")
_PLAIN_THAC0 = 19


def shot_in(text: str) -> Shot | None:
    """The first. One that has further effects is left to the GM."""
    line = " ".join(text.split())
    found = next(filter(None, (pattern.search(line) for pattern in _PATTERNS)), None)
    if not found:
        return _old_school_shot(line)
    name = re.sub(r"(?i)^(?:.* )?actions ", "", found["name"])
    return Shot(capital(name), int(found["bonus"].replace(" ", "")), found["damage"].replace(" ", ""))


def _old_school_shot(line: str) -> Shot | None:
    missile, thac0 = _MISSILE.search(line), _THAC0.search(line)
    if not (missile and thac0):
        return None
    return Shot(
        missile["name"].capitalize(), _PLAIN_THAC0 - int(thac0[1]), missile["damage"].replace(" ", "")
    )
