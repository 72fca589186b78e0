"""The strip along an edge of the TV: what to do with the miniatures, and a caption, a card or a question."""

from typing import NamedTuple

import pygame

from chasemat.core.outcome import ending, headline
from chasemat.core.phrases import counted, effect_words, listed
from chasemat.core.prompts import Choice, Prompt
from chasemat.core.state import State
from chasemat.mat import lettering
from chasemat.mat.aside import Chances, odds_lines, question
from chasemat.mat.layout import Scale, grid
from chasemat.mat.miniatures.tabletop import Tabletop
from chasemat.mat.palette import INK, MUTED, NIGHT, PANEL, PAPER, SIGHT, Color
from chasemat.mat.shapes import box
from chasemat.mat.shot import Shot
from chasemat.play.narration import tell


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
    if state.card and state.card_holder is not None:
        notices.append(_card(state, state.figures[state.card_holder].name))
    if prompt:
        notices.append(Notice(question(prompt, state), _options(prompt), SIGHT))
    if chances:
        odds = "  ·  ".join(f"{name} {words}" for name, words, _ in odds_lines(chances.quarries))
        notices.append(Notice("Chance of being caught", odds))
    return notices or [Notice("", _caption(shot))]


def _caption(shot: Shot) -> str:
    return next((each.text for each in reversed(tell(shot.logged))), shot.state.scenario.title)


def _card(state: State, holder: str) -> Notice:
    assert state.card
    card = state.card
    terms = effect_words(card.effect).capitalize()
    if card.check:
        terms = f"{card.check.skill.capitalize()}, DC {card.check.dc}"
    return Notice(f"{holder}: {card.title}", f"{card.text} ({terms})" if terms else card.text, INK, PAPER)


def _options(prompt: Prompt) -> str:
    if not isinstance(prompt, Choice):
        return "Roll it at the table."
    options = (option for option in prompt.options if option.value != "back")
    return "  ·  ".join(
        f"{o.label.rstrip('…')}{f' ({o.detail})' if '%' in o.detail else ''}" for o in options
    )


def paint_strip(strip: pygame.Surface, state: State, notices: list[Notice], px: Scale) -> None:
    strip.fill(NIGHT)
    area = strip.get_rect().inflate(-px(20), -px(16))
    corner = area.move_to(width=px(130))
    lettering.write(strip, "Round" if state.round else "Ready", px(26), MUTED, midtop=corner.midtop)
    if state.round:
        lettering.write(
            strip, str(state.round), px(64), bold=True, midtop=(corner.centerx, corner.top + px(30))
        )
    area.update(corner.right, area.top, area.right - corner.right, area.height)
    for notice, cell in zip(notices, grid(area, len(notices), 1, px(10)), strict=True):
        box(strip, cell, notice.ground, px(14))
        _write(strip, notice, cell.inflate(-px(36), -px(10)), px)


def _write(strip: pygame.Surface, notice: Notice, area: pygame.Rect, px: Scale) -> None:
    """As large as fits."""
    for size in map(px, (44, 38, 32, 28, 25, lettering.SMALLEST)):
        small = max(px(lettering.SMALLEST), round(size * 0.8)) if notice.title else size
        heights = [
            len(lettering.wrap(words, each, area.width, bold)) * lettering.line_height(each) if words else 0
            for words, each, bold in ((notice.title, size, True), (notice.text, small, False))
        ]
        if sum(heights) <= area.height:
            break
    area = area.inflate(0, min(0, sum(heights) - area.height))
    if notice.title:
        top = lettering.write_wrapped(strip, notice.title, size, area, notice.color, True)
        area.update(area.left, top, area.width, area.bottom - top)
    lettering.write_wrapped(strip, notice.text, small, area, notice.color)
