"""What the editor has not saved, kept on the disk in case chasemat is stopped.

A draft's first line says where the scenario came from. Its second is the scenario, as a save's header has it,
which unlike a scenario file holds the pictures and whatever the present rules do not use.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from chasemat.core.errors import ChaseError
from chasemat.core.scenario import Scenario
from chasemat.files.disk.folders import drafts_folder
from chasemat.files.disk.writing import Lock, lock_path, replace_whole
from chasemat.files.saves.format import Header, Lines

_SUFFIX = ".draft"


class Origin(NamedTuple):
    """The file that is being edited, as it was when it was opened or last saved."""

    path: Path | None  # None for a new scenario or a copy
    version: str
    rules: str


class Draft(NamedTuple):
    scenario: Scenario
    origin: Origin


class DraftFile:
    """It is locked for as long as a window uses it, so one that can be locked was left behind."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or drafts_folder() / f"{uuid4().hex}{_SUFFIX}"
        self._lock: Lock | None = None

    def hold(self) -> None:
        """Lock the draft. Raises OSError if another window has locked it."""
        self._lock = self._lock or lock_path(self.path)

    def release(self) -> None:
        """The file stays, to be offered again."""
        if self._lock:
            self._lock.close()
            self._lock = None

    def write(self, draft: Draft) -> None:
        path, *rest = draft.origin
        origin = json.dumps([path and str(path.absolute()), *rest]).encode()
        try:
            self.hold()
            self.path.parent.mkdir(parents=True, exist_ok=True)
            replace_whole(self.path, origin + b"\n" + Lines().write_header(Header(draft.scenario, 0, 0)))
        except OSError as error:
            raise ChaseError(f"No draft can be kept in {self.path.parent}: {error.strerror}.") from None

    def read(self) -> Draft:
        """Raises any exception if it is damaged."""
        (path, version, rules), header = map(json.loads, self.path.read_bytes().splitlines())
        return Draft(Lines().read_header(header).scenario, Origin(path and Path(path), version, rules))

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()
        self.release()


def left_behind() -> Iterator[tuple[DraftFile, Draft]]:
    """The drafts that no window has open, each held for the caller. A damaged one is left where it is."""
    for path in sorted(drafts_folder().glob(f"*{_SUFFIX}")):
        file = DraftFile(path)
        try:
            file.hold()
            draft = file.read()
        except Exception:  # as for a save, damage can raise anything
            file.release()
        else:
            yield file, draft
