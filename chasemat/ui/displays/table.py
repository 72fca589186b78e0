"""The players' window. It is only ever given a TableView, so it has no secret to leak."""

import pygame

from chasemat.files.disk.bundled import ASSETS
from chasemat.mat.animation.camera import Lens
from chasemat.mat.animation.stage import Stage
from chasemat.mat.layout import Scale
from chasemat.mat.miniatures.painter import MiniaturesPainter
from chasemat.mat.miniatures.tabletop import Tabletop
from chasemat.mat.palette import NIGHT
from chasemat.mat.scene.painter import ScenePainter
from chasemat.mat.shapes import load_svg, tinted
from chasemat.play.pages import Page
from chasemat.play.table_view import TableView
from chasemat.ui.displays.connected import Display
from chasemat.ui.displays.table_place import GmWindow, TablePlace


class Table:
    def __init__(self, app: GmWindow) -> None:
        self._app = app
        self.place = TablePlace(app)
        self.stage: Stage | None = None
        self._view: TableView | None = None
        self._page: Page | None = None  # the last that was shown, which outlasts a blanking
        self._locked_at: int | None = None
        self._upright: pygame.Surface | None = None  # drawn on instead while the picture is turned
        self._size = (0, 0)
        self._drawn_for: object = None
        self._stale = True
        self._invitation = ""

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
        """Open it without asking the GM anything. `show_table` asks first."""
        self.place.open(found)
        self._app.change_settings(table=True, one_screen=False)

    def close(self) -> None:
        self.shut()
        self._app.change_settings(table=False)

    def shut(self) -> None:
        """Close the window but leave the settings as they are, as when the app ends."""
        self.place.shut()
        self.stage = self._upright = None

    def show(self, view: TableView | None, speed: float | None) -> None:
        """With no view the curtain is drawn. With no speed the picture cuts to the view."""
        self._view, self._stale = view, True
        if view is None:
            return
        if self._page is None or view.page.state.scenario is not self._page.state.scenario:  # another chase
            self.stage = self._locked_at = None
        elif view.page.same_as(self._page):
            return
        self._page = view.page
        if self.stage:
            if self.tabletop:
                self.tabletop.follow(view.page)
            self.stage.show(view.page, self._app.clock(), speed)
        else:
            self.restyle()

    def invite(self, address: str) -> None:
        """Show the phones' code in place of the chase, until the address is empty."""
        self._stale |= address != self._invitation
        self._invitation = address

    def finish(self) -> None:
        if self.stage and self.stage.playing:
            self.stage.finish()
            self._stale = True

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
        stage, view = self.stage, self._view
        moved = bool(stage and stage.advance(now) and view)
        if not (moved or self._stale):
            if stage:
                stage.prepare(self.window.get_surface())
            return

        surface = self._upright or self.window.get_surface()
        if self._invitation:
            from chasemat.phones.invitation import paint_invitation

            paint_invitation(surface, self._invitation)
        elif stage and view:
            whole = self._stale or not stage.playing
            stage.painter.prompt = None if stage.playing else view.prompt
            stage.painter.chances = view.chances
            stage.paint(surface, whole)
        else:
            _paint_curtain(surface)
        if self._upright:
            self.window.get_surface().blit(pygame.transform.flip(surface, True, True))
        self.window.flip()
        self._stale = False

    def _inches_across(self) -> float | None:
        """The window's width, if it is to be drawn for miniatures."""
        diagonal = self._app.settings.one_inch and self._app.settings.diagonal
        return min(200.0, max(6.0, self.place.inches_across(diagonal))) if diagonal else None


def _paint_curtain(surface: pygame.Surface) -> None:
    surface.fill(NIGHT)
    size = Scale(surface.size)(260)
    emblem = tinted(load_svg(ASSETS / "window-icon.svg", (size, size)), (255, 255, 255), 90)
    surface.blit(emblem, emblem.get_rect(center=surface.get_rect().center))
