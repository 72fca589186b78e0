"""The d20 chase in range increments, with a Chase Deck."""

from typing import Any

from chasemat.core.events import Event
from chasemat.core.scenario import RANGES, Scenario, Sheet, Side
from chasemat.core.state import Figure, State, front, last, other_side
from chasemat.rules.board import Bands
from chasemat.rules.increments import keys, words
from chasemat.rules.increments.attacks import reach
from chasemat.rules.increments.events import Acted
from chasemat.rules.increments.line import EXTREME, drop_out, steps_to_opponent
from chasemat.rules.increments.modifiers import skill_check, skill_modifiers
from chasemat.rules.increments.round import turn
from chasemat.rules.kit.common import CommonRules
from chasemat.rules.protocol import Now, Play
from chasemat.rules.told import Around, Told


class Increments(CommonRules):
    KEYS = keys.KEYS
    BOARD = Bands(
        tuple(name.title() for name in RANGES),
        ("melee", *(reach("shot", steps) for steps in range(1, len(RANGES)))),
    )
    BRIEF = words.BRIEF
    CHECKS = words.CHECKS
    SOURCES = words.SOURCES
    OPEN = (*CommonRules.OPEN, Acted)
    GRAB = "Strength against Strength"

    def start_of(self, sheet: Sheet) -> int:
        return 0 if sheet.side == "fleeing" else -RANGES.index(sheet[keys.RANGE])

    def turn(self, now: Now) -> Play[None]:
        return turn(now)

    def slips(self, now: Now, pursuer: Figure, quarry: Figure) -> Play[bool]:
        grip = yield from skill_check(
            now, pursuer.id, "Grab", None, skill_modifiers(now.state, pursuer, "strength")
        )
        slip = yield from skill_check(
            now, quarry.id, "Slip", grip.total, skill_modifiers(now.state, quarry, "strength")
        )
        return bool(slip.passed)

    def settle(self, now: Now) -> Play[None]:
        return drop_out(now, "ruled")

    def nearest_place(self, state: State, side: Side, at: int, figure: int | None) -> int:
        """No pursuer is ahead of a quarry, and nobody is put down past Extreme."""
        opponents = [f for f in state.running(other_side(side)) if f.id != figure]
        if not opponents:
            return at
        if side == "pursuing":
            quarry = last(opponents).at
            return min(quarry, max(quarry - EXTREME, at))
        pursuer = front(opponents).at
        return max(pursuer, min(pursuer + EXTREME, at))

    def report(self, state: State) -> dict[str, Any]:
        return {
            "round": state.round,
            "over": state.over,
            "tightness": state.tightness,
            "figures": [
                {
                    "name": f.name,
                    "side": f.side,
                    "status": f.status,
                    "range": RANGES[steps_to_opponent(state, f)] if f.in_chase and not state.over else None,
                }
                for f in state.figures.values()
            ],
        }

    def tell(self, event: Event, around: Around) -> Told:
        return words.retold(super().tell(event, around), around)

    def numbers(self, sheet: Sheet, scenario: Scenario) -> list[str]:
        numbers = [
            *super().numbers(sheet, scenario),
            f"Strength {sheet.strength:+}",
            f"initiative {sheet.initiative:+}",
        ]
        if sheet[keys.RUN]:
            numbers.append("Run")
        if stunt := sheet[keys.STUNT]:
            numbers.append(f"stunt: {stunt}")
        return numbers

    def land_words(self, state: State, at: int) -> list[str]:
        return [
            *super().land_words(state, at),
            f"{state.tightness} terrain (DC {keys.TERRAIN_DC[state.tightness]})",
        ]
