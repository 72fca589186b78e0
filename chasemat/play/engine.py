"""The thread that owns the session. Commands go in on one queue; immutable updates come out on another."""

import logging
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple

from chasemat.core.errors import ChaseError
from chasemat.core.frozen import Frozen
from chasemat.play.commands import Command
from chasemat.play.driver import Waiting
from chasemat.play.history import Moment
from chasemat.play.session import Session


class Update(Frozen):
    revision: int
    moment: Moment
    waiting: Waiting | None
    can_edit: bool
    can_undo: bool
    can_redo: bool
    save: Path | None
    unsaved: str | None  # why steps are not reaching the disk
    notice: str | None = None


class _Request(NamedTuple):
    command: Command
    revision: int
    discreet: bool
    watched: bool


class Engine:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._revision = 0
        self._requests: SimpleQueue[_Request | None] = SimpleQueue()
        self.updates: SimpleQueue[Update] = SimpleQueue()
        self.first = self._update(None)
        self._thread = Thread(target=self._run, name="engine", daemon=True)
        self._thread.start()

    def send(self, command: Command, revision: int, discreet: bool = False, watched: bool = False) -> None:
        """A command aimed at an older revision is dropped, so a double click cannot apply twice.

        `discreet` says that the players can see this screen: secret decisions then take their Auto answer.
        `watched` says that they can see any screen: play then stops at each player's card.
        """
        self._requests.put(_Request(command, revision, discreet, watched))

    def close(self) -> None:
        """Finish what was sent, then end the thread and free the save."""
        self._requests.put(None)
        self._thread.join()
        self._session.saving.try_again()
        self._session.close()
        for notice in self._session.saving.take_notices():
            logging.getLogger(__name__).warning(notice)

    def _run(self) -> None:
        latest = self.first
        while request := self._requests.get():
            if request.revision != self._revision:
                continue
            self._revision += 1
            try:
                notice = self._session.do(request.command, discreet=request.discreet, watched=request.watched)
                self._session.saving.try_again()
                latest = self._update(notice)
            except ChaseError as refusal:
                latest = latest.replace(revision=self._revision, notice=str(refusal))
            except Exception as fault:
                logging.getLogger(__name__).exception("The engine failed")
                notice = f"chasemat went wrong ({fault!r}). The chase stands as it was."
                latest = latest.replace(revision=self._revision, notice=notice)
            self.updates.put(latest)

    def _update(self, notice: str | None) -> Update:
        session, history = self._session, self._session.history
        save = session.writer.path if session.writer else None
        return Update(
            self._revision,
            session.moment,
            session.waiting(),
            session.can_edit,
            history.can_undo,
            history.can_redo,
            save,
            session.saving.unsaved,
            "\n".join(filter(None, [*session.saving.take_notices(), notice])) or None,
        )
