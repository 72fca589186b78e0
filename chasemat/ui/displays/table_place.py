"""Keeps the table window on the display that the players see, and the GM's window off it."""

from collections.abc import Callable
from math import hypot
from typing import Any, Protocol

import pygame

from chasemat.files.library.settings import Settings
from chasemat.ui.displays import connected as displays
from chasemat.ui.displays.connected import Display, apart_from, display_of, mirrored, remembered_tv
from chasemat.ui.displays.windows import cover, move_window, new_window, set_full_screen

LOOK_EVERY = 1.0  # seconds between looks at the displays
_SHARE = 0.5  # of its display, that an ordinary table window takes


class GmWindow(Protocol):
    window: pygame.Window
    clock: Callable[[], float]
    settings: Settings

    def change_settings(self, **changes: Any) -> None: ...
    def say(self, words: str) -> None: ...
    def open_table(self) -> None: ...
    def move_to(self, display: Display) -> None: ...


def remember_tv(app: GmWindow, display: Display) -> None:
    if (app.settings.display, app.settings.display_name) != (display.number, display.name):
        app.change_settings(display=display.number, display_name=display.name)


class TablePlace:
    """The window is full screen on the TV while that is there, and otherwise an ordinary one."""

    def __init__(self, app: GmWindow) -> None:
        self._app = app
        self.window: pygame.Window | None = None
        self.display: Display | None = None  # that it is really on
        self._gms_display: Display | None = None
        self.displays: list[Display] = []  # at the last look
        self._full_screen = False
        self._arrived = False  # this window has been seen on the TV
        self._covers = False  # full screen has missed the TV, so a window with no frame does its work
        self._look_at = app.clock() + LOOK_EVERY

    def open(self, found: list[Display] | None = None) -> None:
        self.displays = found or displays.connected()
        self._reopen()

    def _reopen(self) -> None:
        """By the last look at the displays. Another might not agree with what was decided on that one."""
        self.shut()
        self._gms_display = display_of(self._app.window, self.displays)
        tv = self._tv()
        self.display, self._full_screen = tv or self._gms_display, tv is not None
        self.window = new_window("chasemat table", _SHARE, self.display)
        self._arrived = False
        if tv:
            self._keep_gm_off(tv)  # first, as SDL minimises any other full-screen window of the display
            # Only once it is there: SDL would open a full-screen window where the display was at launch.
            self._fill(self.window, True)
        self._app.window.focus()
        self._look_at = self._app.clock() + LOOK_EVERY

    def shut(self) -> None:
        if self.window:
            self.window.destroy()
        self.window = self.display = None

    def switch_full_screen(self) -> None:
        if self.window:
            self._fill(self.window, not self._full_screen)

    def inches_across(self, diagonal: float) -> float:
        """The window's width, on a display of that many inches."""
        assert self.window
        whole = self.display.area.size if self.display else pygame.display.get_desktop_sizes()[0]
        return self.window.size[0] * diagonal / hypot(*whole)

    def follow(self, now: float) -> bool:
        """Returns whether the window is on another display, or is another window, or is gone."""
        if now < self._look_at:
            return False
        self._look_at, before = now + LOOK_EVERY, (self.window, self.display)
        found = displays.connected() or self.displays  # there are none while they all sleep
        if not self.window:
            self._follow_with_no_table(found)
        elif found == self.displays:
            self._follow_windows(self.window)
        else:
            self._follow_displays(self.window, found)
        return (self.window, self.display) != before

    def _fill(self, window: pygame.Window, full: bool) -> None:
        self._full_screen = full
        if not (self._covers and self.display):
            set_full_screen(window, full)
        elif full:
            cover(window, self.display)
        else:
            move_window(window, _SHARE, self.display)

    def _tv(self) -> Display | None:
        return remembered_tv(self._app.settings, self.displays)

    def _follow_with_no_table(self, found: list[Display]) -> None:
        """A TV that has just been plugged in may be showing the GM's window."""
        before, self.displays = self.displays, found
        if mirrored(found) and not mirrored(before):
            self._app.open_table()  # which warns
        elif found != before and (tv := self._tv()):
            self._gms_display = display_of(self._app.window, found)
            self._keep_gm_off(tv)

    def _follow_displays(self, window: pygame.Window, found: list[Display]) -> None:
        had_tv, had = self._tv(), [each.name for each in self.displays]
        self.displays = found
        self.display, self._gms_display = display_of(window, found), display_of(self._app.window, found)
        gm = pygame.Rect(self._app.window.position, self._app.window.size)
        if not any(each.area.collidepoint(gm.center) for each in found):  # its display has gone
            self._gms_display = found[0]
            self._app.move_to(found[0])
        tv = self._tv()
        if mirrored(found):
            self.shut()
            self._app.open_table()  # which warns
        elif tv and had_tv and self.display == tv:
            self._keep_gm_off(tv)
        elif tv:
            self._reopen()
            self._app.say("The table is on the TV.")
        elif had_tv:
            self._reopen()
            assert self.window
            self.window.minimize()  # or it may cover the GM's
            mirror = f" If it shows this screen, {displays.HOW_TO_EXTEND}." if displays.HIDES_MIRRORS else ""
            self._app.say(f"The TV is gone. The table goes back to it when it returns.{mirror}")
        elif self.display and self.display.name not in had and self._gms_display != self.display:
            remember_tv(self._app, self.display)  # it was dragged there before the display was noticed
        elif len(found) > len(had):
            self._app.say("There is another display. Drag the table window to it, or choose it under TV.")

    def _follow_windows(self, window: pygame.Window) -> None:
        table, gm = display_of(window, self.displays), display_of(self._app.window, self.displays)
        moved, tv = table != self.display, self._tv()
        self._arrived |= table == tv
        if not table or not gm or (table, gm) == (self.display, self._gms_display):
            return
        self.display, self._gms_display = table, gm
        if self._full_screen and tv and not self._arrived:
            self._try_again(window)
        elif gm in apart_from(table, self.displays):
            if moved or gm == tv:  # by hand
                remember_tv(self._app, table)
        elif self._full_screen and table == tv:
            self._keep_gm_off(table)
            self._app.say("The players see that display, so this window stays off it. TV chooses another.")
        elif self._full_screen and tv:  # the TV was off for too short a time to be missed
            self._reopen()

    def _try_again(self, window: pygame.Window) -> None:
        if self._covers:
            self._fill(window, False)
            self._app.say("The table window would not go to the TV. Drag it there, and press F11.")
        else:
            self._covers = True
            self._reopen()

    def _keep_gm_off(self, tv: Display) -> None:
        others = apart_from(tv, self.displays)
        if self._gms_display not in others:
            self._gms_display = others[0]
            self._app.move_to(others[0])
