"""Hands each key, click and window event to whatever it is meant for."""

from collections import deque
from collections.abc import Callable
from functools import partial

import pygame

from chasemat.ui.displays.windows import set_full_screen
from chasemat.ui.screen import Host, Layer
from chasemat.ui.widgets.incoming import HeldKey, Incoming
from chasemat.ui.widgets.keys import as_clicker, key_name
from chasemat.ui.widgets.kinds import Button

_TAB = (pygame.KEYDOWN, pygame.K_TAB)  # the controls take it, so a drag would not hear of it
_CHANGES = (
    *(pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL, pygame.KEYDOWN, pygame.TEXTINPUT),
    *(pygame.TEXTEDITING, pygame.DROPFILE, pygame.WINDOWEXPOSED, pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST),
)


class Input:
    """Events wait here for as long as the screen waits for the engine."""

    def __init__(self, app: Host, quit: Callable[[], None], update_widgets: Callable[[], None]) -> None:
        self._app, self._quit, self._update_widgets = app, quit, update_widgets
        self.full_screen = False
        self._incoming = Incoming(app.window)
        self._events: deque[pygame.Event] = deque()
        self._held = HeldKey()
        self._before_quitting: Layer | None = None  # the question that was last asked on closing
        self._hovered: pygame.Rect | None = None

    @property
    def pending(self) -> bool:
        return bool(self._events)

    def gather(self) -> None:
        self._events.extend(self._incoming.take(self._app.clock()))

    def handle_next(self) -> None:
        self._route(self._events.popleft())

    def _route(self, event: pygame.Event) -> None:
        app = self._app
        if event.type == pygame.WINDOWFOCUSGAINED:  # Windows switches its input method window by window
            app.controls.switch_text_input(afresh=True)
        window = getattr(event, "window", None)
        # Keys work whichever window has the focus: a clicker must not go dead after a click on the TV.
        if (
            window is not None
            and window is not app.window
            and event.type not in (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT)
        ):
            app.table.handle(event)
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            if app.top is not self._before_quitting:  # one click on the cross sends both
                self._leave(app.dialogs[:])
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            if window is None or window is app.window:
                self.full_screen = not self.full_screen
                set_full_screen(app.window, self.full_screen)
            else:
                app.table.handle(event)
        else:
            self._handle(event)

    def _handle(self, event: pygame.Event) -> None:
        app = self._app
        self._update_widgets()  # an earlier event of this frame may have changed them
        if event.type == pygame.MOUSEMOTION:
            self._point(event.pos)
        elif event.type in _CHANGES:
            app.notes.drop_tip()
            app.refresh()
        if event.type == pygame.WINDOWFOCUSLOST or (event.type, getattr(event, "key", 0)) == _TAB:
            app.screen.interrupt()
        if self._held.repeats(event):
            return
        if app.settings.arrow_clicker and not app.controls.typing:
            event = as_clicker(event)
        top = app.top
        if not app.controls.handle(event) and top is app.top:
            had_secrets = top is app.screen and app.screen.shows_secrets
            top.handle(event)
            if (
                had_secrets
                and event.type == pygame.KEYDOWN
                and key_name(event) == "V"
                and app.screen.shows_secrets
            ):
                app.cover_secrets()  # as it has no table's view
        if event.type == pygame.KEYDOWN and top is not app.top:
            self._held.spend()

    def _point(self, point: tuple[int, int]) -> None:
        app = self._app
        under = app.controls.at(point)
        hovered = under.rect if under else None
        if hovered != self._hovered or app.notes.tip:
            app.refresh()
        self._hovered = hovered
        app.notes.point(point, app.clock())

    def tip_at(self, point: tuple[int, int]) -> str:
        app = self._app
        under = app.controls.at(point)
        return under.tip if isinstance(under, Button) else app.top.tip(point)

    def _leave(self, dialogs: list[Layer]) -> None:
        """Quit, after each layer from the top down has had its chance to ask about unsaved work."""
        app = self._app
        top = app.top
        if dialogs:
            dialogs[-1].leave(partial(self._leave, dialogs[:-1]))
        else:
            app.screen.leave(self._quit)
        if app.top is not top:
            self._before_quitting = app.top
