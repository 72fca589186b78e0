"""A question put to the players: whose it is, what it is about, and each option with its chance."""

from math import ceil
from typing import NamedTuple

import pygame

from chasemat.core.dice import bonus
from chasemat.core.phrases import signed
from chasemat.core.prompts import Choice, Option, Prompt, Roll
from chasemat.core.scenario import Sheet
from chasemat.core.state import State
from chasemat.mat import lettering
from chasemat.mat.layout import Scale, grid
from chasemat.mat.palette import BAD, GOOD, INK, PAPER, RAISED, SIGHT
from chasemat.mat.shapes import box, clear, framed
from chasemat.mat.tokens import token

_IN_A_COLUMN, _MOST = 8, 16
_KEPT = {"advantage": "higher", "disadvantage": "lower"}


class Line(NamedTuple):
    label: str
    detail: str = ""
    warning: str = ""
    chance: str = ""


def question_picture(prompt: Prompt, state: State, width: int, px: Scale, tallest: int = 0) -> pygame.Surface:
    figure = None if prompt.figure is None else state.figures.get(prompt.figure)
    heading, lines = _asked(prompt) if isinstance(prompt, Choice) else _rolled(prompt)
    if figure and figure.name not in heading:
        heading = f"{figure.name}: {heading}"
    return _panel(figure and figure.sheet, heading, lines, width, tallest or px(880), px)


def _asked(choice: Choice) -> tuple[str, tuple[Line, ...]]:
    lines = [_option(option) for option in choice.options if option.value != "back"]
    if len(lines) > _MOST:
        lines[_MOST - 1 :] = [Line(f"and {len(lines) - _MOST + 1} more")]
    return choice.question, tuple(lines)


def _option(option: Option) -> Line:
    label, roll = option.label.rstrip("…"), option.roll
    if roll is None:
        return Line(label, option.detail, option.warning)
    skill = roll.label or next((each.name for each in roll.modifiers), "")
    named = "" if skill in label else f"{skill}: "
    return Line(label, f"{named}roll {max(1, roll.needed)} or more", option.warning, f"{roll.chance:.0%}")


def _rolled(roll: Roll) -> tuple[str, tuple[Line, ...]]:
    name, extra = roll.label or roll.purpose, bonus(roll.modifiers)
    heading = f"{name} for {roll.about}" if roll.about else name
    edge = (Line(f"With {roll.edge}", "roll two, and keep the " + _KEPT[roll.edge]),) if roll.edge else ()
    if roll.dc is None or roll.blind:
        dice = f"{roll.dice if roll.dice > 1 and not roll.edge else 'a '}d{roll.sides}"
        return heading, (Line(f"Roll {dice} {signed(extra)}" if extra else f"Roll {dice}"), *edge)
    terms = f"{signed(extra)} against {roll.dc}" if extra else ""
    return heading, (Line(f"Roll {max(1, roll.needed)} or more", terms, chance=f"{roll.chance:.0%}"), *edge)


def _panel(
    sheet: Sheet | None, heading: str, lines: tuple[Line, ...], width: int, tallest: int, px: Scale
) -> pygame.Surface:
    room = width - px(124)
    size = next((n for n in map(px, (48, 42)) if len(lettering.wrap(heading, n, room, True)) <= 2), px(36))
    title = min(4, len(lettering.wrap(heading, size, room, True))) * lettering.line_height(size)
    top = max(px(100), title + px(32))
    columns = 1 if len(lines) <= _IN_A_COLUMN else 2
    rows = ceil(len(lines) / columns)
    row = max(
        px(66),
        min(px(104 if any(line.detail for line in lines) else 84), (tallest - top - px(16)) // max(1, rows)),
    )
    panel = clear(width, top + rows * row + px(10))
    framed(panel, panel.get_rect(), INK, SIGHT, px(22), px(6))
    if sheet:
        face = token(sheet, px(64))
        panel.blit(face, face.get_rect(center=(px(52), top // 2)))
    area = pygame.Rect(px(104), (top - title) // 2, room, title)
    lettering.write_wrapped(panel, heading, size, area, SIGHT, True)
    below = pygame.Rect(px(16), top, width - px(32), rows * row - px(6))
    for line, cell in zip(lines, grid(below, columns, max(1, rows), px(6)), strict=False):
        _paint_line(panel, line, cell, px)
    return panel


def _paint_line(panel: pygame.Surface, line: Line, cell: pygame.Rect, px: Scale) -> None:
    box(panel, cell, RAISED, px(14))
    inside, under = cell.inflate(-px(32), 0), line.warning or line.detail
    large, small = (42, 32) if cell.height >= px(94) else (34, 26) if cell.height >= px(76) else (26, 22)
    height = lettering.line_height(px(large)) + (lettering.line_height(px(small)) - px(4) if under else 0)
    top = cell.centery - height // 2
    chance = lettering.write(panel, line.chance, px(large), GOOD, True, topright=(inside.right, top))
    room = chance.left - inside.left - px(8)
    size = lettering.size_to_fit(line.label, range(px(large), px(26), -2), px(26), room, True)
    lettering.write(panel, line.label, size, PAPER, True, room, midleft=(inside.left, chance.centery))
    size = lettering.size_to_fit(under, range(px(small), px(22), -2), px(22), inside.width)
    color = BAD if line.warning else PAPER
    lettering.write(
        panel, under, size, color, room=inside.width, topleft=(inside.left, chance.bottom - px(4))
    )
