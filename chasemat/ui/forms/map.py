"""Laying a map under the route: loading it, dragging it to choose the band, turning and sizing it."""

from collections.abc import Callable
from functools import partial
from math import ceil, floor
from pathlib import Path

import pygame

from chasemat.core.errors import ChaseError
from chasemat.core.scenario import LEAST_ACROSS, MOST_ACROSS, Map, Sheet
from chasemat.files.pictures.maps import feet_typed, read_map
from chasemat.files.pictures.opening import MAPS
from chasemat.mat.layout import grid
from chasemat.mat.maps import MapPlace, feet_across, map_place, paint_map
from chasemat.mat.palette import BAD, INK, MUTED, NIGHT, PAPER, QUARRY
from chasemat.mat.scenery import ROAD_BOTTOM, ROAD_TOP
from chasemat.mat.shapes import box, pill
from chasemat.mat.text import lettering
from chasemat.mat.tokens.token import token
from chasemat.rules import board_of
from chasemat.ui.dialogs.dialog import Dialog
from chasemat.ui.dialogs.files import choose_file
from chasemat.ui.dialogs.working import behind_bar
from chasemat.ui.forms.path import PathDialog, Site
from chasemat.ui.screen import Host
from chasemat.ui.widgets.kinds import Button, Field, Widget, lit

Done = Callable[[Map | None], object]  # None: the GM took the map away

USUAL_FEET = 320  # across the whole mat
_STEP = 1.25  # of the size, for a click on plus or minus
_NUDGES = {pygame.K_UP: -2, pygame.K_DOWN: 2}
_SHADE = (120, 124, 140)


def open_map(
    app: Host, map: Map | None, done: Done, feet: float = USUAL_FEET, site: Site | None = None
) -> None:
    """Change this map, or choose a file if there is none. The mat is `feet` across.

    A route can be drawn on it only if it has a `site`.
    """

    def lay_plain(map: Map) -> None:
        app.open_dialog(MapDialog(app, map, done, feet, site, removable=True))

    if map and map.path and site and board_of(site.state.scenario).allows("way"):
        app.open_dialog(PathDialog(app, map, site, done, lay_plain))
    elif map:
        lay_plain(map)
    else:
        choose_file(app, "Choose a map", MAPS, lambda path: open_map_file(app, path, done, feet, site))


def open_map_file(
    app: Host, path: Path, done: Done, feet: float = USUAL_FEET, site: Site | None = None
) -> None:
    _load(app, path, lambda map: app.open_dialog(MapDialog(app, map, done, feet, site)))


def _load(app: Host, path: Path, loaded: Callable[[Map], object]) -> None:
    behind_bar(app, f"Opening {path.name}", partial(read_map, path), loaded)


