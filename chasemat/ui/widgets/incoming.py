"""Evens out what keyboards, trackpads, clipboards and systems send, before any screen sees it."""

import sys
from math import inf
from pathlib import Path

import pygame

from chasemat.ui.widgets.keys import latin_key, shortcut_character

_POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_PAUSE = 0.1  # seconds with no scrolling that end a swipe
_PACE = 0.4  # seconds between the notches of one swipe

_ONCE = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE)


class Incoming:
    """A MOUSEWHEEL keeps only its main direction, and gains `notch`: 1, -1 or 0.

    `y` is for what scrolls by lines, and `notch` for what goes in big steps, such as a zoom or a page. Each
    click of a wheel is a notch, and a trackpad's stream of events is only a few.
    """

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._scrolled_at = self._notch_at = -inf
        self._swipe = pygame.Vector2()  # how far it has gone each way
        self._arguments = {Path(each).absolute() for each in (*sys.orig_argv, *sys.argv)}

    def take(self, now: float) -> list[pygame.Event]:
        events = [event for event in pygame.event.get() if not self._is_an_argument(event)]
        # Only a look that finds no scrolling ends a swipe, so a slow frame does not.
        if now - self._scrolled_at >= _PAUSE and all(event.type != pygame.MOUSEWHEEL for event in events):
            self._notch_at, self._swipe = -inf, pygame.Vector2()
        for event in events:
            if event.type == pygame.KEYDOWN:
                event.unicode = shortcut_character(event)
                event.key = latin_key(event)
            elif event.type == pygame.MOUSEWHEEL:
                self._scroll(event, now)
            elif event.type in _POINTING:
                event.pos = self._in_pixels(event.pos)
        return events

    def _is_an_argument(self, event: pygame.Event) -> bool:
        """macOS hands the words of the command line over again, as files dropped on no window."""
        if event.type != pygame.DROPFILE or getattr(event, "window", None):
            return False
        path = Path(event.file).absolute()
        found = path in self._arguments
        self._arguments.discard(path)
        return found

    def _scroll(self, event: pygame.Event, now: float) -> None:
        self._scrolled_at = now
        self._swipe += abs(event.precise_x), abs(event.precise_y)
        event.x, event.y = (event.x, 0) if self._swipe.x > self._swipe.y else (0, event.y)
        event.notch = 0
        if event.y and now - self._notch_at >= _PACE:
            event.notch, self._notch_at = 1 if event.y > 0 else -1, now

    def _in_pixels(self, point: tuple[int, int]) -> tuple[int, int]:
        """On a Retina display the pointer comes in points, each of which is several pixels."""
        scale = self._window.get_surface().width / self._window.size[0]
        return round(point[0] * scale), round(point[1] * scale)


class HeldKey:
    """A key that is held down repeats, which only a text field wants."""

    def __init__(self) -> None:
        self._key: int | None = None
        self._spent = False

    def repeats(self, event: pygame.Event) -> bool:
        """Whether the event only comes of a key that has done its work. Give it every event."""
        if event.type == pygame.KEYDOWN and event.key != self._key:
            self._key, self._spent = event.key, event.key in _ONCE
            return False
        if event.type == pygame.WINDOWFOCUSLOST or (event.type == pygame.KEYUP and event.key == self._key):
            self._key, self._spent = None, False
        return self._spent and event.type in (pygame.KEYDOWN, pygame.TEXTINPUT)

    def spend(self) -> None:
        """The key has opened or closed something, which must not get its repeats or letter."""
        self._spent = True


def clipboard_text() -> str:
    """Empty if it holds no text, or the program that offered the text has gone."""
    try:
        return pygame.scrap.get_text()
    except UnicodeDecodeError as error:  # a letter that is not UTF-8 shows as a mark, and the rest is kept
        return error.object.decode(errors="replace")
    except pygame.error:
        return ""
