"""The drawn card, large enough to read aloud from across the table."""

from functools import lru_cache

import pygame

from chasemat.core import events as ev
from chasemat.core.cards import Card
from chasemat.core.phrases import effect_words
from chasemat.mat import lettering
from chasemat.mat.canvas import Canvas
from chasemat.mat.layout import Layout
from chasemat.mat.palette import BAD, DANGER, GOOD, INK, PAPER, SIDES, Color, mix
from chasemat.mat.shapes import box, clear, framed, glyph
from chasemat.mat.shot import Shot
from chasemat.rules.kit.events import CardDrawn

CARD_SHARE = 0.24  # of the mat's width


def card_slot(layout: Layout) -> pygame.Rect:
    mat, px = layout.mat, layout.px
    slot = pygame.Rect(0, 0, round(mat.width * CARD_SHARE) - px(28), min(px(580), mat.height - px(24)))
    return slot.move_to(midright=(mat.right - px(14), mat.centery))


def paint_card(canvas: Canvas) -> None:
    slot = card_slot(canvas.layout)
    if picture := card_picture(canvas.shot, slot.size, canvas.px.factor):
        canvas.put(picture, topleft=(slot.left + (1 - canvas.shot.entrance) ** 3 * slot.width, slot.top))


def card_picture(shot: Shot, size: tuple[int, int], scale: float) -> pygame.Surface | None:
    """The last card of the round, with how its check went."""
    state = shot.state
    if state.card is None or state.card_holder not in state.figures:
        return None
    passed = None
    for event in (told.event for told in shot.this_round):
        if isinstance(event, CardDrawn) or (isinstance(event, ev.Checked) and event.purpose == "Card"):
            passed = getattr(event, "passed", None)
    holder = state.figures[state.card_holder]
    return _card(state.card, holder.name, SIDES[holder.side], passed, size, scale)


@lru_cache(maxsize=3)
def _card(
    card: Card, holder: str, color: Color, passed: bool | None, size: tuple[int, int], scale: float
) -> pygame.Surface:
    def px(length: float) -> int:
        return max(1, round(length * scale))

    picture = clear(*size)
    whole = picture.get_rect()
    framed(picture, whole, PAPER, INK, px(22), px(4))
    ribbon = pygame.Rect(px(14), px(14), whole.width - px(28), px(46))
    box(picture, ribbon, INK, px(12))
    left = picture.blit(
        glyph("card", px(26), color), (ribbon.left + px(12), ribbon.centery - px(13))
    ).right + px(10)
    lettering.write(
        picture, holder, px(24), color, True, ribbon.right - left - px(10), midleft=(left, ribbon.centery)
    )

    # What the card does is laid out from the foot up, and the text gets the room that is left.
    small, bottom = px(lettering.SMALLEST), whole.bottom - px(14)
    results = [("bolt", card.effect, mix(PAPER, INK, 0.12))]
    if card.check:
        faint = mix(PAPER, INK, 0.07)
        results = [
            ("cross", card.failure, BAD if passed is False else faint),
            ("tick", card.success, GOOD if passed else faint),
        ]
    for symbol, effect, ground in results:
        words = (effect_words(effect) or "nothing happens").capitalize()
        height = min(
            3, len(lettering.wrap(words, small, ribbon.width - px(58), True))
        ) * lettering.line_height(small)
        row = pygame.Rect(ribbon.left, bottom - height - px(12), ribbon.width, height + px(12))
        box(picture, row, ground, px(10))
        picture.blit(glyph(symbol, small, INK), (row.left + px(12), row.centery - small // 2))
        area = pygame.Rect(row.left + px(46), row.top + px(6), row.width - px(58), height)
        lettering.write_wrapped(picture, words, small, area, INK, True)
        bottom = row.top - px(6)
    asks = [f"{card.check.skill.capitalize()}, DC {card.check.dc}"] if card.check else []
    terms = "  ·  ".join([*asks, *["keeps the action"] * card.keeps_action])
    bottom = lettering.write(
        picture, terms, small, DANGER, True, ribbon.width, bottomleft=(px(24), bottom)
    ).top

    area = pygame.Rect(px(24), ribbon.bottom + px(10), whole.width - px(48), px(90))
    top = lettering.write_wrapped(picture, card.title, px(35), area, INK, True) + px(6)
    pygame.draw.rect(picture, DANGER, (area.left, top, px(70), px(4)))
    area.update(area.left, top + px(14), area.width, bottom - top - px(14))
    fitting = (
        n
        for n in map(px, (34, 31, 28, 26, 24))
        if len(lettering.wrap(card.text, n, area.width)) * lettering.line_height(n) <= area.height
    )
    lettering.write_wrapped(picture, card.text, next(fitting, small), area, INK)
    return picture
