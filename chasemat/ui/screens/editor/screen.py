"""The editor's screen: the mat as the chase will begin, over what the scenario holds and its odds."""

from collections.abc import Callable
from functools import partial
from math import dist
from pathlib import Path

import pygame

from chasemat.core.errors import ChaseError
from chasemat.core.scenario import Place
from chasemat.files.pictures.opening import is_picture
from chasemat.mat.animation.camera import ZOOMS
from chasemat.mat.canvas import Item
from chasemat.mat.layout import grid
from chasemat.mat.palette import NIGHT
from chasemat.mat.panels.tips import tip
from chasemat.play import edits
from chasemat.play.planning import cast, changes
from chasemat.play.planning.gap import has_gap
from chasemat.play.planning.plan import Plan
from chasemat.rules import board_of
from chasemat.ui.dialogs.help import open_help
from chasemat.ui.dialogs.settings import tv_switch
from chasemat.ui.forms.dropped_block import add_from_file
from chasemat.ui.forms.sheet_fields import is_block
from chasemat.ui.opening import edit_file
from chasemat.ui.screen import Host, Screen
from chasemat.ui.screens import edit_forms
from chasemat.ui.screens.editor import parts
from chasemat.ui.screens.editor.contents import Contents
from chasemat.ui.screens.editor.editing import Editing
from chasemat.ui.screens.editor.sketch import Sketch, starts_a_way
from chasemat.ui.screens.pointer import Drag, Pointer, moved, pan, zoom
from chasemat.ui.widgets.kinds import Button, Widget
from chasemat.ui.widgets.odds_chart import chart_tip, paint_chart
from chasemat.ui.widgets.pager import Pager
from chasemat.ui.widgets.toolbar import Action, press, toolbar

_ZOOMS = (*ZOOMS, 152)


