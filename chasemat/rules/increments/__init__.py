"""The d20 chase in range increments, with a Chase Deck."""

from typing import Any

from chasemat.core.dice import Modifier
from chasemat.core.events import ActionLost, InitiativeSet, LinedUp, RoundBegan, RoundEnded, TurnBegan
from chasemat.core.scenario import RANGES, Side
from chasemat.core.state import State, front, last, other_side
from chasemat.rules.checks import check
from chasemat.rules.increments.actions import take_action
from chasemat.rules.increments.deck import draw_card
from chasemat.rules.increments.keys import KEYS as KEYS
from chasemat.rules.increments.keys import TERRAIN_DC
from chasemat.rules.increments.line import EXTREME, drop_out, steps_to_opponent
from chasemat.rules.protocol import Now, Play

VERSION = 1


def turn(now: Now) -> Play[None]:
    if now.state.round == now.state.played:
        yield RoundBegan(now.state.round + 1)
        yield from _line_up(now)
    if waiting := _waiting(now.state):
        yield TurnBegan(waiting[0])
        yield from _take_turn(now, waiting[0])
    if not now.state.over and not _waiting(now.state):
        yield RoundEnded()


def _waiting(state: State) -> list[int]:
    return [figure for figure in state.queue if state.figures[figure].in_chase]


def _line_up(now: Now) -> Play[None]:
    """Initiative is rolled once: in round 1, or in the first round after a figure joins."""
    for figure in now.state.figures.values():
        if figure.in_chase and figure.initiative is None:
            rolled = yield from check(
                figure.id, "Initiative", None, (Modifier("Initiative", figure.sheet.initiative),)
            )
            yield InitiativeSet(figure.id, rolled.total)
    order = sorted(
        (figure for figure in now.state.figures.values() if figure.initiative is not None),
        key=lambda figure: (figure.initiative, figure.sheet.initiative),
        reverse=True,
    )
    yield LinedUp(tuple(figure.id for figure in order))


def _take_turn(now: Now, mover: int) -> Play[None]:
    has_action = True
    if not (yield from check(mover, "Terrain", TERRAIN_DC[now.state.tightness])).passed:
        has_action = (yield from draw_card(now, mover)).keeps_action
    figure = now.state.figures[mover]
    if now.state.over or not figure.in_chase:
        return
    if figure.loses_action:
        yield ActionLost(mover)
    elif has_action:
        yield from take_action(now, mover)


def settle(now: Now) -> Play[None]:
    yield from drop_out(now, "ruled")


def nearest_place(state: State, side: Side, at: int, figure: int | None) -> int:
    """No pursuer is ahead of a quarry, and nobody is put down past Extreme."""
    opponents = [f for f in state.running(other_side(side)) if f.id != figure]
    if not opponents:
        return at
    if side == "pursuing":
        quarry = last(opponents).at
        return min(quarry, max(quarry - EXTREME, at))
    pursuer = front(opponents).at
    return max(pursuer, min(pursuer + EXTREME, at))


def report(state: State) -> dict[str, Any]:
    return {
        "round": state.round,
        "over": state.over,
        "tightness": state.tightness,
        "figures": [
            {
                "name": f.name,
                "side": f.side,
                "status": f.status,
                "range": RANGES[steps_to_opponent(state, f)] if f.in_chase and not state.over else None,
            }
            for f in state.figures.values()
        ],
    }
