"""Keeps pygame-gui's elements in step with a screen's widgets, and moves the keyboard focus."""

from collections.abc import Hashable, Sequence
from typing import Any

import pygame
import pygame_gui
from pygame_gui.core.surface_cache import SurfaceCache
from pygame_gui.elements import UIButton

from chasemat.mat.layout import Scale
from chasemat.ui.widgets.incoming import clipboard_text
from chasemat.ui.widgets.keys import key_name
from chasemat.ui.widgets.kinds import Button, Field, Widget, paint_caption, paint_focus
from chasemat.ui.widgets.text_entry import TextEntry
from chasemat.ui.widgets.theme import theme

_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_NOWHERE = (-1, -1)


class _Manager(pygame_gui.UIManager):
    pointer = _NOWHERE

    def get_mouse_position(self) -> tuple[int, int]:
        """pygame-gui would take the pointer's place in either window, so Controls sets it instead."""
        return self.pointer


class Controls:
    def __init__(self, size: tuple[int, int]) -> None:
        self._px = Scale(size)
        self.manager = _Manager(size, theme(self._px), enable_live_theme_updates=False)
        self.manager.paste_text_enabled = False  # it raises on a clipboard that cannot be read
        self._widgets: dict[Hashable, Widget] = {}
        self._elements: dict[Hashable, Any] = {}  # UIButton or TextEntry, which are partly untyped
        self._focus: int | None = None
        self._input_at: pygame.Rect | None = None  # the field that text input is on for

    def resize(self, size: tuple[int, int]) -> None:
        self.manager.set_window_resolution(size)
        self._px = Scale(size)
        self.manager.get_theme().load_theme(theme(self._px))
        # pygame-gui would keep the shapes of every size that the window has ever had.
        self.manager.get_theme().shape_cache = SurfaceCache()

    def show(self, widgets: Sequence[Widget]) -> None:
        focused, typing = self._focused_widget(), self.typing
        self._widgets = {
            (tuple(each.rect), each.style if isinstance(each, Button) else f"field {each.name}"): each
            for each in widgets
        }
        for key in self._elements.keys() - self._widgets.keys():
            element = self._elements.pop(key)
            if element.is_focused:
                self.manager.set_focus_set(None)  # or a field would leave key repeat on
            element.kill()
        for key, widget in self._widgets.items():
            element = self._elements.get(key) or self._elements.setdefault(key, self._make(widget))
            if isinstance(widget, Field):
                assert isinstance(element, TextEntry)
                element.show_text(widget.text, self._px)
            elif widget.enabled != element.is_enabled:
                element.enable() if widget.enabled else element.disable()
        self._focus = (
            _place_of_focus(focused, self._focus or 0, list(self._widgets.values())) if focused else None
        )
        if typing and not self.typing:
            self.focus(self._focus, select=False)

    @property
    def focused(self) -> int | None:
        return self._focus

    @property
    def typing(self) -> bool:
        return self._typed_in() is not None

    def at(self, point: tuple[int, int]) -> Widget | None:
        return next((widget for widget in self._widgets.values() if widget.rect.collidepoint(point)), None)

    def focus(self, place: int | None, select: bool = True) -> None:
        """Counting the widgets in the order that they were shown."""
        self._focus = place
        elements = [self._elements[key] for key in self._widgets]
        chosen = elements[place] if place is not None and place < len(elements) else None
        self.manager.set_focus_set(chosen if isinstance(chosen, TextEntry) else None)
        if isinstance(chosen, TextEntry):
            chosen.select_range = [0, len(chosen.get_text()) if select else 0]
            chosen.edit_position = len(chosen.get_text())
        self.switch_text_input()

    def switch_text_input(self, afresh: bool = False) -> None:
        """On only in a field, or an input method would take the shortcut keys."""
        field = self._typed_in()
        rect = field[0].rect if field else None
        if afresh or rect != self._input_at:
            self._input_at = rect
            if rect:
                pygame.key.set_text_input_rect(rect)  # the input method lists its choices beside it
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()

    def move_focus(self, step: int) -> None:
        usable = [
            n for n, each in enumerate(self._widgets.values()) if isinstance(each, Field) or each.enabled
        ]
        if usable:
            here = usable.index(self._focus) if self._focus in usable else -1 if step > 0 else 0
            self.focus(usable[(here + step) % len(usable)])

    def press_focused(self) -> bool:
        """Returns whether anything has the focus."""
        widget = self._focused_widget()
        if isinstance(widget, Field):
            widget.entered()
        elif widget and widget.enabled:
            widget.action()
        return widget is not None

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the event was for a control. Only this window's events may be given."""
        if event.type == pygame.WINDOWLEAVE:
            self.manager.pointer = _NOWHERE
        elif event.type in _MOUSE:
            self.manager.pointer = event.pos
            self.manager.update(0)  # a touch presses with no hovering first
        if event.type == pygame.MOUSEBUTTONDOWN:
            under = self.at(event.pos)
            self._focus = list(self._widgets.values()).index(under) if isinstance(under, Field) else None
        field = self._typed_in()
        if event.type == pygame.KEYDOWN and ((field and field[1].composing) or self._key(event)):
            return True

        self.manager.process_events(event)
        if field and event.type in (pygame.KEYDOWN, pygame.TEXTINPUT):
            widget, element = field
            if element.get_text() != widget.text:
                widget.changed(element.get_text())
            return event.type == pygame.TEXTINPUT or event.key not in (
                pygame.K_ESCAPE,
                pygame.K_F11,
                *widget.leaves,
            )
        return event.type == pygame.MOUSEBUTTONDOWN and self.at(event.pos) is not None

    def draw(self, surface: pygame.Surface, seconds: float) -> None:
        self.manager.update(seconds)
        self.manager.draw_ui(surface)
        self.switch_text_input()
        px = self._px
        for place, (key, widget) in enumerate(self._widgets.items()):
            if isinstance(widget, Button):
                paint_caption(surface, widget, px)
            else:
                self._elements[key].paint_over(surface, px)
            if place == self._focus:
                paint_focus(surface, widget, px)

    def _key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_TAB and not event.mod & pygame.KMOD_ALT:
            self.move_focus(-1 if event.mod & pygame.KMOD_SHIFT else 1)
            return True
        if key_name(event) in ("Ctrl+V", "Ctrl+Shift+V") and (field := self._typed_in()):
            self._paste(*field)
            return True
        return event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and self.press_focused()

    def _paste(self, field: Field, element: TextEntry) -> None:
        copied = clipboard_text()
        if (pasted := " ".join(copied.splitlines())) and not field.takes(copied):
            start, end = sorted(element.select_range)
            if start == end:
                start = end = element.edit_position
            text = element.get_text()
            text = text[:start] + pasted + text[end:]
            element.select_range = [0, 0]
            element.set_text(text)
            element.edit_position = start + len(pasted)
            element.cursor_has_moved_recently = True
            field.changed(text)

    def _focused_widget(self) -> Widget | None:
        return next((each for place, each in enumerate(self._widgets.values()) if place == self._focus), None)

    def _typed_in(self) -> tuple[Field, TextEntry] | None:
        for key, widget in self._widgets.items():
            element = self._elements[key]
            if isinstance(widget, Field) and isinstance(element, TextEntry) and element.is_focused:
                return widget, element
        return None

    def _make(self, widget: Widget) -> UIButton | TextEntry:
        if isinstance(widget, Field):
            return TextEntry(widget.rect, self.manager)
        key = (tuple(widget.rect), widget.style)
        return UIButton(
            widget.rect, "", self.manager, object_id=f"#{widget.style}", command=lambda: self._press(key)
        )

    def _press(self, key: Hashable) -> None:
        button = self._widgets.get(key)
        if isinstance(button, Button) and button.enabled:
            button.action()


def _place_of_focus(focused: Widget, place: int, widgets: list[Widget]) -> int | None:
    """The focus stays on the same spot or follows the same words, and never lands on something else."""

    def words(widget: Widget) -> object:
        return widget.name if isinstance(widget, Field) else (widget.label, widget.glyph, widget.tip)

    matches = [
        n for n, each in enumerate(widgets) if each.rect == focused.rect or words(each) == words(focused)
    ]
    return min(matches, key=lambda n: (widgets[n].rect != focused.rect, abs(n - place)), default=None)
