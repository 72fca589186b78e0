"""The new chase as a picture: both sides on the chosen land, with the gap between them."""

from collections.abc import Sequence
from functools import lru_cache, partial
from math import ceil

import pygame

from chasemat.core.scenario import Players, Scenario, Sheet
from chasemat.mat.layout import Scale
from chasemat.mat.maps import map_picture
from chasemat.mat.palette import INK, MUTED, NIGHT, PAPER, Color, side_color
from chasemat.mat.shapes import box, drawing, hex_of, pill
from chasemat.mat.text import lettering
from chasemat.mat.tokens.token import token
from chasemat.play.planning.gap import gap_of, gap_words, has_gap
from chasemat.rules import rules_of
from chasemat.ui.screens.start.pictures import SlowPictures

_MOST_SHOWN = 18  # of a side
_ABOVE, _BELOW = 78, 66  # kept clear of figures, for the title and the odds, and for the buttons


def paint_banner(
    surface: pygame.Surface, area: pygame.Rect, scenario: Scenario, pictures: SlowPictures, px: Scale
) -> None:
    if map := scenario.land.map:
        ground = pictures.picture(map, area.size, px(16), partial(map_picture, map))
    else:
        ground = pictures.land(scenario.land.terrain, scenario.weather, area.size, px(16))
    surface.blit(ground, area)
    road = area.move_to(top=area.top + px(_ABOVE), height=area.height - px(_ABOVE + _BELOW))

    share = rules_of(scenario).KEYS.start_gap.share(gap_of(scenario))
    reach = px(105 + 125 * share) if has_gap(scenario) else 0
    nobody = "Who pursues?" if has_gap(scenario) else "Against the clock"
    for side, way in (("pursuing", -1), ("fleeing", 1)):
        sheets = [sheet for sheet in scenario.figures if sheet.side == side]
        _paint_side(
            surface, road, sheets, road.centerx + way * (reach + px(18)), way, nobody, scenario.players, px
        )

    if has_gap(scenario):
        _paint_gap(surface, road, reach, gap_words(scenario), px)

    words = lettering.fit(scenario.title, px(32), area.width - px(480), True)
    plate = pygame.Rect(
        area.left + px(12), area.top + px(12), lettering.width(words, px(32), True) + px(36), px(54)
    )
    box(surface, plate, NIGHT, px(12))
    lettering.write(surface, words, px(32), bold=True, center=plate.center)


def _paint_gap(surface: pygame.Surface, road: pygame.Rect, reach: int, words: str, px: Scale) -> None:
    line = pygame.Rect(0, 0, 2 * reach, px(4)).move_to(center=road.center)
    ends = [pygame.Rect(0, 0, px(4), px(26)).move_to(center=end) for end in (line.midleft, line.midright)]
    for color, outline in ((INK, px(4)), (PAPER, 0)):
        for bar in (line, *ends):
            pygame.draw.rect(surface, color, bar.inflate(outline, outline))
    gap = pill(words, px(24), INK, PAPER)
    surface.blit(gap, gap.get_rect(center=road.center))


@lru_cache(maxsize=4)
def _trail(color: Color, size: int) -> pygame.Surface:
    """Streaks that fade away behind a token of this size."""
    streaks = "".join(
        f'<path d="M{tail} {y}L200 {y - 6}v12z" fill="{hex_of(color)}" fill-opacity=".55"/>'
        for tail, y in ((45, 24), (0, 50), (65, 76))
    )
    return drawing(streaks, (200, 100), (2 * size, size))


def _paint_side(
    surface: pygame.Surface,
    road: pygame.Rect,
    sheets: Sequence[Sheet],
    edge: int,
    way: int,
    nobody: str,
    players: Players,
    px: Scale,
) -> None:
    """In loose ranks that lead away from the gap."""
    shown = sheets[:_MOST_SHOWN]
    if not shown:
        question = pill("Who flees?" if way > 0 else nobody, px(28), MUTED, NIGHT)
        surface.blit(question, question.get_rect(center=(edge + way * question.width // 2, road.centery)))
        return
    lanes = min(len(shown), 2 if len(shown) <= 8 else 3)
    ranks = ceil(len(shown) / lanes)
    room = road.width // 2 - abs(edge - road.centerx) - px(16)
    size = min(px(88), round(road.height / lanes * 0.86), round(room / (1.3 * ranks + 0.4)))
    places = [
        (
            edge + way * size * (0.6 + 1.3 * rank + 0.55 * (lane % 2)),
            road.top + road.height * (lane + 0.5) / lanes,
        )
        for rank, lane in (divmod(number, lanes) for number in range(len(shown)))
    ]
    trail = _trail(side_color(shown[0].side, players), size)
    for x, y in places:
        rect = trail.get_rect(midright=(x, y))
        surface.blit(trail, rect.clip(road), rect.clip(road).move(-rect.left, -rect.top))
    for sheet, place in zip(shown, places, strict=True):
        picture = token(sheet, size, players=players)
        surface.blit(picture, picture.get_rect(center=place))
    if len(sheets) > len(shown):
        more = pill(f"and {len(sheets) - len(shown)} more", px(22), PAPER, NIGHT)
        surface.blit(more, more.get_rect(midtop=(edge - way * more.width // 2, road.bottom + px(4))))
