"""The sight roll at the end of a round on a route."""

from chasemat.core.prompts import Roll, Rolled
from chasemat.core.state import front, last
from chasemat.core.terrain import FEET_PER_SPACE, SIGHT_ROLLS, sight_in
from chasemat.rules.kit.events import SightRolled
from chasemat.rules.protocol import Now, Play


def roll_sight(now: Now) -> Play[SightRolled | None]:
    """By the land under the front pursuer and the weather, at 10 feet a point. None if nobody runs."""
    state = now.state
    pursuers, quarry = state.in_chase("pursuing"), state.running("fleeing")
    if not pursuers or not quarry:
        return None
    origin = front(pursuers).at
    sight = sight_in(state.zone_at(origin).sight, state.weather)
    rolled: Rolled = yield Roll(None, "sight", 6, SIGHT_ROLLS[sight].dice)
    feet = int(SIGHT_ROLLS[sight].result(sum(rolled.faces))) * FEET_PER_SPACE
    spaces = feet // now.rules.KEYS.places.feet_per_space
    roll = SightRolled(
        rolled.key, sight, rolled.faces, origin, spaces, lost=spaces < last(quarry).at - origin
    )
    yield roll
    return roll
