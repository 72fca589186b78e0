"""Which part of the board is on the mat.

The camera follows from the state alone, so a replay, an export and live play all frame a moment alike.
"""

from typing import NamedTuple

from chasemat.core.frozen import Frozen
from chasemat.core.state import Figure, State, front, last
from chasemat.mat.animation.spotlight import Spotlight
from chasemat.mat.branches import Branch
from chasemat.mat.course import View, view_between
from chasemat.rules import board_of

STAYS = ("caught", "holding", "fighting")  # out of the chase, but not out of the picture
ZOOMS: tuple[float, ...] = (14, 18, 22, 27, 32, 42, 54, 72, 102)  # spaces across; 32 and 54 are usual


class Lens(Frozen):
    """A choice that overrides the camera until it is handed back."""

    spaces: float | None = None  # across the whole width
    slide: int | None = None  # spaces from where the treadmill alone would put the mat
    look: tuple[float, float] | None = None  # on a map with a path, the middle in widths of the picture


class Camera(NamedTuple):
    left: float  # the place of the first column
    spaces: float  # columns across
    ground: float  # how far the scenery has moved, in widths
    slide: int = 0
    zero: float = 0  # the place that has the mat's number 0, whichever part of the mat is in view
    branches: tuple[Branch, ...] = ()  # the ways that this view knows of
    view: View | None = None  # the part of a map that is shown, while the route follows a path on it

    @property
    def middle(self) -> float:
        return self.left + self.spaces / 2

    def towards(self, other: "Camera", share: float) -> "Camera":
        left, spaces, ground = (a + (b - a) * share for a, b in zip(self[:3], other[:3], strict=True))
        zero, view = self.zero + (other.zero - self.zero) * share, None
        if self.view or other.view:
            ends = [(each.view, each.middle) for each in (self, other)]
            view = view_between(ends, left + spaces / 2, share)
        return Camera(left, spaces, ground, other.slide, zero, other.branches, view)

    def x(self, at: float, width: int) -> float:
        """How far along the road a column's middle is, in pixels, were the road straight."""
        return (at - self.left + 0.5) * width / self.spaces


def next_zoom(spaces: float, closer: bool, zooms: tuple[float, ...] = ZOOMS) -> float:
    """The same, if there is no step beyond it."""
    if closer:
        return max((each for each in zooms if each < spaces), default=spaces)
    return min((each for each in zooms if each > spaces), default=spaces)


def waits_at_the_edge(figure: Figure, this_round: int) -> bool:
    """Whether it is drawn while beyond the mat. One that is put out there stays for that round."""
    put_out = figure.how in ("stopped", "down", "morale") and figure.takes_part(this_round)
    return figure.in_chase or figure.status in STAYS or put_out


def in_play(state: State, shows_secrets: bool) -> list[Figure]:
    """Those in the chase and those who have only just left it, if this view knows where they are."""
    return [
        figure
        for figure in state.figures.values()
        if figure.takes_part(state.round) and (shows_secrets or figure.seen)
    ]


def closest_pair(state: State) -> list[Figure]:
    """The pursuer and the quarry that are nearest each other, of those that the table can see.

    The players' one comes first. If a whole side is out of sight, it is only whoever is nearest to that.
    """
    field, board, sides = in_play(state, False), board_of(state.scenario), []
    for side in ("pursuing", "fleeing"):
        seen = [figure for figure in field if figure.side == side]
        running = [figure for figure in seen if figure.in_chase]
        sides.append([figure for figure in running if figure.in_view] or running or seen)
    pursuers, quarry = sides
    if not (pursuers and quarry):
        return [front(pursuers)] if pursuers else [last(quarry)] if quarry else []

    def apart(pair: list[Figure]) -> tuple[bool, float]:
        gap = board.gap_between(state, *pair)
        return gap is None, abs(pair[0].level - pair[1].level if gap is None else gap)

    # One of each place will do, which keeps a crowd quick.
    hunters, hunted = ({each.place: each for each in reversed(side)}.values() for side in sides)
    pair = min(([one, other] for one in hunters for other in hunted), key=apart)
    return pair[::-1] if state.scenario.players == "fleeing" else pair


class Cast(NamedTuple):
    """Whom the table's camera looks for, the most wanted first."""

    pair: list[Figure]
    news: list[Figure]  # of a big moment or a choice of ways, for whom it draws back
    named: list[Figure]  # the mover, and those in any other caption
    others: list[Figure]

    @classmethod
    def of(cls, state: State, lit: Spotlight) -> "Cast":
        pair, figures = closest_pair(state), state.figures
        about = [figures[number] for number in lit.about if number in figures]
        mover = [figure for figure in figures.values() if figure.id == lit.mover and not lit.next_up]
        field = in_play(state, False)
        middle = sum(figure.level for figure in pair) / max(1, len(pair))
        field.sort(key=lambda figure: abs(figure.level - middle))
        news = [figure for figure in about if figure.seen and lit.is_big]
        news += [figure for figure in mover if _at_a_split(figure, state)]
        return cls(pair, news, [*mover, *about], field)

    @property
    def everybody(self) -> list[Figure]:
        return [figure for group in self for figure in group]


def _at_a_split(figure: Figure, state: State) -> bool:
    """Whether one of the players stands where the ways part, and so needs to see them."""
    on_split = figure.way is None and any(way.start == figure.at for way in state.ways)
    return on_split and figure.id == state.turn and state.is_players(figure.side)


def looks_back(state: State, shows_secrets: bool) -> bool:
    """Whether the fog lies behind, as it does in the view of players who flee."""
    return not shows_secrets and state.hidden_side == "pursuing"
