"""A course on the mat: its obstacles along the sliding street, face down until the party comes to them."""

from collections.abc import Iterator
from functools import lru_cache

import pygame

from chasemat.boards.course import Course
from chasemat.core.events import RoundEnded, TurnBegan
from chasemat.core.phrases import counted
from chasemat.core.prompts import Prompt
from chasemat.core.scenario import Obstacle
from chasemat.core.state import Figure, State
from chasemat.core.terrain import TerrainName
from chasemat.mat.animation.camera import Camera, Lens
from chasemat.mat.animation.shot import Shot
from chasemat.mat.boards.course_card import card_picture, paint_card, pips
from chasemat.mat.boards.map_fog import hide_unseen
from chasemat.mat.boards.picture import Picture
from chasemat.mat.canvas import Canvas
from chasemat.mat.layout import Layout, Scale
from chasemat.mat.palette import (
    GOOD,
    INK,
    LINE,
    MUTED,
    NIGHT,
    PAPER,
    SECRET,
    SIGHT,
    Color,
    mix,
    side_color,
)
from chasemat.mat.panels.card import CARD_SHARE, card_slot
from chasemat.mat.scenery import obstacle_picture
from chasemat.mat.shapes import box, clear, disc, drawing, framed, hex_of, pill, tinted
from chasemat.mat.text import lettering
from chasemat.rules import WHICH_APPROACH, Facing, facing

# A column holds one obstacle, and after it the ground on which those who have cleared it stand.
_ACROSS, _ACROSS_FOR_THE_GM = 4.6, 6.0  # columns
_OBSTACLE, _STANDS = -0.36, 0.16  # from the middle of a column
_WIDTH = 0.27  # of an obstacle, in columns
_MOST_AT_ONCE = 10  # obstacles that the GM is shown together before the chase
_MOST_ACROSS = 12  # columns, to which the table's camera draws back to show both sides
_CARDS = (440, 780, 1.2), (420, 560, 1), (350, 320, 1)  # the widths, greatest heights and scales of a card
_BACK = (44, 40, 84)


