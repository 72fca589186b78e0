"""Everything that has a key or a toolbar button, in one table from which both are made."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

import pygame

from chasemat.core.scenario import Place
from chasemat.mat.animation.camera import Lens
from chasemat.mat.canvas import Item
from chasemat.play import edits
from chasemat.play.commands import Redo, Undo
from chasemat.ui.dialogs.export import open_export
from chasemat.ui.dialogs.settings import open_settings, open_tv
from chasemat.ui.screens import edit_forms
from chasemat.ui.screens.chase import die_editor, figure_editor, pointer, saving, story_editor
from chasemat.ui.screens.chase.deeds import Deeds
from chasemat.ui.screens.chase.live import LiveChase
from chasemat.ui.screens.chase.selection import select, selected
from chasemat.ui.screens.pointer import pan, place_of, zoom
from chasemat.ui.widgets.keys import key_name


class Playing(Protocol):
    """The chase screen, as its keys and buttons know it."""

    chase: LiveChase
    deeds: Deeds

    def advance(self, whole_round: bool = True) -> None: ...
    def switch_view(self) -> None: ...
    def help(self) -> None: ...


class Action(NamedTuple):
    keys: tuple[str, ...]  # as `key_name` spells them
    meaning: str
    do: Callable[[], object]
    glyph: str = ""  # it is on the toolbar if it has one
    label: str = ""
    enabled: bool = True
    on: bool = False

    @property
    def key_names(self) -> str:
        return ", ".join(self.keys[:2])


def press(actions: list[Action], event: pygame.Event) -> None:
    """Do the action that has this key, if it is enabled."""
    action = next((action for action in actions if key_name(event) in action.keys), None)
    if action and action.enabled:
        action.do()


def actions(screen: Playing) -> list[Action]:
    """In the order of the toolbar and of the help."""
    chase = screen.chase
    return [*_playing(screen), *_editing(chase), *_looking(screen), *_saving(screen), *_pointing(chase)]


def _playing(screen: Playing) -> list[Action]:
    update, send = screen.chase.update, screen.chase.send
    home = partial(saving.go_home, screen.chase)
    return [
        Action(("Space", "PageDown"), "Next round, or the default answer", screen.advance),
        Action(("Shift+Space",), "Play one figure's turn", partial(screen.advance, whole_round=False)),
        Action(
            ("E",),
            "A deed: drop, shoot, cast, carry…",
            screen.deeds.offer,
            enabled=not screen.chase.state.over,
        ),
        Action(("Ctrl+N",), "Back to the start screen", home, "home"),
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
        Action(("G",), "Set the goal", goal, "flag" if goals else "", "Goal", gm and goals),
        Action(("K",), "Set the clock", clock, "clock", enabled=gm),
        Action(("J",), "Play any card now", card, "card" if has_deck else "", enabled=gm and has_deck),
        Action(("D",), "Change a die, or roll the round again", dice, "die", "Dice", chase.state.round > 0),
    ]


def _looking(screen: Playing) -> list[Action]:
    chase, app, table = screen.chase, screen.chase.app, screen.chase.app.table
    gm, held = chase.shows_secrets, chase.stage.painter.lens != Lens()
    eye, camera = "eye" if gm else "eye-shut", "camera" if chase.stage.shot.picture.pans else ""
    shown = table.is_open or app.phones is not None
    blank, blanked = app.feed.switch_blank, app.feed.blank and shown
    minis = table.tabletop is not None and chase.stage.shot.picture.pans
    other_log = {"log": not app.settings.log} if chase.shows_secrets else {"tray": not app.settings.tray}
    return [
        Action(("V",), "Your view, or the table's", screen.switch_view, eye, "View", on=not gm),
        Action(
            ("W",), "The table window and its settings", partial(open_tv, app), "tv", "TV", on=table.is_open
        ),
        Action(
            ("Ctrl+P",),
            "The players' phones",
            partial(_phones, chase),
            "phone",
            "Phones",
            on=bool(app.phones),
        ),
        Action(("B", "."), "Blank the TV and the phones", blank, "eye-shut", "Blank", shown, blanked),
        Action(("M",), "Bring the miniatures to the middle", table.centre_miniatures, enabled=minis),
        Action(("U",), "Send the odds to the table", chase.send_odds, enabled=chase.may_send_odds),
        Action(
            ("C",), "Hand the camera back", partial(chase.set_lens, Lens()), camera, enabled=held, on=held
        ),
        Action(("L",), "Show or hide the log", partial(app.change_settings, **other_log), "log"),
    ]


def _saving(screen: Playing) -> list[Action]:
    chase = screen.chase
    watch = partial(saving.watch, chase)
    export = partial(open_export, chase.app, chase.update.moment, chase.view)
    return [
        Action(("Ctrl+R",), "Watch the replay", watch, "play", "Replay", chase.state.round > 0),
        Action(("N",), "Add a line to the story", partial(story_editor.open_note, chase), "note"),
        Action(("X",), "Export a picture, animation, story or recap", export, "star", "Export"),
        Action(("Ctrl+S",), "Save somewhere else", partial(saving.save_elsewhere, chase), "save"),
        Action(("S",), "Settings", partial(open_settings, chase.app), "gear"),
        Action(("?", "F1"), "The keys, and the rules in brief", screen.help, "lost"),
    ]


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
