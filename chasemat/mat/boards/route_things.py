"""What lies on a route: obstacles, the goal, the sight line, a fork and the gap."""

from functools import lru_cache
from math import ceil

import pygame

from chasemat.boards import Route
from chasemat.core.scenario import Obstacle, Side
from chasemat.core.state import State
from chasemat.core.terrain import TERRAINS, TerrainName
from chasemat.mat.animation.shot import Shot
from chasemat.mat.canvas import Canvas
from chasemat.mat.layout import Layout
from chasemat.mat.palette import BAD, DANGER, GOOD, INK, PAPER, QUARRY, SECRET, SIGHT, Color
from chasemat.mat.scenery import obstacle_picture
from chasemat.mat.shapes import clear, dashes, drawing, hex_of, pill
from chasemat.mat.text import lettering
from chasemat.rules import fork_of

_VARIANTS = 2


class Signs:
    """Labels along the top verge, in two rows. The first come get the best places."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self.size = canvas.px(
            32 if canvas.layout.scene and canvas.layout.mat.height > canvas.px(800) else lettering.SMALLEST
        )
        self._signs: list[tuple[pygame.Surface, pygame.Rect]] = []

    def add(
        self, words: str, x: float, color: Color, ground: Color, glyph: str = "", pinned: bool = False
    ) -> None:
        """A `pinned` sign waits at the mat's edge while its place is beyond it."""
        px, layout = self._canvas.px, self._canvas.layout
        if not pinned and not 0 <= x <= layout.mat.right:
            return
        size = self.size
        sign = pill(lettering.fit(words, size, 14 * size, True), size, color, ground, glyph)
        taken = [rect for _, rect in self._signs]
        lean = sign.width / 2 - px(14)  # as far as it can go and still stand over its space
        second_row = sign.height + px(3)
        second_row *= -1 if layout.road.top - layout.mat.top >= 2 * sign.height + px(3) else 1
        for nudge in (0, -lean, lean):
            for row in (0, second_row):
                rect = sign.get_rect(midbottom=(x + nudge, layout.road.top + row))
                rect = rect.clamp(layout.mat.inflate(-px(12), 0))
                if rect.inflate(px(4), 0).collidelist(taken) < 0:
                    self._signs.append((sign, rect))
                    return

    def name(self, words: str, at: float, known: bool, color: Color, ground: Color, glyph: str = "") -> None:
        """In the GM's view, what the table has not been shown is marked as a secret."""
        if self._canvas.shows_secrets and not known:
            color, ground, glyph = INK, SECRET, "eye-shut"
        self.add(words, self._canvas.x(at), color, ground, glyph)

    def paint(self) -> None:
        self._canvas.surface.fblits([(sign, rect.topleft) for sign, rect in self._signs])
        self._canvas.signs += [rect for _, rect in self._signs]


def paint_route(canvas: Canvas, route: Route) -> None:
    state, camera = canvas.state, canvas.shot.camera
    signs = Signs(canvas)
    obstacles = state.obstacles_between(camera.left - 2, camera.left + camera.spaces + 1)
    for obstacle in obstacles:
        picture = obstacle_column(state, obstacle, canvas.layout, canvas.space)
        canvas.hit(canvas.lay(picture, obstacle.at), "obstacle", obstacle.at)
    _paint_sight(canvas, signs, route)
    _paint_goal(canvas, signs)
    for obstacle in obstacles:
        signs.name(obstacle.name, obstacle.at, obstacle.known, PAPER, DANGER)
    for zone in state.zones[1:]:
        if camera.left - 3 < zone.start < camera.left + camera.spaces + 3:
            words = zone.terrain.capitalize() + (", mapped" if zone.mapped else "")
            signs.name(words, zone.start - 0.5, zone.known, PAPER, INK, "map")
    _paint_fork(canvas, signs)
    signs.paint()
    _paint_gap(canvas, route)


