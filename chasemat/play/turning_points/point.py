"""A turning point, the events that it is made from, and what each kind is worth."""

from collections.abc import Sequence
from itertools import dropwhile, takewhile
from typing import NamedTuple

from chasemat.core import events as ev
from chasemat.core.scenario import PublicSheet
from chasemat.core.state import Figure, State
from chasemat.play.pages import Page
from chasemat.rules import CardDrawn, Did, Dropped
from chasemat.rules.told import Told, Weight

# The kinds that always count. The others are luck, which is worth from 2 to 5.
WORTH: dict[Weight, float] = {
    "feat": 5,
    "sight": 5,
    "out": 6,
    "way": 6,
    "contact": 6.5,
    "deed": 7,
    "escape": 8,
    "catch": 8,
}
_PLAYERS = 2  # more for a deed of theirs


class Happening(NamedTuple):
    told: Told
    before: State
    after: State
    page: Page
    place: int  # of the event on its page

    @staticmethod
    def on(page: Page) -> "list[Happening]":
        each = enumerate(zip(page.told, page.happenings(), strict=True))
        return [Happening(told, before, after, page, place) for place, (told, (_, before, after)) in each]

    @property
    def order(self) -> tuple[int, int]:
        return self.page.number, self.place

    @property
    def shown(self) -> Page:
        """The chase just after it. The end of a round takes in the withheld moves that are told next."""
        last = self
        for each in (
            Happening.on(self.page)[self.place :] if isinstance(self.told.event, ev.RoundEnded) else ()
        ):
            if isinstance(event := each.told.event, ev.Seen) and each.before.figures[event.figure].ahead:
                last = each
        return self.page.up_to(last.place + 1, last.after)


class TurningPoint(NamedTuple):
    kind: Weight
    words: str  # who did what, with no full stop
    worth: float
    at: Happening  # the last of the events that it tells of
    cause: Happening | None = None  # the luck that moved the gap
    closing: bool = False  # it is part of the ending

    @property
    def round(self) -> int:
        return self.at.after.round


def happenings(last_page: Page) -> list[Happening]:
    return [each for page in last_page.in_order() for each in Happening.on(page)]


def in_play(last_page: Page) -> list[Happening]:
    """What follows the set-up, which ends with the first round or with any deed before that."""
    return list(
        dropwhile(
            lambda each: not (each.after.round or isinstance(each.told.event, Did | Dropped)),
            happenings(last_page),
        )
    )


def with_results(played: Sequence[Happening], place: int) -> list[Happening]:
    """A deed or a card and what comes of it, up to the next thing that anybody does, the GM included."""
    edits = ev.Placed, ev.FigureEdited
    others = Did, Dropped, CardDrawn, ev.TurnBegan, ev.RoundBegan, ev.RoundEnded, ev.Met, *edits
    later = (played[each] for each in range(place + 1, len(played)))
    results = takewhile(lambda each: not (each.told.runs or isinstance(each.told.event, others)), later)
    return [played[place], *results]


def is_known(figure: Figure) -> bool:
    """Whether this view knows where it is. Only the table's view has public sheets."""
    return figure.in_view or not isinstance(figure.sheet, PublicSheet)


def deed_worth(state: State, doer: int) -> float:
    ours = doer in state.figures and state.is_players(state.figures[doer].side)
    return WORTH["deed"] + _PLAYERS * ours
