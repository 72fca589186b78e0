"""What the mouse or a finger does on the mat, the tray and the log."""

import pygame

from chasemat.mat.camera import Lens
from chasemat.mat.canvas import Item
from chasemat.ui.chase import die_editor, figure_editor, route_editor
from chasemat.ui.chase.dragging import Drag
from chasemat.ui.chase.live import LiveChase

_ZOOMS: tuple[float, ...] = (14, 18, 22, 27, 32, 42, 52, 72, 102)  # spaces across


def zoom(chase: LiveChase, closer: bool) -> None:
    if not chase.rules.BOARD.has_route:
        return
    spaces, lens = chase.stage.shot.camera.spaces, chase.stage.painter.lens
    further = [each for each in _ZOOMS if each > spaces] or [spaces]
    nearer = [each for each in _ZOOMS if each < spaces] or [spaces]
    chosen = nearer[-1] if closer else further[0]
    chase.set_lens(Lens(chosen, None if lens.slide is None else lens.slide + round((spaces - chosen) / 2)))


def pan(chase: LiveChase, spaces: int) -> None:
    if chase.rules.BOARD.has_route:
        chase.set_lens(chase.stage.painter.lens._replace(slide=chase.stage.shot.camera.slide + spaces))


def can_move(chase: LiveChase, item: Item) -> bool:
    """The table's view does not know where a ghost really is."""
    if item.kind == "figure":
        figure = chase.state.figures.get(item.which)
        return figure is not None and (chase.secrets or figure.in_view)
    return item.kind == "obstacle" and chase.state.obstacle_at(item.which) is not None


def edit(chase: LiveChase, item: Item) -> None:
    opener = figure_editor.open_figure if item.kind == "figure" else route_editor.open_obstacle
    chase.open_editor(opener, item.which)


class Pointer:
    def __init__(self, chase: LiveChase) -> None:
        self._chase = chase
        self.drag: Drag | None = None
        self._was_selected = False
        self._point = (0, 0)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self._point = event.pos
            if self.drag and event.buttons[0]:
                self.drag.move(event.pos)
            elif self.drag:  # the release went to another window
                self.cancel()
        elif event.type == pygame.MOUSEWHEEL and not self.drag:
            self._wheel(event)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in (
            pygame.BUTTON_LEFT,
            pygame.BUTTON_RIGHT,
        ):
            if not (self.cancel() or self._chase.finish()):
                (self._press if event.button == pygame.BUTTON_LEFT else self._right_click)(event.pos)
        elif (
            event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT and (drag := self.drag)
        ):
            self.cancel()
            if drag.moving:
                drag.drop(event.pos)
            elif drag.item and self._was_selected:
                edit(self._chase, drag.item)

    def cancel(self) -> bool:
        """Returns whether anything was being dragged."""
        drag, self.drag = self.drag, None
        self._chase.stage.painter.lifted = None
        if drag:
            self._chase.app.refresh()
        return bool(drag and drag.moving)

    def _thing_at(self, point: tuple[int, int]) -> Item | None:
        hit = self._chase.stage.painter.hit_at(point)
        return hit.item if hit else None

    def _press(self, point: tuple[int, int]) -> None:
        chase, painter, item = self._chase, self._chase.stage.painter, self._thing_at(point)
        if item is None or can_move(chase, item):
            self._was_selected, painter.selected = painter.selected == item, item
            if painter.layout.mat.collidepoint(point):
                self.drag = Drag(chase, item, point)
            elif painter.layout.tray.collidepoint(point) or painter.layout.log.collidepoint(point):
                self._point = point  # a finger has no wheel: the upper half scrolls up, and the lower down
                self._scroll(2 if point[1] < painter.layout.tray.centery else -2)
        elif item.kind == "intent":
            figure_editor.change_intent(chase, item.which)
        elif item.kind == "die":
            die_editor.open_die(chase, item.which)
        elif item.kind == "group":
            painter.toggled ^= {item.which}

    def _right_click(self, point: tuple[int, int]) -> None:
        chase, item = self._chase, self._thing_at(point)
        mat = chase.stage.painter.layout.mat
        if item and can_move(chase, item):
            edit(chase, item)
        elif chase.secrets and chase.rules.BOARD.has_route and mat.collidepoint(point):
            chase.open_editor(
                route_editor.open_space, max(0, chase.stage.shot.camera.place(point[0], mat.width))
            )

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
