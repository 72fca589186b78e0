"""The odds while editing: whether anybody is caught, and in which round the chase tends to end."""

import pygame

from chasemat.core.phrases import percentages
from chasemat.mat.layout import Scale, grid
from chasemat.mat.palette import MUTED, PANEL, PAPER, SIGHT
from chasemat.mat.panels.odds import paint_odds
from chasemat.mat.shapes import box
from chasemat.mat.text import lettering
from chasemat.play.odds.counting import Odds
from chasemat.play.table_view import Chance, Chances

_ROUNDS = 12  # the last bar is for this round and all later ones


def paint_chart(surface: pygame.Surface, area: pygame.Rect, odds: Odds | None, px: Scale) -> None:
    paint_odds(surface, area.move_to(height=px(52)), odds and overall(odds), px)
    plot = area.move_to(top=area.top + px(58), height=area.height - px(58))
    box(surface, plot, PANEL, px(10))
    if not odds:
        return
    plot.inflate_ip(-px(20), -px(8))
    words = f"The round in which it ends: typically {odds.median_rounds:.0f}"
    top = lettering.write(surface, words, px(19), MUTED, room=plot.width, topleft=plot.topleft).bottom
    shares = length_shares(odds)
    for number, (share, cell) in enumerate(zip(shares, grid(plot, _ROUNDS, 1, px(4)), strict=True), 1):
        label = f"{number}+" if number == _ROUNDS else str(number)
        floor = lettering.write(surface, label, px(17), PAPER, midbottom=cell.midbottom).top
        height = max(px(2), round((floor - top - px(4)) * share / max(shares))) if share else 0
        box(surface, cell.move_to(top=floor - height, height=height), SIGHT, px(3))


def overall(odds: Odds) -> Chances:
    """Caught, if anybody is."""
    undecided = min(1 - odds.any_caught, max(each.undecided for each in odds.figures))
    chance = Chance("", odds.any_caught, 1 - odds.any_caught - undecided, undecided)
    return Chances((chance,), odds.chases if odds.rough else 0)


def length_shares(odds: Odds) -> list[float]:
    later = sum(share for length, share in odds.lengths.items() if length >= _ROUNDS)
    return [*(odds.lengths.get(length, 0) for length in range(1, _ROUNDS)), later]


def chart_tip(odds: Odds) -> str:
    lines = [f"{each.name}: caught {percentages(each.shares)[0]}" for each in odds.figures[:8]]
    return "\n".join([f"Caught means that somebody is, in {odds.chases:,} chases on Auto.", *lines])
