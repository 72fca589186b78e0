"""Which game's scale a line of movement is most likely on, and what else it may mean."""

from decimal import Decimal
from typing import Literal, NamedTuple

from chasemat.core.reading.rates import FEET_PER_SQUARE, Rate

Scale = Literal["points", "turn", "round", "speed", "metres a turn", "metres of speed"]

_MOST_POINTS = 48  # a bare number over this is feet with the mark left off
_LEAST_SPEED = 25  # a bare number under this is too few feet for most creatures
_LEAST_SURE_FEET = 45
_FAST_WALK = 90  # feet: hardly any d20 creature walks so fast, and most old-school ones do
_USUAL_FEET = 120
_WIDEST_TURN = 20  # feet, of a turning distance


class Reading(NamedTuple):
    scale: Scale
    rivals: tuple[Scale, ...] = ()  # what else it may mean, the likeliest first
    toss_up: bool = False  # the first rival is about as likely


def are_sure_feet(feet: Decimal) -> bool:
    """Whether so many feet are read as old-school movement in an old-school chase, with no warning."""
    return feet >= _USUAL_FEET or (feet >= _LEAST_SURE_FEET and feet % 15 == 0)


def reading_of(rate: Rate, line: list[Rate], is_speed: bool, d20: bool) -> Reading:
    """`is_speed` says that the line was called a speed, and `d20` that it comes from a d20 game."""
    moving = [each for each in line if each.number] or line
    if shown := _shown(rate, line, d20):
        return shown
    first = moving[0]
    if is_speed:
        reading = _called_a_speed(first, d20)
    elif first.unit == "points" or (first.unit == "bare" and first.number <= _MOST_POINTS):
        reading = _bare_movement(moving, d20)
    else:
        reading = _ticked_movement(moving, d20) if first.ticked else _movement_in_feet(moving, d20)
    if reading.scale == "points" and rate.unit != "bare":  # 12, fly 240 ft
        return Reading("speed" if is_speed else "turn")
    return reading


def _shown(rate: Rate, line: list[Rate], d20: bool) -> Reading | None:
    """The scale that the line itself shows, under either key."""
    pairs = [(each, each.bracket) for each in line if each.bracket and each.number]
    if rate.unit == "points":
        return Reading("points")
    if rate.unit == "squares" or any(_is_in_squares(*pair) for pair in pairs):
        return Reading("speed")
    if per := rate.per or line[0].per:
        return Reading("turn" if per == "turn" else "speed" if d20 and not line[0].ticked else "round")
    if pairs and all(each.is_thrice(bracket) for each, bracket in pairs):
        numbers = [each.number for each, _ in pairs]
        if rate.unit != "bare":
            return Reading("turn")
        if max(numbers) < _LEAST_SPEED:
            return Reading("points", ("metres a turn",), toss_up=True)
        # Translated books count 3 metres to ten feet, so 120 (40) becomes 36 (12).
        in_metres = all(number % 3 == 0 for number in numbers) and any(number % 10 for number in numbers)
        return Reading("metres a turn" if in_metres else "turn")
    if pairs and all(each.ticked and bracket.ticked and bracket.is_thrice(each) for each, bracket in pairs):
        return Reading("round")  # 40' (120')
    return None


def _is_in_squares(rate: Rate, bracket: Rate) -> bool:
    return bracket.unit == "squares" and rate.number == bracket.number * FEET_PER_SQUARE


def _is_an_old_school_walk(rate: Rate) -> bool:
    return rate.walks and rate.feet >= _FAST_WALK and rate.feet % 30 == 0


def _called_a_speed(first: Rate, d20: bool) -> Reading:
    if first.unit == "bare" and first.number < _LEAST_SPEED:
        if first.number % 5:  # speeds go in steps of 5 feet
            return Reading("points", ("metres of speed", "speed"), toss_up=d20)
        return Reading("speed", ("points",) if first.number % 3 == 0 else ())
    if first.ticked or not d20:
        if _is_an_old_school_walk(first):
            return Reading("turn", ("speed",) if d20 else (), toss_up=d20)
        if first.feet == 60:
            return Reading("speed", ("turn",))
    return Reading("speed")


def _bare_movement(line: list[Rate], d20: bool) -> Reading:
    first = line[0]
    if first.unit == "points" or first.number < 20 or any(each.number % 5 for each in line):
        return Reading("points")
    if d20:
        return Reading("speed")
    if not first.walks or first.number < _LEAST_SPEED:
        return Reading("points", ("speed",))
    return Reading("speed", ("points",), toss_up=True) if first.number % 3 == 0 else Reading("speed")


def _ticked_movement(line: list[Rate], d20: bool) -> Reading:
    """Feet written as 40', which is how old-school books write them, by the turn or by the round."""
    feet = line[0].feet
    if any(each.bracket and each.bracket.ticked and each.bracket.number <= _WIDEST_TURN for each in line):
        return Reading("round")  # 60' (10') has a turning distance
    if feet >= _FAST_WALK:
        return Reading("turn", () if feet >= _USUAL_FEET else ("round",))
    off_step = any(each.feet % 30 for each in line)  # feet by the turn go in steps of 30
    if d20 and (off_step or feet < 60):
        return Reading("speed")
    if d20:
        return Reading("turn", ("speed", "round"), toss_up=True)
    # Stored scenarios have 50' and the like for feet by the turn, but no lists, nor fewer feet than 45.
    if off_step and feet >= 20 and (len(line) > 1 or feet < _LEAST_SURE_FEET):
        return Reading("round")
    return Reading("turn", ("round", "speed"), toss_up=not are_sure_feet(feet))


def _movement_in_feet(line: list[Rate], d20: bool) -> Reading:
    first = line[0]
    if d20:
        return (
            Reading("turn", ("speed",), toss_up=True) if _is_an_old_school_walk(first) else Reading("speed")
        )
    if first.feet >= _FAST_WALK:
        return Reading("turn")
    laid_out_as_d20 = any(each.led for each in line) or not all(are_sure_feet(each.feet) for each in line)
    return Reading("speed") if laid_out_as_d20 else Reading("turn", ("speed", "round"))
