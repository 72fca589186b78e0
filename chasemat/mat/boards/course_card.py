"""The card of the obstacle that the party faces: its line to read aloud, its approaches and who is to act."""

from functools import lru_cache

import pygame

from chasemat.core.phrases import counted, the
from chasemat.core.state import State, head_count
from chasemat.mat.canvas import Canvas
from chasemat.mat.layout import Scale
from chasemat.mat.palette import DANGER, GOOD, INK, LINE, PAPER, RAISED, SIGHT, Color, mix
from chasemat.mat.panels.card import card_slot
from chasemat.mat.shapes import box, clear, disc, glyph, tile
from chasemat.mat.text import lettering
from chasemat.mat.tokens.token import token
from chasemat.rules import Facing, Tried

_MOST_PIPS = 10
_MOST_FACES = 8
_FOOT = 90  # the height of the row of faces, with its heading
_CHANCE: Color = (20, 104, 72)


@lru_cache(maxsize=8)
def pips(pool: int, needed: int, size: int, room: int, ground: Color) -> pygame.Surface:
    """A ring for each point that is needed, filled for each that is won. Too many are given as a number."""
    gap = max(1, size // 6)
    if needed > _MOST_PIPS or needed * (size + gap) + 3 * gap > room:
        words = lettering.text(f"{pool} of {needed}", max(1, size * 3 // 4), GOOD, True)
        picture = clear(words.width + size, size + 2 * gap)
        box(picture, picture.get_rect(), ground, picture.height)
        picture.blit(words, words.get_rect(center=picture.get_rect().center))
        return picture
    picture = clear(needed * (size + gap) + gap, size + 2 * gap)
    box(picture, picture.get_rect(), ground, picture.height)
    for place in range(needed):
        ring = picture.blit(disc(size, GOOD if place < pool else PAPER), (gap + place * (size + gap), gap))
        inner = glyph("tick", size * 2 // 3 + 1, INK) if place < pool else disc(size * 5 // 6 + 1, RAISED)
        picture.blit(inner, inner.get_rect(center=ring.center))
    return picture


def paint_card(canvas: Canvas, party: Facing) -> None:
    """In its place at the front of the GM's mat."""
    layout, px, slot = canvas.layout, canvas.px, card_slot(canvas.layout)
    if party.obstacle:
        card = card_picture(canvas.state, party, (slot.width, layout.mat.height - px(20)), px)
        canvas.put(card, topleft=(slot.left, layout.mat.top + px(10)))


def card_picture(state: State, party: Facing, limit: tuple[int, int], px: Scale) -> pygame.Surface:
    """No larger than the limit. The party must face an obstacle."""
    obstacle = party.obstacle
    assert obstacle
    other = f"Or go by {the(obstacle.instead.name)}" if obstacle.instead else ""
    heading = f"Obstacle {obstacle.at} of {party.length}", f"{party.pool} of {counted(party.needed, 'point')}"
    card = _card(heading, obstacle.name, obstacle.text, party.ways, other, limit, px).copy()
    foot = card.get_rect().inflate(-px(40), 0).move_to(top=card.height - px(_FOOT + 8))
    _paint_party(card, state, party, foot, px)
    return card


def _paint_party(card: pygame.Surface, state: State, party: Facing, area: pygame.Rect, px: Scale) -> None:
    """Those who have yet to act come first, in their order. The others are dimmed, and ticked."""
    figures = state.figures

    def put(picture: pygame.Surface, center: tuple[float, float]) -> None:
        card.blit(picture, picture.get_rect(center=center))

    heading = area.move_to(height=px(32)).inflate(px(12), 0)
    if party.to_act:
        name = lettering.fit(figures[party.to_act[0]].name, px(22), area.width - px(190), True)
        words = f"What does {name} try?" if party.deciding else f"Chances for {name}"
    else:
        words = "All have acted"
    if party.deciding:
        box(card, heading, INK, px(10))
    color = SIGHT if party.deciding else INK
    lettering.write(card, words, px(22), color, True, area.width, midleft=(area.left, heading.centery))
    order = [*party.to_act, *(figure.id for figure in party.party if figure.id not in party.to_act)]
    shown = order[: _MOST_FACES - (len(order) > _MOST_FACES)]
    step, y = min(px(62), area.width // max(1, min(len(order), _MOST_FACES))), area.top + px(60)
    for place, number in enumerate(shown):
        middle, waits = (area.left + step * (place + 0.5), y), number in party.to_act
        sheet, size = figures[number].sheet, max(4, step * 3 // 4)
        put(token(sheet, size, "solid" if waits else "out", players=state.scenario.players), middle)
        if not waits:
            corner = middle[0] + step * 0.26, y + step * 0.26
            put(disc(px(22), INK), center=corner)
            put(glyph("tick", px(16), GOOD), center=corner)
    if more := head_count(figures[number] for number in order[len(shown) :]):
        lettering.write(card, f"+{more}", px(22), INK, True, midleft=(area.left + step * len(shown), y))


@lru_cache(maxsize=6)
def _card(
    heading: tuple[str, str],
    name: str,
    text: str,
    ways: tuple[Tried, ...],
    other: str,
    limit: tuple[int, int],
    px: Scale,
) -> pygame.Surface:
    """It is as tall as it needs to be. Short of room, the text shrinks, and then the aims are left out."""
    width, tallest = limit
    room, small = width - px(44), px(lettering.SMALLEST)
    large = lettering.size_to_fit(name, map(px, (38, 34)), px(30), room, True)
    top = px(66) + lettering.wrapped_height(name, large, room, True, most=2) + px(16)
    fixed = top + px(_FOOT + 22) + (px(32) if other else 0)
    story = lettering.wrapped_height(text, small, room, most=4) if text else 0
    aims = fixed + story + sum(_row_height(way, True, px) for way in ways) <= tallest
    row_heights = [min(_row_height(way, aims, px), (tallest - fixed) // len(ways)) for way in ways]
    spare = tallest - fixed - sum(row_heights)
    fitting = (size for size in map(px, (28, 26, 24)) if lettering.wrapped_height(text, size, room) <= spare)
    size = next(fitting, small)
    story = min(spare, lettering.wrapped_height(text, size, room)) if text else 0

    card = tile((width, fixed + story + sum(row_heights)), PAPER, INK, px(22), px(4))
    ribbon = pygame.Rect(px(14), px(14), width - px(28), px(44))
    box(card, ribbon, INK, px(12))
    inside = ribbon.inflate(-px(20), 0)
    pool = lettering.write(card, heading[1], small, GOOD, True, midright=inside.midright)
    number = heading[0] if lettering.width(heading[0], small) < pool.left - inside.left - px(10) else ""
    lettering.write(card, number or heading[0].partition(" of ")[0], small, SIGHT, midleft=inside.midleft)
    y = lettering.write_wrapped(card, name, large, pygame.Rect(px(22), px(64), room, top - px(80)), INK, True)
    pygame.draw.rect(card, DANGER, (px(22), y + px(2), px(70), px(4)))
    if story >= lettering.line_height(size):
        lettering.write_wrapped(card, text, size, pygame.Rect(px(22), top - px(4), room, story), INK)
    y = top + story + px(6)
    for way, height in zip(ways, row_heights, strict=True):
        _paint_way(card, way, pygame.Rect(ribbon.left, y, ribbon.width, height - px(6)), aims, px)
        y += height
    lettering.write(card, other, small, DANGER, True, room, topleft=(px(22), y))
    pygame.draw.rect(card, mix(PAPER, LINE, 0.4), (px(22), card.height - px(_FOOT + 12), room, px(2)))
    return card


def _row_height(way: Tried, aims: bool, px: Scale) -> int:
    return px(74 if aims and way.aim else 48)


def _paint_way(card: pygame.Surface, way: Tried, row: pygame.Rect, aims: bool, px: Scale) -> None:
    box(card, row, mix(PAPER, INK, 0.1), px(10))
    inside, size = row.inflate(-px(20), 0), max(1, min(px(28), row.height * 3 // 4))
    y = row.top + px(21) if aims and way.aim else row.centery
    words = f"{way.roll.chance:.0%}" if way.roll else ""
    room = (
        lettering.write(card, words, size, _CHANCE, True, midright=(inside.right, y)).left
        - inside.left
        - px(8)
    )
    label = f"{way.name} {way.dc}"
    size = lettering.size_to_fit(label, range(size, px(22), -2), min(size, px(22)), room, True)
    lettering.write(card, label, size, INK, True, room, midleft=(inside.left, y))
    if aims and way.aim:
        size = lettering.size_to_fit(way.aim, (px(22), px(20)), px(18.4), inside.width)
        corner = inside.left, row.bottom - px(3)
        lettering.write(card, way.aim, size, INK, room=inside.width, bottomleft=corner)
