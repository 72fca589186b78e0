"""The effects of obstacles, cards and deeds. Each is declared here once, as an `EffectKind`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar, get_args

from chasemat.boards import Board
from chasemat.core.effects import NOTHING, Condition, Damage, Effect
from chasemat.core.errors import ChaseError
from chasemat.core.events import Event, event
from chasemat.core.keys import yes_or_no
from chasemat.core.phrases import capital, counted, signed
from chasemat.core.reading import values
from chasemat.core.reading.damage import read_damage
from chasemat.core.reading.lengths import UNIT_WORDS
from chasemat.core.reading.words import choose, quoted
from chasemat.core.scenario import RANGES
from chasemat.core.state import Figure, State, other_side
from chasemat.core.terrain import COVER, Tightness
from chasemat.rules.keys import Places
from chasemat.rules.kit.conditions import (
    MOST_BONUS,
    MOST_TURNS,
    TRAITS,
    ConditionBegan,
    Held,
    condition_words,
    lasting_words,
    read_condition,
    write_condition,
)
from chasemat.rules.kit.events import Hindered, NextCheckSet
from chasemat.rules.kit.harm import Hurt, hurt, put_out, roll_damage
from chasemat.rules.kit.mounts import leave_the_saddle
from chasemat.rules.protocol import Now, Play

if TYPE_CHECKING:
    from chasemat.rules.base import RuleSet

T = TypeVar("T")
Cause = Literal["card", "obstacle", "deed"]  # what an effect comes from
Dials = list[tuple[str, T, T]]  # for each number: its words, and the value after a step down and a step up

EFFECTS: list[EffectKind[Any]] = []  # They apply in the order in which they are declared.


@event
class Tired(Event):
    figure: int
    fatigue: int  # its new total

    def apply(self, state: State) -> State:
        return state.with_figure(self.figure, fatigue=self.fatigue)


class EffectKind(Generic[T]):
    """One field of `Effect`. Subclassing this with a `key` declares it. A `T` is the field's value."""

    key: str  # the name of the field, and of its key in a file
    causes: Mapping[Cause, int]  # what can have it, and its place in the form or the list of each
    label = ""  # in a form, if that is not its name
    choices: Mapping[str, str] = {}  # what a form offers in place of a text field, with the text of each
    offers: tuple[T, ...] = ()  # the values in a deed's list of effects
    told: Literal[0, 1, 2] = 1  # whether its words come early in a list, in the middle or late
    ends_the_move = False
    slows = False  # it costs its figure ground, or time

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if hasattr(cls, "key"):
            EFFECTS.append(cls())

    def name(self, rules: RuleSet) -> str:
        """A file may use this in place of the key."""
        return self.key.replace("_", " ")

    def read(self, text: str, places: Places) -> T:
        """Raises ChaseError if the text is wrong or out of bounds. Saves are checked with this too."""
        raise NotImplementedError

    def read_for(self, cause: Cause, text: str, places: Places) -> T:
        """Override this where the bounds depend on what has the effect."""
        return self.read(text, places)

    def write(self, value: T) -> str:
        """Without its `unit`."""
        return str(value)

    def unit(self, places: Places) -> str:
        """It follows the value in a file, and a bare number that is typed into a form."""
        return ""

    def warning(self, text: str, effect: Effect, places: Places) -> str:
        return ""

    def words(self, value: T, rules: RuleSet, board: Board) -> str:
        raise NotImplementedError

    def work(self, now: Now, figure: Figure, effect: Effect) -> Play[None]:
        yield from ()

    def touches(self, figure: Figure) -> bool:
        """Override this for an effect that does nothing to some figures."""
        return True

    def loses_ground(self, value: T) -> bool:
        return self.slows

    def button(self, value: T, rules: RuleSet) -> str:
        """Its word in a deed's list of effects, which leaves it out if this is empty."""
        return capital(self.name(rules))

    def dials(self, value: T, rules: RuleSet, board: Board) -> Dials[T]:
        """The numbers that the GM can change in a deed's panel."""
        return []


