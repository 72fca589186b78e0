"""Spreads the figures across the road, each on its own space, so that no token or label hides another.

Tokens are placed first, and then labels in the room that is left. Where either fails, figures that share a
space are stacked, and it is tried again.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from pygame import FRect, Rect

from chasemat.core.state import Figure, head_count
from chasemat.mat.text.names import kind_of
from chasemat.mat.tokens.labels import Label, Labeller, Pile, lane_y
from chasemat.mat.tokens.plates import Plates, Style
from chasemat.mat.tokens.token import MARGIN, Fit
from chasemat.rules.told import Mark

_STYLES: tuple[Style, ...] = ("row", "rows", "brief", "least")  # best first
_BRIEF = _STYLES[2:]
_MOST_A_LANE = 4  # tokens, on average: more leave no room for their labels
_TOGETHER = 0.46  # of a token: how far each of two in contact stands from the middle of their space
PEEK = 0.1  # of a token: how far the next in a stack shows from under it
_POINT = 0.18  # of a token: the point of a quarry's


class Placing(NamedTuple):
    lane: float  # from 0 at the top of the road to 1 at its foot
    shift: float  # pixels along the road, for two in contact
    label: Label
    stack: int  # the figure on top of its stack: itself, if it stands alone

    def towards(self, other: "Placing", share: float) -> "Placing":
        lane, shift = (a + (b - a) * share for a, b in zip(self[:2], other[:2], strict=True))
        return Placing(lane, shift, other.label, other.stack)


def at_edge(x: float, fit: Fit, width: int) -> float:
    """Where a token is drawn: one that is beyond the mat waits just inside it."""
    return x if 0 <= x <= width else min(width - fit.token * 0.75, max(fit.token * 0.75, x))


def arrange(
    figures: Sequence[Figure],
    xs: Mapping[int, float],
    pointers: Mapping[int, Mark],
    plates: Plates,
    fit: Fit,
    road: Rect,
    waiting: Collection[int],
    has_contact: bool,
) -> dict[int, Placing]:
    """`figures` are in their order across the road. Those with an x are placed, and labels keep to `road`."""
    homes = _homes(figures, fit)
    drawn = [f for f in figures if f.id in xs and (f.id not in pointers or f.id in waiting)]
    piles = piles_of(
        drawn, lambda f: Pile([f], at_edge(xs[f.id], fit, road.width), pointers.get(f.id), home=homes[f.id])
    )
    crowd = Crowd(piles, plates, fit, road, has_contact)
    while len(piles) > _MOST_A_LANE * fit.lanes and crowd.stack(piles):
        pass
    while not (crowd.place_tokens() and crowd.place_labels()):
        pass  # each failure has made one pile of several
    return crowd.placings(xs, {number: (lane + 0.5) / fit.lanes for number, lane in homes.items()})


def piles_of(figures: Sequence[Figure], alone: Callable[[Figure], Pile]) -> list[Pile]:
    """One for each figure, but whoever is carried joins its carrier's."""
    bearers = {figure.id: alone(figure) for figure in figures}
    for passenger in figures:
        if passenger.carrier in bearers and bearers[passenger.carrier].x == bearers[passenger.id].x:
            bearers[passenger.carrier].figures += bearers.pop(passenger.id).figures
    return list(bearers.values())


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


