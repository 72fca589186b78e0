"""A distance in feet, yards or miles."""

import re
from fractions import Fraction

from chasemat.core.reading import movement
from chasemat.core.reading.rates import plain

FEET_A_YARD = 3
UNIT_WORDS = {"ft": "feet", "yd": "yards"}

_FEET_IN = {"y": FEET_A_YARD, "m": 5280}
_FRACTION = re.compile(r"(?:([0-9]{1,9}) )?([0-9]{1,3})[/⁄]([1-9][0-9]{0,2})")
_LONGER = re.compile(r"(.+?)[ -]?(yds?|yards?|mi|miles?)\.?")


def feet_in(text: str) -> Fraction | None:
    """None if it is no such distance."""
    # Without a space before it, the half in "1½" would join the 1 as "11/2".
    longer = _LONGER.fullmatch(plain(re.sub("(?=[¼-¾⅐-⅞])", " ", text)))
    if not longer:
        feet = movement.feet(text)
        return None if feet is None else Fraction(feet)
    each = _FEET_IN[longer[2][0]]
    if part := _FRACTION.fullmatch(longer[1]):
        return (int(part[1] or 0) + Fraction(int(part[2]), int(part[3]))) * each
    number = movement.feet(f"{'0' * longer[1].startswith('.')}{longer[1]} ft")
    return None if number is None else Fraction(number) * each
