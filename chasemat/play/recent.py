"""The chases played on this machine, newest first, as the table knows them."""

from collections import deque
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from chasemat.core.errors import ChaseError
from chasemat.core.outcome import headline
from chasemat.files import bundled
from chasemat.files.folders import chases_folder
from chasemat.files.save_reader import SUFFIX
from chasemat.play.history import Page
from chasemat.play.opening import look_at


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
    """Saves are read one at a time, and only as far down the list as somebody looks."""

    def __init__(self) -> None:
        self.chases: list[Recent] = []
        self._unread: deque[tuple[datetime | None, Path]] = deque(sorted(_saves(), reverse=True))
        self._unread.append((None, bundled.EXAMPLE_SAVE))

    @property
    def all_read(self) -> bool:
        return not self._unread

    def read_next(self) -> None:
        """A file that cannot be opened, or in which nothing was done, adds nothing to `chases`."""
        played, path = self._unread.popleft()
        with suppress(ChaseError):
            session = look_at(path).session
            if session.moment.depth:
                self.chases.append(Recent(path, session.header.scenario.title, played, session.moment.table))


def _saves() -> list[tuple[datetime, Path]]:
    saves = []
    with suppress(OSError):
        for path in chases_folder().iterdir():
            with suppress(OSError, ValueError, OverflowError):  # the last two for a time that no clock has
                if path.suffix.lower() == SUFFIX and path.is_file():
                    saves.append((datetime.fromtimestamp(path.stat().st_mtime), path))
    return saves
