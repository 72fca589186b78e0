"""Body and Speed saves."""

from chasemat.core.dice import Modifier
from chasemat.core.events import Checked
from chasemat.core.state import State
from chasemat.rules.kit.checks import check
from chasemat.rules.protocol import Play


def save(state: State, figure: int, purpose: str, value: int, at: int | None = None) -> Play[Checked]:
    """The sheet's value is a number to reach, or a bonus where the scenario gives a DC."""
    dc = state.scenario.save_dc
    if dc is None:
        return check(figure, purpose, value, (), at)
    return check(figure, purpose, dc, (Modifier("Save bonus", value),), at)
