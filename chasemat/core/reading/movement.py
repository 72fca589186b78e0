"""Movement as stat blocks print it, to points. Errors here name no file or line."""

import re
import unicodedata
from decimal import Decimal
from typing import Literal

from chasemat.core.errors import ChaseError
from chasemat.core.reading.words import quoted
from chasemat.core.scenario import MOST_MOVEMENT, Sheet

FEET_PER_POINT = Decimal(10)
SPEED_PER_POINT = Decimal("2.5")  # a d20 speed of 30 feet is 12 points
MOST_BARE = 48  # a bare number over this is surely feet with the mark left off
LEAST_DOUBTFUL_BARE = 25
LEAST_SURE_FEET = 45

_Unit = Literal["bare", "points", "feet"]

_MARKS = str.maketrans({**dict.fromkeys("’‘′´`ʼʹ‛", "'"), **dict.fromkeys("”“″ʺ‟„", '"')})
_DISTANCE = re.compile(
    r"""(?P<whole>[0-9]{1,3}(?:,[0-9]{3})|[0-9]{1,20}) (?: (?:\.|,(?![0-9]{3})) (?P<part>[0-9]{1,20}) )?
    [ -]? (?: (?P<points>"|''|in|inch|inches|pts?|points?) | (?P<feet>'|ft|feet|foot) )? [ ]?\.?
    (?: [ ]?\( [ ]?[0-9][^()]* \) \.? )?  # the encounter rate, or squares, after the real figure""",
    re.VERBOSE,
)


def _distance(text: str) -> tuple[Decimal, _Unit] | None:
    plain = " ".join(unicodedata.normalize("NFKC", text.translate(_MARKS)).lower().split())
    match = _DISTANCE.fullmatch(plain)
    if not match:
        return None
    number = Decimal(f"{match['whole'].replace(',', '')}.{match['part'] or 0}")
    return number, "feet" if match["feet"] else "points" if match["points"] else "bare"


def _bounded(text: str, points: Decimal, most: str) -> float:
    if not 0 < points <= MOST_MOVEMENT:
        raise ChaseError(f"{quoted(text)} must be more than 0 and at most {most}.")
    return int(points) if points == int(points) else float(points)


def movement(text: str) -> float:
    """Old-school movement, in points (12, 12") or feet (120', 120 ft), as points."""
    distance = _distance(text)
    if distance is None:
        raise ChaseError(f"{quoted(text)} is not a movement. Write points (12) or feet (120 ft).")
    number, unit = distance
    if unit == "bare" and number > MOST_BARE:
        raise ChaseError(
            f"{quoted(text)} is too many points. If it is in feet, write {number.normalize():f} ft "
            f"(a movement is at most {MOST_MOVEMENT} points, or {MOST_MOVEMENT * FEET_PER_POINT} feet)."
        )
    points = number / FEET_PER_POINT if unit == "feet" else number
    return _bounded(text, points, f"{MOST_MOVEMENT} points ({MOST_MOVEMENT * FEET_PER_POINT} feet)")


def speed(text: str) -> float:
    """A d20 or 5e speed in feet, as points."""
    distance = _distance(text)
    if distance is None or distance[1] == "points":
        raise ChaseError(f"{quoted(text)} is not a speed. Write it in feet, such as 30 or 30 ft.")
    most = f"{MOST_MOVEMENT * SPEED_PER_POINT:.0f} feet ({MOST_MOVEMENT} points)"
    return _bounded(text, distance[0] / SPEED_PER_POINT, most)


def movement_warning(text: str) -> str | None:
    """Advice for a valid `movement` that looks like a d20 speed."""
    distance = _distance(text)
    if distance is None:
        return None
    number, unit = distance
    doubtful_bare = unit == "bare" and LEAST_DOUBTFUL_BARE <= number <= MOST_BARE
    if not doubtful_bare and not (unit == "feet" and 0 < number < LEAST_SURE_FEET):
        return None
    return (
        f"a movement of {text.strip()} rolls {_dice(movement(text))}. "
        f'If it is a d20 or 5e speed, write "speed: {number.normalize():f}", '
        f"which rolls {_dice(speed(text))}."
    )


def _dice(points: float) -> str:
    dice = Sheet("", "fleeing", movement=points).movement_dice
    return "1 die" if dice == 1 else f"{dice} dice"


def feet(text: str, bare: bool = False) -> Decimal | None:
    """The length, if it is written in feet. With `bare`, a number with no unit is in feet too."""
    distance = _distance(text)
    return distance[0] if distance and (distance[1] == "feet" or (bare and distance[1] == "bare")) else None
