"""Puts the parts of the picture together, for one view at one size."""

from typing import ClassVar

import pygame

from chasemat.core.prompts import Prompt
from chasemat.core.scenario import Place
from chasemat.mat.animation.camera import Lens
from chasemat.mat.animation.shot import Shot
from chasemat.mat.animation.still import still
from chasemat.mat.boards.ground import Ground
from chasemat.mat.canvas import Canvas, Hit, Item
from chasemat.mat.layout import Layout, Room
from chasemat.mat.palette import NIGHT, PAPER
from chasemat.mat.panels.card import paint_card
from chasemat.mat.panels.ending import paint_ending
from chasemat.mat.panels.header import middle, paint_header
from chasemat.mat.panels.log import paint_log
from chasemat.mat.panels.tray import paint_tray
from chasemat.mat.scenery import sketch_land
from chasemat.mat.text.lettering import SMALLEST
from chasemat.mat.tokens.absent import absent, end_board, entries
from chasemat.mat.tokens.figures import Figures
from chasemat.play.pages import Page, View
from chasemat.play.table_view import Chances

NO_CONTROLS = Room()
_MOST_NAMED = 2  # in one corner, before the rest are counted


class Painter:
    scene: ClassVar[bool] = False

    def __init__(self, size: tuple[int, int], view: View, room: Room = NO_CONTROLS, log: bool = True) -> None:
        self.layout = Layout(size, room, log, self.scene)
        self.shows_secrets = view == "gm"
        self.lens = Lens()
        self.unhurried = self.scene  # players are watching, so each moment gets its time
        self.caption = ""  # under the round's number
        self.offers_intents = False  # shows those to run as well, to be clicked
        self.selected: Item | None = None
        self.group: frozenset[int] = frozenset()  # figures that are selected along with it
        self.lifted: Item | None = None  # being dragged
        self.prompt: Prompt | None = None  # the question and the odds, on the players' pictures only
        self.chances: Chances | None = None
        self.tray_scroll = self.log_scroll = 0
        self.toggled: set[str] = set()  # groups in the tray that the GM has opened or closed
        self._small_log = self.shows_secrets and room != NO_CONTROLS  # the GM sits close to the screen
        self.ground = Ground(self.layout)
        self._panels_show: tuple[object, object] = (None, None)
        self._board_shows: tuple[object, object] = (None, None)
        self._mat_hits: list[Hit] = []
        self._opened: pygame.Rect | None = None  # where the members of a stack are laid out
        self._panel_hits: list[Hit] = []

    @property
    def shows_scale(self) -> bool:
        return True

    def still(self, page: Page) -> Shot:
        return still(page, self.layout, self.shows_secrets, self.lens)

    def paint(self, surface: pygame.Surface, shot: Shot, whole: bool = True) -> None:
        """Unless `whole`, the surface holds this painter's last frame, and only what moves is redrawn."""
        canvas = Canvas(surface, self.layout, shot, self.shows_secrets)
        if whole:
            surface.fill(NIGHT, (0, self.layout.numbers.bottom, *surface.size))
        told, this_round = self._panels_show
        whole = whole or shot.logged is not told or shot.this_round is not this_round
        if whole:
            self._paint_panels(canvas)
            self._panels_show = shot.logged, shot.this_round
            self._panel_hits, canvas.hits = canvas.hits, []
        self.paint_mat(canvas)
        self.paint_frame(canvas, whole)
        self._mat_hits = canvas.hits

    def sketch(self, surface: pygame.Surface, shot: Shot) -> None:
        """For a window that has only just opened: the chase on bare ground, with no panels."""
        surface.fill(NIGHT)
        sketch_land(surface.subsurface(self.layout.mat), shot.state.zones[0].terrain, shot.state.weather)
        self._paint_on_the_ground(Canvas(surface, self.layout, shot, self.shows_secrets))

    def paint_mat(self, canvas: Canvas) -> None:
        canvas.surface.set_clip(self.layout.mat)
        self.ground.paint(canvas)
        self._paint_on_the_ground(canvas)

    def _paint_on_the_ground(self, canvas: Canvas) -> None:
        surface = canvas.surface
        surface.set_clip(self.layout.mat)
        canvas.shot.picture.paint(canvas)
        for rect, item in canvas.hits:
            if item == self.selected:
                pygame.draw.rect(surface, PAPER, rect, canvas.px(3), canvas.px(8))
        picked = _figure(self.selected)
        selected = self.group if picked is None else self.group | {picked}
        figures = Figures(canvas, selected, _figure(self.lifted), self.offers_intents)
        self.paint_under(canvas, figures)
        self._opened = figures.paint(picked)
        self.paint_over(canvas)
        surface.set_clip(None)

    def paint_under(self, canvas: Canvas, figures: Figures) -> None:
        """What lies between the board and the figures: here, the names of those who have no place."""
        shot, mat = canvas.shot, self.layout.mat.inflate(-canvas.px(16), -canvas.px(16))
        unknown = (f.id for f in shot.state.figures.values() if not (f.in_view or f.id in shot.spots))
        if not self.shows_secrets and (named := absent(canvas, unknown)):
            for ahead, listed in entries(shot, shot.state, named, canvas.px).items():
                picture, cells = end_board(listed, _MOST_NAMED, ahead, canvas.px)
                place = picture.get_rect(bottom=mat.bottom, x=mat.right - picture.width if ahead else mat.x)
                figures.lay_under(picture, place.topleft)
                for figure, cell in cells.items():
                    canvas.hit(cell.move(place.topleft), "figure", figure)

    def paint_over(self, canvas: Canvas) -> None:
        """What lies on top of the figures."""
        if canvas.state.over:
            paint_ending(canvas)
        else:
            paint_card(canvas)

    def paint_frame(self, canvas: Canvas, whole: bool) -> None:
        """The parts around the mat that may change in any frame."""
        self._paint_board(canvas, middle(self.layout), whole)

    def _paint_board(self, canvas: Canvas, overview: pygame.Rect, whole: bool) -> None:
        """The board's own parts around the mat, each only if it can have changed."""
        picture, camera = canvas.shot.picture, canvas.shot.camera
        framed = round(camera.left - camera.zero, 4), camera.spaces, camera.view is None
        changed = whole or canvas.state is not self._board_shows[0]
        if changed or picture.ruled:
            canvas.surface.set_clip(overview)
            picture.paint_overview(canvas, overview)
            canvas.surface.set_clip(None)
        if self.shows_scale and (
            changed or framed != self._board_shows[1] or (picture.ruled and not self.scene)
        ):
            picture.paint_scale(canvas)
        self._board_shows = canvas.state, framed

    def prepare(self, shot: Shot, like: pygame.Surface) -> bool:
        """Do one small piece of the next round's drawing while nothing moves. False when none is left."""
        return self.ground.prepare(shot, like) or shot.picture.prepare(shot, self.layout)

    def place_at(self, shot: Shot, point: tuple[float, float]) -> int:
        return shot.picture.place_at(shot, self.layout, point)

    def pointed_at(self, shot: Shot, point: tuple[float, float]) -> Place:
        return shot.picture.pointed_at(shot, self.layout, point)

    def hit_at(self, point: tuple[int, int]) -> Hit | None:
        """As last painted, topmost first."""
        return next((hit for hit in reversed(self.hits) if hit.rect.collidepoint(point)), None)

    def in_opened_stack(self, point: tuple[int, int]) -> bool:
        return self._opened is not None and self._opened.collidepoint(point)

    @property
    def hits(self) -> list[Hit]:
        return self._panel_hits + self._mat_hits

    def _paint_panels(self, canvas: Canvas) -> None:
        px, area = canvas.px, self.layout.log
        if not self.scene:
            paint_header(canvas, self.caption)
        if self.layout.tray.height:
            self.tray_scroll = min(self.tray_scroll, paint_tray(canvas, self.tray_scroll, self.toggled))
        if area.width:
            size = px(19 if self._small_log else SMALLEST)
            self.log_scroll = paint_log(canvas, area, size, self.log_scroll)


def _figure(item: Item | None) -> int | None:
    return item.which if item and item.kind == "figure" else None
