"""Who got away, who did not, and how."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from chasemat.core.phrases import counted
from chasemat.core.scenario import Goal
from chasemat.core.state import Figure, How, State, Status, Tally, head_count

COLD = "The trail is cold"

_ESCAPES: dict[How, str] = {
    "hid": "escapes by hiding",
    "fork": "shakes them off at the fork",
    "outran": "outruns the pursuit",
    "free": "gets away while the pursuers are busy",
    "morale": "gets away as the pursuers lose heart",
    "clock": "gets away as time runs out",
    "cold": "is gone: the trail is cold",
}
_LOSSES: dict[How, str] = {
    "fork": "takes the wrong way",
    "stopped": "is stopped",
    "outran": "is left behind",
    "cold": "loses the trail",
    "morale": "loses heart and turns back",
    "exhausted": "drops from exhaustion",
    "down": "is down",
}
_CAPTURES: dict[How, str] = {
    "clock": "is caught as time runs out",
    "morale": "loses heart and surrenders",
    "exhausted": "drops from exhaustion, and is caught",
    "down": "is down, and is caught",
}


class Ending(NamedTuple):
    """A rule set's own words for one way in which a quarry leaves the chase."""

    headline: str
    one: str  # after a name
    many: str  # after several
    mark: str  # beside a token


ENDINGS: Tally[Mapping[tuple[Status, How], Ending]] = Tally("endings", {})


def own_ending(figure: Figure, state: State) -> Ending | None:
    return ENDINGS.of(state).get((figure.status, figure.how))


def fate(figure: Figure, state: State) -> str:
    """What follows the figure's name in a sentence about how it stands."""
    if own := own_ending(figure, state):
        return own.one
    partner = "somebody" if figure.partner is None else state.figures[figure.partner].name
    match figure.status:
        case "caught":
            return (
                _CAPTURES.get(figure.how, "is caught")
                if figure.partner is None
                else f"is caught by {partner}"
            )
        case "escaped" if figure.how == "goal":
            name = state.goal.name if state.goal and state.goal.name != Goal.by_default().name else "safety"
            return f"gets away to {re.sub('^(The|A|An) ', lambda article: article[0].lower(), name)}"
        case "escaped" if figure.how == "free" and _pursuit_is_felled(state):
            return "gets away with nobody left to follow"
        case "escaped":
            return _ESCAPES.get(figure.how, "gets away")
        case "fighting" if figure.how == "joined":
            return f"joins the fight against {partner}"
        case "fighting":
            return f"turns to fight {partner}"
        case "holding":
            return f"holds {partner}"
        case "lost":
            return _LOSSES.get(figure.how, "gives up")
    return f"is still {figure.status}"


def fate_of_many(words: str, state: State) -> str:
    """A `fate` as it follows several names."""
    own = {each.one: each.many for each in ENDINGS.of(state).values()}
    verb, _, rest = words.partition(" ")
    rest = re.sub(r"(?<=heart and )(\w+)s\b", r"\1", rest).replace(", and is caught", ", and are caught")
    return own.get(words) or f"{'are' if verb == 'is' else verb.removesuffix('s')} {rest}"


def _pursuit_is_felled(state: State) -> bool:
    """Whether it was wounds or deeds that ended the pursuit, and no pursuer is busy with a quarry."""
    pursuers = [figure for figure in state.figures.values() if figure.side == "pursuing"]
    return any(f.why or f.how == "down" for f in pursuers) and all(f.partner is None for f in pursuers)


def quarry(state: State) -> list[Figure]:
    return [figure for figure in state.figures.values() if figure.side == "fleeing"]


def headline(state: State) -> str:
    """A few words on how the chase ended, or on how far it has come."""
    if not state.over:
        return f"Still running after {counted(state.round, 'round')}" if state.round else "Not yet started"
    figures = quarry(state)
    statuses = [figure.status for figure in figures]
    if all(figure.how == "cold" for figure in figures):
        return COLD
    if len(set(statuses)) == 1:
        if own := next(filter(None, (own_ending(figure, state) for figure in figures)), None):
            return own.headline
        return {"caught": "Caught!", "escaped": "Escaped!"}.get(statuses[0], "It comes to a fight!")
    kinds = (kind for kind in ("escaped", "caught", "fighting") if kind in statuses)
    return ", ".join(f"{head_count(f for f in figures if f.status == kind)} {kind}" for kind in kinds)


def ending(state: State) -> list[str]:
    """What became of each quarry, or one line if the chase is not over."""
    return [f"{f.name} {fate(f, state)}." for f in quarry(state)] if state.over else [f"{headline(state)}."]
