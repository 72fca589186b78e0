"""Picks the one thing that is worth saying aloud about a moment, and a wording for it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

from chasemat.core import events as ev
from chasemat.core.phrases import listed
from chasemat.core.state import State, head_count
from chasemat.play.pages import Page
from chasemat.rules import CardDrawn, Did, Hurt, MoraleRolled
from chasemat.rules.told import News, Told

_MOST_NAMED = 3


class Caption(NamedTuple):
    words: str
    told: Told | None = None
    turn: tuple[Told, ...] = ()  # the events from which it was picked
    chorus: tuple[Told, ...] = ()  # all that it tells of: `told`, and those that did the same


def caption(page: Page) -> Caption:
    """The biggest news of the last turn that has any. A tie goes to the players, and then to the latest."""
    card, state = card_being_read(page), page.state
    edit = None if card else _edit_at_prompt(page)
    pages = [edit] if edit else page.this_round() or [page]

    def worth(told: Told) -> tuple[int, bool]:
        figure = None if told.figure is None else state.figures.get(told.figure)
        return told.news, figure is None or state.is_players(figure.side)

    for turn in [card] if card else reversed(_turns(pages)):
        sayable = [told for told in reversed(turn) if told.captions]
        if card:  # nothing less than a setback of its owner's takes the caption from a card
            own = (told for told in sayable if told.figure == card[0].figure)
            sayable = [told for told in own if _is_of_a_card(told) or told.news >= News.SETBACK]
        if sayable:
            best = max(sayable, key=worth)
            alike = [each for each in turn if chorus_of(best) and chorus_of(each) == chorus_of(best)]
            so_far = pages[-1].this_round() or pages  # so that a question does not change the wording
            words = _in_chorus(alike, state) or say(best, (t for each in so_far for t in each.told))
            if state.card and not card and best.dice and best.dice.passed is not None and _is_of_a_card(best):
                words = f"{state.card.title.rstrip('.')}: {words}"
            return Caption(words, best, tuple(turn), (*alike, best))
    return Caption("" if state.round else state.scenario.title)


def is_players_card(event: ev.Event, state: State) -> bool:
    """Play stops for such a card, and the table is shown it. Anybody else's is only a caption."""
    holder = state.figures.get(event.figure) if isinstance(event, CardDrawn) else None
    return holder is not None and state.is_players(holder.side)


def card_being_read(page: Page) -> list[Told]:
    """A player's card and all that has followed it, until the next turn or bigger news takes its place."""
    told = [told for each in page.this_round() or [page] for told in each.told]
    for place, each in reversed(list(enumerate(told))):
        if isinstance(each.event, CardDrawn):
            return told[place:] if is_players_card(each.event, page.state) and page.state.card else []
        if each.stops_the_action or isinstance(each.event, ev.TurnBegan | ev.Noted | ev.Ended):
            break
    return []


def _is_of_a_card(told: Told) -> bool:
    event = told.event
    return isinstance(event, CardDrawn) or (isinstance(event, ev.Checked) and event.purpose == "Card")


def _edit_at_prompt(page: Page) -> Page | None:
    """A deed or the GM's line that the table saw last, though the page of the open question follows it."""
    before = page.before if page.open else None
    if before and all(isinstance(event, ev.RoundBegan) for event in before.events):
        before = before.before
    if before is None or any(isinstance(event, ev.TurnBegan) for event in before.events):
        return None
    done = any(_is_a_deed(told) for told in before.told) and not _goes_past_a_deed(page)
    return before if done or any(isinstance(event, ev.Noted) for event in before.events) else None


def _goes_past_a_deed(page: Page) -> bool:
    """A deed pauses a figure's turn and never goes in before it, so what follows of a turn is newer."""
    return _resumes(page) or any(isinstance(event, ev.TurnBegan | ev.Met | Did) for event in page.events)


def _resumes(page: Page) -> bool:
    """Whether a turn that was paused for a deed goes on here."""
    return page.before is not None and page.before.in_turn and not page.in_turn


def _is_a_deed(told: Told) -> bool:
    """Or what came of one, on a later page."""
    if isinstance(told.event, MoraleRolled) or (isinstance(told.event, Hurt) and told.event.deed):
        return True
    return told.highlight is not None and (told.highlight.weight == "deed" or told.highlight.by is not None)


def chorus_of(told: Told) -> str:
    return told.chorus or told.of_many.rstrip(".")


def _in_chorus(alike: Sequence[Told], state: State) -> str:
    """One caption for several figures that do the same thing. It is empty if only one does."""
    figures = dict.fromkeys(each.figure for each in alike)
    who = [state.figures[each] for each in figures if each is not None and each in state.figures]
    names = [figure.name for figure in who]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{head_count(who[_MOST_NAMED - 1 :])} others"]
    return chorus_of(alike[0]).replace("{}", listed(names), 1) if len(names) > 1 else ""


def say(told: Told, this_round: Iterable[Told]) -> str:
    """Pick a wording from the dice that this view has seen, so that it is repeatable and tells no secret."""
    faces: list[object] = []
    for each in this_round:
        if each.dice:
            faces.append(each.dice.faces)
        elif isinstance(each.event, ev.RoundBegan):
            faces.append(each.event.round)
        if each.event is told.event:
            break
    choices = told.captions
    return choices[crc32(repr(faces).encode()) % len(choices)] if choices else ""


def _turns(pages: Sequence[Page]) -> list[list[Told]]:
    """Split the events into turns. An event that halts the action begins a new one, as does a deed's end.

    Once a round of running has ended, its last run is one turn, together with any big news just before it.
    """
    turns: list[list[Told]] = [[]]
    halted = resumed = 0  # at which turn
    for page in pages:
        resumed = len(turns) if _resumes(page) else resumed
        if _resumes(page) or (page.before and page.before.state.round == page.before.state.played):
            turns.append([])
        for told in page.told:
            if isinstance(told.event, ev.RoundEnded) and told.runs:
                stale = halted and all(each.news < News.BIG for each in turns[halted] if each.captions)
                first = max(resumed, min(halted + 1, len(turns) - 1) if stale else halted)
                turns[first:] = [[each for turn in turns[first:] for each in turn]]
            elif isinstance(told.event, ev.TurnBegan):
                turns.append([])
            elif told.halts and told.captions:
                halted = len(turns)
                turns.append([])
            turns[-1].append(told)
    return turns
