"""From a save's records to a session. A record that cannot have happened is damage, as a torn line is."""

import logging
from itertools import islice
from pathlib import Path

from chasemat.core.events import Event
from chasemat.core.records import Done, Record
from chasemat.files.pictures.opening import Progress
from chasemat.files.saves.reader import LONG, Saved, damaged_header, damaged_line, read_save
from chasemat.play.history import Moment
from chasemat.play.session import Session
from chasemat.rules import rules_of

_log = logging.getLogger(__name__)
_FIGURE_FIELDS = ("figure", "pursuer", "quarry", "partner", "target", "leader", "order")  # in any event


def load(path: Path, watching: bool, progress: Progress) -> tuple[Saved, Session]:
    """`Saved.damage` tells of whatever the session lacks."""
    saved = read_save(path, lambda share: progress(share / 2))
    try:
        session = Session(saved.header, watching=watching)
        _check(session.moment)
    except Exception:
        _log.debug("The header of %s is absurd", path, exc_info=True)
        raise damaged_header(path) from None
    for place, record in enumerate(saved.records):
        if len(saved.records) >= LONG:
            progress((1 + place / len(saved.records)) / 2)
        try:
            _take(session, record)
            if not watching and place == len(saved.records) - 1:
                session.waiting()  # a half-played turn must run again
        except Exception:  # the fold trusts its events, so an absurd one can raise anything
            _log.debug("Line %s of %s is absurd", saved.numbers[place], path, exc_info=True)
            sound = saved.records[:place]
            saved = saved.replace(records=sound, damage=damaged_line(path, saved.numbers[place]))
            return saved, Session(saved.header, sound, watching=watching)
    return saved, session


def _take(session: Session, record: Record) -> None:
    session.history.take(record)
    session.records.append(record)
    reached = session.history.tip.moment
    if isinstance(record, Done):
        if reached.depth != record.keep + len(record.steps):
            raise ValueError("it keeps steps that were never played")
        for moment in islice(reached.back(), len(record.steps)):
            _check(moment)


def _check(moment: Moment) -> None:
    before, state = (moment.before or moment).state, moment.state
    if state.round - before.round not in (0, 1):
        raise ValueError("a round out of order")
    if len({figure.side for figure in state.figures.values()}) < 2:
        raise ValueError("a side has nobody")
    for event in moment.step.events:
        after = event.apply(before)
        if any(figure not in before.figures and figure not in after.figures for figure in _named(event)):
            raise ValueError("an unknown figure")
        before = after
    rules_of(state.scenario).report(state)


def _named(event: Event) -> list[int]:
    """The figures that it speaks of."""
    values = [getattr(event, field, None) for field in _FIGURE_FIELDS]
    return [
        each for value in values for each in (value if type(value) is tuple else [value]) if type(each) is int
    ]
