"""Turning any picture into a small square one that a save can carry."""

import base64
import io
from pathlib import Path

from chasemat.files.pictures import TooLarge, picture_file, read_picture

__all__ = ["MOST_PIXELS", "SIDE", "TooLarge", "read_portrait"]

SIDE = 256  # pixels
MOST_PIXELS = 50_000_000  # held at once, which leaves room for any phone's JPEG
_HEADROOM = 0.25  # the face in a tall picture is near the top


def read_portrait(path: str | Path) -> str:
    """The picture as a square WebP file of at most 256 pixels, in base64."""
    from PIL import Image, ImageOps  # slow to import, and seldom needed

    with picture_file(Path(path)) as file:
        picture = read_picture(file, Path(path).name, (4 * SIDE) ** 2, MOST_PIXELS)
    if picture.mode == "RGBA" and picture.width != picture.height:  # a token need not be in the middle
        picture = picture.crop(picture.getbbox())
    side = min(SIDE, *picture.size)
    square = ImageOps.fit(picture, (side, side), Image.Resampling.LANCZOS, centering=(0.5, _HEADROOM))
    square.save(copy := io.BytesIO(), "WEBP", quality=85)
    return base64.b64encode(copy.getvalue()).decode("ascii")
