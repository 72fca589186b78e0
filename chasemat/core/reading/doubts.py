"""Numbers that can be read two ways."""

from collections.abc import Iterable
from typing import TypeVar

from chasemat.core.frozen import Frozen

Place = TypeVar("Place")


class Doubt(Frozen):
    kind: str  # numbers copied from one book are all of one kind
    message: str  # gives both readings
    likely: bool  # worth a warning even when it stands alone
    told: bool = True  # or else it is sure itself, and only shows which book the numbers came from


def worth_telling(doubts: Iterable[tuple[Place, Doubt]]) -> list[tuple[Place, Doubt]]:
    """The likely ones, and the others of their kinds: a 60' is in doubt with a 40' beside it."""
    doubts = list(doubts)
    kinds = {doubt.kind for _, doubt in doubts if doubt.likely}
    return [(place, doubt) for place, doubt in doubts if doubt.told and doubt.kind in kinds]
