"""The base of a rule set whose board is a route, and the sight roll that such rule sets share."""

from typing import Any

from chasemat.boards import Route
from chasemat.core import events as ev
from chasemat.core.effects import FEET_A_GAIN, Effect
from chasemat.core.prompts import Roll, Rolled
from chasemat.core.scenario import Scenario
from chasemat.core.state import Figure, State, front, last
from chasemat.core.terrain import FEET_PER_SPACE, SIGHT_ROLLS, obstacle_name, sight_in
from chasemat.rules.base import RuleSet
from chasemat.rules.kit import effects, route_words, unseen
from chasemat.rules.kit.deed_events import Paid, Shifted, Stood
from chasemat.rules.kit.events import ActionLost, CardDrawn, NextCheckSet, SightRolled
from chasemat.rules.kit.mounts import at_its_fastest
from chasemat.rules.kit.obstacles import Broke, Chanced
from chasemat.rules.kit.secrets import reveal
from chasemat.rules.protocol import Now, Play
from chasemat.rules.told import Context, OwnEvent, Told

# These are held back while a move may end out of sight, and told if the figure is seen again.
_PARTS_OF_A_MOVE = (
    *(ev.Checked, ev.Moved, ev.StatusChanged, Chanced, Broke, Paid, Stood, Shifted),
    *(CardDrawn, NextCheckSet, ActionLost),
    *(effects.Tired, effects.Held, effects.Waited, effects.ConditionBegan),
)


class RouteRules(RuleSet):
    BOARD: Route
    SIGHT = ""  # what being out of sight leads to, in the sight dice's tip
    LOST_ACTION = "next Dash"

    def board(self, scenario: Scenario) -> Route:
        return self.BOARD

    def set_up(self, scenario: Scenario) -> State:
        state = super().set_up(scenario).with_zones(*scenario.zones)
        if self.KEYS.uses("ways"):
            state = state.replace(ways=scenario.ways)
            for figure in state.figures.values():
                state = state.with_figure_at(figure.id, figure.at, figure.sheet.way)
        named = (
            o.replace(name=o.name or obstacle_name(state.zone_at(o.at, o.way).terrain, o.at))
            for o in (*scenario.obstacles, *(o for way in state.ways for o in way.obstacles))
        )
        return state.with_obstacles(*named).replace(goal=scenario.goal)

    def after_round(self, now: Now) -> Play[None]:
        yield from roll_sight(now)

    def shift(self, now: Now, figure: int, effect: Effect) -> Play[None]:
        was = now.state.figures[figure]
        spaces = int((effect.gain * FEET_A_GAIN - effect.lose) / self.board(now.state.scenario).feet)
        yield Shifted(figure, self.nearest_place(now.state, was.side, was.at + spaces, figure))

    def settle(self, now: Now) -> Play[None]:
        goal = now.state.goal
        for figure in now.state.in_chase("fleeing"):
            if goal and now.board.steps_to(figure, goal.at) <= 0:
                yield ev.StatusChanged(figure.id, "escaped", "goal")
        yield from super().settle(now)

    def chase_report(self, state: State) -> dict[str, Any]:
        route = self.board(state.scenario)
        unit = route.feet if route.in_feet else 1
        return {
            "sight": state.sight.spaces * unit if state.sight else None,
            "obstacles": [obstacle.at * unit for obstacle in state.obstacles],
        }

    # Wording

    def tell(self, event: ev.Event, context: Context) -> Told:
        return route_words.reword(
            super().tell(event, context), context, self.board(context.after.scenario), self.SIGHT
        )

    # Secrets

    def longest_move(self, state: State, figure: Figure) -> int:
        """The most spaces that a turn can take the figure."""
        return 6 * figure.movement_dice

    def move_left(self, event: ev.Event) -> int | None:
        """The most spaces that its figure can yet run this turn, if this event settles that."""
        if isinstance(event, OwnEvent):
            return event.move_left()
        stops = isinstance(event, effects.Waited | Stood) or (
            isinstance(event, ev.Moved) and not event.blocked
        )
        return 0 if stops else None

    def uncovered(self, event: ev.Event, state: State) -> list[ev.Event]:
        return unseen.uncovered(event, state) + super().uncovered(event, state)

    def learned(self, event: ev.Event, before: State, after: State) -> list[ev.Event]:
        left = self.move_left(event)
        if isinstance(event, ev.TurnBegan | ev.StatusChanged):
            left = self.longest_move(after, at_its_fastest(after.figures[event.figure]))
        figures = unseen.learned(event, after, left, self.board(after.scenario).feet)
        if not isinstance(event, SightRolled):
            return figures + super().learned(event, before, after)
        rear, lead = last(after.in_chase("pursuing")).at, event.origin + event.spaces
        if after.hidden_side == "pursuing":  # The land that shows must not give away an unseen pursuer.
            rear, lead = unseen.lookout(after) - event.spaces, max(lead, unseen.lookout(after))
        return figures + reveal(after, [(rear, lead)])

    def waits(self, event: ev.Event, truth: State) -> bool:
        figure = truth.figures.get(getattr(event, "figure", -1))
        secret = isinstance(event, ev.Checked) and event.secret
        moves = event.PART_OF_A_MOVE if isinstance(event, OwnEvent) else isinstance(event, _PARTS_OF_A_MOVE)
        return bool(figure and figure.ahead) and moves and not secret

    def for_table(self, event: ev.Event, truth: State, table: State) -> list[ev.Event]:
        match event:
            case ev.RanAhead(who) | ev.LostFromSight(who) if who not in table.figures:
                return []
            case ev.RanAhead():
                return [event]
            case ev.LostFromSight(who) if not table.figures[who].ahead:
                return [event]
            case ev.LostFromSight(who):
                return [ev.LostFromSight(who, unseen.fog_edge(truth, self.board(truth.scenario).feet))]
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


def roll_sight(now: Now) -> Play[SightRolled | None]:
    """The weather and the land under the front pursuer give the dice. Returns None if nobody runs."""
    state = now.state
    pursuers, quarry = state.in_chase("pursuing"), state.running("fleeing")
    if not pursuers or not quarry:
        return None
    origin = front(pursuers).at
    sight = sight_in(state.zone_at(origin).sight, state.weather)
    rolled: Rolled = yield Roll(None, "sight", 6, SIGHT_ROLLS[sight].dice)
    feet = int(SIGHT_ROLLS[sight].result(sum(rolled.faces))) * FEET_PER_SPACE
    spaces = feet // now.rules.KEYS.places.feet_per_space
    roll = SightRolled(
        rolled.key,
        sight,
        rolled.faces,
        origin,
        spaces,
        lost=spaces < now.board.lead(last(quarry), front(pursuers)),
    )
    yield roll
    return roll
