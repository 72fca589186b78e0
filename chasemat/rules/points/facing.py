"""The obstacle that the party faces, as a picture shows it. It can be made from either view's state."""

from typing import NamedTuple

from chasemat.core.prompts import Roll
from chasemat.core.scenario import Obstacle
from chasemat.core.state import Figure, State
from chasemat.rules.points.approaches import name_of, offer_at
from chasemat.rules.points.keys import LEVEL, dc_of
from chasemat.rules.points.standing import LENGTH, POOL, faced, party_at, party_side, points_of, yet_to_act


class Tried(NamedTuple):
    """One approach."""

    name: str
    dc: int
    aim: str
    roll: Roll | None  # that of whoever acts next


class Facing(NamedTuple):
    at: int  # the obstacles that the party has cleared
    length: int
    obstacle: Obstacle | None  # None once there is none left
    pool: int
    needed: int
    ways: tuple[Tried, ...]
    party: tuple[Figure, ...]  # those who take turns
    to_act: tuple[int, ...]  # in the order of their turns
    deciding: bool  # the first of those is in the middle of a turn
    points: dict[int, int]  # what each obstacle in this view takes, by its number


def facing(state: State, deciding: bool = False) -> Facing:
    """While `deciding`, the figure whose turn has begun has yet to act."""
    obstacle, waiting = faced(state), [figure.id for figure in yet_to_act(state)]
    party = tuple(figure for figure in state.in_chase(party_side(state)) if figure.takes_turns)
    waiting.sort(key=lambda number: state.queue.index(number) if number in state.queue else len(state.queue))
    if deciding := deciding and state.turn in {figure.id for figure in party} - {*waiting}:
        waiting.insert(0, state.turn or 0)
    ways, needed = list[Tried](), 0
    if obstacle:
        rolls = offer_at(state, state.figures[waiting[0]], obstacle).rolls if waiting else ()
        needed = points_of(obstacle, state)
        for place, way in enumerate(obstacle.check):
            name, dc = name_of(way, state.scenario), dc_of(way, state.scenario[LEVEL])
            ways.append(Tried(name, dc, way.aim, rolls[place] if rolls else None))
    at, length, pool = party_at(state), LENGTH.of(state), POOL.of(state)
    points = {each.at: points_of(each, state) for each in state.obstacles}
    return Facing(at, length, obstacle, pool, needed, tuple(ways), party, tuple(waiting), deciding, points)
