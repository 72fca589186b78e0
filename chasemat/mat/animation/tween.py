"""The frames between the stills at the two ends of a beat."""

from bisect import bisect_right

from chasemat.core import events as ev
from chasemat.core.state import State
from chasemat.mat.animation.beats import Beat
from chasemat.mat.animation.camera import closest_pair, looks_back
from chasemat.mat.animation.cues import Cues
from chasemat.mat.animation.shot import Shot, Spot
from chasemat.mat.branches import way_at
from chasemat.mat.tokens.marks import standing_mark
from chasemat.play.pages import Page
from chasemat.rules import CardDrawn
from chasemat.rules.told import Mark, Told

_STUMBLE_PAUSE = 3  # as long as it takes to run this many spaces
_CLEAR = 3  # spaces, at which one token is clear of another
_ENTRANCE = 0.3  # of a run, for a mark to pop up
_MOVE_SECONDS = 0.9  # a longer beat is at rest for the remainder
_FADING = 0.4  # seconds, for which a figure that passes out of view is a ghost where it stood


class Run:
    """One figure's way through a run: its pauses, and the marks that it picks up."""

    def __init__(self, start: float) -> None:
        self.times, self.places = [0.0], [start]
        self.marks: list[tuple[float, Mark]] = []
        self.told: list[tuple[float, Told]] = []

    def go(self, to: float, pause: float = 0) -> None:
        self.times.append(self.times[-1] + abs(to - self.places[-1]) + pause)
        self.places.append(to)

    def place(self, share: float) -> float:
        time = share * self.times[-1]
        leg = bisect_right(self.times, time)
        if leg == len(self.times):
            return self.places[-1]
        part = (time - self.times[leg - 1]) / (self.times[leg] - self.times[leg - 1])
        return self.places[leg - 1] + (self.places[leg] - self.places[leg - 1]) * part

    def timetable(self) -> list[tuple[float, Told]]:
        """All that is told of the figure, each at its share of the way."""
        return [(time / (self.times[-1] or 1), told) for time, told in self.told]

    def mark(self, share: float) -> tuple[Mark, float] | None:
        """The latest, and how far it is through its entrance."""
        ages = ((mark, share - time / (self.times[-1] or 1)) for time, mark in reversed(self.marks))
        return next(((mark, age / _ENTRANCE) for mark, age in ages if age >= 0), None)


def _on_the_map(shot: Shot) -> set[int]:
    """The figures that are well within its view of a map."""
    view = shot.camera.view
    return {
        figure
        for figure, spot in shot.spots.items()
        if view
        and view.course.holds(spot.at)
        and view.shows(view.course.at(spot.at, spot.way)[:2], shot.fit.token * 0.6)
    }


def _cut_to_scale(before: Shot, after: Shot) -> Shot:
    """The ground is painted for one scale, so a camera that draws back or closes in does that with a cut."""
    pair = [f.id for f in closest_pair(after.state) if f.id in before.spots and f.id in after.spots]
    run = sum(after.spots[each].at - before.spots[each].at for each in pair) / max(1, len(pair))
    left, spaces = after.camera.left - run, after.camera.spaces
    if before.camera.view or after.camera.view:
        left = before.camera.middle - spaces / 2
    return before.replace(camera=before.camera._replace(left=left, spaces=spaces, ground=left / spaces))


def _when_withheld(page: Page, figure: int) -> State | None:
    """The chase as the figure set off on a move of this round that was kept from the table."""
    happened = (each for one in page.this_round() for each in one.happenings())
    return next((state for event, state, _ in happened if event == ev.RanAhead(figure)), None)


