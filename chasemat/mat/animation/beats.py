"""Cuts what has happened into the beats of an animation, and gives each its time."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from chasemat.core import events as ev
from chasemat.core.state import State
from chasemat.play.captions import chorus_of, is_players_card
from chasemat.play.pages import Page
from chasemat.rules import CardDrawn
from chasemat.rules.told import Told

_READING_SECONDS = 4.0  # for a card that the next one will cover; the last stays on show
_LETTERS_IN_A_BIG_MOMENT = 40  # a longer caption gets longer


class Pace(NamedTuple):
    """In seconds."""

    round: float  # more than this is squeezed, but for cards and big moments
    run: float  # the longest
    stretch: float = 1.0  # times what a moment asks for
    big: float = 0.0  # the least for a big moment


BRISK, UNHURRIED = Pace(3.0, 2.0), Pace(12.0, 3.6, 2.8, 1.8)


class Beat(Struct):
    seconds: float
    run: bool  # on a route everybody runs at once, while the ground slides
    told: list[Told] = []
    end: tuple[Page, int, State] | None = None  # a page, how many of its events have happened, and the state

    @property
    def page(self) -> Page:
        assert self.end
        page, count, state = self.end
        return page.up_to(count, state)


def cut(pages: Sequence[Page], unhurried: bool = False) -> list[Beat]:
    pace, beats, running = UNHURRIED if unhurried else BRISK, list[Beat](), False
    for page in pages:
        for count, (told, (event, _, state)) in enumerate(zip(page.told, page.happenings(), strict=True), 1):
            more = bool(beats) and _is_more_of(told, beats[-1])
            big = unhurried and told.stops_the_action and not more
            new_turn = unhurried and isinstance(event, ev.TurnBegan) and not running
            if told.runs and (not running or isinstance(event, ev.RoundBegan)):
                beats.append(Beat(0.15 * pace.run, run=True))
                running = True
            elif not beats or big or new_turn or (told.seconds and (not running or told.halts) and not more):
                beats.append(Beat(_seconds(told, pace), run=False))
                running = False
            beat = beats[-1]
            beat.told.append(told)
            beat.end = page, count, state
            if beat.run and isinstance(event, ev.Moved | ev.RoundEnded):
                share = 0.3 if isinstance(event, ev.Moved) else 0.5
                beat.seconds = min(pace.run, beat.seconds + share * pace.run)

    for beat in [beat for beat in beats if isinstance(beat.told[0].event, CardDrawn)][:-1]:
        if not unhurried or (beat.end and is_players_card(beat.told[0].event, beat.end[2])):
            beat.seconds = _READING_SECONDS
    brisk = [
        beat
        for beat in beats
        if not (beat.run or isinstance(beat.told[0].event, CardDrawn | ev.Ended))
        and not (unhurried and beat.told[0].stops_the_action)
    ]
    spare = pace.round - 1 if any(beat.run for beat in beats) else pace.round
    squeeze = min(1.0, spare / (sum(beat.seconds for beat in brisk) or 1))
    for beat in brisk:
        beat.seconds *= squeeze
    return beats


def _is_more_of(told: Told, beat: Beat) -> bool:
    """Such as the third of a pack to give up, which shares the beat of the first."""
    return bool(chorus_of(told)) and chorus_of(told) == chorus_of(beat.told[0])


def _seconds(told: Told, pace: Pace) -> float:
    """Only what is said aloud is given longer."""
    seconds = (told.seconds or 0.2) * (pace.stretch if told.captions else 1)
    if not told.stops_the_action:
        return seconds
    return max(seconds, pace.big * max(1, len(told.captions[0]) / _LETTERS_IN_A_BIG_MOMENT))
