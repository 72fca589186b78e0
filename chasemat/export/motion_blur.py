"""Scenery that blurs while it slides. A GIF cannot say "the same, moved left", so sharp ground is dear."""

from functools import reduce

import pygame
from PIL import Image, ImageChops

from chasemat.export.gif import as_image
from chasemat.mat.boards.ground import Ground
from chasemat.mat.canvas import Canvas
from chasemat.mat.layout import Layout

_STREAKS = 40  # across the mat
_NOTICED = 20  # the least change of a colour channel for which a streak is drawn again
_WHERE_NOTICED = [255 * (change >= _NOTICED) for change in range(256)]


class BlurringGround(Ground):
    def __init__(self, layout: Layout) -> None:
        super().__init__(layout)
        self.sliding = False
        self._streaks: Image.Image | None = None  # as last drawn

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not self.sliding:
            self._streaks = None
            return
        mat = canvas.surface.subsurface(canvas.layout.mat)
        rows = max(1, mat.height // canvas.px(4))
        streaks = as_image(pygame.transform.smoothscale(mat, (_STREAKS, rows)))
        if self._streaks:
            change = reduce(ImageChops.lighter, ImageChops.difference(streaks, self._streaks).split())
            streaks = Image.composite(streaks, self._streaks, change.point(_WHERE_NOTICED))
        self._streaks = streaks
        wide = streaks.resize((mat.width, rows), Image.Resampling.BILINEAR)
        wide = wide.resize(mat.size, Image.Resampling.NEAREST)
        mat.blit(pygame.image.frombytes(wide.tobytes(), mat.size, "RGB"))