class Tween:
    def __init__(self, before: Shot, after: Shot, beat: Beat, shows_secrets: bool) -> None:
        self.after, self._beat = after, beat
        self._looks_back = looks_back(after.state, shows_secrets)
        if any(isinstance(told.event, ev.RoundBegan) for told in beat.told) and beat.run:
            standing = {f.id: standing_mark(f, shows_secrets) for f in before.state.figures.values()}
            before = before.replace(
                spots={figure: spot.replace(tail=None) for figure, spot in before.spots.items()},
                marks={figure: mark for figure, mark in standing.items() if mark},
            )
        if after.picture.ruled and before.camera.spaces != after.camera.spaces:
            before = _cut_to_scale(before, after)
        self._before = before
        self._fading = {
            figure.id: before.spots[figure.id].replace(tail=None)
            for figure in after.state.figures.values()
            if figure.in_chase or figure.how == "cold"
            if figure.id in before.spots and figure.id not in after.spots
        }
        self._kept = _on_the_map(before) & _on_the_map(after)  # a bend must not take these out of view
        self._runs = self._plan_runs() if beat.run else {}
        self._during = (self._held_back() if beat.run else after).replace(made={})
        self._enters = isinstance(beat.told[0].event, CardDrawn | ev.Ended)
        self._cues = Cues(
            before, after, beat, {figure: run.timetable() for figure, run in self._runs.items()}
        )

    def _held_back(self) -> Shot:
        """While they run, only the movement dice are shown, and the figures stand as they did."""
        before, after = self._before, self.after
        figures = {
            f.id: before.state.figures.get(f.id, f).replace(ahead=not f.in_view)
            for f in after.state.figures.values()
        }
        earlier = after.this_round[: max(0, len(after.this_round) - len(self._beat.told))]
        dice = (told for told in self._beat.told if told.runs)
        return after.replace(
            logged=before.logged,
            this_round=(*earlier, *dice),
            state=after.state.replace(figures=figures),
            signs=before.signs,
            clearings=before.clearings,
        )

    def _plan_runs(self) -> dict[int, Run]:
        starts = {figure: self._start(figure, end.at) for figure, end in self.after.spots.items()}
        runs = {figure: Run(start) for figure, start in starts.items()}
        for told in self._beat.told:
            if told.figure not in runs:
                continue
            event, run = told.event, runs[told.figure]
            run.told.append((run.times[-1], told))
            if isinstance(event, ev.Moved):
                run.go(max(starts[event.figure], self.after.state.level_of(event.to, event.way)))
            # A slip comes when the pursuer arrives.
            elif told.mark and (told.runs or (isinstance(event, ev.Checked) and event.purpose != "Slip")):
                run.marks.append((run.times[-1], told.mark))
                if told.motion == "stumble":
                    run.go(run.places[-1], _STUMBLE_PAUSE)
        for figure, run in runs.items():
            run.go(self.after.spots[figure].at)
        return runs

    def _start(self, figure: int, end: float) -> float:
        """A move that is shown late starts in front of all who have come up behind it since it was made."""
        before, after, state = self._before, self.after, self.after.state
        if figure in before.spots:
            return before.spots[figure].at
        start, then = state.start_of(figure), _when_withheld(after.page, figure)
        moved = {event.figure for event in after.page.events if isinstance(event, ev.Moved)}
        if start is None or then is None or moved.isdisjoint(state.team(figure)):
            return end
        since = [
            after.spots[other.id].at + _CLEAR
            for other in then.figures.values()
            if other.id in before.spots and other.id in after.spots
            if other.level <= end and other.place != state.figures[other.id].place
        ]
        return min(end, max([state.level_of(*start), *since]))

    def at(self, share: float) -> Shot:
        before, after = self._before, self.after
        seconds = share * self._beat.seconds
        if not self._beat.run:
            share = min(1.0, max(share, seconds / _MOVE_SECONDS))
        eased = share * (0.25 + 0.75 * share * (3 - 2 * share))  # smooth, but under way from the first frame
        camera = before.camera.towards(after.camera, eased)
        spots = {figure: self._spot(figure, end, eased) for figure, end in after.spots.items()}
        spots |= self._fading if seconds < _FADING else {}
        if view := camera.view:
            dots = [view.course.at(spots[figure].at, spots[figure].way)[:2] for figure in self._kept]
            camera = camera._replace(view=view.keeping(dots, after.fit.token * 0.6))
        if self._beat.run:
            marks, fresh = dict(before.marks), {}
            for figure, run in self._runs.items():
                if run.marks and (marked := run.mark(eased)):
                    marks[figure], fresh[figure] = marked
        else:
            marks = dict(after.marks)
            fresh = {figure: share for figure, mark in marks.items() if mark != before.marks.get(figure)}

        fog = None
        if before.fog is not None or after.fog is not None:
            beyond, nearer = (
                (camera.left - 1, max) if self._looks_back else (camera.left + camera.spaces + 1, min)
            )
            start, end = (
                beyond if edge is None else nearer(edge, beyond) for edge in (before.fog, after.fog)
            )
            fog = start + (end - start) * eased
        entrance = min(1.0, seconds / 0.35) if self._enters else 1.0
        return self._during.replace(
            camera=camera,
            spots=spots,
            marks=marks,
            intents={},
            fog=fog,
            lit=self._cues.at(eased, seconds),
            rest=after,
            moving=True,
            fresh=fresh,
            entrance=entrance,
        )

    def _spot(self, figure: int, end: Spot, share: float) -> Spot:
        start, run = self._before.spots.get(figure, end), self._runs.get(figure)
        began = run.places[0] if run else start.at
        at = run.place(share) if run else began + (end.at - began) * share
        placing, tail = start.placing.towards(end.placing, share), end.tail
        if tail is not None:
            tail += ((began if start.tail is None else start.tail) - tail) * (1 - share)
        via = (*end.via, start.way) if start.way else end.via
        branches = self.after.camera.branches
        return Spot(at, placing, tail, way_at(branches, (end.way,) if end.way and not run else via, at), via)
