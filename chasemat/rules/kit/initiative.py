"""Initiative, which is rolled once: in round 1, or in the first round after a figure joins."""

from collections.abc import Callable

from chasemat.core.dice import Modifier
from chasemat.core.prompts import Roll
from chasemat.core.state import Figure
from chasemat.rules.kit.checks import check, d20
from chasemat.rules.kit.events import InitiativeSet
from chasemat.rules.protocol import Now, Play


def initiative_roll(figure: Figure) -> Roll:
    return d20(figure, "Initiative", None, (Modifier("Initiative", figure.sheet.initiative),))


def initiative_order(now: Now, roll: Callable[[Figure], Roll] = initiative_roll) -> Play[list[Figure]]:
    for figure in now.state.figures.values():
        if figure.in_chase and figure.initiative is None:
            yield InitiativeSet(figure.id, (yield from check(roll(figure))).total)
    return sorted(
        (figure for figure in now.state.figures.values() if figure.initiative is not None),
        key=lambda figure: (figure.initiative, figure.sheet.initiative),
        reverse=True,
    )
