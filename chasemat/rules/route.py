"""The base of a rule set whose board is a route, and the sight roll that such rule sets share."""

from typing import Any, Self

from chasemat.boards import Route
from chasemat.boards.runs import Stretch, ahead_of, along, among, behind, run_since
from chasemat.core import events as ev
from chasemat.core.effects import FEET_A_GAIN, Effect
from chasemat.core.prompts import Roll, Rolled
from chasemat.core.scenario import Scenario
from chasemat.core.state import Figure, State, front, last
from chasemat.core.terrain import FEET_PER_SPACE, SIGHT_ROLLS, obstacle_name, sight_in
from chasemat.games import Game
from chasemat.rules.base import RuleSet
from chasemat.rules.kit import conditions, effects, route_words, unseen
from chasemat.rules.kit.deed_events import Busied, Paid, Shifted, Stood
from chasemat.rules.kit.events import ActionLost, CardDrawn, NextCheckSet, SightRolled
from chasemat.rules.kit.mounts import at_its_fastest
from chasemat.rules.kit.obstacles import Broke
from chasemat.rules.kit.pauses import PAUSED, Resumed
from chasemat.rules.kit.route_events import SeenToTake
from chasemat.rules.kit.secrets import reveal
from chasemat.rules.kit.trials import STRUGGLE
from chasemat.rules.protocol import Now, Play
from chasemat.rules.told import Context, OwnEvent, Told

# These are held back while a move may end out of sight, and told if the figure is seen again.
_PARTS_OF_A_MOVE = (
    *(ev.Checked, ev.Moved, ev.StatusChanged, Broke, Paid, Stood, Shifted),
    *(CardDrawn, NextCheckSet, ActionLost),
    *(effects.Tired, conditions.Held, conditions.Waited, conditions.ConditionBegan),
)


class RouteRules(RuleSet):
    BOARD: Route
    SIGHT = ""  # what being out of sight leads to, in the sight dice's tip
    LOST_ACTION = "next Dash"

    def fitted(self, game: Game | None, in_yards: bool) -> Self:
        rules = super().fitted(game, in_yards)
        rules.BOARD = self.BOARD.replace(measure=rules.KEYS.places.unit)
        if in_yards:
            rules.BRIEF = [(term, line.replace("feet", "yards")) for term, line in rules.BRIEF]
        return rules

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
        spaces = int((effect.gain * FEET_A_GAIN - effect.lose) / self.BOARD.feet)
        at, way = along(now.state, was, spaces)
        yield Shifted(figure, self.nearest_place(now.state, was.side, at, figure), way)

    def failure_costs(self, effect: Effect) -> bool:
        return super().failure_costs(effect if effect.lose >= self.BOARD.feet else effect.replace(lose=0))

    def settle(self, now: Now) -> Play[None]:
        goal = now.state.goal
        for figure in now.state.in_chase("fleeing"):
            if goal and (figure.level > goal.at or (figure.level == goal.at and not _is_met(now, figure))):
                yield ev.StatusChanged(figure.id, "escaped", "goal")
        yield from super().settle(now)

    def usual_move(self, state: State, figure: Figure) -> float:
        return 3.5 * figure.movement_dice

    def chase_report(self, state: State) -> dict[str, Any]:
        unit = self.BOARD.feet if self.BOARD.in_feet else 1
        return {
            "sight": state.sight.spaces * unit if state.sight else None,
            "obstacles": [obstacle.at * unit for obstacle in state.obstacles],
        }

    def report(self, state: State) -> dict[str, Any]:
        report = super().report(state)
        for line, figure in zip(report["figures"], state.figures.values(), strict=True):
            line |= {"way": figure.way} if self.KEYS.uses("ways") else {}
        return report

    # Wording

    def tell(self, event: ev.Event, context: Context) -> Told:
        return route_words.reword(super().tell(event, context), context, self.BOARD, self.SIGHT)

    # Secrets

    def longest_move(self, state: State, figure: Figure) -> int:
        """The most spaces that a turn can take the figure."""
        return 6 * figure.movement_dice

    def move_left(self, event: ev.Event) -> int | None:
        """The most spaces that its figure can yet run this turn, if this event settles that."""
        if isinstance(event, OwnEvent):
            return event.move_left()
        stops = isinstance(event, conditions.Waited | Stood) or (
            isinstance(event, ev.Moved) and not (event.blocked or event.onward)
        )
        return 0 if stops else None

    def uncovered(self, event: ev.Event, state: State) -> list[ev.Event]:
        return unseen.uncovered(event, state) + super().uncovered(event, state)

    def learned(self, event: ev.Event, before: State, after: State) -> list[ev.Event]:
        if isinstance(event, Busied) and event.deed.startswith(STRUGGLE):
            event = ev.TurnBegan(event.figure)  # only now is it known whether the figure will move
        if isinstance(event, Resumed) and event.sets_off and after.turn is not None:
            event = ev.TurnBegan(after.turn)  # a deed may have brought the figure into view, or sped it up
        if isinstance(event, ev.TurnBegan) and self._loses_its_turn(after.figures[event.figure]):
            return []  # it goes nowhere, so it stays in view
        left = self.move_left(event)
        if isinstance(event, ev.TurnBegan | ev.StatusChanged):
            left = self.longest_move(after, at_its_fastest(after.figures[event.figure]))
        figures = unseen.learned(event, after, left, self.BOARD.feet)
        if not isinstance(event, SightRolled):
            return figures + super().learned(event, before, after)
        return figures + reveal(after, _in_sight(after, event.spaces))

    def waits(self, event: ev.Event, truth: State) -> bool:
        figure = truth.figures.get(getattr(event, "figure", -1))
        if not (figure and figure.ahead):
            return False
        secret = isinstance(event, ev.Checked) and event.secret
        moves = event.PART_OF_A_MOVE if isinstance(event, OwnEvent) else isinstance(event, _PARTS_OF_A_MOVE)
        return moves and not secret

    def for_table(self, event: ev.Event, truth: State, table: State) -> list[ev.Event]:
        match event:
            case ev.RanAhead(who) | ev.LostFromSight(who) if who not in table.figures:
                return []
            case ev.RanAhead():
                return [event]
            case ev.LostFromSight(who) if not table.figures[who].ahead:
                return [event]
            case ev.LostFromSight(who):
                return [ev.LostFromSight(who, *unseen.fog_edge(truth, table, who, self.BOARD.feet))]
            case SeenToTake(who):
                return [event] if who in table.figures else []
            case SightRolled(spaces=spaces) if truth.hidden_side:
                lookout = unseen.lookout(truth)
                line = event.replace(roll=None, faces=(), origin=lookout.at, way=lookout.way)
                around = [*behind(lookout, spaces), *ahead_of(truth, lookout.place, spaces)]
                return [*_gone(truth, table, around), line]
            case ev.Moved(who) if truth.figures[who].in_view:
                after = event.apply(truth)
                passed = run_since(after, after.figures[who], truth.figures[who].place)
                return [*_gone(truth, table, passed), event]
        return super().for_table(event, truth, table)


