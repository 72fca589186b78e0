"""The party's chance on a course, worked out with no play, so that one can be made to order in a moment."""

from collections import Counter, defaultdict
from functools import cache

from chasemat.core.dice import Method
from chasemat.core.state import State
from chasemat.rules.points.approaches import offer_at
from chasemat.rules.points.keys import CLEAR_AWAY
from chasemat.rules.points.standing import LENGTH, PLACE, others_of, party_side, points_of
from chasemat.rules.points.turn import is_race

_NEGLIGIBLE = 1e-7

Spread = dict[tuple[int, int], float]  # the chance of each place and pool, while the chase goes on


def party_wins(state: State) -> float:
    """From the set-up, on Auto. It leaves out alternatives and the effects of critical failures."""
    party, length, clock = state.in_chase(party_side(state)), LENGTH.of(state), state.clock
    flees, needed = party_side(state) == "fleeing", [points_of(each, state) for each in state.obstacles]
    best = [[offer_at(state, member, each).best for each in state.obstacles] for member in party]
    degrees = [[_degrees(roll.method, roll.needed) for roll in rolls] for rolls in best]
    others = PLACE["pursuing" if flees else "fleeing"].of(state)
    spread, won, played = {(0, 0): 1.0}, 0.0, 0
    while spread and not (clock and played == clock.rounds):
        others, played = others + 1, played + 1
        if not flees and others >= length:
            return won
        goal = length if flees or is_race(state) else others
        for members_degrees in degrees:
            after: Spread = defaultdict(float)
            for (at, pool), chance in spread.items():
                for points, share in members_degrees[at]:
                    full = pool + points >= needed[at]
                    after[(at + 1, 0) if full else (at, max(0, pool + points))] += chance * share
            won += after.pop((goal, 0), 0)
            spread = {place: chance for place, chance in after.items() if chance > _NEGLIGIBLE}
        if flees and others_of(state):
            won += sum(chance for (at, _), chance in spread.items() if at - others >= CLEAR_AWAY)
            spread = {place: each for place, each in spread.items() if 0 < place[0] - others < CLEAR_AWAY}
    return won + (sum(spread.values()) if clock and (clock.quarry == "escapes") == flees else 0)


@cache
def _degrees(method: Method, needed: int) -> list[tuple[int, float]]:
    faces = Counter(int(method.degree(face + 1, needed)) for face in range(method.sides))
    return [(points, count / method.sides) for points, count in faces.items()]