class CoursePicture(Picture[Course]):
    card_share = CARD_SHARE
    has_contact = False

    def camera(self, state: State, shows_secrets: bool, lens: Lens) -> Camera:
        """It keeps the party and its obstacle in view, and as much of the other side as then fits."""
        party = facing(state)
        places = [party.at, *(f.at for f in state.figures.values() if f.takes_part(state.round))]
        across = _ACROSS_FOR_THE_GM if shows_secrets else _ACROSS
        if shows_secrets and not state.round:
            across = max(across, (min(party.length, _MOST_AT_ONCE) + 1 - min(places)) / (1 - CARD_SHARE))
        if not shows_secrets:
            needed = max(party.at + 1.7, max(places) + 1.3) - min(places)
            across = max(across, min(_MOST_ACROSS, needed / (1 - CARD_SHARE)))
        clear_of_card = across * (1 - CARD_SHARE)
        left = max(min(places), party.at + 1.7 - clear_of_card)
        if any(f.how == "goal" and f.takes_part(state.round) for f in state.figures.values()):
            left = max(left, party.length + 1.7 - clear_of_card)  # to show the finish
        if party.at - left < 0.5 and max(places) - left < clear_of_card - 1.4 and state.round:
            left -= 0.35  # to show what it has just cleared
        return Camera(left, across, left / across)

    def open_width(self, layout: Layout) -> int:
        """The rest is the card's, with room for the front half of a token."""
        return card_slot(layout).left - layout.px(84)

    def column(self, figure: Figure, state: State, fog: float | None) -> float | None:
        return figure.at + _STANDS

    def paint(self, canvas: Canvas) -> None:
        hide_unseen(canvas)
        camera, party = canvas.shot.camera, facing(canvas.state, _is_deciding(canvas.shot))
        first, final = max(1, int(camera.left)), min(party.length, int(camera.left + camera.spaces) + 1)
        _paint_finish(canvas, party.length)
        shown = []
        for at in range(first, final + 1):
            if obstacle := canvas.state.obstacle_at(at):
                shown.append((obstacle, _paint_obstacle(canvas, obstacle, party)))
            else:
                canvas.lay(_face_down(_size(canvas.layout, camera), canvas.px), at + _OBSTACLE)
        _paint_names(canvas, shown, party)
        if _has_card(canvas.state) and not canvas.layout.scene:
            paint_card(canvas, party)

    def cards(self, shot: Shot, layout: Layout) -> Iterator[pygame.Surface]:
        px, party = layout.px, facing(shot.state, _is_deciding(shot))
        for width, height, larger in _CARDS if party.obstacle and _has_card(shot.state) else ():
            limit = px(width), min(px(height), layout.mat.height - px(20))
            yield card_picture(shot.state, party, limit, px.times(larger))

    def shows_question(self, prompt: Prompt) -> bool:
        return prompt.purpose == WHICH_APPROACH

    def paint_overview(self, canvas: Canvas, area: pygame.Rect) -> None:
        """A tile for each obstacle, and a dot for each side in the gap where it stands."""
        surface, px, state = canvas.surface, canvas.px, canvas.state
        surface.fill(NIGHT, area)
        party = facing(state)
        places = {f.side: f.at for f in state.figures.values() if f.takes_part(state.round)}
        rear = min(0, *places.values(), 0)
        step = min(px(70), (area.width - px(24)) / (party.length - rear + 0.6))
        start = area.centerx - step * (party.length + rear) / 2
        for at in range(1, party.length + 1):
            tile = pygame.Rect(0, 0, max(2, step * 0.5), px(38))
            tile.center = round(start + step * (at - 0.5)), area.centery
            color = GOOD if at <= party.at else SIGHT if at == party.at + 1 else LINE
            box(surface, tile, color, px(6))
            if tile.width >= px(24):
                ink = PAPER if color == LINE else INK
                lettering.write(surface, str(at), px(22), ink, True, center=tile.center)
        level = len(set(places.values())) < len(places)
        for side, at in places.items():
            y = area.centery + level * px(10) * (-1 if side == "fleeing" else 1)
            canvas.put(
                disc(max(px(10), min(px(18), int(step * 0.44))), side_color(side, state.scenario.players)),
                center=(start + step * at, y),
            )

    def paint_scale(self, canvas: Canvas) -> None:
        """Under each obstacle, its number. The GM has the points that it takes, too."""
        area, px, camera = canvas.layout.numbers, canvas.px, canvas.shot.camera
        canvas.surface.fill(NIGHT, area)
        party = facing(canvas.state)
        for at in range(
            max(1, int(camera.left)), min(party.length, int(camera.left + camera.spaces) + 1) + 1
        ):
            words, color = f"{at} of {party.length}", SIGHT if at == party.at + 1 else MUTED
            if canvas.shows_secrets and at in party.points:
                words = f"{at}: {counted(party.points[at], 'point')}"
            place = canvas.x(at + _OBSTACLE), area.centery
            lettering.write(canvas.surface, words, px(22), color, room=canvas.space, center=place)

    def prepare(self, shot: Shot, layout: Layout) -> bool:
        drawn = _face_up.cache_info().misses
        for obstacle in shot.state.obstacles_between(
            shot.camera.left, shot.camera.left + shot.camera.spaces + 2
        ):
            _face_up(obstacle.name, shot.state.zones[0].terrain, _size(layout, shot.camera))
            if _face_up.cache_info().misses != drawn:
                return True
        return False


def _has_card(state: State) -> bool:
    return bool(state.in_chase("fleeing")) and not state.over


def _is_deciding(shot: Shot) -> bool:
    """Whether the turn that has begun has yet to come to anything."""
    for told in reversed(shot.this_round):
        if isinstance(told.event, TurnBegan):
            return True
        if told.total is not None or told.notes or isinstance(told.event, RoundEnded):
            break
    return False


def _size(layout: Layout, camera: Camera) -> tuple[int, int]:
    """In steps, so that a zoom does not draw each obstacle again in every frame."""
    step = layout.px(16)
    return max(1, round(layout.mat.width / camera.spaces * _WIDTH / step)) * step, layout.road.height


def _paint_obstacle(canvas: Canvas, obstacle: Obstacle, party: Facing) -> pygame.Rect:
    layout, at = canvas.layout, obstacle.at
    size, faced = _size(layout, canvas.shot.camera), at == party.at + 1 and not canvas.state.over
    picture = _face_up(obstacle.name, canvas.state.zones[0].terrain, size)
    if faced:
        canvas.lay(_glow(size), at + _OBSTACLE)
    rect = canvas.lay(_faded(picture) if at <= party.at else picture, at + _OBSTACLE)
    canvas.hit(rect, "obstacle", at)
    return rect


