"""The chase in plain sentences, for the log, the story and the Markdown export."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from chasemat.core import events as ev
from chasemat.core.outcome import headline
from chasemat.core.phrases import listed
from chasemat.core.scenario import Side
from chasemat.play.pages import Page
from chasemat.rules.told import Told

_MOST_CLAUSES = 3  # in one sentence


class Paragraph(NamedTuple):
    text: str
    heading: bool = False
    side: Side | None = None  # whose turn it tells of


def tell(page: Page) -> list[Paragraph]:
    """A paragraph for each turn, with a heading for a new round and for the end."""
    paragraphs: list[Paragraph] = []
    clauses: list[Told] = []
    side: Side | None = None

    def close() -> None:
        if clauses:
            paragraphs.append(Paragraph(_joined(clauses), side=side))
            clauses.clear()

    for told, (event, _, after) in zip(page.told, page.happenings(), strict=True):
        if told.apart or isinstance(event, ev.RoundBegan | ev.TurnBegan | ev.RoundEnded | ev.Ended):
            close()
        if isinstance(event, ev.RoundBegan | ev.Ended):
            title = headline(after) if after.over else f"Round {after.round}"
            paragraphs.append(Paragraph(title, heading=True))
        if not told.text:
            continue
        if not clauses:
            side = None if after.turn is None else after.figures[after.turn].side
        if told.tail is not None and clauses and clauses[-1].subject == told.subject:
            clauses[-1] = clauses[-1].replace(text=clauses[-1].text + told.tail, final=True)
        else:
            clauses += [told, told.replace(text=told.also)] if told.also else [told]
    close()
    return paragraphs


def story(last_page: Page) -> list[Paragraph]:
    return [paragraph for page in last_page.in_order() for paragraph in tell(page)]


def plain_story(last_page: Page) -> str:
    lines = [last_page.state.scenario.title]
    lines += [f"\n{each.text}" if each.heading else f"  {each.text}" for each in story(last_page)]
    return "\n".join(lines if last_page.state.over else [*lines, f"\n{headline(last_page.state)}."])


def _joined(clauses: list[Told]) -> str:
    return " ".join(_sentences(list(_gathered(clauses))))


def _gathered(clauses: list[Told]) -> Iterator[Told]:
    """Several figures that do the same thing share a sentence."""
    for of_many, group in groupby(clauses, lambda each: each.of_many):
        alike = list(group)
        if of_many and len(alike) > 1:
            names = listed([each.among_many or each.subject for each in alike])
            yield Told(alike[0].event, of_many.replace("{}", names))
        else:
            yield from alike


def _sentences(clauses: list[Told]) -> Iterator[str]:
    """Several things that one figure does share a sentence."""
    for subject, group in groupby(clauses, lambda each: each.subject):
        deeds = list(group)
        if not subject:
            yield from (each.text for each in deeds)
            continue
        opening = subject
        while deeds:
            final = next((place for place, each in enumerate(deeds, 1) if each.final), None)
            count = final or (2 if len(deeds) == _MOST_CLAUSES + 1 else _MOST_CLAUSES)  # 4 go as 2 and 2
            yield f"{opening} {listed([each.text for each in deeds[:count]])}."
            opening, deeds = subject if opening == "Then" else "Then", deeds[count:]
