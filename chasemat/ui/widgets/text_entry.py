"""A text field that can show any script, and what an input method is composing.

pygame-gui's field has one face and one direction. It does all the editing, and draws Latin text. Other text
is drawn over it by the mat's lettering.
"""

from functools import lru_cache
from typing import Any

import pygame
from pygame_gui import UIManager
from pygame_gui.core import BlockingThreadedResourceLoader, UIAppearanceTheme
from pygame_gui.core.gui_font_pygame import GUIFontPygame
from pygame_gui.elements import UITextEntryLine

from chasemat.mat.layout import Scale
from chasemat.mat.palette import LINE, NIGHT, PAPER, QUARRY
from chasemat.mat.text import lettering
from chasemat.mat.text.faces import LATIN, font_file
from chasemat.mat.text.runs import reads_leftward, runs
from chasemat.ui.widgets.theme import CORNER, theme

_MIRRORED = {pygame.K_LEFT: pygame.K_RIGHT, pygame.K_RIGHT: pygame.K_LEFT}
_SIZE = 22


class Manager(UIManager):
    """It holds the fields of one window."""

    pointer = (-1, -1)

    def __init__(self, size: tuple[int, int]) -> None:
        self.px = Scale(size)
        super().__init__(size, enable_live_theme_updates=False)
        self.paste_text_enabled = False  # it raises on a clipboard that cannot be read

    def get_mouse_position(self) -> tuple[int, int]:
        """pygame-gui would take the pointer's place in either window, so Controls sets it instead."""
        return self.pointer

    def create_new_theme(self, theme_path: object = None) -> UIAppearanceTheme:
        return _loaded_theme(self.px)

    def resize(self, size: tuple[int, int]) -> None:
        self.px = Scale(size)
        self.set_window_resolution(size)
        self.set_ui_theme(_loaded_theme(self.px))


@lru_cache(maxsize=2)
def _loaded_theme(px: Scale) -> UIAppearanceTheme:
    """Each size has its own, as a theme keeps every shape that it has drawn."""
    loader = BlockingThreadedResourceLoader()
    loaded = UIAppearanceTheme(loader, "en")
    loaded.load_theme(theme(px))
    loaded.check_need_to_rebuild_data_manually_changed()  # or its first fields would be built twice
    loader.start()
    loader.update()
    return loaded


class TextEntry(UITextEntryLine):
    def __init__(self, rect: pygame.Rect, manager: Manager) -> None:
        self._manager = manager
        super().__init__(rect, manager)
        self.composing = ""  # the input method's, and not yet part of the text
        self._left = rect.left  # of the drawn text, which slides to keep the cursor in view
        self._selecting = False

    def rebuild(self) -> None:
        px = self._manager.px
        self._size = px(_SIZE)
        self._inside = pygame.Rect(self.rect).inflate(-2 * px(15), -2 * px(3))
        self.font = field_font(self._size)
        super().rebuild()  # type: ignore[no-untyped-call]

    def show_text(self, text: str) -> None:
        if self.get_text() != text:
            self.set_text(text)

    def paste(self, words: str) -> None:
        """In place of the selection, or else at the cursor."""
        start, end = sorted(self.select_range)
        if start == end:
            start = end = self.edit_position
        self.select_range = [0, 0]
        self.set_text(self.text[:start] + words + self.text[end:])
        self.edit_position, self.cursor_has_moved_recently = start + len(words), True

    def kill(self) -> None:
        if self.is_focused:
            self.ui_manager.set_focus_set(None)  # or key repeat would stay on
        super().kill()  # type: ignore[no-untyped-call]

    def unfocus(self) -> None:
        super().unfocus()  # type: ignore[no-untyped-call]
        self.composing = ""

    def process_event(self, event: pygame.Event) -> bool:
        if self.is_focused and event.type == pygame.TEXTEDITING:
            # An event holds 31 bytes, so Fcitx sends a longer phrase in pieces.
            goes_on = event.text and (event.start, event.length) == (len(self.composing), len(event.text))
            self.composing = self.composing + event.text if goes_on else event.text
        elif event.type == pygame.TEXTINPUT:
            self.composing = ""
        if self._lettered and self._mouse(event):
            return True
        if event.type == pygame.KEYDOWN and event.key in _MIRRORED and reads_leftward(self.text):
            event = pygame.Event(event.type, event.dict | {"key": _MIRRORED[event.key]})
        return super().process_event(event)

    def paint_over(self, surface: pygame.Surface, px: Scale) -> None:
        if not self._lettered:
            return
        start, end = sorted(self.select_range)
        words, cursor, marked = self.text, self.edit_position, range(start, end)
        if self.composing:  # in place of the selection
            start, end = (start, end) if marked else (cursor, cursor)
            words, cursor = words[:start] + self.composing + words[end:], start + len(self.composing)
            marked = range(start, cursor)
        line, spans = lettering.text(words, self._size), lettering.spans(words, self._size)
        inside, at = self._inside, self._cursor_x(words, cursor)
        left = inside.right - line.width if reads_leftward(words) else inside.left
        if self.is_focused and line.width > inside.width:
            left = min(
                max(self._left, inside.right - line.width, inside.left - at), inside.left, inside.right - at
            )
        self._left, top = left, inside.centery - line.height // 2

        pygame.draw.rect(surface, NIGHT, self.rect.inflate(-2 * px(2), -2 * px(2)), border_radius=px(CORNER))
        clip = surface.get_clip()
        surface.set_clip(inside.inflate(2 * px(2), 0).clip(clip))
        for a, b in (sorted(spans[place]) for place in marked if place in spans):
            if self.composing:
                pygame.draw.rect(surface, PAPER, (left + a, top + line.height, b - a, px(2)))
            else:
                pygame.draw.rect(surface, LINE, (left + a, top, b - a, line.height))
        surface.blit(line, (left, top))
        if self.is_focused:
            pygame.draw.rect(surface, QUARRY, (left + at - px(1), top, px(2), line.height))
        surface.set_clip(clip)

    @property
    def _lettered(self) -> bool:
        return bool(self.composing) or any(run.face != LATIN for run in runs(self.text))

    def _cursor_x(self, words: str, place: int) -> int:
        """At the end of the character before the place."""
        spans = lettering.spans(words, self._size)
        before = max((each for each in spans if each < place), default=None)
        return spans[before][1] if before is not None else spans[min(spans)][0] if spans else 0

    def _mouse(self, event: pygame.Event) -> bool:
        """pygame-gui would place the cursor by its own drawing of the text."""
        if event.type == pygame.MOUSEBUTTONUP:
            self._selecting = False
        pressed = (
            event.type == pygame.MOUSEBUTTONDOWN and event.button == 1 and self.rect.collidepoint(event.pos)
        )
        if not pressed and not (self._selecting and event.type == pygame.MOUSEMOTION):
            return False
        x = event.pos[0] - self._left
        place = min(range(len(self.text) + 1), key=lambda each: abs(self._cursor_x(self.text, each) - x))
        self.select_range = [place if pressed else self.select_range[0], place]
        self.edit_position, self._selecting, self.cursor_has_moved_recently = place, True, True
        return True


class _FieldFont(GUIFontPygame):
    """pygame-gui's own font raises an error on text with no width, such as a zero-width space."""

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
