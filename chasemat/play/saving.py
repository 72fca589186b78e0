"""Keeping a chase on disk as it is played, whatever becomes of its file."""

from pathlib import Path

from chasemat.core.errors import ChaseError
from chasemat.core.records import Record
from chasemat.files.saves.format import Header, check_opens_again
from chasemat.files.saves.writer import SaveWriter


class Saving:
    def __init__(self, header: Header, records: list[Record]) -> None:
        """`records` is the session's own list, which grows as the chase does."""
        self._header, self._records = header, records
        self.writer: SaveWriter | None = None
        self.unsaved: str | None = None  # why steps are not reaching the disk
        self._notices: list[str] = []

    def save_to(self, path: Path, *, claimed: bool = False) -> None:
        """Write the whole chase to a new file, and go on there. Raises ChaseError if the disk refuses."""
        self._go_on_in(SaveWriter.create(path, self._header, self._records, claimed=claimed))

    def save_afresh(self) -> None:
        """The same, in the user's data folder, where a refusing disk does not stop the game."""
        try:
            self._go_on_in(SaveWriter.in_data_folder(self._header, self._records))
        except ChaseError as refusal:
            self._let_go()
            self.unsaved = str(refusal)

    def try_again(self) -> None:
        """A chase that is not being saved moves to the data folder, as soon as that will take it."""
        if (lost := self.unsaved) and not self._moves(lost):
            self.unsaved = lost

    def write(self, record: Record) -> None:
        """Put a record on disk, before it joins the session's. Raises ChaseError if no save can hold it."""
        if self.writer or self.unsaved:
            check_opens_again(record)
        self._rescue()
        if self.writer:
            try:
                self.writer.append(record)
            except ChaseError as refusal:
                self.writer, self.unsaved = None, str(refusal)

    def take_notices(self) -> list[str]:
        """What the GM has yet to be told."""
        notices, self._notices = self._notices, []
        return notices

    def close(self) -> None:
        self._rescue()
        self._let_go()

    def _rescue(self) -> None:
        """A file that somebody else has touched is left as it is."""
        if self.writer and (mishap := self.writer.mishap()):
            lost = f"The save {self.writer.path.name} {mishap}."
            if not self._moves(lost):
                self.unsaved = f"{lost} {self.unsaved}"

    def _moves(self, lost: str) -> bool:
        """Go on in the data folder, and tell the GM why. False if that refuses too."""
        self.save_afresh()
        if self.writer:
            self._notices.append(f"{lost} Nothing is lost: the whole chase is in {self.writer.path}")
        return self.writer is not None

    def _go_on_in(self, writer: SaveWriter) -> None:
        self._let_go()
        self.writer, self.unsaved = writer, None

    def _let_go(self) -> None:
        if self.writer:
            self.writer.close()
            self.writer = None
