"""The mat's animation as a GIF that is small enough for a group's chat."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from math import ceil
from typing import BinaryIO

import pygame
from PIL import Image, ImageChops

from chasemat.core.frozen import Frozen
from chasemat.export.gif import GifWriter, as_image
from chasemat.mat import palette
from chasemat.mat.animation.beats import cut
from chasemat.mat.animation.camera import Camera
from chasemat.mat.animation.shot import Shot
from chasemat.mat.animation.stage import Stage, painter_for
from chasemat.mat.boards.ground import Ground
from chasemat.mat.canvas import Canvas
from chasemat.mat.layout import Layout
from chasemat.mat.painter import Painter
from chasemat.play.pages import Page
from chasemat.play.table_view import EitherView

_FRAME, _SET_UP, _BETWEEN_ROUNDS, _ENDING = 80, 1500, 900, 5000  # milliseconds
_BYTES_A_PIXEL = 7_800_000 / (960 * 540)  # for each ten rounds
_SAMPLES, _SAMPLE_SIZE = 8, (480, 270)
_COMMON_COLORS, _RARE_COLORS = 32, 128
_STREAKS = 40  # across the mat
_NOTICED = 20  # the least change of a colour channel for which a streak is drawn again
_WHERE_NOTICED = [255 * (change >= _NOTICED) for change in range(256)]


class Frame(Frozen):
    page: Page  # the end of its round
    seconds: float | None  # into the round; None is the still at its end
    milliseconds: int


def write_animation(
    file: BinaryIO,
    view: EitherView,
    size: tuple[int, int],
    progress: Callable[[Sequence[Frame]], Iterable[Frame]],
) -> Iterator[float]:
    """Yields the share done, after each small piece of work."""
    rounds = view.page.by_round()
    painter, surface = painter_for(size, view.name), pygame.Surface(size, 0, 32)
    painter.ground = ground = BlurringGround(painter.layout)
    samples = []
    for sample in _samples([each[-1] for each in rounds], painter, surface):
        samples.append(sample)
        yield 0.0
    gif = GifWriter(file, size, colors_of(samples))

    stage = Stage(painter, rounds[0][-1])
    speed = stage.shot.picture.gif_speed
    frames = _frames(rounds, speed, painter.unhurried)
    budget = _BYTES_A_PIXEL * size[0] * size[1] * max(1, (len(rounds) - 1) / 10)
    resting = goal = stage.shot.camera
    for number, frame in enumerate(progress(frames), 1):
        if frame.page is not stage.page:
            resting, goal = goal, painter.still(frame.page).camera
            stage.show(frame.page, 0, speed)
        if frame.seconds is not None and _over_budget(number, len(frames), file.tell() / budget):
            gif.hold(frame.milliseconds)
        else:
            stage.finish() if frame.seconds is None else stage.advance(frame.seconds)
            ground.sliding = stage.shot.camera.ground not in (resting.ground, goal.ground)
            painter.paint(surface, held_still(stage.shot, goal), whole=not stage.playing)
            gif.add(surface, frame.milliseconds)
        yield number / len(frames)
    gif.finish()


def held_still(shot: Shot, camera: Camera) -> Shot:
    """On a map with a path, the figures run under this one camera. A GIF has no bytes for a moving map."""
    own, view = shot.camera.view, camera.view
    if not (own and view and own.course.start == view.course.start):
        return shot
    held = shot.camera._replace(view=own._replace(scale=view.scale, left=view.left, top=view.top))
    return shot.replace(camera=held, made=None, rest=shot.rest and held_still(shot.rest, camera))


def _over_budget(number: int, frames: int, spent: float) -> bool:
    """Whether to drop a frame to keep to the size. Every other one goes at first, and then any."""
    ahead = spent - 0.85 * number / frames
    return ahead > (0.06 if number % 2 else 0.12)


def _frames(rounds: list[list[Page]], speed: float, unhurried: bool) -> list[Frame]:
    frames = [Frame(rounds[0][-1], None, _SET_UP)]
    for pages in rounds[1:]:
        count = ceil(sum(beat.seconds for beat in cut(pages, unhurried)) / speed * 1000 / _FRAME)
        frames += [Frame(pages[-1], number * _FRAME / 1000, _FRAME) for number in range(1, count)]
        frames.append(Frame(pages[-1], None, _BETWEEN_ROUNDS))
    return [*frames[:-1], frames[-1].replace(milliseconds=_ENDING)]


def _samples(ends: list[Page], painter: Painter, surface: pygame.Surface) -> Iterator[Image.Image]:
    """Small stills from all through the chase."""
    for place in sorted({round(n * (len(ends) - 1) / (_SAMPLES - 1)) for n in range(_SAMPLES)}):
        Stage(painter, ends[place]).paint(surface)
        yield small(surface)


def small(surface: pygame.Surface) -> Image.Image:
    """A sample from which to pick the colours."""
    return as_image(pygame.transform.scale(surface, _SAMPLE_SIZE))


def colors_of(samples: list[Image.Image]) -> list[palette.Color]:
    """The mat's own colours, a few common ones for the wide areas, and many that are far apart."""
    width, height = _SAMPLE_SIZE
    sheet = Image.new("RGB", (width, height * len(samples)))
    for number, sample in enumerate(samples):
        sheet.paste(sample, (0, number * height))
    # Pillow takes a colour to its palette entry by its six highest bits, so the others need not be weighed.
    sheet = sheet.point([level // 4 * 4 + 2 for level in range(256)] * 3)
    distinct = [color for _, color in sheet.getcolors(64**3) or ()]
    each_once = Image.new("RGB", (len(distinct), 1))
    each_once.putdata(distinct)
    colors = [color for color in vars(palette).values() if isinstance(color, tuple)]
    for pixels, count, method in (
        (
            sheet.resize((width // 6, sheet.height // 6), Image.Resampling.NEAREST),
            _COMMON_COLORS,
            Image.Quantize.MEDIANCUT,
        ),
        (each_once, _RARE_COLORS, Image.Quantize.MAXCOVERAGE),
    ):
        channels = pixels.quantize(count, method).getpalette() or []
        colors += zip(channels[::3], channels[1::3], channels[2::3], strict=True)
    return colors


class BlurringGround(Ground):
    """Scenery that blurs while it slides. A GIF cannot reuse moved pixels, so sharp ground would be large.

    A map with a path stays sharp, since its streets are what tells where the figures are.
    """

    def __init__(self, layout: Layout) -> None:
        super().__init__(layout)
        self.sliding = False
        self._streaks: Image.Image | None = None  # as last drawn

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not self.sliding or canvas.shot.camera.view:
            self._streaks = None
            return
        mat = canvas.surface.subsurface(canvas.layout.mat)
        rows = max(1, mat.height // canvas.px(4))
        streaks = as_image(pygame.transform.smoothscale(mat, (_STREAKS, rows)))
        if self._streaks:
            change = reduce(ImageChops.lighter, ImageChops.difference(streaks, self._streaks).split())
            streaks = Image.composite(streaks, self._streaks, change.point(_WHERE_NOTICED))
        self._streaks = streaks
        wide = streaks.resize((mat.width, rows), Image.Resampling.BILINEAR)
        wide = wide.resize(mat.size, Image.Resampling.NEAREST)
        mat.blit(pygame.image.frombuffer(wide.tobytes("raw", "RGBX"), mat.size, "RGBX"))
