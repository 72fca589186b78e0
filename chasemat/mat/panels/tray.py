"""The dice tray: every face of the round, each check against its number, and the sums."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import pygame
from msgspec import Struct

from chasemat.core.scenario import Side
from chasemat.core.state import Figure, State
from chasemat.mat.canvas import Canvas
from chasemat.mat.palette import LINE, MUTED, NIGHT, PANEL, RAISED, SIGHT, TONES, side_color
from chasemat.mat.shapes import box, die, glyph, pill
from chasemat.mat.text import lettering
from chasemat.mat.text.names import kind_of
from chasemat.mat.tokens.token import number_of
from chasemat.rules import rules_of
from chasemat.rules.told import Dice, Told

MOST_ROWS = 9  # more are grouped, and scroll
_BREVITIES = 6  # ever shorter ways to write a row's dice


class Chip(NamedTuple):
    """One die."""

    dice: Dice
    place: int = 0  # among its faces


class Row(Struct):
    name: str
    side: Side | None
    kin: str = ""  # "Wolf", for Wolf 2
    chips: list[Chip] = []
    words: list[str] = []
    total: str = ""
    early: int = 0  # how many of its words came before its first die, and so stand before that
    group: bool = False  # it stands for all of its kin
    open: bool = False  # the rows of its members follow it


def rows(this_round: Iterable[Told], state: State, toggled: set[str]) -> list[Row]:
    """Groups are open while there is room, the players' first. Those in `toggled` are the opposite."""
    every = rows_of_round(this_round, state) if state.round else list(_roster(state))
    if max(len(every), len(state.figures)) <= MOST_ROWS:
        return every
    families: dict[str, list[Row]] = {}
    for row in every:
        families.setdefault(row.kin or row.name, []).append(row)

    spare, opened = MOST_ROWS - len(families), set(toggled)
    for kin, members in sorted(families.items(), key=lambda each: each[1][0].side != state.scenario.players):
        if 1 < len(members) <= spare:
            spare, opened = spare - len(members), opened ^ {kin}

    grouped = []
    for kin, members in families.items():
        if len(members) > 1:
            totals = [row.total or "–" for row in members] if state.round else members[0].words
            name, side = f"{kin} ×{len(members)}", members[0].side
            grouped.append(Row(name, side, kin, words=totals, group=True, open=kin in opened))
        if len(members) == 1 or kin in opened:
            grouped += members
    return grouped


def _row(figure: Figure) -> Row:
    return Row(figure.name, figure.side, kind_of(figure.sheet) if number_of(figure.sheet) else "")


def _roster(state: State) -> Iterator[Row]:
    for figure in state.figures.values():
        row = _row(figure)
        row.words = [rules_of(state.scenario).sheet_words(figure.sheet, state.scenario) or figure.side]
        yield row


def rows_of_round(this_round: Iterable[Told], state: State) -> list[Row]:
    by_owner: dict[int | str, Row] = {}
    for told in this_round:
        figure = None if told.figure is None else state.figures.get(told.figure)
        if told.row:
            row = by_owner.setdefault(told.row, Row(told.row, None))
        elif figure and (told.dice or told.notes or told.total is not None):
            row = by_owner.setdefault(figure.id, _row(figure))
        else:
            continue
        row.early = row.early if row.chips or not told.dice else len(row.words)
        row.chips += [Chip(told.dice, place) for place in range(len(told.dice.tips))] if told.dice else []
        row.words += told.notes
        row.total = row.total if told.total is None else told.total
    return list(by_owner.values())


