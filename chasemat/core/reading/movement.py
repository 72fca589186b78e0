"""Movement as stat blocks print it, to points. Errors here name no file or line."""

from decimal import Decimal

from chasemat.core.errors import ChaseError
from chasemat.core.frozen import Frozen
from chasemat.core.reading.rates import LENGTH, METRES_PER_FOOT, Mode, Rate, plain, rate_of, rates
from chasemat.core.reading.scales import Reading, Scale, reading_of
from chasemat.core.reading.values import Doubt
from chasemat.core.reading.words import quoted
from chasemat.core.scenario import MOST_MOVEMENT, Sheet

FEET_PER_POINT = Decimal(10)
SPEED_PER_POINT = Decimal("2.5")  # a d20 speed of 30 feet is 12 points

_ROUNDS = 3  # old-school movement is three times the feet in a round
# What each scale is called, and how to write a number so that it is surely read on that scale.
_WAYS: dict[Scale, tuple[str, str]] = {
    "speed": ("a d20 or 5e speed", "speed: {} ft"),
    "round": ("old-school feet per round", "movement: {}' per round"),
    "turn": ("old-school feet", "movement: {}' per turn"),
    "points": ("old-school points or inches", "movement: {} points"),
    "metres a turn": ("old-school metres", "movement: {} m per turn"),
    "metres of speed": ("a speed in metres", "speed: {} m"),
}


class Pace(Frozen):
    """One rate of a line, and the scale that it is read on."""

    rate: Rate
    reading: Reading
    surprising: bool  # it is not on the scale that its key stands for

    @property
    def points(self) -> float:
        return _points(self.rate.feet, self.reading.scale)


def _points(amount: Decimal, scale: Scale) -> float:
    if scale in ("metres a turn", "metres of speed"):
        return _points(round(amount / METRES_PER_FOOT, 1), "turn" if scale == "metres a turn" else "speed")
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


def feet_a_round(points: float) -> Decimal:
    return Decimal(str(points)) * FEET_PER_POINT / _ROUNDS


def pace(
    text: str, is_speed: bool, moves: Mode | None = None, d20: bool | None = None, by_round: bool = False
) -> Pace:
    """The first rate that is not 0, or the one that `moves` names.

    `d20` says whether it was written for a d20 game, if that is not the same as `is_speed`. A label in the
    text outranks both. With `by_round`, the game prints movement in feet a round.
    """
    found, labelled = rates(text)
    is_speed = is_speed if labelled is None else labelled
    d20 = is_speed if d20 is None or labelled is not None else d20
    if not found:
        kind, how = ("speed", "it in feet, such as 30 or 30 ft")
        kind, how = (kind, how) if is_speed else ("movement", "points (12) or feet (120 ft)")
        raise ChaseError(f"{quoted(text)} is not a {kind}: it has no number. Write {how}.")
    rate = _pick(text, found, moves)
    if rate.unit == "bare":  # 120'/240
        rate.unit = found[0].unit
    if by_round and not is_speed and _could_be_by_round(found[0]):
        return _checked(text, Pace(rate, Reading("round"), surprising=False))
    reading = reading_of(rate, found, is_speed, d20)
    as_called = ("speed",) if is_speed else ("points", "turn")
    return _checked(text, Pace(rate, reading, surprising=reading.scale not in as_called))


def _could_be_by_round(first: Rate) -> bool:
    """Not 12, nor 120' per turn, nor 120' (40'), whose bracket is too wide for a turning distance."""
    in_feet = first.unit == "feet" or (first.unit == "bare" and first.number % 5 == 0)
    by_turn = first.bracket and first.is_thrice(first.bracket) and first.bracket.number >= 20
    return in_feet and first.per != "turn" and not by_turn


def _checked(text: str, chosen: Pace) -> Pace:
    if not 0 < chosen.points <= MOST_MOVEMENT:
        most = {
            "speed": f"{MOST_MOVEMENT * SPEED_PER_POINT:.0f} feet ({MOST_MOVEMENT} points)",
            "round": f"{MOST_MOVEMENT * FEET_PER_POINT / _ROUNDS:.0f} feet per round",
        }.get(chosen.reading.scale, f"{MOST_MOVEMENT} points ({MOST_MOVEMENT * FEET_PER_POINT} feet)")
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


def doubt(chosen: Pace, in_speed: bool = False, in_block: bool = False) -> Doubt | None:
    """The other ways to read it. With `in_speed` the rules count feet, and not dice."""
    rate, (scale, rivals, toss_up) = chosen.rate, chosen.reading
    if chosen.surprising and not toss_up:
        return Doubt(scale, "", likely=True, told=False)
    if not rivals:
        return None

    def gives(scale: Scale) -> str:
        points = _points(rate.feet, scale)
        if in_speed:
            return f"is a speed of {speed_in_feet(points).normalize():f} ft"
        dice = Sheet("", "fleeing", movement=points).movement_dice
        return "rolls 1 die" if dice == 1 else f"rolls {dice} dice"

    def advice(rival: Scale) -> str:
        name, written = _WAYS[rival]
        written = written.format(f"{rate.feet.normalize():f}")
        return f'If it is {name}, write "{written}", which {gives(rival)}.'

    unit = {"feet": "'" if rate.ticked else " ft", "metres": " m"}.get(rate.unit, "")
    read = f"{rate.number.normalize():f}{unit} is read as {_WAYS[scale][0]}, which {gives(scale)}."
    # A book that counts by the turn prints the feet of a round in brackets, so a block without them may not.
    likely = toss_up or (in_block and "round" in rivals)
    return Doubt(scale if chosen.surprising else rivals[0], " ".join([read, *map(advice, rivals)]), likely)


def feet(text: str, bare: bool = False) -> Decimal | None:
    """The length, if it is written in feet. With `bare`, a number with no unit is in feet too."""
    length = LENGTH.fullmatch(plain(text))
    rate = length and rate_of(length)
    return (
        rate.number if rate and not rate.per and rate.unit in ("feet", "bare" if bare else "feet") else None
    )
