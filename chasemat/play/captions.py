"""Picks the one thing that is worth saying aloud about a moment, and a wording for it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

from chasemat.core import events as ev
from chasemat.play.history import Page
from chasemat.rules.told import Told


class Caption(NamedTuple):
    words: str
    told: Told | None = None
    turn: tuple[Told, ...] = ()  # what it is the best of


def caption(page: Page) -> Caption:
    """The weightiest thing in the last turn of which there is anything to say, and of equals the latest."""
    pages = page.this_round() or [page]
    for turn in reversed(_turns(pages)):
        if sayable := [told for told in reversed(turn) if told.captions]:
            best = max(sayable, key=lambda told: told.news)
            return Caption(say(best, (told for each in pages for told in each.told)), best, tuple(turn))
    return Caption("" if page.state.round else page.state.scenario.title)


def say(told: Told, this_round: Iterable[Told]) -> str:
    """The dice that this view has seen choose the wording: they follow from the seed, and hold no secret."""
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
    """A round in which everybody runs at once is one turn, once it has ended."""
    turns: list[list[Told]] = [[]]
    for page in pages:
        if page.before and page.before.state.round == page.before.state.played:
            turns.append([])
        for told in page.told:
            if isinstance(told.event, ev.RoundEnded) and told.runs:
                turns = [[each for turn in turns for each in turn]]
            elif isinstance(told.event, ev.TurnBegan):
                turns.append([])
            turns[-1].append(told)
    return turns
