"""Spreads the figures across the road, each on its own space, so that no token or label hides another.

Tokens are placed first, and then labels in the room that is left. Where either fails, figures that share a
space are stacked, and it is tried again.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import FRect, Rect

from chasemat.core.state import Figure
from chasemat.mat.fit import Fit
from chasemat.mat.names import kind_of
from chasemat.mat.plates import Plate, Plates, Style
from chasemat.rules.told import Mark

_STYLES: tuple[Style, ...] = ("row", "rows", "brief", "least")  # best first
_TOGETHER = 0.46  # of a token: how far each of two in contact stands from the middle of their space
PEEK = 0.1  # of a token: how far the next in a stack shows from under it
_POINT = 0.18  # of a token: the point of a quarry's


class Label(NamedTuple):
    style: Style
    side: int  # the way that its pills run: -1 back, 1 ahead
    across: float  # pixels from the token's middle to the middle of its nearer end
    down: float
    tethered: bool = False  # it stands apart, on a line


class Placing(NamedTuple):
    lane: float  # from 0 at the top of the road to 1 at its foot
    shift: float  # pixels along the road, for two in contact
    label: Label
    stack: int  # the figure on top of its stack: itself, if it stands alone

    def towards(self, other: "Placing", share: float) -> "Placing":
        lane, shift = (a + (b - a) * share for a, b in zip(self[:2], other[:2], strict=True))
        return Placing(lane, shift, other.label, other.stack)


@dataclass(eq=False)
class _Pile:
    """One figure, or a stack. The first is on top."""

    figures: list[Figure]
    x: float
    home: int  # the lane that it keeps to if it can
    pointer: Mark | None
    lane: int = 0
    shift: float = 0
    rect: FRect = field(default_factory=FRect)
    label: Label | None = None

    @property
    def side(self) -> int:
        """Names point away from the gap, which is what everyone is looking at."""
        return 1 if self.figures[0].side == "fleeing" else -1

    def label_rect(self, label: Label, plate: Plate) -> FRect:
        return label_rect(label, plate, self.x + self.shift, self.rect.centery)


def at_edge(x: float, fit: Fit, width: int) -> float:
    """Where a token is drawn: one that is beyond the mat waits just inside it."""
    return x if 0 <= x <= width else min(width - fit.token * 0.75, max(fit.token * 0.75, x))


def label_rect(label: Label, plate: Plate, x: float, y: float) -> FRect:
    left = x + label.across - (plate.width if label.side < 0 else 0)
    return FRect(left, y + label.down - plate.height / 2, plate.width, plate.height)


def lane_y(lane: float, fit: Fit, road: Rect) -> float:
    return road.top + lane * road.height - (fit.text * 0.75 if fit.below else 0)


def arrange(
    figures: Sequence[Figure],
    xs: Mapping[int, float],
    pointers: Mapping[int, Mark],
    plates: Plates,
    fit: Fit,
    road: Rect,
) -> dict[int, Placing]:
    """`figures` are in their order across the road. Those with an x are placed, and labels keep to `road`."""
    homes = _homes(figures, fit)
    drawn = [f for f in figures if f.id in xs and (f.in_chase or f.id not in pointers)]
    piles = [_Pile([f], at_edge(xs[f.id], fit, road.width), homes[f.id], pointers.get(f.id)) for f in drawn]
    crowd = _Crowd(piles, plates, fit, road)
    while not (crowd.place_tokens() and crowd.place_labels()):
        pass  # each failure has made one pile of several
    placings = {
        figure.id: Placing((pile.lane + 0.5) / fit.lanes, pile.shift, pile.label, pile.figures[0].id)
        for pile in piles
        for figure in pile.figures
        if pile.label
    }
    for number in xs:  # one that has stopped beyond the edge is seen only as the ground slides
        label = Label("brief", 1, fit.token * (0.5 + _POINT), 0)
        placings.setdefault(number, Placing((homes[number] + 0.5) / fit.lanes, 0, label, number))
    return placings


def _homes(figures: Sequence[Figure], fit: Fit) -> dict[int, int]:
    """A lane each while there are enough, so that nobody swerves. In a crowd each side has the whole road."""
    sides = [[f for f in figures if f.side == side] for side in ("fleeing", "pursuing")]
    return {
        figure.id: int((n + 0.5) * fit.lanes / len(group))
        if len(group) > fit.lanes
        else (fit.lanes - len(group)) // 2 + n
        for group in (sides if fit.crowded else [figures])
        for n, figure in enumerate(group)
    }


class _Crowd:
    def __init__(self, piles: list[_Pile], plates: Plates, fit: Fit, road: Rect) -> None:
        self._piles, self._plates, self._fit, self._road = piles, plates, fit, road
        self._room = FRect(road).inflate(-2 * fit.gap, 2 * fit.text)

    def place_tokens(self) -> bool:
        """False if some had to be stacked first."""
        fit = self._fit
        lanes: list[list[FRect]] = [[] for _ in range(fit.lanes)]
        for party in self._parties():
            for pile in party:
                pile.shift = pile.side * _TOGETHER * fit.token if len(party) > 1 else 0
                under = min(2, len(pile.figures) - 1) * PEEK * fit.token
                pile.rect = FRect(
                    pile.x + pile.shift - fit.token / 2 - under, 0, fit.token + under, fit.token
                )
                pile.rect.width += _POINT * fit.token if pile.side > 0 else 0
            whole = party[0].rect.union(party[-1].rect)
            near = whole.inflate(14 * fit.text, 0)  # where its label might go
            costs = [
                (len(whole.collidelistall(taken)), len(near.collidelistall(taken)), abs(n - party[0].home), n)
                for n, taken in enumerate(lanes)
            ]
            covered, _, _, lane = min(costs)
            if covered and self._stack([pile for pile in self._piles if abs(pile.x - party[0].x) < whole.w]):
                return False
            lanes[lane].append(whole)
            for pile in party:
                pile.lane = lane
                pile.rect.centery = lane_y((lane + 0.5) / fit.lanes, fit, self._road)
        return True

    def _parties(self) -> list[list[_Pile]]:
        """Those that share a lane: a quarry and whoever is at grips with it. Such pairs come first."""
        free = [pile for pile in self._piles if pile.side < 0]
        parties = []
        for quarry in (pile for pile in self._piles if pile.side > 0):
            grips = [(_grip(quarry, pile), pile) for pile in free if not (pile.pointer or quarry.pointer)]
            grip, pursuer = max(grips, key=lambda each: each[0], default=(0, quarry))
            parties.append([quarry, pursuer] if grip else [quarry])
            if grip:
                free.remove(pursuer)
        return sorted(parties + [[pile] for pile in free], key=len, reverse=True)

    def place_labels(self) -> bool:
        """False if some had to be stacked first."""
        tokens = [pile.rect for pile in self._piles]
        # Those with a token or the mat's edge close by have the fewest places, so they choose first.
        hemmed = sorted(self._piles, key=lambda pile: self._places(pile, tokens))
        for styles in (_STYLES[1:] if self._fit.crowded else _STYLES, _STYLES[2:]):
            taken = tokens.copy()
            left_out = [pile for pile in hemmed if not self._label(pile, self._beside(pile, styles), taken)]
            if not left_out:
                return True
        for pile in left_out:
            near = [other for other in self._piles if abs(other.x - pile.x) < 12 * self._fit.text]
            if self._stack(near, twins_only=True):
                return False
        for pile in left_out:
            if not self._label(pile, self._apart(pile), taken):
                if self._stack(self._piles):
                    return False
                pile.label = Label("least", pile.side, pile.side * self._fit.token / 2, 0)
        return True

    def _places(self, pile: _Pile, tokens: list[FRect]) -> int:
        return sum(self._is_free(pile.label_rect(*each), tokens) for each in self._beside(pile, ("brief",)))

    def _is_free(self, rect: FRect, taken: list[FRect]) -> bool:
        return self._room.contains(rect) and rect.collidelist(taken) < 0

    def _label(self, pile: _Pile, choices: Iterator[tuple[Label, Plate]], taken: list[FRect]) -> bool:
        pile.label = None
        for label, plate in choices:
            rect = pile.label_rect(label, plate)
            if self._is_free(rect, taken):
                pile.label = label
                taken.append(rect.inflate(2 * self._fit.gap, 0))
                return True
        return False

    def _beside(self, pile: _Pile, styles: Sequence[Style]) -> Iterator[tuple[Label, Plate]]:
        """Best first."""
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

    def _apart(self, pile: _Pile) -> Iterator[tuple[Label, Plate]]:
        """Anywhere on the road, nearest first."""
        fit, step = self._fit, self._fit.text
        lane = self._road.height / fit.lanes
        places = [
            (across, (n - pile.lane) * lane)
            for across in range(-self._road.width // 2, self._road.width // 2, step)
            for n in range(fit.lanes)
        ]
        places.sort(key=lambda place: place[0] ** 2 + place[1] ** 2)
        for style in _STYLES[2:]:
            plate = self._plates.of(pile.figures, style, pile.pointer)
            for across, down in places:
                yield Label(style, 1 if across > 0 else -1, across, down, True), plate

    def _stack(self, piles: Sequence[_Pile], twins_only: bool = False) -> bool:
        """Make one pile of several on a space: the most twins, or else the last two of the most others."""
        for twins in (True,) if twins_only else (True, False):
            groups: dict[tuple[object, ...], list[_Pile]] = {}
            for pile in piles:
                top = pile.figures[0]
                likeness = (kind_of(top.sheet), top.status) if twins else ()
                groups.setdefault((pile.x, pile.pointer is None, top.side, top.seen, *likeness), []).append(
                    pile
                )
            group = max(groups.values(), key=len)
            if len(group) > 1:
                first, *rest = group if twins else sorted(group, key=_stands_out)[:2]
                first.home = rest[len(rest) // 2].home if twins else first.home
                for pile in rest:
                    first.figures += pile.figures
                    self._piles.remove(pile)
                return True
        return False


def _stands_out(pile: _Pile) -> tuple[bool, int]:
    """The least of these are stacked first: those at grips with nobody, and what is a stack already."""
    return any(figure.partner is not None for figure in pile.figures), -len(pile.figures)


def _grip(quarry: _Pile, pursuer: _Pile) -> int:
    """2 for a fight or a hold, 1 for contact, and otherwise 0."""
    one, other = quarry.figures[0], pursuer.figures[0]
    if one.at != other.at:
        return 0
    if any(a.partner == b.id or b.partner == a.id for a in quarry.figures for b in pursuer.figures):
        return 2
    return int(one.status == other.status == "running" and one.in_view)
