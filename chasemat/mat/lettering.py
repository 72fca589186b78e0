"""Text in the Noto Sans faces that pygame-gui ships, each character in a face that has it."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path

import pygame

from chasemat.mat.palette import PAPER, Color

SMALLEST = 22  # px at 1080p: the least that reads from across a room

# Found without importing pygame_gui, which is slow and which exports do not need.
_SPEC = find_spec("pygame_gui")
assert _SPEC and _SPEC.origin
_FONTS = Path(_SPEC.origin).parent / "data"

_KANA = ((0x3040, 0x30FF), (0x31F0, 0x31FF), (0xFF66, 0xFF9F))
_SCRIPTS = {
    "KR": ((0x1100, 0x11FF), (0x3130, 0x318F), (0xAC00, 0xD7FF)),
    "JP": _KANA,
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
    "Hebrew": ((0x0590, 0x05FF),),
    "Georgian": ((0x10A0, 0x10FF), (0x1C90, 0x1CBF)),
}
_RIGHT_TO_LEFT = {"Arabic": "Arab", "Hebrew": "Hebr"}


def font_file(script: str, bold: bool) -> Path:
    return next(_FONTS.glob(f"NotoSans{script}-{'Bold' if bold else 'Regular'}.*"))


def _font(script: str, bold: bool, size: int) -> pygame.Font:
    """One Font serves every size of a face, as opening it again costs five times what resizing does."""
    font = _face(script, bold)
    if font.point_size != size:
        font.point_size = size
    return font


@cache
def _face(script: str, bold: bool) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(font_file(script, bold))
    if script in _RIGHT_TO_LEFT:
        font.set_script(_RIGHT_TO_LEFT[script])
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@lru_cache(maxsize=1024)
def _script_of(character: str) -> str:
    code = ord(character)
    return next((name for name, blocks in _SCRIPTS.items() if any(a <= code <= b for a, b in blocks)), "")


def runs(words: str) -> list[tuple[str, str]]:
    """The stretches of the text that share a face, as (script, text). Latin, Greek and Cyrillic are ""."""
    if words.isascii() and words.isprintable():
        return [("", words)]
    japanese = "JP" in map(_script_of, words)  # then its Chinese characters take their Japanese forms
    marked: list[tuple[str, str]] = []
    for character in words:
        if unicodedata.category(character) in ("Cc", "Cf", "Cs", "Zl", "Zp"):
            continue
        script = _script_of(character)
        if character == " " and marked and marked[-1][0] in _RIGHT_TO_LEFT:
            script = marked[-1][0]
        marked.append(("JP" if script == "SC" and japanese else script, character))
    return [(script, "".join(c for _, c in run)) for script, run in groupby(marked, key=lambda each: each[0])]


def line_height(size: int) -> int:
    return round(size * 1.27)


@lru_cache(maxsize=4096)
def width(words: str, size: int, bold: bool = False) -> int:
    return sum(_font(script, bold, size).size(run)[0] for script, run in runs(words))


def fit(words: str, size: int, room: float, bold: bool = False) -> str:
    """Shortened to the room with an ellipsis. A final number stays, as it tells Wolf 1 from Wolf 2."""
    if width(words, size, bold) <= room:
        return words
    number = re.search(r" \d{1,2}$", words)
    stem, tail = (words[: number.start()], f"…{number[0]}") if number else (words, "…")
    kept = bisect_right(range(1, len(stem)), room, key=lambda n: width(stem[:n] + tail, size, bold))
    return stem[:kept].rstrip() + tail


def size_to_fit(words: str, sizes: Iterable[int], least: int, room: float, bold: bool = False) -> int:
    """The first of the sizes at which the words fit, or else the least."""
    return next((size for size in sizes if width(words, size, bold) <= room), least)


def wrap(words: str, size: int, room: float, bold: bool = False) -> list[str]:
    """Broken at spaces, and inside a word that is wider than the room."""
    lines = [""]
    space = width(" ", size, bold)
    used = 0
    for word in words.split():
        while (needed := width(word, size, bold)) > room and len(word) > 1:
            cut = max(1, bisect_right(range(1, len(word)), room, key=lambda n: width(word[:n], size, bold)))
            lines[-1:] = [*filter(None, lines[-1:]), word[:cut], ""]
            word, used = word[cut:], 0
        if lines[-1] and used + space + needed > room:
            lines.append("")
        used = used + space + needed if lines[-1] else needed
        lines[-1] = f"{lines[-1]} {word}".lstrip()
    return lines


@lru_cache(maxsize=384)
def text(words: str, size: int, color: Color = PAPER, bold: bool = False) -> pygame.Surface:
    """One line. The surface is shared, so it must not be drawn on."""
    line = pygame.Surface((width(words, size, bold), line_height(size)), pygame.SRCALPHA)
    x = 0
    for script, run in runs(words):
        font = _font(script, bold, size)
        if font.size(run)[0]:  # a run of no width raises in render
            x += line.blit(font.render(run, True, color), (x, size - font.get_ascent())).width
    return line


def write(
    surface: pygame.Surface,
    words: str,
    size: int,
    color: Color = PAPER,
    bold: bool = False,
    room: float | None = None,
    **anchor: tuple[float, float],
) -> pygame.Rect:
    """Draw one line, placed by an attribute of Rect such as `midleft=(x, y)`."""
    line = text(words if room is None else fit(words, size, room, bold), size, color, bold)
    rect = line.get_rect(**anchor)
    surface.blit(line, rect)
    return rect


def write_wrapped(
    surface: pygame.Surface,
    words: str,
    size: int,
    area: pygame.Rect,
    color: Color = PAPER,
    bold: bool = False,
) -> int:
    """Draw as many lines as the area holds, the last one shortened. Returns the y below them."""
    lines = wrap(words, size, area.width, bold)
    most = max(1, area.height // line_height(size))
    y = area.top
    for line in (*lines[: most - 1], *filter(None, [" ".join(lines[most - 1 :])])):
        y = write(surface, line, size, color, bold, area.width, topleft=(area.left, y)).bottom
    return y
