"""Everything in a chase that has a key, in one table from which the toolbar and the menu are made too."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from chasemat.core.scenario import Place
from chasemat.mat.animation.camera import Lens
from chasemat.mat.canvas import Item
from chasemat.play import edits
from chasemat.play.commands import Redo, Undo
from chasemat.ui.dialogs import menu
from chasemat.ui.dialogs.settings import open_settings, open_tv
from chasemat.ui.screens import edit_forms
from chasemat.ui.screens.chase import die_editor, figure_editor, pointer, saving, story_editor
from chasemat.ui.screens.chase.deeds import Deeds
from chasemat.ui.screens.chase.live import LiveChase
from chasemat.ui.screens.chase.selection import select, selected
from chasemat.ui.screens.pointer import pan, place_of, zoom
from chasemat.ui.widgets.toolbar import Action


class Playing(Protocol):
    """The chase screen, as its keys and buttons know it."""

    chase: LiveChase
    deeds: Deeds

    def advance(self, whole_round: bool = True) -> None: ...
    def switch_view(self) -> None: ...
    def help(self) -> None: ...


def actions(screen: Playing) -> list[Action]:
    """In the order of the toolbar, the menu and the help. The toolbar has what any round may need."""
    chase = screen.chase
    return [*_playing(screen), *_editing(chase), *_looking(screen), *_keeping(screen), *_pointing(chase)]


_in_menu = partial(Action, in_menu=True)


def _playing(screen: Playing) -> list[Action]:
    update, send, over = screen.chase.update, screen.chase.send, screen.chase.state.over
    return [
        Action(("Space", "PageDown"), "Next round, or the default answer", screen.advance),
        Action(("Shift+Space",), "Play one figure's turn", partial(screen.advance, whole_round=False)),
        Action(("E",), "A deed: drop, shoot, cast, carry…", screen.deeds.offer, enabled=not over),
        Action(("Ctrl+Z", "PageUp"), "Undo", partial(send, Undo()), "undo", "Undo", update.can_undo),
        Action(("Ctrl+Y", "Ctrl+Shift+Z"), "Redo", partial(send, Redo()), "redo", "Redo", update.can_redo),
    ]


def _editing(chase: LiveChase) -> list[Action]:
    gm, obstacles, goals = chase.shows_secrets, chase.rules.KEYS.uses("obstacles"), chase.board.allows("goal")
    figures = partial(chase.open_editor, figure_editor.open_roster)
    obstacle = partial(chase.open_editor, edit_forms.open_obstacle)
    land = partial(chase.open_editor, edit_forms.open_land)
    goal = partial(chase.open_editor, edit_forms.open_goal)
    clock = partial(chase.open_editor, edit_forms.open_clock)
    card, has_deck = partial(chase.open_editor, story_editor.open_cards), chase.rules.KEYS.uses("deck")
    dice = partial(die_editor.open_dice, chase)
    return [
        Action(("F",), "Add, edit or put back a figure", figures, "run", "Figures", gm),
        Action(
            ("O",), "Add an obstacle", obstacle, "obstacle" if obstacles else "", "Obstacle", gm and obstacles
        ),
        Action(("T",), "Terrain, weather and maps", land, "map", "Land", gm),
        Action(("D",), "Change a die, or roll the round again", dice, "die", "Dice", chase.state.round > 0),
        _in_menu(("G",), "Set the goal", goal, "flag", "Goal", gm and goals),
        _in_menu(("K",), "Set the clock", clock, "clock", "Clock", gm),
        _in_menu(("J",), "Play any card now", card, "card", "Card", gm and has_deck),
    ]


def _looking(screen: Playing) -> list[Action]:
    """Blank and Camera have buttons only while there is something to blank, or to hand back."""
    chase, app, table = screen.chase, screen.chase.app, screen.chase.app.table
    gm, held = chase.shows_secrets, chase.stage.painter.lens != Lens()
    shown, phones = table.is_open or app.phones is not None, partial(_phones, chase)
    blank, blanked = app.feed.switch_blank, app.feed.blank and shown
    minis = table.tabletop is not None and chase.stage.shot.picture.pans
    other_log = {"log": not app.settings.log} if gm else {"tray": not app.settings.tray}
    eye, let_go = "eye" if gm else "eye-shut", partial(chase.set_lens, Lens())
    return [
        Action(("V",), "Your view, or the table's", screen.switch_view, eye, "View", on=not gm),
        Action(
            ("W",), "The table window and its settings", partial(open_tv, app), "tv", "TV", on=table.is_open
        ),
        Action(
            ("B", "."),
            "Blank the TV and the phones",
            blank,
            "eye-shut" if shown else "",
            "Blank",
            shown,
            blanked,
        ),
        Action(("C",), "Hand the camera back", let_go, "camera" if held else "", "Camera", held, held),
        Action(("U",), "Send the odds to the table", chase.send_odds, enabled=chase.may_send_odds),
        _in_menu(("M",), "Centre the miniatures", table.centre_miniatures, "pack", "Miniatures", minis),
        _in_menu(("Ctrl+P",), "The players' phones", phones, "phone", "Phones", on=bool(app.phones)),
        _in_menu(("L",), "Show or hide the log", partial(app.change_settings, **other_log), "log", "Log"),
    ]


def _keeping(screen: Playing) -> list[Action]:
    chase, app = screen.chase, screen.chase.app
    watch, note = partial(saving.watch, chase), partial(story_editor.open_note, chase)
    return [
        _in_menu(("Ctrl+R",), "Watch the replay", watch, "play", "Replay", chase.state.round > 0),
        _in_menu(("N",), "Add a line to the story", note, "note", "Note"),
        _in_menu(("X",), "Export a picture, GIF or recap", partial(saving.export, chase), "star", "Export"),
        _in_menu(
            ("Ctrl+S",), "Save somewhere else", partial(saving.save_elsewhere, chase), "save", "Save as"
        ),
        _in_menu(("S",), "Settings: speed, motion, clicker", partial(open_settings, app), "gear", "Settings"),
        _in_menu(
            ("Ctrl+N",), "Back to the start screen", partial(saving.go_home, chase), "home", "New chase"
        ),
        Action(("?", "F1"), "The keys, and the rules in brief", screen.help, "lost", "Help"),
        Action((menu.KEY,), "The menu, with everything else", partial(_open_menu, screen), "up", "Menu"),
    ]


def _open_menu(screen: Playing) -> None:
    screen.chase.app.open_dialog(menu.Menu(screen.chase.app, actions(screen)))


def _pointing(chase: LiveChase) -> list[Action]:
    """What the pointer does, by keyboard."""
    painter = chase.stage.painter

    def on_selection(do: Callable[[LiveChase, Item], None]) -> Callable[[], None]:
        if painter.selected is None:
            return partial(chase.app.say, "Select something first: Up or Down.")
        return partial(do, chase, painter.selected)

    remove = partial(_remove_crowd, chase) if painter.group else on_selection(_remove)
    return [
        Action(("Down",), "Select the next figure or obstacle", partial(_select, chase, 1)),
        Action(("Up",), "Select the one before", partial(_select, chase, -1)),
        Action(("Right",), "Nudge it ahead, or pan", partial(_nudge, chase, 1)),
        Action(("Left",), "Nudge it back, or pan", partial(_nudge, chase, -1)),
        Action(("Enter",), "Edit it (or click it again)", on_selection(pointer.edit)),
        Action(("I",), "Change what it will do on its turn", on_selection(_change_intent)),
        Action(("Delete",), "Remove it", remove, enabled=chase.shows_secrets),
        Action(("Esc",), "Cancel a drag, or select nothing", partial(select, chase)),
        Action(("+", "="), "Zoom in (or use the wheel)", partial(zoom, chase, closer=True)),
        Action(("-",), "Zoom out", partial(zoom, chase, closer=False)),
    ]


def _select(chase: LiveChase, step: int) -> None:
    chase.app.controls.focus(None)  # Enter is now for the selection
    painter = chase.stage.painter
    down_the_mat = sorted(painter.hits, key=lambda hit: (hit.item.kind, hit.rect.top, hit.rect.left))
    items = list(dict.fromkeys(hit.item for hit in down_the_mat if pointer.can_move(chase, hit.item)))
    if items:
        here = items.index(painter.selected) if painter.selected in items else -1 if step > 0 else 0
        painter.selected, painter.group = items[(here + step) % len(items)], frozenset()


def _nudge(chase: LiveChase, step: int) -> None:
    painter = chase.stage.painter
    if item := painter.selected or next((Item("figure", figure.id) for figure in selected(chase)), None):
        at, way = place_of(chase.state, item)
        pointer.move_to(chase, item, Place(at + step, way))
    else:
        pan(chase, 4 * step)


def _remove(chase: LiveChase, item: Item) -> None:
    chase.send(
        edits.remove_figure(chase.state, item.which)
        if item.kind == "figure"
        else edits.remove_obstacle(chase.state, item.which, item.way)
    )


def _remove_crowd(chase: LiveChase) -> None:
    chase.send(edits.remove_figures(chase.state, [figure.id for figure in selected(chase)]))


def _change_intent(chase: LiveChase, item: Item) -> None:
    if item.kind == "figure":
        figure_editor.change_intent(chase, item.which)


def _phones(chase: LiveChase) -> None:
    from chasemat.ui.dialogs.phones import open_phones  # only when it is wanted

    open_phones(chase.app)
