"""A route on the mat: spaces that slide back under the figures. The rules know nothing of this treadmill."""

from math import ceil, dist, floor

from pygame import Rect, Vector2

from chasemat.boards import Route
from chasemat.core.scenario import Place
from chasemat.core.state import Figure, State, front, last
from chasemat.mat.animation.camera import Camera, Cast, Lens, in_play
from chasemat.mat.animation.shot import Shot
from chasemat.mat.boards import route_things
from chasemat.mat.boards.following import following
from chasemat.mat.boards.ground import paint_fog, rows_of
from chasemat.mat.boards.picture import Picture, Point
from chasemat.mat.boards.route_scales import paint_numbers, paint_strip
from chasemat.mat.branches import Branch, Rows, in_rows, near
from chasemat.mat.canvas import Canvas
from chasemat.mat.course import LEAST_TOKEN, View
from chasemat.mat.layout import Layout
from chasemat.mat.panels.card import CARD_SHARE
from chasemat.mat.panels.header import paint_order
from chasemat.mat.text.lettering import SMALLEST
from chasemat.mat.tokens.token import Fit
from chasemat.rules import rules_of

_ROOM_BEHIND, _ROOM_AHEAD = 2, 7  # spaces left around the field when the mat has to slide
_WIDE_UP_TO = 32  # spaces across the mat, each wide enough to be a margin
_DRAWN_BACK = (1, 1.6, 2.5)  # times the usual number of spaces across the table's mat
_EDGE = 0.04  # of the mat's width: a token that is nearer to its edge is cut
_MOST_STEPS = 40  # along a path, in looking for where it leaves the mat
_USABLE = 0.86  # of the mat's width: the rest is room for the outermost tokens


