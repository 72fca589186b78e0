"""What a rule set is: all that the rest of chasemat knows of one. kit/common.py has defaults for most."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Sequence
from typing import Any, TypeVar

from chasemat.boards import Board
from chasemat.core.cards import CheckKind
from chasemat.core.checks import Approach, Check
from chasemat.core.effects import Effect
from chasemat.core.events import Event
from chasemat.core.prompts import Prompt, Roll
from chasemat.core.scenario import Scenario, Sheet, Side
from chasemat.core.state import Figure, State
from chasemat.core.terrain import Tightness
from chasemat.rules.keys import Keys
from chasemat.rules.told import Context, Intent, Mark, Told

_T = TypeVar("_T")

# Rules are generators of events and prompts. A Roll is sent back a Rolled, and a Choice an option's value.
Play = Generator[Event | Prompt, Any, _T]


class Now:
    """Where rules read the state. Their driver applies each event to it as soon as it is yielded."""

    __slots__ = ("rules", "state")

    def __init__(self, rules: "RuleSet", state: State) -> None:
        self.rules, self.state = rules, state

    @property
    def board(self) -> Board:
        return self.rules.board(self.state.scenario)


class RuleSet(ABC):
    VERSION = 1  # goes up whenever the same answers could give other events
    KEYS: Keys
    BOARD: Board
    BRIEF: Sequence[tuple[str, str]] = ()  # the rules in the help: a term, and a line on it
    FATIGUE = ""  # its word for a figure's fatigue; empty if it has none
    DEED_COST = ""  # what a deed takes from a turn, as in "it costs its move"
    DROP_COSTS = True  # whether dropping something takes that too
    CHECK: Check  # an obstacle's, if it has none of its own
    FAILURE: Effect

    def board(self, scenario: Scenario) -> Board:
        """The board as this scenario has it. Everything asks this, and nothing else reads `BOARD`."""
        return self.BOARD

    # Play

    @abstractmethod
    def set_up(self, scenario: Scenario) -> State:
        """The state before the first round. A save is replayed from this, so it is part of the format."""

    @abstractmethod
    def turn(self, now: Now) -> Play[None]:
        """Play one figure's turn, or the end of the round."""

    @abstractmethod
    def slips(self, now: Now, pursuer: Figure, quarry: Figure) -> Play[bool]:
        """Whether the quarry slips this pursuer's grab."""

    @abstractmethod
    def roll_for(
        self, state: State, figure: Figure, way: Approach, purpose: str, kind: CheckKind = "plain"
    ) -> Roll:
        """The d20 for one way of a written check."""

    @abstractmethod
    def shift(self, now: Now, figure: int, effect: Effect) -> Play[None]:
        """An effect's ground, gained or lost at once."""

    @abstractmethod
    def tire(self, now: Now, figure: int, fatigue: int) -> Play[None]: ...

    @abstractmethod
    def tighten(self, now: Now, tightness: Tightness) -> Play[None]: ...

    @abstractmethod
    def settle(self, now: Now) -> Play[None]:
        """Follow a GM's edit through. It asks nothing."""

    @abstractmethod
    def nearest_place(self, state: State, side: Side, at: int, figure: int | None) -> int:
        """Where a figure of this side can stand, as near to `at` as may be."""

    @abstractmethod
    def intents(self, state: State, figure: Figure) -> Sequence[Intent]:
        """What the GM can have this figure do on its next turn."""

    @abstractmethod
    def auto_intent(self, state: State, figure: Figure) -> str | None:
        """The value of the intent that it takes if the GM says nothing. None if the turn itself asks."""

    @abstractmethod
    def report(self, state: State) -> dict[str, Any]:
        """The state as `--json` prints it."""

    # Words

    @abstractmethod
    def tell(self, event: Event, context: Context) -> Told: ...

    @abstractmethod
    def sheet_words(self, sheet: Sheet, scenario: Scenario) -> str:
        """The numbers that these rules use, so that a wrong unit shows. Empty if they are secret."""

    @abstractmethod
    def land_words(self, state: State, at: int) -> list[str]:
        """The terrain at a place, and what it means under these rules."""

    @abstractmethod
    def figure_words(self, state: State, figure: Figure) -> list[str]:
        """How a figure is faring, for its tip."""

    @abstractmethod
    def burden(self, figure: Figure) -> int:
        """The bonus or penalty that is shown on its token."""

    @abstractmethod
    def badges(self, state: State, figure: Figure) -> list[Mark]:
        """What lasts on its token: conditions, and the like."""

    @abstractmethod
    def grab_words(self, state: State) -> str:
        """How a grab is settled, on its button."""

    @abstractmethod
    def obstacle_words(self, state: State, at: int) -> str:
        """What it takes to get past the obstacle here."""

    # Secrets

    @abstractmethod
    def uncovered(self, event: Event, state: State) -> list[Event]:
        """What the table learns just before an event."""

    @abstractmethod
    def learned(self, event: Event, before: State, after: State) -> list[Event]:
        """And just after it."""

    @abstractmethod
    def waits(self, event: Event, truth: State) -> bool:
        """Whether it is held back from the table, to be told only if its figure is seen again."""

    @abstractmethod
    def for_table(self, event: Event, truth: State, table: State) -> list[Event]:
        """What the table is told of an event: nothing, unless it is allowed. Both states are before it."""
