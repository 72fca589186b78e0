"""Choosing a mount, for one figure or for a whole side."""

from collections.abc import Callable, Sequence
from functools import partial

from chasemat.core.scenario import Sheet
from chasemat.files.library.bestiary import usual_mounts
from chasemat.files.library.own_figures import load_own_figures
from chasemat.files.scenario.keyed import Options
from chasemat.ui.dialogs.dialog import Pick, ask
from chasemat.ui.forms.bestiary import BestiaryDialog
from chasemat.ui.forms.sheet_preview import pace_words, token_within
from chasemat.ui.screen import Host


def choose_mount(
    app: Host,
    title: str,
    options: Options,
    done: Callable[[Sheet | None], object],
    mounted: bool,
    first: Sequence[Pick] = (),
) -> None:
    """Those who are `mounted` can also go on foot, for which `done` gets None."""
    own, notice = load_own_figures()
    if notice:
        app.say(notice)

    def pick(sheet: Sheet) -> Pick:
        pace = ("flies " if sheet.flies else "") + pace_words(sheet.movement, options)
        return Pick(sheet.name, partial(done, sheet), pace, picture=partial(token_within, sheet))

    def search() -> None:
        app.open_dialog(BestiaryDialog(app, options, "pursuing", lambda sheet, _: done(sheet), title, False))

    picks = [
        *first,
        *map(pick, usual_mounts(options, own)),
        Pick("Bestiary…", search, "or a stat block", "search"),
    ]
    ask(app, title, [*picks, *([Pick("On foot", partial(done, None), glyph="run")] if mounted else [])])
