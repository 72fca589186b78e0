"""A stat block in a file that was dropped on the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from chasemat.core.scenario import Sheet, Side
from chasemat.files.scenario.figure_reader import default_sheet
from chasemat.files.scenario.keyed import Options
from chasemat.ui.dialogs.dialog import Pick, ask
from chasemat.ui.forms.sheet import SheetForm
from chasemat.ui.forms.sheet_fields import NEW_FIGURE, block_in
from chasemat.ui.screen import Host


def add_from_file(app: Host, path: Path, options: Options, add: Callable[[Sheet], object]) -> None:
    """The GM picks its side, and then sees what was read in the form of a new figure."""
    block, text = block_in(path)

    def show(side: Side) -> None:
        sheet = default_sheet(NEW_FIGURE, side, options)
        form = SheetForm(app, sheet, options, lambda sheet, _: add(sheet), remember=True)
        app.open_dialog(form)
        form.paste(text)

    picks = [
        Pick("Add a pursuer", partial(show, "pursuing"), glyph="plus"),
        Pick("Add a quarry", partial(show, "fleeing"), glyph="plus"),
    ]
    ask(app, f"Which side is {block.name or 'it'} on?", picks)
