"""The sight roll at the end of a round, and giving up."""

from chasemat.core.events import StatusChanged
from chasemat.core.prompts import Choice, Option, Roll, Rolled
from chasemat.core.state import Figure, front, last
from chasemat.core.terrain import SIGHT_ROLLS, sight_in
from chasemat.rules.kit.contact import conclude
from chasemat.rules.kit.events import SightRolled
from chasemat.rules.protocol import Now, Play
from chasemat.rules.track.fork import offer_fork, pursuers_choice
from chasemat.rules.track.hiding import offer_hiding
from chasemat.rules.track.keys import GIVE_UP

_GIVE_UP = (Option("give up", "Give up", "the chase ends"), Option("keep on", "Keep on", "and hope"))


def roll_sight(now: Now) -> Play[None]:
    state = now.state
    pursuers, quarry = state.in_chase("pursuing"), state.running("fleeing")
    if not pursuers or not quarry:
        return
    origin = front(pursuers).at
    gap = last(quarry).at - origin
    sight = sight_in(state.zone_at(origin).sight, state.weather)
    rolled: Rolled = yield Roll(None, "sight", 6, SIGHT_ROLLS[sight].dice)
    total = sum(rolled.faces)
    spaces = int(SIGHT_ROLLS[sight].result(total))
    yield SightRolled(rolled.key, sight, rolled.faces, origin, spaces, lost=spaces < gap)
    if spaces >= gap:
        return

    if gap > state.scenario[GIVE_UP] and (yield _give_up(pursuers)) == "give up":
        for pursuer in pursuers:
            yield StatusChanged(pursuer.id, "lost", "outran")
        yield from conclude(now, "outran")
    elif total % 2 == 0:
        yield from offer_hiding(now)
    else:
        yield from offer_fork(now)


def _give_up(pursuers: list[Figure]) -> Choice:
    return pursuers_choice(pursuers, "give up", "The pursuers have been left far behind", _GIVE_UP)
