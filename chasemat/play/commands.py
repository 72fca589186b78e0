"""What the GM can tell a session to do. Each is one thing to undo."""

from pathlib import Path

from chasemat.core.events import Event
from chasemat.core.frozen import Frozen
from chasemat.core.prompts import Answer


class Next(Frozen):
    """Play the round or one turn, or take the default of the open prompt."""

    whole_round: bool = True
    first: tuple[Event, ...] = ()  # an edit that is undone along with it. It is left out in mid-turn


class Reply(Frozen):
    answer: Answer


class Edit(Frozen):
    """A change by the GM, as events. The functions in play/edits.py and play/deeds.py make these."""

    events: tuple[Event, ...]
    deed: bool = False  # a deed is part of the story, so it may come in mid-move and is animated


class ChangeRoll(Frozen):
    """Give a roll of the last round other faces or a ruling, and play on from there."""

    key: str
    answer: Answer


class RollAgain(Frozen):
    """Play the last round again with new dice."""

    seed: int


class Undo(Frozen):
    pass


class Redo(Frozen):
    pass


class SaveElsewhere(Frozen):
    path: Path


Command = Next | Reply | Edit | ChangeRoll | RollAgain | Undo | Redo | SaveElsewhere
