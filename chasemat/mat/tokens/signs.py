"""What lasts, shown on the token itself: by its shape, and by a small sign for each thing."""

from functools import lru_cache

import pygame

from chasemat.core.state import Figure, State
from chasemat.mat.palette import BAD, GOOD, INK, PAPER, TONES, Color
from chasemat.mat.shapes import clear, disc, drawing, glyph, hex_of
from chasemat.mat.tokens.marks import standing_mark
from chasemat.rules import rules_of
from chasemat.rules.told import Mark

_CORNERS = (0.31, 0.31), (0.31, -0.31), (-0.31, -0.31)  # of a token, from its middle
_SIGN = 0.44  # of a token


def _stroked(path: str, color: Color, width: int) -> str:
    return "".join(
        f'<path d="{path}" fill="none" stroke="{hex_of(each)}" stroke-width="{weight}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
        for each, weight in ((INK, width + 5), (color, width))
    )


# By the glyph of a sign, on a canvas of 150 by 150 of which the token fills the middle 100.
_SHAPES = {
    "pause": _stroked("M18 48L132 66M18 102L132 84", PAPER, 7),  # ropes
    "heart": _stroked("M58 24L70 46L56 58L68 76", BAD, 6),  # a crack
    "tired": "".join(  # drops of sweat
        f'<path d="M{x} {y}q13 17 0 22q-13 -5 0 -22" fill="#bfe6ff" stroke="{hex_of(INK)}" stroke-width="3"/>'
        for x, y in ((20, 22), (38, 6), (60, 2))
    ),
    "haste": _stroked("M6 52H26M2 75H22M6 98H26", GOOD, 7),  # streaks
    "slow": _stroked("M40 132H110M55 142H95", BAD, 5),  # a drag
}


def signs(state: State) -> dict[int, tuple[Mark, ...]]:
    """Of each figure that has any, as the table knows it."""
    return {figure.id: found for figure in state.figures.values() if (found := _signs_of(figure, state))}


def _signs_of(figure: Figure, state: State) -> tuple[Mark, ...]:
    rules, standing = rules_of(state.scenario), standing_mark(figure, False)
    found = [standing] if standing else []
    if figure.in_chase and figure.seen:
        found += [badge for badge in rules.badges(state, figure) if badge.glyph != "dash"]
        if figure.fatigue:
            found.append(Mark("tired", "", "bad"))
        if figure.next_check:
            found.append(Mark("plus", "", "good") if figure.next_check > 0 else Mark("minus", "", "bad"))
    return tuple({mark.glyph: mark.wordless() for mark in found}.values())


@lru_cache(maxsize=64)
def dressed(token: pygame.Surface, size: int, signs: tuple[Mark, ...]) -> pygame.Surface:
    picture = clear(*token.size)
    picture.blit(token)
    if shapes := "".join(_SHAPES.get(sign.glyph, "") for sign in signs):
        picture.blit(drawing(shapes, (150, 150), token.size))
    across = max(4, round(size * _SIGN))
    for sign, (x, y) in zip(signs, _CORNERS, strict=False):
        middle = token.width / 2 + x * size, token.height / 2 + y * size
        ground = disc(round(across * 0.88), TONES[sign.tone])
        for part in disc(across, INK), ground, glyph(sign.glyph, round(across * 0.64), INK):
            picture.blit(part, part.get_rect(center=middle))
    return picture
