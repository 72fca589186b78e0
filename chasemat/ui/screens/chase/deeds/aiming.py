"""A panel for picking whom a deed is about: from a list with their ranges, or on the mat."""

from collections.abc import Callable, Collection
from functools import partial
from math import ceil

import pygame

from chasemat.core.state import Figure
from chasemat.mat.canvas import Item
from chasemat.mat.palette import INK, PAPER
from chasemat.mat.shapes import pill
from chasemat.play.commands import Edit
from chasemat.ui.dialogs.dialog import Pick, ask
from chasemat.ui.screens.chase.deeds.panel import Dial, Frame
from chasemat.ui.screens.chase.live import LiveChase
from chasemat.ui.widgets.kinds import Button, Widget, lit

_COLUMNS, ROWS = 5, 4  # of the list

Part = Widget | Dial


class Aiming:
    """Subclasses give the left part, which says what is done."""

    hint = "Click the targets, or drag across them"

    def __init__(self, chase: LiveChase, doer: Figure | None, close: Callable[[], None]) -> None:
        self.chase, self.doer, self._close = chase, doer, close
        self.suggested = False  # the targets are not yet the GM's own choice
        chase.stage.painter.selected, chase.stage.painter.group = None, frozenset()

    def candidates(self) -> list[Figure]:
        """The likeliest first."""
        raise NotImplementedError

    @property
    def go(self) -> str:
        """The words on the button that confirms."""
        raise NotImplementedError

    def title(self) -> str:
        raise NotImplementedError

    def edit(self) -> Edit:
        raise NotImplementedError

    def options(self, frame: Frame, left: pygame.Rect, right: list[pygame.Rect]) -> list[Part]:
        """The controls for the left part, and for the three cells above the button that confirms."""
        raise NotImplementedError

    @property
    def ready(self) -> bool:
        return bool(self.targets)

    @property
    def targets(self) -> list[Figure]:
        return [each for each in self.candidates() if each.id in self.chase.stage.painter.group]

    def aim(self, figures: Collection[int], suggested: bool = False) -> None:
        self.suggested = suggested
        self.chase.stage.painter.group = frozenset(f.id for f in self.candidates() if f.id in figures)

    def toggle(self, figure: int) -> None:
        """Add or remove a target. If the only target was a suggestion, this one takes its place."""
        chosen = self.chase.stage.painter.group
        self.aim({figure} if self.suggested and len(chosen) == 1 else chosen ^ {figure})

    def click(self, pile: Collection[int]) -> None:
        """Each click on a stack picks one more of its figures. When all are picked, a click clears them."""
        chosen, able = self.chase.stage.painter.group, [f.id for f in self.candidates() if f.id in pile]
        if self.suggested and len(chosen) == 1 and chosen <= set(able):
            self.aim(chosen)
        elif spare := [each for each in able if each not in chosen]:
            self.toggle(spare[0])
        elif able:
            self.aim(chosen - set(able))

    def steps_to(self, figure: Figure) -> int | None:
        """The distance from the doer, or None if this view does not know it."""
        known = self.doer and (self.chase.shows_secrets or figure.in_view)
        return self.chase.board.apart(self.chase.state, figure, self.doer) if self.doer and known else None

    def range_to(self, figure: Figure) -> str:
        if self.doer is None or figure.id == self.doer.id:
            return "self" if self.doer else ""
        steps = self.steps_to(figure)
        if steps is not None and self.chase.board.gap_between(self.chase.state, self.doer, figure) is None:
            return "another way"
        return "ahead" if steps is None else self.chase.board.range_words(steps)

    def confirm(self) -> None:
        if self.ready:
            self.chase.send(self.edit())
            self._close()

    def covers(self, point: tuple[int, int]) -> bool:
        return self._frame().rect.collidepoint(point)

    def widgets(self) -> list[Widget]:
        frame = self._frame()
        widgets: list[Widget] = []
        for part in self._parts(frame):
            widgets += part.widgets(frame.px) if isinstance(part, Dial) else [part]
        return widgets

    def draw(self, surface: pygame.Surface) -> None:
        self._paint_lines(surface)
        frame = self._frame()
        parts = self._parts(frame)
        frame.paint(surface, self.doer, self.title(), self.hint, self.chase.state.scenario.players)
        for part in parts:
            if isinstance(part, Dial):
                part.paint(surface, frame.px)

    def _frame(self) -> Frame:
        layout = self.chase.stage.painter.layout
        return Frame(layout, layout.side.right, ROWS)

    def _parts(self, frame: Frame) -> list[Part]:
        px, inside = frame.px, frame.inside
        left = inside.move_to(width=px(800))
        right = inside.move_to(left=inside.right - px(250), width=px(250))
        middle = inside.move_to(left=left.right + px(24), width=right.left - left.right - px(48))
        *over, last = frame.split(right, 1, ROWS)
        columns = min(_COLUMNS, max(3, ceil(len(self.candidates()) / ROWS)))  # wider cells for long names
        return [
            Button(last, self.go, self.confirm, "primary", "tick", tip="Enter", enabled=self.ready, size=24),
            Button(frame.corner(48), "", self._close, glyph="cross", tip="Cancel (Esc)"),
            *self.options(frame, left, over),
            *self._list(frame.split(middle, columns, ROWS)),
        ]

    def _list(self, cells: list[pygame.Rect]) -> list[Widget]:
        figures, chosen = self.candidates(), self.chase.stage.painter.group
        shown = figures if len(figures) <= len(cells) else figures[: len(cells) - 1]
        buttons: list[Widget] = [
            Button(
                cell,
                figure.name,
                partial(self.toggle, figure.id),
                lit(figure.id in chosen),
                detail=self.range_to(figure),
                tip=figure.name,
                size=19,
            )
            for figure, cell in zip(shown, cells, strict=False)
        ]
        if rest := figures[len(shown) :]:
            buttons.append(Button(cells[-1], f"{len(rest)} more…", partial(self._open_rest, rest), size=19))
        return buttons

    def _open_rest(self, figures: list[Figure]) -> None:
        app, chosen = self.chase.app, self.chase.stage.painter.group
        picks = [
            Pick(f.name, partial(self.toggle, f.id), self.range_to(f), chosen=f.id in chosen) for f in figures
        ]
        ask(app, "Who else?", picks)

    def _paint_lines(self, surface: pygame.Surface) -> None:
        painter, px = self.chase.stage.painter, self.chase.app.px
        tokens = {hit.item: hit.rect for hit in reversed(painter.hits)}  # a token comes before its label
        start = self.doer and tokens.get(Item("figure", self.doer.id))
        if not start:
            return
        ends = [(f, tokens.get(Item("figure", f.id))) for f in self.targets if self.steps_to(f)]
        labels: dict[str, tuple[float, float]] = {}
        for figure, end in ends:
            if end and (way := pygame.Vector2(end.center) - start.center).length() > start.width * 1.3:
                clear = way.normalize() * start.width * 0.65
                for color, weight in ((INK, 7), (PAPER, 3)):
                    pygame.draw.line(surface, color, start.center + clear, end.center - clear, px(weight))
                labels[self.range_to(figure)] = (start.centerx + way.x * 0.6, start.centery + way.y * 0.6)
        labels.pop("", None)
        for words, place in labels.items():
            label = pill(words, px(22), INK, PAPER)
            surface.blit(label, label.get_rect(center=place))
