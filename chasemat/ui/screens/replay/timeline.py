"""The foot of the replay: the gap chart, the highlights and the rounds, over one axis, with the playhead."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple, get_args

import pygame

from chasemat.mat.layout import Scale
from chasemat.mat.palette import (
    BAD,
    FOG,
    GOOD,
    INK,
    LINE,
    MUTED,
    NIGHT,
    PANEL,
    PAPER,
    PURSUER,
    QUARRY,
    SECRET,
    SIGHT,
    Color,
    mix,
)
from chasemat.mat.shapes import box, disc, glyph
from chasemat.mat.text import lettering
from chasemat.play.replay import Gap, Highlight, Reel
from chasemat.rules.told import Weight

HEIGHT = 164  # at 1080p
_LOOKS: dict[Weight, tuple[str, Color]] = {
    "gap": ("run", QUARRY),
    "feat": ("tick", GOOD),
    "out": ("cross", MUTED),
    "obstacle": ("obstacle", QUARRY),
    "fatigue": ("tired", BAD),
    "deed": ("star", SIGHT),
    "way": ("fork", SIGHT),
    "card": ("card", PAPER),
    "sight": ("eye-shut", SIGHT),
    "contact": ("bolt", MUTED),
    "escape": ("escaped", GOOD),
    "catch": ("caught", PURSUER),
}
_MOST_LINES = 5  # in a tip
_UNKNOWN = "Unknown"


class Badge(NamedTuple):
    """One glyph, which stands for several highlights where they crowd."""

    rect: pygame.Rect
    highlights: list[Highlight]

    @property
    def main(self) -> Highlight:
        return max(self.highlights, key=lambda each: get_args(Weight).index(each.kind))


class Timeline:
    """All but the playhead is painted once, so a frame costs the same however long the chase is."""

    def __init__(self, reel: Reel, area: pygame.Rect, px: Scale) -> None:
        self.reel, self.area, self._px = reel, area, px
        self._rounds = max(1, len(reel.round_ends) - 1)
        self.bar = pygame.Rect(area.left + px(226), area.top + px(118), area.width - px(286), px(8))
        self.badges = self._place_badges()
        self._picture = pygame.Surface(area.size, 0, 32)
        self._paint_picture()

    def x(self, place: float) -> int:
        return self.bar.left + round(self.bar.width * place / self._rounds)

    def holds(self, point: tuple[int, int]) -> bool:
        return self.area.collidepoint(point) and point[0] >= self.bar.left - self._px(24)

    def stop_at(self, x: int) -> int:
        return self.reel.nearest((x - self.bar.left) / self.bar.width * self._rounds)

    def badge_at(self, point: tuple[int, int]) -> Badge | None:
        return next((badge for badge in self.badges if badge.rect.collidepoint(point)), None)

    def tip(self, point: tuple[int, int]) -> str:
        if badge := self.badge_at(point):
            told = [badge.main, *(each for each in badge.highlights if each is not badge.main)]
            lines = [
                f"Round {self.reel.pages[each.stop].state.round}: {each.words}"
                for each in sorted(told[:_MOST_LINES], key=lambda each: each.stop)
            ]
            if len(told) > len(lines):
                lines.append(f"and {len(told) - len(lines)} more")
            return "\n".join(lines)
        if not self.holds(point):
            return ""
        number = round(self.reel.places[self.stop_at(point[0])])
        gap = self.reel.gaps[number]
        return (
            f"Gap {f'after round {number}' if number else 'at the start'}: {gap.words if gap else _UNKNOWN}"
        )

    def paint(self, surface: pygame.Surface, place: float) -> None:
        px, area, bar, x = self._px, self.area, self.bar, self.x(place)
        surface.blit(self._picture, area)
        box(surface, bar.move_to(width=x - bar.left), QUARRY, px(4))
        surface.fill(PAPER, (x - px(2) // 2, area.top + px(8), px(2), px(68)))
        for size, color in ((26, INK), (20, PAPER)):
            knob = disc(px(size), color)
            surface.blit(knob, knob.get_rect(center=(x, bar.centery)))

        number = int(place)
        gap, left, room = self.reel.gaps[number], area.left + px(22), px(184)
        words = gap.words if gap else _UNKNOWN
        size = lettering.size_to_fit(words, map(px, (40, 30)), px(26), room, True)
        lettering.write(surface, "Gap", px(22), MUTED, topleft=(left, area.top + px(12)))
        lettering.write(surface, words, size, _gap_color(gap), True, room, midleft=(left, area.top + px(62)))
        when = f"after round {number}" if number else "at the start"
        lettering.write(surface, when, px(22), MUTED, room=room, topleft=(left, area.top + px(86)))

    def _place_badges(self) -> list[Badge]:
        """One may stand a little to the right of its time. Any that would stand further joins the last."""
        size, badges = self._px(30), list[Badge]()
        for each in self.reel.highlights:
            rect = pygame.Rect(0, self.bar.top - self._px(39), size, size)
            rect.centerx = self.x(self.reel.places[each.stop])
            shift = max(0, badges[-1].rect.right + self._px(2) - rect.left) if badges else 0
            if shift > size * 1.2 or (shift and each.kind == badges[-1].main.kind):
                badges[-1].highlights.append(each)
            else:
                badges.append(Badge(rect.move(shift, 0), [each]))
        return badges

    def _paint_picture(self) -> None:
        picture, px = self._picture, self._px
        back = -self.area.left, -self.area.top
        bar = self.bar.move(back)
        picture.fill(NIGHT)
        box(picture, picture.get_rect(), PANEL, px(16))
        _paint_chart(picture, pygame.Rect(bar.left, px(8), bar.width, px(68)), self.reel.gaps, px)
        box(picture, bar, LINE, px(4))

        room = lettering.width(str(self._rounds), px(22)) * 1.6 + px(16)
        steps = (step * 10**power for power in range(9) for step in (1, 2, 5))
        every = next(step for step in steps if step * bar.width / self._rounds >= room)
        named = bar.width / self._rounds >= px(130)
        for number in range(0, len(self.reel.round_ends), every):
            x = self.x(number) + back[0]
            picture.fill(MUTED, (x - px(2) // 2, bar.bottom, px(2), px(12 if named else 5)))
            if number and named:
                middle = self.x(number - 0.5) + back[0]
                lettering.write(
                    picture, f"Round {number}", px(22), MUTED, midtop=(middle, bar.bottom + px(6))
                )
            elif not named:
                lettering.write(picture, str(number), px(22), MUTED, midtop=(x, bar.bottom + px(6)))
        for badge in self.badges:
            name, color = _LOOKS[badge.main.kind]
            rect, symbol = badge.rect.move(back), glyph(name, px(20), INK)
            if len(badge.highlights) > 1:
                picture.blit(disc(rect.width, LINE), rect.move(px(4), -px(3)))
            picture.blit(disc(rect.width, color), rect)
            picture.blit(symbol, symbol.get_rect(center=rect.center))


def _gap_color(gap: Gap | None) -> Color:
    return MUTED if gap is None else SECRET if gap.secret else QUARRY


def _paint_chart(surface: pygame.Surface, area: pygame.Rect, gaps: Sequence[Gap | None], px: Scale) -> None:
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
        pygame.draw.polygon(surface, mix(PANEL, _gap_color(gap), 0.2), corners)
    _paint_unknown(surface, area, gaps, px)
    surface.fill(LINE, (area.left, area.bottom - px(1), area.width, px(1)))
    roomy = across >= px(20)
    for start, end, gap in stretches:
        pygame.draw.aaline(surface, _gap_color(gap), start, end, px(3) if roomy else 1)

    for point, gap in zip(points, gaps, strict=True):
        if point and gap:
            dots = [disc(px(13 if roomy else 3), _gap_color(gap))]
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
