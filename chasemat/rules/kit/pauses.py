"""A turn that is paused at its open question, so that a deed can come after all that has been shown."""

from collections.abc import Iterable
from typing import NamedTuple

from chasemat.core.events import Event, Moved, event
from chasemat.core.state import State, Tally
from chasemat.rules.kit.conditions import Waited
from chasemat.rules.kit.effects import is_on
from chasemat.rules.protocol import Now, Play
from chasemat.rules.told import OwnEvent


@event
class Paused(OwnEvent):
    """A figure that has not set off counts for now as one whose turn is still to come."""

    question: str  # the key of the open prompt
    set_off: bool

    def apply(self, state: State) -> State:
        if not self.set_off:
            had_turns = tuple(each for each in state.had_turns if each != state.turn)
            state = state.replace(queue=(state.turn, *state.queue), had_turns=had_turns)
        return PAUSED.set(state, self)


@event
class Resumed(OwnEvent):
    sets_off: bool  # the figure's move is still to come

    def apply(self, state: State) -> State:
        if state.turn is not None and state.turn not in state.had_turns:
            queue = tuple(each for each in state.queue if each != state.turn)
            state = state.replace(queue=queue, had_turns=(*state.had_turns, state.turn))
        return PAUSED.set(state, None)


PAUSED: Tally[Paused | None] = Tally("paused", None)


class Part(NamedTuple):
    """What was played of a turn up to one pause."""

    opening: State
    kinds: tuple[type[Event], ...]  # of its events


def has_set_off(events: Iterable[Event]) -> bool:
    """Whether these events of a turn have begun its move, or settled that there is none."""
    return any(
        isinstance(each, Moved | Waited)
        or (isinstance(each, Resumed) and not each.sets_off)
        or (isinstance(each, OwnEvent) and each.move_left() is not None)
        for each in events
    )


def resume(now: Now, parts: tuple[Part, ...]) -> Play[None]:
    """The rest of a paused turn. The rules go on from its last event, and find the state changed.

    The parts are first run again in silence, so their prompts come again and need the same answers.
    """
    present, play = now.state, now.rules.next_turn(now)
    paused, mover = PAUSED.of(present), present.turn
    goes_on = (
        mover is not None
        and is_on(now, mover)
        and present.figures[mover].takes_turns
        and parts[-1].opening.figures.keys() <= present.figures.keys()
        and (yield from _catch_up(now, play, parts))
    )
    now.state = present
    yield Resumed(bool(goes_on and paused and not paused.set_off))
    if goes_on:
        yield from play


def _catch_up(now: Now, play: Play[None], parts: tuple[Part, ...]) -> Play[bool]:
    """Returns False if the rules have been corrected since, and no longer play the parts as they were."""
    try:
        for part in parts:
            now.state = part.opening
            for kind in part.kinds:
                item = next(play)
                while not isinstance(item, Event):
                    item = play.send((yield item))
                if type(item) is not kind:
                    return False
                now.happen(item)
            now.pauses += 1
    except StopIteration:
        return False
    return True
