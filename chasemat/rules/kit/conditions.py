"""Being held and being under a condition: the events, and how a condition is written and worded."""

import re
from typing import Any, get_args

from chasemat.core.effects import Condition, Edge
from chasemat.core.errors import ChaseError
from chasemat.core.events import Event, event
from chasemat.core.phrases import counted, signed
from chasemat.core.reading import values
from chasemat.core.reading.words import choose, quoted
from chasemat.core.state import Figure, Lasting, State

MOST_TURNS = 99  # for which a figure is held, or a condition lasts
MOST_BONUS = 20
PRONE = "Prone"  # the name of the condition of one that has yet to get up

TRAITS: dict[str, dict[str, Any]] = {  # what a condition can do, by the word on its button
    **{pace.capitalize(): {"pace": pace} for pace in ("faster", "slower")},
    "Bonus": {"bonus": 2},
    "Penalty": {"bonus": -2},
    **{edge.capitalize(): {"edge": edge} for edge in get_args(Edge)},
    "Flies": {"flies": True},
    "Countdown": {},
}
_FLAGS = {"flies": "flies", "held": "holds", "no actions": "idle", "extra Dash": "dashes"}
_WORDS = {word.lower(): traits for word, traits in TRAITS.items()} | {
    word.lower(): {field: True} for word, field in _FLAGS.items()
}
_MOST_FEET = {"speed": 300, "movement": 1200}
_WRITTEN = re.compile(r"(.+) for (\S+) rounds?( or until hurt)?(?:,? then (out|held))?")


@event
class Held(Event):
    figure: int
    turns: int  # that it has yet to lose; 0 frees it

    def apply(self, state: State) -> State:
        lasting = state.figures[self.figure].conditions
        left = tuple(each for each in lasting if self.turns or not each.condition.holds)
        return state.with_figure(self.figure, held=self.turns, conditions=left)


@event
class Waited(Event):
    """The figure loses a turn, because it is held."""

    figure: int
    rests: bool = False  # whether it also sheds its fatigue

    def apply(self, state: State) -> State:
        figure = state.figures[self.figure]
        held = max(figure.held - 1, int(figure.is_under("holds")))
        return state.with_figure(self.figure, held=held, fatigue=0 if self.rests else figure.fatigue, busy="")


@event
class ConditionBegan(Event):
    """It replaces any condition of the same name. While one holds a figure, `held` is at least 1."""

    figure: int
    condition: Condition
    until: int

    def apply(self, state: State) -> State:
        figure = ConditionEnded(self.figure, self.condition.name).apply(state).figures[self.figure]
        conditions = *figure.conditions, Lasting(self.condition, self.until)
        held = max(figure.held, int(self.condition.holds))
        return state.with_figure(self.figure, conditions=conditions, held=held)


@event
class ConditionEnded(Event):
    figure: int
    name: str

    def apply(self, state: State) -> State:
        was = state.figures[self.figure]
        figure = was.replace(conditions=tuple(c for c in was.conditions if c.condition.name != self.name))
        freed = was.held == 1 and was.is_under("holds") and not figure.is_under("holds")
        return state.with_figure(self.figure, conditions=figure.conditions, held=0 if freed else was.held)


def is_prone(figure: Figure) -> bool:
    return bool(figure.conditions) and any(each.condition.name == PRONE for each in figure.conditions)


def read_condition(text: str) -> Condition:
    if not (found := _WRITTEN.fullmatch(" ".join(text.lower().split()))):
        raise ChaseError(f'{quoted(text)} is not a condition, such as "slower for 3 rounds".')
    traits: dict[str, Any] = {"wakes": bool(found[3]), "then": found[4]}
    for word in found[1].split(" and "):
        if rate := re.fullmatch(r"(speed|movement) (.+?) ?(?:ft|feet|')?", word):
            traits[rate[1]] = values.whole_number(rate[2], 5, _MOST_FEET[rate[1]])
        elif word[-1:].isdigit():
            traits["bonus"] = values.whole_number(word, -MOST_BONUS, MOST_BONUS)
        else:
            traits |= _WORDS[choose("condition", word, _WORDS)]
    return Condition("", values.whole_number(found[2], 1, MOST_TURNS), **traits)


def write_condition(condition: Condition) -> str:
    does = " and ".join(_traits(condition, f"{condition.bonus:+}"))
    return f"{does or 'countdown'} {_as_counted(condition)}"


def condition_words(condition: Condition) -> str:
    """What it does. Empty for one that is only counted down."""
    return ", ".join(_traits(condition, f"{signed(condition.bonus)} on d20s"))


def is_counted(condition: Condition) -> bool:
    """One of the most rounds outlasts any chase, so they are not shown, unless the count is all it does."""
    return condition.rounds < MOST_TURNS or bool(condition.then) or not condition_words(condition)


def lasting_words(condition: Condition) -> str:
    if is_counted(condition):
        return _as_counted(condition)
    return "until hurt" if condition.wakes else "until it ends"


def _as_counted(condition: Condition) -> str:
    ends = " or until hurt" if condition.wakes else ""
    then = f" then {condition.then}" if condition.then else ""
    return f"for {counted(condition.rounds, 'round')}{ends}{then}"


def _traits(condition: Condition, bonus: str) -> list[str]:
    return [
        *filter(None, (condition.pace, bonus if condition.bonus else "", condition.edge)),
        *(word for word, field in _FLAGS.items() if getattr(condition, field)),
        *(f"{rate} {feet} ft" for rate in _MOST_FEET if (feet := getattr(condition, rate))),
    ]
