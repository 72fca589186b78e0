"""Calling a chase whose result is all but certain."""

from typing import NamedTuple

from chasemat.core.events import StatusChanged
from chasemat.core.state import State, Status
from chasemat.play.commands import Edit
from chasemat.play.odds.counting import Odds

ALL_BUT_CERTAIN = 0.97


class Call(NamedTuple):
    fates: dict[int, Status]  # of each quarry that is still in the chase
    chance: float  # of the least certain

    @property
    def words(self) -> str:
        fates = list(self.fates.values())
        if len(set(fates)) == 1:
            return fates[0] if len(fates) == 1 else f"all {fates[0]}"
        return f"{fates.count('escaped')} escaped, {fates.count('caught')} caught"

    @property
    def edit(self) -> Edit:
        return Edit(tuple(StatusChanged(who, fate, "ruled") for who, fate in self.fates.items()), deed=True)


def call_for(state: State, odds: Odds) -> Call | None:
    """Never before a round has been played, nor from rough odds."""
    quarry = {figure.id for figure in state.in_chase("fleeing")}
    each = [figure for figure in odds.figures if figure.id in quarry]
    if state.over or not state.played or odds.rough or not each or len(each) < len(quarry):
        return None
    chance = min(max(figure.caught, figure.escaped) for figure in each)
    fates: dict[int, Status] = {f.id: "caught" if f.caught > f.escaped else "escaped" for f in each}
    return Call(fates, chance) if chance >= ALL_BUT_CERTAIN else None
