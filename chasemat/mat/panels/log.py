"""The log beside the tray. Only the lines in view are worked out, so a long chase costs no more."""

from collections.abc import Iterator
from itertools import islice

import pygame

from chasemat.mat.canvas import Canvas
from chasemat.mat.palette import MUTED, NIGHT, PANEL, PAPER, SECRET, Color, mix, side_color
from chasemat.mat.shapes import box, glyph
from chasemat.mat.text import lettering
from chasemat.play.narration import tell
from chasemat.play.pages import Page


def paint_log(canvas: Canvas, area: pygame.Rect, size: int, scroll: int) -> int:
    """`scroll` counts lines up from the newest. Returns it, or less if the log is not that long."""
    px = canvas.px
    canvas.surface.fill(NIGHT, area)
    box(canvas.surface, area, PANEL, px(16))
    inside = area.inflate(-px(40), -px(10))
    count = max(1, inside.height // lettering.line_height(size))
    lines = list(islice(_newest_first(canvas.shot.logged, size, inside.width), scroll + count))
    y = inside.centery - count * lettering.line_height(size) // 2
    for words, color, bold in reversed(
        lines[-count:] or [("The story of the chase is told here.", MUTED, False)]
    ):
        y = lettering.write(
            canvas.surface, words, size, color, bold, inside.width, topleft=(inside.left, y)
        ).bottom
    scroll = max(0, len(lines) - count)
    if scroll:
        canvas.put(glyph("down", px(18), MUTED), bottomright=(area.right - px(4), area.bottom - px(10)))
    return scroll


def _newest_first(last_page: Page, size: int, room: int) -> Iterator[tuple[str, Color, bool]]:
    for page in last_page.back():
        for paragraph in reversed(tell(page)):
            color = PAPER if paragraph.heading else MUTED
            if paragraph.side:
                color = mix(side_color(paragraph.side, page.state.scenario.players), PAPER, 0.55)
            for line in reversed(lettering.wrap(paragraph.text, size, room, paragraph.heading)):
                yield line, color, paragraph.heading
    # Before the first round stand the GM's notes, which the table's pages do not have.
    for note in reversed(last_page.state.scenario.notes.splitlines()):
        yield from ((line, SECRET, False) for line in reversed(lettering.wrap(note, size, room)))
