"""The GM's last word on figures: add, edit, remove, take out, put back, and what each will do."""

from functools import partial
from pathlib import Path

from chasemat.core.outcome import fate
from chasemat.core.scenario import Sheet, Side
from chasemat.core.state import Figure
from chasemat.files.library.bestiary import corrected_ready_made
from chasemat.files.library.own_figures import load_own_figures
from chasemat.files.pictures.maps import is_surely_map
from chasemat.files.pictures.portraits import read_portrait
from chasemat.files.scenario.keyed import Options
from chasemat.play import deeds, edits
from chasemat.rules import mount_of
from chasemat.ui.dialogs.dialog import Pick, ask
from chasemat.ui.dialogs.form import Amount
from chasemat.ui.forms.bestiary import choose_figure
from chasemat.ui.forms.dropped_block import add_from_file
from chasemat.ui.forms.mounts import FigureForm
from chasemat.ui.forms.sheet_fields import is_block
from chasemat.ui.forms.sheet_preview import token_within
from chasemat.ui.screens.chase.live import LiveChase
from chasemat.ui.screens.edit_forms import change_map, middle_of


def open_roster(chase: LiveChase) -> None:
    """It lists everybody, including those who have left the chase."""
    state = chase.state
    picks = [
        Pick("Add a pursuer", partial(_open_newcomers, chase, "pursuing"), glyph="plus"),
        Pick("Add a quarry", partial(_open_newcomers, chase, "fleeing"), glyph="plus"),
    ]
    for figure in state.figures.values():
        standing = figure.status if figure.in_chase else fate(figure, state)
        picture = partial(token_within, figure.sheet, options=Options.of(state.scenario))
        picks.append(Pick(figure.name, partial(open_figure, chase, figure.id), standing, picture=picture))
    ask(chase.app, "Figures", picks)


def _open_newcomers(chase: LiveChase, side: Side) -> None:
    options, (own, notice) = Options.of(chase.state.scenario), load_own_figures()
    if notice:
        chase.app.say(notice)
    choose_figure(
        chase.app,
        "Who joins the chase?",
        options,
        [creature.sheet(options, side) for creature in corrected_ready_made(options, own)],
        lambda sheet: chase.send(edits.add_another(chase.state, sheet)),
        lambda sheet, count: chase.send(edits.add_several(chase.state, sheet, count)),
    )


def open_figure(chase: LiveChase, number: int) -> None:
    state = chase.state
    figure, scenario = state.figures[number], state.scenario

    def done(sheet: Sheet, fatigue: int) -> None:
        fatigue = fatigue if chase.rules.FATIGUE else figure.fatigue
        if (sheet, fatigue) != (figure.sheet, figure.fatigue):
            chase.send(edits.edit_figure(state, number, sheet, fatigue))

    fatigue = figure.fatigue if chase.rules.FATIGUE else None
    form = FigureForm(chase.app, figure.sheet, Options.of(scenario), done, fatigue, _rulings(chase, figure))
    chase.app.open_dialog(form)


def open_hp(chase: LiveChase, number: int, of_mount: bool = False) -> None:
    figure = chase.state.figures[number]
    figure, change = (mount_of(figure), deeds.set_mount_hp) if of_mount else (figure, deeds.set_hp)

    def done(text: str) -> None:
        chase.send(change(chase.state, number, text))

    title = f"{figure.name} has {figure.hp} of {figure.sheet.hp} hit points"
    offered = [*(f"-{each}" for each in range(1, 9)), "+1", "+5", "0", str(figure.sheet.hp)]
    chase.app.open_dialog(Amount(chase.app, title, "Left, or -5 or +3", "", offered, done))


def _rulings(chase: LiveChase, figure: Figure) -> list[Pick]:
    state, number = chase.state, figure.id
    remove = Pick("Remove", lambda: chase.send(edits.remove_figure(state, number)), glyph="bin")
    if not figure.in_chase:
        return [Pick("Put back", lambda: chase.send(edits.put_back(state, number)), glyph="run"), remove]
    if figure.side == "pursuing":
        return [Pick("Give up", lambda: chase.send(edits.take_out(number, "lost")), glyph="lost"), remove]
    return [
        Pick("Caught", lambda: chase.send(edits.take_out(number, "caught")), glyph="caught"),
        Pick("Escaped", lambda: chase.send(edits.take_out(number, "escaped")), glyph="escaped"),
        remove,
    ]


def change_intent(chase: LiveChase, number: int) -> None:
    """The figure takes the next of the intents that it can have."""
    intent = chase.stage.shot.intents.get(number)
    if intent:
        offered = chase.rules.intents(chase.state, chase.state.figures[number])
        cycle = [each for each in offered if each.usual or each == intent]
        chase.send(edits.intend(number, cycle[(cycle.index(intent) + 1) % len(cycle)].value))


def take_file(chase: LiveChase, path: Path) -> None:
    """A dropped file is a newcomer's stat block, or a picture."""
    if is_block(path):
        chase.finish()
        chase.open_editor(_add_from_file, path)
    else:
        _take_picture(chase, path)


def _add_from_file(chase: LiveChase, path: Path) -> None:
    options = Options.of(chase.state.scenario)
    add_from_file(
        chase.app, path, options, lambda sheet: chase.send(edits.add_several(chase.state, sheet, 1))
    )


def _take_picture(chase: LiveChase, path: Path) -> None:
    """It is the portrait of the selected figure, or else the map in the middle of the mat."""
    selected = chase.stage.painter.selected
    if selected and selected.kind == "figure" and not is_surely_map(path):
        truth = chase.update.moment.state
        figure = truth.figures[selected.which]
        sheet = figure.sheet.replace(portrait=read_portrait(path))
        chase.send(edits.edit_figure(truth, figure.id, sheet, figure.fatigue))
    else:
        chase.finish()
        chase.open_editor(change_map, middle_of(chase), path)
