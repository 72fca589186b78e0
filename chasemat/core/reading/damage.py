"""Reading damage as a book prints it."""

import re

from chasemat.core.effects import MOST_DAMAGE, Damage
from chasemat.core.errors import ChaseError
from chasemat.core.reading.values import signs, whole_number
from chasemat.core.reading.words import quoted

_MOST_DICE = 40
_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)
_DICE = r"(?P<dice>[0-9]{1,4})? ?d ?(?P<sides>[0-9]{1,4})(?: ?(?P<plus>[+-] ?[0-9]{1,6}))?"


def read_damage(text: str) -> Damage:
    """Such as "2d6", "1d4+2", "3", "7 (2d6)" or "half of 8d6"."""
    typed, half = re.subn(r"^half (?:of )?", "", signs(text).lower())
    if re.fullmatch("[0-9]+", typed):
        return Damage(plus=whole_number(typed, 0, MOST_DAMAGE), half=bool(half))
    found = re.fullmatch(_DICE, typed) or re.fullmatch(rf"[0-9]+ ?\({_DICE}\)", typed)
    if not found:
        raise ChaseError(f'{quoted(text)} is not damage. Write it as "2d6", "1d4+2" or "3", with no words.')
    dice, sides = int(found["dice"] or 1), int(found["sides"])
    if sides not in _SIDES:
        raise ChaseError(f"there is no d{sides}. The dice are {', '.join(f'd{each}' for each in _SIDES)}.")
    if not 1 <= dice <= _MOST_DICE:
        raise ChaseError(f"{quoted(text)} must have from 1 to {_MOST_DICE} dice.")
    return Damage(dice, sides, whole_number(found["plus"] or "0", -MOST_DAMAGE, MOST_DAMAGE), bool(half))
