"""Which figures are selected. The painter keeps them, so that each view has its own."""

from collections.abc import Collection, Sequence

import pygame

from chasemat.core.phrases import listed
from chasemat.core.state import Figure
from chasemat.mat.canvas import Item
from chasemat.mat.palette import PAPER
from chasemat.ui.screens.chase.live import LiveChase

_MOST_NAMED = 4


def at_hand(chase: LiveChase) -> list[Figure]:
    """The figures in the chase to which this view can give orders."""
    return [f for f in chase.state.figures.values() if f.in_chase and (chase.shows_secrets or f.in_view)]


def selected(chase: LiveChase) -> list[Figure]:
    painter, item = chase.stage.painter, chase.stage.painter.selected
    ids = painter.group | ({item.which} if item and item.kind == "figure" else set())
    return [f for f in chase.state.figures.values() if f.id in ids and (chase.shows_secrets or f.in_view)]


def select(chase: LiveChase, figures: Collection[int] = ()) -> None:
    painter, ids = chase.stage.painter, frozenset(figures)
    painter.selected = Item("figure", min(ids)) if len(ids) == 1 else None
    painter.group = ids if len(ids) > 1 else frozenset()
    chase.app.refresh()


def named(figures: Sequence[Figure]) -> str:
    return listed([figure.name for figure in figures], _MOST_NAMED)


def stack_tip(chase: LiveChase, figure: int) -> str:
    """The names of all who are stacked with this figure, since their label has room for few."""
    stacks = {number: spot.placing.stack for number, spot in chase.stage.shot.spots.items()}
    names = [each.name for each in at_hand(chase) if stacks.get(each.id, -1) == stacks.get(figure)]
    return f"Here: {listed(names)}. Click to pick one." if len(names) > 1 else ""


class Sweep:
    """A drag across the mat that selects the figures in its box."""

    def __init__(self, chase: LiveChase, press: tuple[int, int]) -> None:
        self._chase, self._press, self.point = chase, press, press

    @property
    def box(self) -> pygame.Rect:
        box = pygame.Rect(self._press, (self.point[0] - self._press[0], self.point[1] - self._press[1]))
        box.normalize()
        return box.inflate(2, 2).clip(self._chase.stage.painter.layout.mat)

    def tokens(self) -> dict[int, pygame.Rect]:
        """The tokens whose middles it touches. A label does not count, as it may lie far from its figure."""
        hits = reversed(self._chase.stage.painter.hits)  # a token comes before its label
        tokens = {hit.item.which: hit.rect for hit in hits if hit.item.kind == "figure"}
        return {figure: rect for figure, rect in tokens.items() if rect.scale_by(0.5).colliderect(self.box)}

    def draw(self, surface: pygame.Surface) -> None:
        px = self._chase.app.px
        surface.fill((36, 36, 32), self.box, pygame.BLEND_RGB_ADD)
        pygame.draw.rect(surface, PAPER, self.box, px(2))
        for rect in self.tokens().values():
            pygame.draw.rect(surface, PAPER, rect.inflate(px(12), px(12)), px(3), rect.width // 3)
