"""How large tokens and their labels are, for so many figures on so wide a road."""

from chasemat.core.frozen import Frozen
from chasemat.mat.layout import Layout
from chasemat.mat.text import lettering

_NARROWEST_LANE = 70  # px at 1080p: a token of 64, or two rows of words
_MOST_LARGE = 16  # figures that keep large tokens


class Fit(Frozen):
    """Sizes in pixels."""

    lanes: int
    token: int
    text: int  # of names
    small: int  # of the words beside them
    gap: int  # between a token and its label
    below: bool  # there is room for names under their tokens
    crowded: bool  # figures share lanes


def fit_for(count: int, layout: Layout) -> Fit:
    px, height = layout.px, layout.road.height
    lanes = max(3, min(count, 8 if count <= _MOST_LARGE else 12, height // px(_NARROWEST_LANE)))
    lane = height / lanes
    below = lane >= px(170 if layout.scene else 112) and count <= lanes
    text = px(28 if lane >= px(130) else 24 if lane >= px(80) else lettering.SMALLEST)
    if layout.scene and count <= lanes:
        text = px(36 if lane >= px(110) else 30 if lane >= px(85) else 24)
    small = max(px(lettering.SMALLEST), text - px(2))
    largest = 120 if count <= _MOST_LARGE else 64 if count <= 2 * _MOST_LARGE else 48
    token = min(px(largest), lane - (text * 1.6 if below else px(6)))
    return Fit(lanes, max(4, int(token)), text, small, px(5), below, count > lanes)
