"""The mouse on the editor's mat: a click opens a thing, a drag moves it, and a drag on the ground pans."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import pygame

from chasemat.core.errors import ChaseError
from chasemat.core.scenario import LAST_SPACE, Scenario
from chasemat.mat.palette import INK, PAPER
from chasemat.mat.shapes import pill
from chasemat.play.planning import cast, route
from chasemat.ui.screens.editor import parts
from chasemat.ui.screens.editor.editing import Editing

_THRESHOLD = 8  # pixels at 1080p that a press must travel to be a drag, not a click


class Held(NamedTuple):
    open: Callable[[], object]
    moved: Callable[[int], tuple[Scenario, str]] | None = None  # by so many columns, and where that is


class Pointer:
    def __init__(self, editing: Editing) -> None:
        self._editing = editing
        self._held: Held | None = None
        self._press = self._point = (0, 0)
        self._slide, self._moving = 0, False
        self._dropped: tuple[Scenario, str] | None = None  # what letting go would give

    def handle(self, event: pygame.Event) -> None:
        editing = self._editing
        if event.type == pygame.MOUSEMOTION:
            self._point = event.pos
            if self._held and event.buttons[0]:
                self._drag()
            elif self._held:  # the release went to another window
                self.cancel()
        elif event.type == pygame.MOUSEWHEEL and not self._held and self.on_mat:
            if event.x:
                editing.pan(event.x)
            elif event.notch:
                editing.zoom(event.notch > 0)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in (1, 3) and not self.cancel():
            self._press = self._point = event.pos
            self._slide = editing.stage.shot.camera.slide
            self._held = self._held_at(event.pos) if self.on_mat else None
        elif event.type == pygame.MOUSEBUTTONUP and (held := self._held):
            dropped = self._dropped
            if not self.cancel():
                held.open()
            elif dropped:
                editing.change(dropped[0])

    @property
    def on_mat(self) -> bool:
        return bool(self._editing.stage.painter.layout.mat.collidepoint(self._point))

    def cancel(self) -> bool:
        """Returns whether anything was being dragged."""
        moving = self._moving
        self._held, self._dropped, self._moving = None, None, False
        if moving:
            self._editing.show(self._editing.scenario)
        return moving

    def draw(self, surface: pygame.Surface) -> None:
        if self._dropped:
            px, (x, y) = self._editing.app.px, self._point
            label = pill(self._dropped[1], px(26), INK, PAPER)
            surface.blit(label, label.get_rect(midbottom=(x, y - px(64))).clamp(surface.get_rect()))

    def _drag(self) -> None:
        editing, stage = self._editing, self._editing.stage
        self._moving |= pygame.Vector2(self._point).distance_to(self._press) >= editing.app.px(_THRESHOLD)
        if not (self._moving and self._held):
            return
        columns = round(
            (self._point[0] - self._press[0]) * stage.shot.camera.spaces / stage.painter.layout.mat.w
        )
        if not self._held.moved:
            editing.slide_to(self._slide - columns)
            return
        with suppress(ChaseError):  # it waits at the last place that would do
            scenario, words = self._held.moved(columns)
            if not self._dropped or words != self._dropped[1]:
                editing.show(editing.plan.having(scenario).scenario)
                self._dropped = scenario, words
        editing.app.refresh()

    def _held_at(self, point: tuple[int, int]) -> Held:
        editing, scenario, stage = self._editing, self._editing.scenario, self._editing.stage
        hit = stage.painter.hit_at(point)
        if hit and hit.item.kind == "figure":
            group = cast.group_of(scenario, hit.item.which)
            return Held(partial(editing.edit_figure, group), partial(self._moved_figure, hit.item.which))
        if not editing.on_route:
            return Held(partial(parts.open_land, editing))
        at = stage.painter.place_at(stage.shot, point)

        def along(change: Callable[[int], Scenario], columns: int) -> tuple[Scenario, str]:
            to = min(LAST_SPACE, max(0, at + columns))
            return change(to), self._words(to)

        if obstacle := next((each for each in scenario.obstacles if each.at == at), None):
            moved = partial(
                along, lambda to: route.with_obstacle(scenario, obstacle, obstacle.replace(at=to))
            )
            return Held(partial(parts.open_obstacle, editing, obstacle), moved)
        if (goal := scenario.goal) and goal.at == at:
            moved = partial(along, lambda to: scenario.replace(goal=goal.replace(at=to)))
            return Held(partial(parts.open_goal, editing), moved)
        if (zone := route.zone_at(scenario, at)) and zone.start == at:
            moved = partial(along, lambda to: route.with_zone(scenario, zone, zone.replace(start=to)))
            return Held(partial(parts.open_zone, editing, zone), moved)
        return Held(partial(parts.open_place, editing, at))

    def _moved_figure(self, figure: int, columns: int) -> tuple[Scenario, str]:
        scenario, gap = self._editing.scenario, self._editing.plan.keys.gap
        sheet = scenario.figures[figure]
        if not gap:
            sheet = sheet.replace(at=min(LAST_SPACE, max(0, sheet.at + columns)))
            words = self._words(sheet.at)
        elif sheet.side == gap.side:
            step = gap.steps[min(len(gap.steps) - 1, max(0, gap.steps.index(sheet[gap.key]) - columns))]
            sheet, words = sheet.having(gap.key, step), gap.words(step)
        else:
            return scenario, "Drag the other side to set the gap"
        figures = (*scenario.figures[:figure], sheet, *scenario.figures[figure + 1 :])
        return scenario.replace(figures=figures), words

    def _words(self, at: int) -> str:
        places = self._editing.plan.keys.places
        return "  ·  ".join(dict.fromkeys((places.words(at).capitalize(), places.feet(at))))
