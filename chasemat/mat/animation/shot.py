"""One frame's worth of a chase: where everything is, before anything is drawn."""

from collections.abc import Hashable, Mapping
from typing import TYPE_CHECKING, Any

from chasemat.core.events import Checked
from chasemat.core.frozen import Frozen
from chasemat.core.state import State
from chasemat.mat.animation.camera import Camera
from chasemat.mat.animation.spotlight import Spotlight
from chasemat.mat.branches import place_of
from chasemat.mat.tokens.lanes import Placing
from chasemat.mat.tokens.token import Fit
from chasemat.play.pages import Page
from chasemat.rules.told import Intent, Mark, Told

if TYPE_CHECKING:
    from chasemat.mat.boards.picture import Picture


class Spot(Frozen):
    at: float  # in the camera's columns
    placing: Placing
    tail: float | None = None  # where its trail starts
    way: str | None = None  # the one that it is on, where `at` is the column that it is level with
    via: tuple[str, ...] = ()  # the ways that it has been on in this round


class Shot(Frozen):
    page: Page  # where this shot is, or is heading
    # These three lag behind the page while figures run, so as not to give the result away.
    logged: Page  # in the log
    this_round: tuple[Told, ...]  # in the tray
    state: State
    picture: "Picture[Any]"
    camera: Camera
    fit: Fit
    spots: Mapping[int, Spot]
    marks: Mapping[int, Mark]
    intents: Mapping[int, Intent]
    fog: float | None  # the place where it begins
    slid: int  # spaces that the mat has slid this round, beyond the treadmill
    lit: Spotlight
    rest: "Shot | None" = None  # where a moving shot is heading
    made: dict[Hashable, Any] | None = None  # labels, places and ground, which are worked out once in a beat
    signs: Mapping[int, tuple[Mark, ...]] = {}  # what lasts, where that is shown on the tokens themselves
    waiting: frozenset[int] = frozenset()  # those who are drawn at the mat's edge while they are beyond it
    clearings: tuple[tuple[float, float], ...] = ()  # in the fog, from one column to another
    moving: bool = False
    played: int | None = None  # while it moves, the rounds that have been shown to their end
    fresh: Mapping[int, float] = {}  # how far each new mark is through its entrance, from 0 to 1
    entrance: float = 1.0  # the same for a new card or the ending

    @property
    def as_drawn(self) -> State:
        """The state, with those who are running along a route at the places that they have reached."""
        state = self.state
        for number, spot in self.spots.items() if self.moving and self.picture.ruled else ():
            if number in state.figures:
                state = state.with_figure_at(number, *place_of(state, spot.at, spot.way))
        return state

    @property
    def rounds_left(self) -> int | None:
        """On the clock, which counts a round off only when all of it has been shown."""
        state = self.state if self.played is None else self.state.replace(played=self.played)
        return None if state.over else state.rounds_left

    @property
    def shown_marks(self) -> Mapping[int, Mark]:
        """Where labels are sparse, only those whom the caption is about have one."""
        if not self.fit.sparse:
            return self.marks
        figures, shown = self.state.figures, {}
        for number, own in self.lit.about.items():
            stands = number in figures and not (figures[number].in_chase and figures[number].seen)
            if mark := self.marks.get(number) if stands else own:
                shown[number] = mark
        return shown

    @property
    def last_check(self) -> Checked | None:
        return next(
            (each.event for each in reversed(self.this_round) if isinstance(each.event, Checked)), None
        )
