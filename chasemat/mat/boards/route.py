"""A route on the mat: spaces that slide back under the figures. The rules know nothing of this treadmill."""

from pygame import Rect

from chasemat.boards import Route
from chasemat.core.state import Figure, State, front, last
from chasemat.mat.animation.camera import Camera, Lens, in_play
from chasemat.mat.animation.shot import Shot
from chasemat.mat.boards import route_things
from chasemat.mat.boards.ground import paint_fog
from chasemat.mat.boards.picture import Picture
from chasemat.mat.boards.route_scales import paint_numbers, paint_strip
from chasemat.mat.canvas import Canvas
from chasemat.mat.layout import Layout
from chasemat.mat.panels.card import CARD_SHARE
from chasemat.mat.panels.header import paint_order
from chasemat.rules import rules_of

_ROOM_BEHIND, _ROOM_AHEAD = 2, 7  # spaces left around the field when the mat has to slide
_WIDE_UP_TO = 32  # spaces across the mat, each wide enough to be a margin


class RoutePicture(Picture[Route]):
    ruled = pans = True

    def camera(self, state: State, shows_secrets: bool, lens: Lens) -> Camera:
        """The place of a card, at the front of the mat, is kept clear if the field leaves room."""
        spare = CARD_SHARE if rules_of(state.scenario).KEYS.uses("deck") else 0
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

    def column(self, figure: Figure, state: State, fog: float | None) -> float | None:
        """Those who left in an earlier round stay where they stopped, if that is on the route."""
        if figure.how == "fork" and not figure.takes_part(state.round):
            return None
        fork = route_things.fork_place(state, fog)
        return fork + 4 if fork is not None and went_astray(figure, state) else figure.at

    def tail(self, figure: Figure, state: State, shows_secrets: bool) -> float | None:
        """Where it stood on the mat when the round began, if it has run since."""
        start = state.starts.get(figure.id)
        if start is None or start == figure.at or not (shows_secrets or figure.in_view):
            return None
        if not figure.in_chase and (figure.out_round < state.round or figure.how == "fork"):
            return None
        return start + state.scenario.treadmill * (state.played == state.round)

    def paint(self, canvas: Canvas) -> None:
        paint_fog(canvas)
        route_things.paint_route(canvas, self.board)

    def paint_overview(self, canvas: Canvas, area: Rect) -> None:
        """With the order of turns, where that goes by initiative."""
        state = canvas.state
        if state.order and state.figures[state.order[0]].initiative is not None and not state.over:
            order = area.move_to(width=round(area.width * 0.52))
            paint_order(canvas, order)
            area = area.move_to(left=order.right, width=area.right - order.right)
        paint_strip(canvas, area)

    def paint_scale(self, canvas: Canvas) -> None:
        paint_numbers(canvas, self.board)

    def prepare(self, shot: Shot, layout: Layout) -> bool:
        return route_things.prepare_obstacles(shot, layout)


def went_astray(figure: Figure, state: State) -> bool:
    return figure.status == "lost" and figure.how == "fork" and figure.out_round == state.round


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
