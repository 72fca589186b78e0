"""The chases played on this machine, newest first, as the table knows them."""

from collections import deque
from concurrent.futures import Future, wait
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from chasemat.core.errors import ChaseError
from chasemat.core.outcome import headline
from chasemat.files.disk import bundled
from chasemat.files.disk.folders import chases_folder
from chasemat.files.saves.reader import SUFFIX
from chasemat.play.opening import look_at
from chasemat.play.pages import Page

_PATIENCE = 0.01  # seconds for which the window waits for a save before it draws again


class Recent(NamedTuple):
    path: Path
    title: str
    played: datetime | None  # None for the bundled example
    page: Page  # the table's

    @property
    def outcome(self) -> str:
        return headline(self.page.state)

    def when(self, today: date) -> str:
        if self.played is None:
            return "An example"
        named = {0: "Today", 1: "Yesterday"}.get((today - self.played.date()).days)
        return f"{named or f'{self.played.day} {self.played:%B %Y}'}, {self.played:%H:%M}"


class RecentChases:
    """Saves are read one at a time on a thread, and only as far down the list as somebody looks."""

    def __init__(self) -> None:
        self.chases: list[Recent] = []
        self._unread: deque[tuple[datetime | None, Path]] = deque(sorted(_saves(), reverse=True))
        self._unread.append((None, bundled.EXAMPLE_SAVE))
        self._reading: Future[Recent | None] | None = None

    @property
    def all_read(self) -> bool:
        return not self._unread

    def read_next(self) -> None:
        """Start on the next save, or see whether it has been read. A long one takes many calls."""
        if self._reading is None:
            self._reading = Future()
            arguments = self._reading, *self._unread[0]
            Thread(target=_read, args=arguments, name="recent chases", daemon=True).start()
        if wait([self._reading], _PATIENCE).done:
            read, self._reading = self._reading, None
            self._unread.popleft()
            if chase := read.result():
                self.chases.append(chase)


def _read(result: Future[Recent | None], played: datetime | None, path: Path) -> None:
    """A file that cannot be opened, or in which nothing was done, gives None."""
    try:
        moment = look_at(path).session.moment
        title = moment.state.scenario.title
        result.set_result(Recent(path, title, played, moment.table) if moment.depth else None)
    except ChaseError:
        result.set_result(None)
    except Exception as fault:  # raised again on the window's thread
        result.set_exception(fault)


def _saves() -> list[tuple[datetime, Path]]:
    saves = []
    with suppress(OSError):
        for path in chases_folder().iterdir():
            with suppress(OSError, ValueError, OverflowError):  # the last two for a time that no clock has
                if path.suffix.lower() == SUFFIX and path.is_file():
                    saves.append((datetime.fromtimestamp(path.stat().st_mtime), path))
    return saves
