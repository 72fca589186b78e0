"""Text from the system's clipboard."""

import pygame


def clipboard_text() -> str:
    """Empty if it holds no text, or the program that offered the text has gone."""
    try:
        return pygame.scrap.get_text()
    except UnicodeDecodeError as error:  # a letter that is not UTF-8 shows as a mark, and the rest is kept
        return error.object.decode(errors="replace")
    except pygame.error:
        return ""
