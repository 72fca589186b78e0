"""What lies on a route: obstacles, the goal, the sight line, the names of its ways, a fork and the gap."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from math import ceil
from operator import itemgetter

import pygame

from chasemat.boards import Route
from chasemat.core.scenario import Obstacle, Side, Span, Zone
from chasemat.core.state import State
from chasemat.core.terrain import TERRAINS, TerrainName
from chasemat.mat.animation.camera import Camera
from chasemat.mat.animation.shot import Shot
from chasemat.mat.branches import FORK, Branch, near, place_of
from chasemat.mat.canvas import Canvas
from chasemat.mat.layout import Layout
from chasemat.mat.palette import BAD, DANGER, GOOD, INK, PAPER, SECRET, SIGHT, Color, side_color
from chasemat.mat.scenery import heap_picture, is_heaped, obstacle_picture
from chasemat.mat.shapes import clear, dashes, pill
from chasemat.mat.text import lettering
from chasemat.rules import fork_of, still_seen

_VARIANTS = 2
_SLENDER = 5  # an obstacle is drawn at least so many times as long as it is wide
_TURNING = 60  # spaces that the wrong turning at a fork runs on for


class Signs:
    """Labels along the top verge of each road, in two rows. The first come get the best places."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        large = canvas.layout.scene and canvas.layout.mat.height > canvas.px(800)
        self.size = canvas.px(lettering.SMALLEST if not large else 26 if canvas.shot.camera.view else 32)
        self._signs: list[tuple[pygame.Surface, pygame.Rect]] = []

    def add(
        self,
        words: str,
        at: float,
        color: Color,
        ground: Color,
        glyph: str = "",
        way: str | None = None,
        pinned: bool = False,
    ) -> pygame.Rect | None:
        """A `pinned` sign waits at the mat's edge while its place is beyond it."""
        canvas, size = self._canvas, self.size
        if not (canvas.shows(at, way) or (pinned and not canvas.shot.camera.view)):
            return None
        sign = pill(lettering.fit(words, size, 20 * size, True), size, color, ground, glyph)
        taken, room = self.taken, canvas.layout.mat.inflate(-canvas.px(12), 0)
        places = self._beside_path if canvas.shot.camera.view else self._on_verge
        rects = [rect.clamp(room) for rect in places(sign.get_rect(), at, way)]
        others = [patch for name, patch in self._roads if name != way]
        for rect in sorted(rects, key=lambda rect: len(rect.collidelistall(others))):
            if rect.inflate(canvas.px(4), 0).collidelist(taken) < 0:
                self._signs.append((sign, rect))
                return rect
        return None

    @property
    def taken(self) -> list[pygame.Rect]:
        return [rect for _, rect in self._signs]

    @cached_property
    def _roads(self) -> list[tuple[str | None, pygame.Rect]]:
        """Patches of each way on a map, and of the route beside it. A sign keeps off all but its own road."""
        canvas = self._canvas
        patch = pygame.Rect(0, 0, canvas.shot.fit.token, canvas.shot.fit.token)
        return [
            (name, patch.move_to(center=canvas.point(at, way=name)[:2]))
            for way in (canvas.state.ways if canvas.shot.camera.view else ())
            for name in (None, way.name)
            for at in range(way.start, way.end + 1)
        ]

    def _on_verge(self, sign: pygame.Rect, at: float, way: str | None) -> Iterator[pygame.Rect]:
        px, layout, camera = self._canvas.px, self._canvas.layout, self._canvas.shot.camera
        x, y, _ = self._canvas.point(min(camera.left + camera.spaces, max(camera.left - 1, at)), 0, way)
        lean = sign.width / 2 - px(14)  # as far as it can go and still stand over its space
        second_row = sign.height + px(3)
        second_row *= -1 if y == layout.road.top >= layout.mat.top + 2 * sign.height + px(3) else 1
        for nudge in (0, -lean, lean):
            for row in (0, second_row):
                yield sign.move_to(midbottom=(x + nudge, y + row))

    def _beside_path(self, sign: pygame.Rect, at: float, way: str | None) -> Iterator[pygame.Rect]:
        """On whichever side of it is free. The upper comes first, or a way's far side from the route."""
        x, y, heading = self._canvas.point(at, 0.5, way)
        across = pygame.Vector2(0, -1).rotate(heading)
        across *= 1 if across.y < 0.3 * across.x else -1
        to_route = pygame.Vector2(self._canvas.point(at)[:2]) - (x, y)
        across *= -1 if across.dot(to_route) > 1 else 1
        reach = self._canvas.cell(at)[1] / 2 + (abs(across.x) * sign.width + abs(across.y) * sign.height) / 2
        for far in (reach, -reach, reach + sign.height, -reach - sign.height):
            yield sign.move_to(center=(x + across.x * far, y + across.y * far))
        near_it = pygame.Rect(0, 0, *[self._canvas.shot.fit.token] * 2).move_to(center=(x, y))
        yield from (sign.move_to(midleft=near_it.midright), sign.move_to(midright=near_it.midleft))
        yield from (sign.move_to(midtop=near_it.midbottom), sign.move_to(midbottom=near_it.midtop))
        yield sign.move_to(center=(x, y))

    def name(
        self,
        words: str,
        at: float,
        known: bool,
        color: Color,
        ground: Color,
        glyph: str = "",
        way: str | None = None,
    ) -> pygame.Rect | None:
        """In the GM's view, what the table has not been shown is marked as a secret."""
        if self._canvas.shows_secrets and not known:
            color, ground, glyph = INK, SECRET, "eye-shut"
        return self.add(words, at, color, ground, glyph, way)

    def over_heap(self, obstacle: Obstacle, at: float) -> None:
        """A heap lies in the middle of the road, too far from the verge to be named there."""
        canvas = self._canvas
        if rect := self.name(obstacle.name, at, obstacle.known, PAPER, DANGER, way=obstacle.way):
            top = canvas.point(at, 0.5, obstacle.way).y - canvas.shot.fit.token * 0.95
            lower = rect.move_to(bottom=max(rect.bottom, top))
            if lower.collidelist([other for _, other in self._signs[:-1]]) < 0:
                rect.update(lower)

    def paint(self) -> None:
        for sign, rect in self._signs:
            self._canvas.sign(sign, topleft=rect.topleft)


