"""Reading a map from a picture or a Universal VTT file, as a copy small enough for a save."""

import base64
import io
import json
import os
import re
from contextlib import suppress
from math import sqrt
from pathlib import Path
from typing import IO, TYPE_CHECKING

import msgspec

from chasemat.core.errors import ChaseError
from chasemat.core.scenario import COPY_PIXELS, LEAST_ACROSS, MOST_ACROSS, Map
from chasemat.files.disk.folders import maps_folder
from chasemat.files.pictures.opening import Progress, TooLarge, is_vtt, picture_file, read_picture, unwatched

if TYPE_CHECKING:
    from PIL.Image import Image  # slow to import, and seldom needed

MOST_BYTES = 400_000_000  # of the GM's file
COPY_BYTES = 2_200_000  # under 3 MB in base64
FEET_PER_SQUARE = 5

_LONGEST_SIDE = 16_000  # pixels
_KEPT = 40  # copies
_OPENING = 0.85  # of the time that reading takes
_SQUARES = re.compile(
    r"(?<![\d.])([1-9]\d{0,2})\s*[x×]\s*([1-9]\d{0,2})(?!\d|\s*(?:px|ft|feet))", re.IGNORECASE
)
# A game's metres go by its squares: 1.5 m is 5 feet.
_UNITS = {
    "|ft|feet|foot|['’′]": 1,
    "m|met(re|er)s?": 10 / 3,
    "yds?|yards?": 3,
    "sq|squares?": FEET_PER_SQUARE,
}
_PAPER, _ROCK = (236, 228, 208), (24, 24, 30)  # under the clear parts of a map


def read_map(path: str | Path, progress: Progress = unwatched) -> Map:
    """With the scale that the file or its name gives. Raises ChaseError, which names the cause."""
    import hashlib  # slow to import, and most scenarios have no map

    path = Path(path)
    with picture_file(path) as file:
        status = os.fstat(file.fileno())
        if status.st_size > MOST_BYTES:
            raise TooLarge(
                f'"{path.name}" is {status.st_size // 1_000_000:,} MB, and a map may be '
                f"{MOST_BYTES // 1_000_000} MB at most. Export it smaller, or as a JPEG."
            )
        identity = ascii((str(path.resolve()), status.st_size, status.st_mtime_ns))
        kept = maps_folder() / f"{hashlib.sha256(identity.encode()).hexdigest()[:32]}.json"
        if found := _recall(kept):
            return found
        progress(0)
        picture, across = vtt_picture(file, path.name) if is_vtt(path) else (file, None)
        copy, size = _copy(picture, path.name, progress)
    made = Map(base64.b64encode(copy).decode("ascii"), across or _across_by_name(path.stem, size))
    if size[0] * size[1] >= COPY_PIXELS // 4:  # a smaller one is as quick to read again
        _keep(kept, made)
    return made


def is_surely_map(path: Path) -> bool:
    """Whether its name alone says that this is no portrait."""
    match = _SQUARES.search(path.stem)
    return is_vtt(path) or bool(match and all(4 <= int(number) < 200 for number in match.groups()))


def feet_typed(text: str) -> float | None:
    """How far across a map is: "110 ft", "110", "33 m" or "22 squares". Nothing, or "fill", fills the mat."""
    typed = text.strip().lower()
    if typed in ("", "fill"):
        return None
    match = re.fullmatch(r"([0-9]{1,9}(?:\.[0-9]{1,9})?)\s*(.*?)\.?", re.sub(r",(?=[0-9]{3}\b)", "", typed))
    units = next((feet for words, feet in _UNITS.items() if match and re.fullmatch(words, match[2])), None)
    if match and units and (feet := _sensible(float(match[1]) * units)):
        return feet
    raise ChaseError(
        f'"{text.strip()[:40]}" is not a width from {LEAST_ACROSS} to {MOST_ACROSS:,} feet, such as 110 ft.'
    )


