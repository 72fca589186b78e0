"""The effects that the GM can give a deed, and the numbers that each of them has."""

from collections.abc import Callable

from chasemat.core.effects import FEET_A_GAIN, MOST_TURNS, Condition, Effect
from chasemat.core.phrases import condition_words, counted, effect_words, signed
from chasemat.files.scenario.effect_keys import MOST_GAIN, MOST_NEXT_CHECK
from chasemat.rules.protocol import RuleSet
from chasemat.ui.screens.chase.deeds.panel import Turn

_ROUNDS = 3


def rulings(name: str, rules: RuleSet) -> dict[str, Effect]:
    """By the word on its button."""
    lasting = Condition(name, _ROUNDS)
    conditions = {
        "Faster": lasting.replace(pace="faster"),
        "Slower": lasting.replace(pace="slower"),
        "Bonus": lasting.replace(bonus=2),
        "Penalty": lasting.replace(bonus=-2),
        "Advantage": lasting.replace(edge="advantage"),
        "Disadvantage": lasting.replace(edge="disadvantage"),
        "Flies": lasting.replace(flies=True),
        "Countdown": lasting,
    }
    return {
        "No effect": Effect(),
        "Out": Effect(out=True),
        "Held": Effect(held=1),
        "Gains ground": Effect(gain=1),
        "Loses ground": Effect(gain=-1),
        **({rules.FATIGUE.capitalize(): Effect(fatigue=1)} if rules.FATIGUE else {}),
        **{word: Effect(condition=condition) for word, condition in conditions.items()},
    }


def ruling_of(effect: Effect, rules: RuleSet) -> str:
    """The word for the one that differs from this effect only in its numbers."""

    def shape(effect: Effect) -> object:
        does = effect.condition and effect.condition.replace(
            name="", rounds=0, bonus=max(-1, min(1, effect.condition.bonus))
        )
        return effect.out, bool(effect.held), max(-1, min(1, effect.gain)), bool(effect.fatigue), does

    return next((word for word, each in rulings("", rules).items() if shape(each) == shape(effect)), "Effect")


def outcome_words(effect: Effect, rules: RuleSet) -> str:
    if condition := effect.condition:
        return f"{condition_words(condition) or 'counted down'} for {counted(condition.rounds, 'round')}"
    return effect_words(effect, rules.BOARD.has_route, rules.FATIGUE or "fatigue") or "no effect"


def dials(effect: Effect, rules: RuleSet, put: Callable[[Effect], object]) -> list[tuple[str, Turn]]:
    """The words for each of its numbers, and the way to change it."""
    on_route, found = rules.BOARD.has_route, list[tuple[str, Turn]]()
    if effect.held:
        held = counted(effect.held, "turn")
        found.append((held, lambda by: put(effect.replace(held=_grown(effect.held, by, MOST_TURNS)))))
    if effect.gain:
        far = f"{abs(effect.gain) * FEET_A_GAIN} ft" if on_route else rules.BOARD.length(abs(effect.gain))
        most = MOST_TURNS if on_route else MOST_GAIN
        found.append((far, lambda by: put(effect.replace(gain=_grown(effect.gain, by, most)))))
    if effect.fatigue:  # it steps over 0, to fatigue that is shed

        def tire(by: int) -> None:
            put(effect.replace(fatigue=max(-MOST_TURNS, min(MOST_TURNS, effect.fatigue + by or by))))

        found.append((signed(effect.fatigue), tire))
    if condition := effect.condition:

        def last(by: int) -> None:
            put(effect.replace(condition=condition.replace(rounds=_grown(condition.rounds, by, MOST_TURNS))))

        def sway(by: int) -> None:
            bonus = _grown(condition.bonus, by, MOST_NEXT_CHECK)
            put(effect.replace(condition=condition.replace(bonus=bonus)))

        found.append((counted(condition.rounds, "round"), last))
        found += [(f"{signed(condition.bonus)} on d20s", sway)] if condition.bonus else []
    return found


def _grown(number: int, by: int, most: int) -> int:
    """It keeps its sign."""
    size = max(1, min(most, abs(number) + by))
    return size if number > 0 else -size
