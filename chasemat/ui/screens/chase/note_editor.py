"""A line of the GM's own for the story."""

from chasemat.play import edits
from chasemat.ui.dialogs.form import Form, Row
from chasemat.ui.screens.chase.live import LiveChase

_LINE = "Your line"


class NoteForm(Form):
    note_lines = 1

    def __init__(self, chase: LiveChase) -> None:
        self._chase = chase
        super().__init__(chase.app, "Add to the story", [Row(_LINE, "")], "Add")

    def hint(self) -> str:
        return "The table sees it. It goes in the story and the recap."

    def accept(self) -> None:
        if (edit := self.read(_LINE, edits.note)).events:
            self._chase.send(edit)


def open_note(chase: LiveChase) -> None:
    """In either view and in mid-turn too: it holds no secret, and changes nothing."""
    chase.finish()
    chase.app.open_dialog(NoteForm(chase))
