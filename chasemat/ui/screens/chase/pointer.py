"""What the mouse or a finger does on the mat, the tray and the log."""

import pygame

from chasemat.core.scenario import Obstacle, Place
from chasemat.mat.canvas import Item
from chasemat.play import edits
from chasemat.play.commands import Edit
from chasemat.ui.screens import edit_forms
from chasemat.ui.screens.chase import die_editor, figure_editor
from chasemat.ui.screens.chase.deeds import Deeds
from chasemat.ui.screens.chase.live import LiveChase
from chasemat.ui.screens.chase.selection import Sweep, selected
from chasemat.ui.screens.pointer import Drag, Point, Pointer, moved, place_of

_TELLING = 24  # pixels at 1080p, after which a drag on the ground is a pan or a sweep


def move_to(chase: LiveChase, item: Item, at: Place) -> None:
    """The item stays selected. Any figures that are selected with it go as far as it does."""
    state, painter = chase.state, chase.stage.painter
    if item.kind == "figure" and item.which in painter.group:
        was, figures = place_of(state, item), [figure.id for figure in selected(chase)]
        if was.way == at.way:
            edit = edits.shift(state, figures, at.at - was.at)
        else:  # they all cross to the other road, and keep their distances
            edit = Edit(())
            for figure in {state.team(each)[0] for each in figures}:
                steps = round(state.figures[figure].level - state.level_of(*was))
                edit = edits.together(edit, edits.place(state, figure, at.at + steps, at.way))
    else:
        edit = moved(state, item, at)
    if edit.events:
        chase.send(edit)
        if item.kind == "obstacle":
            painter.selected = Item("obstacle", max(0, at.at), at.way)


def can_move(chase: LiveChase, item: Item) -> bool:
    """An unseen figure cannot be moved from the table's view, which does not know where it is."""
    if item.kind == "figure":
        figure = chase.state.figures.get(item.which)
        return figure is not None and (chase.shows_secrets or figure.in_view)
    return item.kind == "obstacle" and chase.state.obstacle_at(item.which, item.way) is not None


def edit(chase: LiveChase, item: Item) -> None:
    if item.kind == "figure":
        chase.open_editor(figure_editor.open_figure, item.which)
    else:
        chase.open_editor(edit_forms.open_obstacle, item.which, item.way)


def _shift_is_held() -> bool:
    return bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)


class ChasePointer(Pointer):
    def __init__(self, chase: LiveChase, deeds: Deeds) -> None:
        super().__init__(chase)
        self._chase, self._deeds = chase, deeds
        self._sweep: Sweep | None = None
        self._pressed_at: Point | None = None  # while it may yet be a click, a pan or a sweep
        self._was_selected = False

    @property
    def busy(self) -> bool:
        return bool(self.drag or self._sweep or self._pressed_at)

    def draw(self, surface: pygame.Surface) -> None:
        if shown := self.drag or self._sweep:
            shown.draw(surface)

    def cancel(self) -> bool:
        dragged = super().cancel() or self._sweep is not None
        self._sweep = self._pressed_at = None
        return dragged

    def _move(self) -> None:
        """A drag along the road pans, and one across it selects. On a map it takes Shift to select."""
        chase, press = self._chase, self._pressed_at
        if press and (way := pygame.Vector2(self.point) - press).length() >= chase.app.px(_TELLING):
            self._pressed_at = None
            across = 3 * abs(way.y) > abs(way.x) and not chase.stage.shot.camera.view
            if self._picks or not chase.stage.shot.picture.pans or across:
                self._sweep = Sweep(chase, press)
            else:
                self.drag = Drag(chase, None, press)
        if self._sweep:
            self._sweep.point = self.point
            chase.app.refresh()
        super()._move()

    def _release(self) -> None:
        if self.drag:
            super()._release()
            return
        deeds, sweep, press = self._deeds, self._sweep, self._pressed_at
        self.cancel()
        if sweep:
            sweep.point = self.point
            deeds.gather(sweep.tokens(), _shift_is_held())
        elif press:
            hits = (hit for hit in reversed(self._chase.stage.painter.hits) if hit.item.kind == "figure")
            if pile := [hit.item.which for hit in hits if hit.rect.collidepoint(press)]:
                deeds.click(pile, _shift_is_held())
            elif not self._picks:
                deeds.close()

    def _drop(self, item: Item, at: Place) -> None:
        move_to(self._chase, item, at)

    def _click(self, item: Item | None) -> None:
        if item and self._was_selected:
            edit(self._chase, item)
        elif item and item.kind == "figure":
            self._deeds.open([item.which])

    @property
    def _picks(self) -> bool:
        """Whether a press on a figure picks it among others, and does not lift it."""
        return bool(self._deeds.aiming) or _shift_is_held()

    def _press(self, right: bool) -> None:
        """During an animation a press skips it, and opens the menu of any figure that rests there."""
        chase = self._chase
        if skipped := chase.finish():
            chase.stage.paint(pygame.Surface(chase.app.size))  # a moving picture keeps no places to point at
        hit = chase.stage.painter.hit_at(self.point)
        item = hit.item if hit else None
        if not skipped:
            (self._right_click if right else self._left_press)(item)
        elif item and item.kind == "figure" and not (right or self._picks) and can_move(chase, item):
            self._deeds.open([item.which])

    def _left_press(self, item: Item | None) -> None:
        chase, painter, point = self._chase, self._chase.stage.painter, self.point
        if self.on_mat and (item is None or self._picks):
            self._pressed_at = point
        elif self._deeds.aiming:
            return
        elif item is None:
            self._deeds.close()
            # A finger has no wheel, so the upper half of the tray or log scrolls up, and the lower half down.
            self._scroll(2 if point[1] < painter.layout.tray.centery else -2)
        elif can_move(chase, item):
            self._was_selected = painter.selected == item and (item.kind != "figure" or self._deeds.is_open)
            if item.kind != "figure" or item.which not in painter.group:
                painter.selected, painter.group = item, frozenset()
            if self.on_mat:
                self.drag = Drag(chase, item, point)
        elif item.kind == "way" and chase.shows_secrets:
            chase.open_editor(edit_forms.open_way, chase.state.way(item.which))
        elif item.kind == "intent":
            figure_editor.change_intent(chase, item.which)
        elif item.kind == "die":
            die_editor.open_die(chase, item.which)
        elif item.kind == "group":
            painter.toggled ^= {item.which}

    def _right_click(self, item: Item | None) -> None:
        chase = self._chase
        if self._deeds.aiming:
            self._deeds.close()
        elif item and can_move(chase, item):
            edit(chase, item)
        elif chase.shows_secrets and chase.board.allows("obstacle") and self.on_mat:
            at, way = chase.stage.painter.pointed_at(chase.stage.shot, self.point)

            def add() -> None:
                chase.send(edits.place_obstacle(chase.state, Obstacle(at, way=way)))

            chase.open_editor(edit_forms.open_place, at, add, way)

    def _wheel_off_mat(self, event: pygame.Event) -> None:
        self._scroll(event.y)

    def _scroll(self, up: int) -> None:
        painter = self._chase.stage.painter
        if painter.layout.tray.collidepoint(self.point):
            painter.tray_scroll = max(0, painter.tray_scroll - up)
            self._chase.app.table.scroll_tray(-up)
        elif painter.layout.log.collidepoint(self.point):
            painter.log_scroll = max(0, painter.log_scroll + 2 * up)
