"""One frame's worth of a chase: where everything is, before anything is drawn."""

from collections.abc import Mapping
from typing import NamedTuple

from chasemat.core.events import Checked, Event
from chasemat.core.state import Figure, Intent, SightLine, State, front
from chasemat.mat.camera import Camera, Lens, anchor, follow, in_play, steps_ahead
from chasemat.mat.lanes import Berth, Fit, arrange, fit_for
from chasemat.mat.layout import Layout
from chasemat.mat.marks import Mark, intents, marks
from chasemat.play.history import Page
from chasemat.rules.increments.line import EXTREME

_BLIND_SIGHT = 4  # spaces left clear ahead of pursuers who see nobody
_USUAL_MOVE, _CLEAR_BY = 12, 3  # spaces
_BESIDE = 0.22  # of a band: Point-Blank holds both sides


class Spot(NamedTuple):
    at: float  # in the camera's columns
    berth: Berth
    tail: float | None = None  # where its trail starts


class Shot(NamedTuple):
    page: Page  # where this shot is, or is heading
    # These three lag behind the page while figures run, so as not to give the result away.
    told: Page  # in the log
    this_round: tuple[Event, ...]  # in the tray
    state: State
    camera: Camera
    fit: Fit
    spots: Mapping[int, Spot]
    marks: Mapping[int, Mark]
    intents: Mapping[int, Intent]
    fog: float | None  # the place where it begins
    slid: int  # spaces that the mat has slid this round, beyond the treadmill
    moving: bool = False
    fresh: Mapping[int, float] = {}  # how far each new mark is through its entrance, from 0 to 1
    entrance: float = 1.0  # the same for a new card or the ending

    @property
    def last_check(self) -> Checked | None:
        return next((event for event in reversed(self.this_round) if isinstance(event, Checked)), None)


def still(page: Page, layout: Layout, secrets: bool, lens: Lens) -> Shot:
    """The picture at rest. `secrets` says that this is the GM's view."""
    state, pages = page.state if secrets else _guessed(page.state), page.this_round()
    this_round = tuple(event for each in pages for event in each.events)
    camera = follow(state, secrets, lens)
    earlier = pages[0].before if pages else None
    slid = camera.slide - follow(earlier.state, secrets, lens).slide if earlier else 0
    fog = _fog(state, earlier.state.sight if earlier else None, secrets)

    figures = _in_lane_order(state)
    places = [_place(figure, state, fog) for figure in figures]
    fit, width = fit_for(len(state.figures), layout), layout.mat.width
    berths = arrange(figures, [camera.x(at, width) for at in places], fit, width)
    spots = {
        figure.id: Spot(at, berth, _tail(figure, state, secrets))
        for figure, at, berth in zip(figures, places, berths, strict=True)
        if _is_drawn(figure, state)
    }
    shown = marks(this_round, state, secrets)
    return Shot(page, page, this_round, state, camera, fit, spots, shown, intents(state, secrets), fog, slid)


def _guessed(state: State) -> State:
    """A quarry that has run on ahead is drawn as keeping pace, and clear of the pursuers behind it."""
    for figure in state.figures.values():
        if figure.ahead:
            start = state.starts.get(figure.id, figure.at)
            behind = [f.at for f in state.in_chase("pursuing") if state.starts.get(f.id, f.at) <= start]
            at = max([start + _USUAL_MOVE, *(at + _CLEAR_BY for at in behind)])
            state = state.with_figure(figure.id, at=at)
    return state


def fork_place(state: State, fog: float | None) -> float | None:
    """The table is not told where a fork is, so it lies at the edge of the fog, and never before a ghost."""
    if state.fork is None:
        return None
    if state.fork.at is not None or fog is None:
        return state.fork.at
    return max([fog, *(f.at for f in state.figures.values() if not f.seen and f.takes_part(state.round))])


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
        figures.sort(key=lambda figure: (way == "left") == _went_astray(figure, state))
    return figures


def _went_astray(figure: Figure, state: State) -> bool:
    return figure.status == "lost" and figure.how == "fork" and figure.out_round == state.round


def _is_drawn(figure: Figure, state: State) -> bool:
    """Those who left in an earlier round stay where they stopped, if that is on the route."""
    if figure.takes_part(state.round):
        return True
    return state.scenario.rules == "track" and figure.how != "fork"


def _place(figure: Figure, state: State, fog: float | None) -> float:
    if state.scenario.rules == "increments":
        steps = min(steps_ahead(state), max(-EXTREME - _BESIDE, figure.at - anchor(state)))
        return steps or (_BESIDE if figure.side == "fleeing" else -_BESIDE)
    fork = fork_place(state, fog)
    return fork + 4 if fork is not None and _went_astray(figure, state) else figure.at


def _tail(figure: Figure, state: State, secrets: bool) -> float | None:
    """Where it stood on the mat when the round began, if it has run since."""
    start = state.starts.get(figure.id)
    if (
        start is None
        or start == figure.at
        or state.scenario.rules != "track"
        or not (secrets or figure.in_view)
    ):
        return None
    if not figure.in_chase and (figure.out_round < state.round or figure.how == "fork"):
        return None
    return start + state.scenario.treadmill * (state.played == state.round)
