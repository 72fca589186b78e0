"""Where the parts of the start screen go, at any size."""

from pygame import Rect

from chasemat.mat.layout import Scale, grid

_WIDEST = 2200  # at 1080p: on a wider window the rest is margin


class Areas:
    def __init__(self, size: tuple[int, int]) -> None:
        px = Scale(size)
        gap = px(14)
        whole = Rect(0, 0, min(size[0], px(_WIDEST)), size[1]).move_to(centerx=size[0] // 2)
        whole.inflate_ip(-px(44), -px(44))
        self.chases = whole.move_to(width=px(610), left=whole.right - px(610))
        main = whole.move_to(width=self.chases.left - px(26) - whole.left)

        self.banner = main.move_to(height=round(main.height * 0.3))
        self.place = main.move_to(top=self.banner.bottom + gap, height=px(72))
        self.foot = main.move_to(top=main.bottom - px(124), height=px(124))
        top = self.place.bottom + gap
        self.party, self.others = grid(main.move_to(top=top, height=self.foot.top - gap - top), 2, 1, gap)


def split(area: Rect, widths: tuple[int, ...], gap: int) -> list[Rect]:
    """Side by side. The one of width 0 takes what is left."""
    rest = area.width - sum(widths) - gap * (len(widths) - 1)
    parts, left = [], area.left
    for width in widths:
        parts.append(area.move_to(left=left, width=width or rest))
        left = parts[-1].right + gap
    return parts
