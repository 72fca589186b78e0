"""The strip along an edge of the TV: what to do with the miniatures, and a caption, a card or a question."""

from typing import NamedTuple

import pygame

from chasemat.core.cards import Card
from chasemat.core.outcome import ending, headline
from chasemat.core.phrases import counted, listed
from chasemat.core.prompts import Prompt
from chasemat.core.state import Figure, State
from chasemat.mat.animation.shot import Shot
from chasemat.mat.layout import Scale, grid
from chasemat.mat.miniatures.tabletop import Tabletop
from chasemat.mat.palette import INK, MUTED, NIGHT, PANEL, PAPER, SIGHT, Color
from chasemat.mat.panels.card import held_card
from chasemat.mat.panels.odds import odds_lines
from chasemat.mat.scene.dice import throw_picture
from chasemat.mat.scene.question import Question, is_for_players
from chasemat.mat.shapes import box, pill
from chasemat.mat.text import lettering
from chasemat.play.table_view import Chances
from chasemat.rules import board_of, effect_words, rules_of


class Notice(NamedTuple):
    title: str
    text: str = ""
    color: Color = PAPER
    ground: Color = PANEL


def request(tabletop: Tabletop) -> Notice | None:
    """What the arrows alone would leave unsaid."""
    figures, lines = tabletop.state.figures, []
    way = f"{counted(abs(tabletop.shifted), 'square')} {'ahead' if tabletop.shifted > 0 else 'back'}"
    if tabletop.shifted and tabletop.all_alike:
        lines.append(f"Move everyone {way}.")
    elif tabletop.shifted:
        lines += [f"Everyone moves {way} as well.", "The arrows include it: move each miniature once."]
    new = [figures[number].name for number in tabletop.squares if number not in tabletop.came_from]
    if new:
        lines.append(f"Put on {listed(new)}." if tabletop.came_from else "Put each miniature on its ring.")
    if tabletop.taken_off:
        lines.append(f"Take off {listed([figure.name for figure in tabletop.taken_off])}.")
    if beyond := [figures[number].name for number in tabletop.squares if tabletop.is_beyond(number)]:
        lines.append(f"At the edge, and really further off: {listed(beyond)}.")
    return Notice(lines[0], " ".join(lines[1:]), INK, SIGHT) if lines else None


def news(shot: Shot, prompt: Prompt | None, chances: Chances | None) -> list[Notice]:
    state, notices = shot.state, []
    if state.over:
        return [Notice(headline(state), " ".join(ending(state)))]
    if shot.lit.reading and (held := held_card(state)):
        notices.append(_card(*held, state))
    if prompt and is_for_players(prompt):
        asked = Question.of(prompt, state)
        notices.append(Notice(asked.heading, asked.options_in_brief, SIGHT))
    if chances:
        odds = "  ·  ".join(f"{name} {words}" for name, words, _ in odds_lines(chances.quarries))
        notices.append(Notice("Chance of being caught", odds))
    return notices or [Notice(shot.lit.caption)]


def _card(card: Card, holder: Figure, state: State) -> Notice:
    rules, board = rules_of(state.scenario), board_of(state.scenario)
    terms = rules.KEYS.check_words(card.ways) if card.check else effect_words(card.effect, rules, board)
    text = f"{card.text} ({terms})" if terms else card.text
    return Notice(f"{holder.name}: {card.title}", text, INK, PAPER)


def paint_strip(strip: pygame.Surface, shot: Shot, notices: list[Notice], px: Scale) -> None:
    """The round and the clock are on the left, and the latest dice on the right."""
    strip.fill(NIGHT)
    state, area = shot.state, strip.get_rect().inflate(-px(20), -px(16))
    corner = area.move_to(width=px(130))
    lettering.write(strip, "Round" if state.round else "Ready", px(26), MUTED, midtop=corner.midtop)
    if state.round:
        number = corner.centerx, corner.top + px(26)
        lettering.write(strip, str(state.round), px(58), bold=True, midtop=number)
    if (rounds := shot.rounds_left) is not None:
        left = pill(f"{rounds} left", px(lettering.SMALLEST), INK, SIGHT, "clock")
        strip.blit(left, left.get_rect(midbottom=corner.midbottom))
    area.update(corner.right, area.top, area.right - corner.right, area.height)
    if len(notices) == 1 and shot.lit.throws and not shot.moving:
        dice = throw_picture(list(shot.lit.throws.values())[-1], px)
        if dice.height <= strip.height and dice.width <= area.width / 2:
            area.width -= strip.blit(dice, dice.get_rect(midright=area.midright)).width + px(10)
    for notice, cell in zip(notices, grid(area, len(notices), 1, px(10)), strict=True):
        box(strip, cell, notice.ground, px(14))
        _write(strip, notice, cell.inflate(-px(36), -px(10)), px)


def _write(strip: pygame.Surface, notice: Notice, area: pygame.Rect, px: Scale) -> None:
    """As large as fits."""
    for size in map(px, (44, 38, 32, 28, 25, lettering.SMALLEST)):
        small = max(px(lettering.SMALLEST), round(size * 0.8)) if notice.title else size
        heights = [
            lettering.wrapped_height(words, each, area.width, bold) if words else 0
            for words, each, bold in ((notice.title, size, True), (notice.text, small, False))
        ]
        if sum(heights) <= area.height:
            break
    area = area.inflate(0, min(0, sum(heights) - area.height))
    if notice.title:
        top = lettering.write_wrapped(strip, notice.title, size, area, notice.color, True)
        area.update(area.left, top, area.width, area.bottom - top)
    lettering.write_wrapped(strip, notice.text, small, area, notice.color)
