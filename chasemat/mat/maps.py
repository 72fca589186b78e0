"""A GM's map as ground: turned, scaled, mirrored at its edges, and toned so that tokens stand out on it."""

from base64 import b64decode
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

import pygame

from chasemat.core.maps import COPY_PIXELS, Map
from chasemat.mat.palette import NIGHT

if TYPE_CHECKING:
    from PIL.Image import Image  # slow to import, and seldom needed

_LEAST_SIDE = 16  # pixels: a smaller copy would show nothing, and be slow to lay
_WHITE, _BLACK = 205, 16  # the lightest and the darkest that a map is drawn
_MEAN, _SPREAD = 118, 44  # the most that its brightness may have


class Lie(NamedTuple):
    """Where the unmirrored copy of a map lies on a surface, in pixels."""

    left: int
    top: int
    width: int
    height: int


def lie_of(map: Map, left: int, middle: float, foot: float, mat_height: int) -> Lie:
    """With its left edge at `left` and its band at `middle`, where a foot is `foot` pixels long."""
    width, height = _size(map.picture)
    scale = map.across * foot / width if map.across else None
    if map.turn % 180:
        width, height = height, width
    scale = scale or mat_height / height
    width, height = (max(_LEAST_SIDE, round(side * scale)) for side in (width, height))
    return Lie(left, round(middle - height * map.band / 100), width, height)


def feet_across(map: Map, foot: float, mat_height: int) -> float:
    """What `across` comes to, for a map that only fills the mat too."""
    lie = lie_of(map, 0, 0, foot, mat_height)
    return map.across or (lie.height if map.turn % 180 else lie.width) / foot


def paint_map(surface: pygame.Surface, map: Map, lie: Lie) -> None:
    """Fill the surface. A pixel is the same whichever surface it is painted on, so chunks join unseen."""
    from PIL import Image

    ample = min(_size(map.picture)) / min(lie.width, lie.height)
    picture = _decoded(map.picture, map.turn, next((part for part in (8, 4, 2) if part <= ample), 1))
    across, down = picture.width / lie.width, picture.height / lie.height
    for x, left, right, mirrored in _copies(-lie.left, surface.width, lie.width):
        for y, top, bottom, upended in _copies(-lie.top, surface.height, lie.height):
            box = (
                left * across,
                top * down,
                min(picture.width, right * across),
                min(picture.height, bottom * down),
            )
            part = picture.resize((right - left, bottom - top), Image.Resampling.BICUBIC, box)
            drawn = pygame.image.frombuffer(part.tobytes(), part.size, "RGB")
            surface.blit(pygame.transform.flip(drawn, mirrored, upended), (x, y))


def _copies(start: int, length: int, side: int) -> Iterator[tuple[int, int, int, bool]]:
    """The copies that cover `length` pixels: where each goes, the part that shows, and if it is mirrored."""
    for number in range(start // side, (start + length - 1) // side + 1):
        first, last = max(0, start - number * side), min(side, start + length - number * side)
        place = number * side + first - start
        yield (place, side - last, side - first, True) if number % 2 else (place, first, last, False)


def _opened(picture: str) -> "Image":
    from PIL import JpegImagePlugin

    opened = JpegImagePlugin.JpegImageFile(BytesIO(b64decode(picture)))
    if opened.width * opened.height > COPY_PIXELS:
        raise ValueError("too large for a copy")
    return opened


@lru_cache(maxsize=8)
def _size(picture: str) -> tuple[int, int]:
    try:
        return _opened(picture).size
    except (OSError, ValueError, SyntaxError):
        return 1, 1


@lru_cache(maxsize=3)
def _decoded(picture: str, turn: int, part: int) -> "Image":
    """At one `part` in so many of its size. A damaged one leaves bare ground, and the chase goes on."""
    from PIL import Image

    try:
        opened = _opened(picture)
        opened.draft("RGB", (max(1, opened.width // part), max(1, opened.height // part)))
        return opened.convert("RGB").point(_tones(picture) * 3).rotate(-turn, expand=True)
    except (OSError, ValueError, SyntaxError):
        return Image.new("RGB", (1, 1), NIGHT)


@lru_cache(maxsize=8)
def _tones(picture: str) -> list[int]:
    """What each level is drawn as. A bright map is dimmed, a busy one calmed and a black one lifted."""
    from PIL import ImageStat

    small = _opened(picture)
    small.draft("L", (500, 500))
    levels = ImageStat.Stat(small.convert("L"))
    mean, spread = levels.mean[0], levels.stddev[0]
    contrast = min((_WHITE - _BLACK) / 255, _SPREAD / max(1, spread))
    lift = min(_BLACK + mean * ((_WHITE - _BLACK) / 255 - contrast), _WHITE - 255 * contrast)
    dim = min(1, _MEAN / (lift + mean * contrast))
    return [round((lift + level * contrast) * dim) for level in range(256)]
