"""Reading and writing the clock."""

import re
from typing import Any, Literal

from chasemat.core.reading import values
from chasemat.core.reading.words import choose
from chasemat.core.scenario import MOST_ROUNDS, Clock
from chasemat.files.yaml.nodes import Fields, Node
from chasemat.files.yaml.style import Inline, changed

CLOCK_KEYS = ("rounds", "name", "quarry", "known")
_FATES: tuple[Literal["escapes", "caught"], ...] = ("escapes", "caught")
_OTHER_WORDS = {"escape": "escapes", "escaped": "escapes", "is caught": "caught"}


def read_clock(node: Node) -> Clock:
    if isinstance(node.content, str):
        return Clock(node.read("clock", read_rounds))
    fields = Fields(node, "the clock", CLOCK_KEYS, "rounds: 8")
    quarry = fields.get(
        "quarry",
        lambda word: choose("quarry", _OTHER_WORDS.get(word.lower(), word), _FATES),
        Clock.by_default().quarry,
    )
    rounds = fields.require("rounds").read("rounds", read_rounds)
    return Clock(rounds, fields.text("name", values.name), quarry, fields.flag("known"))


def read_rounds(text: str) -> int:
    return values.whole_number(re.sub(r"(?i)\s*rounds?\s*$", "", text), 1, MOST_ROUNDS)


def write_clock(clock: Clock) -> Any:
    more = changed(clock, Clock(clock.rounds), "name", "quarry", "known")
    return Inline(rounds=clock.rounds, **more) if more else clock.rounds
