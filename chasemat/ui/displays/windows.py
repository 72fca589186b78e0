"""Starting SDL, and what both windows have in common."""

import os

import pygame

from chasemat.core.errors import ChaseError
from chasemat.files.disk.bundled import ASSETS
from chasemat.mat.shapes import load_svg
from chasemat.ui.displays.connected import Display

SMALLEST = (640, 360)


def start_video() -> None:
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # or the first click on a window is lost
    os.environ.setdefault("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or Windows stretches the picture
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # an input method's list of choices
    try:
        pygame.display.init()  # not pygame.init(), which complains where there is no sound card
        # With no screen, SDL falls back on a driver that shows nothing, and the program would seem to hang.
        if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
            raise pygame.error("no display")
    except pygame.error as error:
        raise ChaseError(
            f"There is no screen to open a window on ({error}). "
            "run, check, odds, export and replay --json work without one."
        ) from None
    pygame.font.init()
    pygame.key.stop_text_input()  # until a field has the focus
    pygame.display.set_allow_screensaver(False)


def new_window(
    title: str, share: float, display: Display | None = None, size: tuple[int, int] | None = None
) -> pygame.Window:
    """An ordinary window. With no size it takes this share of its display."""
    area = display.area if display else pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])
    place = _middle(area, size or _fitting_size(area, share))
    position = place.topleft if display else pygame.WINDOWPOS_UNDEFINED
    window = pygame.Window(title, place.size, position, resizable=True, allow_high_dpi=True)
    window.minimum_size = SMALLEST
    window.set_icon(load_svg(ASSETS / "window-icon.svg", (64, 64)))
    return window


def move_window(window: pygame.Window, share: float, display: Display) -> None:
    window.set_windowed()
    window.borderless = False
    window.restore()  # a maximised window stays where it is
    place = _middle(display.area, _fitting_size(display.area, share))
    window.size, window.position = place.size, place.topleft


def cover(window: pygame.Window, display: Display) -> None:
    """In place of full screen, which SDL puts where the display was at launch."""
    window.borderless = True
    window.size, window.position = display.area.size, display.area.topleft


def _fitting_size(area: pygame.Rect, share: float) -> tuple[int, int]:
    """The largest 16:9 size within this share of it."""
    width = round(min(area.width, area.height * 16 / 9) * share)
    return width, width * 9 // 16


def _middle(area: pygame.Rect, size: tuple[int, int]) -> pygame.Rect:
    return pygame.Rect(0, 0, max(size[0], SMALLEST[0]), max(size[1], SMALLEST[1])).move_to(center=area.center)


def set_full_screen(window: pygame.Window, full: bool) -> None:
    if full:
        window.set_fullscreen(desktop=True)
    else:
        window.set_windowed()
