"""What a screen asks for: buttons and text fields. ui/widgets/controls.py makes them real."""

from collections.abc import Callable
from functools import lru_cache
from typing import Literal

import pygame

from chasemat.core.frozen import Frozen
from chasemat.core.prompts import APART
from chasemat.mat.layout import Scale
from chasemat.mat.palette import BAD, INK, LINE, MUTED, NIGHT, PANEL, PAPER, Color, mix
from chasemat.mat.shapes import box, drawing, glyph, hex_of
from chasemat.mat.text import lettering
from chasemat.ui.widgets.theme import BUTTON_COLORS, CORNER

Style = Literal["plain", "primary", "chosen", "quiet"]
_LEAST = 17  # the size to which a button's words may shrink, at 1080p


def lit(chosen: bool) -> Style:
    return "chosen" if chosen else "plain"


class Button(Frozen):
    rect: pygame.Rect
    label: str
    action: Callable[[], object]
    style: Style = "plain"
    glyph: str = ""  # one of assets/glyphs, before the label
    picture: pygame.Surface | None = None  # in place of a glyph
    detail: str = ""  # a second, smaller line
    warning: str = ""  # in place of the detail
    key: str = ""  # shown in the corner; the screen handles the key itself
    tip: str = ""  # shown on hovering
    enabled: bool = True
    size: int = 22  # of the label, at 1080p
    wordy: bool = False  # each part of the detail has a line, and so has the warning


class Field(Frozen):
    rect: pygame.Rect
    name: str  # a field keeps its cursor for as long as its name and place stay
    text: str
    changed: Callable[[str], object]
    entered: Callable[[], object] = lambda: None  # Enter was pressed in it
    takes: Callable[[str], bool] = lambda pasted: False  # whether it was used for more than this field
    leaves: tuple[int, ...] = ()  # keys that go to the screen even while typing


Widget = Button | Field


def paint_focus(surface: pygame.Surface, widget: Widget, px: Scale) -> None:
    around = widget.rect.inflate(2 * px(3), 2 * px(3))
    surface.blit(_ring(around.size, px(CORNER), px(3)), around)


@lru_cache(maxsize=4)
def _ring(size: tuple[int, int], corner: int, line: int) -> pygame.Surface:
    place = f'x="{line / 2}" y="{line / 2}" width="{size[0] - line}" height="{size[1] - line}"'
    stroke = f'fill="none" stroke="{hex_of(PAPER)}" stroke-width="{line}"'
    return drawing(f'<rect {place} rx="{corner + line / 2}" {stroke}/>', size, size)


def paint_button(
    surface: pygame.Surface, button: Button, px: Scale, hovered: bool = False, held: bool = False
) -> None:
    color = BUTTON_COLORS[button.style]
    if not button.enabled:
        color = mix(PANEL, NIGHT, 0.2)
    elif hovered:
        color = mix(color, NIGHT, 0.25) if held else mix(color, PAPER, 0.16)
    box(surface, button.rect, color, px(CORNER))
    _paint_caption(surface, button, px)


def _paint_caption(surface: pygame.Surface, button: Button, px: Scale) -> None:
    bright = button.style in ("primary", "chosen") and button.enabled
    color = INK if bright else PAPER if button.enabled else mix(LINE, MUTED, 0.3)
    second_color = (
        mix(INK, LINE, 0.3) if bright else color if not button.enabled else BAD if button.warning else MUTED
    )
    area = button.rect.inflate(-px(16), 0)
    if button.key:
        corner = lettering.write(
            surface, button.key, px(22), second_color, True, midleft=(area.left + px(4), area.centery)
        )
        area.update(corner.right + px(6), area.top, area.right - corner.right - px(6), area.height)

    size, small = px(button.size), px(min(22, button.size - 2))
    symbol = button.picture or (glyph(button.glyph, size, color) if button.glyph else None)
    lead = symbol.width + (px(8) if button.label else 0) if symbol else 0
    if button.wordy:
        _paint_wordy(surface, button, area, color, px)
        return
    room, second = area.width - lead, button.warning or button.detail
    size, labels = lettering.squeezed(
        button.label, size, px(_LEAST), room, 0 if second else area.height, True
    )
    left_over = area.height - len(labels) * lettering.line_height(size)
    small, seconds = lettering.squeezed(second, small, px(_LEAST), room, left_over) if second else (small, [])
    lines = [(line, size, color, True) for line in labels]
    lines += [(line, small, second_color, False) for line in seconds]
    words = max(lettering.width(line, each, bold) for line, each, _, bold in lines)
    # Pictures line up down a list; everything else is centred.
    left = area.left if button.picture and button.label else area.centerx - (lead + words) // 2
    if symbol:
        surface.blit(symbol, symbol.get_rect(midleft=(left, area.centery)))
    top = area.centery - sum(lettering.line_height(each) for _, each, _, _ in lines) // 2
    for line, line_size, line_color, bold in lines:
        indent = 0 if button.picture else (words - lettering.width(line, line_size, bold)) // 2
        top = lettering.write(
            surface, line, line_size, line_color, bold, topleft=(left + lead + indent, top)
        ).bottom


def _paint_wordy(surface: pygame.Surface, button: Button, area: pygame.Rect, color: Color, px: Scale) -> None:
    size, small, bright = px(button.size), px(19), color == INK
    lines = [(button.label, size, color, True)]
    lines += [(part, small, color if bright else MUTED, False) for part in button.detail.split(APART) if part]
    lines += [(button.warning, small, color if bright else BAD, False)] if button.warning else []
    top = area.centery - sum(lettering.line_height(each) for _, each, _, _ in lines) // 2
    for words, each, shade, bold in lines:
        fitting, (line,) = lettering.squeezed(words, each, px(_LEAST), area.width, 0, bold)
        lettering.write(surface, line, fitting, shade, bold, midtop=(area.centerx, top))
        top += lettering.line_height(each)
