"""The row of pills that goes with a token: its name, then what is happening to it."""

from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from chasemat.mat import lettering
from chasemat.mat.lanes import Fit
from chasemat.mat.palette import DANGER, GOOD, INK, MUTED, PAPER, RAISED, SIGHT, TONES
from chasemat.mat.shapes import pill
from chasemat.rules.told import Intent, Mark


class Part(NamedTuple):
    picture: pygame.Surface
    start: int  # pixels from the end nearest the token
    kind: Literal["figure", "intent"]


class Plate(NamedTuple):
    parts: tuple[Part, ...]
    width: int


@lru_cache(maxsize=256)
def plate(
    fit: Fit, name: str, out: bool, marks: tuple[Mark, ...], burden: int, intent: Intent | None
) -> Plate:
    """`burden` is fatigue, or a card's bonus on the next check."""
    extras = [pill(mark.word, fit.small, INK, TONES[mark.tone], mark.glyph) for mark in marks]
    if burden:
        colors = (INK, GOOD) if burden > 0 else (PAPER, DANGER)
        extras.append(pill(f"{burden:+}".replace("-", "−"), fit.small, *colors))
    intention = _intention(intent, fit) if intent else None
    extras += [intention] if intention else []
    name = lettering.fit(name, fit.text, fit.name_room, True)
    pictures = [pill(name, fit.text, MUTED if out else PAPER, INK), *extras[: 1 if fit.crowded else None]]

    parts, start, gap = [], 0, max(1, fit.small // 5)
    for picture in pictures:
        parts.append(Part(picture, start, "intent" if picture is intention else "figure"))
        start += picture.width + gap
    return Plate(tuple(parts), start - gap)


def _intention(intent: Intent, fit: Fit) -> pygame.Surface:
    color = SIGHT if intent.words else PAPER
    return pill("" if fit.crowded else intent.words, fit.small, color, RAISED, intent.glyph)
