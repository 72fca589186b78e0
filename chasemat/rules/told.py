"""How an event is told. The log, the tray, the marks, the timeline and the animation all read this."""

from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from typing import Any, ClassVar, Literal, NamedTuple

from chasemat.boards import Board
from chasemat.core.events import Event
from chasemat.core.frozen import Frozen
from chasemat.core.state import State

Tone = Literal["good", "bad", "plain", "notable", "faint", "secret"]
Weight = Literal[
    "gap", "obstacle", "fatigue", "card", "feat", "sight", "way", "out", "contact", "deed", "escape", "catch"
]  # lightest first


class News(IntEnum):
    """How much a caption is worth saying. From BIG on, it stops the action."""

    ROUTINE = 1
    SUMMARY = 2
    NOTABLE = 3
    SETBACK = 4
    BIG = 5
    FINAL = 6


class Mark(Frozen):
    """The word beside a figure."""

    glyph: str
    word: str
    tone: Tone

    def wordless(self) -> "Mark":
        return self.replace(word="")


class Dice(Frozen):
    """Any roll, as it is shown and changed."""

    key: str  # empty where the table is not told which roll it was
    name: str  # such as "Movement"
    sides: int
    faces: tuple[int, ...]  # empty when ruled
    tips: tuple[str, ...]  # one for each die that is shown
    title: str = ""  # in place of "Movement die: 4", when it is being changed
    labels: tuple[str, ...] = ()  # from longest to shortest, for a roll that is shown as a pill, not as pips
    glyph: str = "die"
    tone: Tone = "plain"
    passed: bool | None = None  # a roll that passed or failed can be ruled the other way
    flagged: bool = False  # its 1s and 6s mean something, and are coloured
    answer: str = ""  # the answer that repeats this roll, where its faces alone would not
    summed: bool = False  # it is changed by giving another total
    critical: bool = False  # it passed or failed critically, under rules where that counts


class Highlight(NamedTuple):
    """What an event may have done to the chase. play/turning_points/ judges whether it did.

    "obstacle" and "fatigue" are its figure's bad luck, and "gap" its good luck. The rest always count.
    """

    weight: Weight
    words: str  # who did what, with no dice
    by: int | None = None  # whose deed it was


class Told(Frozen):
    """One event as it is presented. `Context.by` makes the usual kind, and most need only a `text`."""

    event: Event

    # Its sentence in the log
    text: str = ""  # what the subject does or, with no subject, a whole sentence
    subject: str = ""

    # How that sentence is joined to its neighbours
    also: str = ""  # a second thing that the subject does
    of_many: str = ""  # the sentence when several in a row do the same; {} stands for them
    among_many: str = ""  # how it is named in that sentence, if not by the subject alone
    tail: str | None = None  # added to the last clause in place of `text`, if that has the same subject
    final: bool = False  # nothing more is joined to its sentence
    apart: bool = False  # it starts a paragraph

    # On the mat, in the tray and on the timeline
    figure: int | None = None  # who gets the mark, and whose row in the tray gets the rest
    mark: Mark | None = None
    dice: Dice | None = None
    notes: tuple[str, ...] = ()
    total: str | None = None
    workings: tuple[str, ...] = ()  # what takes the sum of the dice to the total, such as "−3 fatigue"
    highlight: Highlight | None = None

    # On the TV
    captions: tuple[str, ...] = ()  # wordings of one sentence, fit to read aloud
    chorus: str = ""  # the caption when several do the same in one turn; {} stands for them
    news: News = News.NOTABLE
    targets: tuple[int, ...] = ()  # whom its figure aims at
    motion: str = ""  # how its figure moves: one of those in mat/tokens/poses.py

    # In the animation
    seconds: float = 0  # for a beat of its own
    runs: bool = False  # it is part of a run, in which everybody moves at once
    halts: bool = False  # it has its beat even in the middle of a run

    @property
    def row(self) -> str:
        """The name of the tray's row for a roll that is nobody's, such as sight."""
        return self.dice.name if self.dice and self.figure is None else ""

    def said(self, news: News, *deeds: str) -> "Told":
        """With captions that each begin with the subject."""
        return self.replace(news=news, captions=tuple(f"{self.subject} {deed}" for deed in deeds))

    def standing_out(self, weight: Weight, words: str = "", by: int | None = None) -> "Told":
        """With a highlight, whose words are by default those of its first caption."""
        return self.replace(highlight=Highlight(weight, words or self.captions[0].rstrip("!"), by))

    @property
    def stops_the_action(self) -> bool:
        return bool(self.captions) and (self.halts or self.news >= News.BIG)


class Context(Frozen):
    """An event's surroundings, as one view knows them."""

    board: Board
    before: State
    after: State
    later: Sequence[Event]  # on the same page
    final: State  # at the end of the page
    earlier: Callable[[], Iterator[tuple[Event, State]]]  # newest first, each with the state before it

    def name(self, figure: int) -> str:
        return (self.after.figures.get(figure) or self.before.figures[figure]).name

    def by(self, figure: int, event: Event, text: str = "", **more: Any) -> Told:
        """Tell what a figure does. `more` is any other fields of the `Told`."""
        return Told(event, text, self.name(figure), figure=figure, **more)


class OwnEvent(Event):
    """An event that one rule set declares. It says its own words, and whether the table may have it."""

    OPEN: ClassVar[bool] = False  # the table has it, unless its `figure` is out of view
    PART_OF_A_MOVE: ClassVar[bool] = False  # the table gets it only once the move is known to end in sight

    def tell(self, context: Context) -> Told:
        return Told(self)

    def move_left(self) -> int | None:
        """The most spaces that its figure can yet run this turn, if this event settles that."""
        return None


class Intent(NamedTuple):
    """Something that the GM can have a figure do on its turn."""

    value: str
    label: str  # on a button: "Rest"
    words: str  # beside the figure: "Will rest". Empty for plain running
    glyph: str
    usual: bool = True  # whether clicking a figure's intent steps through this one
