"""What the operating system says about its monitors, in a way that is cheap to ask every second."""

import ctypes
import sys
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from screeninfo import Monitor

_X11_LIBRARIES = ("libX11.so.6", "libXrandr.so.2")  # PyInstaller would copy any that a call names outright
_RANDR_CHANGES = 0b111  # of the screen, a CRTC or an output
_CURRENT_LAYOUT, _CLONE = 4, 2  # Windows's own numbers
_ROOM = 128  # bytes, which is more than Windows needs for a path or a mode


def monitors() -> "list[Monitor]":
    """The primary first."""
    import screeninfo  # slow to load, so the mat is shown first

    try:
        return sorted(screeninfo.get_monitors(), key=lambda each: not each.is_primary)
    except screeninfo.ScreenInfoError:
        return []
    finally:
        # screeninfo makes new classes at each call, and before Python 3.14 ctypes keeps them for ever.
        kept = vars(ctypes)["_pointer_type_cache"] if sys.version_info < (3, 14) else {}
        for kind in list(kept):
            if "<locals>" in getattr(kind, "__qualname__", "") and kind.__module__.startswith("screeninfo"):
                del kept[kind]


@cache
def x11_watch() -> Callable[[], bool]:
    """A function that tells whether the monitors have changed since it was last called.

    On X11 each call to screeninfo runs two programs, and never frees the server's list of modes.
    """
    try:
        xlib, randr = map(ctypes.CDLL, _X11_LIBRARIES)
    except OSError:
        return lambda: True
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    if not (server := ctypes.c_void_p(xlib.XOpenDisplay(None))):
        return lambda: True
    randr.XRRSelectInput(server, ctypes.c_ulong(xlib.XDefaultRootWindow(server)), _RANDR_CHANGES)
    xlib.XSync(server, False)

    def changed() -> bool:
        if pending := xlib.XPending(server):
            xlib.XSync(server, True)  # which drops the events
        return bool(pending)

    return changed


def hides_a_mirror() -> bool:
    """Whether what Windows or macOS lists as one monitor is a mirrored pair."""
    if sys.platform == "win32":
        user32, paths, modes, layout = ctypes.windll.user32, ctypes.c_uint(), ctypes.c_uint(), ctypes.c_uint()
        user32.GetDisplayConfigBufferSizes(_CURRENT_LAYOUT, ctypes.byref(paths), ctypes.byref(modes))
        failed = user32.QueryDisplayConfig(
            _CURRENT_LAYOUT,
            ctypes.byref(paths),
            ctypes.create_string_buffer(_ROOM * paths.value),
            ctypes.byref(modes),
            ctypes.create_string_buffer(_ROOM * modes.value),
            ctypes.byref(layout),
        )
        return not failed and layout.value == _CLONE and paths.value > 1
    elif sys.platform == "darwin":
        graphics = ctypes.CDLL("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics")
        return bool(graphics.CGDisplayIsInMirrorSet(graphics.CGMainDisplayID()))
    else:
        return False
