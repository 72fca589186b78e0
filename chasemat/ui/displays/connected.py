"""The displays as they are at this moment. SDL's own list goes stale, and pygame gives only its sizes."""

import sys
from functools import cache
from typing import NamedTuple

import pygame

from chasemat.files.library.settings import Settings

HIDES_MIRRORS = sys.platform in ("win32", "darwin")  # there, two that show the same are listed as one
HOW_TO_EXTEND = {
    "win32": "press the Windows key and P, and choose Extend",
    "darwin": "open System Settings, Displays, use the TV as an Extended display, and start chasemat again",
}.get(sys.platform, "open your system's display settings, and choose Extend or Join")


class Display(NamedTuple):
    number: int  # from 0, the primary first
    name: str  # of its model, or else of its socket
    area: pygame.Rect  # on the desktop, in the units of a window's size and position

    @property
    def label(self) -> str:
        return f"{self.number + 1}: {self.area.width}×{self.area.height}"


def connected() -> list[Display]:
    """None where a program cannot place its windows."""
    from chasemat.ui.displays import monitors  # a lone laptop's launch does without it

    driver = pygame.display.get_driver()
    if driver not in ("x11", "windows", "cocoa"):
        return []
    if driver != "x11" or monitors.x11_watch()():
        _listed.cache_clear()
    return _listed()


@cache
def _listed() -> list[Display]:
    from chasemat.ui.displays import monitors

    found = [
        Display(number, each.model or each.name or "", pygame.Rect(each.x, each.y, each.width, each.height))
        for number, each in enumerate(monitors.monitors())
    ]
    if len(found) == 1 and monitors.hides_a_mirror():
        found.append(Display(1, "Mirror", found[0].area))
    return found


def at_launch(settings: Settings) -> list[Display]:
    """SDL's list is still fresh, and on X11 it counts mirrors, so a lone laptop is spared the wait."""
    alone = pygame.display.get_driver() == "x11" and pygame.display.get_num_displays() == 1
    return [] if alone and not settings.table else connected()


def apart_from(display: Display, displays: list[Display]) -> list[Display]:
    """Those that show nothing of what it shows."""
    return [each for each in displays if not each.area.colliderect(display.area)]


def extended(displays: list[Display]) -> bool:
    return any(apart_from(each, displays) for each in displays)


def mirrored(displays: list[Display]) -> bool:
    return len(displays) > 1 and not extended(displays)


def remembered_tv(settings: Settings, displays: list[Display]) -> Display | None:
    """The one that the players see, if it is here and leaves another for the GM."""
    usable = [each for each in displays if apart_from(each, displays)]
    named = [each for each in usable if each.name == settings.display_name]
    if len(named) == 1:
        return named[0]
    # The number tells twins apart, and is all that a settings file with no name has.
    among = usable if settings.display_name is None else named
    return next((each for each in among if each.number == settings.display), None)


def mirror_awaits(settings: Settings, displays: list[Display]) -> bool:
    """At launch, whether a TV may be showing this screen."""
    return mirrored(displays) or (settings.one_screen and HIDES_MIRRORS and len(displays) == 1)


def gms_display(settings: Settings, displays: list[Display]) -> Display | None:
    """Where the GM's window opens: off the TV, or else where the pointer is. None is anywhere."""
    if tv := remembered_tv(settings, displays):
        return apart_from(tv, displays)[0]
    if not extended(displays):
        return None
    pointer = pygame.mouse.get_pos(desktop=True)
    return next((each for each in displays if each.area.collidepoint(pointer)), None)


def display_of(window: pygame.Window, displays: list[Display]) -> Display | None:
    """The one that shows the most of it."""
    area = pygame.Rect(window.position, window.size)

    def shown(display: Display) -> int:
        part = display.area.clip(area)
        return part.width * part.height

    return max(filter(shown, displays), key=shown, default=None)