class EditorScreen(Screen):
    def __init__(self, app: Host, plan: Plan, path: Path | None) -> None:
        super().__init__(app)
        self.editing = Editing(app, plan, path)
        self._contents = Contents(self.editing)
        self._pointer = _EditorPointer(self.editing, self._contents.pager)

    def widgets(self) -> list[Widget]:
        editing, app, px = self.editing, self.app, self.app.px
        layout = editing.stage.painter.layout
        listed, _, under_chart = self._areas()
        distance, even = grid(under_chart, 2, 1, px(6))
        lower = layout.side.move_to(top=layout.side.bottom - px(124), height=px(124))
        upper, tv = grid(lower, 1, 2, px(8))
        save, save_as = grid(upper, 2, 1, px(8))
        unsaved = editing.changed or not editing.path
        return [
            Button(layout.side.move_to(height=px(130)), "Play", editing.play, "primary", "play", size=44),
            Button(save, "Save" if unsaved else "Saved", editing.save, glyph="save", enabled=unsaved),
            Button(save_as, "Save as…", editing.save_as, tip="In a folder of your choice"),
            tv_switch(app, tv, "The players see nothing until the chase begins"),
            *self._contents.buttons(listed),
            *([editing.gap_button(distance)] if has_gap(editing.scenario) else []),
            editing.even_button(even),
            *toolbar(layout, self._actions()),
        ]

    def draw(self, surface: pygame.Surface) -> None:
        layout = self.editing.stage.painter.layout
        self.editing.stage.paint(surface)
        surface.fill(NIGHT, layout.tray.union(layout.log))
        paint_chart(surface, self._areas()[1], self.editing.odds, self.app.px)
        self._pointer.draw(surface)

    def tick(self, now: float) -> bool:
        self.editing.follow_typing(now)
        if self.app.frames:
            self.editing.follow_odds()
        return False

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            if not self._pointer.cancel():
                press(self._actions(), event)
        elif event.type == pygame.DROPFILE:
            self._take_file(Path(event.file))
        else:
            self._pointer.handle(event)

    def tip(self, point: tuple[int, int]) -> str:
        editing, painter = self.editing, self.editing.stage.painter
        if editing.odds and self._areas()[1].collidepoint(point):
            return chart_tip(editing.odds)
        if not painter.layout.mat.collidepoint(point):
            return ""
        if (hit := painter.hit_at(point)) and hit.item.kind == "way":
            return "Click to edit this way."
        if hit:
            return f"{tip(hit.item, editing.stage.page.state, True)}\nClick to edit it, or drag it."
        if starts_a_way(editing, point):
            return "Drag from here to draw a way, or click to put something here."
        words = "Click to put something here. Drag to pan, and use the wheel to zoom."
        return words if board_of(editing.scenario).allows("obstacle") else ""

    def restyle(self) -> None:
        self.interrupt()
        self.editing.restyle()

    @property
    def shows_secrets(self) -> bool:
        return True

    def interrupt(self) -> None:
        self._pointer.cancel()

    def leave(self, then: Callable[[], object]) -> None:
        self.editing.leave(then)

    def close(self) -> None:
        self.editing.close()

    def _areas(self) -> tuple[pygame.Rect, pygame.Rect, pygame.Rect]:
        """The areas of the list, the chart, and the buttons under the chart."""
        px, layout = self.app.px, self.editing.stage.painter.layout
        whole = layout.tray.union(layout.log)
        odds = whole.move_to(width=px(440), right=whole.right)
        listed = whole.move_to(width=whole.width - px(454))
        return (
            listed,
            odds.move_to(height=odds.height - px(66)),
            odds.move_to(height=px(58), bottom=odds.bottom),
        )

    def _take_file(self, path: Path) -> None:
        editing = self.editing
        if is_picture(path):
            editing.take_picture(
                path, partial(edit_forms.change_map, editing, edit_forms.middle_of(editing), path)
            )
        elif is_block(path):
            add_from_file(self.app, path, editing.plan.options, editing.add)
        else:
            editing.leave(partial(edit_file, self.app, path))

    def _actions(self) -> list[Action]:
        """In the order of the toolbar and of the help."""
        editing, keys = self.editing, self.editing.plan.keys

        def tool(
            key: str, meaning: str, do: Callable[..., object], glyph: str, label: str, needs: str = ""
        ) -> Action:
            usable = not needs or keys.uses(needs)
            meaning = meaning if usable else f"Not under {keys.called}"
            return Action((key,), meaning, partial(do, editing), glyph, label, usable)

        pursuer = partial(editing.choose_figure, "pursuing", "Add a pursuer")
        quarry = partial(editing.choose_figure, "fleeing", "Add a quarry")
        own_map = partial(edit_forms.change_map, editing, edit_forms.middle_of(editing))
        return [
            Action(
                ("Ctrl+N",), "Back to the start screen", partial(editing.leave, self.app.show_start), "home"
            ),
            Action(("Ctrl+Z",), "Undo", editing.undo, "undo", enabled=bool(editing.earlier)),
            Action(("Ctrl+Y", "Ctrl+Shift+Z"), "Redo", editing.redo, "redo", enabled=bool(editing.undone)),
            tool("N", "The title, the summary and your notes", parts.open_story, "note", "Title"),
            Action(("P",), "Add a pursuer", pursuer, "plus", "Pursuer"),
            Action(("Q",), "Add a quarry", quarry, "plus", "Quarry"),
            tool("Y", "Play it with my party", parts.with_my_party, "run", "My party"),
            tool("T", "Terrain and weather", partial(edit_forms.open_land, at=0), "eye", "Land"),
            Action(("M",), "A map of your own", own_map, "map", "Map"),
            tool("Z", "Add a zone of other land", parts.open_zone, "pencil", "Zone", "zones"),
            tool("W", "Add a way that parts from the route", edit_forms.open_way, "fork", "Way", "ways"),
            tool("O", "Add an obstacle", parts.add_obstacle, "obstacle", "Obstacle", "obstacles"),
            tool("A", "Deal new obstacles", Editing.make_one, "star", "Make one")
            if board_of(editing.scenario).allows("deal")
            else tool("G", "Set the goal", edit_forms.open_goal, "flag", "Goal", "goal"),
            Action(("K",), "End it after so many rounds", editing.choose_clock, "clock", "Clock"),
            tool("C", "The deck, and cards of your own", parts.open_deck, "card", "Cards", "deck"),
            tool("R", "Change the rules", parts.open_rules, "die", keys.title),
            tool("S", "The options of these rules", parts.open_options, "gear", "Options"),
            Action(("?", "F1"), "The keys, and the rules in brief", self._help, "lost"),
            Action(("Ctrl+S",), "Save", editing.save),
            Action(("Ctrl+Enter",), "Play", editing.play),
            Action(("Right",), "Pan ahead", partial(pan, editing, 6)),
            Action(("Left",), "Pan back", partial(pan, editing, -6)),
            Action(("+", "="), "Zoom in (or use the wheel)", partial(zoom, editing, True, _ZOOMS)),
            Action(("-",), "Zoom out", partial(zoom, editing, False, _ZOOMS)),
        ]

    def _help(self) -> None:
        keys = [(action.key_names, action.meaning) for action in self._actions()]
        open_help(self.app, self.editing.scenario, keys)


