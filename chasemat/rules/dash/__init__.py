"""The fifth-edition chase, in the rules of 2024 or of 2014: Dashes, exhaustion and Stealth."""

from collections.abc import Sequence
from typing import Any

from chasemat.boards import Route
from chasemat.core.cards import CheckKind
from chasemat.core.checks import Approach
from chasemat.core.effects import Effect
from chasemat.core.events import Event
from chasemat.core.prompts import Roll
from chasemat.core.scenario import Scenario, Sheet
from chasemat.core.skills import ability_on
from chasemat.core.state import Figure, State
from chasemat.core.terrain import COVER, Tightness
from chasemat.rules.dash import exhaustion, keys, pace, words
from chasemat.rules.dash.events import CARDS_COVER, DASHES, ComplicationRolled, CoverSet, Dashed, Lurked
from chasemat.rules.dash.keys import CUNNING, FEET, PASSIVE_PERCEPTION, PROFICIENCY
from chasemat.rules.dash.round import cover_at, turn
from chasemat.rules.kit.checks import check
from chasemat.rules.kit.route import RouteRules
from chasemat.rules.protocol import Now, Play
from chasemat.rules.told import Context, Intent, Mark, Told

_NIMBLE = ("athletics", "acrobatics")
_GRAB_DC = 8  # in 2024, before the pursuer's Strength and proficiency


class Dash(RouteRules):
    VERSION = 2
    KEYS = keys.KEYS
    BOARD = Route(FEET, in_feet=True)
    BRIEF = words.BRIEF
    CHECKS = words.CHECKS
    SOURCES = words.SOURCES
    OPEN = (*RouteRules.OPEN, ComplicationRolled, CoverSet, Dashed, Lurked)
    OF_A_MOVE = (*RouteRules.OF_A_MOVE, ComplicationRolled, Dashed, Lurked)
    FATIGUE = "exhaustion"
    DEED_COST = "the action"
    SIGHT = "A quarry that is further ahead than this rolls Stealth to escape."
    CHECK = tuple(Approach("skill", skill, 10) for skill in _NIMBLE)
    FAILURE = Effect(lose=10)

    def next_turn(self, now: Now) -> Play[None]:
        return turn(now)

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

    def roll_for(
        self, state: State, figure: Figure, way: Approach, purpose: str, kind: CheckKind = "plain"
    ) -> Roll:
        return exhaustion.roll_for(state, figure, way, purpose)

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

    def report(self, state: State) -> dict[str, Any]:
        return {
            "round": state.round,
            "over": state.over,
            "sight": state.sight.spaces * FEET if state.sight else None,
            "obstacles": [obstacle.at * FEET for obstacle in state.obstacles],
            "figures": [
                {
                    "name": f.name,
                    "side": f.side,
                    "status": f.status,
                    "at": f.at * FEET,
                    "exhaustion": f.fatigue,
                    "dashes": DASHES.of(f),
                }
                for f in state.figures.values()
            ],
        }

    def tell(self, event: Event, context: Context) -> Told:
        return words.reword(super().tell(event, context), context, self.BOARD)

    def grab_words(self, state: State) -> str:
        return "an Athletics contest" if exhaustion.is_2014(state) else "a Strength or Dexterity save"

    def numbers(self, sheet: Sheet, scenario: Scenario) -> list[str]:
        numbers = [
            *super().numbers(sheet, scenario),
            f"{exhaustion.free_dashes(scenario, sheet)} free Dashes",
            f"Con save {sheet.body_save:+}",
            f"Dex save {sheet.speed_save:+}",
            f"initiative {sheet.initiative:+}",
        ]
        if sheet[PASSIVE_PERCEPTION] is not None:
            numbers.append(f"passive Perception {sheet[PASSIVE_PERCEPTION]}")
        if sheet[PROFICIENCY] != PROFICIENCY.default:
            numbers.append(f"proficiency {sheet[PROFICIENCY]:+}")
        return [*numbers, "bonus Dash"] if sheet[CUNNING] else numbers

    def land_words(self, state: State, at: int) -> list[str]:
        sight = keys.sight_words(state.zone_at(at).sight, state.weather)
        return [*super().land_words(state, at), COVER[cover_at(state, at)], sight]

    def figure_words(self, state: State, figure: Figure) -> list[str]:
        return words.status_lines(state, figure) + super().figure_words(state, figure)

    def badges(self, state: State, figure: Figure) -> list[Mark]:
        return words.badges(state, figure) + super().badges(state, figure)

    def longest_move(self, state: State, figure: Figure) -> int:
        return exhaustion.speed(state, figure) * (1 + pace.most_dashes(figure))

    def move_left(self, event: Event) -> int | None:
        return event.spaces if isinstance(event, Dashed) else super().move_left(event)

    def for_table(self, event: Event, truth: State, table: State) -> list[Event]:
        if isinstance(event, CoverSet):  # it would tell of a card that somebody unseen has drawn
            holder = truth.figures.get(-1 if truth.card_holder is None else truth.card_holder)
            known = (not holder or holder.in_view) if event.cover else CARDS_COVER.of(table)
            return [event] if known else []
        return super().for_table(event, truth, table)