def paint_route(canvas: Canvas, route: Route) -> None:
    state, shot, signs = canvas.state, canvas.shot, Signs(canvas)
    first, final = _columns(shot.camera)
    obstacles = _obstacles(state, first, final)
    for obstacle, column in obstacles:
        if not shot.camera.view or canvas.shows(column, obstacle.way):
            picture = obstacle_column(state, obstacle, canvas.cell(column, obstacle.way), shot.fit.token)
            canvas.hit(canvas.lay(picture, column, obstacle.way), "obstacle", obstacle.at, obstacle.way)
    _paint_sight(canvas, signs, route)
    _paint_goal(canvas, signs)
    if not shot.camera.view:
        _name_ways(canvas, signs, route)
    for obstacle, column in obstacles:
        if is_heaped(obstacle.name, obstacle.hinders != "both") and not shot.camera.view:
            signs.over_heap(obstacle, column)
        else:
            signs.name(obstacle.name, column, obstacle.known, PAPER, DANGER, way=obstacle.way)
    if shot.camera.view:  # on a map, only its place tells which road an obstacle's name belongs to
        _name_ways(canvas, signs, route)
    for zone in state.zones[1:]:
        if first - 1 < zone.start < final + 2:
            words = zone.terrain.capitalize() + (", mapped" if zone.mapped else "")
            signs.name(words, zone.start - 0.5, zone.known, PAPER, INK, "map")
    _name_fork(canvas, signs)
    signs.paint()
    _paint_gap(canvas, route, signs.taken)


