"""Works out the picture of a page at rest."""

from collections.abc import Sequence

from chasemat.core.events import Met
from chasemat.core.state import Figure, SightLine, State, front, last
from chasemat.mat.animation.camera import Cast, Lens, in_play, looks_back, waits_at_the_edge
from chasemat.mat.animation.shot import Shot, Spot
from chasemat.mat.animation.spotlight import spotlight
from chasemat.mat.boards import picture_of
from chasemat.mat.branches import column_along
from chasemat.mat.layout import Layout
from chasemat.mat.panels.card import CARD_SHARE
from chasemat.mat.tokens.in_file import arrange_in_file
from chasemat.mat.tokens.lanes import Placing, arrange
from chasemat.mat.tokens.marks import intents, marks, pointer
from chasemat.mat.tokens.plates import Plates
from chasemat.mat.tokens.signs import signs
from chasemat.mat.tokens.token import fit_for
from chasemat.play.pages import Page
from chasemat.rules import board_of
from chasemat.rules.told import Told

_BLIND_SIGHT = 4  # spaces left clear before the fog, where no sight roll speaks for it
_TRAIL = 0.35  # of a run


def still(page: Page, layout: Layout, shows_secrets: bool, lens: Lens) -> Shot:
    state, pages = page.state, page.this_round()
    picture = picture_of(board_of(state.scenario))
    this_round = tuple(told for each in pages for told in each.told)
    camera = picture.camera(state, shows_secrets, lens)
    earlier = pages[0].before if pages else None
    slid = camera.slide - picture.camera(earlier.state, shows_secrets, lens).slide if earlier else 0
    last_sight = earlier.state.sight if earlier else None
    fog, clearings = _fog(state, last_sight, shows_secrets), _clearings(state, last_sight, shows_secrets)

    shown = marks(this_round, state, shows_secrets)
    meant = {} if layout.scene and not layout.side.width else intents(state, shows_secrets)
    fit, lit = fit_for(len(state.figures), layout), spotlight(page, this_round)
    shot = Shot(page, page, this_round, state, picture, camera, fit, {}, shown, meant, fog, slid, lit)
    camera = picture.framed(shot, layout, shows_secrets, lens)
    fit, slid = picture.fit(camera, layout, len(state.figures)), 0 if camera.view else slid
    shot = shot.replace(camera=camera, fit=fit, slid=slid, clearings=clearings)
    # A token says where its figure is, so one whose place this view does not know has none.
    placed = [figure for figure in _in_lane_order(state) if shows_secrets or figure.is_placed]
    shot = shot.replace(waiting=_waiting(shot, layout, placed), signs=signs(state) if fit.sparse else {})
    return shot.replace(spots=_spots(shot, layout, shows_secrets, placed))


def _waiting(shot: Shot, layout: Layout, placed: list[Figure]) -> frozenset[int]:
    """The scene has only one at each end, if it is wanted there. The others are named on its boards."""
    state, picture, camera = shot.state, shot.picture, shot.camera
    waiting = {figure.id for figure in placed if waits_at_the_edge(figure, state.round)}
    if not layout.scene:
        return frozenset(waiting)
    cast, ends = Cast.of(state, shot.lit), dict[bool, int]()
    for figure in (*cast.pair, *cast.news, *cast.named):
        at = picture.column(figure, state, shot.fog)
        if figure.id in waiting and at is not None and not picture.shows(camera, layout, at, figure.way):
            ends.setdefault(at > camera.middle, figure.id)
    return frozenset(each for number in ends.values() for each in state.team(number))


def _spots(shot: Shot, layout: Layout, shows_secrets: bool, placed: list[Figure]) -> dict[int, Spot]:
    state, picture = _at_grips(shot.state, shot.lit.turn), shot.picture
    columns = {
        f.id: at for f in placed if (at := picture.column(state.figures[f.id], state, shot.fog)) is not None
    }
    spots = {}
    for number, placing in _placings(shot, layout, shows_secrets, state, columns).items():
        figure, was = state.figures[number], state.start_of(number)
        tail, at = None, columns[number]
        if was and picture.leaves_trail(figure, state, shows_secrets):
            tail = at - (at - state.level_of(*was)) * (1 if shot.camera.view else _TRAIL)
        taken = (took.way for took in state.taken if (took.figure, took.round) == (number, state.round))
        via = tuple(dict.fromkeys(filter(None, (figure.way, *taken, was.way if was else None))))
        spots[number] = Spot(at, placing, tail, figure.way, via)
    return spots