class Switch(EffectKind[bool]):
    choices = {"no": "", "yes": "yes"}
    offers = (True,)

    def read(self, text: str, places: Places) -> bool:
        return values.yes_no(text)

    def write(self, value: bool) -> str:
        return yes_or_no(value)


class Amount(EffectKind[int]):
    least, most = 0, 99
    in_a_deed: tuple[int, int] | None = None  # the least and the most, where a deed's dial goes beyond those
    offers: tuple[int, ...] = (1,)

    def read(self, text: str, places: Places) -> int:
        return values.whole_number(text, self.least, self.most)

    def read_for(self, cause: Cause, text: str, places: Places) -> int:
        if cause == "deed" and self.in_a_deed:
            return values.whole_number(text, *self.in_a_deed)
        return self.read(text, places)

    def dials(self, value: int, rules: RuleSet, board: Board) -> Dials[int]:
        return [(self.words(value, rules, board), *_steps(value, self.most))]


class _Tightness(EffectKind[Tightness]):
    key, causes, told = "tightness", {"card": 4}, 0
    choices = {"as it is": ""} | {word: word for word in get_args(Tightness)}

    def read(self, text: str, places: Places) -> Tightness:
        words: tuple[Tightness, ...] = get_args(Tightness)
        return choose(self.key, text, words)

    def words(self, value: Tightness, rules: RuleSet, board: Board) -> str:
        return f"terrain turns {value}" if board.allows("tightness") else f"{COVER[value]} for all"

    def work(self, now: Now, figure: Figure, effect: Effect) -> Play[None]:
        assert effect.tightness
        return now.rules.tighten(now, effect.tightness)


class _NextCheck(Amount):
    key, causes = "next_check", {"card": 2}
    least, most = -MOST_BONUS, MOST_BONUS

    def words(self, value: int, rules: RuleSet, board: Board) -> str:
        return f"{signed(value)} on the next check"

    def work(self, now: Now, figure: Figure, effect: Effect) -> Play[None]:
        yield NextCheckSet(figure.id, figure.next_check + effect.next_check)


class _OpponentLosesAction(Switch):
    key, causes = "opponent_loses_action", {"card": 3}

    def words(self, value: bool, rules: RuleSet, board: Board) -> str:
        return f"opponent loses its {rules.LOST_ACTION}"

    def work(self, now: Now, figure: Figure, effect: Effect) -> Play[None]:
        if opponents := now.state.running(other_side(figure.side)):
            yield Hindered(min(opponents, key=lambda each: now.board.apart(now.state, each, figure)).id)


class _Gain(Amount):
    key, causes, told, offers = "gain", {"card": 1, "deed": 3}, 0, (1, -1)
    least, most = 1 - len(RANGES), len(RANGES) - 1
    in_a_deed = -Board.most_gain, Board.most_gain  # on any board, since a figure takes its deeds with it

    def words(self, value: int, rules: RuleSet, board: Board) -> str:
        return f"{'gain' if value > 0 else 'lose'} {board.gain(abs(value))}"

    def work(self, now: Now, figure: Figure, effect: Effect) -> Play[None]:
        return now.rules.shift(now, figure.id, effect)

    def loses_ground(self, value: int) -> bool:
        return value < 0

    def button(self, value: int, rules: RuleSet) -> str:
        return "Gains ground" if value > 0 else "Loses ground"

    def dials(self, value: int, rules: RuleSet, board: Board) -> Dials[int]:
        return [(board.gain(abs(value)), *_steps(value, max(abs(value), board.most_gain)))]


