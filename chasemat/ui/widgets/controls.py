"""Draws a screen's widgets, gives them the pointer and the keys, and moves the keyboard focus."""

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING

import pygame

from chasemat.mat.layout import Scale
from chasemat.ui.widgets.incoming import clipboard_text
from chasemat.ui.widgets.keys import key_name
from chasemat.ui.widgets.kinds import Button, Field, Widget, paint_button, paint_focus

if TYPE_CHECKING:
    from chasemat.ui.widgets.text_entry import Manager, TextEntry

_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_NOWHERE = (-1, -1)


class Controls:
    def __init__(self, size: tuple[int, int]) -> None:
        self._size, self._px = size, Scale(size)
        self._widgets: dict[Hashable, Widget] = {}
        self._manager: Manager | None = None  # None until a field is shown
        self._entries: dict[Hashable, TextEntry] = {}  # one for each field
        self._pointer = _NOWHERE
        self._held: Hashable = None  # the key of the button that the pointer went down on
        self._focus: int | None = None
        self._drawn_cursor: object = None
        self._input_at: pygame.Rect | None = None  # the field that text input is on for

    def resize(self, size: tuple[int, int]) -> None:
        self._size, self._px = size, Scale(size)
        if self._manager:
            self._manager.resize(size)

    def show(self, widgets: Sequence[Widget]) -> None:
        focused, typing = self._focused_widget(), self.typing
        self._widgets = {_key_of(each): each for each in widgets}
        if self._held not in self._widgets:
            self._held = None
        for key in self._entries.keys() - self._widgets.keys():
            self._entries.pop(key).kill()
        for key, widget in self._widgets.items():
            if isinstance(widget, Field):
                if key not in self._entries:
                    self._entries[key] = self._new_entry(widget.rect)
                self._entries[key].show_text(widget.text)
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
        chosen = self._entries.get(_key_of(widget)) if (widget := self._focused_widget()) else None
        if self._manager:
            self._manager.set_focus_set(chosen)
        if chosen:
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
            self._pointer = _NOWHERE
        elif event.type in _MOUSE:
            self._pointer = event.pos
            self._update_entries(0)  # a touch presses with no hovering first
        if event.type == pygame.MOUSEBUTTONDOWN:
            under = self.at(event.pos)
            self._focus = list(self._widgets.values()).index(under) if isinstance(under, Field) else None
        field = self._typed_in()
        if event.type == pygame.KEYDOWN and ((field and field[1].composing) or self._key(event)):
            return True

        if self._manager:
            self._manager.process_events(event)
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button == 1:
            self._press(down=event.type == pygame.MOUSEBUTTONDOWN)
        if field and event.type in (pygame.KEYDOWN, pygame.TEXTINPUT):
            widget, entry = field
            if entry.get_text() != widget.text:
                widget.changed(entry.get_text())
            return event.type == pygame.TEXTINPUT or event.key not in (
                pygame.K_ESCAPE,
                pygame.K_F11,
                *widget.leaves,
            )
        return event.type == pygame.MOUSEBUTTONDOWN and self.at(event.pos) is not None

    def tick(self, seconds: float) -> bool:
        """Returns whether the cursor has blinked, or the selection has followed the pointer."""
        if not self._entries:
            return False
        self._update_entries(seconds)
        return self._cursor() != self._drawn_cursor

    def draw(self, surface: pygame.Surface) -> None:
        self._update_entries(0)
        self._drawn_cursor = self._cursor()
        if self._manager:
            self._manager.draw_ui(surface)
        self.switch_text_input()
        px, under = self._px, self.at(self._pointer)
        for key, widget in self._widgets.items():
            if isinstance(widget, Button):
                paint_button(surface, widget, px, hovered=widget is under, held=key == self._held)
            else:
                self._entries[key].paint_over(surface, px)
        if focused := self._focused_widget():
            paint_focus(surface, focused, px)

    def _press(self, down: bool) -> None:
        """A button acts when the pointer comes up on it, having gone down on it."""
        under = self.at(self._pointer)
        key = _key_of(under) if isinstance(under, Button) and under.enabled else None
        held, self._held = self._held, key if down else None
        if not down and held and held == key:
            assert isinstance(under, Button)
            under.action()

    def _key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_TAB and not event.mod & pygame.KMOD_ALT:
            self.move_focus(-1 if event.mod & pygame.KMOD_SHIFT else 1)
            return True
        if key_name(event) in ("Ctrl+V", "Ctrl+Shift+V") and (field := self._typed_in()):
            self._paste(*field)
            return True
        return event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and self.press_focused()

    def _paste(self, field: Field, entry: "TextEntry") -> None:
        copied = clipboard_text()
        if (pasted := " ".join(copied.splitlines())) and not field.takes(copied):
            entry.paste(pasted)
            field.changed(entry.get_text())

    def _focused_widget(self) -> Widget | None:
        widgets = list(self._widgets.values())
        return widgets[self._focus] if self._focus is not None and self._focus < len(widgets) else None

    def _typed_in(self) -> "tuple[Field, TextEntry] | None":
        for key, entry in self._entries.items():
            if entry.is_focused and isinstance(field := self._widgets[key], Field):
                return field, entry
        return None

    def _cursor(self) -> object:
        field = self._typed_in()
        return field and (field[1].cursor_on, *field[1].select_range)

    def _new_entry(self, rect: pygame.Rect) -> "TextEntry":
        from chasemat.ui.widgets.text_entry import Manager, TextEntry  # pygame-gui is slow to load

        self._manager = self._manager or Manager(self._size)
        return TextEntry(rect, self._manager)

    def _update_entries(self, seconds: float) -> None:
        if self._manager:
            self._manager.pointer = self._pointer
            self._manager.update(seconds)


def _key_of(widget: Widget) -> Hashable:
    """What makes it the same widget from one showing to the next."""
    return tuple(widget.rect), widget.style if isinstance(widget, Button) else f"field {widget.name}"


def _place_of_focus(focused: Widget, place: int, widgets: list[Widget]) -> int | None:
    """The focus stays on the same spot or follows the same words, and never lands on something else."""

    def words(widget: Widget) -> object:
        return widget.name if isinstance(widget, Field) else (widget.label, widget.glyph, widget.tip)

    matches = [
        n for n, each in enumerate(widgets) if each.rect == focused.rect or words(each) == words(focused)
    ]
    return min(matches, key=lambda n: (widgets[n].rect != focused.rect, abs(n - place)), default=None)
