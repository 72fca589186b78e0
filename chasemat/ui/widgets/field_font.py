"""The font of a text field. pygame-gui's own raises on text with no width, such as a zero-width space."""

from functools import lru_cache
from typing import Any

import pygame
from pygame_gui.core.gui_font_pygame import GUIFontPygame

from chasemat.mat.text.faces import LATIN, font_file


class _FieldFont(GUIFontPygame):
    def __init__(self, size: int) -> None:
        super().__init__(font_file(LATIN, False), size)
        self._ruler = pygame.Font(font_file(LATIN, False), size)

    def get_rect(self, text: str) -> pygame.Rect:
        return super().get_rect(self._drawable(text))

    def render_premul(self, text: str, text_color: pygame.Color) -> pygame.Surface:
        return super().render_premul(self._drawable(text), text_color)

    def render_premul_to(self, text: str, *placing: Any, **named: Any) -> pygame.Surface:
        return super().render_premul_to(self._drawable(text), *placing, **named)

    def _drawable(self, text: str) -> str:
        line = " ".join(text.splitlines())  # a pasted line break must not start a second line
        return " " if text and not self._ruler.size(line)[0] else line


@lru_cache(maxsize=8)
def field_font(size: int) -> GUIFontPygame:
    return _FieldFont(size)
