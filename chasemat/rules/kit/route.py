"""The defaults of a rule set whose board is a route."""

from dataclasses import replace
from typing import Any

from chasemat.core import events as ev
from chasemat.core.effects import FEET_A_GAIN, Effect
from chasemat.core.scenario import LAST_SPACE, Scenario, Side
from chasemat.core.state import State, last
from chasemat.core.terrain import obstacle_name
from chasemat.rules.board import Route
from chasemat.rules.kit import route_words
from chasemat.rules.kit.common import CommonRules
from chasemat.rules.kit.contact import conclude
from chasemat.rules.kit.deed_events import Shifted
from chasemat.rules.kit.events import SightRolled
from chasemat.rules.kit.knowledge import reveal
from chasemat.rules.protocol import Now, Play
from chasemat.rules.told import Around, Told


class RouteRules(CommonRules):
    BOARD: Route
    SIGHT = ""  # what being out of sight leads to, in the sight dice's tip

    def set_up(self, scenario: Scenario) -> State:
        state = super().set_up(scenario).with_zones(*scenario.zones)
        named = (
            replace(o, name=o.name or obstacle_name(state.zone_at(o.at).terrain, o.at))
            for o in scenario.obstacles
        )
        return state.with_obstacles(*named)._replace(goal=scenario.goal)

    def shift(self, now: Now, figure: int, effect: Effect) -> Play[None]:
        was = now.state.figures[figure]
        spaces = int((effect.gain * FEET_A_GAIN - effect.lose) / self.BOARD.feet)
        yield Shifted(figure, self.nearest_place(now.state, was.side, was.at + spaces, figure))

    def settle(self, now: Now) -> Play[None]:
        goal = now.state.goal
        for figure in now.state.in_chase("fleeing"):
            if goal and figure.at >= goal.at:
                yield ev.StatusChanged(figure.id, "escaped", "goal")
        yield from conclude(now, "ruled")

    def nearest_place(self, state: State, side: Side, at: int, figure: int | None) -> int:
        return min(LAST_SPACE, max(0, at))

    def report(self, state: State) -> dict[str, Any]:
        return {
            "round": state.round,
            "over": state.over,
            "sight": state.sight.spaces if state.sight else None,
            "obstacles": [obstacle.at for obstacle in state.obstacles],
            "figures": [
                {"name": f.name, "side": f.side, "status": f.status, "at": f.at, "fatigue": f.fatigue}
                for f in state.figures.values()
            ],
        }

    def tell(self, event: ev.Event, around: Around) -> Told:
        return route_words.retold(super().tell(event, around), around, self.BOARD, self.SIGHT)

    def learned(self, event: ev.Event, before: State, after: State) -> list[ev.Event]:
        if isinstance(event, SightRolled):
            return reveal(after, [(last(after.in_chase("pursuing")).at, event.origin + event.spaces)])
        return super().learned(event, before, after)