class Crowd:
    labeller = Labeller

    def __init__(
        self, piles: list[Pile], plates: Plates, fit: Fit, road: Rect, has_contact: bool = True
    ) -> None:
        self._piles, self._plates, self._fit, self._road = piles, plates, fit, road
        self._has_contact = has_contact

    def placings(self, figures: Iterable[int], homes: Mapping[int, float]) -> dict[int, Placing]:
        """Once all are placed. Those of the figures that are in no pile are given their home lanes."""
        placings = {
            figure.id: Placing(*self.lane_and_shift(pile), pile.label, pile.figures[0].id)
            for pile in self._piles
            for figure in pile.figures
            if pile.label
        }
        for number in figures:  # one that has stopped beyond the edge is seen only as the ground slides
            label = Label("brief", 1, self._fit.token * (0.5 + _POINT), 0)
            placings.setdefault(number, Placing(homes[number], 0, label, number))
        return placings

    def lane_and_shift(self, pile: Pile) -> tuple[float, float]:
        return (pile.lane + 0.5) / self._fit.lanes, pile.shift

    def space_of(self, pile: Pile) -> object:
        """Piles can be stacked only where this is the same."""
        return pile.x

    def place_tokens(self) -> bool:
        """False if some had to be stacked first."""
        fit = self._fit
        lanes: list[list[FRect]] = [[] for _ in range(fit.lanes)]
        placed: dict[int | None, int] = {}
        for party in self._parties():
            for pile in party:
                pile.shift = (
                    pile.side * _TOGETHER * fit.size_of(pile.figures[0].sheet) if len(party) > 1 else 0
                )
                if pile.shift and pile.pointer:  # at the edge, the inner one makes room
                    inner = (pile.x < self._road.centerx) == (pile.side > 0)
                    pile.shift *= 1.6 if inner else 0
                under = min(2, head_count(pile.figures) - 1) * PEEK * fit.token
                size = fit.size_of(pile.figures[0].sheet)
                under = max(under, MARGIN * size if pile.figures[0].sheet.mount else 0)
                pile.rect = FRect(pile.x + pile.shift - size / 2 - under, 0, size + under, fit.token)
                pile.rect.width += _POINT * size if pile.side > 0 else 0
            whole = party[0].rect.union(party[-1].rect)
            near = whole.inflate(14 * fit.text, 0)  # where its label might go
            home = placed.get(party[0].figures[0].partner, party[0].home)  # a third in a fight keeps close
            costs = [
                (len(whole.collidelistall(taken)), len(near.collidelistall(taken)), abs(n - home), n)
                for n, taken in enumerate(lanes)
            ]
            covered, _, _, lane = min(costs)
            if covered and self.stack([pile for pile in self._piles if abs(pile.x - party[0].x) < whole.w]):
                return False
            lanes[lane].append(whole)
            for pile in party:
                pile.lane = placed[pile.figures[0].id] = lane
                pile.rect.centery = lane_y((lane + 0.5) / fit.lanes, fit, self._road)
        return True

    def _parties(self) -> list[list[Pile]]:
        """Those that share a lane: a quarry and whoever is at grips with it. Such pairs come first."""
        free = [pile for pile in self._piles if pile.side < 0]
        parties = []
        for quarry in (pile for pile in self._piles if pile.side > 0):
            grips = [
                (_grip(quarry, pile, self._has_contact), pile)
                for pile in free
                if bool(pile.pointer) == bool(quarry.pointer)
            ]
            grip, pursuer = max(grips, key=lambda each: each[0], default=(0, quarry))
            parties.append([quarry, pursuer] if grip else [quarry])
            if grip:
                free.remove(pursuer)
        return sorted(parties + [[pile] for pile in free], key=len, reverse=True)

    def place_labels(self) -> bool:
        """False if some had to be stacked first."""
        fit, tokens = self._fit, [pile.rect for pile in self._piles]
        throng = [_STYLES[-1:]] if len(tokens) >= _MOST_A_LANE * fit.lanes else []
        for styles in (_STYLES[1:] if fit.crowded else _STYLES, _BRIEF, *throng):
            labeller = self.labeller(self._plates, fit, self._road, tokens)
            left_out = labeller.beside(self._piles, styles)
            if not left_out:
                return True
        for pile in left_out:
            near = [other for other in self._piles if abs(other.x - pile.x) < 12 * fit.text]
            if self.stack(near, twins_only=True):
                return False
        return all(labeller.apart(pile, _BRIEF) or not self.stack(self._piles) for pile in left_out)

    def stack(self, piles: Sequence[Pile], twins_only: bool = False) -> bool:
        """Make one pile of several on a space: the most twins, or else the last two of the most others."""
        for twins in (True,) if twins_only else (True, False):
            groups: dict[tuple[object, ...], list[Pile]] = {}
            for pile in piles:
                top = pile.figures[0]
                likeness = (kind_of(top.sheet), top.status, top.passengers) if twins else ()
                where = self.space_of(pile), pile.pointer is None, top.side, top.seen
                groups.setdefault((*where, *likeness), []).append(pile)
            group = max(groups.values(), key=len)
            if len(group) > 1:
                group = group if twins else sorted(group, key=_stands_out)[:2]
                if group[0].pointer:  # the top one gives the distance, so it is the nearest
                    way = -1 if group[0].x < self._road.centerx else 1
                    group.sort(key=lambda pile: way * pile.figures[0].level)
                first, *rest = group
                first.home = rest[len(rest) // 2].home if twins else first.home
                for pile in rest:
                    first.figures += pile.figures
                    self._piles.remove(pile)
                return True
        return False


def _stands_out(pile: Pile) -> tuple[bool, int]:
    """The least of these are stacked first: those at grips with nobody, and what is a stack already."""
    return any(figure.partner is not None for figure in pile.figures), -len(pile.figures)


def _grip(quarry: Pile, pursuer: Pile, has_contact: bool) -> int:
    """2 for a fight or a hold, 1 for contact, and otherwise 0."""
    one, other = quarry.figures[0], pursuer.figures[0]
    if one.place != other.place:
        return 0
    if any(a.partner == b.id or b.partner == a.id for a in quarry.figures for b in pursuer.figures):
        return 2
    return int(has_contact and one.status == other.status == "running" and one.in_view)
