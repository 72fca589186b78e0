"""What a member of the party rolls for each way past an obstacle, and what that is worth."""

from functools import cache

from chasemat.core.checks import Approach
from chasemat.core.dice import Method, Modifier
from chasemat.core.frozen import Frozen
from chasemat.core.prompts import Roll
from chasemat.core.scenario import Obstacle, Scenario
from chasemat.core.skills import trained_in
from chasemat.core.state import Figure, State
from chasemat.rules.kit.checks import check_of, left_by_a_card
from chasemat.rules.points.keys import KEYS, LEVEL, dc_of
from chasemat.rules.points.standing import others_of, party_side, points_of

APPROACH = "Approach"  # the purpose of a turn's roll
WHICH_APPROACH = "approach"  # the purpose of the question before it
CRITICAL_BY = 10
_MOST_REMEMBERED = 1000  # offers
_FOR_PACE = 2  # on the checks of one who is hasted or slowed, or whose opponents are
_SAVES = {"body": ("Fortitude", "Constitution save"), "speed": ("Reflex", "Dexterity save")}
_SAVES["wisdom"] = "Will", "Wisdom save"


def name_of(approach: Approach, scenario: Scenario) -> str:
    """As the scenario's game has it."""
    game = KEYS.game_of(scenario)
    if approach.kind == "save" and approach.name in _SAVES:
        return _SAVES[approach.name]["reflex" not in game.save_names]
    return game.in_own_terms(approach).words


def roll_for(state: State, figure: Figure, approach: Approach, purpose: str, about: str = "") -> Roll:
    """Every game's checks have four degrees of success under these rules."""
    if approach.dc is None:
        approach = approach.replace(dc=dc_of(approach, state.scenario[LEVEL]))
    game, label = KEYS.game_of(state.scenario), name_of(approach, state.scenario)
    if approach.kind == "skill" and not trained_in(figure.sheet, approach.name):
        approach = game.in_own_terms(approach)  # the sheet may have the skill under its own game's name
    _, dc, modifiers, method = game.terms(figure.sheet, approach, None, True)
    modifiers += left_by_a_card(figure)
    if figure.pace != 1:
        modifiers += (Modifier("pace", _FOR_PACE if figure.pace > 1 else -_FOR_PACE),)
    if figure.side == party_side(state) and (pace := _pace_of_the_others(state)) != 1:
        modifiers += (Modifier("their pace", -_FOR_PACE if pace > 1 else _FOR_PACE),)
    return check_of(figure, purpose, dc, modifiers, method=_in_degrees(method), label=label, about=about)


class Offer(Frozen, eq=False):
    """What one member can roll at one obstacle."""

    rolls: tuple[Roll, ...]
    easiest: int  # the place of the one with the lowest number to roll, the first on a tie
    worked_from: object  # It is remembered by the identities of these, so it keeps them alive.

    @property
    def best(self) -> Roll:
        return self.rolls[self.easiest]


_offers: dict[object, Offer] = {}


def offer_at(state: State, figure: Figure, obstacle: Obstacle) -> Offer:
    """It is remembered, since the odds ask for the same few thousands of times."""
    key = (
        id(state.scenario),
        id(figure.sheet),
        id(obstacle),
        figure.id,
        figure.conditions,
        figure.next_check,
        _pace_of_the_others(state),
    )
    if (offer := _offers.get(key)) is None:
        if len(_offers) >= _MOST_REMEMBERED:
            _offers.clear()
        rolls = tuple(roll_for(state, figure, each, APPROACH, obstacle.name) for each in obstacle.check)
        needed = [roll.needed for roll in rolls]
        offer = _offers[key] = Offer(
            rolls, needed.index(min(needed)), (state.scenario, figure.sheet, obstacle)
        )
    return offer


def rounds_at(state: State, obstacle: Obstacle) -> float:
    """About how many rounds the party would take over it, with each member on the easiest approach."""
    members = (figure for figure in state.in_chase(party_side(state)) if figure.takes_turns)
    best = (offer_at(state, each, obstacle).best for each in members)
    a_round = sum(_worth(roll.method, roll.needed) for roll in best)
    # A point or so is often wasted, since what is left over does not carry on to the next obstacle.
    return (points_of(obstacle, state) + 0.3) / max(0.1, a_round)


@cache
def _worth(method: Method, needed: int) -> float:
    """The points that a roll gives on average."""
    return sum(method.degree(face + 1, needed) for face in range(method.sides)) / method.sides


@cache
def _in_degrees(method: Method) -> Method:
    return method.replace(critical=CRITICAL_BY)


def _pace_of_the_others(state: State) -> float:
    """The fastest sets it."""
    for figure in state.figures.values():
        if figure.conditions:
            return max([each.pace for each in others_of(state)], default=1)
    return 1
