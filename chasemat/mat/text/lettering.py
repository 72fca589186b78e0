"""Measuring, fitting and drawing text, each character in a face that has it."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

import pygame

from chasemat.mat.palette import PAPER, Color
from chasemat.mat.text.faces import font, is_pictures
from chasemat.mat.text.runs import Run, runs

SMALLEST = 22  # px at 1080p: the least that reads from across a room


def line_height(size: int) -> int:
    return round(size * 1.27)


@lru_cache(maxsize=4096)
def width(words: str, size: int, bold: bool = False) -> int:
    return sum(_run_width(run, size, bold) for run in runs(words))


@lru_cache(maxsize=16)
def spans(words: str, size: int) -> dict[int, tuple[int, int]]:
    """The x at which each drawn character begins and ends, by its place. Hebrew ones begin on the right."""
    found: dict[int, tuple[int, int]] = {}
    left = 0
    for run in runs(words):
        edges = [_run_width(run.replace(text=run.text[:n]), size, False) for n in range(len(run.text) + 1)]
        xs = [left + (edges[-1] - edge if run.leftward else edge) for edge in edges]
        found.update(zip(run.places, pairwise(xs), strict=True))
        left += edges[-1]
    return found


def _run_width(run: Run, size: int, bold: bool) -> int:
    across, down = font(run.face, bold, size, run.leftward).size(run.text)
    return round(across * _picture_height(size) / down) if is_pictures(run.face) else across


def _picture_height(size: int) -> int:
    return round(size * 1.15)


def fit(words: str, size: int, room: float, bold: bool = False) -> str:
    """Shortened to the room with an ellipsis. A final number stays, as it tells Wolf 1 from Wolf 2.

    It goes if there are other numbers: "Wolf 1 catches Hare 2" must not become "Wolf… 2".
    """
    if width(words, size, bold) <= room:
        return words
    numbered = re.fullmatch(r"([^\d,:]*)( \d{1,2})", words)
    stem, tail = (numbered[1], f"…{numbered[2]}") if numbered else (words, "…")
    kept = bisect_right(range(1, len(stem)), room, key=lambda n: width(stem[:n] + tail, size, bold))
    return stem[:kept].rstrip() + tail


def size_to_fit(words: str, sizes: Iterable[int], least: int, room: float, bold: bool = False) -> int:
    """The first of the sizes at which the words fit, or else the least."""
    return next((size for size in sizes if width(words, size, bold) <= room), least)


@lru_cache(maxsize=256)
def wrap(words: str, size: int, room: float, bold: bool = False, most: int | None = None) -> Sequence[str]:
    """Broken at spaces, and inside a word that is wider than the room. Line `most` takes all the rest."""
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
    return [*lines[: most - 1], " ".join(lines[most - 1 :])] if most and len(lines) > most else lines


def squeezed(
    words: str, size: int, least: int, room: float, height: int, bold: bool = False
) -> tuple[int, list[str]]:
    """The size and the lines for a box. Words get smaller, and then take more lines, before any is cut."""
    size = size_to_fit(words, range(size, least, -1), min(size, least), room, bold)
    if not words or width(words, size, bold) <= room:
        return size, [words]
    lines = wrap(words, size, room, bold, most=max(1, height // line_height(size)))
    return size, [fit(line, size, room, bold) for line in lines]


def wrapped_height(words: str, size: int, room: float, bold: bool = False, most: int | None = None) -> int:
    return len(wrap(words, size, room, bold, most)) * line_height(size)


@lru_cache(maxsize=384)
def text(words: str, size: int, color: Color = PAPER, bold: bool = False) -> pygame.Surface:
    """One line. The surface is shared, so it must not be drawn on."""
    line = pygame.Surface((width(words, size, bold), line_height(size)), pygame.SRCALPHA)
    x = 0
    for run in runs(words):
        if across := _run_width(run, size, bold):  # a run of no width raises in render
            face = font(run.face, bold, size, run.leftward)
            if is_pictures(run.face):
                pictures = face.render(run.text, True, "white")
                pictures = pygame.transform.smoothscale(pictures, (across, _picture_height(size)))
                line.blit(pictures, (x, size // 12))
            else:
                line.blit(face.render(run.text, True, color), (x, size - face.get_ascent()))
            x += across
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
    y = area.top
    for line in wrap(words, size, area.width, bold, most=max(1, area.height // line_height(size))):
        y = write(surface, line, size, color, bold, area.width, topleft=(area.left, y)).bottom
    return y