class _EditorPointer(Pointer):
    """A click opens a thing's form, and a drag moves it. A drag on the ground pans, or draws a way."""

    zooms = _ZOOMS

    def __init__(self, editing: Editing, pager: Pager) -> None:
        super().__init__(editing)
        self._editing, self._pager = editing, pager
        self._sketch: Sketch | None = None

    @property
    def busy(self) -> bool:
        return bool(self.drag or self._sketch)

    def draw(self, surface: pygame.Surface) -> None:
        if shown := self.drag or self._sketch:
            shown.draw(surface)

    def cancel(self) -> bool:
        dragged = super().cancel() or bool(self._sketch and self._sketch.moving)
        self._sketch = None
        return dragged

    def _move(self) -> None:
        if self._sketch:
            self._sketch.move(self.point)
        super()._move()

    def _release(self) -> None:
        if not (sketch := self._sketch):
            super()._release()
        elif not self.cancel():
            self._click(None)
        elif way := sketch.way():
            self._editing.send(edits.set_way(self._editing.state, way))
            self._editing.app.say(f"Click {way.name} in the list below to change its name, land or length.")

    def _press(self, right: bool) -> None:
        if self.on_mat and right:
            self._click(self._item())
        elif self.on_mat and not self._item() and starts_a_way(self._editing, self.point):
            self._sketch = Sketch(self._editing, self.point)
        elif self.on_mat and (item := self._item()) and item.kind == "way":
            self._click(item)
        elif self.on_mat:
            self.drag = Drag(self._editing, self._item(), self.point, self._allows)

    def _click(self, item: Item | None) -> None:
        editing, (at, way) = self._editing, self._place()
        match item:
            case Item("figure", figure):
                editing.edit_figure(cast.group_of(editing.scenario, figure))
            case Item("obstacle", place, on):
                edit_forms.open_obstacle(editing, place, on)
            case Item("way", name):
                edit_forms.open_way(editing, editing.state.way(name))
            case Item("goal"):
                edit_forms.open_goal(editing)
            case Item("zone", start):
                parts.open_zone(editing, editing.state.zone_at(start))
            case _ if board_of(editing.scenario).allows("obstacle"):
                edit_forms.open_place(editing, at, partial(edit_forms.open_obstacle, editing, at, way), way)
            case _:
                edit_forms.open_land(editing)

    def _wheel_off_mat(self, event: pygame.Event) -> None:
        self._pager.turn(-event.notch)

    def _place(self) -> Place:
        stage = self._editing.stage
        return stage.painter.pointed_at(stage.shot, self.point)

    def _item(self) -> Item | None:
        """The figure under the pointer, or else whatever lies across the route there."""
        state, (at, way), stage = self._editing.state, self._place(), self._editing.stage
        if (hit := stage.painter.hit_at(self.point)) and hit.item.kind in ("figure", "way"):
            return hit.item
        if stage.shot.camera.view:  # most of a map is nowhere near the path
            x, y, _ = stage.shot.picture.point(
                stage.shot.camera, stage.painter.layout, state.level_of(at, way), 0.5, way
            )
            if dist(self.point, (x, y)) > stage.shot.fit.token:
                return None
        if state.obstacle_at(at, way):
            return Item("obstacle", at, way)
        if way:
            return None
        if state.goal and state.goal.at == at:
            return Item("goal", at)
        zone = state.zone_at(at)
        return Item("zone", at) if zone.start == at and zone in state.scenario.zones else None

    def _allows(self, item: Item, at: Place) -> bool:
        editing = self._editing
        try:
            editing.plan.having(changes.edited(editing.scenario, moved(editing.state, item, at).events))
        except ChaseError:
            return False
        return True
