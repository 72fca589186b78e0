"""The chase in plain sentences, for the log, the story and the Markdown export."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from chasemat.core import events as ev
from chasemat.core.scenario import Side
from chasemat.core.state import Figure, State
from chasemat.play.clauses import Clause, clause, covered, pace_words
from chasemat.play.history import Page
from chasemat.play.outcome import COLD, headline
from chasemat.play.phrases import counted, listed
from chasemat.rules.track.walk import STUMBLE

_MOST_CLAUSES = 3  # in one sentence


class Paragraph(NamedTuple):
    text: str
    heading: bool = False
    side: Side | None = None  # whose turn it tells of


def tell(page: Page) -> list[Paragraph]:
    """A paragraph for each turn, with a heading for a new round and for the end."""
    paragraphs: list[Paragraph] = []
    clauses: list[Clause] = []
    side: Side | None = None
    pace = ""  # how far the last dice told of could take their figure

    def close() -> None:
        if clauses:
            paragraphs.append(Paragraph(_joined(clauses), side=side))
            clauses.clear()

    for index, (event, before, after) in enumerate(page.happenings()):
        if isinstance(event, ev.RoundBegan | ev.TurnBegan | ev.RoundEnded | ev.Ended):
            close()
            if isinstance(event, ev.RoundBegan | ev.Ended):
                title = headline(after) if after.over else f"Round {after.round}"
                paragraphs.append(Paragraph(title, heading=True))
            continue
        if isinstance(event, ev.DiceRolled | ev.Rested) and after.turn != event.figure:
            close()  # a move that the table is told of late
        for told in _in_context(page, index, before, after):
            if not clauses:
                side = None if after.turn is None else after.figures[after.turn].side
            mine = bool(clauses) and clauses[-1].subject == told.subject
            if mine and isinstance(event, ev.Paced):
                tail, pace = f": {pace_words(event, before)}", counted(event.spaces, "space")
            elif mine and isinstance(event, ev.Moved) and clauses[-1].final and pace:
                length = covered(event.figure, after)
                tail = "" if length in ("", pace) else f", cut short after {length}"
            else:
                clauses.append(told)
                continue
            clauses[-1] = clauses[-1]._replace(text=clauses[-1].text + tail, final=True)
    close()
    return paragraphs


def story(last_page: Page) -> list[Paragraph]:
    return [paragraph for page in reversed(list(last_page.back())) for paragraph in tell(page)]


def plain_story(last_page: Page) -> str:
    lines = [last_page.state.scenario.title]
    lines += [f"\n{each.text}" if each.heading else f"  {each.text}" for each in story(last_page)]
    return "\n".join(lines if last_page.state.over else [*lines, f"\n{headline(last_page.state)}."])


def _in_context(page: Page, index: int, before: State, after: State) -> list[Clause]:
    """An event's clause, less what the next event says as well, plus what only the whole move shows."""
    event, told = page.events[index], clause(page.events[index], before, after)
    if told is None:
        return []
    following = next((each for each in page.events[index + 1 :] if not isinstance(each, ev.Revealed)), None)
    match event, following:
        case (ev.Seen(), ev.Met() | ev.Found()) | (ev.Met(), ev.StatusChanged(status="caught")):
            return []
        case ev.Met(), _ if index and isinstance(page.events[index - 1], ev.Found):
            return []
        case ev.Moved(who), ev.Moved(next_mover, blocked=False) if who == next_mover:
            return []
        case ev.StatusChanged(status="escaped", how="cold"), _ if headline(page.state) == COLD:
            return [Clause("is gone", told.subject, "{} are gone.")]
        case ev.Checked(who, "Speed save", passed=False), _ if _stops_short(page, index, after.figures[who]):
            length = covered(who, after)
            return [told, Clause(f"stops short{f' after {length}' if length else ''}", told.subject)]
    return [told]


def _stops_short(page: Page, index: int, mover: Figure) -> bool:
    """Whether the stumble at this index took the last of a move, which may have begun on an earlier page."""
    stumbles = 0
    for event, before in _backwards(page, index):
        match event:
            case ev.Paced(who, spaces):
                return mover.at - before.figures[who].at + stumbles * STUMBLE >= spaces
            case ev.Checked(purpose="Speed save", passed=False):
                stumbles += 1
            case ev.Seen(who) if who == mover.id and not before.figures[who].ahead:
                break
    # The table saw the figure only from the middle of its move.
    return not any(isinstance(event, ev.Moved) for event in page.events[index + 1 :])


def _backwards(page: Page, index: int) -> Iterator[tuple[ev.Event, State]]:
    for each in page.back():
        for event, before, _ in reversed(list(each.happenings())[: index + 1 if each is page else None]):
            yield event, before


def _joined(clauses: list[Clause]) -> str:
    return " ".join(_sentences(list(_gathered(clauses))))


def _gathered(clauses: list[Clause]) -> Iterator[Clause]:
    """Several figures that do the same thing share a sentence."""
    for of_many, group in groupby(clauses, lambda each: each.of_many):
        alike = list(group)
        if of_many and len(alike) > 1:
            yield Clause(of_many.replace("{}", listed([each.among_many or each.subject for each in alike])))
        else:
            yield from alike


def _sentences(clauses: list[Clause]) -> Iterator[str]:
    """So do several things that one figure does."""
    for subject, group in groupby(clauses, lambda each: each.subject):
        deeds = list(group)
        if not subject:
            yield from (each.text for each in deeds)
            continue
        opening = subject
        while deeds:
            final = next((place for place, each in enumerate(deeds, 1) if each.final), None)
            count = final or (2 if len(deeds) == _MOST_CLAUSES + 1 else _MOST_CLAUSES)  # leave none alone
            yield f"{opening} {listed([each.text for each in deeds[:count]])}."
            opening, deeds = subject if opening == "Then" else "Then", deeds[count:]
