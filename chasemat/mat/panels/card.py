"""The drawn card, large enough to read aloud from across the table."""

from functools import lru_cache
from math import inf

import pygame

from chasemat.core import events as ev
from chasemat.core.cards import Card
from chasemat.core.phrases import capital
from chasemat.core.state import Figure, State
from chasemat.mat.animation.shot import Shot
from chasemat.mat.canvas import Canvas
from chasemat.mat.floor import Floor
from chasemat.mat.layout import Layout, Scale
from chasemat.mat.palette import BAD, DANGER, GOOD, INK, PAPER, Color, mix, side_color
from chasemat.mat.shapes import box, clear, glyph, tile
from chasemat.mat.text import lettering
from chasemat.mat.tokens.figures import Figures
from chasemat.rules import CardDrawn, effect_words, rules_of

CARD_SHARE = 0.24  # of the mat's width
_SHRUNK = 1, 0.85, 0.7  # the sizes that a card is tried in, until one covers no label
_TALLEST = 580  # that a card grows to for its words


def card_slot(layout: Layout) -> pygame.Rect:
    mat, px = layout.mat, layout.px
    slot = pygame.Rect(0, 0, round(mat.width * CARD_SHARE) - px(28), min(px(_TALLEST), mat.height - px(24)))
    return slot.move_to(midright=(mat.right - px(14), mat.centery))


def paint_card(canvas: Canvas) -> None:
    """At the front of the mat. If figures are there, it lies clear of them until its owner's turn is over."""
    shot, slot = canvas.shot, card_slot(canvas.layout)
    sizes = ((round(slot.width * share), slot.height) for share in _SHRUNK)
    cards = (
        card_picture(shot, size, canvas.px.times(s), True) for size, s in zip(sizes, _SHRUNK, strict=True)
    )
    if not (shapes := list(filter(None, cards))):
        return
    usual = shapes[0].get_frect(midright=slot.midright)
    laid = clear_of_figures(canvas, shapes, usual)
    picture, place = laid or (shapes[0], usual)
    if shot.lit.card or (laid and place.right == slot.right):
        canvas.put(picture, topleft=(place.left + (1 - shot.entrance) ** 3 * slot.width, place.top))


def clear_of_figures(
    canvas: Canvas, shapes: list[pygame.Surface], usual: pygame.FRect
) -> tuple[pygame.Surface, pygame.FRect] | None:
    """The first shape that can lie off every token and label, in the usual place if that is free."""
    shot = canvas.shot
    made = {} if shot.made is None else shot.made
    if (key := (*shapes, *usual)) not in made:
        rest = Canvas(canvas.surface, canvas.layout, shot.rest or shot, canvas.shows_secrets)
        rest.signs = [] if shot.moving else canvas.signs
        standing = Figures(rest, (), None, True).standing()
        tokens, names = [each.token for each in standing], [each.name for each in standing]
        floor = Floor(canvas.layout.mat, canvas.px, tokens)
        if floor.is_free(usual) and usual.collidelist(names) < 0:
            made[key] = shapes[0], usual
        else:
            made[key] = floor.panel(shapes, inf, names, [])
    laid: tuple[pygame.Surface, pygame.FRect] | None = made[key]
    return laid


def held_card(state: State) -> tuple[Card, Figure] | None:
    """The last card of the round, and whoever drew it."""
    holder = None if state.card_holder is None else state.figures.get(state.card_holder)
    return (state.card, holder) if state.card and holder else None