def _placings(
    shot: Shot, layout: Layout, shows_secrets: bool, state: State, columns: dict[int, float]
) -> dict[int, Placing]:
    """While a card is on show, labels keep off its place if the tokens leave that free."""
    picture, camera, width, figures = shot.picture, shot.camera, layout.mat.width, _in_lane_order(state)
    plates = Plates(shot.state, shot.shown_marks, shot.intents, shot.fit, shows_secrets)
    ways, winds = {figure.id: figure.way for figure in figures}, picture.winds(camera)
    xs = {
        number: picture.point(camera, layout, at, 0.5, ways[number]).x if camera.view else camera.x(at, width)
        for number, at in columns.items()
    }
    reach = picture.open_width(layout)
    pointers = {
        number: pointer(state.figures[number], state, columns, camera, shows_secrets)
        for number, at in columns.items()
        if not (picture.shows(camera, layout, at, ways[number]) if winds else 0 <= xs[number] <= reach)
    }
    card = shot.lit.reading if layout.scene else state.card is not None
    spared = card and max(xs.values(), default=0) < width * (1 - CARD_SHARE)
    share = CARD_SHARE if spared else 0 if layout.scene else picture.card_share
    road = layout.road.move_to(width=min(reach, round(width * (1 - share))))
    if not winds:
        return arrange(figures, xs, pointers, plates, shot.fit, road, shot.waiting, picture.has_contact)

    def stands(number: int, lane: float, shift: float) -> tuple[float, float]:
        return picture.stand(shot, layout, columns[number], lane, shift, ways[number])

    widths = {
        number: 0 if camera.view else picture.cell(camera, layout, at, ways[number])[1]
        for number, at in columns.items()
    }
    room = layout.mat.move_to(width=road.width).inflate(0, -2 * shot.fit.text)
    along = xs
    if view := camera.view:
        along = {number: at * view.course.step(ways[number]) * view.scale for number, at in columns.items()}
    return arrange_in_file(figures, stands, along, widths, pointers, plates, shot.fit, room, shot.waiting)


def _at_grips(state: State, turn: Sequence[Told]) -> State:
    """The two of a contact are placed as partners, for as long as it is the news."""
    board = board_of(state.scenario)
    for met in (told.event for told in turn if isinstance(told.event, Met)):
        one, other = state.figures.get(met.pursuer), state.figures.get(met.quarry)
        if one and other and one.in_chase and other.in_chase and board.level(one, other):
            state = state.with_figure(met.pursuer, partner=met.quarry).with_figure(
                met.quarry, partner=met.pursuer
            )
    return state


def _fog(state: State, last_sight: SightLine | None, shows_secrets: bool) -> float | None:
    """Until sight is rolled again, the fog keeps its distance from whoever looks into it."""
    back = looks_back(state, shows_secrets)
    way = -1 if back else 1
    if state.sight:
        return column_along(state.way(state.sight.way), state.sight.origin + way * (state.sight.spaces + 0.5))
    lookers = [f for f in in_play(state, shows_secrets) if f.side == ("fleeing" if back else "pursuing")]
    blind = not shows_secrets and any(
        not f.seen and (f.in_chase or state.over) for f in state.figures.values()
    )
    if not lookers or not (blind or (last_sight and not state.over)):
        return None
    spaces = last_sight.spaces if last_sight else _BLIND_SIGHT
    return (last if back else front)(lookers).level + way * (spaces + 0.5)


def _clearings(
    state: State, last_sight: SightLine | None, shows_secrets: bool
) -> tuple[tuple[float, float], ...]:
    """One who has stopped to fight or to hold somebody sees as far as the others, in both directions."""
    sight = state.sight or last_sight
    reach = (sight.spaces if sight else _BLIND_SIGHT) + 0.5
    return tuple(
        (
            column_along(state.way(each.way), each.at - reach),
            column_along(state.way(each.way), each.at + reach),
        )
        for each in state.stopped("fleeing" if looks_back(state, shows_secrets) else "pursuing")
    )


def _in_lane_order(state: State) -> list[Figure]:
    """The quarry runs down the middle."""
    pursuers = [figure for figure in state.figures.values() if figure.side == "pursuing"]
    quarry = [figure for figure in state.figures.values() if figure.side == "fleeing"]
    return [*pursuers[: (len(pursuers) + 1) // 2], *quarry, *pursuers[(len(pursuers) + 1) // 2 :]]
