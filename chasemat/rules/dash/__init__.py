"""The fifth-edition chase, in the rules of 2024 or of 2014: Dashes, exhaustion and Stealth."""

from collections.abc import Sequence
from typing import Any

from chasemat.boards import Route
from chasemat.core.cards import CheckKind
from chasemat.core.checks import Approach
from chasemat.core.deeds import Cost, DeedKind
from chasemat.core.dice import Modifier
from chasemat.core.effects import Condition, Effect
from chasemat.core.events import Event
from chasemat.core.prompts import Roll
from chasemat.core.scenario import Side
from chasemat.core.skills import ability_on
from chasemat.core.state import Figure, State
from chasemat.core.terrain import Tightness
from chasemat.rules.dash import actions, exhaustion, keys, move, pace
from chasemat.rules.dash.events import CARDS_COVER, CoverSet
from chasemat.rules.dash.exhaustion import DASHES
from chasemat.rules.dash.keys import FEET, PROFICIENCY
from chasemat.rules.dash.round import line_up, slip_away
from chasemat.rules.dash.words import DashWords
from chasemat.rules.kit.checks import check, left_by_a_card
from chasemat.rules.kit.conditions import MOST_TURNS, PRONE
from chasemat.rules.kit.effects import suffer
from chasemat.rules.kit.trials import ATTACK
from chasemat.rules.protocol import Now, Play
from chasemat.rules.told import Intent

_NIMBLE = ("athletics", "acrobatics")
_LANDING = Approach("save", "speed", 10)
_GRAB_DC = 8  # in 2024, before the pursuer's Strength and proficiency


class Dash(DashWords):
    VERSION = 4
    DEED_TAKES_THE_TURN = False
    STAMINA = (DASHES.name,)
    KEYS = keys.KEYS
    BOARD = Route(FEET, in_feet=True)
    CHECK = tuple(Approach("skill", skill, 10) for skill in _NIMBLE)
    FAILURE = Effect(lose=10)
    PRONE = Condition(PRONE, MOST_TURNS)  # its next move ends it, and pays for getting up
    COSTS = ("action", "bonus action", "nothing")

    def line_up(self, now: Now, side: Side) -> Play[None]:
        return line_up(now)

    def take_turn(self, now: Now, mover: int) -> Play[None]:
        return move.take_turn(now, mover)

    def after_round(self, now: Now) -> Play[None]:
        return slip_away(now)

    def slips(self, now: Now, pursuer: Figure, quarry: Figure) -> Play[bool]:
        if exhaustion.is_2014(now.state):
            grab = self.roll_for(now.state, pursuer, Approach("skill", "athletics"), "Grab")
            grip = yield from check(grab.replace(about="the grab"))
            ways = [Approach("skill", skill, grip.total) for skill in _NIMBLE]
        else:
            dc = _GRAB_DC + ability_on(pursuer.sheet, "strength") + pursuer.sheet[PROFICIENCY]
            ways = [Approach("save", "strength", dc), Approach("save", "speed", dc)]
        slip = max((self.roll_for(now.state, quarry, way, "Slip") for way in ways), key=lambda r: r.ease)
        return bool((yield from check(slip.replace(about="the grab"))).passed)

    def hit_the_ground(self, now: Now, rider: int, thrown: bool) -> Play[None]:
        roll = self.roll_for(now.state, now.state.figures[rider], _LANDING, "Fall")
        if thrown or not (yield from check(roll.replace(about="the fall", serial=now.serial))).passed:
            yield from suffer(now, rider, Effect(prone=True))

    def roll_for(
        self, state: State, figure: Figure, approach: Approach, purpose: str, kind: CheckKind = "plain"
    ) -> Roll:
        return exhaustion.roll_for(state, figure, approach, purpose)

    def attack_roll(self, state: State, figure: Figure, target: Figure, kind: DeedKind, bonus: int) -> Roll:
        modifiers = Modifier(ATTACK, bonus), *left_by_a_card(figure)
        return exhaustion.tired_check(state, figure, ATTACK, None, modifiers, is_save=True)

    def charge(self, now: Now, figure: int, deed: str, cost: Cost) -> Play[None]:
        return actions.charge(now, figure, deed, cost)

    def usual_move(self, state: State, figure: Figure) -> float:
        return 2 * exhaustion.speed(state, figure)

    def half_move(self, state: State, figure: Figure) -> int:
        return exhaustion.speed(state, figure) // 2

    def tire(self, now: Now, figure: int, fatigue: int) -> Play[None]:
        return exhaustion.tire(now, figure, fatigue)

    def tighten(self, now: Now, tightness: Tightness) -> Play[None]:
        yield CoverSet(tightness)

    def settle(self, now: Now) -> Play[None]:
        yield from exhaustion.drop_the_spent(now)
        yield from super().settle(now)

    def intents(self, state: State, figure: Figure) -> Sequence[Intent]:
        return pace.intents(figure)

    def auto_intent(self, state: State, figure: Figure) -> str:
        return pace.AS_USUAL.value

    def figure_report(self, state: State, figure: Figure) -> dict[str, Any]:
        return {"at": figure.at * FEET, "exhaustion": figure.fatigue, "dashes": DASHES.of(figure)}

    # Secrets

    def longest_move(self, state: State, figure: Figure) -> int:
        return exhaustion.speed(state, figure) * (1 + actions.most_dashes(figure))

    def for_table(self, event: Event, truth: State, table: State) -> list[Event]:
        if isinstance(event, CoverSet):  # it would tell of a card that somebody unseen has drawn
            holder = truth.figures.get(-1 if truth.card_holder is None else truth.card_holder)
            known = (not holder or holder.in_view) if event.cover else CARDS_COVER.of(table)
            return [event] if known else []
        return super().for_table(event, truth, table)