class _Lose(Amount):
    key, causes, told = "lose", {"obstacle": 1}, 2
    label, most, slows = "feet lost", 10_000, True

    def unit(self, places: Places) -> str:
        return f" {places.unit}"

    def read(self, text: str, places: Places) -> int:
        if spaces := re.fullmatch(r"\s*(\S+?)\s*(?:spaces?|squares?)\s*", text, re.IGNORECASE):
            most = self.most // places.feet_per_space
            return values.whole_number(spaces[1], 0, most) * places.feet_per_space
        feet = places.length(text)
        if feet is None and not text.strip().lstrip("+-").isdigit():
            raise ChaseError(f'{quoted(text)} is not a distance, such as "30 {places.unit}".')
        return super().read(text if feet is None else str(int(feet)), places)

    def warning(self, text: str, effect: Effect, places: Places) -> str:
        feet = effect.lose
        if not places.in_feet and text.strip().isdigit():
            advice = f'Write "{feet} {places.unit}", or "{feet} spaces".'
            return f"lose: {feet} is read as {UNIT_WORDS[places.unit]}. {advice}"
        if feet < places.feet_per_space:
            return f"lose: {feet} {places.unit} is less than a space of {places.feet(1)}, so nothing is lost."
        if ends_the_move(effect):
            return "lose has no effect beside out, stop or held, which end the move."
        return ""

    def words(self, value: int, rules: RuleSet, board: Board) -> str:
        return f"lose {board.stretch(value)}"

    def work(self, now: Now, figure: Figure, effect: Effect) -> Play[None]:
        if not effect.gain:  # otherwise the gain's shift has counted these feet too
            yield from now.rules.shift(now, figure.id, effect)


class _Fatigue(Amount):
    key, causes = "fatigue", {"obstacle": 4, "deed": 4}
    in_a_deed = -Amount.most, Amount.most

    def name(self, rules: RuleSet) -> str:
        return rules.FATIGUE or self.key

    def words(self, value: int, rules: RuleSet, board: Board) -> str:
        return f"{signed(value)} {self.name(rules)}"

    def work(self, now: Now, figure: Figure, effect: Effect) -> Play[None]:
        return now.rules.tire(now, figure.id, effect.fatigue)

    def button(self, value: int, rules: RuleSet) -> str:
        return capital(rules.FATIGUE)

    def dials(self, value: int, rules: RuleSet, board: Board) -> Dials[int]:
        """The dial skips 0. Below that, the deed takes fatigue away."""
        return [(signed(value), max(-self.most, value - 1 or -1), min(self.most, value + 1 or 1))]


