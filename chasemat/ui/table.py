"""The players' window. It is only ever given the table's pages, so it has no secret to leak."""

from collections.abc import Callable
from math import hypot
from typing import Any, Protocol

import pygame

from chasemat.core.prompts import Prompt
from chasemat.files.settings import Settings
from chasemat.mat.aside import Chances
from chasemat.mat.camera import Lens
from chasemat.mat.curtain import paint_curtain
from chasemat.mat.painter import Painter
from chasemat.mat.stage import Stage
from chasemat.play.history import Page
from chasemat.ui.windows import fitting_size, new_window, set_full_screen


class _GmWindow(Protocol):
    window: pygame.Window
    clock: Callable[[], float]
    settings: Settings

    def change_settings(self, **changes: Any) -> None: ...
    def say(self, words: str) -> None: ...


class Table:
    def __init__(self, app: _GmWindow) -> None:
        self._app = app
        self.window: pygame.Window | None = None
        self.stage: Stage | None = None
        self.blank = False
        self.chances: Chances | None = None  # the odds, if the GM has sent them
        self._page: Page | None = None
        self._prompt: Prompt | None = None
        self._locked_at: int | None = None
        self._full_screen = False
        self._upright: pygame.Surface | None = None  # drawn on instead while the picture is turned
        self._size = (0, 0)
        self._stale = True

    @property
    def is_open(self) -> bool:
        return self.window is not None

    @property
    def display(self) -> int:
        """The remembered one if it is still there, or else the last."""
        wanted, displays = self._app.settings.display, pygame.display.get_num_displays()
        return wanted if wanted is not None and wanted < displays else displays - 1

    def open(self, display: int | None = None) -> None:
        """Full screen on a display, or an ordinary window where there is only one."""
        self.shut()
        displays = pygame.display.get_num_displays()
        if display is not None and display >= displays:
            self._app.say(f"There is no display {display}, so the table is on display {displays - 1}.")
            display = displays - 1
        self._app.change_settings(
            table=True, display=self._app.settings.display if display is None else display
        )
        self._full_screen = displays > 1
        self.window = new_window("chasemat table", fitting_size(0.5), self.display if displays > 1 else None)
        self._app.window.focus()
        self.restyle()

    def close(self) -> None:
        self.shut()
        self._app.change_settings(table=False)

    def shut(self) -> None:
        """Without remembering it, as when the app ends."""
        if self.window:
            self.window.destroy()
        self.window = self.stage = self._upright = None

    def show(self, page: Page, speed: float | None = None, prompt: Prompt | None = None) -> None:
        """`page` must be the table's. With no speed the picture cuts to it."""
        if page is self._page and prompt == self._prompt:
            return
        if page is not self._page:
            self.chances = None
        self._page, self._prompt, self._stale = page, prompt, True
        if self.stage:
            self.stage.show(page, self._app.clock(), speed)
        else:
            self.restyle()

    def clear(self) -> None:
        self._page = self._prompt = self.stage = self.chances = self._locked_at = None
        self._stale = True

    def finish(self) -> None:
        if self.stage and self.stage.playing:
            self.stage.finish()
            self._stale = True

    def send_odds(self, chances: Chances | None) -> None:
        """They stay until the table next sees something happen."""
        self.chances, self._stale = chances, True

    def set_blank(self, blank: bool) -> None:
        self.blank, self._stale = blank, True

    def scroll_tray(self, rows: int) -> None:
        if self.stage:
            self.stage.painter.tray_scroll = max(0, self.stage.painter.tray_scroll + rows)
            self._stale = True

    def restyle(self) -> None:
        self._stale = True
        if not self.window:
            return
        settings, self._size = self._app.settings, self.window.size
        self._upright = pygame.Surface(self._size, 0, self.window.get_surface()) if settings.turned else None
        if self._page is None:
            return
        if not self.stage or self.stage.painter.layout.whole.size != self._size:
            self.stage = Stage(Painter(self._size, "table"), self._page)
        painter = self.stage.painter
        painter.lens = Lens(self._inches_across() if settings.one_inch else None)
        if not settings.locked:
            self._locked_at = None
        elif self._locked_at is None:
            self._locked_at = painter.still(self._page).camera.slide
        painter.lens = painter.lens._replace(slide=self._locked_at)
        self.stage.finish()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWCLOSE:
            self.close()
        elif event.type == pygame.WINDOWEXPOSED:
            self._stale = True
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11 and self.window:
            self._full_screen = not self._full_screen
            set_full_screen(self.window, self._full_screen)

    def tick(self, now: float) -> None:
        if not self.window:
            return
        if self.window.size != self._size:
            self.restyle()
        stage = self.stage
        moved = bool(stage and stage.advance(now)) and not self.blank
        if not (moved or self._stale):
            if stage:
                stage.prepare(self.window.get_surface())
            return

        surface = self._upright or self.window.get_surface()
        if stage and not self.blank:
            whole = self._stale or not stage.playing
            stage.painter.prompt = None if stage.playing else self._prompt
            stage.painter.chances = self.chances
            stage.paint(surface, whole)
        else:
            paint_curtain(surface)
        if self._upright:
            self.window.get_surface().blit(pygame.transform.flip(surface, True, True))
        self.window.flip()
        self._stale = False

    def _inches_across(self) -> float | None:
        """The window's width in inches, which is how many spaces it holds at one inch each."""
        diagonal = self._app.settings.diagonal
        if not diagonal:
            return None
        pixels_an_inch = hypot(*pygame.display.get_desktop_sizes()[self.display]) / diagonal
        return min(200.0, max(6.0, self._size[0] / pixels_an_inch))