def _paint_names(canvas: Canvas, shown: list[tuple[Obstacle, pygame.Rect]], party: Facing) -> None:
    """Each takes the first row of the verges that has room for it whole. The nearest choose first."""
    px, layout = canvas.px, canvas.layout
    text, least = (px(30), px(24)) if layout.scene else (px(lettering.SMALLEST), px(17))
    verge, below = layout.road.top - layout.mat.top, (layout.road.bottom + layout.mat.bottom) // 2
    edge = card_slot(layout).left if _has_card(canvas.state) else layout.mat.right
    area = layout.mat.move_to(width=edge).inflate(-px(12), 0)
    widest = max((lettering.width(each.name, text, True) for each in canvas.state.obstacles), default=0)
    shares = (0.76, 0.26) if widest + 2.6 * text > canvas.space else (0.5,)
    taken: list[pygame.Rect] = []
    for obstacle, rect in sorted(shown, key=lambda each: abs(each[0].at - party.at - 1.1)):
        at = obstacle.at
        faced = at == party.at + 1 and not canvas.state.over
        ink, ground, symbol = (INK, SIGHT, "") if faced else (PAPER, INK, "")
        if at <= party.at:
            ink, symbol = GOOD, "tick"
        elif not obstacle.known:
            ink, ground, symbol = INK, SECRET, "eye-shut"
        if faced:
            pool = pips(party.pool, party.needed, px(44 if layout.scene else 30), round(canvas.space), INK)
            taken.append(pool.get_rect(center=(rect.centerx, below)))
            canvas.sign(pool, topleft=taken[-1].topleft)
        if rect.centerx <= 0 or rect.left >= edge:
            continue
        rows = [layout.mat.top + verge * share for share in shares[:: -1 if at % 2 else 1]]
        forms = (text, area.width / 2), (least, area.width / 2), (least, canvas.space - 2.6 * least)
        fitted = (
            pill(lettering.fit(obstacle.name, size, room, True), size, ink, ground, symbol)
            for size, room in forms
        )
        places = (
            (name, name.get_rect(center=(rect.centerx, y)).clamp(area))
            for name in fitted
            for y in (*rows, below)
        )
        if free := next((each for each in places if each[1].inflate(px(4), -2).collidelist(taken) < 0), None):
            name, place = free
            taken.append(place)
            canvas.sign(name, topleft=place.topleft)


def _paint_finish(canvas: Canvas, length: int) -> None:
    x, road, side = canvas.x(length - 0.13), canvas.layout.road, canvas.px(18)
    if -2 * side < x < road.right:
        canvas.put(_chequers(side, road.height), midleft=(x, road.centery))


@lru_cache(maxsize=2)
def _chequers(side: int, height: int) -> pygame.Surface:
    line = clear(2 * side, height)
    line.fill((*INK, 150))
    for row in range(height // side + 1):
        line.fill((*PAPER, 200), (row % 2 * side, row * side, side, side))
    return line


@lru_cache(maxsize=24)
def _face_up(name: str, terrain: TerrainName, size: tuple[int, int]) -> pygame.Surface:
    return obstacle_picture(name, terrain, size, 0)


@lru_cache(maxsize=8)
def _faded(picture: pygame.Surface) -> pygame.Surface:
    return tinted(picture, (200, 200, 210), 130)


@lru_cache(maxsize=3)
def _glow(size: tuple[int, int]) -> pygame.Surface:
    """A pool of light on the road, under the obstacle that the party faces."""
    glow = clear(size[0] * 2, size[1])
    for x in range(glow.width):
        glow.fill((*SIGHT, round(84 * (1 - abs(2 * x / glow.width - 1)) ** 1.2)), (x, 0, 1, size[1]))
    return glow


@lru_cache(maxsize=12)
def _face_down(size: tuple[int, int], px: Scale) -> pygame.Surface:
    """A card that stands in the road, on the line where its obstacle will be."""
    width = round(size[0] * 1.3)
    picture = clear(width, size[1])
    for y in range(px(8), size[1] - px(16), px(34)):
        box(picture, pygame.Rect(width // 2 - px(3), y, px(6), px(18)), mix(PAPER, INK, 0.55), px(3))
    card = pygame.Rect(0, 0, width, min(size[1], round(width * 1.5))).move_to(
        center=(width // 2, size[1] // 4)  # clear of the middle, down which the quarry runs
    )
    card.clamp_ip(picture.get_rect())
    framed(picture, card, _BACK, PAPER, px(14), px(4))
    inside = card.inflate(-px(22), -px(22))
    if min(inside.size) > 0:
        picture.blit(drawing(_lattice(mix(_BACK, SECRET, 0.45)), (100, 150), inside.size), inside)
    for color, share in ((SECRET, 0.62), (INK, 0.56)):
        seal = disc(max(2, round(width * share)), color)
        picture.blit(seal, seal.get_rect(center=card.center))
    lettering.write(picture, "?", max(1, round(width * 0.4)), PAPER, True, center=card.center)
    return picture


def _lattice(color: Color) -> str:
    diamonds = "".join(
        f"M{x} {y - 15}l10 15-10 15-10-15z" for x in range(10, 100, 20) for y in range(15, 150, 30)
    )
    return f'<path d="{diamonds}" fill="none" stroke="{hex_of(color)}" stroke-width="1.6"/>'
