"""What surrounds the turns of a round: initiative, passengers, conditions that run out, and the clock."""

from collections.abc import Callable

from chasemat.core.dice import Modifier
from chasemat.core.events import StatusChanged
from chasemat.core.prompts import Roll
from chasemat.core.state import Figure, State
from chasemat.rules.kit.checks import check, check_of, plain_d20
from chasemat.rules.kit.conditions import Waited
from chasemat.rules.kit.contact import conclude
from chasemat.rules.kit.deed_events import Cleared, Paid, TimeRanOut
from chasemat.rules.kit.events import ActionLost, InitiativeSet
from chasemat.rules.kit.packs import company_of
from chasemat.rules.kit.trials import run_out
from chasemat.rules.protocol import Now, Play


def initiative_roll(state: State, figure: Figure) -> Roll:
    bonus = Modifier("Initiative", figure.sheet.initiative)
    return check_of(figure, "Initiative", None, (bonus,), method=plain_d20(state))


def initiative_order(now: Now, roll: Callable[[State, Figure], Roll] = initiative_roll) -> Play[list[Figure]]:
    """Initiative is rolled once: in round 1, or in the first round after a figure joins.

    Those that act together share the first one's roll.
    """
    for figure in now.state.figures.values():
        if figure.in_chase and figure.initiative is None:
            rolled = [
                each.initiative for each in company_of(now.state, figure) if each.initiative is not None
            ]
            total = rolled[0] if rolled else (yield from check(roll(now.state, figure))).total
            yield InitiativeSet(figure.id, total)
    return sorted(
        (figure for figure in now.state.figures.values() if figure.initiative is not None),
        key=lambda figure: (figure.initiative, figure.sheet.initiative),
        reverse=True,
    )


def close_round(now: Now) -> Play[None]:
    state = now.state
    for figure in state.figures.values():
        for condition, until in figure.conditions:
            if until <= state.played:
                yield from run_out(now, figure.id, condition)
    if state.clock and not state.rounds_left and not now.state.over:
        yield TimeRanOut()
        for figure in now.state.in_chase("fleeing"):
            yield StatusChanged(
                figure.id, "escaped" if state.clock.quarry == "escapes" else "caught", "clock"
            )
        yield from conclude(now)


def carry_along(now: Now, carrier: int, aboard: tuple[int, ...], rests: bool) -> Play[None]:
    """A carrier's turn counts as its passengers' too, so what they have lost or spent is settled during it.

    Those who were `aboard` as it began are past whatever it got past, even if they have fallen off since.
    `rests` says whether a turn that is lost to being held sheds fatigue.
    """
    state = now.state
    for passenger in (state.figures[each] for each in aboard if not state.over):
        for hurdle in passenger.hurdles:
            if hurdle in state.figures[carrier].hurdles:
                break
            yield Cleared(passenger.id)
        if passenger.carrier is None or passenger.id in state.had_turns:  # it has a turn of its own
            continue
        if passenger.held:
            yield Waited(passenger.id, rests)
            continue
        if passenger.busy:
            yield Paid(passenger.id, passenger.busy)
        if passenger.loses_action:
            yield ActionLost(passenger.id)
