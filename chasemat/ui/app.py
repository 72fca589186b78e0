"""The GM's window: its loop, its screen and dialogs, and the way from one screen to the next."""

import time
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import pygame

from chasemat.core.errors import ChaseError
from chasemat.files.library.settings import store_settings
from chasemat.mat.layout import Scale
from chasemat.mat.palette import NIGHT
from chasemat.mat.text.faces import missing_letters
from chasemat.play.opening import Opened
from chasemat.play.pages import View
from chasemat.play.table_feed import TableFeed
from chasemat.ui.dialogs.dialog import message
from chasemat.ui.dialogs.displays import show_table
from chasemat.ui.displays.connected import Display
from chasemat.ui.displays.table import Table
from chasemat.ui.displays.windows import move_window
from chasemat.ui.faults import Faults
from chasemat.ui.first_look import SHARE, BareWindow
from chasemat.ui.input import Input
from chasemat.ui.screen import Layer, Screen
from chasemat.ui.screens.cover import Cover
from chasemat.ui.widgets.controls import Controls
from chasemat.ui.widgets.notes import Notes

if TYPE_CHECKING:
    from chasemat.phones.service import Phones
    from chasemat.play.planning.plan import Plan
    from chasemat.ui.screens.start.new_chase import NewChase

FRAME = 1 / 60
_IDLE = 1 / 20  # seconds between looks at the events once the picture has been still for a while
_LOOKS = 6  # how many such looks may find nothing before the loop takes a whole step anyway
_WORK = 0.002  # seconds. A longer step was painting the way ahead, and has more to paint.
_STILL = 0.1  # seconds after a frame from which the phones' pictures may be prepared


