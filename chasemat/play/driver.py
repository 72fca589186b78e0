"""Runs one turn of the rules: applies its events, and finds an answer for each prompt."""

from collections.abc import Callable
from typing import Any, NamedTuple

from chasemat.core.dice import automatic
from chasemat.core.events import Event
from chasemat.core.prompts import Answer, Choice, Prompt, Roll, Rolled, rolled
from chasemat.core.state import State
from chasemat.rules.protocol import Now, Play

Respond = Callable[[Prompt, str, State], Answer | None]  # given the prompt's key; None stops the turn there


class Waiting(NamedTuple):
    """The prompt at which a turn has stopped."""

    prompt: Prompt
    key: str


def drive(play: Play[None], now: Now, respond: Respond, happen: Callable[[Event], None]) -> Waiting | None:
    """`happen` must bring `now.state` up to date with the event."""
    asked: dict[str, int] = {}
    reply: Any = None
    while True:
        try:
            item = play.send(reply)
        except StopIteration:
            return None
        if isinstance(item, Event):
            happen(item)
            reply = None
            continue
        # A key does not depend on other figures' rolls, so editing one figure leaves the others' dice alone.
        state = now.state
        name = f"{state.round}/{state.turn}/{item.figure}/{item.purpose}" + (
            f"#{item.serial}" if item.serial else ""
        )
        asked[name] = times = asked.get(name, 0) + 1
        key = f"{name}/{times}"
        reply = respond(item, key, state)
        if reply is None:
            return Waiting(item, key)
        if isinstance(item, Roll):
            reply = rolled(reply, key)


def drive_unrecorded(play: Play[None], now: Now, answer: Callable[[Prompt], Any]) -> None:
    """Play a turn that nobody will save, undo or stop, so that its prompts need no keys."""
    send, reply = play.send, None
    try:
        while True:
            item = send(reply)
            if isinstance(item, Event):
                now.state, reply = item.apply(now.state), None
            else:
                reply = Rolled(answer(item)) if isinstance(item, Roll) else answer(item)
    except StopIteration:
        return


def auto_answer(prompt: Prompt, key: str, seed: int) -> Answer:
    return prompt.auto if isinstance(prompt, Choice) else automatic(seed, key, prompt.sides, prompt.dice)


def stops_play(prompt: Prompt, state: State) -> bool:
    """Whether the window asks a person."""
    if isinstance(prompt, Choice):
        return prompt.ask
    return may_stop_play(prompt, state) and (not prompt.routine or _dice(prompt, state) == "all")


def may_stop_play(prompt: Prompt, state: State) -> bool:
    """Whether a saved turn can be waiting here."""
    if isinstance(prompt, Choice):
        return prompt.ask
    return prompt.insists or (not prompt.unasked and _dice(prompt, state) != "auto")


def _dice(roll: Roll, state: State) -> str:
    return "auto" if roll.figure is None else state.figures[roll.figure].sheet.dice
