"""Picks the one thing that is worth saying aloud about a moment, and a wording for it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

from chasemat.core import events as ev
from chasemat.play.history import Page
from chasemat.rules.told import Told

BIG = 4  # the weight from which a moment stops the action


class Caption(NamedTuple):
    words: str
    told: Told | None = None
    turn: tuple[Told, ...] = ()  # what it is the best of


def wordings(told: Told) -> tuple[str, ...]:
    if not told.text or (told.dice and not told.mark):
        return ()
    return (f"{told.subject} {told.text.split(' (')[0]}".strip(),)


def motion(told: Told) -> str:
    return {"Stumbles": "stumble", "Rests": "rest"}.get(told.mark.word, "") if told.mark else ""


def targets(told: Told) -> tuple[int, ...]:
    target = getattr(told.event, "target", None)
    return () if target is None else (target,)


def weight(told: Told) -> int:
    kinds = {each.weight for each in told.highlights}
    if kinds & {"catch", "escape"}:
        return 5
    if targets(told) or isinstance(told.event, ev.Met) or "lost sight" in kinds:
        return BIG
    return 2 if told.mark or not told.runs else 1


def caption(page: Page) -> Caption:
    """The weightiest thing in the last turn of which there is anything to say, and of equals the latest."""
    pages = page.this_round() or [page]
    for turn in reversed(_turns(pages)):
        if sayable := [told for told in reversed(turn) if wordings(told)]:
            best = max(sayable, key=weight)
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
    choices = wordings(told)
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
