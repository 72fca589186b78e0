"""Writes a GIF a frame at a time. Pillow's `save_all` would hold every frame in memory."""

import struct
from collections.abc import Iterable
from math import inf
from typing import BinaryIO

import pygame
from PIL import GifImagePlugin, Image, ImageChops

from chasemat.mat.palette import Color

_UNCHANGED = 255  # the transparent entry, which no colour uses
_LONGEST = 655_350  # milliseconds that the format can hold a frame
_WHERE_SAME = [255] + [0] * 255
_CONTROL = b"!\xf9\x04\x05"  # the frame stays under the next one, and has a transparent entry


def as_image(surface: pygame.Surface) -> Image.Image:
    """Of a surface made with a depth of 32, whose bytes Pillow reads four times as fast as pygame does."""
    return Image.frombytes("RGB", surface.size, surface.get_buffer(), "raw", "BGRX", surface.get_pitch())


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
        self._held = b""
        self._milliseconds = 0
        self.size = file.tell()  # in bytes, with the frame that is held

    def weigh(self, surface: pygame.Surface) -> int:
        """The bytes that it takes when none of it is on show already."""
        return len(_encoded(self._indexed(surface)))

    def add(self, surface: pygame.Surface, milliseconds: int, most: float = inf) -> bool:
        """Returns False, and adds nothing, if the frame would take the file's size past `most`."""
        frame = self._indexed(surface)
        if self._shown is None:
            self._held = _encoded(frame)
            self.size += len(self._held)
        elif area := (changes := ImageChops.difference(frame, self._shown)).getbbox():
            encoded = _patch(frame.crop(area), changes.crop(area), area[:2])
            if self.size + len(encoded) > most:
                return False
            self._write_held()
            self._held, self.size = encoded, self.size + len(encoded)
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
        timing = struct.pack("<HBx", self._milliseconds // 10, _UNCHANGED)
        self._file.write(_CONTROL + timing + self._held)
        self._milliseconds = 0


def _patch(part: Image.Image, changes: Image.Image, corner: tuple[int, int]) -> bytes:
    """What has not changed is left transparent. If most has changed, the part may be smaller without that."""
    holed = part.copy()
    holed.paste(_UNCHANGED, mask=changes.point(_WHERE_SAME))
    mostly_same = 2 * changes.histogram()[0] > part.width * part.height
    return min((_encoded(each, corner) for each in ([holed] if mostly_same else [holed, part])), key=len)


def _encoded(image: Image.Image, corner: tuple[int, int] = (0, 0)) -> bytes:
    return b"".join(GifImagePlugin.getdata(image, corner))
