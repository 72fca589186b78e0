"""Offering what the editor had not saved when chasemat was stopped."""

from chasemat.files.library.drafts import Draft, DraftFile, left_behind
from chasemat.play.planning.plan import Plan
from chasemat.ui.dialogs.dialog import Pick, Picker
from chasemat.ui.screen import Host


def offer_draft(app: Host) -> None:
    if found := next(left_behind(), None):
        app.open_dialog(_Offer(app, *found))


class _Offer(Picker):
    """Closing it leaves the draft for the next time."""

    first_focus = 0

    def __init__(self, app: Host, file: DraftFile, draft: Draft) -> None:
        self._file, self._draft = file, draft
        picks = (
            Pick("Go on editing", self._resume, glyph="pencil"),
            Pick("Discard", self._discard, glyph="bin"),
        )
        words = f'chasemat stopped before your changes to "{draft.scenario.title}" were saved.'
        super().__init__(app, "Your draft was kept", picks, words, cell=440)

    def close(self) -> None:
        self._file.release()

    def _resume(self) -> None:
        from chasemat.ui.screens.editor import EditorScreen  # loaded only when it is wanted

        self.app.show_editor(Plan(self._draft.scenario), self._draft.origin.path)
        assert isinstance(self.app.screen, EditorScreen)
        self.app.screen.editing.resume(self._file, self._draft.origin)

    def _discard(self) -> None:
        self._file.discard()
        offer_draft(self.app)
