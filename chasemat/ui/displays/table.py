"""The players' window. It is only ever given the table's pages, so it has no secret to leak."""

import pygame

from chasemat.core.prompts import Prompt
from chasemat.mat.animation.camera import Lens
from chasemat.mat.animation.stage import Stage
from chasemat.mat.miniatures.painter import MiniaturesPainter
from chasemat.mat.miniatures.tabletop import Tabletop
from chasemat.mat.panels.curtain import paint_curtain
from chasemat.mat.scene.painter import ScenePainter
from chasemat.play.pages import Page
from chasemat.play.table_view import Chances
from chasemat.ui.displays.connected import Display
from chasemat.ui.displays.table_place import GmWindow, TablePlace


class Table:
    def __init__(self, app: GmWindow) -> None:
        self._app = app
        self.place = TablePlace(app)
        self.stage: Stage | None = None
        self.blank = False
        self.chances: Chances | None = None  # the odds, if the GM has sent them
        self._page: Page | None = None
        self._prompt: Prompt | None = None
        self._locked_at: int | None = None
        self._upright: pygame.Surface | None = None  # drawn on instead while the picture is turned
        self._size = (0, 0)
        self._drawn_for: object = None
        self._stale = True

    @property
    def is_open(self) -> bool:
        return self.window is not None

    @property
    def window(self) -> pygame.Window | None:
        return self.place.window

    @property
    def tabletop(self) -> Tabletop | None:
        """Where the miniatures stand, if there are any."""
        painter = self.stage and self.stage.painter
        return painter.tabletop if isinstance(painter, MiniaturesPainter) else None

    def open(self, found: list[Display] | None = None) -> None:
        """With no question asked: `show_table` is the way that asks."""
        self.place.open(found)
        self._app.change_settings(table=True, one_screen=False)

    def close(self) -> None:
        self.shut()
        self._app.change_settings(table=False)

    def shut(self) -> None:
        """Without remembering it, as when the app ends."""
        self.place.shut()
        self.stage = self._upright = None

    def show(self, page: Page, speed: float | None = None, prompt: Prompt | None = None) -> None:
        """`page` must be the table's. With no speed the picture cuts to it."""
        if page is self._page and prompt == self._prompt:
            return
        if page is not self._page:
            self.chances = None
        self._page, self._prompt, self._stale = page, prompt, True
        if self.stage:
            if self.tabletop:
                self.tabletop.follow(page)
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

    def centre_miniatures(self) -> None:
        if self.stage and self.tabletop:
            self.tabletop.centre()
            self.stage.finish()
            self._stale = True
            if not self.tabletop.shifted:
                self._app.say("The miniatures are in the middle already.")

    def scroll_tray(self, rows: int) -> None:
        if self.stage:
            self.stage.painter.tray_scroll = max(0, self.stage.painter.tray_scroll + rows)
            self._stale = True

    def restyle(self) -> None:
        self._stale = True
        if not self.window:
            return
        settings, self._size = self._app.settings, self.window.get_surface().size
        self._upright = pygame.Surface(self._size, 0, self.window.get_surface()) if settings.turned else None
        if self._page is None:
            return
        painter, inches = self.stage and self.stage.painter, self._inches_across()
        drawn_for, self._drawn_for = self._drawn_for, (self._size, inches, settings.both_edges, settings.tray)
        if not painter or drawn_for != self._drawn_for:
            if inches:
                painter = MiniaturesPainter(self._size, inches, settings.both_edges, self._page)
            else:
                painter = ScenePainter(self._size, tray=settings.tray)
            self.stage = Stage(painter, self._page)
        assert self.stage
        painter.lens = Lens()
        if not settings.locked:
            self._locked_at = None
        elif self._locked_at is None:
            self._locked_at = painter.still(self._page).camera.slide
        painter.lens = painter.lens.replace(slide=self._locked_at)
        self.stage.finish()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWCLOSE:
            self.close()
        elif event.type == pygame.WINDOWEXPOSED:
            self._stale = True
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.place.switch_full_screen()

    def tick(self, now: float) -> None:
        # A look at the displays takes milliseconds, so it waits for the end of an animation.
        elsewhere = not (self.stage and self.stage.playing) and self.place.follow(now)
        if not self.window:
            return
        if elsewhere or self.window.get_surface().size != self._size:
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
        """The window's width, if it is to be drawn for miniatures."""
        diagonal = self._app.settings.one_inch and self._app.settings.diagonal
        return min(200.0, max(6.0, self.place.inches_across(diagonal))) if diagonal else None
