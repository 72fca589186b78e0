"""Names for pressed keys that hold on any keyboard layout."""

import pygame

_NAMED = {
    "Space": (pygame.K_SPACE,),
    "Enter": (pygame.K_RETURN, pygame.K_KP_ENTER),
    "Esc": (pygame.K_ESCAPE,),
    "Delete": (pygame.K_DELETE,),
    "PageUp": (pygame.K_PAGEUP,),
    "PageDown": (pygame.K_PAGEDOWN,),
    "Left": (pygame.K_LEFT,),
    "Right": (pygame.K_RIGHT,),
    "Up": (pygame.K_UP,),
    "Down": (pygame.K_DOWN,),
}
_NAMES = {key: name for name, keys in _NAMED.items() for key in keys}


def key_name(event: pygame.Event) -> str:
    """Such as "Ctrl+Z", "Shift+Space" or "?". Cmd counts as Ctrl."""
    if event.unicode in ("?", "+", "-", "=", "."):
        return str(event.unicode)
    if event.mod & pygame.KMOD_LALT:  # the window manager's
        return ""
    name = _NAMES.get(event.key) or pygame.key.name(event.key).upper()
    if not name and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:  # a Cyrillic or Greek layout
        name = chr(ord("A") + event.scancode - pygame.KSCAN_A)
    control, shift = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META), event.mod & pygame.KMOD_SHIFT
    return f"{'Ctrl+' if control else ''}{'Shift+' if shift and (control or name == 'Space') else ''}{name}"


def digit(event: pygame.Event) -> int | None:
    """The number on a pressed key, from the top row of any layout or from the keypad."""
    if event.type != pygame.KEYDOWN or event.mod & pygame.KMOD_CTRL:
        return None
    for one in (pygame.KSCAN_1, pygame.KSCAN_KP_1):
        if 0 <= event.scancode - one <= 9:
            return int(event.scancode - one + 1) % 10
    return None
