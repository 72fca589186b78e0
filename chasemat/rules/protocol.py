"""How the rules are run: as generators that read the state, and yield events and prompts."""

from collections.abc import Generator
from typing import TYPE_CHECKING, Any, TypeVar

from chasemat.core.events import Event
from chasemat.core.prompts import Prompt
from chasemat.core.state import State

if TYPE_CHECKING:
    from chasemat.rules.base import RuleSet

_T = TypeVar("_T")

# Rules are generators of events and prompts. A Roll is sent back a Rolled, and a Choice an option's value.
Play = Generator[Event | Prompt, Any, _T]


class Now:
    """Where rules read the state. Their driver applies each event to it as soon as it is yielded."""

    __slots__ = ("board", "pauses", "rules", "serial", "state")

    def __init__(self, rules: "RuleSet", state: State) -> None:
        self.rules, self.board, self.state = rules, rules.BOARD, state
        self.serial = 0  # for the rolls of the order that is being carried out; 0 during a turn
        self.pauses = 0  # how often a deed has come between two events of this turn

    def happen(self, event: Event) -> list[Event]:
        """For a driver: apply an event. Returns it, with what the table learns just before and after it."""
        events: list[Event] = []
        for each in (*self.rules.uncovered(event, self.state), event):
            before, self.state = self.state, each.apply(self.state)
            events.append(each)
            for learned in self.rules.learned(each, before, self.state):
                self.state = learned.apply(self.state)
                events.append(learned)
        return events
