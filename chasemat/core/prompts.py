"""What the rules ask for: a roll or a choice. Whoever drives them answers."""

from typing import NamedTuple

from chasemat.core.dice import Modifier
from chasemat.core.scenario import Side


class Roll(NamedTuple):
    figure: int | None  # None for a roll that is nobody's, such as sight
    purpose: str
    sides: int
    dice: int = 1
    dc: int | None = None  # when given, the roll can be ruled a pass or a failure
    modifiers: tuple[Modifier, ...] = ()
    unasked: bool = False  # never rolled by hand, as the asking would give a secret away
    blind: bool = False  # whoever rolls it is not told its number


class Rolled(NamedTuple):
    """The answer to a Roll."""

    faces: tuple[int, ...]  # empty when ruled
    key: str = ""  # names this roll within the chase, so that the GM can change it
    ruled: bool | None = None


class Option(NamedTuple):
    value: str
    label: str
    detail: str = ""
    warning: str = ""


class Choice(NamedTuple):
    """Answered with the value of one option."""

    figure: int
    purpose: str
    question: str
    options: tuple[Option, ...]
    auto: str
    ask: bool  # whether play in the window stops for it
    side: Side | None  # whose decision it is; None is the GM's, made in the open


Prompt = Roll | Choice

# An answer as it is kept: the faces of a roll, "pass" or "fail" for a ruled check, or an option's value.
Answer = tuple[int, ...] | str
PASS, FAIL = "pass", "fail"


def fits(prompt: Prompt, answer: Answer) -> bool:
    if isinstance(prompt, Choice):
        return any(option.value == answer for option in prompt.options)
    if isinstance(answer, str):
        return prompt.dc is not None and answer in (PASS, FAIL)
    return len(answer) == prompt.dice and all(1 <= face <= prompt.sides for face in answer)
