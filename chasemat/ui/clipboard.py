"""Text from the system's clipboard."""

import pygame


def clipboard_text() -> str:
    """Empty if it holds no text, or the program that offered the text has gone."""
    try:
        return pygame.scrap.get_text()
    except UnicodeDecodeError as older:  # X11 programs may hand over Latin-1
        return older.object.decode("cp1252", "replace")
    except pygame.error:
        return ""
