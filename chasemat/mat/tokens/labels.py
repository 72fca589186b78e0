"""Finds room for each token's label: next to it if there is any, and otherwise at the end of a line."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct, field
from pygame import FRect, Rect

from chasemat.core.state import Figure
from chasemat.mat.tokens.plates import Plate, Plates, Style
from chasemat.mat.tokens.token import Fit
from chasemat.rules.told import Mark


class Label(NamedTuple):
    style: Style
    side: int  # the way that its pills run: -1 back, 1 ahead
    across: float  # pixels from the token's middle to the middle of its nearer end
    down: float
    tethered: bool = False  # it stands apart, on a line

    def moved_to(self, place: FRect, x: float, y: float, tethered: bool = False) -> "Label":
        """The same label in another place, for a token whose middle is at x and y."""
        side = 1 if place.centerx >= x else -1
        return Label(
            self.style, side, (place.left if side > 0 else place.right) - x, place.centery - y, tethered
        )

    def rect(self, plate: Plate, x: float, y: float) -> FRect:
        left = x + self.across - (plate.width if self.side < 0 else 0)
        return FRect(left, y + self.down - plate.height / 2, plate.width, plate.height)


class Pile(Struct, eq=False):
    """One figure, or a stack. The first is on top."""

    figures: list[Figure]
    x: float  # the middle of its space
    pointer: Mark | None
    rect: FRect = field(default_factory=FRect)  # all that its tokens cover
    shift: float = 0  # of its token from `x`
    label: Label | None = None
    home: int = 0  # the lane that it keeps to if it can
    lane: int = 0

    @property
    def side(self) -> int:
        """Names point away from the gap, which is what everyone is looking at."""
        return 1 if self.figures[0].side == "fleeing" else -1


_Choices = Iterator[tuple[Label, Plate]]


class Labeller:
    def __init__(self, plates: Plates, fit: Fit, road: Rect, covered: Sequence[FRect]) -> None:
        """Labels keep to the road, off what is `covered` and off each other."""
        self._plates, self._fit, self._road, self._taken = plates, fit, road, list(covered)
        self._room = FRect(road).inflate(-2 * fit.gap, 2 * fit.text)

    def beside(self, piles: Sequence[Pile], styles: Sequence[Style]) -> list[Pile]:
        """Label each pile in the first style for which there is room. Returns those that got no label."""

        def places(pile: Pile) -> int:
            return sum(self._free(pile, *each) is not None for each in self._beside(pile, styles[:1]))

        # Those with the fewest places choose first.
        return [
            pile for pile in sorted(piles, key=places) if not self._take(pile, self._beside(pile, styles))
        ]

    def uncover(self, rects: Sequence[FRect]) -> None:
        """Let labels lie over these after all."""
        self._taken = [rect for rect in self._taken if rect not in rects]

    def apart(self, pile: Pile, styles: Sequence[Style]) -> bool:
        """Put the label in the nearest free place, or on a verge. Returns False if it must cover others."""
        fit, road = self._fit, self._road
        lanes = [lane_y((lane + 0.5) / fit.lanes, fit, road) for lane in range(fit.lanes)]
        if self._take(pile, self._apart(pile, styles, lanes)):
            return True
        verge = 1.45 * fit.text  # half of a label in two rows
        self._room = self._room.union(FRect(road).inflate(-2 * fit.gap, 4 * verge + 2))
        if self._take(pile, self._apart(pile, styles, (road.top - verge, road.bottom + verge))):
            return True
        pile.label = Label(styles[-1], pile.side, pile.side * self._fit.token / 2, 0)
        return False

    def _free(self, pile: Pile, label: Label, plate: Plate) -> FRect | None:
        rect = label.rect(plate, pile.x + pile.shift, pile.rect.centery)
        return rect if self._room.contains(rect) and rect.collidelist(self._taken) < 0 else None

    def _take(self, pile: Pile, choices: _Choices) -> bool:
        for label, plate in choices:
            if rect := self._free(pile, label, plate):
                pile.label = label
                self._taken.append(rect.inflate(2 * self._fit.gap, 0))
                return True
        return False

    def _beside(self, pile: Pile, styles: Sequence[Style]) -> _Choices:
        fit, x = self._fit, pile.x + pile.shift
        if fit.below:
            plate, down = self._plates.of(pile.figures, "row", pile.pointer), fit.token / 2 + fit.text * 0.8
            if pile.shift:
                yield Label("row", pile.side, fit.gap * 1.5 * pile.side - pile.shift, down), plate
            else:
                left = min(self._room.right - plate.width, x - plate.parts[0].picture.width / 2)
                yield Label("row", 1, max(self._room.left, left) - x, down), plate
        for style in styles:
            plate = self._plates.of(pile.figures, style, pile.pointer)
            for side in (pile.side, -pile.side):
                end = pile.rect.right if side > 0 else pile.rect.left
                yield Label(style, side, end + side * fit.gap - x, 0), plate

    def _apart(self, pile: Pile, styles: Sequence[Style], ys: Sequence[float]) -> _Choices:
        fit, road = self._fit, self._road
        downs = [y - pile.rect.centery for y in ys]
        places = [(x - pile.x, down) for x in range(0, road.width, fit.text) for down in downs]
        places.sort(key=lambda place: place[0] ** 2 + place[1] ** 2)
        for style in styles:
            plate = self._plates.of(pile.figures, style, pile.pointer)
            for across, down in places:
                yield Label(style, 1 if across > 0 else -1, across, down, True), plate


def lane_y(lane: float, fit: Fit, road: Rect) -> float:
    """`lane` runs from 0 at the top of the road to 1 at its foot."""
    return road.top + lane * road.height - fit.raised
