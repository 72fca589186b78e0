"""The chart of the gap by round."""

from collections.abc import Sequence
from itertools import groupby, pairwise

import pygame

from chasemat.mat.layout import Scale
from chasemat.mat.palette import FOG, LINE, MUTED, PANEL, QUARRY, SECRET, Color, mix
from chasemat.mat.shapes import box, disc, glyph
from chasemat.mat.text import lettering
from chasemat.play.replay import Gap


def gap_color(gap: Gap | None) -> Color:
    return MUTED if gap is None else SECRET if gap.secret else QUARRY


def paint_chart(surface: pygame.Surface, area: pygame.Rect, gaps: Sequence[Gap | None], px: Scale) -> None:
    """The first gap is at the left edge and the last at the right. A secret one has a hollow dot."""
    across = area.width / max(1, len(gaps) - 1)
    widest = max((gap.steps for gap in gaps if gap), default=0) or 1
    points = [
        (area.left + number * across, area.bottom - px(3) - (area.height - px(12)) * gap.steps / widest)
        if gap
        else None
        for number, gap in enumerate(gaps)
    ]
    stretches = [
        (start, end, gap)
        for (start, end), gap in zip(pairwise(points), gaps[1:], strict=True)
        if start and end
    ]
    for start, end, gap in stretches:
        corners = start, end, (end[0], area.bottom - 1), (start[0], area.bottom - 1)
        pygame.draw.polygon(surface, mix(PANEL, gap_color(gap), 0.2), corners)
    _paint_unknown(surface, area, gaps, px)
    surface.fill(LINE, (area.left, area.bottom - px(1), area.width, px(1)))
    roomy = across >= px(20)
    for start, end, gap in stretches:
        pygame.draw.aaline(surface, gap_color(gap), start, end, px(3) if roomy else 1)

    for point, gap in zip(points, gaps, strict=True):
        if point and gap:
            dots = [disc(px(13 if roomy else 3), gap_color(gap))]
            if gap.secret and roomy:
                dots.append(disc(px(7), PANEL))
            surface.fblits([(dot, dot.get_rect(center=point).topleft) for dot in dots])


def _paint_unknown(surface: pygame.Surface, area: pygame.Rect, gaps: Sequence[Gap | None], px: Scale) -> None:
    """Fog from the last gap that was known to the next."""
    across = area.width / max(1, len(gaps) - 1)
    for known, stretch in groupby(range(len(gaps)), lambda number: gaps[number] is not None):
        if known:
            continue
        numbers = list(stretch)
        left, right = (round(area.left + number * across) for number in (numbers[0] - 1, numbers[-1] + 1))
        fog = area.move_to(left=left, width=right - left).clip(area)
        box(surface, fog, FOG, px(8))
        label, symbol = lettering.text("Out of sight", px(22), MUTED), glyph("eye-shut", px(24), MUTED)
        if fog.width > label.width + px(80):
            place = surface.blit(label, label.get_rect(center=fog.center).move(px(16), 0))
            surface.blit(symbol, symbol.get_rect(midright=(place.left - px(8), place.centery)))
        elif fog.width > px(40):
            surface.blit(symbol, symbol.get_rect(center=fog.center))