def card_picture(shot: Shot, size: tuple[int, int], px: Scale, snug: bool = False) -> pygame.Surface | None:
    """The held card, with how its check went. A `snug` one is just as tall as its words need."""
    if not (held := held_card(shot.state)):
        return None
    (card, holder), rules = held, rules_of(shot.state.scenario)
    passed = None
    for event in (told.event for told in shot.this_round):
        if isinstance(event, CardDrawn) or (isinstance(event, ev.Checked) and event.purpose == "Card"):
            passed = getattr(event, "passed", None)
    effects = card.success, card.failure, card.effect
    does = tuple(effect_words(effect, rules, shot.picture.board) for effect in effects)
    asks = [rules.KEYS.check_words(card.ways)] if card.check else []
    keeps = ["keeps the action"] if card.keeps_action and rules.KEYS.shows("keeps_action") else []
    color = side_color(holder.side, shot.state.scenario.players)
    return _card(card, "  ·  ".join(asks + keeps), does, holder.name, color, passed, size, px, snug)


@lru_cache(maxsize=12)
def _card(
    card: Card,
    terms: str,
    does: tuple[str, ...],
    holder: str,
    color: Color,
    passed: bool | None,
    size: tuple[int, int],
    px: Scale,
    snug: bool,
) -> pygame.Surface:
    """`does` has the words for a success, a failure, and a card with no check."""
    picture = tile(size, PAPER, INK, px(22), px(4))
    whole = picture.get_rect()
    ribbon = pygame.Rect(px(14), px(14), whole.width - px(28), px(46))
    box(picture, ribbon, INK, px(12))
    emblem = picture.blit(glyph("card", px(26), color), (ribbon.left + px(12), ribbon.centery - px(13)))
    left = emblem.right + px(10)
    room = ribbon.right - left - px(10)
    lettering.write(picture, holder, px(24), color, True, room, midleft=(left, ribbon.centery))

    # What the card does is laid out from the foot up, and the text gets the room that is left.
    small, bottom = px(lettering.SMALLEST), whole.bottom - px(14)
    results = [("bolt", does[2], mix(PAPER, INK, 0.12))]
    if card.check:
        faint = mix(PAPER, INK, 0.07)
        results = [
            ("cross", does[1], BAD if passed is False else faint),
            ("tick", does[0], GOOD if passed else faint),
        ]
    for symbol, effect, ground in results:
        words = capital(effect or "nothing happens")
        height = lettering.wrapped_height(words, small, ribbon.width - px(58), True, most=3)
        row = pygame.Rect(ribbon.left, bottom - height - px(12), ribbon.width, height + px(12))
        box(picture, row, ground, px(10))
        picture.blit(glyph(symbol, small, INK), (row.left + px(12), row.centery - small // 2))
        area = pygame.Rect(row.left + px(46), row.top + px(6), row.width - px(58), height)
        lettering.write_wrapped(picture, words, small, area, INK, True)
        bottom = row.top - px(6)
    for line in reversed(lettering.wrap(terms, px(26), ribbon.width - px(10), True)[:3]):
        bottom = lettering.write(picture, line, px(26), DANGER, True, bottomleft=(px(24), bottom)).top

    area = pygame.Rect(px(24), ribbon.bottom + px(10), whole.width - px(48), px(90))
    top = lettering.write_wrapped(picture, card.title, px(35), area, INK, True) + px(6)
    pygame.draw.rect(picture, DANGER, (area.left, top, px(70), px(4)))
    area.update(area.left, top + px(14), area.width, bottom - top - px(14))
    sizes = map(px, (34, 31, 28, 26, 24))
    fitting = (each for each in sizes if lettering.wrapped_height(card.text, each, area.width) <= area.height)
    lacking = lettering.wrapped_height(card.text, small, area.width) - area.height
    if snug and lacking > 0 and whole.height + lacking <= px(_TALLEST):
        return _card(card, terms, does, holder, color, passed, (size[0], size[1] + lacking), px, snug)
    end = lettering.write_wrapped(picture, card.text, next(fitting, small), area, INK) + px(10)
    if not snug or end >= bottom:
        return picture
    short = clear(whole.width, whole.height - bottom + end)
    short.blit(picture, (0, 0), (0, 0, whole.width, end))
    short.blit(picture, (0, end), (0, bottom, whole.width, whole.height - bottom))
    return short
