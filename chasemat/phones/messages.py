"""Everything that a phone may send, and everything that it is sent.

Figures go by name and options by their place. An id could count figures that the table has never seen.
"""

from typing import Annotated, Literal

from msgspec import Meta

from chasemat.core.frozen import Frozen
from chasemat.core.scenario import MOST_FIGURES

_Name = Annotated[str, Meta(max_length=200)]
_Names = Annotated[tuple[_Name, ...], Meta(max_length=MOST_FIGURES)]


# From a phone


class Join(Frozen, forbid_unknown_fields=True):
    names: _Names  # none takes the request back


class _Tap(Frozen, forbid_unknown_fields=True, tag=str.lower):
    id: Annotated[str, Meta(min_length=1, max_length=64)]  # a retry has the same one


class Choose(_Tap):
    question: _Name
    option: int


class Throw(_Tap):
    """With neither faces nor a total, chasemat rolls."""

    question: _Name
    faces: Annotated[tuple[int, ...], Meta(max_length=100)] = ()
    total: Annotated[int, Meta(ge=-99, le=99)] | None = None


class Intend(_Tap):
    figure: _Name
    intent: _Name


class Propose(_Tap):
    figure: _Name
    deed: _Name  # the `key` of one of its deeds
    targets: _Names = ()
    words: _Name = ""  # the player's own, for a deed that asks for them


class Withdraw(_Tap):
    figure: _Name


Tap = Choose | Throw | Intend | Propose | Withdraw


# To a phone


class Outcome(Frozen):
    """What became of a tap."""

    state: Literal["done", "waiting", "refused"]
    words: str = ""


class Line(Frozen):
    label: str
    detail: str = ""
    warning: str = ""
    chance: str = ""
    on: bool = False  # it is a switch, and is on


class Dice(Frozen):
    """What may be entered from real dice."""

    sides: int
    count: int
    least: int  # with advantage or disadvantage, the face that counts is enough
    bonus: str | None  # what a total includes, or None if this roll has no total


class Question(Frozen):
    figure: str
    heading: str
    lines: tuple[Line, ...]  # the options of a choice, or the terms of a roll
    dice: Dice | None = None
    id: str = ""


class Intent(Frozen):
    value: str
    label: str
    glyph: str
    chosen: bool


class Deed(Frozen):
    key: str
    group: str
    label: str
    detail: str
    glyph: str
    targets: tuple[str, ...] = ()  # whom it may be aimed at, the likeliest first
    least: int = 0  # targets
    most: int = 0
    worded: bool = False  # the player says what it is


class Thrown(Frozen):
    name: str
    faces: tuple[int, ...]
    result: str
    tone: str


class Figure(Frozen):
    name: str
    color: str
    token: str  # a picture, as a data address
    gap: str
    numbers: str
    lines: tuple[str, ...]
    hp: tuple[int, int] | None  # what it has, and what it began with
    thrown: Thrown | None
    intents: tuple[Intent, ...] = ()
    deeds: tuple[Deed, ...] = ()
    ranges: dict[str, str] = {}  # to each figure in view
    proposed: str = ""


class Card(Frozen):
    holder: str
    title: str
    text: str
    stakes: tuple[str, ...]


class Scene(Frozen):
    title: str
    round: str
    turn: str
    gap: str
    caption: str
    card: Card | None
    story: tuple[str, ...]
    standing: tuple[str, ...]
    odds: tuple[str, ...]
    ending: tuple[str, ...]
    picture: str = ""  # changes whenever the picture does


class Snapshot(Frozen):
    """All that one phone shows. Without a seat it has no scene, figures or question."""

    names: tuple[str, ...]  # of the players' figures
    phone: int = 0
    yours: tuple[str, ...] = ()
    wants: tuple[str, ...] = ()
    note: str = ""
    scene: Scene | None = None
    figures: tuple[Figure, ...] = ()
    question: Question | None = None