class _Damage(EffectKind[Damage]):
    key, causes, told = "damage", {"card": 7, "obstacle": 7, "deed": 0}, 0
    offers = (Damage(1, 6),)
    _STEPS = (*(Damage(1, sides) for sides in (4, 6, 8, 10, 12)), *(Damage(dice, 6) for dice in range(2, 41)))

    def read(self, text: str, places: Places) -> Damage:
        return read_damage(text)

    def words(self, value: Damage, rules: RuleSet, board: Board) -> str:
        return f"{value} damage"

    def work(self, now: Now, figure: Figure, effect: Effect) -> Play[None]:
        assert effect.damage
        total = yield from roll_damage(now, figure.id, figure.id, effect.damage)
        yield from hurt(now, Hurt(figure.id, 0, amount=total // 2 if effect.damage.half else total))

    def dials(self, value: Damage, rules: RuleSet, board: Board) -> Dials[Damage]:
        """It steps through the usual dice, and keeps what is added to them."""
        most = value.dice * (value.sides + 1)
        less = [each for each in self._STEPS if each.dice * (each.sides + 1) < most] or [value]
        more = [each for each in self._STEPS if each.dice * (each.sides + 1) > most] or [value]
        down, up = (value.replace(dice=each.dice, sides=each.sides) for each in (less[-1], more[0]))
        return [(str(value), down, up)]


class _Out(Switch):
    key, causes = "out", {"card": 6, "obstacle": 5, "deed": 1}
    label, ends_the_move = "drops out", True

    def words(self, value: bool, rules: RuleSet, board: Board) -> str:
        return "out of the chase"

    def work(self, now: Now, figure: Figure, effect: Effect) -> Play[None]:
        return put_out(now, figure)


class _Stop(EffectKind[bool | str]):
    """It has no work of its own: the move that met the obstacle ends there."""

    key, causes = "stop", {"obstacle": 2}
    label = "stops"
    ends_the_move = slows = True
    choices = {"no": "", "before it": "yes", "on it": "on it"}

    def read(self, text: str, places: Places) -> bool | str:
        return "on it" if text.lower().split() == ["on", "it"] else values.yes_no(text)

    def write(self, value: bool | str) -> str:
        return value if isinstance(value, str) else yes_or_no(value)

    def words(self, value: bool | str, rules: RuleSet, board: Board) -> str:
        return "stopped for this turn"


class _Held(Amount):
    key, causes = "held", {"card": 5, "obstacle": 3, "deed": 2}
    label, most = "turns held", MOST_TURNS
    ends_the_move = slows = True

    def words(self, value: int, rules: RuleSet, board: Board) -> str:
        return f"held for {counted(value, 'turn')}"

    def work(self, now: Now, figure: Figure, effect: Effect) -> Play[None]:
        yield Held(figure.id, max(figure.held, effect.held))

    def dials(self, value: int, rules: RuleSet, board: Board) -> Dials[int]:
        return [(counted(value, "turn"), *_steps(value, self.most))]


class _Condition(EffectKind[Condition]):
    """It is written as "slower and -2 for 3 rounds", and takes its name from its deed."""

    key, causes, told = "condition", {"deed": 5}, 2
    offers = tuple(Condition("", 3, **trait) for trait in TRAITS.values())

    def read(self, text: str, places: Places) -> Condition:
        return read_condition(text)

    def write(self, value: Condition) -> str:
        return write_condition(value)

    def words(self, value: Condition, rules: RuleSet, board: Board) -> str:
        """One with no name is told by what it does."""
        name = value.name or rules.KEYS.worded(condition_words(value)) or "counted down"
        return f"{name} {lasting_words(value).replace(' then', ', then')}"

    def work(self, now: Now, figure: Figure, effect: Effect) -> Play[None]:
        """If the figure has the same condition already, the one that lasts longer stands."""
        state, new = now.state, effect.condition
        assert new
        side_is_next = state.moving == "fleeing" and figure.side == "pursuing"
        yet_to_move = side_is_next or state.team(figure.id)[0] in state.queue
        until = state.played + new.rounds + (state.round > state.played and not yet_to_move)
        if not any(end > until and had.replace(rounds=new.rounds) == new for had, end in figure.conditions):
            yield ConditionBegan(figure.id, new, until)

    def button(self, value: Condition, rules: RuleSet) -> str:
        usual = value.replace(name="", rounds=3, bonus=2 * max(-1, min(1, value.bonus)))
        return dict(zip(self.offers, TRAITS, strict=True)).get(usual, "")

    def dials(self, value: Condition, rules: RuleSet, board: Board) -> Dials[Condition]:
        shorter, longer = (value.replace(rounds=each) for each in _steps(value.rounds, MOST_TURNS))
        weaker, stronger = (value.replace(bonus=each) for each in _steps(value.bonus, MOST_BONUS))
        bonus = (
            [(rules.KEYS.worded(f"{signed(value.bonus)} on d20s"), weaker, stronger)] if value.bonus else []
        )
        return [(counted(value.rounds, "round"), shorter, longer), *bonus]


class _Prone(Switch):
    """During a move, `walk` takes the cost of getting up from that move."""

    key, causes = "prone", {"obstacle": 8, "deed": 6}
    label, slows = "falls prone", True

    def words(self, value: bool, rules: RuleSet, board: Board) -> str:
        return "prone"

    def touches(self, figure: Figure) -> bool:
        return not figure.flies

    def work(self, now: Now, figure: Figure, effect: Effect) -> Play[None]:
        if self.touches(figure):
            yield from now.rules.knock_down(now, figure)


class _Thrown(Switch):
    """It does nothing to a figure on its own feet."""

    key, causes = "thrown", {"card": 9, "obstacle": 9, "deed": 9}
    label = "rider thrown"

    def words(self, value: bool, rules: RuleSet, board: Board) -> str:
        return "a rider is thrown"

    def touches(self, figure: Figure) -> bool:
        return figure.sheet.mount is not None or figure.carrier is not None

    def work(self, now: Now, figure: Figure, effect: Effect) -> Play[None]:
        return leave_the_saddle(now, figure.id, "thrown")


def _steps(number: int, most: int) -> tuple[int, int]:
    """The next smaller number and the next larger, both with the same sign."""
    sign = 1 if number > 0 else -1
    return sign * max(1, abs(number) - 1), sign * min(most, abs(number) + 1)


def effects_of(cause: Cause) -> list[EffectKind[Any]]:
    """Those that a card, an obstacle or a deed can have, in the order of its form."""
    return sorted((kind for kind in EFFECTS if cause in kind.causes), key=lambda kind: kind.causes[cause])


def effect_parts(effect: Effect) -> Iterator[tuple[EffectKind[Any], Any]]:
    """Each kind that the effect has, with its value."""
    return ((kind, value) for kind in EFFECTS if (value := getattr(effect, kind.key)))


def form_fields(cause: Cause, key: str, rules: RuleSet) -> list[tuple[str, str, Mapping[str, str]]]:
    """The name, the label and the choices of each field for the effect under a key, such as "failure"."""
    fields = []
    for kind in effects_of(cause):
        label = rules.KEYS.labels.get(kind.key, kind.label or kind.name(rules))
        label = label and f"{key.capitalize()}, {label[0].lower()}{label[1:]}"
        fields.append((f"{key}.{kind.key}", label, kind.choices))
    return fields


def with_units(texts: Mapping[str, str], places: Places) -> dict[str, str]:
    """A form's texts, in which a bare number has the unit that its field's label names."""
    units = {kind.key: kind.unit(places) for kind in EFFECTS}
    return {
        name: text + units.get(name.partition(".")[2], "") if text.strip().isdigit() else text
        for name, text in texts.items()
    }


def effect_words(effect: Effect, rules: RuleSet, board: Board) -> str:
    """Empty when nothing happens."""
    told = sorted(effect_parts(effect), key=lambda part: part[0].told)
    return ", ".join(kind.words(value, rules, board) for kind, value in told)


def outcome_words(effect: Effect, rules: RuleSet, board: Board) -> str:
    """For where the deed's name is on show already."""
    return effect_words(effect.named(""), rules, board) or "no effect"


def rulings(name: str, rules: RuleSet) -> dict[str, Effect]:
    """The effects that the GM can give a deed of this name, by the word on the button of each."""
    offered = (NOTHING.replace(**{kind.key: each}) for kind in effects_of("deed") for each in kind.offers)
    return {word: each.named(name) for each in (NOTHING, *offered) if (word := ruling_of(each, rules))}


def ruling_of(effect: Effect, rules: RuleSet) -> str:
    """The word on its button. Empty if no one button gives it."""
    words = [kind.button(value, rules) for kind, value in effect_parts(effect)] or ["No effect"]
    return words[0] if len(words) == 1 else ""


def suffer(now: Now, who: int, effect: Effect) -> Play[None]:
    """Apply an effect, for as long as the figure stays in the chase."""
    for kind, _ in effect_parts(effect):
        if is_on(now, who):
            yield from kind.work(now, now.state.figures[who], effect)


def felt_by(figure: Figure, effect: Effect) -> Effect:
    """Without the parts that do nothing to this figure."""
    return NOTHING.replace(
        **{kind.key: value for kind, value in effect_parts(effect) if kind.touches(figure)}
    )


def ends_the_move(effect: Effect) -> bool:
    return any(kind.ends_the_move for kind, _ in effect_parts(effect))


def loses_ground(effect: Effect) -> bool:
    return any(kind.loses_ground(value) for kind, value in effect_parts(effect))


def turns_lost(effect: Effect) -> int:
    """A figure that is stopped loses one."""
    return max(effect.held, int(bool(effect.stop)))


def out_of_turn(effect: Effect) -> Effect:
    """A figure that is not moving has no move to stop, so it loses its next turn instead."""
    return effect.replace(held=turns_lost(effect))


def is_on(now: Now, who: int) -> bool:
    """Whether the chase goes on, and the figure is still in it."""
    return not now.state.over and who in now.state.figures and now.state.figures[who].in_chase
