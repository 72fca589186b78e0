"""What the mouse or a finger does on the mat, the tray and the log."""

import pygame

from chasemat.mat.animation.camera import Lens, next_zoom
from chasemat.mat.canvas import Item
from chasemat.ui.screens.chase import die_editor, figure_editor, route_editor
from chasemat.ui.screens.chase.deeds import Deeds
from chasemat.ui.screens.chase.dragging import Drag
from chasemat.ui.screens.chase.live import LiveChase
from chasemat.ui.screens.chase.sweep import Sweep

_TELLING = 24  # pixels at 1080p, after which a drag on the ground is a pan or a sweep


def zoom(chase: LiveChase, closer: bool) -> None:
    if not chase.stage.shot.picture.pans:
        return
    spaces, lens = chase.stage.shot.camera.spaces, chase.stage.painter.lens
    chosen = next_zoom(spaces, closer)
    chase.set_lens(Lens(chosen, None if lens.slide is None else lens.slide + round((spaces - chosen) / 2)))


def pan(chase: LiveChase, spaces: int) -> None:
    if chase.stage.shot.picture.pans:
        chase.set_lens(chase.stage.painter.lens.replace(slide=chase.stage.shot.camera.slide + spaces))


def can_move(chase: LiveChase, item: Item) -> bool:
    """The table's view does not know where a ghost really is."""
    if item.kind == "figure":
        figure = chase.state.figures.get(item.which)
        return figure is not None and (chase.shows_secrets or figure.in_view)
    return item.kind == "obstacle" and chase.state.obstacle_at(item.which) is not None


def edit(chase: LiveChase, item: Item) -> None:
    opener = figure_editor.open_figure if item.kind == "figure" else route_editor.open_obstacle
    chase.open_editor(opener, item.which)


def _shift_is_held() -> bool:
    return bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)


class Pointer:
    def __init__(self, chase: LiveChase, deeds: Deeds) -> None:
        self._chase, self._deeds = chase, deeds
        self.drag: Drag | None = None
        self._sweep: Sweep | None = None
        self._pressed_at: tuple[int, int] | None = None  # while it may yet be a click, a pan or a sweep
        self._was_selected = False
        self._point = (0, 0)

    @property
    def busy(self) -> bool:
        return bool(self.drag or self._sweep or self._pressed_at)

    def draw(self, surface: pygame.Surface) -> None:
        if shown := self.drag or self._sweep:
            shown.draw(surface)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self._point = event.pos
            if self.busy and event.buttons[0]:
                self._move(event.pos)
            elif self.busy:  # the release went to another window
                self.cancel()
        elif event.type == pygame.MOUSEWHEEL and not self.busy:
            self._wheel(event)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in (
            pygame.BUTTON_LEFT,
            pygame.BUTTON_RIGHT,
        ):
            if not (self.cancel() or self._chase.finish()):
                (self._press if event.button == pygame.BUTTON_LEFT else self._right_click)(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT and self.busy:
            self._release(event.pos)

    def cancel(self) -> bool:
        """Returns whether anything was being dragged."""
        dragged = bool(self._sweep or (self.drag and self.drag.moving))
        if self.busy:
            self._chase.app.refresh()
        self.drag = self._sweep = self._pressed_at = self._chase.stage.painter.lifted = None
        return dragged

    def _move(self, point: tuple[int, int]) -> None:
        """A drag along the road pans, and one across it selects."""
        chase, press = self._chase, self._pressed_at
        if press and (way := pygame.Vector2(point) - press).length() >= chase.app.px(_TELLING):
            self._pressed_at = None
            if self._picks or not chase.stage.shot.picture.pans or 3 * abs(way.y) > abs(way.x):
                self._sweep = Sweep(chase, press)
            else:
                self.drag = Drag(chase, None, press)
        if self._sweep:
            self._sweep.point = point
            chase.app.refresh()
        elif self.drag:
            self.drag.move(point)

    def _release(self, point: tuple[int, int]) -> None:
        chase, deeds, drag, sweep, press = self._chase, self._deeds, self.drag, self._sweep, self._pressed_at
        self.cancel()
        if sweep:
            sweep.point = point
            deeds.gather(sweep.tokens(), _shift_is_held())
        elif press:
            hits = reversed(chase.stage.painter.hits)
            pile = [
                hit.item.which for hit in hits if hit.item.kind == "figure" and hit.rect.collidepoint(press)
            ]
            if pile:
                deeds.click(pile, _shift_is_held())
            elif not self._picks:
                deeds.close()
        elif drag and drag.moving:
            drag.drop(point)
        elif drag and drag.item and self._was_selected:
            edit(chase, drag.item)
        elif drag and drag.item and drag.item.kind == "figure":
            deeds.open([drag.item.which])

    @property
    def _picks(self) -> bool:
        """Whether a press on a figure picks it among others, and does not lift it."""
        return bool(self._deeds.aiming) or _shift_is_held()

    def _thing_at(self, point: tuple[int, int]) -> Item | None:
        hit = self._chase.stage.painter.hit_at(point)
        return hit.item if hit else None

    def _press(self, point: tuple[int, int]) -> None:
        chase, painter, item = self._chase, self._chase.stage.painter, self._thing_at(point)
        if painter.layout.mat.collidepoint(point) and (item is None or self._picks):
            self._pressed_at = point
        elif self._deeds.aiming:
            return
        elif item is None:
            self._deeds.close()
            if painter.layout.tray.collidepoint(point) or painter.layout.log.collidepoint(point):
                self._point = point  # a finger has no wheel: the upper half scrolls up, and the lower down
                self._scroll(2 if point[1] < painter.layout.tray.centery else -2)
        elif can_move(chase, item):
            self._was_selected = painter.selected == item and (item.kind != "figure" or self._deeds.is_open)
            if item.kind != "figure" or item.which not in painter.group:
                painter.selected, painter.group = item, frozenset()
            if painter.layout.mat.collidepoint(point):
                self.drag = Drag(chase, item, point)
        elif item.kind == "intent":
            figure_editor.change_intent(chase, item.which)
        elif item.kind == "die":
            die_editor.open_die(chase, item.which)
        elif item.kind == "group":
            painter.toggled ^= {item.which}

    def _right_click(self, point: tuple[int, int]) -> None:
        chase, item = self._chase, self._thing_at(point)
        mat = chase.stage.painter.layout.mat
        if self._deeds.aiming:
            self._deeds.close()
        elif item and can_move(chase, item):
            edit(chase, item)
        elif chase.shows_secrets and chase.board.allows("zone") and mat.collidepoint(point):
            chase.open_editor(route_editor.open_space, chase.stage.painter.place_at(chase.stage.shot, point))

    def _wheel(self, event: pygame.Event) -> None:
        if not self._chase.stage.painter.layout.mat.collidepoint(self._point):
            self._scroll(event.y)
        elif event.x:
            pan(self._chase, event.x)
        elif event.notch:
            zoom(self._chase, event.notch > 0)

    def _scroll(self, up: int) -> None:
        painter = self._chase.stage.painter
        if painter.layout.tray.collidepoint(self._point):
            painter.tray_scroll = max(0, painter.tray_scroll - up)
            self._chase.app.table.scroll_tray(-up)
        elif painter.layout.log.collidepoint(self._point):
            painter.log_scroll = max(0, painter.log_scroll + 2 * up)
