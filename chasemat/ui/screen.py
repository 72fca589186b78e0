"""What the app shows: one screen, and any dialogs over it, and what they may ask of it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import pygame

from chasemat.mat.layout import Scale
from chasemat.play.opening import Opened
from chasemat.play.pages import View
from chasemat.play.table_feed import TableFeed
from chasemat.ui.displays.table import Table
from chasemat.ui.displays.table_place import GmWindow
from chasemat.ui.widgets.controls import Controls
from chasemat.ui.widgets.kinds import Widget
from chasemat.ui.widgets.notes import Notes

if TYPE_CHECKING:
    from chasemat.phones.room import Room
    from chasemat.phones.service import Phones  # slow to load
    from chasemat.play.planning.plan import Plan


class Host(GmWindow, Protocol):
    """The GM's window, as its screens and dialogs know it."""

    size: tuple[int, int]
    px: Scale
    controls: Controls
    table: Table
    feed: TableFeed  # whatever the players are shown goes through this
    phones: "Phones | None"  # None while they are off
    notes: Notes
    screen: "Screen"
    dialogs: list["Layer"]
    frames: int  # drawn so far
    catching_up: bool  # on input that came while the screen was waiting

    @property
    def top(self) -> "Layer": ...
    def show_start(self) -> None: ...
    def show_chase(self, opened: Opened, view: View = "gm") -> None: ...
    def show_editor(self, plan: "Plan", path: Path | None, notices: tuple[str, ...] = ()) -> None: ...
    def show_replay(self, opened: Opened, path: Path | None) -> None: ...
    def pause_for_replay(self, opened: Opened, path: Path | None) -> None: ...
    def resume(self) -> None: ...
    def open_dialog(self, dialog: "Layer") -> None: ...
    def close_dialog(self, dialog: "Layer") -> None: ...
    def start_phones(self, host: str = "", port: int | None = None) -> None: ...
    def stop_phones(self) -> None: ...
    def use_one_screen(self) -> None: ...
    def cover_secrets(self) -> None: ...
    def refresh(self) -> None: ...


class Layer:
    """A screen or a dialog. Only the top one has controls and gets events.

    After any click or key the app asks for `widgets` again and redraws. When something changes by
    itself, call `app.refresh()`. An action may raise ChaseError: the app shows its text.
    """

    first_focus: int | None = None  # the widget that has the keyboard when a dialog opens
    focus: int | None = None  # the widget that had the keyboard when a dialog opened over it
    invites = False  # while this dialog is open, the TV shows the phones' code
    covers = False  # while this dialog is open, the screen under it is not drawn

    def __init__(self, app: Host) -> None:
        self.app = app

    def widgets(self) -> list[Widget]:
        return []

    def tick(self, now: float) -> bool:
        """Called on the screen and the top dialog, 4 to 60 times a second. Returns whether the mat moved."""
        return False

    def draw(self, surface: pygame.Surface) -> None:
        """Everything but the widgets, which are drawn over it."""

    def handle(self, event: pygame.Event) -> None:
        """An event that no widget took."""

    def tip(self, point: tuple[int, int]) -> str:
        """What hovering here says."""
        return ""

    def leave(self, then: Callable[[], object]) -> None:
        """The user wants to go elsewhere. Ask first if that would lose something."""
        then()

    def close(self) -> None:
        """It is going away for good."""


class Screen(Layer):
    busy = False  # more work or an answer from another thread is due, so look again soon

    in_play = False  # it is a chase that the phones can act on

    @property
    def waiting(self) -> bool:
        """For the engine's answer. Input is kept until then, as it is meant for what comes next."""
        return False

    @property
    def shows_secrets(self) -> bool:
        """On one screen, the app covers a screen that still does after `hide_secrets`."""
        return False

    @property
    def playing_to_table(self) -> bool:
        """The players are watching an animation on this screen."""
        return False

    def heed(self, room: "Room", now: float, free: bool) -> None:
        """Take the phones' taps. With no chase in play, each is refused."""
        while room.taps.queue:
            room.take()

    def draw_motion(self, surface: pygame.Surface) -> bool:
        """Redraw only what moves, on a surface that holds the last frame. False asks for a whole `draw`."""
        return False

    def restyle(self) -> None:
        """The window's size or the settings have changed."""

    def hide_secrets(self) -> None:
        """Change to the table's view."""

    def interrupt(self) -> None:
        """A dialog opens or the window loses focus: let go of anything being dragged."""

    def resume(self) -> None:
        """It is back after a replay, in which the size, the settings and the table may have changed."""
