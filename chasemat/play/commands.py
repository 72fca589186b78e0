"""What the GM can tell a session to do. Each is one thing to undo."""

from dataclasses import dataclass
from pathlib import Path

from chasemat.core.events import Event
from chasemat.core.prompts import Answer


@dataclass(frozen=True)
class Next:
    """Play the round or one turn, or take the default of the open prompt."""

    whole_round: bool = True


@dataclass(frozen=True)
class Reply:
    answer: Answer


@dataclass(frozen=True)
class Edit:
    """play/edits.py and play/deeds.py make these."""

    events: tuple[Event, ...]
    deed: bool = False  # it is part of the story: it may come in mid-move, and it is animated


@dataclass(frozen=True)
class ChangeRoll:
    """Give a roll of the last round other faces or a ruling, and play on from there."""

    key: str
    answer: Answer


@dataclass(frozen=True)
class RollAgain:
    """Play the last round again with new dice."""

    seed: int


@dataclass(frozen=True)
class Undo:
    pass


@dataclass(frozen=True)
class Redo:
    pass


@dataclass(frozen=True)
class SaveElsewhere:
    path: Path


Command = Next | Reply | Edit | ChangeRoll | RollAgain | Undo | Redo | SaveElsewhere
