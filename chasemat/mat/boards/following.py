"""The camera on a map that has a path. The GM's keeps the mover in view, and the table's the closest two."""

from chasemat.core.state import Figure, State, front, last
from chasemat.mat.animation.camera import Camera, Cast, Lens, in_play
from chasemat.mat.course import LEAST_TOKEN, View, courses
from chasemat.mat.layout import Layout

_LOOKS_AHEAD = (0.3, 0.6)  # of the mat's height, along the path beyond the leader
_DRAWN_BACK = (1, 0.7, 0.5, 0.35)  # times the usual scale
_LEAD_IN = 6  # columns from the left of a mat that the GM has panned, to the place that it looks at


def following(
    camera: Camera,
    state: State,
    layout: Layout,
    feet: int,
    shows_secrets: bool,
    lens: Lens,
    zoom: float = 1,
    token: int = 0,
    cast: Cast | None = None,
) -> Camera:
    """With a view of the map, if the chase is on a path. Otherwise the camera stays as it is.

    `token` is the size in pixels that has to fit a street, if that is not the usual one.
    """
    if not any(zone.map and zone.map.path for zone in state.zones):
        return camera
    field = _by_interest(in_play(state, shows_secrets) or list(state.figures.values()), state)
    if cast and cast.pair:
        field = [figure for figure in cast.everybody if figure.seen]
    places = [(figure.level, figure.way) for figure in field]
    if lens.slide or (lens.slide is not None and state.round):
        places = [(max(0, camera.left + _LEAD_IN), None)]
    column, way = places[0]
    course = next((each for each in courses(state.zones, feet, camera.branches) if each.holds(column)), None)
    if course is None:
        return camera
    size = layout.mat.size
    scale = max(16, round(course.scale_for(size, token or layout.px(LEAST_TOKEN)) * zoom))
    view = View(course, scale, size, way=way)
    if cast and cast.pair:
        view = _drawn_back(view, cast, layout.px(70))
        scale = view.scale
    if lens.look:
        view = view.around(lens.look)
    else:
        lead, its_way = max(places, key=lambda place: place[0])
        ahead = [(lead + share * size[1] / max(1, course.step() * scale), its_way) for share in _LOOKS_AHEAD]
        dots = [course.at(*place)[:2] for place in (*places, *ahead) if course.holds(place[0])]
        view = view.framing(dots, layout.px(70))
    left = column - camera.spaces / 2
    return camera._replace(left=left, ground=left / camera.spaces, view=view)


def _drawn_back(view: View, cast: Cast, margin: int) -> View:
    """As little as lets the closest two fit, and with them those of a big moment if it can."""
    course = view.course
    for wanted in ([*cast.pair, *cast.news], cast.pair):
        dots = [course.at(each.level, each.way)[:2] for each in wanted if course.holds(each.level)]
        spans = [max(along) - min(along) for along in zip(*dots, strict=True)]
        for scale in (max(16, round(view.scale * times)) for times in _DRAWN_BACK):
            if all(span * scale <= side - 2 * margin for span, side in zip(spans, view.size, strict=True)):
                return view._replace(scale=scale)
    return view


def _by_interest(field: list[Figure], state: State) -> list[Figure]:
    pursuers = [figure for figure in field if figure.side == "pursuing"] or field
    quarry = [figure for figure in field if figure.side == "fleeing"] or field
    pair = [front(pursuers), last(quarry)]
    if state.scenario.players == "fleeing" or state.over:
        pair.reverse()
    movers = [figure for figure in field if figure.id == state.turn]
    return [*movers, *pair, *sorted(field, key=lambda figure: abs(figure.level - pair[0].level))]
