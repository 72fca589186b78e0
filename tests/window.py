"""Drives the app as a user would, with posted events, no screen and a clock that only it moves."""

import os
import time
from contextlib import contextmanager
from unittest.mock import patch

import i18n
import pygame

from chasemat.ui.app import FRAME, App
from chasemat.ui.first_look import BareWindow
from chasemat.ui.widgets.kinds import Button, Field
from tests.unlit import surface_of

_MODS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_LALT}
_PATIENCE = 60  # real seconds, before a wait counts as a hang


def _fail(error):
    raise error


class Window:
    """Use it in a `with` block. It starts on no screen: call `app.show_start()` or another, then `settle`."""

    def __init__(self, size=(1280, 720), every_frame=False):
        self.now = 1000.0
        self.clicks = 0
        self._at_once, self._every_frame = False, every_frame
        self._passing = []
        i18n.load_path.clear()  # pygame-gui adds a folder for each window, and lists them all for each field
        with patch.dict(os.environ, SDL_VIDEODRIVER="dummy"):
            self.app = App(BareWindow(size), clock=lambda: self.now)
        self.app.faults.report = _fail  # delete it to see what the GM would
        self.app._draw = self._draw
        pygame.event.clear()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.__exit__()

    @property
    def surface(self):
        return surface_of(self.app.window)

    @property
    def rect(self):
        return self.app.window.get_surface().get_rect()

    @property
    def dialog(self):
        """The one on top, or None."""
        return self.app.dialogs[-1] if self.app.dialogs else None

    def step(self, seconds=FRAME):
        self.now += seconds
        self.app.step()

    @contextmanager
    def in_passing(self, when=lambda: True):
        """The steps in the block are taken, but their frames are left for a later step to paint."""
        self._passing.append(when)
        try:
            yield
        finally:
            self._passing.pop()

    def _draw(self, now):
        if not self._every_frame and any(when() for when in self._passing):
            self.app.refresh()
        else:
            App._draw(self.app, now)

    def settle(self, until=lambda: True, seconds=0.25):
        """Step, `seconds` at a time, until the screen waits for nothing and two steps draw nothing."""
        app, deadline, still = self.app, time.monotonic() + _PATIENCE, 0
        while still < 2 or not until():
            assert time.monotonic() < deadline, "the window never came to rest"
            frames = app.frames
            if app.screen.waiting:
                time.sleep(0.0002)  # for the other thread
            with self.in_passing(lambda: app.screen.busy or app._input.pending):
                self.step(FRAME if app.screen.busy else seconds)
            busy = app.screen.busy or app._input.pending or (app.table.stage and app.table.stage.playing)
            still = still + 1 if not busy and (app.frames == frames or app.controls.typing) else 0

    def wait(self, until):
        """For another thread or process, with the clock stopped."""
        began = time.monotonic()
        while not until():
            waited = time.monotonic() - began
            assert waited < _PATIENCE, "it never came"
            time.sleep(min(0.02, 0.0002 + waited / 10))
            self.step(0)

    def post(self, kind, window=None, **attributes):
        """One event and one step."""
        pygame.event.post(pygame.Event(kind, window=window or self.app.window, **attributes))
        if not self._at_once:
            self.step()

    @contextmanager
    def at_once(self):
        """Everything in the block arrives within one frame."""
        within, self._at_once = self._at_once, True
        yield
        self._at_once = within
        if not within:
            self.step()

    def buttons(self):
        return [widget for widget in self.app.top.widgets() if isinstance(widget, Button)]

    def labels(self):
        """Of the buttons on top. One with no label goes by its tip, or else its glyph."""
        return [button.label or button.tip or button.glyph for button in self.buttons()]

    def button(self, label, nth=0):
        """The `nth` with that label, or else with that glyph or tip (as far as its colon)."""
        buttons = self.buttons()
        found = [b for b in buttons if b.label == label]
        found = found or [b for b in buttons if label in (b.glyph, b.tip, b.tip.partition(":")[0])]
        assert found, f"no button {label!r} among {self.labels()}"
        return found[nth]

    def field(self, name):
        return next(each for each in self.app.top.widgets() if isinstance(each, Field) and each.name == name)

    def click(self, label, nth=0):
        """The pointer arrives and presses within one frame, as a finger does."""
        point = self.button(label, nth).rect.center
        self.clicks += 1
        with self.in_passing(), self.at_once():
            self.move(point)
            self.post(pygame.MOUSEBUTTONDOWN, pos=point, button=1, touch=False)
        self.post(pygame.MOUSEBUTTONUP, pos=point, button=1, touch=False)

    def click_at(self, point, button=1, window=None):
        self.clicks += 1
        with self.in_passing():
            self.move(point, window=window)
            self.post(pygame.MOUSEBUTTONDOWN, window, pos=point, button=button, touch=False)
        self.post(pygame.MOUSEBUTTONUP, window, pos=point, button=button, touch=False)

    @contextmanager
    def shift_held(self):
        pygame.key.set_mods(pygame.KMOD_LSHIFT)
        try:
            yield
        finally:
            pygame.key.set_mods(0)

    def move(self, point, held=False, window=None):
        self.post(pygame.MOUSEMOTION, window, pos=point, rel=(0, 0), buttons=(int(held), 0, 0), touch=False)

    def drag(self, start, end, release=True):
        self.clicks += 1
        self.move(start)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1, touch=False)
        for share in (0.25, 0.5, 0.75, 1):
            self.move(tuple(round(a + (b - a) * share) for a, b in zip(start, end, strict=True)), held=True)
        if release:
            self.post(pygame.MOUSEBUTTONUP, pos=end, button=1, touch=False)

    def wheel(self, y):
        """One click of a wheel, and the pause after it."""
        self.scroll(0, y)
        self.step(0.15)

    def scroll(self, x, y):
        whole = {"x": int(x), "y": int(y)}
        self.post(pygame.MOUSEWHEEL, **whole, precise_x=x, precise_y=y, flipped=False, touch=False)

    def key(self, chord, window=None):
        """Such as "space", "return", "page down", "3" or "ctrl+z". A character also sends its text."""
        *held, name = [chord] if len(chord) == 1 else chord.split("+")
        mod = sum(_MODS[each] for each in held)
        text = " " if name == "space" else name if len(name) == 1 else ""
        text = "" if mod & (pygame.KMOD_CTRL | pygame.KMOD_ALT) else text
        key = ord(name.lower()) if len(name) == 1 else pygame.key.key_code(name)
        scancode = getattr(pygame, f"KSCAN_{name.upper().replace(' ', '')}", 0)
        with self.at_once():
            self.post(pygame.KEYDOWN, window, key=key, mod=mod, unicode=text, scancode=scancode)
            if text:
                self.post(pygame.TEXTINPUT, window, text=text)
        self.post(pygame.KEYUP, window, key=key, mod=mod, unicode=text, scancode=scancode)

    def type(self, text):
        for character in text:
            self.key("space" if character == " " else character)

    def fill(self, name, text):
        """Replace what a field holds."""
        with self.in_passing():
            self.click_at(self.field(name).rect.center)
            self.key("ctrl+a")
            self.key("backspace")
        self.post(pygame.TEXTINPUT, text=text) if text else self.step(0)

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))

    def resize(self, size):
        self.app.window.size = size
        self.step()