def obstacle_column(state: State, obstacle: Obstacle, layout: Layout, space: float) -> pygame.Surface:
    terrain = state.zone_at(obstacle.at).terrain
    return _column(obstacle.name, terrain, (ceil(space), layout.road.height), obstacle.at // 3 % _VARIANTS)


@lru_cache(maxsize=40)
def _column(name: str, terrain: TerrainName, size: tuple[int, int], variant: int) -> pygame.Surface:
    column = clear(*size)
    column.fill((*DANGER, 56))
    for x in (0, size[0] - 1):
        column.fill((*BAD, 110), (x, 0, 1, size[1]))
    column.blit(obstacle_picture(name, terrain, size, variant))
    return column


def prepare_obstacles(shot: Shot, layout: Layout) -> bool:
    """Draw one obstacle that the next round may need. False if all are ready."""
    state, camera = shot.state, shot.camera
    ahead = camera.left + 2 * camera.spaces
    wanted = list(state.obstacles_between(camera.left, ahead)[:12])
    for at in (int(camera.left + camera.spaces * share) for share in (0.2, 0.9)):
        names = TERRAINS[state.zone_at(at).terrain].obstacles
        wanted += [Obstacle(at + 3 * variant, name) for name in names for variant in range(_VARIANTS)]
    drawn = _column.cache_info().misses
    for obstacle in wanted:
        obstacle_column(state, obstacle, layout, layout.mat.width / camera.spaces)
        if _column.cache_info().misses != drawn:
            return True
    return False


def _paint_sight(canvas: Canvas, signs: Signs, route: Route) -> None:
    sight, fog = canvas.state.sight, canvas.shot.fog
    if sight is None or fog is None:
        return
    x, mat = canvas.x(fog), canvas.layout.mat
    dashes(canvas.surface, x, mat, SIGHT, canvas.px(4))
    feet = route.distance(sight.spaces)
    words, glyph = (f"Sight lost at {feet}", "eye-shut") if sight.lost else (f"Sight {feet}", "eye")
    signs.add(words, x, INK, SIGHT, "right" if x > mat.right else "left" if x < 0 else glyph, pinned=True)


def _paint_goal(canvas: Canvas, signs: Signs) -> None:
    goal, road = canvas.state.goal, canvas.layout.road
    if goal is None or not -canvas.space < canvas.x(goal.at) < road.right + canvas.space:
        return
    canvas.lay(_chequers(ceil(canvas.space), road.height), goal.at)
    signs.name(goal.name, goal.at, goal.known, INK, GOOD, "flag")


@lru_cache(maxsize=2)
def _chequers(width: int, height: int) -> pygame.Surface:
    line, square = clear(width, height), ceil(width / 3)
    line.fill((*INK, 120))
    for row in range(ceil(height / square)):
        for column in range(row % 2, 3, 2):
            line.fill((*GOOD, 190), (column * square, row * square, square, square))
    return line


def fork_place(state: State, fog: float | None) -> float | None:
    """The table is not told where a fork is, so it lies at the edge of the fog, and never before a ghost."""
    if (fork := fork_of(state)) is None:
        return None
    if fork.at is not None or fog is None:
        return fork.at
    return max([fog, *(f.at for f in state.figures.values() if not f.seen and f.takes_part(state.round))])


def _paint_fork(canvas: Canvas, signs: Signs) -> None:
    fork, at = fork_of(canvas.state), fork_place(canvas.state, canvas.shot.fog)
    if fork is None or at is None:
        return
    road, px = canvas.layout.road, canvas.px
    ways = _two_ways(min(road.height, px(620)), fork.way)
    rect = canvas.put(ways, midleft=(min(canvas.x(at) - px(30), road.right - ways.width), road.centery))
    tip = rect.left + rect.width * 0.9
    left, right = ((QUARRY, "run") if way == fork.way else (PAPER, "fork") for way in ("left", "right"))
    signs.add("Left", tip, INK, *left)
    sign = pill("Right", signs.size, INK, *right)
    canvas.signs.append(canvas.put(sign, center=(tip, (road.bottom + canvas.layout.mat.bottom) / 2)))


@lru_cache(maxsize=3)
def _two_ways(height: int, taken: str | None) -> pygame.Surface:
    """The left way bends up the mat and the right way down. The quarry's is in its colour."""
    body = ""
    for way in sorted(("left", "right"), key=lambda way: way == taken):
        color, strength = (QUARRY, 0.8) if way == taken else (PAPER, 0.3 if taken else 0.6)
        flip = "" if way == "left" else ' transform="matrix(1 0 0 -1 0 100)"'
        body += (
            f'<path{flip} d="M0 44C34 44 40 24 62 13L58 5 82 3 71 28 67 22C50 31 42 56 0 56Z" '
            f'fill="{hex_of(color)}" fill-opacity="{strength}" stroke="{hex_of(INK)}" stroke-width=".7"/>'
        )
    return drawing(body, (84, 100), (round(height * 0.84), height))


def _paint_gap(canvas: Canvas, route: Route) -> None:
    px, shot, mat = canvas.px, canvas.shot, canvas.layout.mat
    y = (canvas.layout.road.bottom + mat.bottom) // 2
    label = pygame.Rect(0, 0, 0, 0)

    def places(side: Side) -> list[float]:
        return [shot.spots[f.id].at for f in canvas.state.running(side) if canvas.shows_secrets or f.in_view]

    pursuers, quarry = places("pursuing"), places("fleeing")
    if pursuers and quarry:
        # To the nearest pursuer behind the last quarry, or if all have run past, to the nearest ahead.
        ends = max([at for at in pursuers if at <= min(quarry) + 0.5] or [min(pursuers)]), min(quarry)
        start, end = sorted(round(min(mat.right + px(9), max(-px(9), canvas.x(at)))) for at in ends)
        bars = [pygame.Rect(start, y - px(2), end - start, px(4))]
        bars += [pygame.Rect(x - px(2), y - px(15), px(4), px(30)) for x in (start, end)]
        for color, grown in ((INK, 2 * px(2)), (PAPER, 0)):
            for bar in bars:
                pygame.draw.rect(canvas.surface, color, bar.inflate(grown, grown))
        feet = pill(
            route.distance(round(abs(ends[1] - ends[0]))), px(40 if canvas.layout.scene else 28), INK, PAPER
        )
        label = feet.get_rect(center=((start + end) // 2, y)).clamp(mat)
        canvas.signs.append(canvas.surface.blit(feet, label))
    if shot.slid and not canvas.layout.scene:
        words = f"Mat slides {route.length(abs(shot.slid))} {'ahead' if shot.slid > 0 else 'back'}"
        note = pill(words, px(lettering.SMALLEST), PAPER, INK, "camera")
        corners = note.get_rect(midright=(mat.right - px(12), y)), note.get_rect(midleft=(px(12), y))
        canvas.surface.blit(note, corners[corners[0].colliderect(label)])