def _columns(camera: Camera) -> tuple[float, float]:
    """The first and the last that may be in view."""
    if camera.view:
        return camera.view.course.start, camera.view.course.last
    return camera.left - 2, camera.left + camera.spaces + 1


def _obstacles(state: State, first: float, final: float) -> list[tuple[Obstacle, float]]:
    """Those of every road between two columns, each with its own."""
    found = [(obstacle, float(obstacle.at)) for obstacle in state.obstacles_between(first, final)]
    for way in (way for way in state.ways if way.start < final and first < way.end):
        found += [(each, at) for each in way.obstacles if first <= (at := way.span.level(each.at)) <= final]
    return found


def obstacle_column(
    state: State, obstacle: Obstacle, size: tuple[int, int], token: int = 0
) -> pygame.Surface:
    """Given the size of a token, loose things are a heap that shows from under one."""
    terrain = state.zone_at(obstacle.at, obstacle.way).terrain
    if token and is_heaped(obstacle.name, dropped=obstacle.hinders != "both"):
        return heap_picture(obstacle.name, min(size[1], token * 5 // 2))
    return _column(obstacle.name, terrain, size, obstacle.at // 3 % _VARIANTS)


@lru_cache(maxsize=40)
def _column(name: str, terrain: TerrainName, size: tuple[int, int], variant: int) -> pygame.Surface:
    """Across a narrow road lies a part of the picture, so that its crates or stones keep their size."""
    column = clear(*size)
    column.fill((*DANGER, 56))
    for x in (0, size[0] - 1):
        column.fill((*BAD, 110), (x, 0, 1, size[1]))
    picture = obstacle_picture(name, terrain, (size[0], max(size[1], size[0] * _SLENDER)), variant)
    column.blit(picture, (0, (size[1] - picture.height) // 2))
    return column


def prepare_obstacles(shot: Shot, layout: Layout) -> bool:
    """Draw one obstacle that the next round may need. False if all are ready."""
    state, camera = shot.state, shot.camera
    ahead = camera.left + 2 * camera.spaces
    wanted = [obstacle for obstacle, _ in _obstacles(state, camera.left, ahead)[:12]]
    for at in (int(camera.left + camera.spaces * share) for share in (0.2, 0.9)):
        names = TERRAINS[state.zone_at(at).terrain].obstacles
        wanted += [Obstacle(at + 3 * variant, name) for name in names for variant in range(_VARIANTS)]
    drawn = _column.cache_info().misses
    for obstacle in wanted:
        column = state.level_of(obstacle.at, obstacle.way)
        obstacle_column(
            state, obstacle, shot.picture.cell(camera, layout, column, obstacle.way), shot.fit.token
        )
        if _column.cache_info().misses != drawn:
            return True
    return False


def _paint_sight(canvas: Canvas, signs: Signs, route: Route) -> None:
    sight, fog = canvas.state.sight, canvas.shot.fog
    if sight is None or fog is None:
        return
    x, mat, way = canvas.x(fog), canvas.layout.mat, sight.way
    if not canvas.shot.camera.view:
        top, foot = (canvas.point(fog, lane, way).y for lane in (0, 1))
        parted = foot - top < canvas.layout.road.height - 1  # sight runs along one road only
        area = mat.move_to(top=top, height=8 * ((foot - top) // 8)) if parted else mat
        dashes(canvas.surface, x, area, SIGHT, canvas.px(4))
    elif canvas.shows(fog, way):
        for color, weight in (INK, 8), (SIGHT, 4):
            ends = canvas.point(fog, -0.25, way)[:2], canvas.point(fog, 1.25, way)[:2]
            pygame.draw.line(canvas.surface, color, *ends, canvas.px(weight))
    feet = route.distance(sight.spaces)
    lost = sight.lost and (canvas.shows_secrets or not still_seen(canvas.state, canvas.state))
    words, glyph = (f"Sight lost at {feet}", "eye-shut") if lost else (f"Sight {feet}", "eye")
    glyph = glyph if canvas.shows(fog, way) else "right" if x > mat.right else "left"
    signs.add(words, fog, INK, SIGHT, glyph, way, pinned=True)


def _paint_goal(canvas: Canvas, signs: Signs) -> None:
    goal, (first, final) = canvas.state.goal, _columns(canvas.shot.camera)
    if goal and first <= goal.at <= final:
        canvas.lay(_chequers(*canvas.cell(goal.at)), goal.at)
        signs.name(goal.name, goal.at, goal.known, INK, GOOD, "flag")


@lru_cache(maxsize=2)
def _chequers(width: int, height: int) -> pygame.Surface:
    line, square = clear(width, height), ceil(width / 3)
    line.fill((*INK, 120))
    for row in range(ceil(height / square)):
        for column in range(row % 2, 3, 2):
            line.fill((*GOOD, 190), (column * square, row * square, square, square))
    return line


def _name_ways(canvas: Canvas, signs: Signs, route: Route) -> None:
    """On the plain mat a name stays in view for as long as its way does."""
    camera = canvas.shot.camera
    for way in canvas.state.ways:
        at = way.start + (way.end - way.start) * 0.4
        if not camera.view:
            inset = min(camera.spaces * 0.13, (way.end - way.start) / 2)
            at = max(way.start + inset, min(way.end - inset, camera.left + camera.spaces * 0.08))
        saved = way.end - way.start - way.length
        words = f"{way.name}: {route.distance(abs(saved))} {'shorter' if saved > 0 else 'longer'}"
        words = words if saved and canvas.shows_secrets and not canvas.layout.scene else way.name
        if rect := signs.name(words, at, way.known, INK, PAPER, "fork", way.name):
            canvas.hit(rect, "way", way.name)


def fork_place(state: State, fog: float | None) -> float | None:
    """The table is not told where a fork is, so it lies in the fog, and past where anybody was lost."""
    if (fork := fork_of(state)) is None:
        return None
    if fork.at is not None or fog is None:
        return fork.at
    return max([fog, *(f.level for f in state.figures.values() if not f.seen and f.takes_part(state.round))])


def wrong_turning(state: State, fog: float | None, camera: Camera) -> tuple[Branch, ...]:
    """The road that the quarry did not take at this round's fork, if there is one. It is kept in view.

    It is left out where it would run beside a way, since the way would then look like one arm of the fork.
    """
    fork, at = fork_of(state), fork_place(state, fog)
    if fork is None or at is None:
        return ()
    start = min(int(at), int(camera.left + camera.spaces * 0.8))
    span, land = Span(start, start + _TURNING, _TURNING), Zone.of(state.zone_at(start).terrain)
    turning = Branch(FORK, span, land, row=1 if fork.way == "left" else -1)
    return () if any(map(turning.overlaps, camera.branches)) else (turning,)


def _name_fork(canvas: Canvas, signs: Signs) -> None:
    """The quarry's way is in its colour. A fork that has no road of its own gets only a sign."""
    fork, camera = fork_of(canvas.state), canvas.shot.camera
    turning = next((each for each in camera.branches if each.name == FORK), None)
    quarry = side_color("fleeing", canvas.state.scenario.players)
    if fork and turning:
        at = turning.span.start + camera.spaces * 0.12
        for side in ("left", "right"):
            ground, glyph = (quarry, "run") if side == fork.way else (PAPER, "fork")
            way = FORK if (side == "left") == (turning.row < 0) else None
            signs.add(side.capitalize(), at, INK, ground, glyph, way, pinned=True)
    elif fork and (place := fork_place(canvas.state, canvas.shot.fog)) is not None:
        signs.add(f"A fork: {fork.way}" if fork.way else "A fork", place, INK, quarry, "fork", pinned=True)


def _gap(canvas: Canvas, route: Route) -> tuple[float, float, int] | None:
    """The columns of the pursuer and the quarry that are nearest as they are drawn, and their gap."""
    state, spots = canvas.state, canvas.shot.spots

    def places(side: Side) -> list[tuple[float, str | None]]:
        shown = (spots[f.id] for f in state.running(side) if canvas.shows_secrets or f.in_view)
        return [(spot.at, spot.way) for spot in shown]

    def steps(start: tuple[float, str | None], end: tuple[float, str | None]) -> int | None:
        if start[1] == end[1] is None and not state.ways:
            return round(end[0] - start[0]) if start[0] <= end[0] + 0.5 else None
        return route.run(state, place_of(state, *start), place_of(state, *end))

    pursuers, quarry = places("pursuing"), places("fleeing")
    rearmost = {way: (at, way) for at, way in sorted(quarry, key=itemgetter(0), reverse=True)}.values()
    pursuers.sort(key=itemgetter(0))
    # To the nearest pursuer behind the last quarry, or if all have run past, to the nearest ahead.
    pairs = [
        (behind, last)
        for last in rearmost
        for behind in {each[1]: each for each in pursuers if each[0] <= last[0] + 0.5}.values()
    ]
    past = [
        (last, ahead) for last in rearmost for ahead in {each[1]: each for each in pursuers[::-1]}.values()
    ]
    for tried in pairs, past:
        if gaps := [
            (start[0], end[0], abs(gap)) for start, end in tried if (gap := steps(start, end)) is not None
        ]:
            return min(gaps, key=itemgetter(2))
    return None


def _paint_gap(canvas: Canvas, route: Route, signs: list[pygame.Rect]) -> None:
    px, shot, mat = canvas.px, canvas.shot, canvas.layout.mat
    y = (canvas.layout.road.bottom + mat.bottom) // 2
    in_view = near(shot.camera.branches, *_columns(shot.camera), 0)
    if not shot.camera.view and any(each.row > 0 for each in in_view):  # a way has taken most of the verge
        y = mat.bottom - px(30 if canvas.layout.scene else 21)
    label = pygame.Rect(0, 0, 0, 0)
    if gap := _gap(canvas, route):
        size, words = px(40 if canvas.layout.scene else 28), route.distance(gap[2])
        if shot.camera.view:  # the path between them may wind, so there is no bar
            feet = pill(f"Gap {words}", size, INK, PAPER)
            label = feet.get_rect(bottomright=(mat.right - px(12), mat.bottom - px(10)))
            if (goal := canvas.state.goal) and canvas.shows(goal.at):
                line = pygame.Rect(0, 0, *[canvas.cell(goal.at)[1]] * 2)
                signs = [*signs, line.move_to(center=canvas.point(goal.at)[:2])]
            along = (label.move_to(left=left) for left in range(label.left, mat.left, -px(20) - 1))
            label = next((each for each in along if each.inflate(px(8), 0).collidelist(signs) < 0), label)
        else:
            start, end = sorted(round(min(mat.right + px(9), max(-px(9), canvas.x(at)))) for at in gap[:2])
            bars = [pygame.Rect(start, y - px(2), end - start, px(4))]
            bars += [pygame.Rect(x - px(2), y - px(15), px(4), px(30)) for x in (start, end)]
            for color, grown in ((INK, 2 * px(2)), (PAPER, 0)):
                for bar in bars:
                    pygame.draw.rect(canvas.surface, color, bar.inflate(grown, grown))
            feet = pill(words, size, INK, PAPER)
            label = feet.get_rect(center=((start + end) // 2, y)).clamp(mat)
        canvas.sign(feet, topleft=label.topleft)
    if shot.slid and not canvas.layout.scene:
        words = f"Mat slides {route.length(abs(shot.slid))} {'ahead' if shot.slid > 0 else 'back'}"
        note = pill(words, px(lettering.SMALLEST), PAPER, INK, "camera")
        corners = note.get_rect(midright=(mat.right - px(12), y)), note.get_rect(midleft=(px(12), y))
        canvas.surface.blit(note, corners[corners[0].collidelist([label, *signs]) >= 0])
