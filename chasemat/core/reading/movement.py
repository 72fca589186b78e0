"""Movement as stat blocks print it, to points. Errors here name no file or line."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from chasemat.core.errors import ChaseError
from chasemat.core.reading.doubts import Doubt
from chasemat.core.reading.rates import LENGTH, Mode, Rate, plain, rate_of, rates
from chasemat.core.reading.words import quoted
from chasemat.core.scenario import MOST_MOVEMENT, Sheet

FEET_PER_POINT = Decimal(10)
SPEED_PER_POINT = Decimal("2.5")  # a d20 speed of 30 feet is 12 points
MOST_BARE = 48  # a bare number over this is surely feet with the mark left off
LEAST_DOUBTFUL_BARE = 25
LEAST_SURE_FEET = 45

_ROUNDS = 3  # old-school movement is three times the feet in a round
_METRES_PER_FOOT = Decimal("0.3")  # as translated books have it
_FEET_PER_SQUARE = 5
_USUAL_FEET = 120

Scale = Literal["points", "turn", "round", "speed"]


@dataclass(frozen=True)
class Pace:
    """One rate of a line, and the scale that it is read on."""

    rate: Rate
    scale: Scale
    settled: bool  # the line itself shows the scale
    listed: bool  # among other rates, and not all of them in old-school steps of 30'

    @property
    def amount(self) -> Decimal:
        """In feet, unless the scale is points."""
        if self.rate.unit == "metres":
            return round(self.rate.number / _METRES_PER_FOOT, 1)
        return self.rate.number * (_FEET_PER_SQUARE if self.rate.unit == "squares" else 1)

    @property
    def points(self) -> float:
        return _points(self.amount, self.scale)


def _points(amount: Decimal, scale: Scale) -> float:
    points = {
        "points": amount,
        "turn": amount / FEET_PER_POINT,
        "round": amount * _ROUNDS / FEET_PER_POINT,
        "speed": amount / SPEED_PER_POINT,
    }[scale]
    return int(points) if points == int(points) else float(points)


def movement(text: str, moves: Mode | None = None) -> float:
    """Old-school movement, in points (12, 12") or feet (120', 120 ft), as points."""
    return pace(text, False, moves).points


def speed(text: str, moves: Mode | None = None) -> float:
    """A d20 or 5e speed in feet, as points."""
    return pace(text, True, moves).points


def speed_in_feet(points: float) -> Decimal:
    """Exactly the speed that was read as these points."""
    return Decimal(str(points)) * SPEED_PER_POINT


def pace(text: str, is_speed: bool, moves: Mode | None = None) -> Pace:
    """The first rate that is not 0, or the one that `moves` names. A label outranks `is_speed`."""
    found, labelled = rates(text)
    is_speed = is_speed if labelled is None else labelled
    if not found:
        kind, how = ("speed", "it in feet, such as 30 or 30 ft")
        kind, how = (kind, how) if is_speed else ("movement", "points (12) or feet (120 ft)")
        raise ChaseError(f"{quoted(text)} is not a {kind}: it has no number. Write {how}.")
    rate = _pick(text, found, moves)
    if rate.unit == "bare":  # 120'/240
        rate.unit = found[0].unit
    shown = _shown_scale(rate, found)
    scale = shown or ("speed" if is_speed else "points" if rate.unit == "bare" else "turn")
    listed = len(found) > 1 and not all(each.ticked and each.number % 30 == 0 for each in found)
    chosen = Pace(rate, scale, bool(shown), listed)
    if chosen.scale == "points" and rate.unit == "bare" and rate.number > MOST_BARE:
        raise ChaseError(
            f"{quoted(text)} is too many points. If it is in feet, write {rate.number.normalize():f} ft "
            f"(a movement is at most {MOST_MOVEMENT} points, or {MOST_MOVEMENT * FEET_PER_POINT} feet)."
        )
    if not 0 < chosen.points <= MOST_MOVEMENT:
        most = {
            "speed": f"{MOST_MOVEMENT * SPEED_PER_POINT:.0f} feet ({MOST_MOVEMENT} points)",
            "round": f"{MOST_MOVEMENT * FEET_PER_POINT / _ROUNDS:.0f} feet per round",
        }.get(chosen.scale, f"{MOST_MOVEMENT} points ({MOST_MOVEMENT * FEET_PER_POINT} feet)")
        raise ChaseError(f"{quoted(text)} must be more than 0 and at most {most}.")
    return chosen


def modes(text: str) -> list[Mode]:
    """The ways of moving that a line gives, the one that is read without `moves` first."""
    return list(dict.fromkeys(rate.mode or "walk" for rate in rates(text)[0] if rate.number))


def _pick(text: str, found: list[Rate], moves: Mode | None) -> Rate:
    moving = [rate for rate in found if rate.number]
    if moves is None or not moving:
        return (moving or found)[0]
    for rate in moving:
        if (rate.mode or "walk") == moves:
            return rate
    raise ChaseError(f'{quoted(text)} has no rate for "moves: {moves}", only for: {", ".join(modes(text))}.')


def _shown_scale(rate: Rate, found: list[Rate]) -> Scale | None:
    pairs = [(each, each.bracket) for each in found if each.bracket and each.number]
    if rate.unit == "points":
        return "points"
    if rate.unit == "squares" or any(_is_in_squares(*pair) for pair in pairs):
        return "speed"
    if per := rate.per or found[0].per:
        return "round" if per == "round" else "turn"
    if pairs and all(each.is_thrice(bracket) for each, bracket in pairs):
        in_points = rate.unit == "bare" and max(each.number for each, _ in pairs) < LEAST_DOUBTFUL_BARE
        return "points" if in_points else "turn"
    if pairs and all(each.ticked and bracket.ticked and bracket.is_thrice(each) for each, bracket in pairs):
        return "round"  # 40' (120')
    return None


def _is_in_squares(rate: Rate, bracket: Rate) -> bool:
    return bracket.unit == "squares" and rate.number == bracket.number * _FEET_PER_SQUARE


def are_sure_feet(feet: Decimal) -> bool:
    """Whether only old-school movement is likely to be so many feet."""
    return feet >= _USUAL_FEET or (feet >= LEAST_SURE_FEET and feet % 15 == 0)


def doubt(chosen: Pace, d20: bool, in_speed: bool = False, in_block: bool = False) -> Doubt | None:
    """The other ways to read it. With `d20` saves are bonuses; with `in_speed` the rules count feet."""
    rate, amount = chosen.rate, chosen.amount
    typed = f"{amount.normalize():f}"
    old_school_feet = amount >= 90 and amount % 30 == 0

    def gives(scale: Scale) -> str:
        points = _points(amount, scale)
        if in_speed:
            return f"is a speed of {speed_in_feet(points).normalize():f} ft"
        dice = Sheet("", "fleeing", movement=points).movement_dice
        return "rolls 1 die" if dice == 1 else f"rolls {dice} dice"

    def either(kind: str, likely: bool, *others: Scale) -> Doubt:
        ways = {
            "speed": f'a d20 or 5e speed, write "speed: {typed}"',
            "round": f'old-school feet per round, write "movement: {typed}\' per round"',
            "turn": f'old-school feet, write "movement: {typed}\' per turn"',
            "points": f'old-school points or inches, write "movement: {typed}"',
        }
        unit = {"points": '"', "feet": "'" if rate.ticked else " ft", "metres": " m"}.get(rate.unit, "")
        what = "speed" if chosen.scale == "speed" else "movement"
        advice = [f"If it is {ways[scale]}, which {gives(scale)}." for scale in others]
        read = f"a {what} of {rate.number.normalize():f}{unit} {gives(chosen.scale)}."
        return Doubt(kind, " ".join([read, *advice]), likely)

    if chosen.settled:
        in_words = chosen.scale == "round" and not rate.ticked
        return either("per round", True, "speed") if in_words and (d20 or in_speed) else None
    if chosen.scale == "points":
        return either("points", amount >= LEAST_DOUBTFUL_BARE, "speed") if amount >= 20 else None
    if chosen.scale == "turn":
        beside_a_dc = (
            d20 and amount <= MOST_MOVEMENT * SPEED_PER_POINT and not (rate.ticked and old_school_feet)
        )
        if amount >= _USUAL_FEET and not (beside_a_dc or chosen.listed):
            return None
        turning = rate.bracket is not None and rate.bracket.unit == rate.unit  # 60' (10'), a turning distance
        likely = not are_sure_feet(amount) or beside_a_dc or turning or in_block or chosen.listed
        return either("feet", likely, *(("speed", "round") if d20 else ("round", "speed")))
    if rate.unit == "bare" and amount < LEAST_DOUBTFUL_BARE:
        return either("low speed", amount % 5 != 0, "points")
    if amount % 30 == 0 and amount >= 60 and (rate.ticked or not (d20 or in_speed or in_block or rate.mode)):
        return either("high speed", old_school_feet, "turn")
    return None


def feet(text: str, bare: bool = False) -> Decimal | None:
    """The length, if it is written in feet. With `bare`, a number with no unit is in feet too."""
    length = LENGTH.fullmatch(plain(text))
    rate = length and rate_of(length)
    return (
        rate.number if rate and not rate.per and rate.unit in ("feet", "bare" if bare else "feet") else None
    )
