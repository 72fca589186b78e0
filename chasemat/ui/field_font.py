"""The font of a text field. pygame-gui's own raises on text with no width, such as a zero-width space."""

from functools import lru_cache
from typing import Any

import pygame
from pygame_gui.core.gui_font_pygame import GUIFontPygame

from chasemat.mat import lettering


class _FieldFont(GUIFontPygame):
    def __init__(self, script: str, size: int) -> None:
        super().__init__(lettering.font_file(script, False), size)
        self._ruler = pygame.Font(lettering.font_file(script, False), size)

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
def _font(script: str, size: int) -> _FieldFont:
    return _FieldFont(script, size)


def field_font(text: str, size: int) -> GUIFontPygame:
    """A field has one face. The CJK faces have Latin letters too, so one of those wins."""
    return _font(next((script for script, _ in lettering.runs(text) if script), ""), size)
