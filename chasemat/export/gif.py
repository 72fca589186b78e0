"""Writes a GIF a frame at a time. Pillow's `save_all` would hold every frame in memory."""

from collections.abc import Iterable
from math import inf
from operator import itemgetter
from typing import BinaryIO

import pygame
from PIL import GifImagePlugin, Image, ImageChops

from chasemat.mat.palette import Color

_UNCHANGED = 255  # the transparent entry, which no colour uses
_LONGEST = 655_350  # milliseconds that the format can hold a frame
_WHERE_SAME = [255] + [0] * 255


def as_image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


class GifWriter:
    """All frames share one palette and nothing is dithered, so what does not move costs nothing."""

    def __init__(self, file: BinaryIO, size: tuple[int, int], colors: Iterable[Color]) -> None:
        self._file = file
        self._palette = Image.new("P", (1, 1))
        entries = b"".join(map(bytes, colors))[: 3 * _UNCHANGED]
        self._palette.putpalette(entries)
        screen = Image.new("P", size)
        screen.putpalette(entries.ljust(3 * 256, b"\0"))
        file.writelines(GifImagePlugin.getheader(screen, info={"loop": 0, "optimize": False})[0])
        self._shown: Image.Image | None = None  # as palette entries
        # A frame is written once the next one that differs tells how long it lasts.
        self._held: tuple[Image.Image, tuple[int, int]] | None = None
        self._milliseconds = 0
        self.size = file.tell()  # in bytes, with the frame that is held

    def weigh(self, surface: pygame.Surface) -> int:
        """The bytes that it takes when none of it is on show already."""
        return _weight(self._indexed(surface))

    def add(self, surface: pygame.Surface, milliseconds: int, most: float = inf) -> bool:
        """Returns False, and adds nothing, if the frame would take the file's size past `most`."""
        frame = self._indexed(surface)
        if self._shown is None:
            self._held, self.size = (frame, (0, 0)), self.size + _weight(frame)
        elif area := (changes := ImageChops.difference(frame, self._shown)).getbbox():
            whole = frame.crop(area)
            patch = whole.copy()
            patch.paste(_UNCHANGED, mask=changes.crop(area).point(_WHERE_SAME))
            weight, image = min(((_weight(each), each) for each in (patch, whole)), key=itemgetter(0))
            if self.size + weight > most:
                return False
            self._write_held()
            self._held, self.size = (image, area[:2]), self.size + weight
        self._shown = frame
        self.hold(milliseconds)
        return True

    def hold(self, milliseconds: int) -> None:
        """Show the last frame for longer."""
        self._milliseconds = min(_LONGEST, self._milliseconds + milliseconds)

    def finish(self) -> None:
        self._write_held()
        self._file.write(b";")

    def _indexed(self, surface: pygame.Surface) -> Image.Image:
        indexed = as_image(surface).quantize(palette=self._palette, dither=Image.Dither.NONE)
        return Image.frombytes("L", indexed.size, indexed.tobytes())

    def _write_held(self) -> None:
        assert self._held
        image, offset = self._held
        self._file.writelines(
            GifImagePlugin.getdata(
                image, offset, duration=self._milliseconds, disposal=1, transparency=_UNCHANGED
            )
        )
        self._milliseconds = 0


def _weight(image: Image.Image) -> int:
    return sum(map(len, GifImagePlugin.getdata(image)))
