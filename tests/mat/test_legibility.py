"""The table's view reads from across the room: measured on the pixels, at 1080p."""

import sys
from functools import partial

import pygame
import pytest
from PIL import Image, ImageChops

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
        if name.startswith("chasemat.mat") and "scenery" not in name:
            for each in vars(module).values():
                getattr(each, "cache_clear", lambda: None)()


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
        return Image.frombytes("RGB", SIZE, pygame.image.tobytes(surface, "RGB"))

    yield draw
    _forget_pictures()


def _luminance(color):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (c / 255 for c in color)]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("tray", [False, True])
@pytest.mark.parametrize("name", SCENES)
def test_all_text_is_22_px_or_more_with_a_contrast_of_4_5(name, tray, drawn_with):
    scene, sizes, make = SCENES[name](), {}, partial(ScenePainter, SIZE, tray=tray)

    def solid(line, words, size, color):
        sizes[words] = min(size, sizes.get(words, size))
        return pygame.mask.from_surface(line).to_surface(setcolor=color, unsetcolor=(0, 0, 0, 0))

    letters = drawn_with(scene, solid, make)
    behind = drawn_with(scene, lambda line, *_: pygame.Surface(line.size, pygame.SRCALPHA), make)
    changed = ImageChops.difference(letters, behind).convert("L").point(lambda value: 255 * bool(value))
    mask = pygame.mask.from_threshold(
        pygame.image.frombytes(changed.convert("RGB").tobytes(), SIZE, "RGB"), "white", (1, 1, 1)
    )
    pairs = {
        (letters.getpixel((x, y)), behind.getpixel((x, y)))
        for rect in mask.get_bounding_rects()
        for y in range(rect.top, rect.bottom, 2)
        for x in range(rect.left, rect.right)
        if mask.get_at((x, y))
    }

    assert len(sizes) > 8 and len(pairs) > 4
    assert {words: size for words, size in sizes.items() if size < 22} == {}
    assert min(contrast(*pair) for pair in pairs) >= 4.5
