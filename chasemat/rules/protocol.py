"""What a rule set is."""

from collections.abc import Generator
from typing import Any, Protocol, TypeVar

from chasemat.core.events import Event
from chasemat.core.prompts import Prompt
from chasemat.core.scenario import Side
from chasemat.core.state import State
from chasemat.rules.keys import Keys

_T = TypeVar("_T")

# Rules are generators of events and prompts. A Roll is sent back a Rolled, and a Choice an option's value.
Play = Generator[Event | Prompt, Any, _T]


class Now:
    """Where rules read the state. Their driver applies each event to it as soon as it is yielded."""

    __slots__ = ("state",)

    def __init__(self, state: State) -> None:
        self.state = state


class RuleSet(Protocol):
    VERSION: int  # goes up whenever the same answers could give other events
    KEYS: Keys

    def turn(self, now: Now) -> Play[None]:
        """Play one figure's turn, or the end of the round."""

    def settle(self, now: Now) -> Play[None]:
        """Follow a GM's edit through. It asks nothing."""

    def nearest_place(self, state: State, side: Side, at: int, figure: int | None) -> int:
        """Where a figure of this side can stand, as near to `at` as may be."""

    def report(self, state: State) -> dict[str, Any]:
        """The state as `--json` prints it."""
