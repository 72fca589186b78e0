"""Plays a cursor's reel on a stage, and on the table window along with it."""

from bisect import bisect_right
from itertools import accumulate

from chasemat.mat.animation.beats import cut
from chasemat.mat.animation.stage import Stage
from chasemat.mat.painter import Painter
from chasemat.play.replay import Cursor
from chasemat.ui.screen import Host

_PAUSE = 0.9  # seconds of rest after a round, or with no motion after each move


class Playback:
    def __init__(self, app: Host, cursor: Cursor, painter: Painter) -> None:
        self._app, self.cursor = app, cursor
        self.stage = Stage(painter, cursor.page)
        self.speed = app.settings.speed
        self.running = False  # it goes on by itself
        # The stretch that is playing has a clock of its own, so that a new speed holds at once.
        self._seconds, self._ticked = 0.0, app.clock()
        self._times, self._places = [0.0], [0.0]  # at which its beats end
        app.feed.show(cursor.table_view)

    @property
    def playhead(self) -> float:
        """In rounds."""
        beat = bisect_right(self._times, self._seconds)
        if not self.stage.playing or beat == len(self._times):
            return self.cursor.reel.places[self.cursor.stop]
        share = (self._seconds - self._times[beat - 1]) / (self._times[beat] - self._times[beat - 1])
        return self._places[beat - 1] + (self._places[beat] - self._places[beat - 1]) * share

    def play(self) -> None:
        if self.cursor.stop == self.cursor.reel.end and not self.stage.playing:
            self.cut_to(0)
        self.running = True
        if not self.stage.playing:
            self._play_on()

    def pause(self) -> None:
        """Come to rest at the end of the move that is showing."""
        self.cut_to(self.cursor.reel.stop_of(self.stage.shot.page) if self.running else self.cursor.stop)

    def cut_to(self, stop: int) -> None:
        self.running = False
        self.cursor.seek(stop)
        self.stage.show(self.cursor.page)
        if self.stage.playing:
            self.stage.finish()
        self._app.feed.show(self.cursor.table_view)
        self._app.table.finish()

    def play_to(self, stop: int) -> None:
        reel, start, motion = self.cursor.reel, self.cursor.stop, self._app.settings.motion
        self.cursor.seek(stop)
        if self.cursor.stop == start:
            return
        self.stage.painter.unhurried = unhurried = self._app.table.is_open  # to keep in step with it
        beats = cut(reel.pages[start + 1 : self.cursor.stop + 1], unhurried)
        self._times = [0.0, *accumulate(beat.seconds for beat in beats)]
        self._places = [reel.places[start], *(reel.places[reel.stop_of(beat.page)] for beat in beats)]
        self._seconds, self._ticked = 0.0, self._app.clock()
        self.stage.show(self.cursor.page, 0.0, 1.0 if motion else None)
        self._app.feed.show(self.cursor.table_view, self.speed if motion else None)

    def use(self, painter: Painter) -> None:
        """After a change of size, settings or view."""
        self.stage = Stage(painter, self.cursor.page)
        self._app.feed.show(self.cursor.table_view)

    def tick(self, now: float) -> bool:
        """Returns whether the picture has moved."""
        self._seconds += max(0.0, now - self._ticked) * self.speed
        self._ticked = now
        if self.stage.advance(self._seconds):
            return True
        if self.running and self.cursor.stop == self.cursor.reel.end:
            self.running = False
        elif self.running and self._seconds >= self._times[-1] + _PAUSE:
            self._play_on()
            self.stage.advance(0.0)
            return True
        return False

    def _play_on(self) -> None:
        """With no motion it goes a move at a time, or a round's cards would never be seen."""
        stop = self.cursor.stop
        self.play_to(self.cursor.reel.round_on(stop) if self._app.settings.motion else stop + 1)
