"""Where the two sides stand, what the party faces, and what it has in its pool."""

from chasemat.core.scenario import Obstacle, Side
from chasemat.core.state import Figure, State, Tally, other_side

POOL = Tally("points", 0)
LENGTH = Tally("obstacles", 0)  # The table knows how many there are, even while they lie face down.
PLACE: dict[Side, Tally[int]] = {"fleeing": Tally("fleeing at", 0), "pursuing": Tally("pursuing at", 0)}
# The obstacle at which the party has last picked its way, by a turn or by taking the other one.
COMMITTED = Tally("committed", 0)
BALKED = Tally("balked", 0)  # the last round that the other side has lost to something dropped
GAVE_WAY = Tally("gave way", 0)  # how often a member has let another go first


def party_side(state: State) -> Side:
    return state.scenario.party_side


def party_at(state: State) -> int:
    return PLACE[party_side(state)].of(state)


def others_of(state: State) -> list[Figure]:
    return state.in_chase(other_side(party_side(state)))


def is_alone(state: State) -> bool:
    """Whether the party has only the clock against it."""
    return all(figure.sheet.side == "fleeing" for figure in state.figures.values())


def faced(state: State) -> Obstacle | None:
    """None once the party has cleared the last one."""
    at = party_at(state) + 1
    for obstacle in state.obstacles:  # They are so few that this is quicker than a search.
        if obstacle.at == at:
            return obstacle
    return None


def points_of(obstacle: Obstacle, state: State) -> int:
    """By default the odd ones take the party's size less 1, and the even ones its size less 2."""
    if obstacle.points:
        return obstacle.points
    side = party_side(state)
    size = sum([figure.sheet.side == side for figure in state.figures.values()])
    return max(1, size - 2 + obstacle.at % 2)


def with_side_at(state: State, side: Side, at: int) -> State:
    """The party's pool does not go with it."""
    figures = {
        number: figure.replace(at=at) if figure.sheet.side == side and figure.in_chase else figure
        for number, figure in state.figures.items()
    }
    state = PLACE[side].set(state.replace(figures=figures), at)
    return POOL.set(state, 0) if side == party_side(state) else state


def yet_to_act(state: State) -> list[Figure]:
    """The members of the party whose turns in this round, or else in the next, have not begun."""
    under_way = state.round > state.played
    return [
        figure
        for figure in state.in_chase(party_side(state))
        if figure.takes_turns and not (under_way and figure.id in state.had_turns)
    ]
