"""Where the parts of the picture go, at any size. Drawing and hit-testing both use this."""

from typing import NamedTuple

from pygame import Rect

from chasemat.mat.scenery import ROAD_BOTTOM, ROAD_TOP


class Scale:
    """Turns lengths as they are at 1920x1080 into pixels at this size."""

    def __init__(self, size: tuple[float, float]) -> None:
        self.factor = min(size[0] / 1920, size[1] / 1080)

    def __call__(self, length: float) -> int:
        pixels = round(length * self.factor)
        return pixels if pixels > 0 else 1  # quicker than max, and a frame asks thousands of times

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Scale) and other.factor == self.factor

    def __hash__(self) -> int:
        return hash(self.factor)

    def times(self, larger: float) -> "Scale":
        return Scale((1920 * self.factor * larger, 1080 * self.factor * larger))


class Room(NamedTuple):
    """What a window keeps free for its controls, in lengths at 1080p."""

    side: int = 0  # beside the tray and the log
    foot: int = 0  # below them


PLAYING = Room(side=380, foot=52)  # the big button, and the toolbar


class Layout:
    def __init__(self, size: tuple[int, int], room: Room, log: bool, scene: bool = False) -> None:
        """A `scene` has a thin header and a caption, and a tray only if it has a log."""
        width, height = size
        self.px = px = Scale(size)
        self.scene = scene
        gap = px(12)
        self.whole = Rect(0, 0, width, height)
        self.header = Rect(0, 0, width, px(56 if scene else 96))
        foot = px(room.foot) + gap if room.foot else 0
        self.foot = Rect(gap, height - foot, width - 2 * gap, max(0, foot - gap))
        panels = Rect(gap, self.foot.top - gap - px(262), width - 2 * gap, px(262))
        if scene and not (log or room.side):
            panels.update(gap, height, panels.width, 0)

        side = px(room.side) + gap if room.side else 0
        self.side = Rect(panels.right - side + gap, panels.top, max(0, side - gap), panels.height)
        beside = round((panels.width - side) * 0.37) if log else 0
        self.tray = Rect(panels.left, panels.top, panels.width - side - beside, panels.height)
        self.log = Rect(self.tray.right + gap, panels.top, max(0, beside - gap), panels.height)

        if scene and room.side and not log:
            self.caption = self.tray.move_to(width=panels.width // 2)  # a decision covers the other half
            self.tray.height = 0
        else:
            self.caption = Rect(0, 0, width, px(74) if scene else 0).move_to(bottom=panels.top)
        self.numbers = Rect(0, 0, width, px(28 if scene else 56)).move_to(bottom=self.caption.top)
        self.mat = Rect(0, self.header.bottom, width, max(8, self.numbers.top - self.header.bottom))
        top, bottom = (self.mat.top + round(self.mat.height * share) for share in (ROAD_TOP, ROAD_BOTTOM))
        self.road = Rect(0, top, width, bottom - top)


def grid(area: Rect, columns: int, rows: int, gap: int) -> list[Rect]:
    """Equal cells, row by row."""
    across, down = (area.width + gap) / columns, (area.height + gap) / rows
    first = Rect(area.topleft, (round(across) - gap, round(down) - gap))
    return [first.move(round(x * across), round(y * down)) for y in range(rows) for x in range(columns)]