def vtt_picture(file: IO[bytes], name: str) -> tuple[IO[bytes], float | None]:
    """The picture in a Universal VTT file, and its width in feet."""
    try:
        data = json.load(file)
    except (ValueError, RecursionError):
        raise ChaseError(
            f'"{name}" is not a whole Universal VTT file: its JSON is damaged or cut short. Export it again.'
        ) from None
    image = data.get("image") if isinstance(data, dict) else None
    if not (image and isinstance(image, str)):
        raise ChaseError(f'"{name}" has no "image" in it. Export it again with its picture included.')
    try:
        picture = base64.b64decode(image[image.find(",", 0, 100) + 1 :] + "==")  # past any "data:...,"
    except ValueError:
        raise ChaseError(f'"{name}" cannot be read: the picture in it is damaged.') from None
    try:
        across = _sensible(float(data["resolution"]["map_size"]["x"]) * FEET_PER_SQUARE)
    except (KeyError, TypeError, ValueError, OverflowError):
        across = None
    return io.BytesIO(picture), across


def _sensible(feet: float) -> float | None:
    return round(feet, 1) if LEAST_ACROSS <= feet <= MOST_ACROSS else None


def _across_by_name(stem: str, size: tuple[int, int]) -> float | None:
    """From columns by rows, or rows by columns if that is the picture's shape.

    Outside brackets, numbers that do not have its shape are taken to mean something else.
    """
    for match in _SQUARES.finditer(stem):
        first, second = int(match[1]), int(match[2])
        for columns, rows in (first, second), (second, first):
            if abs(columns / rows * size[1] / size[0] - 1) < 0.1 and size[0] >= 4 * columns:
                return _sensible(columns * FEET_PER_SQUARE)
        if stem[: match.start()].rstrip().endswith(("[", "(")):
            return _sensible(first * FEET_PER_SQUARE)
    return None


def _copy(file: IO[bytes], name: str, progress: Progress) -> tuple[bytes, tuple[int, int]]:
    """A JPEG within the limits, and its size. One that is such a copy already stays as it is."""
    from PIL import Image

    picture = read_picture(file, name, COPY_PIXELS, progress=lambda share: progress(share * _OPENING))
    file.seek(0)
    if _is_copy(whole := file.read(COPY_BYTES + 1)):
        return whole, picture.size
    if picture.mode == "RGBA":
        ground = Image.new("RGB", picture.size, _PAPER if _is_dark_ink(picture) else _ROCK)
        ground.paste(picture, mask=picture)
        picture = ground
    share = min(1, sqrt(COPY_PIXELS / picture.width / picture.height), _LONGEST_SIDE / max(picture.size))
    while True:
        size = max(1, int(picture.width * share)), max(1, int(picture.height * share))
        smaller = picture.resize(size, Image.Resampling.LANCZOS)
        for quality in 90, 80, 65:
            progress(_OPENING + (1 - _OPENING) / 2)
            smaller.save(copy := io.BytesIO(), "JPEG", quality=quality)
            if copy.tell() <= COPY_BYTES:
                return copy.getvalue(), size
        share *= 0.95 * sqrt(COPY_BYTES / copy.tell())


def _is_copy(data: bytes) -> bool:
    """A small colour JPEG with nothing else in it: a photo's EXIF can say where it was taken."""
    from PIL import JpegImagePlugin

    if len(data) > COPY_BYTES or not data.startswith(b"\xff\xd8") or not data.endswith(b"\xff\xd9"):
        return False
    with JpegImagePlugin.JpegImageFile(io.BytesIO(data)) as jpeg:
        plain = jpeg.mode == "RGB" and all(segment == "APP0" for segment, _ in jpeg.applist)
        return plain and jpeg.width * jpeg.height <= COPY_PIXELS and max(jpeg.size) <= _LONGEST_SIDE


def _is_dark_ink(picture: "Image") -> bool:
    from PIL import ImageStat

    alpha = picture.getchannel("A")
    cover = ImageStat.Stat(alpha).mean[0] / 255
    return 0 < cover < 0.5 and ImageStat.Stat(picture.convert("L"), alpha).mean[0] < 70


def _recall(kept: Path) -> Map | None:
    with suppress(OSError, ValueError):
        found = msgspec.json.decode(kept.read_bytes(), type=Map)
        kept.touch()
        return found
    return None


def _keep(kept: Path, made: Map) -> None:
    """If the disk refuses, the map is only slower to open the next time."""
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(msgspec.json.encode(made))
        for old in sorted(kept.parent.glob("*.json"), key=lambda path: path.stat().st_mtime)[:-_KEPT]:
            old.unlink()
