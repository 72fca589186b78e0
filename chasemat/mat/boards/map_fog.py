"""The fog that keeps a map from the table until somebody has seen it. Nothing shows through."""

from functools import lru_cache
from itertools import takewhile
from random import Random

import pygame

from chasemat.core.state import Figure, SightLine, State
from chasemat.core.terrain import FEET_PER_SPACE, SIGHT_ROLLS, sight_in
from chasemat.mat.animation.shot import Shot
from chasemat.mat.branches import column_along
from chasemat.mat.canvas import Canvas
from chasemat.mat.maps import stretches
from chasemat.mat.palette import FOG, RAISED, mix
from chasemat.mat.shapes import clear
from chasemat.play.pages import Page
from chasemat.rules import rules_of

_AROUND = 1.5  # spaces that show ahead of a figure
_BANDS_AROUND = 0.8  # the same among range bands
_LEAST_AHEAD = 60  # feet
_REMEMBERED = 20  # rounds, by when the field has run past any sight line


def hide_unseen(canvas: Canvas) -> None:
    if canvas.shows_secrets or canvas.shot.camera.view:
        return
    camera, mat, surface = canvas.shot.camera, canvas.layout.mat, canvas.surface
    maps = stretches(
        canvas.state.zones, camera.left - 1, camera.left + camera.spaces + 1, canvas.shot.picture.board
    )
    if not (fogged := [each for each in maps if each.map.fog]):
        return
    edge, origin = round(canvas.x(seen_to(canvas.shot))), -round(camera.ground * mat.width)
    sky, rim, clip = cloud(mat.height), _rim(canvas.px(112), mat.height), surface.get_clip()
    for stretch in fogged:
        area = stretch.on(mat, origin, canvas.space).clip(clip)
        surface.set_clip(area.clip(mat.move_to(left=max(mat.left, min(mat.right, edge)))))
        for x in range(origin % sky.width - sky.width, mat.right, sky.width):
            surface.blit(sky, (x, mat.top))
        surface.set_clip(area)
        if -rim.width < edge < mat.right + rim.width:
            surface.blit(rim, (edge - rim.width // 2, mat.top))
    surface.set_clip(clip)


def seen_to(shot: Shot) -> float:
    """The furthest place that the table has seen. In motion it keeps pace with the figures and the fog."""
    if not shot.picture.ruled:
        return max((spot.at for spot in shot.spots.values()), default=0) + _BANDS_AROUND
    state, places = shot.state, [0.0]
    for number, spot in shot.spots.items():
        figure = state.figures[number]
        looks_ahead = not state.round or (figure.side == "fleeing" and state.scenario.players != "pursuing")
        places.append(spot.at + (_usual_sight(state, figure) if looks_ahead else _AROUND))
    lines = _sight_lines(shot.page)
    if state.sight and shot.fog is not None and state.hidden_side != "pursuing":
        line = _sight_line(state, state.sight)
        lines = lines - {line} | {min(line, shot.fog)}
    return max([*places, *lines])


def _sight_line(state: State, sight: SightLine) -> float:
    return column_along(state.way(sight.way), sight.origin + sight.spaces + 0.5)


def _usual_sight(state: State, figure: Figure) -> float:
    """In spaces, where no sight roll speaks for it: at the start, and for players who flee."""
    feet = SIGHT_ROLLS[sight_in(state.zone_at(*figure.place).sight, state.weather)].average * FEET_PER_SPACE
    return max(_LEAST_AHEAD, feet) // rules_of(state.scenario).KEYS.places.feet_per_space + 0.5


@lru_cache(maxsize=2)
def _sight_lines(page: Page) -> frozenset[float]:
    """With what was seen at the start."""
    recent = list(takewhile(lambda each: each.state.round > page.state.round - _REMEMBERED, page.back()))
    ahead = recent if page.state.hidden_side != "pursuing" else []  # players who flee look back
    lines = {_sight_line(each.state, sight) for each in ahead if (sight := each.state.sight)}
    if page.state.round and (start := next((each.state for each in recent if not each.state.round), None)):
        lines |= {figure.level + _usual_sight(start, figure) for figure in start.figures.values()}
    return frozenset(lines)


@lru_cache(maxsize=2)
def cloud(height: int) -> pygame.Surface:
    """It repeats along the route, so that the ground is seen to slide under fog too."""
    rng, specks = Random(1), pygame.Surface((30, 6), 0, 32)
    for x in range(10):
        for y in range(6):
            color = mix(FOG, RAISED, rng.random())
            for copy in (0, 10, 20):
                specks.set_at((x + copy, y), color)
    soft = pygame.transform.gaussian_blur(pygame.transform.scale_by(specks, 12), 12)
    return pygame.transform.smoothscale(soft.subsurface(120, 0, 121, 72), (2 * height, height))


@lru_cache(maxsize=2)
def _rim(width: int, height: int) -> pygame.Surface:
    """Solid down its middle, where the map meets the cloud."""
    rim = clear(width, height)
    for x in range(width):
        rim.fill((*FOG, round(255 * (1 - abs(2 * x / width - 1)) ** 1.3)), (x, 0, 1, height))
    return rim
