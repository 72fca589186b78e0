"""Drawing the route on a map, and ways beside it, by clicking along the streets."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from math import dist

import pygame

from chasemat.core.errors import ChaseError
from chasemat.core.frozen import Frozen
from chasemat.core.maps import MOST_POINTS, Dot
from chasemat.core.phrases import counted
from chasemat.core.reading import values
from chasemat.core.scenario import MOST_WAYS, Map, Way
from chasemat.core.state import State
from chasemat.files.scenario.map_key import feet_long
from chasemat.mat.boards.map_ground import paint_course
from chasemat.mat.branches import Branch
from chasemat.mat.course import Course
from chasemat.mat.drawn_ways import in_per_cent, measured
from chasemat.mat.layout import grid
from chasemat.mat.maps import MapPlace, aspect_of, paint_map
from chasemat.mat.palette import BAD, GOOD, INK, MUTED, NIGHT, PAPER, SIGHT
from chasemat.mat.shapes import box, disc, pill
from chasemat.mat.text import lettering
from chasemat.play.edits import new_way
from chasemat.rules import rules_of
from chasemat.ui.dialogs.dialog import Dialog
from chasemat.ui.screen import Host
from chasemat.ui.widgets.kinds import Button, Field, Widget, lit

_ROUNDS = 5  # that a path lasts at first, on a map with no scale
_GRIP = 14  # pixels at 1080p, within which a press takes hold of a point
_SIDE = 470  # pixels at 1080p, for the buttons


class Site(Frozen):
    """Where a map is to lie. With `lay`, ways can be drawn on it too: it takes the map and all the ways."""

    state: State
    start: int
    lay: Callable[[Map, tuple[Way, ...]], object] | None = None


class _Road(Frozen):
    """The route, which has no way, or one of its ways."""

    way: Way | None
    path: tuple[Dot, ...] = ()


class PathDialog(Dialog):
    """Nothing changes until Done. `back` is given the map with no path, to lay it as plain ground instead."""

    def __init__(
        self, app: Host, map: Map, site: Site, done: Callable[[Map], object], back: Callable[[Map], object]
    ) -> None:
        super().__init__(app, "The route on the map", (1720, 920))
        self._map, self._site, self._done, self._back = map.replace(turn=0, band=50), site, done, back
        self._places = rules_of(site.state.scenario).KEYS.places
        if not (map.across or map.length):
            self._map = self._map.replace(length=_ROUNDS * self._pace() * self._places.true_feet)
        self._roads = [_Road(None, map.path)]
        if site.lay and (course := self._course()):
            self._roads += [_Road(w, w.path) for w in site.state.ways if w.path and course.holds(w.start)]
        self._as_opened = self._map, list(self._roads)
        self._drawing = 0  # the road that a click adds to
        self._held: tuple[int, int] | None = None  # the road and the point that are being dragged
        self._typed, self._name = (
            self._places.feet(length // self._places.true_feet) if (length := self._map.length) else "",
            "",
        )
        self.problem = ""
        self._painted: tuple[object, pygame.Surface | None] = (None, None)

    def changed(self) -> list[str]:
        return ["the route"] if (self._map, self._roads) != self._as_opened else []

    # What has been drawn

    def _drawn_map(self) -> Map:
        path = self._roads[0].path
        return self._map.replace(path=path if len(set(path)) > 1 else ())

    def _course(self, ways: tuple[Way, ...] = ()) -> Course | None:
        map, feet = self._drawn_map(), self._places.true_feet
        return Course(map, self._site.start, feet, [Branch.of(way) for way in ways]) if map.path else None

    def _measured(self, road: _Road) -> Way | None:
        """A way keeps the numbers that it came with, until it or the route is changed."""
        course, (map, roads) = self._course(), self._as_opened
        if not (road.way and course and len(set(road.path)) > 1):
            return None
        same = (map.length, roads[0]) == (self._map.length, self._roads[0]) and road.way.path == road.path
        way = road.way if same else measured(road.way, road.path, course)
        if way and not road.way.path:  # a new one has the land that it parts from
            return way.replace(land=new_way(self._site.state, way.start).land)
        return way

    def _ways(self) -> tuple[Way, ...]:
        """All that the chase will have, in their old order."""
        drawn = [way for road in self._roads if (way := self._measured(road))]
        opened = {road.way.name for road in self._as_opened[1] if road.way}
        by_name = {way.name: way for way in drawn}
        old = [by_name.pop(w.name, None) if w.name in opened else w for w in self._site.state.ways]
        course = self._course()
        # A path that was drawn on another map would run through this one's walls.
        kept = (
            way.replace(path=()) if way.name not in opened and course and course.holds(way.start) else way
            for way in filter(None, old)
        )
        return (*kept, *by_name.values())

    def _pace(self) -> int:
        """About how many spaces the fastest quarry runs in a round."""
        quarry = self._site.state.in_chase("fleeing")
        return max(1, round(max((figure.base_movement for figure in quarry), default=12)))

    def summary(self) -> Iterator[str]:
        if not (course := self._course()):
            return
        quarry = min((figure.level for figure in self._site.state.in_chase("fleeing")), default=0)
        rounds = max(1, round((course.end - max(course.start, quarry)) / self._pace()))
        feet = self._places.feet(course.steps)
        yield f"The route is {feet} long, and lasts about {counted(rounds, 'round')}."
        for road in self._roads[1:]:
            if way := self._measured(road):
                saved = way.steps_saved
                words = f"{self._places.feet(abs(saved))} {'shorter' if saved > 0 else 'longer'}"
                yield f"{way.name} is {words if saved else 'as long as the route'}."

    # The controls

    def contents(self) -> list[Widget]:
        px, rows, road, fog = self.app.px, self._rows(), self._roads[self._drawing], self._map.fog
        route, another = grid(rows[0], 2, 1, px(10))
        undo, clear = grid(rows[1], 2, 1, px(10))
        less, more = rows[3].move_to(width=px(60)), rows[3].move_to(width=px(60), right=rows[3].right)
        fogged, plain = grid(rows[4], 2, 1, px(10))
        drawn, room = bool(self._course()), len(self._ways()) < MOST_WAYS
        widgets: list[Widget] = [
            Button(route, "The route", partial(self._choose, 0), lit(not self._drawing), "run"),
            Button(undo, "Undo a point", self._undo, glyph="undo", enabled=bool(road.path), tip="Backspace"),
            Button(clear, "Remove way" if road.way else "Start again", self._clear, glyph="bin"),
            Button(
                less, "", partial(self._lengthen, -1), glyph="minus", tip="A round shorter", enabled=drawn
            ),
            Field(rows[3].inflate(-px(132), 0), "Length", self._typed, self._type, self.enter),
            Button(more, "", partial(self._lengthen, 1), glyph="plus", tip="A round longer", enabled=drawn),
            Button(
                fogged,
                "Fog is on" if fog else "Fog is off",
                self._switch_fog,
                lit(fog),
                "eye-shut" if fog else "eye",
                tip="With fog, the table is shown only the streets that somebody has seen",
            ),
            Button(
                plain, "No route…", self._go_back, tip="Lay it as plain ground, change it or take it away"
            ),
            Button(rows[5], "Done", self.enter, "primary", "tick"),
        ]
        if self._site.lay:
            style = lit(bool(self._drawing))
            widgets.insert(
                1, Button(another, "Another way", self._add_way, style, "fork", enabled=drawn and room)
            )
        if road.way and not road.way.path:
            widgets.insert(4, Field(rows[2], "Name", self._name, self._rename, self.enter))
        return widgets

    def _rows(self) -> list[pygame.Rect]:
        px, body = self.app.px, self.body
        row = pygame.Rect(body.right - px(_SIDE), 0, px(_SIDE), px(60))
        return [row.move_to(top=body.top + px(top)) for top in (140, 210, 280, 400, 780, 860)]

    def _choose(self, road: int) -> None:
        way = self._roads[road].way
        self._drawing, self._name, self.problem = road, way.name if way else "", ""
        self.app.refresh()

    def _change(self, road: int, **changes: object) -> None:
        self._roads[road], self.problem = self._roads[road].replace(**changes), ""
        self.app.refresh()

    def _add_way(self) -> None:
        self._roads = [road for road in self._roads if road.path]
        self._roads.append(_Road(self._new_way("Side street", None)))
        self._choose(len(self._roads) - 1)

    def _new_way(self, name: str, instead_of: Way | None) -> Way:
        """With a name that no other has."""
        others = (road.way for road in self._roads if road.way and road.way is not instead_of)
        return new_way(
            self._site.state.replace(ways=(*self._site.state.ways, *others)), self._site.start, name
        )

    def _undo(self) -> None:
        self._change(self._drawing, path=self._roads[self._drawing].path[:-1])

    def _clear(self) -> None:
        if self._drawing:
            del self._roads[self._drawing]
        else:
            self._change(0, path=())
        self._choose(0)

    def _rename(self, text: str) -> None:
        self._name, way = text, self._roads[self._drawing].way
        assert way
        try:
            name = self._new_way(values.name(text) or way.name, way).name
            self._change(self._drawing, way=way.replace(name=name))
        except ChaseError as problem:
            self.problem = str(problem) if text.strip() else ""

    def _switch_fog(self) -> None:
        self._map = self._map.replace(fog=not self._map.fog)
        self.app.refresh()

    def _lengthen(self, rounds: int) -> None:
        if course := self._course():
            self._type(self._places.feet(max(2, course.steps + rounds * self._pace())))

    def _length_typed(self) -> int | None:
        if not (self._typed.strip() or self._map.across):
            raise ChaseError(
                f"This map has no scale, so give the route a length, such as {self._places.feet(60)}."
            )
        return feet_long(self._typed, self._places) if self._typed.strip() else None

    def _type(self, text: str) -> None:
        self._typed, self.problem = text, ""
        with suppress(ChaseError):  # it may be only half typed
            self._map = self._map.replace(length=self._length_typed())
        self.app.refresh()

    def _go_back(self) -> None:
        def go() -> None:
            self.dismiss()
            self._back(self._map.replace(path=(), length=None))

        self.leave(go)

    def enter(self) -> None:
        try:
            self._length_typed()
            if not (map := self._drawn_map()).path:
                raise ChaseError("Click at least two points along the streets.")
            for road in self._roads:
                if road.way and road.path and not self._measured(road):
                    raise ChaseError(
                        f"{road.way.name} has to leave the route at one place and rejoin it at another."
                    )
            if self._site.lay:
                self._site.lay(map, self._ways())
            else:
                self._done(map)
        except ChaseError as problem:
            self.problem = str(problem)
            self.app.refresh()
        else:
            self.dismiss()

    # The map

    def _area(self) -> pygame.Rect:
        return self.body.move_to(width=self.body.width - self.app.px(_SIDE + 20))

    @property
    def picture(self) -> pygame.Rect:
        """Where the map is, whole and as large as fits."""
        area, aspect = self._area(), aspect_of(self._map)
        width = max(1, min(area.width, area.height / aspect))
        return pygame.Rect(0, 0, width, max(1, width * aspect)).move_to(center=area.center)

    def _on_screen(self, point: Dot) -> Dot:
        picture = self.picture
        return picture.left + point[0] * picture.width / 100, picture.top + point[1] * picture.height / 100

    def _point_at(self, at: tuple[int, int]) -> Dot:
        picture = self.picture
        dot = (at[0] - picture.left) / picture.width, (at[1] - picture.top) / picture.width
        return in_per_cent(dot, aspect_of(self._map))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:  # a click beside it must not throw the work away
            if event.button == pygame.BUTTON_LEFT and self._area().collidepoint(event.pos):
                self._press(event.pos)
            elif event.button == pygame.BUTTON_RIGHT:
                self._undo()
        elif event.type == pygame.MOUSEMOTION and self._held and event.buttons[0]:
            road, point = self._held
            path = self._roads[road].path
            self._change(road, path=(*path[:point], self._point_at(event.pos), *path[point + 1 :]))
        elif event.type == pygame.MOUSEBUTTONUP:
            self._held = None
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_BACKSPACE:
            self._undo()
        else:
            super().handle(event)

    def _press(self, at: tuple[int, int]) -> None:
        """It takes hold of a point, or adds one. A new way may begin and end on points of other roads."""
        road = self._roads[self._drawing]
        others = () if road.way and not road.way.path else range(len(self._roads))
        for number in (self._drawing, *others):
            for place, point in enumerate(self._roads[number].path):
                if dist(at, self._on_screen(point)) <= self.app.px(_GRIP):
                    self._held = number, place
                    self._choose(number)
                    return
        if len(road.path) == MOST_POINTS:
            self.problem = f"A path can have at most {MOST_POINTS} points."
            self.app.refresh()
        else:
            self._held = self._drawing, len(road.path)
            self._change(self._drawing, path=(*road.path, self._point_at(at)))

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, picture, rows = self.app.px, self.picture, self._rows()
        box(surface, self._area(), NIGHT, px(8))
        if self._painted[1] is None or self._painted[0] != picture.size:
            self._painted = picture.size, (whole := pygame.Surface(picture.size, 0, 32))
            paint_map(whole, self._map, MapPlace(0, 0, *picture.size))
        assert self._painted[1]
        surface.blit(self._painted[1], picture)
        self._paint_roads(surface)
        words = (
            "Click where the way leaves the route, then at each of its corners, and last where it rejoins."
            if self._drawing
            else "Click where the chase starts, then at each corner that it turns. Drag a point to move it."
        )
        lettering.write_wrapped(
            surface, words, px(24), rows[0].move_to(top=self.body.top, height=px(134)), PAPER
        )
        label = "Length" + (" (empty: by the map's scale)" if self._map.across else "")
        lettering.write(
            surface, label, px(22), MUTED, room=rows[3].width, bottomleft=rows[3].move(0, -px(6)).topleft
        )
        below = rows[3].move_to(top=rows[3].bottom + px(16), height=rows[4].top - rows[3].bottom - px(24))
        words = self.problem or " ".join(self.summary())
        lettering.write_wrapped(surface, words, px(24), below, BAD if self.problem else PAPER)

    def _paint_roads(self, surface: pygame.Surface) -> None:
        px, picture = self.app.px, self.picture
        if course := self._course(self._ways()):
            paint_course(
                surface.subsurface(picture.clip(surface.get_rect())), course, picture.width, (0, 0), px(7)
            )
        for number, road in enumerate(self._roads):
            points, color = [self._on_screen(point) for point in road.path], SIGHT if road.way else GOOD
            if number == self._drawing and len(points) > 1:
                pygame.draw.lines(surface, color, False, points, px(3))
            for point in points:
                for part in disc(px(22), INK), disc(px(16), color):
                    surface.blit(part, part.get_rect(center=point))
            if points:
                x, y = points[len(points) // 2 if road.way else 0]
                name = lettering.fit(road.way.name if road.way else "Start", px(22), px(300), True)
                sign = pill(name, px(22), INK, color)
                surface.blit(sign, sign.get_rect(midbottom=(x, y - px(16))).clamp(self._area()))
