"""A chase as one view knows it, the GM's or the table's: a chain of pages, one for each step."""

from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from itertools import groupby
from typing import Literal

from chasemat.core.events import Event, RoundBegan
from chasemat.core.frozen import Frozen
from chasemat.core.state import State
from chasemat.rules import board_of, rules_of
from chasemat.rules.told import Context, Told

View = Literal["table", "gm"]


class Page(Frozen, eq=False, dict=True):
    """One step as one view knows it. A table's page leads to nothing that the table may not see."""

    before: "Page | None"
    events: tuple[Event, ...]
    state: State  # after the events
    number: int = 0
    open: bool = False  # it stops in the middle of a turn
    in_turn: bool = False  # it comes while the turn of `state.turn` is paused, and is part of that turn

    def followed_by(
        self, events: Iterable[Event], state: State, open: bool = False, in_turn: bool = False
    ) -> "Page":
        events = tuple(events)
        return Page(self, events, state, self.number + 1, open, in_turn) if events else self

    def up_to(self, count: int, state: State) -> "Page":
        """A page of only its first `count` events, worded as on the whole page. `state` follows them."""
        if count == len(self.events):
            return self
        part = Page(self.before, self.events[:count], state, self.number, in_turn=self.in_turn)
        vars(part)["told"] = self.told[:count]
        return part

    def back(self) -> Iterator["Page"]:
        """This page, then each one before it."""
        page: Page | None = self
        while page:
            yield page
            page = page.before

    def in_order(self) -> "list[Page]":
        """From the first page to this one."""
        return list(self.back())[::-1]

    def by_round(self) -> "list[list[Page]]":
        """The same, with a list for the set-up and one for each round."""
        return [list(pages) for _, pages in groupby(self.in_order(), lambda page: page.state.round)]

    @property
    def set_up(self) -> State:
        """The state just before the first round."""
        return next(page.state for page in self.back() if not page.state.round)

    def same_as(self, other: "Page") -> bool:
        """Whether both lead to the same state by the same events, however those are split into pages.

        An edit in mid-turn plays the turn again, and so puts what has already happened on new pages.
        """
        if self.state != other.state:
            return False
        ours, theirs = self, other
        our_events, their_events = list[Event](), list[Event]()
        while ours is not theirs:  # back to the last page that they share
            if ours.before and ours.number >= theirs.number:
                our_events[:0], ours = ours.events, ours.before
            elif theirs.before:
                their_events[:0], theirs = theirs.events, theirs.before
            else:
                break
        return our_events == their_events

    def since(self, earlier: "Page") -> "list[Page] | None":
        """The pages after `earlier` up to this one, or None if this one does not follow from it."""
        pages: list[Page] = []
        for page in self.back():
            if page.state.round < earlier.state.round:
                break
            if page.same_as(earlier):
                return pages[::-1]
            pages.append(page)
        return None

    def this_round(self) -> "list[Page]":
        """From the page on which the last round began."""
        pages = []
        for page in self.back():
            if page.state.round == 0:
                break
            pages.append(page)
            if any(isinstance(event, RoundBegan) for event in page.events):
                break
        return pages[::-1]

    def happenings(self) -> Iterator[tuple[Event, State, State]]:
        """Each event, with the state before it and after it."""
        state = self.before.state if self.before else self.state
        for event in self.events:
            before, state = state, event.apply(state)
            yield event, before, state

    @cached_property
    def told(self) -> tuple[Told, ...]:
        """Each event, as the rule set tells it."""
        rules, happened = rules_of(self.state.scenario), list(self.happenings())

        def earlier(count: int) -> Iterator[tuple[Event, State]]:
            for page in self.back():
                each = happened[:count] if page is self else list(page.happenings())
                yield from ((event, before) for event, before, _ in reversed(each))

        told = []
        for count, (event, before, after) in enumerate(happened):
            board, later = board_of(after.scenario), self.events[count + 1 :]
            context = Context(board, before, after, later, self.state, partial(earlier, count))
            told.append(rules.told(event, context))
        return tuple(told)
