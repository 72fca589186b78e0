"""The form for the clock."""

from collections.abc import Callable

from chasemat.core.phrases import counted
from chasemat.core.scenario import Clock, Scenario
from chasemat.files.scenario.parts import texts_of
from chasemat.ui.forms.keyed import NO_YES, KeyedForm, Slot
from chasemat.ui.screen import Host

_BLANKS = (
    Slot("rounds", "Last round"),
    Slot("name", "Name"),
    Slot("quarry", "Then the quarry", {"escapes": "", "is caught": "caught"}),
    Slot("known", "The table knows", NO_YES),
)


class ClockForm(KeyedForm[Clock]):
    part = "clock"
    words = (
        'The chase ends when that round is over, and its name, such as "Dawn", is read out. '
        "If the table knows the name, the last three rounds count down to it."
    )

    def __init__(
        self, app: Host, scenario: Scenario, clock: Clock, done: Callable[[Clock | None], object], new: bool
    ) -> None:
        texts = texts_of(scenario, self.part, clock, "rounds")
        super().__init__(app, "The clock", scenario, _BLANKS, texts, done, not new)


def clock_words(clock: Clock) -> str:
    return f"{'escapes' if clock.quarry == 'escapes' else 'caught'} after {counted(clock.rounds, 'round')}"
