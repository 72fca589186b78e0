"""The d20 chase in range increments, with a Chase Deck."""

from collections.abc import Sequence
from typing import Any

from chasemat.core.cards import CheckKind
from chasemat.core.checks import Approach
from chasemat.core.deeds import DeedKind
from chasemat.core.dice import Modifier
from chasemat.core.events import LinedUp
from chasemat.core.prompts import Roll
from chasemat.core.scenario import RANGES, Side
from chasemat.core.state import Figure, State, next_mover
from chasemat.rules.bands import BandRules
from chasemat.rules.base import GO_SLOWER, STAND_AND_FIGHT
from chasemat.rules.increments import keys
from chasemat.rules.increments.actions import extras, skill_roll
from chasemat.rules.increments.attacks import SHOT_PENALTIES, reach
from chasemat.rules.increments.turn import take_turn
from chasemat.rules.increments.words import IncrementWords
from chasemat.rules.kit.checks import check
from chasemat.rules.kit.rounds import initiative_order
from chasemat.rules.protocol import Now, Play
from chasemat.rules.told import Intent

_CHOOSE, _HIDE = Intent("", "Run", "", "run"), Intent("hide", "Hide", "Will hide", "hide", usual=False)


class Increments(IncrementWords):
    VERSION = 3
    DEED_TAKES_THE_TURN = False
    KEYS = keys.KEYS
    BOARD = BandRules.BOARD.replace(
        notes=("melee", *(reach("shot", steps) for steps in range(1, len(RANGES)))),
    )

    def next_turn(self, now: Now) -> Play[None]:
        """Nothing is rolled at the end of a round, so it ends in the same step as its last turn."""
        yield from super().next_turn(now)
        if not now.state.over and now.state.round > now.state.played and next_mover(now.state) is None:
            yield from self.end_round(now)

    def line_up(self, now: Now, side: Side) -> Play[None]:
        yield LinedUp(tuple(figure.id for figure in (yield from initiative_order(now))))

    def take_turn(self, now: Now, mover: int) -> Play[None]:
        return take_turn(now, mover)

    def slips(self, now: Now, pursuer: Figure, quarry: Figure) -> Play[bool]:
        grip = yield from check(skill_roll(now.state, pursuer, "Grab", None, "strength"))
        slip = yield from check(skill_roll(now.state, quarry, "Slip", grip.total, "strength"))
        return bool(slip.passed)

    def roll_for(
        self, state: State, figure: Figure, approach: Approach, purpose: str, kind: CheckKind = "plain"
    ) -> Roll:
        roll = super().roll_for(state, figure, approach, purpose, kind)
        return roll.replace(modifiers=roll.modifiers + extras(state, figure, kind))

    def attack_roll(self, state: State, figure: Figure, target: Figure, kind: DeedKind, bonus: int) -> Roll:
        roll, steps = super().attack_roll(state, figure, target, kind, bonus), abs(figure.at - target.at)
        penalty = SHOT_PENALTIES[min(steps, len(SHOT_PENALTIES) - 1)] if kind == "shot" else 0
        return roll.replace(modifiers=(*roll.modifiers, Modifier("range", penalty))) if penalty else roll

    def intents(self, state: State, figure: Figure) -> Sequence[Intent]:
        return (
            (_CHOOSE, GO_SLOWER)
            if figure.side == "pursuing"
            else (_CHOOSE, _HIDE, GO_SLOWER, STAND_AND_FIGHT)
        )

    def chase_report(self, state: State) -> dict[str, Any]:
        return {"tightness": state.tightness}
