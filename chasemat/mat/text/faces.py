"""Which font draws a character: one of the Noto Sans faces that pygame-gui ships, or else the system's."""

import unicodedata
import warnings
from collections.abc import Container
from contextlib import suppress
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import pygame

# Found without importing pygame_gui, which is slow and which exports do not need.
_SPEC = find_spec("pygame_gui")
assert _SPEC and _SPEC.origin
_FONTS = Path(_SPEC.origin).parent / "data"

_BLOCKS = {
    "KR": ((0x1100, 0x11FF), (0x3130, 0x318F), (0xAC00, 0xD7FF)),
    "JP": ((0x3040, 0x30FF), (0x31F0, 0x31FF), (0xFF66, 0xFF9F)),
    # With the arrows, stars and other symbols that the Latin face lacks, but not its minus sign.
    "SC": (
        (0x2190, 0x2211),
        (0x2213, 0x27BF),
        (0x2E80, 0x9FFF),
        (0xF900, 0xFAFF),
        (0xFE30, 0xFE4F),
        (0xFF00, 0xFFEF),
        (0x20000, 0x3FFFF),
    ),
    "Arabic": ((0x0600, 0x06FF), (0x0750, 0x077F), (0xFB50, 0xFDFF), (0xFE70, 0xFEFC)),
    "Hebrew": ((0x0590, 0x05FF), (0xFB1D, 0xFB4F)),
    "Georgian": ((0x10A0, 0x10FF), (0x1C90, 0x1CBF)),
}
# The system's fonts whose names hold one of these are tried first, in this order.
_LIKELY = ("emoji", "notosans", "leelawadee", "nirmala", "thonburi", "kohinoor", "segoe")
_BITMAP_SIZE = 109  # the one size in Noto Color Emoji


class Face(NamedTuple):
    source: str | Path  # the end of a bundled font's name, or the file of one of the system's
    script: str = ""  # as in ISO 15924, where the letters need shaping


LATIN = Face("")  # Greek and Cyrillic too
CHINESE, JAPANESE = Face("SC"), Face("JP")
_SHAPED = {"Arabic": "Arab", "Hebrew": "Hebr"}
_missing: list[str] = []


def font_file(face: Face, bold: bool) -> Path:
    if isinstance(face.source, Path):
        return face.source
    return next(_FONTS.glob(f"NotoSans{face.source}-{'Bold' if bold else 'Regular'}.*"))


def font(face: Face, bold: bool, size: int, leftward: bool = False) -> pygame.Font:
    """One Font serves every size of a face, as opening it again costs five times what resizing does."""
    opened = _opened(face, bold, leftward)
    if opened.point_size != size and not is_pictures(face):
        opened.point_size = size
    return opened


@cache
def is_pictures(face: Face) -> bool:
    """Colour emoji that come at a size of their own, and have to be scaled."""
    if not isinstance(face.source, Path):
        return False
    import uharfbuzz

    return bool(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(face.source)).has_color_png)


@lru_cache(maxsize=4096)
def face_of(character: str) -> Face:
    code = ord(character)
    if code < 0x250 or character in "–—‘’“”…−":
        return LATIN
    if 0x0900 <= code <= 0x097F:
        return Face("", "Deva")
    usual = next((name for name, blocks in _BLOCKS.items() if any(a <= code <= b for a, b in blocks)), "")
    for name in (usual, *_BLOCKS):
        if has(face := Face(name, _SHAPED.get(name, "")), character):
            return face
    for file in _system_fonts():
        if has(Face(file), character) and _draws(face := Face(file, _script(character)), character):
            return face
    _missing.append(character)
    return LATIN


def has(face: Face, character: str) -> bool:
    return ord(character) in _codes(face.source)


def missing_letters() -> str:
    """A warning about the characters met since the last call that no font has, or else nothing."""
    if not _missing:
        return ""
    first = _missing[0]
    name = unicodedata.name(first, f"U+{ord(first):04X}").lower()
    more = f" and {len(_missing) - 1} more" if len(_missing) > 1 else ""
    _missing.clear()
    return f"Boxes stand for letters that no font here has ({name}{more}). Install a Noto font with them."


@cache
def _opened(face: Face, bold: bool, leftward: bool) -> pygame.Font:
    pygame.font.init()
    opened = pygame.Font(font_file(face, bold), _BITMAP_SIZE if is_pictures(face) else 20)
    if face.script:
        opened.set_script(face.script)
    if leftward:
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened


@cache
def _codes(source: str | Path) -> Container[int]:
    import uharfbuzz

    codes: Container[int] = uharfbuzz.Face(
        uharfbuzz.Blob.from_file_path(font_file(Face(source), False))
    ).unicodes
    return codes


def _script(character: str) -> str:
    import uharfbuzz

    letters = uharfbuzz.Buffer()
    letters.add_str(character)
    letters.guess_segment_properties()
    return str(letters.script or "")


def _draws(face: Face, character: str) -> bool:
    """A font can list a character in a form that SDL cannot draw, such as a layered colour picture."""
    with suppress(pygame.error, OSError):
        return bool(font(face, False, 20).render(character, True, "white").get_bounding_rect())
    return False


@cache
def _system_fonts() -> list[Path]:
    with warnings.catch_warnings(action="ignore"):  # pygame's, where there is no fontconfig
        names = sorted(pygame.font.get_fonts())
    names.sort(key=lambda name: [word not in name for word in _LIKELY])
    # LastResort, on macOS, has a box for everything.
    files = [pygame.font.match_font(name) for name in names if "lastresort" not in name]
    return [Path(file) for file in files if file and Path(file).is_file()]
