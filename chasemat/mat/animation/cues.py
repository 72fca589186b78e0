"""When, within a beat, the caption changes, dice are thrown and go, and figures stumble or sprint."""

from collections.abc import Mapping, Sequence

from chasemat.core import events as ev
from chasemat.mat.animation.beats import Beat
from chasemat.mat.animation.shot import Shot
from chasemat.mat.animation.spotlight import Pose, Spotlight, Throw, is_out_of_turn, throws
from chasemat.play.captions import say
from chasemat.rules.told import Told

_LANDING, _POSING, _STRIDE = 0.3, 0.8, 0.22  # seconds
_LEAST_SHOWN, _MOST_SHOWN = 0.24, 0.45  # of a run, for one throw
_MOST_THROWS = 6  # at once. Beyond that, only the players' dice are shown

Timetable = Sequence[tuple[float, Told]]


class Cues:
    def __init__(self, before: Shot, after: Shot, beat: Beat, timetables: Mapping[int, Timetable]) -> None:
        """In a run, `timetables` has what happens to each figure, by its share of the way."""
        self._before, self._after, self._beat, self._state = before.lit, after.lit, beat, after.state
        self._timetables = {figure: each for figure, each in timetables.items() if each}
        began = next((told for told in beat.told if isinstance(told.event, ev.RoundBegan)), None)
        if began:
            out = {figure: pose for figure, pose in before.lit.poses.items() if not self._in_chase(figure)}
            self._before = Spotlight(say(began, [began]), poses=out)
        # A caption that is about nobody sums the run up, so it waits for most of it.
        times = (time for each in timetables.values() for time, told in each if told is after.lit.told)
        self._caption_at = min(0.7, next(times, 0.7))
        told = [each.told for each in after.lit.throws.values()]
        rolled = {figure: _schedule(each, told) for figure, each in self._timetables.items()}
        ours = [figure for figure in rolled if self._state.is_players(self._state.figures[figure].side)]
        shown = next((each for each in (list(rolled), ours) if len(each) <= _MOST_THROWS), [])
        self._throws = {figure: each for figure, each in rolled.items() if figure in shown}

    def at(self, share: float, seconds: float) -> Spotlight:
        return self._of_run(share, seconds) if self._beat.run else self._of_moment(seconds)

    def _in_chase(self, figure: int) -> bool:
        return figure not in self._state.figures or self._state.figures[figure].in_chase

    def _of_moment(self, seconds: float) -> Spotlight:
        before, after, first = self._before, self._after, self._beat.told[0]
        fresh = seconds / min(_POSING, self._beat.seconds)
        poses = {
            figure: pose if pose == before.poses.get(figure) else pose.replace(age=fresh)
            for figure, pose in after.poses.items()
        }
        if not self._state.over and self._state.round > self._state.played:
            poses = self._striding(seconds) | poses
        thrown = dict(after.throws)
        if first.figure is not None and (new := throws([first], ())) and after.told is first:
            thrown = {first.figure: new[0].replace(age=seconds / min(_LANDING, self._beat.seconds))}
        aim = after.aim if after.aim in (None, before.aim) else after.aim and after.aim.replace(age=fresh)
        # The beat may end with the start of the next turn, or the end of the round.
        acting = before.mover if first.figure is not None and not before.next_up else None
        if acting is not None and not (self._state.over or after.reading or is_out_of_turn(first)):
            after = after.replace(mover=acting, next_up=False)
        return after.replace(poses=poses, throws=thrown, aim=aim)

    def _striding(self, seconds: float) -> dict[int, Pose]:
        running = (f for f in self._state.figures.values() if f.status == "running")
        return {figure.id: Pose("run", seconds / _STRIDE + figure.id * 0.37) for figure in running}

    def _of_run(self, share: float, seconds: float) -> Spotlight:
        length = self._beat.seconds
        poses = self._striding(seconds) | dict(self._before.poses)
        for figure, timetable in self._timetables.items():
            for time, told in timetable:
                if time <= share and told.motion:
                    poses[figure] = Pose(told.motion, (share - time) * length / _POSING)
        thrown = {
            figure: throw.replace(age=(share - start) * length / _LANDING)
            for figure, schedule in self._throws.items()
            for start, throw in schedule
            if start <= share < start + _MOST_SHOWN
        }
        speaks = self._after if share >= self._caption_at else self._before
        if share >= self._caption_at:  # the others' dice make way for those of the caption
            meant = [each.told for each in self._after.throws.values()]
            thrown = {figure: throw for figure, throw in thrown.items() if throw.told in meant}
        else:  # a check waits for its own caption
            thrown = {f: each for f, each in thrown.items() if each.told.dice and not each.told.dice.labels}
        if share >= max(self._caption_at, 1 - _LEAST_SHOWN):
            thrown |= self._after.throws
        alone = next(iter(self._timetables)) if len(self._timetables) == 1 else None
        speaks = speaks.replace(card=self._after.card, reading=self._after.reading)
        return speaks.replace(mover=alone, next_up=False, throws=thrown, poses=poses)


def _schedule(timetable: Timetable, said: Sequence[Told]) -> list[tuple[float, Throw]]:
    """Its movement dice as it sets off, and a check that is `said` in the caption as it comes to that."""
    turn = [told for _, told in timetable]
    shown = [(time, told) for time, told in timetable if told.dice and (told in said or not told.dice.labels)]
    thrown = [(time, throw) for time, told in shown for throw in throws([told], turn)]
    return [
        (max(time, _LEAST_SHOWN * (min(place, 0.6) if time else place)), throw)
        for place, (time, throw) in enumerate(thrown)
    ]
