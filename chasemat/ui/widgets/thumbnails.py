"""Small pictures of files, made one at a time on a thread, so that a folder of huge maps opens at once."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from chasemat.core.errors import ChaseError
from chasemat.files.pictures.maps import vtt_picture
from chasemat.files.pictures.opening import is_vtt, picture_file, read_picture
from chasemat.mat.palette import LINE, MUTED
from chasemat.mat.shapes import clear, glyph

if TYPE_CHECKING:
    from PIL.Image import Image

_SIDE = 400  # pixels
_MOST_PIXELS, _MOST_BYTES = 40_000_000, 60_000_000  # more would hold up the rest of the folder
_KEPT = 60


class Thumbnails:
    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, "thumbnails")
        self._made: dict[Path, Image | None] = {}
        self._making: tuple[Path, Future[Image | None]] | None = None
        self._drawn: dict[tuple[Path, tuple[int, int]], pygame.Surface] = {}

    def picture(self, path: Path, size: tuple[int, int]) -> pygame.Surface:
        """A plain sign until it is made, or if it cannot be."""
        if not (made := self._made.get(path)):
            return glyph("map", size[1] // 3, MUTED)
        if (path, size) not in self._drawn:
            picture = clear(*made.size)
            picture.fill(LINE)  # dark ink and white ink both show on it
            picture.blit(pygame.image.frombuffer(made.tobytes(), made.size, "RGBA"))
            fitted = picture.get_rect().fit(pygame.Rect((0, 0), size))
            self._drawn[path, size] = pygame.transform.smoothscale(picture, fitted.size)
        return self._drawn[path, size]

    def make_next(self, wanted: list[Path]) -> bool:
        """Call this often. Returns whether one has just been made."""
        done = self._making is not None and self._making[1].done()
        if self._making and done:
            if len(self._made) > _KEPT:
                self._made = {path: made for path, made in self._made.items() if path in wanted}
                self._drawn.clear()
            (path, future), self._making = self._making, None
            self._made[path] = future.result()
        if not self._making and (missing := [path for path in wanted if path not in self._made]):
            self._making = missing[0], self._worker.submit(_thumbnail, missing[0])
        return done

    def close(self) -> None:
        self._worker.shutdown(wait=False)


def _thumbnail(path: Path) -> "Image | None":
    try:
        with picture_file(path) as file:
            if path.stat().st_size > _MOST_BYTES:
                return None
            inner = vtt_picture(file, path.name)[0] if is_vtt(path) else file
            picture = read_picture(inner, path.name, _SIDE**2, _MOST_PIXELS)
    except ChaseError:
        return None
    picture.thumbnail((_SIDE, _SIDE))
    return picture.convert("RGBA")
