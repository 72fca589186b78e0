"""Turning any picture into a small square one that a save can carry."""

import base64
import io
from functools import lru_cache
from pathlib import Path

from chasemat.core.errors import ChaseError
from chasemat.files.pictures.opening import picture_file, read_picture

SIDE = 256  # pixels
MOST_PIXELS = 50_000_000  # held at once, which leaves room for any phone's JPEG
_MOST_BYTES = 100_000  # of a file that is taken as it is
_HEADROOM = 0.25  # the face in a tall picture is near the top


def read_portrait(path: str | Path) -> str:
    """The picture as a square WebP file of at most 256 pixels, in base64."""
    from PIL import Image, ImageOps  # slow to import, and seldom needed

    with picture_file(Path(path)) as file:
        picture = read_picture(file, Path(path).name, (4 * SIDE) ** 2, MOST_PIXELS)
        file.seek(0)
        content = file.read(_MOST_BYTES + 1)
    # A portrait that chasemat wrote is kept as it is, or it would lose quality at every save.
    if content[8:12] == b"WEBP" and len(content) <= _MOST_BYTES and picture.width == picture.height <= SIDE:
        with Image.open(io.BytesIO(content)) as stored:
            if stored.size == picture.size and "exif" not in stored.info:
                return base64.b64encode(content).decode("ascii")
    if picture.mode == "RGBA" and picture.width != picture.height:  # a token need not be in the middle
        picture = picture.crop(picture.getbbox())
    side = min(SIDE, *picture.size)
    square = ImageOps.fit(picture, (side, side), Image.Resampling.LANCZOS, centering=(0.5, _HEADROOM))
    square.save(copy := io.BytesIO(), "WEBP", quality=85)
    return base64.b64encode(copy.getvalue()).decode("ascii")


@lru_cache(maxsize=16)  # a pack shares one, and each edit of a figure repeats it
def check_portrait(portrait: str | None) -> None:
    """Raises ChaseError if a portrait from a save or the party cannot be drawn."""
    if not portrait:
        return
    from PIL import Image

    try:
        content = io.BytesIO(base64.b64decode(portrait, validate=True))
        with Image.open(content, formats=("WEBP", "PNG", "JPEG")) as picture:
            if max(picture.size) > SIDE:
                raise ValueError("too large")
            picture.load()
    except Exception:  # each decoder has errors of its own
        raise ChaseError("the picture is damaged.") from None
