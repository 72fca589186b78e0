"""Large dice, and what they came to, as they lie beside a figure."""

from functools import lru_cache
from math import ceil

import pygame

from chasemat.core.dice import bonus
from chasemat.core.events import Checked
from chasemat.core.phrases import signed
from chasemat.mat.animation.spotlight import Throw
from chasemat.mat.layout import Scale
from chasemat.mat.palette import INK, MUTED, PAPER, SIGHT, TONES, mix
from chasemat.mat.shapes import box, die, drawing, glyph, hex_of, tile
from chasemat.mat.text import lettering
from chasemat.rules import CHANCE
from chasemat.rules.told import Dice

_IN_A_ROW, _MOST = 6, 12


def throw_picture(throw: Throw, px: Scale) -> pygame.Surface:
    dice, event = throw.told.dice, throw.told.event
    assert dice
    who = lettering.fit(throw.told.subject, px(26), px(260), True)
    if not isinstance(event, Checked):
        if not dice.labels:
            return _pips(dice, who, f"{throw.told.row} {throw.total}".strip(), throw.workings, px)
        return _die(str(dice.faces[0]) if dice.faces else "", who, dice.name, dice.labels[0], dice, px)
    if event.face is None:
        return _die("", who, dice.name, "Made it" if event.passed else "Failed", dice, px)
    if event.purpose == CHANCE:
        return _die(str(event.face), who, dice.name, dice.labels[0], dice, px)
    extra = bonus(event.modifiers)
    against = "" if event.dc is None else f" vs {event.against}"
    if event.is_called:
        return _die("", who, dice.name, f"{event.total}{against}", dice, px)
    name = f"{dice.name} {signed(extra)}" if extra else dice.name
    return _die(str(event.face), who, name, f"{event.total}{against}", dice, px)


@lru_cache(maxsize=24)
def _pips(dice: Dice, who: str, total: str, workings: tuple[str, ...], px: Scale) -> pygame.Surface:
    """Whatever makes the total differ from the faces that are shown is written under them."""
    faces, rest = dice.faces[:_MOST], dice.faces[_MOST:]
    workings = (f"+{sum(rest)} on {len(rest)} more", *workings) if rest else workings
    lines = [lettering.text(words, px(30), PAPER, True) for words in workings]
    size, gap, margin = px(64 if len(faces) <= _IN_A_ROW else 40), px(6), px(12)
    columns, rows = min(len(faces), _IN_A_ROW), ceil(len(faces) / _IN_A_ROW)
    name, sum_up = (
        lettering.text(who, px(26), SIGHT, True),
        lettering.text(total, px(44 if who else 52), PAPER, True),
    )
    beside = max(name.width, sum_up.width)
    across = columns * (size + gap) + (beside + margin if beside else -gap)
    across = max([across, *(line.width + gap for line in lines)])
    down = max(px(64), rows * (size + gap) - gap) + 2 * margin
    picture = tile(
        (across + 2 * margin, down + sum(line.height for line in lines)), INK, MUTED, px(18), px(4)
    )
    for place, line in enumerate(lines):
        picture.blit(line, (margin, down - gap + place * line.height))
    for place, face in enumerate(faces):
        corner = margin + place % columns * (size + gap), margin + place // columns * (size + gap)
        picture.blit(die(face, size, dice.flagged), corner)
    left, apart = margin + columns * (size + gap) + gap, bool(who and total)
    picture.blit(name, name.get_rect(midleft=(left, down // 2 - px(21) * apart)))
    picture.blit(sum_up, sum_up.get_rect(midleft=(left, down // 2 + px(14) * apart)))
    return picture


@lru_cache(maxsize=24)
def _die(face: str, who: str, name: str, result: str, dice: Dice, px: Scale) -> pygame.Surface:
    color, size, margin = TONES[dice.tone], px(92), px(8)
    top = lettering.text(lettering.fit(name, px(26), px(300), True), px(26), PAPER, True)
    roller = lettering.text(f"{who}: " if who else "", px(26), SIGHT, True)
    bottom = lettering.text(result, px(44), color, True)
    sign = px(50) if dice.passed is not None else 0
    left = size + 2 * margin
    width = left + max(roller.width + top.width, sign + bottom.width) + px(18)
    height, band = size + 2 * margin, px(44) if dice.critical else 0
    verdict = lettering.text("Critical success" if dice.passed else "Critical failure", px(32), INK, True)
    width = max(width, verdict.width + 4 * margin) if band else width
    picture = tile((width, height + band), INK, color, px(18), px(4))
    if band:
        foot = pygame.Rect(0, height, width, band)
        box(picture, foot, color, px(18))
        picture.blit(verdict, verdict.get_rect(center=foot.center))
    shape = _icosahedron(size) if dice.sides == 20 else die(0, size - 2 * margin)
    middle = picture.blit(shape, shape.get_rect(center=(margin + size // 2, margin + size // 2))).center
    lettering.write(picture, face, px(44), INK, True, center=middle)
    picture.blit(roller, (left, margin))
    picture.blit(top, (left + roller.width, margin))
    row = picture.blit(bottom, bottom.get_rect(bottomleft=(left + sign, height - margin)))
    if sign:
        picture.blit(glyph(dice.glyph, px(42), color), (left, row.centery - px(20)))
    return picture


@lru_cache(maxsize=2)
def _icosahedron(size: int) -> pygame.Surface:
    body = (
        f'<path d="M50 1 94 25V75L50 99 6 75V25Z" fill="{hex_of(PAPER)}"/>'
        '<path d="M50 14 86 76H14ZM50 1V14L6 25 14 76 50 99 86 76 94 25 50 14M6 75 14 76M94 75 86 76" '
        f'fill="none" stroke="{hex_of(mix(PAPER, INK, 0.25))}" stroke-width="2"/>'
    )
    return drawing(body, (100, 100), (size, size))
