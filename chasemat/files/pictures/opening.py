"""Which files are pictures, and opening one of any size and depth as a small, upright, 8-bit picture."""

import io
import os
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from math import ceil, sqrt
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

from chasemat.core.errors import ChaseError

if TYPE_CHECKING:
    from PIL.Image import Image  # slow to import, and seldom needed

MOST_PIXELS = 500_000_000
Progress = Callable[[float], object]  # it is given the share that is done, and may raise Stopped

# Pillow opens more, but some of the rest run an outside program.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_DECODING = 0.8  # of the time that a large picture takes
_MOST_METADATA = 200_000_000  # bytes, as an editor may keep a picture's whole history in it
_STRIP = 4_000_000  # pixels

PICTURES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".avif")
VTT_FILES = (".dd2vtt", ".uvtt", ".df2vtt")
MAPS = (*PICTURES, *VTT_FILES)
EXPORT_ADVICE = "Export it as JPEG, PNG or WebP."
# Maps and portraits also come in these, which chasemat cannot open.
_FOREIGN = (".heic", ".heif", ".pdf", ".svg", ".psd", ".xcf", ".kra", ".jxl", ".webm", ".mp4")


class TooLarge(ChaseError):
    """A picture is over one of the size limits."""


class Stopped(ChaseError):
    """The user cancelled the work."""


def unwatched(share: float) -> None:
    """The Progress of work that nobody watches."""


@contextmanager
def picture_file(path: Path) -> Iterator[IO[bytes]]:
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        raise ChaseError(f'There is no picture "{path.name}" in {path.parent.absolute()}.')
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise ChaseError(f'"{path.name}" cannot be read: {error.strerror}.') from None


def read_picture(
    file: IO[bytes], name: str, enough: int, most: int = MOST_PIXELS, progress: Progress = unwatched
) -> "Image":
    """The picture in RGB or RGBA with no metadata, shrunk by a whole factor that leaves `enough` pixels.

    `most` limits the pixels that are held at once. A JPEG is decoded at a fraction of its size.
    """
    from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

    watched: Any = _Watched(file, lambda share: progress(share * _DECODING))
    try:
        with _own_limits(), Image.open(watched, formats=_FORMATS) as opened:
            size = opened.size
            _check(name, size, size, MOST_PIXELS)
            factor = _factor(size, enough)
            opened.draft(None, (ceil(size[0] / factor), ceil(size[1] / factor)))
            _check(name, size, opened.size, most)
            opened.load()
            picture = _reduced(opened, _factor(opened.size, enough), progress)
            with suppress(Exception):  # damaged EXIF only leaves the picture the way up that it is
                picture.getexif()[ExifTags.Base.Orientation] = opened.getexif()[ExifTags.Base.Orientation]
    except MemoryError:
        raise TooLarge(f'There is not enough free memory to open "{name}". Shrink it first.') from None
    except ChaseError:
        raise
    except UnidentifiedImageError:
        refuse_foreign(Path(name))
        raise ChaseError(
            f'"{name}" is not a picture that chasemat can open, or it is empty or damaged. {EXPORT_ADVICE}'
        ) from None
    except Exception as error:  # each decoder has errors of its own
        cause = getattr(error, "strerror", None) or "the picture is damaged or incomplete"
        raise ChaseError(f'"{name}" cannot be read: {cause}.') from None
    ImageOps.exif_transpose(picture, in_place=True)
    return picture


@contextmanager
def _own_limits() -> Iterator[None]:
    """Pillow refuses sizes that real maps have, and its warnings would reach the terminal without a name."""
    from PIL import Image
    from PIL import PngImagePlugin as Png

    usual = Image.MAX_IMAGE_PIXELS, Png.MAX_TEXT_CHUNK, Png.MAX_TEXT_MEMORY
    Image.MAX_IMAGE_PIXELS, Png.MAX_TEXT_CHUNK, Png.MAX_TEXT_MEMORY = None, _MOST_METADATA, _MOST_METADATA
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        Image.MAX_IMAGE_PIXELS, Png.MAX_TEXT_CHUNK, Png.MAX_TEXT_MEMORY = usual


def _check(name: str, size: tuple[int, int], held: tuple[int, int], most: int) -> None:
    if held[0] * held[1] > most:
        raise TooLarge(
            f'"{name}" is {size[0]:,} by {size[1]:,} pixels, which is more than {most // 1_000_000} '
            "megapixels. Shrink it first."
        )


def _factor(size: tuple[int, int], enough: int) -> int:
    return max(1, int(sqrt(size[0] * size[1] / enough)))


def _reduced(opened: "Image", factor: int, progress: Progress) -> "Image":
    """A strip at a time, so that a huge picture is never in memory twice."""
    from PIL import Image

    mode, white = "RGBA" if opened.has_transparency_data else "RGB", _white(opened)
    picture = Image.new(mode, (ceil(opened.width / factor), ceil(opened.height / factor)))
    rows = factor * ceil(_STRIP / opened.width / factor)
    for top in range(0, opened.height, rows):
        strip = opened.crop((0, top, opened.width, min(opened.height, top + rows)))
        if white:  # converting it would clip nearly all of it to white
            strip = strip.convert("F").point(lambda grey: grey * (255 / white)).convert("L")
        picture.paste(strip.convert(mode).reduce(factor), (0, top // factor))
        progress(_DECODING + (1 - _DECODING) * top / opened.height)
    return picture


def _white(opened: "Image") -> float | None:
    """The value of white in a grey picture of more than 8 bits. 32 bits have none, so the lightest serves."""
    if opened.mode.startswith("I;16"):
        return 0xFFFF
    lightest: Any = opened.getextrema()[1] if opened.mode in ("I", "F") else None
    return lightest or None


class _Watched(io.RawIOBase):
    """A file that tells how far it has been read, which is how far a decoder has got."""

    def __init__(self, file: IO[bytes], progress: Progress) -> None:
        self._file, self._progress = file, progress
        self._size, self._read = max(1, file.seek(0, os.SEEK_END)), 0
        file.seek(0)

    def read(self, size: int = -1) -> bytes:
        self._progress(min(1, self._read / self._size))
        data = self._file.read(size)
        self._read += len(data)
        return data

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        return self._file.seek(offset, whence)


def refuse_foreign(path: Path) -> None:
    if path.suffix.lower() in _FOREIGN:
        kind = path.suffix[1:].upper()
        raise ChaseError(
            f'"{path.name}" is a file of type {kind}, which chasemat cannot open. {EXPORT_ADVICE}'
        )


def is_vtt(path: Path) -> bool:
    return path.suffix.lower() in VTT_FILES


def is_picture(path: Path) -> bool:
    """Whether the user means a map or a portrait by this file, be it one that can be opened or not."""
    return path.suffix.lower() in (*MAPS, *_FOREIGN)
