"""The scene and the tokens, drawn as the TV draws them."""

from base64 import b64encode
from functools import cached_property, lru_cache
from io import BytesIO
from zlib import crc32

import pygame
from PIL import Image

from chasemat.mat.animation.stage import Stage
from chasemat.mat.scene.painter import ScenePainter
from chasemat.play.pages import Page

_SIZE = (1280, 720)


class Picture:
    """It is drawn on the window's thread, and compressed on the server's when a phone first asks for it."""

    def __init__(self, surface: pygame.Surface) -> None:
        self._size, self._pixels = surface.size, pygame.image.tobytes(surface, "RGBX")
        self.name = f"{crc32(self._pixels):08x}"

    @cached_property
    def jpeg(self) -> bytes:
        Image.frombytes("RGB", self._size, self._pixels, "raw", "RGBX").save(
            file := BytesIO(), "JPEG", quality=80
        )
        return file.getvalue()


class Camera:
    """Takes stills of one chase."""

    def __init__(self, page: Page) -> None:
        self._surface = pygame.Surface(_SIZE, 0, 32)
        self._stage = Stage(ScenePainter(_SIZE), page)

    def take(self, page: Page) -> Picture:
        """Only the mat, since the page has the strip's words and the caption as text."""
        self._stage.show(page)
        self._stage.paint(self._surface)
        layout = self._stage.painter.layout
        return Picture(self._surface.subsurface(layout.mat.union(layout.numbers)))

    def prepare(self) -> None:
        self._stage.prepare(self._surface)


@lru_cache(maxsize=64)
def data_address(picture: pygame.Surface) -> str:
    pygame.image.save(picture, file := BytesIO(), "token.png")
    return f"data:image/png;base64,{b64encode(file.getvalue()).decode()}"
