"""The sight roll at the end of a round, and giving up."""

from chasemat.core.events import StatusChanged
from chasemat.core.prompts import Choice, Option
from chasemat.core.state import Figure, last
from chasemat.rules.kit.contact import conclude
from chasemat.rules.kit.sight import roll_sight
from chasemat.rules.protocol import Now, Play
from chasemat.rules.track.fork import offer_fork, pursuers_choice
from chasemat.rules.track.hiding import offer_hiding
from chasemat.rules.track.keys import GIVE_UP

_GIVE_UP = (Option("give up", "Give up", "the chase ends"), Option("keep on", "Keep on", "and hope"))


def look_for_the_quarry(now: Now) -> Play[None]:
    roll = yield from roll_sight(now)
    if roll is None or not roll.lost:
        return
    state, total = now.state, sum(roll.faces)
    pursuers, gap = state.in_chase("pursuing"), last(state.running("fleeing")).at - roll.origin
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
