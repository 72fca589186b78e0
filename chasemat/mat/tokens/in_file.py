"""Places the figures where the road is narrow or bends: abreast as far as there is room, and then in file."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import combinations

from pygame import FRect, Rect

from chasemat.core.state import Figure
from chasemat.mat.tokens.labels import Label, Labeller, Pile
from chasemat.mat.tokens.lanes import Crowd, Placing, piles_of
from chasemat.mat.tokens.plates import Plate, Plates, Style
from chasemat.mat.tokens.token import Fit
from chasemat.rules.told import Mark

# Given a figure, a lane and a shift in pixels along its road, the middle of its token.
Stands = Callable[[int, float, float], tuple[float, float]]

_STEP = 0.25  # of a token: how finely a file is spaced
_LONGEST = 3.5  # tokens: how far from its own space one may be drawn
_APART = 0.94  # of a token, between the middles of two
_MOST = 16  # tokens, beyond which those on one space are stacked


def arrange_in_file(
    figures: Sequence[Figure],
    stands: Stands,
    along: Mapping[int, float],
    widths: Mapping[int, float],
    pointers: Mapping[int, Mark],
    plates: Plates,
    fit: Fit,
    room: Rect,
    waiting: Collection[int],
) -> dict[int, Placing]:
    """`figures` are in their order across the road. Those for whom the road has a width are placed.

    `along` is how far down its road each one's space is, in pixels.
    """
    drawn = [f for f in figures if f.id in widths and (f.id not in pointers or f.id in waiting)]
    piles = piles_of(drawn, lambda f: Pile([f], stands(f.id, 0.5, 0)[0], pointers.get(f.id)))
    homes, abreast = {}, {}
    for way in {figure.way for figure in figures}:
        on_it = [figure.id for figure in figures if figure.way == way]
        for place, number in enumerate(on_it):
            homes[number] = (place + 0.5) / len(on_it)
            abreast[number] = max(1, min(fit.lanes, len(on_it), int(widths.get(number, 0) / fit.token)))
    file = _File(piles, plates, fit, room, stands, along, abreast, homes)
    while len(piles) > _MOST and file.stack(piles):
        pass
    while not (file.place_tokens() and file.place_labels()):
        pass  # each failure has made one pile of several
    return file.placings(widths, homes)


def _just_parted(one: Figure, other: Figure) -> bool:
    """Whether they are on different roads, nearer to where those part than to where they meet."""
    spans = [each.span for each in (one, other) if each.span]
    return one.way != other.way and any(
        span.start < one.level < (span.start + span.end) / 2 for span in spans
    )


def _is_left_behind(pile: Pile) -> bool:
    return bool(pile.pointer and pile.pointer.glyph == "left")


def _precedence(pile: Pile) -> tuple[bool, float, int]:
    """Those who are beyond the mat have its very edge, the furthest first. Then comes the leader."""
    way = 1 if _is_left_behind(pile) else -1
    return not pile.pointer, way * pile.figures[0].level, way * pile.side


class _AroundTokens(Labeller):
    def _beside(self, pile: Pile, styles: Sequence[Style]) -> Iterator[tuple[Label, Plate]]:
        """In a file the places beside a token are often taken, so its label may also go above or below it."""
        for style in styles:
            yield from super()._beside(pile, [style])
            plate = self._plates.of(pile.figures, style, pile.pointer)
            down, half = (pile.rect.height + plate.height) / 2 + self._fit.gap, pile.rect.width / 2
            for side, across in (1, -plate.width / 2), (1, -half), (-1, half):
                for way in -1, 1:
                    yield Label(style, side, across, way * down), plate


class _File(Crowd):
    labeller = _AroundTokens

    def __init__(
        self,
        piles: list[Pile],
        plates: Plates,
        fit: Fit,
        room: Rect,
        stands: Stands,
        along: Mapping[int, float],
        abreast: Mapping[int, int],
        homes: Mapping[int, float],
    ) -> None:
        super().__init__(piles, plates, fit, room)
        self._stands, self._along, self._abreast, self._homes = stands, along, abreast, homes
        self._chosen: dict[int, tuple[float, float]] = {}  # the lane and shift of the top of each pile

    def place_tokens(self) -> bool:
        """The leader stands on its own space, and the rest make room, without changing their order."""
        piles = sorted(self._piles, key=_precedence)
        if not self._place(piles, {}):
            return False
        shifts = self._in_order([pile for pile in piles if not pile.pointer])
        return not shifts or self._place(piles, shifts)

    def _place(self, piles: Sequence[Pile], shifts: Mapping[int, float]) -> bool:
        """Each looks for room from its shift, or from its own space. False if some had to be stacked."""
        taken: list[tuple[FRect, Pile]] = []
        for pile in piles:
            top, size = pile.figures[0].id, self._fit.size_of(pile.figures[0].sheet)
            choice = self._free_place(pile, taken, shifts.get(top, 0))
            if choice is None and self.stack(self._piles):
                return False
            self._chosen[top] = choice = choice or (0.5, shifts.get(top, 0))
            taken.append((rect := self._covers(pile.figures[0], *choice), pile))
            pile.x, pile.rect = rect.centerx, FRect(0, 0, size * 1.1, size).move_to(center=rect.center)
        return True

    def _in_order(self, piles: Sequence[Pile]) -> dict[int, float]:
        """Shifts that deal out the same places from front to back, on each road whose order is upset."""
        shifts = {}
        for way in {pile.figures[0].way for pile in piles}:
            tops = [pile.figures[0] for pile in piles if pile.figures[0].way == way]
            drawn = [self._along[top.id] + self._chosen[top.id][1] for top in tops]
            pairs = combinations(zip(tops, drawn, strict=True), 2)
            if any(one.level > other.level and here < there for (one, here), (other, there) in pairs):
                for top, place in zip(tops, sorted(drawn, reverse=True), strict=True):
                    shifts[top.id] = place - self._along[top.id]
        return shifts

    def _covers(self, figure: Figure, lane: float, shift: float) -> FRect:
        side = self._fit.size_of(figure.sheet) * _APART
        return FRect(0, 0, side, side).move_to(center=self._stands(figure.id, lane, shift))

    def _free_place(
        self, pile: Pile, taken: list[tuple[FRect, Pile]], shift: float
    ) -> tuple[float, float] | None:
        """A lane and a shift. Where there is no room behind it goes ahead, but never past an opponent.

        Just past a split it goes ahead first, as going back would show it short of the split. So it
        does at the mat's rear edge, to stay ahead of those who are left behind.
        """
        top, size = pile.figures[0], self._fit.token
        lanes = self._abreast[top.id]
        home = self._chosen[top.partner][0] if top.partner in self._chosen else self._homes[top.id]
        across = sorted(((lane + 0.5) / lanes for lane in range(lanes)), key=lambda lane: abs(lane - home))
        rects = [rect for rect, _ in taken]
        opponents = [rect for rect, other in taken if other.side != pile.side]
        own = self._covers(top, across[0], shift)
        in_the_way = [other.figures[0] for rect, other in taken if rect.colliderect(own)]
        parted = not pile.pointer and in_the_way and all(_just_parted(top, other) for other in in_the_way)
        at_rear = any(_is_left_behind(other) for rect, other in taken if rect.colliderect(own))
        forward = parted or at_rear
        for way in (1, -1) if forward else (-1, 1):
            for step in range(round(_LONGEST / _STEP) + 1):
                places = [(lane, shift + way * step * _STEP * size) for lane in across]
                for place in places:
                    if (rect := self._covers(top, *place)).collidelist(rects) < 0:
                        return place
                if way > 0 and step and not (pile.pointer or forward) and rect.collidelist(opponents) >= 0:
                    return None
        return None

    def lane_and_shift(self, pile: Pile) -> tuple[float, float]:
        return self._chosen[pile.figures[0].id]

    def space_of(self, pile: Pile) -> object:
        top = pile.figures[0]
        return top.place if pile.pointer is None else (pile.pointer.glyph, top.way)
