"""What every event is."""

from typing import TypeVar

from chasemat.core.frozen import Frozen
from chasemat.core.state import State


class Event(Frozen):
    """Something that happened, with its result. `apply` only assigns: a replay runs no rules."""

    def apply(self, state: State) -> State:
        return state


_E = TypeVar("_E", bound=Event)
KINDS: dict[str, type[Event]] = {}  # by the name that a save gives them


def event(kind: type[_E]) -> type[_E]:
    """Declare an event. Its name and its fields' names are part of the save format."""
    if KINDS.setdefault(kind.__name__, kind) is not kind:
        raise RuntimeError(f"{KINDS[kind.__name__].__module__} already has an event called {kind.__name__}")
    return kind