class RoutePicture(Picture[Route]):
    ruled = pans = True
    _last_rows: tuple[Camera, Layout, Rows] | None = None

    def camera(self, state: State, shows_secrets: bool, lens: Lens) -> Camera:
        """The place of a card, at the front of the mat, is kept clear if the field leaves room."""
        spare = CARD_SHARE if rules_of(state.scenario).KEYS.uses("deck") else 0
        spaces = lens.spaces or state.scenario.track + 2 * _margin(state.scenario.track + 2)
        margin = _margin(spaces)
        treadmill = state.scenario.treadmill * state.played
        slide = lens.slide
        if slide is None:
            field, track = in_play(state, shows_secrets), int(spaces) - 2 * margin
            width = _column(front(field)) - _column(last(field)) + 1 if field else 0
            track = min(track, max(width + 1, int(track * (1 - spare))))
            slide = _first_space(field, treadmill, track, state) - treadmill
        left = treadmill + slide - margin
        return Camera(left, spaces, left / spaces, slide, treadmill)

    def framed(self, shot: Shot, layout: Layout, shows_secrets: bool, lens: Lens) -> Camera:
        """The table's state holds only the ways that it knows of, so the others leave no mark on its road."""
        ways = tuple(map(Branch.of, shot.state.ways))
        usual = self.camera(shot.state, shows_secrets, Lens(slide=0)).spaces
        camera = shot.camera._replace(branches=ways)
        cast = Cast.of(shot.state, shot.lit) if layout.scene and lens == Lens() else None
        feet, zoom = self.board.true_feet, usual / camera.spaces
        camera = following(camera, shot.state, layout, feet, shows_secrets, lens, zoom, cast=cast)
        if cast and cast.pair and not camera.view:
            camera = _directed(camera, cast)
        fork = () if camera.view else route_things.wrong_turning(shot.state, shot.fog, camera)
        return camera._replace(branches=in_rows((*ways, *fork))) if ways or fork else camera

    def point(
        self, camera: Camera, layout: Layout, column: float, lane: float = 0.5, way: str | None = None
    ) -> Point:
        if view := camera.view:
            x, y, heading = view.course.at(column, way)
            x, y = x * view.scale - view.left, y * view.scale - view.top + layout.mat.top
            if lane != 0.5:
                x, y = Vector2(0, (lane - 0.5) * _street(view, layout)).rotate(heading) + Vector2(x, y)
            return Point(x, y, heading)
        point = super().point(camera, layout, column, lane)
        if not camera.branches:
            return point
        top, foot = self._rows(camera, layout).band(column, way)
        return Point(point.x, layout.mat.top + top + lane * (foot - top))

    def _rows(self, camera: Camera, layout: Layout) -> Rows:
        """A frame asks hundreds of times with the same camera, and ways are slow to hash."""
        kept = self._last_rows
        if not (kept and kept[0] is camera and kept[1] is layout):
            kept = self._last_rows = camera, layout, rows_of(camera.branches, camera, layout)
        return kept[2]

    def cell(self, camera: Camera, layout: Layout, column: float, way: str | None = None) -> tuple[int, int]:
        if camera.view:
            street = _street(camera.view, layout)
            return ceil(street * 0.5), ceil(street * 1.45)
        along, across = super().cell(camera, layout, column)
        if camera.branches:
            top, foot = self._rows(camera, layout).band(column, way)
            across = round(foot - top)
        return along, across

    def shows(self, camera: Camera, layout: Layout, column: float, way: str | None = None) -> bool:
        if not camera.view:
            return 0 <= super().point(camera, layout, column).x <= layout.mat.width
        x, y, _ = self.point(camera, layout, column, 0.5, way)
        return camera.view.course.holds(column) and layout.mat.collidepoint(x, y)

    def winds(self, camera: Camera) -> bool:
        return bool(camera.view or (camera.branches and _in_view(camera)))

    def fit(self, camera: Camera, layout: Layout, count: int) -> Fit:
        """Tokens are as large as the narrowest road in view allows."""
        fit, px = super().fit(camera, layout, count), layout.px
        if camera.view:
            fit = fit.replace(least=px(LEAST_TOKEN))
            token = min(px(84 if layout.scene else 68), _street(camera.view, layout))
        elif ways := _in_view(camera):
            top, foot = rows_of(ways, camera, layout).row(max(ways, key=lambda way: way.above + way.below))
            token = min(fit.token, max(px(LEAST_TOKEN), (foot - top) / (2.05 if count <= 8 else 3.05)))
        else:
            return fit
        text = min(fit.text, px(24 if not layout.scene else 34 if count <= 6 else 28))
        small = max(px(SMALLEST), text - px(2))
        return fit.replace(token=max(4, int(token)), text=text, small=small, below=False, crowded=count > 6)

    def stand(
        self, shot: Shot, layout: Layout, column: float, lane: float, shift: float, way: str | None
    ) -> tuple[float, float]:
        camera, size = shot.camera, shot.fit.token
        if not (view := camera.view):
            x, y = super().stand(shot, layout, column, lane, shift, way)
            if camera.branches:  # the road may be narrower where it is drawn than at its own column
                column = camera.left - 0.5 + x * camera.spaces / layout.mat.width
                y = self.point(camera, layout, column, lane, way).y - shot.fit.raised
            return x, y
        room = layout.mat.inflate(-size, -size)
        if not self.shows(camera, layout, column, way):
            column = self._way_out(camera, layout, column, way)
        column += shift / max(0.001, view.course.step(way) * view.scale)
        x, y, _ = self.point(camera, layout, column, 0.5, way)
        return min(room.right, max(room.left, x)), min(room.bottom, max(room.top, y))

    def _way_out(self, camera: Camera, layout: Layout, column: float, way: str | None) -> float:
        """The column at which the path leaves the mat for the last time, on its way to one out of view."""
        assert camera.view
        course = camera.view.course
        inside = column = min(course.last, max(course.start, column))
        steps = min(_MOST_STEPS, ceil(abs(camera.middle - column)))
        step = (camera.middle - column) / max(1, steps)
        for _ in range(steps):  # a winding path may leave the mat and come back to it
            column, inside = inside, inside + step
            if self.shows(camera, layout, inside, way):
                break
        for _ in range(6):
            halfway = (inside + column) / 2
            if self.shows(camera, layout, halfway, way):
                inside = halfway
            else:
                column = halfway
        return inside

    def place_at(self, shot: Shot, layout: Layout, point: tuple[float, float]) -> int:
        if not (view := shot.camera.view):
            return min(
                self._columns(shot), key=lambda at: abs(self.point(shot.camera, layout, at).x - point[0])
            )
        course = view.course
        share, _ = course.line.nearest(view.dot_at((point[0], point[1] - layout.mat.top)))
        return min(course.last, course.start + round(share * course.steps))

    def _columns(self, shot: Shot) -> list[int]:
        first = floor(shot.camera.left) - 1
        return [self.board.nearest(at) for at in range(first, first + int(shot.camera.spaces) + 4)]

    def pointed_at(self, shot: Shot, layout: Layout, point: tuple[float, float]) -> Place:
        camera, view = shot.camera, shot.camera.view
        level = camera.left - 0.5 + point[0] * camera.spaces / layout.mat.width
        places = [Place(self.place_at(shot, layout, point))]
        for way in (way for way in shot.state.ways if way.spaces):
            if view and way.name in view.course.ways:
                share, _ = view.course.ways[way.name][1].nearest(
                    view.dot_at((point[0], point[1] - layout.mat.top))
                )
                places.append(Place(way.span.beside(way.start + share * (way.end - way.start)), way.name))
            elif not view and way.start + 0.5 < level < way.end - 0.5:
                places.append(Place(way.span.beside(level), way.name))

        def miss(place: Place) -> float:
            there = self.point(camera, layout, shot.state.level_of(*place) if view else level, 0.5, place.way)
            return dist(point, there[:2])

        return min(places, key=miss)

    def column(self, figure: Figure, state: State, fog: float | None) -> float | None:
        """Those who left in an earlier round stay where they stopped, unless they took a wrong turning."""
        return None if figure.how == "fork" and not figure.takes_part(state.round) else figure.level

    def leaves_trail(self, figure: Figure, state: State, shows_secrets: bool) -> bool:
        """If it has run since the round began."""
        start = state.start_of(figure.id)
        if start is None or state.level_of(*start) >= figure.level or not (shows_secrets or figure.in_view):
            return False
        return figure.in_chase or not (figure.out_round < state.round or figure.how == "fork")

    def paint(self, canvas: Canvas) -> None:
        paint_fog(canvas)
        route_things.paint_route(canvas, self.board)

    def paint_overview(self, canvas: Canvas, area: Rect) -> None:
        """With the order of turns, where that goes by initiative."""
        state = canvas.state
        if state.order and state.figures[state.order[0]].initiative is not None and not state.over:
            order = area.move_to(width=round(area.width * 0.52))
            paint_order(canvas, order)
            area = area.move_to(left=order.right, width=area.right - order.right)
        paint_strip(canvas, area)

    def paint_scale(self, canvas: Canvas) -> None:
        paint_numbers(canvas, self.board)

    def prepare(self, shot: Shot, layout: Layout) -> bool:
        return route_things.prepare_obstacles(shot, layout)


