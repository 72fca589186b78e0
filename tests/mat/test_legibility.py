"""The table's view reads from across the room: measured on the pixels, at 1080p."""

import sys
from functools import partial

import pygame
import pytest

from chasemat.mat.animation.stage import Stage
from chasemat.mat.scene.painter import ScenePainter
from chasemat.mat.text import lettering
from chasemat.play.commands import Next
from chasemat.play.headless import play_out
from chasemat.play.table_view import Chance, Chances
from tests.chases import chase, pursuer, quarry
from tests.moments import MOMENTS

SIZE = 1920, 1080


def _crowd(count, **options):
    figures = [quarry(f"Thief {n}", 12 + n, control="ask") for n in range(1, 4)]
    session = chase(*figures, *(pursuer(f"Wolf {n}") for n in range(1, count - 2)), players="both", **options)
    play_out(session, 1)
    session.do(Next())
    return session.moment, session.waiting()


SCENES = {name: lambda play=play: (play(), None) for name, (_, play) in MOMENTS.items()} | {
    "the set-up": lambda: (chase().moment, None),
    "twelve in fog": lambda: _crowd(12, terrain="mountains", weather="heavy fog"),
    "forty": lambda: _crowd(40, terrain="fields"),
    "twelve in the bands": lambda: _crowd(12, rules="increments"),
}


def _forget_pictures():
    for name, module in list(sys.modules.items()):
        if name.startswith("chasemat.mat") and "scenery" not in name and not name.endswith("faces"):
            for each in vars(module).values():
                if hasattr(each, "cache_clear") and each.__module__ == name:
                    each.cache_clear()


@pytest.fixture
def drawn_with(monkeypatch):
    """Draws a scene with every line of text passed through a function."""
    real = lettering.text.__wrapped__

    def draw(scene, change, make):
        def text(words, size, color=lettering.PAPER, bold=False):
            return change(real(words, size, color, bold), words, size, color)

        _forget_pictures()
        monkeypatch.setattr(lettering, "text", text)
        moment, waiting = scene
        painter, surface = make(), pygame.Surface(SIZE, 0, 32)
        painter.prompt, painter.chances = waiting and waiting.prompt, Chances((Chance("Hare", 0.4, 0.6),) * 4)
        Stage(painter, moment.table).paint(surface)
        return surface

    yield draw
    _forget_pictures()


def _luminance(color):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (c / 255 for c in color)]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def changes(one, other):
    """Each pair of colours that two pictures have at a pixel where they differ."""
    differs = pygame.mask.from_threshold(one, 0, (1, 1, 1), other)
    differs.invert()
    ones, others = (memoryview(each.get_buffer()).cast("I") for each in (one, other))
    pairs = set()
    for rect in differs.get_bounding_rects():
        for y in range(rect.top, rect.bottom):
            row = slice(y * one.width + rect.left, y * one.width + rect.right)
            pairs.update(zip(ones[row], others[row], strict=True))
    colors = ((one.unmap_rgb(a)[:3], other.unmap_rgb(b)[:3]) for a, b in pairs)
    return {(a, b) for a, b in colors if a != b}


@pytest.mark.parametrize("tray", [False, True])
@pytest.mark.parametrize("name", SCENES)
def test_all_text_is_22_px_or_more_with_a_contrast_of_4_5(name, tray, drawn_with):
    scene, sizes, make = SCENES[name](), {}, partial(ScenePainter, SIZE, tray=tray)

    def solid(line, words, size, color):
        sizes[words] = min(size, sizes.get(words, size))
        return pygame.mask.from_surface(line).to_surface(setcolor=color, unsetcolor=(0, 0, 0, 0))

    letters = drawn_with(scene, solid, make)
    behind = drawn_with(scene, lambda line, *_: pygame.Surface(line.size, pygame.SRCALPHA), make)
    pairs = changes(letters, behind)

    assert len(sizes) > 8 and len(pairs) > 4
    assert {words: size for words, size in sizes.items() if size < 22} == {}
    assert min(contrast(*pair) for pair in pairs) >= 4.5
