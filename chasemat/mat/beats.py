"""Cuts what has happened into the beats of an animation, and gives each its time."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from chasemat.core import events as ev
from chasemat.core.state import State
from chasemat.play.history import Page

ROUND_SECONDS = 3.0  # more than this is squeezed, but for the time to read a card
_RUN_SECONDS = 2.0
_READING_SECONDS = 4.0  # for a card that the next one will cover; the last stays on show
_RUNNING = (ev.RoundBegan, ev.DiceRolled, ev.Rested, ev.Moved, ev.RoundEnded)
_AFTER_A_RUN = (ev.SightRolled, ev.Ended)
_SECONDS: dict[type[ev.Event], float] = {
    ev.SightRolled: 0.7,
    ev.Forked: 0.6,
    ev.WayShown: 0.7,
    ev.Hid: 0.5,
    ev.Checked: 0.35,
    ev.Moved: 0.4,
    ev.Acted: 0.5,
    ev.Met: 0.4,
    ev.CardDrawn: 1.4,
    ev.Ended: 0.7,
}


@dataclass
class Beat:
    seconds: float
    run: bool  # on the track everybody runs at once, while the ground slides
    events: list[ev.Event] = field(default_factory=list)
    end: tuple[Page, int, State] | None = None  # a page, how many of its events have happened, and the state

    @property
    def page(self) -> Page:
        assert self.end
        page, count, state = self.end
        return (
            page if count == len(page.events) else Page(page.before, page.events[:count], state, page.number)
        )


def cut(pages: Sequence[Page]) -> list[Beat]:
    beats: list[Beat] = []
    running = False
    for page in pages:
        on_track = page.state.scenario.rules == "track"
        for count, (event, _, state) in enumerate(page.happenings(), 1):
            if on_track and isinstance(event, _RUNNING) and (not running or isinstance(event, ev.RoundBegan)):
                beats.append(Beat(0.3, run=True))
                running = True
            elif not beats or (type(event) in _SECONDS and (not running or isinstance(event, _AFTER_A_RUN))):
                beats.append(Beat(_SECONDS.get(type(event), 0.2), run=False))
                running = False
            beat = beats[-1]
            beat.events.append(event)
            beat.end = page, count, state
            if beat.run and isinstance(event, ev.Moved | ev.RoundEnded):
                beat.seconds = min(_RUN_SECONDS, beat.seconds + (0.6 if isinstance(event, ev.Moved) else 1))

    for beat in [beat for beat in beats if isinstance(beat.events[0], ev.CardDrawn)][:-1]:
        beat.seconds = _READING_SECONDS
    brisk = [
        beat for beat in beats if not isinstance(beat.events[0], ev.CardDrawn | ev.Ended) and not beat.run
    ]
    spare = ROUND_SECONDS if not any(beat.run for beat in beats) else ROUND_SECONDS - 1
    squeeze = min(1.0, spare / (sum(beat.seconds for beat in brisk) or 1))
    for beat in brisk:
        beat.seconds *= squeeze
    return beats
