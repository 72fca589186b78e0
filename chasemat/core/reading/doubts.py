"""Numbers that can be read two ways."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

Place = TypeVar("Place")


class Doubt(NamedTuple):
    kind: str  # numbers copied from one book are all of one kind
    message: str  # gives both readings
    likely: bool  # worth a warning even when it stands alone


def worth_telling(doubts: Iterable[tuple[Place, Doubt]]) -> list[tuple[Place, Doubt]]:
    """The likely ones, and the others of their kinds: a 60' is in doubt once there is a 40' beside it."""
    doubts = list(doubts)
    kinds = {doubt.kind for _, doubt in doubts if doubt.likely}
    return [(place, doubt) for place, doubt in doubts if doubt.kind in kinds]
