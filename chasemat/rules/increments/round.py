"""A round: a terrain check and an action for each figure, in initiative order."""

from chasemat.core.dice import Modifier
from chasemat.core.events import LinedUp, RoundBegan, RoundEnded, TurnBegan
from chasemat.core.state import State
from chasemat.rules.increments.actions import take_action
from chasemat.rules.increments.deck import draw_card
from chasemat.rules.increments.keys import TERRAIN_DC
from chasemat.rules.kit.checks import check
from chasemat.rules.kit.events import ActionLost, InitiativeSet
from chasemat.rules.protocol import Now, Play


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
