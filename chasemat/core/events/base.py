"""What every event is."""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

from chasemat.core.state import State

_T = TypeVar("_T")


class Event:
    """Something that happened, with its result. `apply` only assigns: a replay runs no rules."""

    __slots__ = ()

    def apply(self, state: State) -> State:
        return state


KINDS: dict[str, type[Event]] = {}  # by the name that a save gives them


@dataclass_transform(frozen_default=True)
def event(cls: type[_T]) -> type[_T]:
    """Declare an event. Its name and its fields' names are part of the save format."""
    made = dataclass(frozen=True, slots=True)(cls)
    assert issubclass(made, Event)
    if KINDS.setdefault(made.__name__, made) is not made:
        raise RuntimeError(f"{KINDS[made.__name__].__module__} already has an event called {made.__name__}")
    return made