def _is_met(now: Now, quarry: Figure) -> bool:
    """Whether its move is paused at a contact, which must be settled before it can escape."""
    state = now.state
    paused = PAUSED.of(state)
    if not (paused and paused.set_off and state.turn in (quarry.id, quarry.carrier)):
        return False
    return any(each.can_act and now.board.level(each, quarry) for each in state.in_chase("pursuing"))


def _in_sight(state: State, spaces: int) -> list[Stretch]:
    """The land that a sight roll shows the players. It must not give away an unseen pursuer."""
    pursuers = state.in_chase("pursuing")
    if state.hidden_side == "pursuing":
        pursuers = [each for each in pursuers if unseen.within(spaces, each, state)]
        party = state.in_chase("fleeing")
        rearmost = [last([each for each in party if each.way == way]) for way in {f.way: 0 for f in party}]
        near = [stretch for each in rearmost for stretch in behind(each, spaces)]
    else:
        near = among(pursuers)
    stopped = state.stopped("fleeing" if state.hidden_side == "pursuing" else "pursuing")
    near += [stretch for each in stopped for stretch in behind(each, spaces)]
    places = dict.fromkeys(each.place for each in (*pursuers, *stopped))
    return near + [stretch for place in places for stretch in ahead_of(state, place, spaces)]


def _gone(truth: State, table: State, stretches: list[Stretch]) -> list[ev.Event]:
    """An obstacle that somebody unseen has broken stays on the table until its place comes into view."""
    shown = {obstacle.place: 0 for stretch in stretches for obstacle in table.obstacles_between(*stretch)}
    return [ev.ObstacleRemoved(*place) for place in shown if not truth.obstacle_at(*place)]


def roll_sight(now: Now) -> Play[SightRolled | None]:
    """The weather and the land under the front pursuer give the dice. Returns None if nobody runs."""
    state = now.state
    pursuers, quarry = state.in_chase("pursuing"), state.running("fleeing")
    if not pursuers or not quarry:
        return None
    lead, gap = front(pursuers), now.board.smallest_gap(state, pursuers, quarry)
    sight = sight_in(state.zone_at(lead.at, lead.way).sight, state.weather)
    rolled: Rolled = yield Roll(None, "sight", 6, SIGHT_ROLLS[sight].dice)
    feet = int(SIGHT_ROLLS[sight].result(sum(rolled.faces))) * FEET_PER_SPACE
    spaces = feet // now.rules.KEYS.places.feet_per_space
    roll = SightRolled(
        rolled.key,
        sight,
        rolled.faces,
        lead.at,
        spaces,
        gap is None or spaces < gap,
        lead.way,
    )
    yield roll
    return roll
