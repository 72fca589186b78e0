"""Works out the picture of a page at rest."""

from chasemat.core.state import Figure, SightLine, State, front
from chasemat.mat.boards import mat_for
from chasemat.mat.boards.route import went_astray
from chasemat.mat.camera import Lens, in_play
from chasemat.mat.lanes import arrange, fit_for
from chasemat.mat.layout import Layout
from chasemat.mat.marks import intents, marks
from chasemat.mat.shot import Shot, Spot
from chasemat.play.history import Page

_BLIND_SIGHT = 4  # spaces left clear ahead of pursuers who see nobody
_USUAL_MOVE, _CLEAR_BY = 12, 3  # spaces


def still(page: Page, layout: Layout, secrets: bool, lens: Lens) -> Shot:
    """`secrets` says that this is the GM's view."""
    state, pages = page.state if secrets else _guessed(page.state), page.this_round()
    board, this_round = mat_for(state), tuple(told for each in pages for told in each.told)
    camera = board.camera(state, secrets, lens)
    earlier = pages[0].before if pages else None
    slid = camera.slide - board.camera(earlier.state, secrets, lens).slide if earlier else 0
    fog = _fog(state, earlier.state.sight if earlier else None, secrets)

    figures = _in_lane_order(state)
    columns = [board.column(figure, state, fog) for figure in figures]
    fit, width = fit_for(len(state.figures), layout), layout.mat.width
    placings = arrange(figures, [camera.x(at or 0, width) for at in columns], fit, width)
    spots = {
        figure.id: Spot(at, placing, board.tail(figure, state, secrets))
        for figure, at, placing in zip(figures, columns, placings, strict=True)
        if at is not None
    }
    shown, meant = marks(this_round, state, secrets), intents(state, secrets)
    return Shot(page, page, this_round, state, board, camera, fit, spots, shown, meant, fog, slid)


def _guessed(state: State) -> State:
    """A quarry that has run on ahead is drawn as keeping pace, and clear of the pursuers behind it."""
    for figure in state.figures.values():
        if figure.ahead:
            start = state.starts.get(figure.id, figure.at)
            behind = [f.at for f in state.in_chase("pursuing") if state.starts.get(f.id, f.at) <= start]
            at = max([start + _USUAL_MOVE, *(at + _CLEAR_BY for at in behind)])
            state = state.with_figure(figure.id, at=at)
    return state


def _fog(state: State, last_sight: SightLine | None, secrets: bool) -> float | None:
    """Until sight is rolled again, the fog keeps its distance from the front pursuer."""
    if state.sight:
        return state.sight.origin + state.sight.spaces + 0.5
    pursuers = [figure for figure in in_play(state, secrets) if figure.side == "pursuing"]
    blind = not secrets and any(not f.seen and (f.in_chase or state.over) for f in state.figures.values())
    if pursuers and last_sight and (blind or not state.over):
        return front(pursuers).at + last_sight.spaces + 0.5
    return front(pursuers).at + _BLIND_SIGHT + 0.5 if pursuers and blind else None


def _in_lane_order(state: State) -> list[Figure]:
    """The quarry runs down the middle. At a fork, those who go left move up and the others down."""
    pursuers = [figure for figure in state.figures.values() if figure.side == "pursuing"]
    quarry = [figure for figure in state.figures.values() if figure.side == "fleeing"]
    figures = [*pursuers[: (len(pursuers) + 1) // 2], *quarry, *pursuers[(len(pursuers) + 1) // 2 :]]
    if state.fork and (way := state.fork.way):
        figures.sort(key=lambda figure: (way == "left") == went_astray(figure, state))
    return figures
