"""Everything that has a key or a toolbar button, in one table from which both are made."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import pygame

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


_NAMES = {
    **{pygame.K_SPACE: "Space", pygame.K_PAGEDOWN: "PageDown", pygame.K_PAGEUP: "PageUp", pygame.K_F1: "F1"},
    **{
        pygame.K_RETURN: "Enter",
        pygame.K_KP_ENTER: "Enter",
        pygame.K_DELETE: "Delete",
        pygame.K_ESCAPE: "Esc",
    },
    **{pygame.K_LEFT: "Left", pygame.K_RIGHT: "Right", pygame.K_UP: "Up", pygame.K_DOWN: "Down"},
}


def chord(event: pygame.Event) -> str:
    """Such as "Ctrl+Z", "Shift+Space" or "?". Cmd counts as Ctrl."""
    if event.unicode in ("?", "+", "-", "=", "."):
        return str(event.unicode)
    if event.mod & pygame.KMOD_LALT:  # the window manager's
        return ""
    name = _NAMES.get(event.key) or pygame.key.name(event.key).upper()
    if not name and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:  # a Cyrillic or Greek layout
        name = chr(ord("A") + event.scancode - pygame.KSCAN_A)
    control, shift = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META), event.mod & pygame.KMOD_SHIFT
    return f"{'Ctrl+' if control else ''}{'Shift+' if shift and (control or name == 'Space') else ''}{name}"


def actions(screen: "ChaseScreen") -> list[Action]:
    desk, app = screen.desk, screen.app
    state, update, painter, table = desk.state, desk.update, desk.stage.painter, app.table
    gm, on_track, selected = desk.secrets, state.scenario.rules == "track", painter.selected

    def on_selection(do: Callable[[Desk, Thing], None]) -> Callable[[], None]:
        return (
            partial(do, desk, selected)
            if selected
            else partial(app.say, "Select something first: Up or Down.")
        )

    return [
        Action(("Space", "PageDown"), "Next round, or the default answer", screen.advance),
        Action(("Shift+Space",), "Play one figure's turn", lambda: screen.advance(whole_round=False)),
        Action(("Ctrl+N",), "Back to the start screen", lambda: screen.leave(app.show_start), "home"),
        Action(("Ctrl+Z", "PageUp"), "Undo", lambda: desk.send(Undo()), "undo", "Undo", update.can_undo),
        Action(
            ("Ctrl+Y", "Ctrl+Shift+Z"), "Redo", lambda: desk.send(Redo()), "redo", "Redo", update.can_redo
        ),
        Action(
            ("F",),
            "Add, edit or put back a figure",
            lambda: figure_editor.open_roster(desk),
            "run",
            "Figures",
            gm,
        ),
        Action(
            ("O",),
            "Add an obstacle",
            lambda: route_editor.open_obstacle(desk),
            "obstacle" * on_track,
            "Obstacle",
            gm and on_track,
        ),
        Action(
            ("T",), "Terrain, weather, mapped ground", lambda: route_editor.open_land(desk), "map", "Land", gm
        ),
        Action(
            ("G",),
            "Set the goal",
            lambda: route_editor.open_goal(desk),
            "flag" * on_track,
            "Goal",
            gm and on_track,
        ),
        Action(
            ("D",),
            "Change a die, or roll the round again",
            lambda: die_editor.open_dice(desk),
            "die",
            "Dice",
            state.round > 0,
        ),
        Action(
            ("V",),
            "Switch between your view and the table's",
            screen.switch_view,
            "eye" if gm else "eye-shut",
            "View",
            on=not gm,
        ),
        Action(
            ("W",), "The table window and its settings", lambda: open_tv(app), "tv", "TV", on=table.is_open
        ),
        Action(
            ("B", "."),
            "Blank the table window",
            lambda: table.set_blank(not table.blank),
            "eye-shut",
            "Blank",
            table.is_open,
            table.blank and table.is_open,
        ),
        Action(
            ("C",),
            "Hand the camera back",
            lambda: desk.set_lens(Lens()),
            "camera" * on_track,
            "",
            painter.lens != Lens(),
            painter.lens != Lens(),
        ),
        Action(("L",), "Show or hide the log", lambda: app.change_settings(log=not app.settings.log), "log"),
        Action(("Ctrl+R",), "Watch the replay", screen.watch, "play", "Replay", state.round > 0),
        Action(("X",), "Export a picture, animation or story", screen.export, "star", "Export"),
        Action(("Ctrl+S",), "Save somewhere else", screen.save_elsewhere, "save"),
        Action(("S",), "Settings", lambda: open_settings(app), "gear"),
        Action(("?", "F1"), "The keys, and the rules in brief", screen.help, "lost"),
        Action(("U",), "Send the odds to the table", screen.send_odds, enabled=desk.may_send_odds),
        Action(("Down",), "Select the next figure or obstacle", lambda: _select(desk, 1)),
        Action(("Up",), "Select the one before", lambda: _select(desk, -1)),
        Action(("Right",), "Nudge it ahead, or pan", lambda: _nudge(desk, 1)),
        Action(("Left",), "Nudge it back, or pan", lambda: _nudge(desk, -1)),
        Action(("Enter",), "Edit it (or click it again)", on_selection(pointer.edit)),
        Action(("I",), "Have it run, rest or search", on_selection(_change_intent)),
        Action(("Delete",), "Remove it", on_selection(_remove), enabled=gm),
        Action(("Esc",), "Cancel a drag, or select nothing", lambda: setattr(painter, "selected", None)),
        Action(("+", "="), "Zoom in (or use the wheel)", lambda: pointer.zoom(desk, closer=True)),
        Action(("-",), "Zoom out", lambda: pointer.zoom(desk, closer=False)),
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
