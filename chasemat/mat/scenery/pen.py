"""A pen that writes SVG.

The pen keeps the light and the line weight the same however a thing is turned.
"""

import io
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random

import pygame

from chasemat.mat.palette import Color, mix
from chasemat.mat.scenery.paints import INK, SHADE, SUN

Point = tuple[float, float]
LINE_WEIGHT = 1.7  # on a strip 600 high
_SUN_BEARING = 225  # the top left, in degrees clockwise from the right


def rgb(paint: int) -> Color:
    return paint >> 16, paint >> 8 & 255, paint & 255


def tone(paint: int, light: float) -> int:
    """The paint in warm sun (up to 1) or cool shade (down to -1)."""
    red, green, blue = mix(rgb(paint), rgb(SUN if light > 0 else SHADE), abs(light))
    return red << 16 | green << 8 | blue


def polar(bearing: float, reach: float, x: float = 0, y: float = 0) -> Point:
    return x + reach * math.cos(math.radians(bearing)), y + reach * math.sin(math.radians(bearing))


def corners(x: float, y: float, width: float, height: float) -> list[Point]:
    """A rectangle about its centre, clockwise like every outline here."""
    return [(x + a * width / 2, y + b * height / 2) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def _edges(points: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return zip(points, [*points[1:], points[0]], strict=True)


def _through(points: Sequence[Point]) -> str:
    return "M" + " ".join([f"{x:.1f} {y:.1f}" for x, y in points])


class Pen:
    """Draws about the origin. A `bare` shape has no outline."""

    def __init__(self, seed: str, variant: int, weight: float = LINE_WEIGHT) -> None:
        dice = Random(f"{seed} {variant}")
        self.between, self.pick, self.roll = dice.uniform, dice.choice, dice.random
        self.variant = variant
        self._weight = weight
        self._turn = 0.0
        self._svg: list[str] = []

    def sway(self, most: float) -> float:
        return (2 * self.roll() - 1) * most

    def vary(self, paint: int, most: float = 0.1) -> int:
        return tone(paint, self.between(-most, most * 0.6))

    def spots(self, count: int, across: float, down: float | None = None) -> list[Point]:
        """Points strewn evenly over an ellipse."""
        disc = [polar(n * 137.5 + self.sway(40), math.sqrt((n + self.roll()) / count)) for n in range(count)]
        return [(x * across, y * (down or across)) for x, y in disc]

    def ring(
        self, x: float, y: float, rx: float, ry: float, count: int = 8, rough: float = 0.2
    ) -> list[Point]:
        """Points round an ellipse, each up to `rough` of the way in."""
        start, step = self.sway(180), 360 / count
        rim = [polar(start + (n + self.sway(0.25)) * step, 1 - rough * self.roll()) for n in range(count)]
        return [(x + a * rx, y + b * ry) for a, b in rim]

    def sunward(self, reach: float, x: float = 0, y: float = 0) -> Point:
        return polar(_SUN_BEARING - self._turn, reach, x, y)

    def facing(self, paint: int, bearing: float, steep: float = 0.3) -> int:
        """The paint on a slope that falls towards this bearing."""
        light = math.cos(math.radians(bearing + self._turn - _SUN_BEARING)) * steep
        return tone(paint, light * (0.75 if light > 0 else 1.5))

    @contextmanager
    def at(self, x: float, y: float, turn: float = 0, scale: float = 1) -> Iterator[None]:
        before = self._turn, self._weight
        self._turn, self._weight = self._turn + turn, self._weight / scale
        self._svg.append(f'<g transform="translate({x:.1f} {y:.1f}) rotate({turn:.1f}) scale({scale:.2f})">')
        yield
        self._svg.append("</g>")
        self._turn, self._weight = before

    def _fill(self, shape: str, paint: int, bare: bool, alpha: float) -> None:
        outline = "" if bare else f' stroke="#{INK:06x}" stroke-width="{self._weight:.2f}"'
        self._svg.append(f'<{shape} fill="#{paint:06x}" opacity="{alpha:.2f}"{outline}/>')

    def path(self, data: str, paint: int, bare: bool = False, alpha: float = 1) -> None:
        self._fill(f'path d="{data}"', paint, bare, alpha)

    def shape(self, points: Sequence[Point], paint: int, bare: bool = False, alpha: float = 1) -> None:
        self.path(_through(points) + "Z", paint, bare, alpha)

    def blob(self, points: Sequence[Point], paint: int, bare: bool = False, alpha: float = 1) -> None:
        """A shape with its corners rounded away."""
        bends = [f"Q{a:.1f} {b:.1f} {(a + c) / 2:.1f} {(b + d) / 2:.1f}" for (a, b), (c, d) in _edges(points)]
        (a, b), (c, d) = points[-1], points[0]
        self.path(_through([((a + c) / 2, (b + d) / 2)]) + "".join(bends) + "Z", paint, bare, alpha)

    def puff(self, points: Sequence[Point], paint: int, bare: bool = False, alpha: float = 1) -> None:
        """A shape whose sides bulge, like leaves or wool."""
        bulges = [
            f"Q{(a + c) / 2 + (d - b) * 0.55:.1f} {(b + d) / 2 - (c - a) * 0.55:.1f} {c:.1f} {d:.1f}"
            for (a, b), (c, d) in _edges(points)
        ]
        self.path(_through(points[:1]) + "".join(bulges) + "Z", paint, bare, alpha)

    def oval(
        self, x: float, y: float, rx: float, ry: float, paint: int, bare: bool = False, alpha: float = 1
    ) -> None:
        self._fill(f'ellipse cx="{x:.1f}" cy="{y:.1f}" rx="{rx:.1f}" ry="{ry:.1f}"', paint, bare, alpha)

    def dot(self, x: float, y: float, radius: float, paint: int, alpha: float = 1) -> None:
        self.oval(x, y, radius, radius, paint, True, alpha)

    def box(
        self, x: float, y: float, w: float, h: float, paint: int, bare: bool = False, alpha: float = 1
    ) -> None:
        self.shape(corners(x, y, w, h), paint, bare, alpha)

    def lines(self, runs: Sequence[Sequence[Point]], paint: int, width: float = 1, alpha: float = 1) -> None:
        data = "".join(map(_through, runs))
        stroke = f'stroke="#{paint:06x}" stroke-width="{width:.2f}" opacity="{alpha:.2f}"'
        self._svg.append(f'<path d="{data}" fill="none" {stroke}/>')

    def sticks(self, runs: Sequence[Sequence[Point]], paint: int, width: float) -> None:
        """Lines with an outline."""
        self.lines(runs, INK, width + 1.6 * self._weight)
        self.lines(runs, paint, width)

    def ball(self, x: float, y: float, rx: float, ry: float, paint: int) -> None:
        self.oval(x, y, rx, ry, tone(paint, -0.3))
        self.oval(*self.sunward(min(rx, ry) * 0.16, x, y), rx * 0.76, ry * 0.76, paint, True)
        self.oval(*self.sunward(min(rx, ry) * 0.38, x, y), rx * 0.32, ry * 0.32, tone(paint, 0.28), True)

    def block(self, points: Sequence[Point], paint: int, top: float = 0.6, steep: float = 0.3) -> None:
        """A solid whose sides slope up to a flat top, `top` times the size of its foot."""
        x, y = (sum(axis) / len(points) for axis in zip(*points, strict=True))
        crown = [(x + (a - x) * top, y + (b - y) * top) for a, b in points]
        self.shape(points, paint, True)
        for (first, second), (above, beside) in zip(_edges(points), _edges(crown), strict=True):
            bearing = math.degrees(math.atan2(second[1] - first[1], second[0] - first[0])) - 90
            self.shape([first, second, beside, above], self.facing(paint, bearing, steep), True)
        self.lines([[*points, points[0]]], INK, self._weight)

    def beam(self, x: float, y: float, width: float, length: float, paint: int) -> None:
        """A round or bevelled length of something, lying from top to bottom."""
        self.box(x, y, width, length, paint)
        for side, bearing in ((-1, 180), (1, 0)):
            flank = self.facing(paint, bearing, 0.36)
            self.box(x + side * (width * 0.36 - 0.6), y, width * 0.28, length - 1.5, flank, True)

    def glow(self, x: float, y: float, radius: float, paint: int, alpha: float) -> None:
        name = f"glow{len(self._svg)}"
        stop = f'<stop stop-color="#{paint:06x}" offset="%s" stop-opacity="%.3f"/>'
        stops = "".join(stop % (n / 4, alpha * (1 - n / 4) ** 1.8) for n in range(5))
        circle = f'cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}"'
        gradient = (
            f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" {circle}>{stops}</radialGradient>'
        )
        self._svg.append(f'{gradient}<circle {circle} fill="url(#{name})"/>')

    def picture(self, size: tuple[int, int], scale: float) -> pygame.Surface:
        """What has been drawn, with the origin in the middle and `scale` pixels to a unit."""
        width, height = size
        style = 'stroke-linejoin="round" stroke-linecap="round"'
        group = f'<g {style} transform="translate({width / 2} {height / 2}) scale({scale:.5f})">'
        svg = f'<svg width="{width}" height="{height}">{group}{"".join(self._svg)}</g></svg>'
        # SVG comes in a pixel order that is slow to blit, and convert_alpha() needs a display.
        drawn = pygame.image.load(io.BytesIO(svg.encode()), "svg")
        return pygame.image.frombytes(pygame.image.tobytes(drawn, "BGRA"), drawn.size, "BGRA")


def with_shadow(picture: pygame.Surface, fall: float) -> pygame.Surface:
    """The picture over its own soft shadow, which falls this many pixels down and to the right."""
    width, height = size = picture.get_size()
    blur = max(1.5, fall * 0.7)
    small = pygame.transform.smoothscale(picture, (math.ceil(width / blur), math.ceil(height / blur)))
    small.fill((0, 0, 0, 140), special_flags=pygame.BLEND_RGBA_MULT)
    small.fill(rgb(SHADE), special_flags=pygame.BLEND_RGB_ADD)
    both = pygame.Surface(size, pygame.SRCALPHA)
    both.blit(pygame.transform.smoothscale(small, size), (round(fall * 0.7), round(fall)))
    both.blit(picture, (0, 0))
    return both


class Site(Pen):
    """A pen for the patch of road under an obstacle: about 54 units wide, and as long as the road is wide."""

    half = 228.0  # from the middle of the road to each end of the obstacle
    stone = 0  # the colour of the rock hereabouts

    def steps(self, gap: float, margin: float = 0) -> list[float]:
        """Places about `gap` apart from end to end, the outermost `margin` from the ends."""
        reach = self.half - margin
        count = max(1, round(2 * reach / gap))
        return [(2 * n / count - 1) * reach for n in range(count + 1)]

    def strew(self, gap: float, radius: float, turn: float = 180, least: float = 0.8) -> Iterator[int]:
        """Move the origin to each place for a thing of this radius, zigzagging across the road."""
        for n, y in enumerate(self.steps(gap, radius + gap * 0.1)):
            scale = self.between(least, 1)
            x = (27 - radius * scale) * self.between(0.15, 1) * (-1) ** (n + self.variant)
            with self.at(x, y + self.sway(gap * 0.1), self.sway(turn), scale):
                yield n

    def course(self, gap: float, sway: float) -> list[Point]:
        """A wandering line from end to end."""
        return [(self.sway(sway), y) for y in self.steps(gap, 3)]

    def banks(self, course: list[Point], width: float, taper: float = 0.25) -> list[Point]:
        """An outline `width` to each side of a course, narrowing towards its ends."""
        widths = [width * self.between(0.8, 1) * (1 - (y / self.half) ** 2) ** taper for _, y in course]
        widths[0] = widths[-1] = widths[0] * 0.4
        right = [(x + out, y) for (x, y), out in zip(course, widths, strict=True)]
        left = [(x - out, y) for (x, y), out in zip(course, widths, strict=True)]
        return right + left[::-1]


class Heap(Site):
    """A site on which whatever would be strewn across the road lies in one round heap."""

    half = 62.0

    def steps(self, gap: float, margin: float = 0) -> list[float]:
        return super().steps(gap * 0.6, margin * 0.5)

    def strew(self, gap: float, radius: float, turn: float = 180, least: float = 0.8) -> Iterator[int]:
        """From the rim inwards, so that the middle lies on top."""
        reach = max(8, self.half - radius * 0.6)
        for n, (x, y) in reversed(list(enumerate(self.spots(max(3, round(440 / gap)), reach, reach * 0.85)))):
            with self.at(x, y, self.sway(turn), self.between(least, 1)):
                yield n

    def banks(self, course: list[Point], width: float, taper: float = 0.25) -> list[Point]:
        reach = min(self.half, width * 2.4)
        return self.ring(0, 0, reach, reach * 0.85, 12)
