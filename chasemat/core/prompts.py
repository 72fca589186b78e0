"""What the rules ask for: a roll or a choice. Whoever drives them answers."""

import re
from typing import get_args

from chasemat.core.dice import D20, Method, Modifier, bonus
from chasemat.core.effects import Edge
from chasemat.core.frozen import Frozen
from chasemat.core.scenario import Side


class Roll(Frozen):
    figure: int | None  # None for a roll that is nobody's, such as sight
    purpose: str
    sides: int
    dice: int = 1
    dc: int | None = None  # when given, the roll can be ruled a pass or a failure
    modifiers: tuple[Modifier, ...] = ()
    unasked: bool = False  # never rolled by hand, as the asking would give a secret away
    blind: bool = False  # whoever rolls it is not told its number
    is_check: bool = False  # it is judged by its `method`, and modifiers count
    routine: bool = False  # no player would want to make it, so it is rolled for them
    edge: Edge | None = None  # a check with one has two dice
    label: str = ""  # what is rolled, where the purpose does not say
    about: str = ""  # the obstacle or card that calls for it
    serial: int = 0  # tells apart rolls that are made outside a turn
    method: Method = D20
    summed: bool = False  # only the sum of its faces and modifiers counts, so a player can call that
    insists: bool = False  # it is asked even of a figure whose dice are rolled for it

    @property
    def needed(self) -> int:
        """The bare face that passes."""
        return self.method.needed(self.dc or 0, bonus(self.modifiers))

    @property
    def needs(self) -> str:
        """Such as "13 or more". Where the best and worst faces shift the result, it allows for that."""
        method = self.method
        passing = round(method.chance(self.needed) * method.sides) if method.critical else 0
        if not passing:
            return method.words(self.needed)
        return method.words(passing if method.under else method.sides + 1 - passing)

    @property
    def ease(self) -> float:
        """Auto takes the roll that has the most, whatever its die."""
        return self.method.ease(self.needed)

    @property
    def chance(self) -> float:
        one = self.method.chance(self.needed)
        return {"advantage": 1 - (1 - one) ** 2, "disadvantage": one**2, None: one}[self.edge]


class Rolled(Frozen):
    """The answer to a Roll."""

    faces: tuple[int, ...]  # empty when ruled
    key: str = ""  # names this roll within the chase, so that the GM can change it
    ruled: bool | None = None
    edge: Edge | None = None  # for this one roll
    total: int | None = None  # as the player called it, in place of faces


APART = " · "  # between the parts of a detail
FOR_ALL = "all "  # begins the value of an option that answers for a whole side


class Option(Frozen):
    value: str
    label: str
    detail: str = ""
    warning: str = ""
    roll: Roll | None = None  # the check that it leads to
    on: bool = False  # it is a switch, and is on

    @classmethod
    def to_roll(cls, value: str, label: str, roll: Roll) -> "Option":
        """One that leads to a check, with its chance and the face that it needs."""
        return cls(value, label, f"{roll.chance:.0%}: {roll.needs}", roll=roll)


BACK = Option("back", "Back")


class Choice(Frozen):
    """Answered with the value of one option."""

    figure: int
    purpose: str
    question: str
    options: tuple[Option, ...]
    auto: str
    ask: bool  # whether play in the window stops for it
    side: Side | None  # whose decision it is; None is the GM's, made in the open
    weighed: bool = False  # the GM is shown the odds that each option leads to
    serial: int = 0
    wordy: bool = False  # its options need room for each part of their details, and for a warning too


Prompt = Roll | Choice

# An answer as it is kept: the faces of a roll, or an option's value. A check can also be ruled "pass" or
# "fail", or be answered by `with_edge` or `called`.
Answer = tuple[int, ...] | str
PASS, FAIL = "pass", "fail"
EDGES: tuple[Edge, ...] = get_args(Edge)
_CALLED = re.compile(r"total -?[0-9]{1,3}|(dis)?advantage( [0-9]{1,3}){2}")


def with_edge(edge: Edge, faces: tuple[int, ...]) -> str:
    return " ".join((edge, *map(str, faces)))


def called(total: int) -> str:
    return f"total {total}"


def rolled(answer: Answer, key: str) -> Rolled:
    if not isinstance(answer, str):
        return Rolled(answer, key)
    word, *numbers = answer.split()
    if word in EDGES:
        return Rolled(tuple(map(int, numbers)), key, edge=word)
    return Rolled((), key, total=int(numbers[0])) if numbers else Rolled((), key, answer == PASS)


def fits(prompt: Prompt, answer: Answer) -> bool:
    if isinstance(prompt, Choice):
        return any(option.value == answer for option in prompt.options)
    if answer in (PASS, FAIL):
        return prompt.dc is not None
    if isinstance(answer, str):
        if prompt.summed:
            return bool(re.fullmatch("total [0-9]{1,3}", answer))
        if not (prompt.is_check and _CALLED.fullmatch(answer)):
            return False
        faces = rolled(answer, "").faces
        allowed = prompt.method.edges if faces else not prompt.method.under
        return allowed and all(1 <= face <= prompt.sides for face in faces)
    counts = (1, 2) if prompt.edge else (prompt.dice,)  # a player may give only the face that counts
    return len(answer) in counts and all(1 <= face <= prompt.sides for face in answer)
