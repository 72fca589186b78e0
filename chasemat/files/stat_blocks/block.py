"""A creature's numbers, whatever they were read from."""

from typing import NamedTuple

from chasemat.core.errors import ChaseError
from chasemat.core.frozen import Frozen
from chasemat.core.reading.saves import Saves


class Shot(NamedTuple):
    name: str
    bonus: int
    damage: str  # such as "1d6+2"


class Spells(NamedTuple):
    names: frozenset[str]  # in lower case
    dc: int
    attack: int


class StatBlock(Frozen):
    name: str = ""
    d20: bool = True  # or else old-school
    pace: str = ""  # its line of movement, as printed
    is_speed: bool = True  # that line is a d20 speed
    abilities: dict[str, int] = {}  # modifiers
    saves: Saves = Saves(None, None, True)
    skills: dict[str, int] = {}
    keys: dict[str, str] = {}  # other keys of a figure, as they would be typed
    warnings: tuple[str, ...] = ()
    as_printed: dict[str, str] = {}  # old-school scores and chances, which that game rolls under
    shot: Shot | None = None  # its plain ranged attack
    spells: Spells | None = None


class Unreadable(ChaseError):
    """Its message names no file or line."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line  # in the text that was read, or 0 if the fault is with the whole of it


def several(creatures: int) -> Unreadable:
    return Unreadable(f"this has {creatures} stat blocks. Give one creature's at a time.")
