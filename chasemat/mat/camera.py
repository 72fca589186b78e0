"""Which part of the route is on the mat. The treadmill lives here: the rules know only places.

The camera follows from the state alone, so a replay, an export and live play all frame a moment alike.
"""

from typing import NamedTuple

from chasemat.core.state import Figure, State, front, last
from chasemat.rules.increments.line import EXTREME

CARD_SHARE = 0.24  # of the width, kept clear of the range bands for the drawn card
_ROOM_BEHIND, _ROOM_AHEAD = 2, 7  # spaces left around the field when the mat has to slide
_SCENERY_A_ROUND = 12 / 32  # widths, under the increment rules


class Lens(NamedTuple):
    """A choice that overrides the camera until it is handed back."""

    spaces: float | None = None  # across the whole width
    slide: int | None = None  # spaces from where the treadmill alone would put the mat


class Camera(NamedTuple):
    left: float  # the place of the first column
    spaces: float  # columns across
    ground: float  # how far the scenery has moved, in widths
    slide: int = 0

    def towards(self, other: "Camera", share: float) -> "Camera":
        left, spaces, ground = (a + (b - a) * share for a, b in zip(self[:3], other[:3], strict=True))
        return Camera(left, spaces, ground, other.slide)

    def x(self, at: float, width: int) -> float:
        """The middle of a place."""
        return (at - self.left + 0.5) * width / self.spaces

    def place(self, x: float, width: int) -> int:
        return round(x * self.spaces / width + self.left - 0.5)


def in_play(state: State, secrets: bool) -> list[Figure]:
    """Those in the chase and those who have only just left it, if this view knows where they are."""
    return [
        figure
        for figure in state.figures.values()
        if figure.takes_part(state.round) and (secrets or figure.seen)
    ]


def follow(state: State, secrets: bool, lens: Lens) -> Camera:
    if state.scenario.rules == "increments":
        return _over_the_bands(state)
    spaces = lens.spaces or state.scenario.track + 2  # a margin on either side
    treadmill = state.scenario.treadmill * state.played
    slide = lens.slide
    if slide is None:
        slide = _first_space(in_play(state, secrets), treadmill, int(spaces) - 2, state) - treadmill
    left = treadmill + slide - 1
    return Camera(left, spaces, left / spaces, slide)


def _first_space(field: list[Figure], treadmill: int, track: int, state: State) -> int:
    if not field:
        return treadmill
    rear, lead = last(field).at, front(field).at
    if treadmill <= rear and lead < treadmill + track - 1:
        return treadmill
    if lead - rear >= track:
        rear, lead = _heart(field, track, state)
    spare = max(0, track - 1 - (lead - rear))
    behind = min(_ROOM_BEHIND, spare // 3)
    return min(rear - behind, max(treadmill, lead + min(_ROOM_AHEAD, spare - behind) + 1 - track))


def _heart(field: list[Figure], track: int, state: State) -> tuple[int, int]:
    """Of a field too wide to show: the gap, or else the players' nearest figure, and whoever else fits."""
    pursuers = [figure for figure in field if figure.side == "pursuing"] or field
    quarry = [figure for figure in field if figure.side == "fleeing"] or field
    rear, lead = sorted((front(pursuers).at, last(quarry).at))
    if lead - rear >= track:
        rear = lead = last(quarry).at if state.scenario.players == "fleeing" else front(pursuers).at
    for at in sorted((figure.at for figure in field), key=lambda at: abs(2 * at - rear - lead)):
        if max(lead, at) - min(rear, at) < track:
            rear, lead = min(rear, at), max(lead, at)
    return rear, lead


def anchor(state: State) -> int:
    """The place from which the range bands are counted: the rearmost running quarry's."""
    fleeing = [figure for figure in state.figures.values() if figure.side == "fleeing"]
    latest = max(figure.out_round for figure in fleeing)
    return last(state.running("fleeing") or [figure for figure in fleeing if figure.out_round == latest]).at


def steps_ahead(state: State) -> int:
    """How many steps are marked ahead of Point-Blank."""
    lead = max((figure.at for figure in in_play(state, True)), default=anchor(state))
    return min(EXTREME, max(1, lead - anchor(state)))


def _over_the_bands(state: State) -> Camera:
    taken = 1 - len(state.queue) / len(state.order) if state.round > state.played and state.order else 0
    spaces = (EXTREME + 1 + steps_ahead(state)) / (1 - CARD_SHARE)
    return Camera(-EXTREME, spaces, (state.played + taken) * _SCENERY_A_ROUND)
