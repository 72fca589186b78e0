"""The cards of a Chase Deck."""

from typing import Literal

from chasemat.core.checks import Approach, Check
from chasemat.core.creatures import Need
from chasemat.core.effects import NOTHING, Effect
from chasemat.core.frozen import Frozen
from chasemat.core.terrain import TerrainName

CheckKind = Literal["plain", "maneuver", "hide", "notice"]


class CardCheck(Frozen):
    """`skill` and `dc` are those of its first way. `written` has the ways, if those leave anything out."""

    skill: str
    dc: int | None
    kind: CheckKind = "plain"
    written: Check = ()

    @classmethod
    def of(cls, ways: Check, kind: CheckKind = "plain") -> "CardCheck":
        plain = cls(ways[0].name, ways[0].dc, kind)
        return plain if plain.ways == ways else plain.replace(written=ways)

    @property
    def ways(self) -> Check:
        return self.written or (Approach("skill", self.skill, self.dc),)


class Card(Frozen):
    """Has either an `effect`, or a `check` with a `success` and a `failure`."""

    title: str
    text: str = ""
    effect: Effect = NOTHING
    check: CardCheck | None = None
    success: Effect = NOTHING
    failure: Effect = NOTHING
    keeps_action: bool = False
    terrains: tuple[TerrainName, ...] = ()  # where it can turn up; empty is anywhere
    needs: tuple[Need, ...] = ()  # what a figure must have to draw it

    @property
    def ways(self) -> Check:
        """Empty if it has no check."""
        return self.check.ways if self.check else ()

    def fits(self, terrain: TerrainName) -> bool:
        return not self.terrains or terrain in self.terrains
