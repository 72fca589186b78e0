"""How often a figure Dashes: the GM's word, the player's answer, or Auto's."""

from math import ceil

from chasemat.boards.runs import gap_from
from chasemat.core.events import Intended
from chasemat.core.prompts import Choice, Option
from chasemat.core.state import SLOW, STAND, Figure, State
from chasemat.rules.base import GO_SLOWER, STAND_AND_FIGHT
from chasemat.rules.dash.actions import HALVES, most_dashes, open_dashes
from chasemat.rules.dash.events import WHILE_FREE
from chasemat.rules.dash.exhaustion import SPENT, chance_of_exhaustion, free_left, speed
from chasemat.rules.dash.keys import FEET
from chasemat.rules.kit.walk import keeping_together
from chasemat.rules.protocol import Now, Play
from chasemat.rules.told import Intent

AS_USUAL = Intent("run", "As usual", "", "run")
_BY_COUNT = (
    Intent("no dash", "No Dash", "Will not Dash", "minus"),
    Intent("dash", "Dash", "Will Dash", "dash"),
    Intent("dash twice", "Dash twice", "Will Dash twice", "haste"),
    Intent("dash thrice", "Dash 3 times", "Will Dash 3 times", "haste"),
)
_KEEP_DASHING = Intent(WHILE_FREE, "Dash while free", "", "dash", usual=False)
ORDERED = {intent.value: count for count, intent in enumerate(_BY_COUNT)}
_FAR = 10**9  # spaces
_SAFE_LEAD = 4  # times a pursuer's speed, which is two rounds of Dashing


def intents(figure: Figure) -> tuple[Intent, ...]:
    asked = [_KEEP_DASHING] if figure.sheet.control == "ask" else []
    stands = [STAND_AND_FIGHT] if figure.side == "fleeing" else []
    return AS_USUAL, *_BY_COUNT[: most_dashes(figure) + 1], *asked, GO_SLOWER, *stands


def way_to_go(state: State, figure: Figure, as_known: bool = False) -> int | None:
    """The most spaces that are of use to it. None for a pursuer that is ahead of every quarry.

    A quarry on another way counts as far ahead, and so with `as_known` does one out of the table's view.
    """
    spaces: int | None = _FAR
    if figure.side == "pursuing":
        quarries = state.in_chase("fleeing")
        gaps = [None if as_known and not each.in_view else gap_from(state, figure, each) for each in quarries]
        spaces = min([_FAR if gap is None else gap for gap in gaps if gap is None or gap >= 0], default=None)
    return None if spaces is None else with_friends(state, figure, spaces)


def with_friends(state: State, figure: Figure, spaces: int) -> int:
    return keeping_together(state, figure, spaces, lambda friend: _likely_move(state, friend))


def _likely_move(state: State, figure: Figure) -> int:
    if figure.held or figure.intent == STAND:
        return 0
    acted = bool(figure.busy) and figure.busy not in HALVES
    slots = max(0, open_dashes(state, figure) - acted - figure.loses_action)
    auto = 0 if saves_its_breath(state, figure) else _flat_out(state, figure, slots)
    return speed(state, figure) * (1 + min(slots, ORDERED.get(figure.intent or "", auto)))


def dashes_needed(state: State, figure: Figure, spaces: int) -> int:
    """How many Dashes it takes to cover these spaces. For a figure with no speed it is 0."""
    pace = speed(state, figure)
    return max(0, ceil(spaces / pace) - 1) if pace else 0


def saves_its_breath(state: State, figure: Figure) -> bool:
    """Whether it is a quarry so far ahead that Auto does not risk exhaustion for a Dash."""
    if figure.side != "fleeing" or free_left(state, figure):
        return False
    pace = speed(state, figure)
    pursuers = (each for each in state.in_chase("pursuing") if each.takes_turns)
    gaps = ((gap_from(state, each, figure), speed(state, each)) for each in pursuers)
    return all(gap is not None and gap + pace > _SAFE_LEAD * theirs for gap, theirs in gaps)


def _flat_out(state: State, figure: Figure, slots: int) -> int:
    """The Dash that is its action is always taken, and the others only if they are free."""
    first = int(slots > 0 and slots == open_dashes(state, figure))
    return first if slots == first else max(first, min(slots, free_left(state, figure)))


def choose_dashes(
    now: Now, figure: Figure, slots: int, needed: int, seems: int, by_card: int
) -> Play[int | None]:
    """`slots` is how many it can take this turn, and `needed` how many are of use.

    `seems` is how many its player takes to be of use. Only Auto's answer may depend on a hidden gap.
    Returns None if a deed has come before the question, which leaves these numbers in doubt.
    """
    state, pauses = now.state, now.pauses
    if figure.intent in ORDERED:
        return min(slots, ORDERED[figure.intent])
    useful, free = min(seems, most := _flat_out(state, figure, slots)), free_left(state, figure)
    auto, kept_up = (0, 0) if saves_its_breath(state, figure) else (min(needed, most), useful)
    if not slots or figure.sheet.control == "auto":
        return auto
    if figure.intent in (WHILE_FREE, SLOW) and useful <= free:
        return kept_up
    if figure.intent == WHILE_FREE:
        yield Intended(figure.id, None)
        if now.pauses != pauses:
            return None

    options = [_option(state, figure, count, by_card) for count in range(slots + 1)]
    if free > kept_up > 0:
        options.append(Option(WHILE_FREE, _KEEP_DASHING.label, "ask again when it is not"))
    left = f"{free or 'no'} free {'Dash' if free == 1 else 'Dashes'} left"
    answer = yield Choice(
        figure.id,
        "dashes",
        f"{figure.name} has {left}",
        tuple(options),
        _BY_COUNT[auto].value,
        True,
        figure.side,
    )
    if answer == WHILE_FREE:
        yield Intended(figure.id, WHILE_FREE)
    return ORDERED.get(answer, kept_up)


def _option(state: State, figure: Figure, count: int, by_card: int) -> Option:
    feet = max(0, speed(state, figure) * (1 + count) + by_card) * FEET
    rolls = max(0, count - free_left(state, figure))
    cost = f"{chance_of_exhaustion(state, figure, rolls):.0%} exhaustion" if rolls else "free"
    warning = (
        f"One more level ends its {'ride' if figure.sheet.mount else 'chase'}"
        if rolls and figure.fatigue == SPENT - 1
        else ""
    )
    intent = _BY_COUNT[count]
    return Option(intent.value, intent.label, f"{feet} ft, {cost}" if count else f"{feet} ft", warning)
