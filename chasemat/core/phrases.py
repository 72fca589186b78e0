"""Small pieces of wording that the log, the tray and the cards share."""

from collections.abc import Sequence

from chasemat.core.cards import Effect
from chasemat.core.dice import Modifier, bonus
from chasemat.core.events import Checked
from chasemat.core.prompts import Roll
from chasemat.core.state import State


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def modifier_words(modifier: Modifier) -> str:
    return f"{signed(modifier.value)} {modifier.name}"


def reckoning(check: Checked) -> str:
    """Such as "Chase 14 +2 Strength −2 slower = 14 against 15"."""
    if check.face is None:
        return f"{check.purpose}, ruled a {'success' if check.passed else 'failure'}"
    # A stunt's or card's skill is worth naming even at +0; the rest only when they count.
    named = check.purpose in ("Stunt", "Card")
    shown = [each for place, each in enumerate(check.modifiers) if each.value or (named and not place)]
    obvious = (check.purpose, "Save bonus")
    words = [signed(each.value) if each.name in obvious else modifier_words(each) for each in shown]
    total = f" {' '.join(words)} = {check.total}" if shown else ""
    return f"{check.purpose} {check.face}{total}{'' if check.dc is None else f' against {check.dc}'}"


def roll_request(roll: Roll, state: State) -> str:
    """Such as "Ysolde: Body save, 13 or more". The number is the bare face that is needed."""
    name = "" if roll.figure is None else f"{state.figures[roll.figure].name}: "
    if roll.dc is None or roll.blind:
        return f"{name}{roll.purpose}, {roll.dice if roll.dice > 1 else ''}d{roll.sides}"
    return f"{name}{roll.purpose}, {roll.dc - bonus(roll.modifiers)} or more"


def effect_words(effect: Effect) -> str:
    """Empty when nothing happens."""
    words = (
        effect.tightness and f"terrain turns {effect.tightness}",
        effect.gain and f"{'gain' if effect.gain > 0 else 'lose'} {counted(abs(effect.gain), 'increment')}",
        effect.next_check and f"{signed(effect.next_check)} on the next check",
        effect.opponent_loses_action and "opponent loses its action",
    )
    return ", ".join(word for word in words if isinstance(word, str))


def capital(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return words[:1].upper() + words[1:]
