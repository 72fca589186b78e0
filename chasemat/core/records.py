"""What a save holds after its header: one record for each thing that the GM did."""

from chasemat.core.events import Event
from chasemat.core.frozen import Frozen
from chasemat.core.prompts import Answer


class Step(Frozen):
    """A turn, the part of a turn between two prompts, or an edit."""

    events: tuple[Event, ...]
    given: int = 0  # in an edit, how many events come before those that the rules add; 0 in a turn
    answers: dict[str, Answer] = {}  # by prompt key; Auto's are left out
    open: bool = False  # the turn waits at a prompt, and the next step goes on with it


class Done(Frozen):
    keep: int  # how many earlier steps stand; fewer than all when a die was changed
    steps: tuple[Step, ...]
    seed: int
    rules_version: int
    whole_round: bool = True  # whether play runs on to the end of the round once a prompt is answered


class Undone(Frozen):
    pass


class Redone(Frozen):
    pass


Record = Done | Undone | Redone
