"""The ways into a session: a new chase, a save to watch or go on with, or a branch from a replay."""

import logging
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

from chasemat.core.errors import ChaseError
from chasemat.core.events import Event
from chasemat.core.records import Done, Record
from chasemat.core.scenario import Scenario
from chasemat.files.disk import bundled
from chasemat.files.pictures.opening import Progress, unwatched
from chasemat.files.saves.reader import LONG, Saved, damaged_header, damaged_line, read_save
from chasemat.files.saves.writer import SaveWriter
from chasemat.play.history import Moment
from chasemat.play.session import Session
from chasemat.rules import rules_of

_log = logging.getLogger(__name__)
_FIGURE_FIELDS = ("figure", "pursuer", "quarry", "partner", "target", "leader", "order")  # in any event


class Opened(NamedTuple):
    session: Session
    notices: tuple[str, ...] = ()


def new_chase(scenario: Scenario, seed: int | None = None, save: Path | None = None) -> Opened:
    session = Session.start(scenario, seed)
    _save_afresh(session, save)
    return Opened(session)


def look_at(path: Path, progress: Progress = unwatched) -> Opened:
    """Open a save without writing to it."""
    saved, session = _load(path, watching=True, progress=progress)
    return Opened(session, (saved.damage,) if saved.damage else ())


def go_on(path: Path, save: Path | None = None, progress: Progress = unwatched) -> Opened:
    """Play goes on in the same file if that is whole, free and writable, and in a new one if not."""
    saved, session = _load(path, watching=False, progress=progress)
    notices = [saved.damage] if saved.damage else []
    if not save and not saved.damage and path.resolve() != bundled.EXAMPLE_SAVE:
        try:
            session.saving.writer = SaveWriter.reopen(path, saved)
        except ChaseError as refusal:
            notices.append(str(refusal))
    if not session.writer:
        _save_afresh(session, save)
        if notices and session.writer:
            notices.append(f"That file stays as it is, and play goes on in {session.writer.path}")
    if session.restarts_turn:
        notices.append("The rules have been corrected since this was saved, so its last turn starts again.")
    return Opened(session, tuple(notices))


def branch(moment: Moment, seed: int | None = None) -> Opened:
    """Play on from a moment of a replay, with new dice and in a new save."""
    moments = moment.between_turns().after()
    header = Session.start(moments[0].state.scenario, seed).header
    # A record for each whole turn or edit. An undo into half a turn would run it again with the new dice.
    stops = [each for each in moments if not each.step.open]
    records = [
        Done(start.depth, tuple(each.step for each in end.after(start)), header.seed, header.rules_version)
        for start, end in pairwise(stops)
    ]
    session = Session(header, records)
    _save_afresh(session, None)
    return Opened(session)


def _save_afresh(session: Session, path: Path | None) -> None:
    """It is an error if a file that the user named cannot be written."""
    if path:
        session.save_to(path)
    else:
        session.saving.save_afresh()


def _load(path: Path, watching: bool, progress: Progress) -> tuple[Saved, Session]:
    """A record that cannot have happened counts as damage, as a torn line does. See `Saved.damage`."""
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
    session.take(record)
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
    needed = rules_of(state.scenario).KEYS.sides_needed(state.scenario)
    if {*needed} - {figure.side for figure in state.figures.values()}:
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
