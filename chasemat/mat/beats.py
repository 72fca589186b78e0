"""Cuts what has happened into the beats of an animation, and gives each its time."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from chasemat.core import events as ev
from chasemat.core.state import State
from chasemat.play.history import Page
from chasemat.rules.kit.events import CardDrawn
from chasemat.rules.told import Told

ROUND_SECONDS = 3.0  # more than this is squeezed, but for the time to read a card
_RUN_SECONDS = 2.0
_READING_SECONDS = 4.0  # for a card that the next one will cover; the last stays on show


@dataclass
class Beat:
    seconds: float
    run: bool  # on a route everybody runs at once, while the ground slides
    told: list[Told] = field(default_factory=list)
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
        for count, (told, (event, _, state)) in enumerate(zip(page.told, page.happenings(), strict=True), 1):
            if told.runs and (not running or isinstance(event, ev.RoundBegan)):
                beats.append(Beat(0.3, run=True))
                running = True
            elif not beats or (told.seconds and (not running or told.halts)):
                beats.append(Beat(told.seconds or 0.2, run=False))
                running = False
            beat = beats[-1]
            beat.told.append(told)
            beat.end = page, count, state
            if beat.run and isinstance(event, ev.Moved | ev.RoundEnded):
                beat.seconds = min(_RUN_SECONDS, beat.seconds + (0.6 if isinstance(event, ev.Moved) else 1))

    for beat in [beat for beat in beats if isinstance(beat.told[0].event, CardDrawn)][:-1]:
        beat.seconds = _READING_SECONDS
    brisk = [
        beat for beat in beats if not isinstance(beat.told[0].event, CardDrawn | ev.Ended) and not beat.run
    ]
    spare = ROUND_SECONDS if not any(beat.run for beat in beats) else ROUND_SECONDS - 1
    squeeze = min(1.0, spare / (sum(beat.seconds for beat in brisk) or 1))
    for beat in brisk:
        beat.seconds *= squeeze
    return beats
