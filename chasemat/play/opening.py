"""The ways into a session: a new chase, a save to watch or go on with, or a branch from a replay."""

from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from chasemat.core.errors import ChaseError
from chasemat.core.records import Done
from chasemat.core.scenario import Scenario
from chasemat.files.disk import bundled
from chasemat.files.pictures.opening import Progress, unwatched
from chasemat.files.saves.writer import SaveWriter
from chasemat.play.history import Moment
from chasemat.play.loading import load
from chasemat.play.session import Session


class Opened(NamedTuple):
    session: Session
    notices: tuple[str, ...] = ()


def new_chase(scenario: Scenario, seed: int | None = None, save: Path | None = None) -> Opened:
    session = Session.start(scenario, seed)
    _save_afresh(session, save)
    return Opened(session)


def look_at(path: Path, progress: Progress = unwatched) -> Opened:
    """Open a save without writing to it."""
    saved, session = load(path, watching=True, progress=progress)
    return Opened(session, (saved.damage,) if saved.damage else ())


def go_on(path: Path, save: Path | None = None, progress: Progress = unwatched) -> Opened:
    """Play goes on in the same file if that is whole, free and writable, and in a new one if not."""
    saved, session = load(path, watching=False, progress=progress)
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
    """A file that the user named must work."""
    if path:
        session.save_to(path)
    else:
        session.saving.save_afresh()
