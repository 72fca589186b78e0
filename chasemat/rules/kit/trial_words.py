"""How the rolls that decide a deed are told."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chasemat.boards import Board
from chasemat.core.deeds import ReadyDeed
from chasemat.core.effects import NOTHING
from chasemat.core.events import Checked
from chasemat.core.phrases import reckoning, signed
from chasemat.rules.kit.effects import outcome_words
from chasemat.rules.kit.trials import ATTACK, ATTEMPT, RESIST, SHAKE_OFF
from chasemat.rules.told import Context, Mark, News, Told

if TYPE_CHECKING:
    from chasemat.rules.base import RuleSet

PURPOSES = ATTACK, ATTEMPT, RESIST, SHAKE_OFF


def deed_outcome(deed: ReadyDeed, rules: RuleSet, board: Board) -> str:
    """Such as "+5 to hit, for 1d8+3 damage" or "Wisdom save 13, or held for 10 rounds"."""
    does, trial = outcome_words(deed.effect, rules, board), deed.trial
    if not trial:
        return does
    if trial.save:
        words = f"{rules.KEYS.check_words(trial.save)}, or {does}"
    else:
        roll = (
            rules.KEYS.check_words(trial.check) if trial.attack is None else f"{signed(trial.attack)} to hit"
        )
        words = f"{roll}, for {does}"
    if deed.otherwise != NOTHING:
        words += f"; otherwise {outcome_words(deed.otherwise, rules, board)}"
    return words + (" (rolled again each turn)" if trial.again else "")


def verdicts(deed: ReadyDeed) -> tuple[str, str]:
    """The table's words for the result with which a deed works, and for the other."""
    assert deed.trial
    if deed.trial.attack is not None:
        return "Hit", "Miss"
    return ("Pass", "Fail") if deed.trial.check else ("Fail", "Pass")


def tell_trial(told: Told, check: Checked, context: Context) -> Told:
    """`told` has its dice. A result that the table called has none, and no sum."""
    name, passed, mount = check.about, bool(check.passed), "'s mount" if check.of_mount else ""
    who = told.subject + (mount if check.target is None else "")
    chorus = ""
    mark: Mark | None
    if check.target is not None:
        target = context.name(check.target) + mount
        does = f"{'hits' if passed else 'misses'} {target}"
        mark = Mark("target", "Hits", "good") if passed else Mark("target", "Misses", "faint")
        news = News.SETBACK if passed else News.BIG  # what a hit does is the bigger news
    elif check.purpose == ATTEMPT:
        does = f"{'succeeds' if passed else 'fails'} with {name}"
        mark = Mark("tick", "Succeeds", "good") if passed else Mark("cross", "Fails", "bad")
        news = News.SETBACK if passed else News.BIG
    elif check.purpose == RESIST:
        does = f"saves against {name}" if passed else f"fails to resist {name}"
        chorus = f"{{}} save against {name}" if passed else f"{{}} fail to resist {name}"
        mark = Mark("tick", "Saves", "good") if passed else Mark("cross", "Fails its save", "bad")
        news = News.SETBACK if passed else News.BIG
    else:
        does = f"shakes off {name}" if passed else f"cannot shake off {name}"
        mark = Mark("bolt", "Free", "good") if passed else None
        news = News.SETBACK if passed else News.NOTABLE
    return told.replace(
        subject=who,
        text=does if check.face is None else f"{does} ({reckoning(check)})",
        dice=told.dice if check.key or check.face else None,
        mark=mark,
        captions=(f"{who} {does}",),
        chorus="" if mount else chorus,
        news=news,
    )
