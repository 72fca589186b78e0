"""What the app shows: one screen, and any dialogs over it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from chasemat.ui.widgets import Widget

if TYPE_CHECKING:
    from chasemat.ui.app import App


class Layer:
    """A screen or a dialog. Only the top one has controls and gets events.

    After any click or key the app asks for `widgets` again and redraws. When something changes by
    itself, call `app.refresh()`. An action may raise ChaseError: the app shows its text.
    """

    focus: int | None = None  # the widget that had the keyboard when a dialog opened over it

    def __init__(self, app: "App") -> None:
        self.app = app

    def widgets(self) -> list[Widget]:
        return []

    def draw(self, surface: pygame.Surface) -> None:
        """Everything but the widgets, which are drawn over it."""

    def handle(self, event: pygame.Event) -> None:
        """An event that no widget took."""

    def tip(self, point: tuple[int, int]) -> str:
        """What hovering here says."""
        return ""

    def close(self) -> None:
        """It is going away for good."""


class Screen(Layer):
    busy = False  # more work or an answer from another thread is due, so look again soon

    @property
    def waiting(self) -> bool:
        """For the engine's answer. Input is kept until then, as it is meant for what comes next."""
        return False

    def tick(self, now: float) -> bool:
        """Called some 60 times a second, also under a dialog. Returns whether the picture has moved."""
        return False

    def draw_motion(self, surface: pygame.Surface) -> bool:
        """Redraw only what moves, on a surface that holds the last frame. False asks for a whole `draw`."""
        return False

    def restyle(self) -> None:
        """The window's size or the settings have changed."""

    def interrupt(self) -> None:
        """A dialog opens or the window loses focus: let go of anything being dragged."""

    def leave(self, then: Callable[[], object]) -> None:
        """The user wants to go elsewhere. Ask first if that would lose something."""
        then()
