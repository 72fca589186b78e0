"""The displays as they are at this moment. SDL's own list goes stale, and pygame gives only its sizes."""

import sys
from typing import NamedTuple

import pygame

from chasemat.files.settings import Settings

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
    if pygame.display.get_driver() not in ("x11", "windows", "cocoa"):
        return []
    import screeninfo  # slow to load, and a GM with no TV never needs it

    try:
        monitors = sorted(screeninfo.get_monitors(), key=lambda each: not each.is_primary)
    except screeninfo.ScreenInfoError:
        return []
    return [
        Display(number, each.model or each.name or "", pygame.Rect(each.x, each.y, each.width, each.height))
        for number, each in enumerate(monitors)
    ]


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


def mirror_awaits(settings: Settings) -> bool:
    """At launch, for a GM who has used a TV: whether it may be showing this screen."""
    if not (settings.table or settings.one_screen or settings.display is not None):
        return False
    displays = connected()
    return mirrored(displays) or (settings.one_screen and HIDES_MIRRORS and len(displays) == 1)


def gms_display(settings: Settings) -> Display | None:
    """Where the GM's window must open to be off the TV, or None for anywhere."""
    displays = [] if settings.display is None else connected()
    tv = remembered_tv(settings, displays)
    return tv and apart_from(tv, displays)[0]


def display_of(window: pygame.Window, displays: list[Display]) -> Display | None:
    """The one that shows the most of it."""
    area = pygame.Rect(window.position, window.size)

    def shown(display: Display) -> int:
        part = display.area.clip(area)
        return part.width * part.height

    return max(filter(shown, displays), key=shown, default=None)