def paint_tray(canvas: Canvas, scroll: int, toggled: set[str]) -> int:
    """Returns how far it can scroll, in rows."""
    surface, px, area = canvas.surface, canvas.px, canvas.layout.tray
    surface.fill(NIGHT, area)
    box(surface, area, PANEL, px(16))
    every = rows(canvas.shot.this_round, canvas.state, toggled)
    spare = max(0, len(every) - MOST_ROWS)
    shown = every[min(scroll, spare) :][:MOST_ROWS]
    inside = area.inflate(-px(44), -px(10))
    height = min(px(56), inside.height // max(1, len(shown)))
    size = px(26 if height >= px(46) else lettering.SMALLEST)
    names = min(
        inside.width // 4 + px(30), max((lettering.width(row.name, size, True) for row in every), default=0)
    ) + px(18)
    top = inside.centery - height * len(shown) // 2
    for place, row in enumerate(shown):
        _paint_row(canvas, row, inside.move_to(top=top + place * height, height=height), size, names)
    if spare:
        run, start, share = area.height - px(28), min(scroll, spare) / len(every), MOST_ROWS / len(every)
        scroll_bar = pygame.Rect(area.right - px(12), area.top + px(14) + run * start, px(6), run * share)
        box(surface, scroll_bar, LINE, px(3))
    return spare


def _paint_row(canvas: Canvas, row: Row, area: pygame.Rect, size: int, names: int) -> None:
    surface, px, y = canvas.surface, canvas.px, area.centery
    color = side_color(row.side, canvas.state.scenario.players) if row.side else SIGHT
    lettering.write(surface, row.name, size, color, True, names - px(14), midleft=area.midleft)
    right = lettering.write(surface, row.total, size + px(2), bold=True, midright=area.midright).left - px(12)
    x, small = area.left + names, px(lettering.SMALLEST)
    if row.group:
        canvas.hit(area, "group", row.kin)
        x = canvas.put(glyph("down" if row.open else "right", small, MUTED), midleft=(x, y)).right + px(8)

    gap, words = px(6), row.words[row.early :]
    if row.early:
        before, room = ", ".join(row.words[: row.early]), (right - x) / 3
        x = lettering.write(surface, before, small, MUTED, room=room, midleft=(x, y)).right + 2 * gap
    for brevity in range(_BREVITIES):
        pictures = _pictures(
            row.chips, min(px(46 if brevity < 2 else 36), area.height - px(3)), small, brevity
        )
        if sum(picture.width + gap for picture in pictures) <= right - x:
            break
    for place, (chip, picture) in enumerate(zip(row.chips, pictures, strict=True)):
        left_over = len(row.chips) - place
        if (
            x + picture.width + (left_over > 1) * px(50) > right
            and sum(p.width + gap for p in pictures[place:]) > right - x
        ):
            lettering.write(surface, f"+{left_over}", small, MUTED, midleft=(x, y))
            return
        rect = canvas.put(picture, midleft=(x, y))
        canvas.hit(rect, "die", chip)
        x = rect.right + gap
    if words and right - x - gap >= min(px(200), lettering.width(words[0], small)):
        least = small if canvas.layout.scene else px(16)  # the GM sits close to the screen
        small, lines = lettering.squeezed(", ".join(words), small, least, right - x - gap, area.height)
        y -= len(lines) * lettering.line_height(small) // 2
        for line in lines:
            y = lettering.write(surface, line, small, MUTED, topleft=(x + gap, y)).bottom


def _pictures(chips: list[Chip], height: int, size: int, brevity: int) -> list[pygame.Surface]:
    """At brevity 3, a check is named only if it is not of the same kind as the one before."""
    kinds = [chip.dice.name for chip in chips]
    return [
        _picture(chip, height, size, brevity - (brevity > 3 or (brevity == 3 and kind != before)))
        for chip, kind, before in zip(chips, kinds, [None, *kinds], strict=False)
    ]


def _picture(chip: Chip, height: int, size: int, brevity: int) -> pygame.Surface:
    dice = chip.dice
    if not dice.labels:
        return die(dice.faces[chip.place], height, dice.flagged)
    words = dice.labels[min(brevity, len(dice.labels) - 1)]
    words = lettering.fit(words, size, size * 11, True) if dice.glyph == "card" else words
    picture = pill(words, size, TONES[dice.tone], RAISED, dice.glyph)
    # In a full tray the rows are lower than a pill, whose rounded rim can go.
    return picture.subsurface(picture.get_rect().inflate(0, min(0, height + 1 - picture.height)))