def _directed(camera: Camera, cast: Cast) -> Camera:
    """If the field is strung out: on the closest two, drawn back as far as they need, and whoever fits."""
    seen = [figure.level for figure in cast.everybody if figure.seen]
    if all(_EDGE <= camera.x(at, 1) <= 1 - _EDGE for at in seen):
        return camera
    tries = (
        ([figure.level for figure in wanted], round(camera.spaces * times))
        for wanted in ([*cast.pair, *cast.news], cast.pair, cast.pair[:1])
        for times in _DRAWN_BACK
    )
    places, spaces = next((each, n) for each, n in tries if max(each) - min(each) <= n * _USABLE - 1)
    rear, lead, room = min(places), max(places), spaces * _USABLE - 1
    for figure in cast.everybody:
        if max(lead, figure.level) - min(rear, figure.level) <= room:
            rear, lead = min(rear, figure.level), max(lead, figure.level)
    left = round(rear - spaces * (1 - _USABLE) / 2 - (room - lead + rear) * 0.3)
    return camera._replace(
        left=left, spaces=spaces, ground=left / spaces, slide=camera.slide + round(left - camera.left)
    )


def _in_view(camera: Camera) -> tuple[Branch, ...]:
    return near(camera.branches, camera.left, camera.left + camera.spaces, 0)


def _street(view: View, layout: Layout) -> float:
    """Its width in pixels, which is never too small for a token."""
    return max(layout.px(LEAST_TOKEN), view.course.street * view.scale * 0.85)


def _column(figure: Figure) -> int:
    return round(figure.level)


def _margin(spaces: float) -> int:
    """On either side, so that a token at the end of the track is whole."""
    return 1 if spaces <= _WIDE_UP_TO else 2


def _first_space(field: list[Figure], treadmill: int, track: int, state: State) -> int:
    if not field:
        return treadmill
    rear, lead = _column(last(field)), _column(front(field))
    if treadmill <= rear and lead < treadmill + track - 1:
        return treadmill
    if lead - rear >= track:
        rear, lead = what_fits(field, track, state)
    spare = max(0, track - 1 - (lead - rear))
    behind = min(_ROOM_BEHIND, spare // 3)
    return min(rear - behind, max(treadmill, lead + min(_ROOM_AHEAD, spare - behind) + 1 - track))


def what_fits(field: list[Figure], track: int, state: State) -> tuple[int, int]:
    """Of a field too wide to show: the mover, the gap or the players' nearest, and whoever else fits."""
    pursuers = [figure for figure in field if figure.side == "pursuing"] or field
    quarry = [figure for figure in field if figure.side == "fleeing"] or field
    rear, lead = sorted((_column(front(pursuers)), _column(last(quarry))))
    if mover := next((figure for figure in field if figure.id == state.turn), None):
        rear = lead = _column(mover)
    elif lead - rear >= track:
        rear = lead = _column(last(quarry) if state.scenario.players == "fleeing" else front(pursuers))
    for at in sorted(map(_column, field), key=lambda at: abs(2 * at - rear - lead)):
        if max(lead, at) - min(rear, at) < track:
            rear, lead = min(rear, at), max(lead, at)
    return rear, lead
