"""Which part of a route is on the mat. The treadmill lives here: the rules know only places."""

from chasemat.core.state import Figure, State, front, last
from chasemat.mat.animation.camera import Camera, Lens, in_play

_ROOM_BEHIND, _ROOM_AHEAD = 2, 7  # spaces left around the field when the mat has to slide
_WIDE_UP_TO = 32  # spaces across the mat, each wide enough to be a margin


def follow(state: State, shows_secrets: bool, lens: Lens, spare: float = 0) -> Camera:
    """`spare` is a share of the mat, at its front, that is kept clear if the field leaves room."""
    spaces = lens.spaces or state.scenario.track + 2 * _margin(state.scenario.track + 2)
    margin = _margin(spaces)
    treadmill = state.scenario.treadmill * state.played
    slide = lens.slide
    if slide is None:
        field, track = in_play(state, shows_secrets), int(spaces) - 2 * margin
        width = front(field).at - last(field).at + 1 if field else 0
        track = min(track, max(width + 1, int(track * (1 - spare))))
        slide = _first_space(field, treadmill, track, state) - treadmill
    left = treadmill + slide - margin
    return Camera(left, spaces, left / spaces, slide, treadmill)


def _margin(spaces: float) -> int:
    """On either side, so that a token at the end of the track is whole."""
    return 1 if spaces <= _WIDE_UP_TO else 2


def _first_space(field: list[Figure], treadmill: int, track: int, state: State) -> int:
    if not field:
        return treadmill
    rear, lead = last(field).at, front(field).at
    if treadmill <= rear and lead < treadmill + track - 1:
        return treadmill
    if lead - rear >= track:
        rear, lead = what_fits(field, track, state)
    spare = max(0, track - 1 - (lead - rear))
    behind = min(_ROOM_BEHIND, spare // 3)
    return min(rear - behind, max(treadmill, lead + min(_ROOM_AHEAD, spare - behind) + 1 - track))


def what_fits(field: list[Figure], track: int, state: State) -> tuple[int, int]:
    """Of a field too wide to show: the mover, the gap or the players' nearest, and whoever else fits."""
    pursuers = [figure for figure in field if figure.side == "pursuing"] or field
    quarry = [figure for figure in field if figure.side == "fleeing"] or field
    rear, lead = sorted((front(pursuers).at, last(quarry).at))
    if mover := next((figure for figure in field if figure.id == state.turn), None):
        rear = lead = mover.at
    elif lead - rear >= track:
        rear = lead = last(quarry).at if state.scenario.players == "fleeing" else front(pursuers).at
    for at in sorted((figure.at for figure in field), key=lambda at: abs(2 * at - rear - lead)):
        if max(lead, at) - min(rear, at) < track:
            rear, lead = min(rear, at), max(lead, at)
    return rear, lead
