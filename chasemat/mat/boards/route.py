"""A route on the mat: spaces that slide back under the figures."""

from pygame import Rect

from chasemat.boards import Route
from chasemat.core.state import Figure, State
from chasemat.mat.animation.camera import Camera, Lens
from chasemat.mat.animation.shot import Shot
from chasemat.mat.boards import route_things, treadmill
from chasemat.mat.boards.ground import paint_fog
from chasemat.mat.boards.numbers import paint_numbers
from chasemat.mat.boards.route_strip import paint_strip
from chasemat.mat.canvas import Canvas
from chasemat.mat.layout import Layout
from chasemat.mat.panels.card import CARD_SHARE
from chasemat.mat.panels.header import paint_order
from chasemat.rules import rules_of


class RouteMat:
    card_share, ruled = 0.0, True

    def __init__(self, route: Route) -> None:
        self.route = route

    def camera(self, state: State, shows_secrets: bool, lens: Lens) -> Camera:
        has_cards = rules_of(state.scenario).KEYS.uses("deck")
        return treadmill.follow(state, shows_secrets, lens, CARD_SHARE if has_cards else 0)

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
        route_things.paint_route(canvas, self.route)

    def paint_overview(self, canvas: Canvas, area: Rect) -> None:
        """With the order of turns, where that goes by initiative."""
        state = canvas.state
        if state.order and state.figures[state.order[0]].initiative is not None and not state.over:
            order = area.move_to(width=round(area.width * 0.52))
            paint_order(canvas, order)
            area = area.move_to(left=order.right, width=area.right - order.right)
        paint_strip(canvas, area)

    def paint_scale(self, canvas: Canvas) -> None:
        paint_numbers(canvas, self.route)

    def prepare(self, shot: Shot, layout: Layout) -> bool:
        return route_things.prepare_obstacles(shot, layout)


def went_astray(figure: Figure, state: State) -> bool:
    return figure.status == "lost" and figure.how == "fork" and figure.out_round == state.round
