"""The defaults of a rule set whose board is a route."""

from typing import Any

from chasemat.boards import Route
from chasemat.core import events as ev
from chasemat.core.effects import FEET_A_GAIN, Effect
from chasemat.core.scenario import LAST_SPACE, Scenario, Side
from chasemat.core.state import Figure, State, last
from chasemat.core.terrain import obstacle_name
from chasemat.rules.kit import effects, route_words, unseen
from chasemat.rules.kit.common import CommonRules
from chasemat.rules.kit.contact import conclude
from chasemat.rules.kit.deed_events import Paid, Shifted, Stood
from chasemat.rules.kit.events import ActionLost, CardDrawn, NextCheckSet, SightRolled
from chasemat.rules.kit.knowledge import reveal
from chasemat.rules.kit.obstacles import Broke, Chanced
from chasemat.rules.protocol import Now, Play
from chasemat.rules.told import Context, Told


class RouteRules(CommonRules):
    BOARD: Route
    SIGHT = ""  # what being out of sight leads to, in the sight dice's tip
    # What is held back of a move that sight may not reach, and told if the figure is seen again.
    OF_A_MOVE: tuple[type[ev.Event], ...] = (
        *(ev.Checked, ev.Moved, ev.StatusChanged, Chanced, Broke, Paid, Stood, Shifted),
        *(CardDrawn, NextCheckSet, ActionLost),
        *(effects.Tired, effects.Held, effects.Waited, effects.ConditionBegan),
    )

    def set_up(self, scenario: Scenario) -> State:
        state = super().set_up(scenario).with_zones(*scenario.zones)
        named = (
            o.replace(name=o.name or obstacle_name(state.zone_at(o.at).terrain, o.at))
            for o in scenario.obstacles
        )
        return state.with_obstacles(*named).replace(goal=scenario.goal)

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

    def tell(self, event: ev.Event, context: Context) -> Told:
        return route_words.reword(super().tell(event, context), context, self.BOARD, self.SIGHT)

    def longest_move(self, state: State, figure: Figure) -> int:
        """The most spaces that a turn can take the figure."""
        return 6 * figure.movement_dice

    def move_left(self, event: ev.Event) -> int | None:
        """The most spaces that its figure can yet run this turn, if this event settles that."""
        stops = isinstance(event, effects.Waited | Stood) or (
            isinstance(event, ev.Moved) and not event.blocked
        )
        return 0 if stops else None

    def uncovered(self, event: ev.Event, state: State) -> list[ev.Event]:
        return unseen.uncovered(event, state) + super().uncovered(event, state)

    def learned(self, event: ev.Event, before: State, after: State) -> list[ev.Event]:
        left = self.move_left(event)
        if isinstance(event, ev.TurnBegan | ev.StatusChanged):
            left = self.longest_move(after, after.figures[event.figure])
        figures = unseen.learned(event, after, left, self.BOARD.feet)
        if not isinstance(event, SightRolled):
            return figures + super().learned(event, before, after)
        rear, lead = last(after.in_chase("pursuing")).at, event.origin + event.spaces
        if after.hidden_side == "pursuing":  # what shows must not tell where an unseen pursuer is
            rear, lead = unseen.lookout(after) - event.spaces, max(lead, unseen.lookout(after))
        return figures + reveal(after, [(rear, lead)])

    def waits(self, event: ev.Event, truth: State) -> bool:
        figure = truth.figures.get(getattr(event, "figure", -1))
        secret = isinstance(event, ev.Checked) and event.secret
        return bool(figure and figure.ahead) and isinstance(event, self.OF_A_MOVE) and not secret

    def for_table(self, event: ev.Event, truth: State, table: State) -> list[ev.Event]:
        match event:
            case ev.RanAhead(who) | ev.LostFromSight(who) if who not in table.figures:
                return []
            case ev.RanAhead():
                return [event]
            case ev.LostFromSight(who) if truth.figures[who].ahead:
                return [ev.LostFromSight(who, unseen.fog_edge(truth, self.BOARD.feet))]
            case SightRolled(spaces=spaces) if truth.hidden_side:
                origin = unseen.lookout(truth)
                line = event.replace(roll=None, faces=(), origin=origin)
                return [*_gone(truth, table, origin - spaces, origin + spaces), line]
            case ev.Moved(who, to) if truth.figures[who].in_view:
                return [*_gone(truth, table, truth.figures[who].at, to), event]
        return super().for_table(event, truth, table)


def _gone(truth: State, table: State, first: int, final: int) -> list[ev.Event]:
    """An obstacle that somebody unseen has broken stays on the table until its place comes into view."""
    return [
        ev.ObstacleRemoved(o.at) for o in table.obstacles_between(first, final) if not truth.obstacle_at(o.at)
    ]
