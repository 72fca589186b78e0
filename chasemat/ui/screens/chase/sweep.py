"""A drag across the mat that selects the figures in its box."""

import pygame

from chasemat.mat.palette import PAPER
from chasemat.ui.screens.chase.live import LiveChase


class Sweep:
    def __init__(self, chase: LiveChase, press: tuple[int, int]) -> None:
        self._chase, self._press, self.point = chase, press, press

    @property
    def box(self) -> pygame.Rect:
        box = pygame.Rect(self._press, (self.point[0] - self._press[0], self.point[1] - self._press[1]))
        box.normalize()
        return box.inflate(2, 2).clip(self._chase.stage.painter.layout.mat)

    def tokens(self) -> dict[int, pygame.Rect]:
        """Those whose middle it touches. A name does not count: it may lie far from its figure."""
        hits = reversed(self._chase.stage.painter.hits)  # a token comes before its label
        tokens = {hit.item.which: hit.rect for hit in hits if hit.item.kind == "figure"}
        return {figure: rect for figure, rect in tokens.items() if rect.scale_by(0.5).colliderect(self.box)}

    def draw(self, surface: pygame.Surface) -> None:
        px = self._chase.app.px
        surface.fill((36, 36, 32), self.box, pygame.BLEND_RGB_ADD)
        pygame.draw.rect(surface, PAPER, self.box, px(2))
        for rect in self.tokens().values():
            pygame.draw.rect(surface, PAPER, rect.inflate(px(12), px(12)), px(3), rect.width // 3)
