"""The chase of Pathfinder 2, in which the party pools its checks against one obstacle after another."""

from typing import Any

from chasemat.boards.course import Course
from chasemat.boards.runs import Stretch
from chasemat.core import events as ev
from chasemat.core.cards import CheckKind
from chasemat.core.checks import Approach
from chasemat.core.effects import Effect
from chasemat.core.outcome import ENDINGS
from chasemat.core.prompts import Roll
from chasemat.core.scenario import Clock, Scenario, Side
from chasemat.core.state import Figure, State, next_mover, other_side
from chasemat.rules.kit import secrets
from chasemat.rules.kit.contact import conclude
from chasemat.rules.kit.events import ActionLost
from chasemat.rules.points import approaches, keys, turn
from chasemat.rules.points.events import Laid, SidePlaced
from chasemat.rules.points.keys import CLEAR_AWAY, LEAD, MOST_LEAD
from chasemat.rules.points.standing import LENGTH, PLACE, POOL, is_alone, party_at, party_side, with_side_at
from chasemat.rules.points.words import PointsWords, endings
from chasemat.rules.protocol import Now, Play

_SHOW_MORE = (ev.Moved, ev.Placed, ev.ObstaclePlaced, ev.ZoneSet)  # after these the table may see more


class Points(PointsWords):
    VERSION = 2
    KEYS = keys.KEYS
    BOARD = Course()

    def set_up(self, scenario: Scenario) -> State:
        state = LENGTH.set(super().set_up(scenario), len(scenario.obstacles))
        state = ENDINGS.set(state.replace(obstacles=scenario.obstacles), endings(scenario))
        party, lead = party_side(state), scenario[LEAD]
        state = with_side_at(with_side_at(state, party, 0), other_side(party), lead)
        if party == "fleeing":
            state = with_side_at(state, "pursuing", -lead)
        return state.replace(clock=_clock(state))

    def next_turn(self, now: Now) -> Play[None]:
        """Nothing is rolled at the end of a round, so it ends in the same step as its last turn."""
        yield from super().next_turn(now)
        state = now.state
        if state.over or state.round == state.played or next_mover(state) is not None:
            return
        if state.moving == "pursuing" or is_alone(state):
            yield from self.end_round(now)

    def line_up(self, now: Now, side: Side) -> Play[None]:
        """Of the other side, the first who is free takes a turn, and any who have something to settle."""
        figures = now.state.in_chase(side)
        if side != party_side(now.state):
            free = [f.id for f in figures if f.takes_turns and not _is_hampered(f)]
            figures = [f for f in figures if f.id not in free[1:] or f.passengers]
        yield ev.LinedUp(tuple([figure.id for figure in figures]), side)

    def take_turn(self, now: Now, mover: int) -> Play[None]:
        figure = now.state.figures[mover]
        if figure.loses_action:
            return self._lose_action(now, figure)
        return (turn.party_turn if figure.side == party_side(now.state) else turn.others_turn)(now, mover)

    def lose_turn(self, now: Now, figure: Figure) -> Play[None]:
        """A turn that goes on a deed costs no point, but one that is lost does."""
        yield from super().lose_turn(now, figure)
        if figure.held and figure.side == party_side(now.state) and not now.state.over:
            yield from turn.score(now, figure.id, -1, "held")

    def _lose_action(self, now: Now, figure: Figure) -> Play[None]:
        yield ActionLost(figure.id)
        if figure.side == party_side(now.state):
            yield from turn.score(now, figure.id, -1, "held")

    def after_round(self, now: Now) -> Play[None]:
        state = now.state
        if party_side(state) == "fleeing" and (self.BOARD.gap(state) or 0) >= CLEAR_AWAY:
            yield from turn.finish(now, "escaped", "outran")

    def roll_for(
        self, state: State, figure: Figure, approach: Approach, purpose: str, kind: CheckKind = "plain"
    ) -> Roll:
        return approaches.roll_for(state, figure, approach, purpose)

    def shift(self, now: Now, figure: int, effect: Effect) -> Play[None]:
        """Ground is counted in the party's points, so what the other side gains, the party loses."""
        points = effect.gain - bool(effect.lose)
        ours = now.state.figures[figure].side == party_side(now.state)
        if points:
            yield from turn.score(now, figure, points if ours else -points, "effect")

    def failure_costs(self, effect: Effect) -> bool:
        """Any failure ends the turn."""
        return True

    def settle(self, now: Now) -> Play[None]:
        """A side follows any of its figures that the GM has moved."""
        if (length := now.state.obstacles[-1].at) != LENGTH.of(now.state):
            yield Laid(length)
        yield from conclude(now, "ruled")
        if now.state.over:
            return
        for side in PLACE:
            figures, was = now.state.in_chase(side), PLACE[side].of(now.state)
            moved = next((figure.at for figure in figures if figure.at != was), was)
            at = _within_bounds(now.state, side, moved)
            if figures and (at != was or moved != was):
                yield SidePlaced(figures[0].id, at)
        if (clock := _clock(now.state)) != now.state.clock:
            yield ev.ClockSet(clock)
        yield from turn.move_on(now)

    def nearest_place(self, state: State, side: Side, at: int, figure: int | None) -> int:
        """Whoever joins the chase, or comes back to it, is put with its side."""
        if figure is None or not state.figures[figure].in_chase:
            first = side == "pursuing" and is_alone(state)
            at = party_at(state) - state.scenario[LEAD] if first else PLACE[side].of(state)
        return _within_bounds(state, side, at)

    def chase_report(self, state: State) -> dict[str, Any]:
        return {"points": POOL.of(state)}

    def figure_report(self, state: State, figure: Figure) -> dict[str, Any]:
        return {"at": figure.at}

    def reached(self, state: State) -> list[ev.Event]:
        """An obstacle is turned face up when the party comes to it, whoever else has been there."""
        return secrets.reveal(state, [Stretch(0, party_at(state) + 1)])

    def learned(self, event: ev.Event, before: State, after: State) -> list[ev.Event]:
        return self.reached(after) if isinstance(event, _SHOW_MORE) else []


def _is_hampered(figure: Figure) -> bool:
    return bool(figure.held or figure.busy or figure.loses_action or figure.conditions)


def _clock(state: State) -> Clock | None:
    """A party that is alone always has one, and is caught when it runs out."""
    if not is_alone(state):
        return state.clock
    usual = Clock(state.played + LENGTH.of(state) - party_at(state))
    return (state.clock or usual).replace(quarry="caught")


def _within_bounds(state: State, side: Side, at: int) -> int:
    """Nobody is put past the last obstacle, and only in a race is a pursuer put ahead of the quarry."""
    if not turn.is_race(state) and state.in_chase(other_side(side)):
        other = PLACE[other_side(side)].of(state)
        at = min(at, other) if side == "pursuing" else max(at, other)
    rear = -MOST_LEAD if side == "pursuing" != party_side(state) else 0
    return max(rear, min(LENGTH.of(state) - 1, at))
