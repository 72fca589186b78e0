"""The cards of a Chase Deck."""

from dataclasses import dataclass
from typing import Literal

from chasemat.core.terrain import TerrainName, Tightness

CheckKind = Literal["plain", "maneuver", "hide", "notice"]


@dataclass(frozen=True)
class Effect:
    """What a card does, in the order of these fields."""

    tightness: Tightness | None = None
    next_check: int = 0  # added to the figure's next check
    opponent_loses_action: bool = False
    gain: int = 0  # increments; negative loses them


@dataclass(frozen=True)
class CardCheck:
    skill: str
    dc: int
    kind: CheckKind = "plain"


@dataclass(frozen=True)
class Card:
    """Has either an `effect`, or a `check` with a `success` and a `failure`."""

    title: str
    text: str = ""
    effect: Effect = Effect()
    check: CardCheck | None = None
    success: Effect = Effect()
    failure: Effect = Effect()
    keeps_action: bool = False
    terrains: tuple[TerrainName, ...] = ()  # where it can turn up; empty is anywhere

    def fits(self, terrain: TerrainName) -> bool:
        return not self.terrains or terrain in self.terrains
