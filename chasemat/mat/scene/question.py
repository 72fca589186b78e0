"""A question put to the players: whose it is, what it is about, and each option with its chance."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

import pygame

from chasemat.core.dice import bonus
from chasemat.core.phrases import opening, signed
from chasemat.core.prompts import APART, FOR_ALL, Choice, Option, Prompt, Roll
from chasemat.core.scenario import Players, Sheet
from chasemat.core.state import State
from chasemat.mat.layout import Scale, grid
from chasemat.mat.palette import BAD, GOOD, INK, PAPER, RAISED, SIGHT
from chasemat.mat.shapes import box, tile
from chasemat.mat.text import lettering
from chasemat.mat.tokens.token import token
from chasemat.rules import rules_of

_IN_A_COLUMN, _IN_A_ROW, _MOST = 8, 4, 16
_OUT_OF_REACH = "out of reach"
_WORDY = 170  # the height of an option that has several lines under its label


class Line(NamedTuple):
    label: str
    detail: str = ""
    warning: str = ""
    chance: str = ""


def is_for_players(prompt: Prompt) -> bool:
    """A ruling of the GM's is no question for the table."""
    return not (isinstance(prompt, Choice) and prompt.side is None)


class Question(NamedTuple):
    sheet: Sheet | None  # whose it is
    heading: str
    lines: tuple[Line, ...]
    wordy: bool = False
    players: Players = "pursuing"
    dashes: str = ""  # the free ones that its figure has left, as pips

    @classmethod
    def of(cls, prompt: Prompt, state: State) -> "Question":
        figure = None if prompt.figure is None else state.figures.get(prompt.figure)
        sheet, name = (figure.sheet, figure.name) if figure else (None, "The GM")
        if not isinstance(prompt, Choice):
            rolls = f"{name} rolls {prompt.label or prompt.purpose}"
            heading = f"{opening(prompt.about)}: {rolls}" if prompt.about else rolls
            return cls(sheet, heading, _rolled(prompt), players=state.scenario.players)
        options = (each for each in prompt.options if not (prompt.wordy and each.value.startswith(FOR_ALL)))
        lines = [
            _option(option) for option in options if option.value != "back" and option.detail != _OUT_OF_REACH
        ]
        if len(lines) > _MOST:
            lines[_MOST - 1 :] = [Line(f"and {len(lines) - _MOST + 1} more")]
        heading = prompt.question if name in prompt.question else f"{name}: {prompt.question}"
        badges = rules_of(state.scenario).badges(state, figure) if figure and not prompt.wordy else []
        dashes = next(
            (badge.word for badge in badges if badge.glyph == "dash" and not badge.word.isdigit()), ""
        )
        return cls(sheet, heading, tuple(lines), prompt.wordy, state.scenario.players, dashes)

    @property
    def options_in_brief(self) -> str:
        return "  ·  ".join(map(_in_brief, self.lines))

    def columns(self, tallest: int, px: Scale) -> Iterator[pygame.Surface]:
        """The largest first. Options of several lines are never made too small for their words."""
        if not self.wordy:
            sizes = [(px(600), tallest), (px(450), tallest), (px(450), 0)]
        else:
            parts = (part for line in self.lines for part in (*line.detail.split(APART), line.warning))
            needed = min(px(900), max(lettering.width(part, px(26)) for part in parts) + px(68))
            sizes = [(max(needed, px(width)), tallest) for width in (600, 450)]
        return (self.column(width, height, px) for width, height in sizes)

    def column(self, width: int, tallest: int, px: Scale) -> pygame.Surface:
        """With the options under the heading."""
        size, height = self._title(width - px(124), px)
        top, columns = max(px(100), height + px(32)), ceil(len(self.lines) / _IN_A_COLUMN)
        rows = ceil(len(self.lines) / columns)
        row = max(px(66), min(px(_WORDY if self.wordy else 104), (tallest - top - px(16)) // rows))
        options = pygame.Rect(px(16), top, width - px(32), rows * row - px(6))
        return self._panel(pygame.Rect(0, 0, width, top), size, height, options, columns, px)

    def band(self, width: int, px: Scale) -> pygame.Surface:
        """With the options beside the heading, to lie along a verge."""
        rows, left = ceil(len(self.lines) / _IN_A_ROW), px(760 if len(self.lines) <= 2 else 560)
        size, height = self._title(left - px(124), px, (42, 36, 30))
        tall = max(height, rows * px(_WORDY if self.wordy else 100 if rows == 1 else 82) - px(6))
        options = pygame.Rect(left, px(12), width - left - px(12), tall)
        head = pygame.Rect(0, 0, left, tall + px(24))
        return self._panel(head, size, height, options, ceil(len(self.lines) / rows), px)

    def _title(self, room: int, px: Scale, sizes: tuple[int, ...] = (48, 42, 36)) -> tuple[int, int]:
        """The size of its letters, and its height."""
        for size in map(px, sizes):
            if (needed := len(lettering.wrap(self.heading, size, room, True))) <= 2:
                break
        return size, min(4, needed) * lettering.line_height(size) + (px(38) if self.dashes else 0)

    def _panel(
        self, head: pygame.Rect, size: int, height: int, options: pygame.Rect, columns: int, px: Scale
    ) -> pygame.Surface:
        panel = tile((options.right + px(14), options.bottom + px(14)), INK, SIGHT, px(22), px(6))
        if self.sheet:
            face = token(self.sheet, px(64), players=self.players)
            panel.blit(face, face.get_rect(center=(px(52), head.centery)))
        title = pygame.Rect(px(104), head.centery - height // 2, head.width - px(124), height)
        title.height -= px(38) if self.dashes else 0
        lettering.write_wrapped(panel, self.heading, size, title, SIGHT, True)
        if self.dashes:
            lettering.write(panel, self.dashes, px(28), PAPER, room=title.width, topleft=title.bottomleft)
        cells = grid(options, columns, ceil(len(self.lines) / columns), px(6))
        for line, cell in zip(self.lines, cells, strict=False):
            (_paint_wordy if self.wordy else _paint_line)(panel, line, cell, px)
        return panel


def _in_brief(line: Line) -> str:
    terms = ", ".join(filter(None, (line.detail, line.chance))) if line.chance or "%" in line.detail else ""
    return f"{line.label} ({terms})" if terms else line.label


def _option(option: Option) -> Line:
    label, roll = option.label.rstrip("…"), option.roll
    if roll is None:
        return Line(label, option.detail, option.warning)
    skill = roll.label or next((each.name for each in roll.modifiers), "")
    named = "" if skill in label else f"{skill}: "
    return Line(label, f"{named}roll {roll.needs}", option.warning, f"{roll.chance:.0%}")


def _rolled(roll: Roll) -> tuple[Line, ...]:
    extra = bonus(roll.modifiers)
    kept = "higher" if roll.method.keeps_higher(roll.edge) else "lower"
    edge = (Line(f"With {roll.edge}", f"roll two, and keep the {kept}"),) if roll.edge else ()
    if roll.dc is None or roll.blind:
        dice = f"{roll.dice if roll.dice > 1 and not roll.edge else 'a '}d{roll.sides}"
        return Line(f"Roll {dice} {signed(extra)}" if extra else f"Roll {dice}"), *edge
    terms = f"{signed(extra)} against {roll.dc}" if extra else ""
    terms = terms if roll.sides == 20 else ", ".join(filter(None, (f"on a d{roll.sides}", terms)))
    return Line(f"Roll {roll.needs}", terms, chance=f"{roll.chance:.0%}"), *edge


def _paint_line(panel: pygame.Surface, line: Line, cell: pygame.Rect, px: Scale) -> None:
    box(panel, cell, RAISED, px(14))
    inside, under = cell.inflate(-px(32), 0), line.warning or line.detail
    large, small = (42, 32) if cell.height >= px(93) else (34, 26) if cell.height >= px(75) else (26, 22)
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


def _paint_wordy(panel: pygame.Surface, line: Line, cell: pygame.Rect, px: Scale) -> None:
    """Each part of its detail has a line, and so has its warning."""
    first, *more = line.detail.split(APART)
    under = [(part, PAPER) for part in more] + ([(line.warning, BAD)] if line.warning else [])
    step = min(px(36), max(0, cell.height - px(76)) // max(1, len(under)))
    box(panel, cell, RAISED, px(14))
    head = cell.move_to(height=cell.height - step * len(under) - (px(6) if under else 0))
    _paint_line(panel, line._replace(detail=first, warning=""), head, px)
    largest, room = min(px(32), step * 8 // 9), cell.width - px(32)
    for number, (words, color) in enumerate(under if step >= px(18) else ()):
        size = lettering.size_to_fit(words, range(largest, px(22), -2), min(largest, px(22)), room)
        corner = cell.left + px(16), head.bottom - px(8) + number * step
        lettering.write(panel, words, size, color, room=room, topleft=corner)
