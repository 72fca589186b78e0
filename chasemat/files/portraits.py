"""Turning any picture into a small square one that a save can carry."""

import base64
import io
import os
import warnings
from pathlib import Path

from chasemat.core.errors import ChaseError

SIDE = 256  # pixels
MOST_PIXELS = 50_000_000
# Pillow opens more, but some of the rest run an outside program.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_HEADROOM = 0.25  # the face in a tall picture is near the top


class TooLarge(ChaseError):
    """Over the limit. A scenario is refused for it, where any other bad picture is only a warning."""


def read_portrait(path: str | Path) -> str:
    """The picture as a square WebP file of at most 256 pixels, in base64."""
    name = Path(path).name
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        raise ChaseError(f'There is no picture "{name}" in {Path(path).parent.absolute()}.')
    from PIL import Image, ImageOps, UnidentifiedImageError  # slow to import, and seldom needed

    too_large = TooLarge(f'"{name}" has more than {MOST_PIXELS // 1_000_000} megapixels. Shrink it first.')
    Image.init()
    formats = [known for known in _FORMATS if known in Image.OPEN]
    try:
        # Pillow's own warnings, of size or odd EXIF, would reach the terminal without a file's name.
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=formats) as opened:
            if opened.width * opened.height > MOST_PIXELS:
                raise too_large
            opened.draft(None, (SIDE * 2, SIDE * 2))  # a JPEG then decodes at a fraction of its size
            ImageOps.exif_transpose(opened, in_place=True)
            # Converting 16-bit grey would clip nearly all of it to white.
            picture = opened.point(lambda grey: grey / 257) if opened.mode == "I;16" else opened
            picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
            side = min(SIDE, *picture.size)
            square = ImageOps.fit(picture, (side, side), Image.Resampling.LANCZOS, centering=(0.5, _HEADROOM))
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise ChaseError(
            f'"{name}" is not a picture that can be read. Save it as JPEG, PNG or WebP.'
        ) from None
    except TooLarge:
        raise
    except Exception as error:  # each decoder has errors of its own
        cause = getattr(error, "strerror", None) or "the picture is damaged or incomplete"
        raise ChaseError(f'"{name}" cannot be read: {cause}.') from None
    square.info.clear()  # a photo's EXIF can say where it was taken
    file = io.BytesIO()
    square.save(file, "WEBP", quality=85)
    return base64.b64encode(file.getvalue()).decode("ascii")
