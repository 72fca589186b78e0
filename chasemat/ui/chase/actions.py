"""Everything that has a key or a toolbar button, in one table from which both are made."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from chasemat.mat.camera import Lens
from chasemat.mat.canvas import Thing
from chasemat.play import edits
from chasemat.play.commands import Redo, Undo
from chasemat.ui.chase import die_editor, figure_editor, pointer, route_editor
from chasemat.ui.chase.desk import Desk
from chasemat.ui.chase.dragging import move_to, place_of
from chasemat.ui.settings_dialog import open_settings, open_tv

if TYPE_CHECKING:
    from chasemat.ui.chase.screen import ChaseScreen


class Action(NamedTuple):
    keys: tuple[str, ...]  # as `chord` spells them
    meaning: str
    do: Callable[[], object]
    glyph: str = ""  # it is on the toolbar if it has one
    label: str = ""
    enabled: bool = True
    on: bool = False

    @property
    def key_names(self) -> str:
        return ", ".join(self.keys[:2])


def actions(screen: "ChaseScreen") -> list[Action]:
    """In the order of the toolbar and of the help."""
    desk = screen.desk
    return [*_playing(screen), *_editing(desk), *_looking(screen), *_keeping(screen), *_pointing(desk)]


def _playing(screen: "ChaseScreen") -> list[Action]:
    update, send = screen.desk.update, screen.desk.send
    home = partial(screen.leave, screen.app.show_start)
    return [
        Action(("Space", "PageDown"), "Next round, or the default answer", screen.advance),
        Action(("Shift+Space",), "Play one figure's turn", partial(screen.advance, whole_round=False)),
        Action(("Ctrl+N",), "Back to the start screen", home, "home"),
        Action(("Ctrl+Z", "PageUp"), "Undo", partial(send, Undo()), "undo", "Undo", update.can_undo),
        Action(("Ctrl+Y", "Ctrl+Shift+Z"), "Redo", partial(send, Redo()), "redo", "Redo", update.can_redo),
    ]


def _editing(desk: Desk) -> list[Action]:
    gm, on_track = desk.secrets, desk.state.scenario.rules == "track"
    route = gm and on_track
    figures = partial(desk.open_editor, figure_editor.open_roster)
    obstacle = partial(desk.open_editor, route_editor.open_obstacle)
    land = partial(desk.open_editor, route_editor.open_land)
    goal = partial(desk.open_editor, route_editor.open_goal)
    dice = partial(die_editor.open_dice, desk)
    return [
        Action(("F",), "Add, edit or put back a figure", figures, "run", "Figures", gm),
        Action(("O",), "Add an obstacle", obstacle, "obstacle" * on_track, "Obstacle", route),
        Action(("T",), "Terrain, weather, mapped ground", land, "map", "Land", gm),
        Action(("G",), "Set the goal", goal, "flag" * on_track, "Goal", route),
        Action(("D",), "Change a die, or roll the round again", dice, "die", "Dice", desk.state.round > 0),
    ]


def _looking(screen: "ChaseScreen") -> list[Action]:
    desk, app, table = screen.desk, screen.app, screen.app.table
    gm, held = desk.secrets, desk.stage.painter.lens != Lens()
    eye, camera = "eye" if gm else "eye-shut", "camera" * (desk.state.scenario.rules == "track")
    blank, blanked = partial(table.set_blank, not table.blank), table.blank and table.is_open
    return [
        Action(("V",), "Your view, or the table's", screen.switch_view, eye, "View", on=not gm),
        Action(
            ("W",), "The table window and its settings", partial(open_tv, app), "tv", "TV", on=table.is_open
        ),
        Action(("B", "."), "Blank the table window", blank, "eye-shut", "Blank", table.is_open, blanked),
        Action(("U",), "Send the odds to the table", screen.send_odds, enabled=desk.may_send_odds),
        Action(("C",), "Hand the camera back", partial(desk.set_lens, Lens()), camera, enabled=held, on=held),
        Action(("L",), "Show or hide the log", partial(app.change_settings, log=not app.settings.log), "log"),
    ]


def _keeping(screen: "ChaseScreen") -> list[Action]:
    return [
        Action(("Ctrl+R",), "Watch the replay", screen.watch, "play", "Replay", screen.desk.state.round > 0),
        Action(("X",), "Export a picture, animation or story", screen.export, "star", "Export"),
        Action(("Ctrl+S",), "Save somewhere else", screen.save_elsewhere, "save"),
        Action(("S",), "Settings", partial(open_settings, screen.app), "gear"),
        Action(("?", "F1"), "The keys, and the rules in brief", screen.help, "lost"),
    ]


def _pointing(desk: Desk) -> list[Action]:
    """What the pointer does, by keyboard."""
    painter = desk.stage.painter

    def on_selection(do: Callable[[Desk, Thing], None]) -> Callable[[], None]:
        if painter.selected is None:
            return partial(desk.app.say, "Select something first: Up or Down.")
        return partial(do, desk, painter.selected)

    return [
        Action(("Down",), "Select the next figure or obstacle", partial(_select, desk, 1)),
        Action(("Up",), "Select the one before", partial(_select, desk, -1)),
        Action(("Right",), "Nudge it ahead, or pan", partial(_nudge, desk, 1)),
        Action(("Left",), "Nudge it back, or pan", partial(_nudge, desk, -1)),
        Action(("Enter",), "Edit it (or click it again)", on_selection(pointer.edit)),
        Action(("I",), "Have it run, rest or search", on_selection(_change_intent)),
        Action(("Delete",), "Remove it", on_selection(_remove), enabled=desk.secrets),
        Action(("Esc",), "Cancel a drag, or select nothing", partial(setattr, painter, "selected", None)),
        Action(("+", "="), "Zoom in (or use the wheel)", partial(pointer.zoom, desk, closer=True)),
        Action(("-",), "Zoom out", partial(pointer.zoom, desk, closer=False)),
    ]


def _select(desk: Desk, step: int) -> None:
    desk.app.controls.focus(None)  # Enter is now for the selection
    painter = desk.stage.painter
    down_the_mat = sorted(painter.hits, key=lambda hit: (hit.thing.kind, hit.rect.top, hit.rect.left))
    things = list(dict.fromkeys(hit.thing for hit in down_the_mat if pointer.can_move(desk, hit.thing)))
    if things:
        here = things.index(painter.selected) if painter.selected in things else -1 if step > 0 else 0
        painter.selected = things[(here + step) % len(things)]


def _nudge(desk: Desk, step: int) -> None:
    painter = desk.stage.painter
    if painter.selected:
        move_to(desk, painter.selected, place_of(desk, painter.selected) + step)
    elif desk.state.scenario.rules == "track":
        desk.set_lens(painter.lens._replace(slide=desk.stage.shot.camera.slide + 4 * step))


def _remove(desk: Desk, thing: Thing) -> None:
    desk.send(
        edits.remove_figure(desk.state, thing.which)
        if thing.kind == "figure"
        else edits.remove_obstacle(thing.which)
    )


def _change_intent(desk: Desk, thing: Thing) -> None:
    if thing.kind == "figure":
        figure_editor.change_intent(desk, thing.which)
