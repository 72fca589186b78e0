"""The d6 chase on a track of 10-foot spaces."""

from collections.abc import Sequence

from chasemat.boards import Route
from chasemat.core.checks import SPEED_SAVE
from chasemat.core.events import Event
from chasemat.core.scenario import Scenario, Sheet
from chasemat.core.state import Figure, State
from chasemat.core.terrain import sight_in
from chasemat.rules.kit.checks import check
from chasemat.rules.kit.deed_events import Paid
from chasemat.rules.kit.route import RouteRules
from chasemat.rules.protocol import Now, Play
from chasemat.rules.told import Context, Intent, Told
from chasemat.rules.track import keys, move, secrets, words
from chasemat.rules.track.events import Paced, Rested
from chasemat.rules.track.round import turn


class Track(RouteRules):
    VERSION = 2
    KEYS = keys.KEYS
    BOARD = Route(KEYS.places.feet_per_space)
    BRIEF = words.BRIEF
    CHECKS = words.CHECKS
    OPEN = (*RouteRules.OPEN, *secrets.OPEN)
    OF_A_MOVE = (*RouteRules.OF_A_MOVE, *secrets.OF_A_MOVE)
    FATIGUE = "fatigue"
    DROP_COSTS = False
    SIGHT = "Out of sight, an even total lets the quarry hide; an odd one is a fork."

    def next_turn(self, now: Now) -> Play[None]:
        return turn(now)

    def slips(self, now: Now, pursuer: Figure, quarry: Figure) -> Play[bool]:
        roll = self.roll_for(now.state, quarry, SPEED_SAVE[0], "Slip").replace(label="")
        return bool((yield from check(roll)).passed)

    def intents(self, state: State, figure: Figure) -> Sequence[Intent]:
        return move.intents(state, figure)

    def auto_intent(self, state: State, figure: Figure) -> str:
        return move.auto_intent(state, figure)

    def tell(self, event: Event, context: Context) -> Told:
        return words.reword(super().tell(event, context), context, self)

    def grab_words(self, state: State) -> str:
        return "a Speed save to slip it"

    def numbers(self, sheet: Sheet, scenario: Scenario) -> list[str]:
        form = "{}+" if scenario.save_dc is None else "{:+}"
        saves = f"Body save {form.format(sheet.body_save)}", f"Speed save {form.format(sheet.speed_save)}"
        return [f"movement {sheet.movement:g} ({sheet.movement_dice}d6)", *saves]

    def land_words(self, state: State, at: int) -> list[str]:
        zone = state.zone_at(at)
        ground = "mapped" if zone.mapped else keys.GROUNDS[zone.ground]
        return [*super().land_words(state, at), ground, f"sight {sight_in(zone.sight, state.weather)}"]

    def figure_words(self, state: State, figure: Figure) -> list[str]:
        tired = f"Fatigue {figure.fatigue}: that many spaces less {state.scenario[keys.FATIGUE]}"
        return ([tired] if figure.fatigue else []) + super().figure_words(state, figure)

    def burden(self, figure: Figure) -> int:
        return -figure.fatigue

    def uncovered(self, event: Event, state: State) -> list[Event]:
        return secrets.uncovered(event, state) + super().uncovered(event, state)

    def learned(self, event: Event, before: State, after: State) -> list[Event]:
        return secrets.learned(event, before, after, super().learned(event, before, after))

    def move_left(self, event: Event) -> int | None:
        if isinstance(event, Paced):
            return event.spaces
        return 0 if isinstance(event, Rested | Paid) else super().move_left(event)

    def for_table(self, event: Event, truth: State, table: State) -> list[Event]:
        return secrets.for_table(event, truth, table, super().for_table(event, truth, table))