class MapDialog(Dialog):
    """The mat as it will look, beside the whole map. Nothing changes until Done."""

    def __init__(
        self, app: Host, map: Map, done: Done, feet: float, site: Site | None, removable: bool = False
    ) -> None:
        super().__init__(app, "The map", (1720, 660))
        self._done, self._feet, self._removable = done, feet, removable
        self._site = site if site and board_of(site.state.scenario).allows("way") else None
        self._grip: tuple[int, int, float] | None = None  # the pointer's y, the band, and per cent to a pixel
        self._painted: tuple[object, list[pygame.Surface]] = (None, [])
        self._as_opened = map
        self._take(map)

    def changed(self) -> list[str]:
        return ["the map"] if self.map != self._as_opened else []

    def contents(self) -> list[Widget]:
        px, map = self.app.px, self.map
        tools, foot = (grid(row, 7, 1, px(10)) for row in self._rows())
        less = tools[1].move_to(width=px(60))
        field = tools[1].move_to(left=less.left + px(66), width=tools[1].width - px(66))
        more = less.move_to(left=field.right + px(6))
        choose = partial(choose_file, self.app, "Choose a map", MAPS, self.dropped)
        buttons = [
            Button(less, "", partial(self._grow, 1 / _STEP), glyph="minus", tip="Smaller"),
            Button(more, "", partial(self._grow, _STEP), glyph="plus", tip="Larger"),
            Button(tools[3], "Fill the mat", partial(self._resize, None), lit(not map.across)),
            Button(tools[4], "Turn left", partial(self._turn, -90), glyph="undo"),
            Button(tools[5], "Turn right", partial(self._turn, 90), glyph="redo"),
            Button(
                tools[6],
                "Fog is on" if map.fog else "Fog is off",
                partial(self._change, fog=not map.fog),
                lit(map.fog),
                "eye-shut" if map.fog else "eye",
                tip="With fog, the table is shown only as much of the map as somebody has seen",
            ),
            Button(foot[0], "Another map…", choose, glyph="folder"),
        ]
        if self._removable:
            buttons.append(Button(foot[1], "No map", partial(self._finish, None), glyph="bin"))
        if self._site:
            tip = "The figures then keep to its streets, and it is shown as it is"
            wide = foot[-3].union(foot[-2])
            buttons.append(
                Button(wide, "Draw the route along its streets…", self._draw_route, "primary", "run", tip=tip)
            )
        return [
            Field(field, "Feet across", self._typed, self._type, self.enter),
            *buttons,
            Button(foot[-1], "Done", self.enter, "plain" if self._site else "primary", "tick"),
        ]

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, (mat, whole), (tools, foot) = self.app.px, self._areas(), self._rows()
        if self._painted[0] != (shows := (self.map, mat.size)):
            self._painted = shows, [self._mat_picture(mat.size), self._whole_picture(whole.size)]
        box(surface, whole, NIGHT, px(8))
        for picture, area in zip(self._painted[1], (mat, whole), strict=True):
            surface.blit(picture, picture.get_rect(center=area.center))
        words = "Drag the map up or down to choose where the route runs. It repeats, mirrored at each edge."
        lettering.write(
            surface, words, px(22), MUTED, room=mat.width, topleft=(mat.left, mat.bottom + px(10))
        )
        label = grid(tools, 7, 1, px(10))[0]
        lettering.write(surface, "Feet across", px(22), MUTED, midright=label.move(-px(6), 0).midright)
        if self.problem:
            place = foot.left, (tools.bottom + foot.top) // 2
            lettering.write(surface, self.problem, px(22), BAD, room=mat.width, midleft=place)

    def handle(self, event: pygame.Event) -> None:
        mat, whole = self._areas()
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == 1 and mat.collidepoint(event.pos):
            self._grip = event.pos[1], self.map.band, -100 / self._place(mat.size).height
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1 and whole.collidepoint(event.pos):
            height = self._shrunk(whole.size).height
            self._grip = whole.centery, 50, 100 / height
            self._drag(event.pos[1])
        elif event.type == pygame.MOUSEMOTION and event.buttons[0]:
            self._drag(event.pos[1])
        elif event.type == pygame.MOUSEBUTTONUP:
            self._grip = None
        elif event.type == pygame.KEYDOWN and event.key in _NUDGES:
            self._move_band(self.map.band + _NUDGES[event.key])
        elif event.type != pygame.MOUSEBUTTONDOWN:  # a click beside it must not throw the work away
            super().handle(event)

    def _areas(self) -> tuple[pygame.Rect, pygame.Rect]:
        px, body = self.app.px, self.body
        whole = pygame.Rect(body.right - px(400), body.top, px(400), px(440))
        return whole.move_to(left=body.left, width=body.width - px(420)), whole

    def _rows(self) -> list[pygame.Rect]:
        px, body = self.app.px, self.body
        return grid(body.move_to(top=body.bottom - px(150), height=px(150)), 1, 2, px(30))

    def _take(self, map: Map) -> None:
        self.map = map
        self._resize(map.across)

    def dropped(self, path: Path) -> None:
        _load(self.app, path, self._take)

    def _change(self, **changes: object) -> None:
        self.map = self.map.replace(**changes)
        self.app.refresh()

    def _resize(self, across: float | None) -> None:
        self._typed, self.problem = f"{across:g}" if across else "", ""
        self._change(across=across)

    def _grow(self, factor: float) -> None:
        width, height = self._areas()[0].size
        feet = feet_across(self.map, width / self._feet, height) * factor
        self._resize(min(MOST_ACROSS, max(LEAST_ACROSS, 5 * (ceil if factor > 1 else floor)(feet / 5))))

    def _type(self, text: str) -> None:
        self._typed, self.problem = text, ""
        try:
            self._change(across=feet_typed(text))
        except ChaseError:  # it may be only half typed
            return

    def _turn(self, degrees: int) -> None:
        self._change(turn=(self.map.turn + degrees) % 360, band=Map.by_default().band)

    def _drag(self, y: int) -> None:
        if self._grip:
            start, band, rate = self._grip
            self._move_band(band + (y - start) * rate)

    def _move_band(self, band: float) -> None:
        self._change(band=min(100, max(0, round(band))))

    def enter(self) -> None:
        try:
            across = feet_typed(self._typed)
        except ChaseError as problem:
            self.problem = str(problem)
        else:
            self._finish(self.map.replace(across=across))

    def _draw_route(self) -> None:
        assert self._site
        self.dismiss()
        self.app.open_dialog(PathDialog(self.app, self.map, self._site, self._done, self._come_back))

    def _come_back(self, map: Map) -> None:
        self._take(map)
        self.app.open_dialog(self)

    def _finish(self, map: Map | None) -> None:
        self._done(map)
        self.dismiss()

    def _place(self, size: tuple[int, int]) -> MapPlace:
        return map_place(self.map, 0, size[1] * (ROAD_TOP + ROAD_BOTTOM) / 2, size[0] / self._feet, size[1])

    def _shrunk(self, size: tuple[int, int]) -> MapPlace:
        """The whole map, as large as fits."""
        place = self._place(self._areas()[0].size)
        share = min(size[0] / place.width, size[1] / place.height)
        return MapPlace(0, 0, max(1, round(place.width * share)), max(1, round(place.height * share)))

    def _mat_picture(self, size: tuple[int, int]) -> pygame.Surface:
        """The mat has two figures 60 feet apart, by which to judge the map's size."""
        px, picture = self.app.px, pygame.Surface(size, 0, 32)
        paint_map(picture, self.map, self._place(size))
        self._mark_route(picture, size[1] * ROAD_TOP, size[1] * ROAD_BOTTOM)
        middle, left, right = size[1] // 2, size[0] * 0.1, size[0] * (0.1 + 60 / self._feet)
        for color, weight in (INK, px(7)), (PAPER, px(3)):
            pygame.draw.line(picture, color, (left, middle), (right, middle), weight)
        for part, x in (
            (token(Sheet("", "pursuing"), px(52)), left),
            (token(Sheet("", "fleeing"), px(52)), right),
            (pill("60 ft", px(22), INK, PAPER), (left + right) / 2),
        ):
            picture.blit(part, part.get_rect(center=(x, middle)))
        return picture

    def _whole_picture(self, size: tuple[int, int]) -> pygame.Surface:
        shrunk, mat = self._shrunk(size), self._areas()[0]
        picture = pygame.Surface((shrunk.width, shrunk.height), 0, 32)
        paint_map(picture, self.map, shrunk)
        place = self._place(mat.size)
        self._mark_route(
            picture,
            *(
                (mat.height * edge - place.top) / place.height * shrunk.height
                for edge in (ROAD_TOP, ROAD_BOTTOM)
            ),
        )
        return picture

    def _mark_route(self, picture: pygame.Surface, top: float, bottom: float) -> None:
        whole = picture.get_rect()
        for verge in whole.move_to(bottom=top), whole.move_to(top=bottom):
            picture.fill(_SHADE, verge.clip(whole), pygame.BLEND_RGB_MULT)
        for y in top, bottom:
            pygame.draw.line(picture, QUARRY, (0, y), (whole.right, y), self.app.px(3))
