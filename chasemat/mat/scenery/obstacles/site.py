"""The patch of road that an obstacle is drawn on: about 54 units wide, and as long as the road is wide."""

from collections.abc import Iterator

from chasemat.mat.scenery.pen import Pen, Point


class Site(Pen):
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
