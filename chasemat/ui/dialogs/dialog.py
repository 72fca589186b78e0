"""Dialogs: a titled panel over the dimmed screen, and the plain kinds of it."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from pathlib import Path
from typing import Any

import pygame

from chasemat.core.frozen import Frozen
from chasemat.mat.layout import grid
from chasemat.mat.palette import LINE, MUTED, PANEL
from chasemat.mat.shapes import framed
from chasemat.mat.text import lettering
from chasemat.ui.screen import Host, Layer
from chasemat.ui.widgets.keys import digit
from chasemat.ui.widgets.kinds import Button, Widget, lit
from chasemat.ui.widgets.pager import Pager

ARROWS = {pygame.K_LEFT: -1, pygame.K_UP: -1, pygame.K_RIGHT: 1, pygame.K_DOWN: 1}
_TITLE, _MARGIN = 88, 28


class Dialog(Layer):
    """Esc, the cross and a click outside all close it, after a question if that would discard changes."""

    def __init__(self, app: Host, title: str, size: tuple[int, int]) -> None:
        """`size` is that of the body, at 1080p."""
        super().__init__(app)
        self.title, self.size = title, size
        self.pager = Pager()  # for one that has a long list; the wheel turns it

    @property
    def rect(self) -> pygame.Rect:
        px = self.app.px
        rect = pygame.Rect(0, 0, px(self.size[0] + 2 * _MARGIN), px(self.size[1] + _TITLE + _MARGIN))
        return rect.move_to(center=(self.app.size[0] // 2, self.app.size[1] // 2))

    @property
    def body(self) -> pygame.Rect:
        px = self.app.px
        return pygame.Rect(self.rect.left + px(_MARGIN), self.rect.top + px(_TITLE), *map(px, self.size))

    def contents(self) -> list[Widget]:
        return []

    def dismiss(self) -> None:
        self.app.close_dialog(self)

    def changed(self) -> Sequence[str]:
        """The names of what closing it now would discard."""
        return ()

    def send_so_far(self) -> None:
        """Hand on as much as can be read, as Done would. It is how the editor's draft gets the typing."""

    def cancel(self) -> None:
        self.leave(self.dismiss)

    def leave(self, then: Callable[[], object]) -> None:
        if not (changed := self.changed()):
            then()
            return
        picks = Pick("Go on editing", lambda: None, glyph="pencil"), Pick("Discard", then, glyph="bin")
        ask(self.app, "Discard your changes?", picks, f"You changed: {', '.join(changed)}.", focus=0)

    def enter(self) -> None:
        """Enter was pressed, and no widget has the focus."""

    def dropped(self, path: Path) -> None:
        """A file was dropped on the window."""

    def widgets(self) -> list[Widget]:
        px = self.app.px
        cross = pygame.Rect(0, 0, px(52), px(52)).move_to(topright=(self.body.right, self.rect.top + px(20)))
        return [*self.contents(), Button(cross, "", self.cancel, glyph="cross", tip="Close (Esc)")]

    def draw(self, surface: pygame.Surface) -> None:
        px = self.app.px
        surface.fill((90, 94, 112), special_flags=pygame.BLEND_RGB_MULT)
        framed(surface, self.rect, PANEL, LINE, px(18), px(2))
        place = self.body.left, self.rect.top + px(46)
        lettering.write(surface, self.title, px(32), bold=True, room=self._title_room(), midleft=place)

    def _title_room(self) -> int:
        return self.body.width - self.app.px(70)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._key(event)
        elif event.type == pygame.MOUSEWHEEL:
            self.pager.turn(-event.notch)
        elif event.type == pygame.DROPFILE:
            self.dropped(Path(event.file))
        elif (
            event.type == pygame.MOUSEBUTTONDOWN
            and event.button == 1
            and not self.rect.collidepoint(event.pos)
        ):
            self.cancel()

    def _key(self, event: pygame.Event) -> None:
        if event.key in ARROWS:
            self.app.controls.move_focus(ARROWS[event.key])
        elif event.key in (pygame.K_SPACE, pygame.K_PAGEDOWN):
            self.app.controls.press_focused()  # a clicker can then get past a message
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.enter()
        elif event.key == pygame.K_ESCAPE:
            self.cancel()
        elif number := digit(event):
            for each in self.contents():
                if isinstance(each, Button) and each.key == str(number):
                    each.action()


class Pick(Frozen):
    label: str
    action: Callable[[], object]
    detail: str = ""
    glyph: str = ""
    picture: Callable[[int], pygame.Surface] | None = None  # given the height that it may have
    chosen: bool = False

    def button(self, cell: pygame.Rect, **more: Any) -> Button:
        picture = self.picture(cell.height) if self.picture else None
        plain = Button(cell, self.label, self.action, lit(self.chosen), self.glyph, picture, self.detail)
        return plain.replace(**more)


class Picker(Dialog):
    """Big buttons in a grid, the first nine with number keys. Picking one closes the dialog."""

    def __init__(
        self, app: Host, title: str, picks: Sequence[Pick], words: str = "", cell: int = 340
    ) -> None:
        self.picks, self.words = picks, words
        self._columns = min(len(picks), max(2, ceil(len(picks) ** 0.5 * 0.9)), 6) or 1
        self._rows = ceil(len(picks) / self._columns) or 1
        width = max(700, min(1800, self._columns * cell))
        # Letters are rounded to whole pixels, and so can run wider in a small window.
        room = width * 94 // 100
        self._lead = len(lettering.wrap(words, 24, room)) * 31 + 18 if words else 0
        super().__init__(app, title, (width, self._lead + min(self._rows * 88, 900 - self._lead) - 10))

    def contents(self) -> list[Widget]:
        height = self.app.px(self.size[1] - self._lead)
        area = self.body.move_to(height=height, bottom=self.body.bottom)
        cells = grid(area, self._columns, self._rows, self.app.px(10))
        return [
            pick.button(
                cell,
                action=partial(self._pick, pick),
                key=str(number) if number <= 9 and pick.label not in ("", str(number)) else "",
            )
            for number, (pick, cell) in enumerate(zip(self.picks, cells, strict=False), 1)
        ]

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        if self.words:
            lettering.write_wrapped(surface, self.words, self.app.px(24), self.body, MUTED)

    def handle(self, event: pygame.Event) -> None:
        number = digit(event)
        if number and number <= len(self.picks):
            self._pick(self.picks[number - 1])
        else:
            super().handle(event)

    def _pick(self, pick: Pick) -> None:
        self.dismiss()
        pick.action()


def ask(
    app: Host, title: str, picks: Sequence[Pick], words: str = "", cell: int = 340, focus: int | None = None
) -> None:
    """Open a picker. Enter takes the pick at `focus`."""
    picker = Picker(app, title, picks, words, cell)
    picker.first_focus = focus
    app.open_dialog(picker)


def message(app: Host, title: str, words: str) -> Picker:
    """Words that stay until they are read."""
    dialog = Picker(app, title, [Pick("OK", lambda: None)], words, cell=1100)
    dialog.first_focus = 0
    return dialog