class App:
    def __init__(self, bare: BareWindow | None = None, clock: Callable[[], float] = time.monotonic) -> None:
        self.bare = bare or BareWindow()
        self.settings, self.window = self.bare.settings, self.bare.window
        self.size = self.window.get_surface().size
        self.px = Scale(self.size)
        self.controls = Controls(self.size)
        self.clock = clock
        self.table = Table(self)
        self.feed = TableFeed(self.table.show)
        self.phones: Phones | None = None
        self._invited_at: int | None = None  # the feed's revision at which the TV began to show their code
        self.table.place.displays = self.bare.displays
        self.screen = Screen(self)
        self.dialogs: list[Layer] = []
        self.notes, self.faults = Notes(), Faults(self)
        self.running = True
        self.frames = 0  # drawn so far
        self.catching_up = False  # it is handling input that came while the screen was waiting
        self._input = Input(self, self.quit, self._update_widgets)
        self._stale = True  # the widgets and the whole picture must be drawn again
        self._one_screen = False  # the players see this window, so each screen opens in their view
        self._warnings: Layer | None = None  # the dialog of a file's warnings, until the GM has read it
        self._drawn_at = self._free_at = self._stepped_at = clock()
        self._paused: tuple[Screen, str] | None = None  # the chase behind a replay, and the window's title
        if self.bare.notice:
            self.say(self.bare.notice)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop_phones()
        self._close_layers()
        self.table.shut()
        self.window.destroy()
        self.faults.close()

    @cached_property
    def _set_up(self) -> "NewChase":
        """It outlasts the start screen, for a GM who comes back to mend the line-up."""
        from chasemat.ui.screens.start.new_chase import NewChase

        return NewChase(self)

    @property
    def top(self) -> Layer:
        return self.dialogs[-1] if self.dialogs else self.screen

    @property
    def _watched(self) -> bool:
        """The players are looking at this window."""
        return self._one_screen and not self.table.is_open

    # Screens are loaded only when they are wanted.

    def show_start(self) -> None:
        from chasemat.ui.screens.start import StartScreen

        self._show(lambda: StartScreen(self, self._set_up), "chasemat")
        self.feed.clear()

    def show_chase(self, opened: Opened, view: View = "gm") -> None:
        from chasemat.ui.screens.chase import ChaseScreen

        title = opened.session.header.scenario.title
        self._show(lambda: ChaseScreen(self, opened.session), title, opened.notices)
        if view == "table":
            self.screen.hide_secrets()

    def show_editor(self, plan: "Plan", path: Path | None, notices: tuple[str, ...] = ()) -> None:
        from chasemat.ui.screens.editor import EditorScreen

        self._show(lambda: EditorScreen(self, plan, path), "Editor", notices)
        self.feed.clear()

    def show_replay(self, opened: Opened, path: Path | None) -> None:
        from chasemat.ui.screens.replay import ReplayScreen

        title = opened.session.header.scenario.title
        self._show(lambda: ReplayScreen(self, opened.session, path), title, opened.notices)

    def pause_for_replay(self, opened: Opened, path: Path | None) -> None:
        """Show a replay. The present screen waits as it is until `resume`."""
        from chasemat.ui.screens.replay import ReplayScreen

        replay = ReplayScreen(self, opened.session, path, mid_chase=True)
        self.screen.interrupt()
        self._paused, self.screen = (self.screen, self.window.title), replay
        self.say("")
        self._change_of_layer()

    def resume(self) -> None:
        if self._paused:
            (screen, title), self._paused = self._paused, None
            self._show(lambda: screen, title)
            self.window.title = title
            screen.resume()

    def open_table(self, display: int | None = None) -> None:
        show_table(self, display)

    def start_phones(self, host: str = "", port: int | None = None) -> None:
        from chasemat.phones.service import Phones  # aiohttp is slow to load

        self.phones = Phones(host, port)
        self.phones.room.show(self.feed.view, self.screen.in_play)
        self.say(self.phones.notice or "")

    def stop_phones(self) -> None:
        if self.phones:
            self.phones.close()
        self.phones = self._invited_at = None
        self.table.invite("")
        self.refresh()

    def invite(self) -> None:
        """Have the TV show the phones' code until play goes on, or every player has a seat."""
        self._invited_at = self.feed.revision
        if not (self.table.is_open or self.notes.notice):
            self.say("Phones are on. Ctrl+P shows the code to join.")

    def use_one_screen(self) -> None:
        self._one_screen = True
        self.change_settings(one_screen=True)
        self._hide_secrets()

    def cover_secrets(self) -> None:
        """If the players see this window, cover it until the GM presses V."""
        if self._watched and not isinstance(self.top, Cover):
            self.open_dialog(Cover(self))

    def move_to(self, display: Display) -> None:
        self._input.full_screen = False
        move_window(self.window, SHARE, display)

    def open_dialog(self, dialog: Layer) -> None:
        self.screen.interrupt()
        self.top.focus, dialog.focus = self.controls.focused, dialog.first_focus
        self.dialogs.append(dialog)
        if dialog.covers and self.frames:  # a notice would float over it
            self.say("")
        self._change_of_layer()

    def close_dialog(self, dialog: Layer) -> None:
        if dialog in self.dialogs:
            self.dialogs.remove(dialog)
            dialog.close()
            if dialog is self._warnings:
                self._warnings = None
            self._change_of_layer()

    def say(self, words: str) -> None:
        """Show a passing notice. Empty words take the last one away."""
        self.notes.say(words, self.clock())
        self.refresh()

    def refresh(self) -> None:
        self._stale = True

    def change_settings(self, **changes: Any) -> None:
        self.settings = self.settings.replace(**changes)
        self.screen.restyle()
        self.table.restyle()
        self.refresh()
        try:
            if notice := store_settings(self.settings, changes):
                self.say(notice)
        except ChaseError as refusal:
            self.say(str(refusal))

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        with self.faults.guarded():
            found = self.table.place.displays
            if self.bare.may_be_mirrored:
                show_table(self, by_hand=True, found=found)  # which warns, and covers the secrets
            self._draw_layers(self.window.get_surface())
            self.window.flip()
            if self.settings.table and not self.table.is_open:
                show_table(self, found=found)
        while self.running:
            began = time.monotonic()
            self.step()
            self._rest(began)

    def step(self) -> None:
        """One turn of the loop. Nothing is drawn unless something has changed."""
        self.catching_up = self._input.pending
        with self.faults.guarded():
            self._input.gather()
        while self._input.pending and not self.screen.waiting:
            with self.faults.guarded():
                self._input.handle_next()
        now, moved = self.clock(), False
        with self.faults.guarded():
            moved = self.screen.tick(now)
        if self.dialogs:
            with self.faults.guarded(self.top):
                self.top.tick(now)
        with self.faults.guarded():
            self.table.tick(now)
        if self.phones:
            with self.faults.guarded():
                self._serve(self.phones, now)
        with self.faults.guarded():
            self._follow_size()
        with self.faults.guarded():
            self.faults.tell()
            if self._warnings and not self.dialogs and self.screen.shows_secrets:
                self.open_dialog(self._warnings)
            passed, self._stepped_at = now - self._stepped_at, now
            if self.notes.tick(now, self._input.tip_at) | self.controls.tick(passed):
                self.refresh()
        if not self.screen.busy:
            self._free_at = now
        # An answer is usually a few milliseconds away, and a frame drawn now would only hold it up.
        if moved or (self._stale and (not self.screen.busy or now - self._free_at > 2 * FRAME)):
            with self.faults.guarded():
                self._draw(now)

    def _serve(self, phones: "Phones", now: float) -> None:
        moving = self.screen.playing_to_table or bool(self.table.stage and self.table.stage.playing)
        if not self.screen.waiting:
            phones.room.show(self.feed.view, self.screen.in_play, moving)
        if not moving and now - self._drawn_at > _STILL:
            phones.room.prepare()
        in_dialog = any(dialog.invites for dialog in self.dialogs)
        if in_dialog or self._invited_at != self.feed.revision or phones.room.is_full:
            self._invited_at = None
        self.table.invite(phones.address_to_show if in_dialog or self._invited_at is not None else "")
        self.screen.heed(phones.room, now, not moving and all(dialog.invites for dialog in self.dialogs))

    def _rest(self, began: float) -> None:
        """Sleep until the next step is due. When nothing is going on, wake only to look for events."""
        took, table = time.monotonic() - began, self.table.stage
        if self.screen.busy:
            time.sleep(0.0005)
        elif self.clock() - self._drawn_at < 1 or (table and table.playing):
            time.sleep(max(0.0, FRAME - took))
        else:
            for _ in range(1 if took > _WORK else _LOOKS):
                time.sleep(_IDLE)
                if pygame.event.peek() or (self.phones and self.phones.room.taps.queue):
                    break

    def _show(self, make: Callable[[], Screen], title: str, notices: tuple[str, ...] = ()) -> None:
        if self.frames:  # a notice is about the screen that it was said on
            self.say("")
        self._close_layers()
        try:
            self.screen = make()
        except Exception:
            if title != "chasemat":  # or the window would be left empty
                self.show_start()
            raise
        self.window.title = title if title == "chasemat" else f"{title} – chasemat"
        self._change_of_layer()
        if notices:
            self._warnings = message(self, "Before you begin", " ".join(notices))
            self.open_dialog(self._warnings)
        if self._watched:
            self._hide_secrets()

    def _hide_secrets(self) -> None:
        """Warnings wait for the GM's view, and whatever has no table's view is covered."""
        self.screen.hide_secrets()
        if self._warnings and self._warnings in self.dialogs:
            self.dialogs.remove(self._warnings)
            self._change_of_layer()
        if self.dialogs or self.screen.shows_secrets:
            self.cover_secrets()
        elif self._warnings:
            self.say("There is a note for the GM. Press V once the players are not looking.")

    def _close_layers(self) -> None:
        layers, self.dialogs, self.screen = (*self.dialogs, self.screen), [], Screen(self)
        paused, self._paused, self._warnings = self._paused, None, None
        for layer in (*layers, paused[0]) if paused else layers:
            layer.close()

    def _show_widgets(self) -> None:
        with self.faults.guarded(self.top):
            self.controls.show(self.top.widgets())

    def _update_widgets(self) -> None:
        if self._stale:
            self._show_widgets()

    def _change_of_layer(self) -> None:
        self.notes.drop_tip()
        self.refresh()
        self.controls.show([])  # so that nothing held or typed carries over
        self._show_widgets()
        self.controls.focus(self.top.focus)

    def _follow_size(self) -> None:
        if (size := self.window.get_surface().size) != self.size:
            self.size = size
            self.px = Scale(self.size)
            self.controls.resize(self.size)
            self.screen.restyle()
            self.refresh()

    def _draw_layers(self, surface: pygame.Surface) -> None:
        layers = [self.screen, *self.dialogs[-1:]]
        if any(dialog.covers for dialog in self.dialogs):
            surface.fill(NIGHT)
            del layers[0]
        for layer in layers:
            with self.faults.guarded():
                layer.draw(surface)
        self._show_widgets()
        self.controls.draw(surface)

    def _draw(self, now: float) -> None:
        surface = self.window.get_surface()
        covered = self._stale or self.dialogs or self.notes.notice or self.notes.tip
        if covered or not self.screen.draw_motion(surface):
            self._stale = False
            self._draw_layers(surface)
            self.notes.paint(surface, self.px)
        self.window.flip()
        self._drawn_at = now
        self.frames += 1
        if warning := missing_letters():
            self.say(warning)
