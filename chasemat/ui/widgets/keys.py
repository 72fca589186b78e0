"""Names for pressed keys that hold on any keyboard layout."""

import pygame

_NAMED = {
    "Space": (pygame.K_SPACE,),
    "Enter": (pygame.K_RETURN, pygame.K_KP_ENTER),
    "Esc": (pygame.K_ESCAPE,),
    "Delete": (pygame.K_DELETE, pygame.K_BACKSPACE),  # a Mac's "delete" is Backspace
    "PageUp": (pygame.K_PAGEUP,),
    "PageDown": (pygame.K_PAGEDOWN,),
    "Home": (pygame.K_HOME,),
    "End": (pygame.K_END,),
    "Left": (pygame.K_LEFT,),
    "Right": (pygame.K_RIGHT,),
    "Up": (pygame.K_UP,),
    "Down": (pygame.K_DOWN,),
}
_NAMES = {key: name for name, keys in _NAMED.items() for key in keys}
_LATIN = {pygame.KSCAN_A + n: pygame.K_a + n for n in range(26)} | {pygame.KSCAN_PERIOD: pygame.K_PERIOD}
_OTHER_SCRIPTS = range(0x250, 0x110000)
_CLICKER = {pygame.K_LEFT: pygame.K_PAGEUP, pygame.K_RIGHT: pygame.K_PAGEDOWN}

# On the English, German, Italian and Spanish, and French layouts.
_SHIFTED = {ord(key): "?" for key in "/ß',"} | {pygame.K_SEMICOLON: "."}


def shortcut_character(event: pygame.Event) -> str:
    """Outside a field text input is off, and SDL then gives a key's character as if Shift were up."""
    unshifted = (
        event.mod & pygame.KMOD_SHIFT and event.key in _SHIFTED and event.unicode in ("", chr(event.key))
    )
    return _SHIFTED[event.key] if unshifted else str(event.unicode)


def latin_key(event: pygame.Event) -> int:
    """On a Cyrillic, Greek or other such layout, the key that a US keyboard has in the same place."""
    hebrew_w = (event.scancode, event.key) == (pygame.KSCAN_W, pygame.K_QUOTE)
    foreign = not event.key or event.key in _OTHER_SCRIPTS or hebrew_w
    return int(_LATIN.get(event.scancode, event.key) if foreign else event.key)


def as_clicker(event: pygame.Event) -> pygame.Event:
    """Left and Right as PageUp and PageDown. With Shift they stay arrows."""
    if event.type != pygame.KEYDOWN or event.key not in _CLICKER or event.mod & pygame.KMOD_SHIFT:
        return event
    return pygame.Event(event.type, event.dict | {"key": _CLICKER[event.key]})


def key_name(event: pygame.Event) -> str:
    """Such as "Ctrl+Z", "Shift+Space" or "?". Cmd counts as Ctrl."""
    if event.key == pygame.K_KP_PERIOD:  # its character is "." even while it is Del
        return "" if event.mod & pygame.KMOD_NUM else "Delete"
    if event.unicode in ("?", "+", "-", "=", "."):
        return str(event.unicode)
    if event.mod & pygame.KMOD_LALT:  # the window manager's
        return ""
    name = _NAMES.get(event.key) or pygame.key.name(event.key).upper()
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
